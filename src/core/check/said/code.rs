//! Text that is about a program, and not from one: its source, and a compiler's errors.

use super::crash::python_frame;

const DEFINITIONS: [&str; 7] = ["class", "def", "fn", "func", "function", "#include", "import"];
const MODIFIERS: [&str; 7] = ["public", "private", "static", "final", "pub", "int", "void"];
/// What a line of an error has, in javac, gcc, clang, rustc, C#, Eclipse and Python.
const ERRORS: [&str; 11] = [
    ": error:",
    ": fatal error:",
    ": error CS",
    "error[E",
    ": undefined reference to",
    "Unresolved compilation problem",
    "Could not find or load main class",
    "SyntaxError:",
    "IndentationError:",
    "TabError:",
    ": multiple definition of",
];
/// What javac and a C compiler say of a library that is not installed, or of a disk that is full.
const ABSENT: [&str; 3] = ["does not exist", "No such file or directory", "error while writing"];
const LONGEST_ERROR: usize = 200;

/// The line, if it is a compiler's error.
pub fn compile_error(line: &str) -> Option<String> {
    let is_error = line.contains(['r', 'R']) && ERRORS.iter().any(|error| line.contains(error));
    // A program may say "Order: error: too small" of its input. A compiler names a file first.
    let is_own = line.split_once(": error:").is_some_and(|(place, _)| !place.contains('.'));
    (is_error && !is_own).then(|| line.trim().chars().take(LONGEST_ERROR).collect())
}

/// With its file and line, which Python gives before the error.
pub fn first_compile_error(errors: &str) -> Option<String> {
    let error = errors.lines().find_map(compile_error)?;
    Some(match errors.lines().find_map(python_frame) {
        Some((file, line)) => format!("{file}:{line}: {error}"),
        None => error.trim_start_matches("./").to_owned(),
    })
}

/// Whether the error is that something must be installed. `system.out` is the student's own slip.
pub fn lacks_library(error: &str) -> bool {
    let package = error.split_once("package ").and_then(|(_, rest)| rest.split(' ').next());
    let is_slip = |name: &str| !name.contains('.') || name.to_lowercase().starts_with("java.");
    ABSENT.iter().any(|words| error.contains(words)) && !package.is_some_and(is_slip)
}

/// Whether something is defined, and most lines are statements. An array by itself is only a way to write a grid.
pub fn is_source<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut defines, mut statements, mut others) = (false, 0, 0);
    for line in lines.map(str::trim).filter(|line| !line.is_empty() && !is_comment(line)) {
        let is_definition = is_definition(line);
        defines |= is_definition;
        if is_definition || line.ends_with([';', '{', '}', ':', ')', ']', ',']) || line.contains('=') {
            statements += 1;
        } else {
            others += 1;
        }
    }
    defines && statements > others
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['/', '*']) || line.starts_with("# ")
}

fn is_definition(line: &str) -> bool {
    let mut words = line.split([' ', '\t', '(', '<']).skip_while(|word| MODIFIERS.contains(word));
    match words.next() {
        Some("#include") => true,
        Some("import") => line.ends_with(';'),
        Some("main") => line.contains('('),
        Some(word) => {
            DEFINITIONS.contains(&word) && (line.contains(['{', '(']) || line.starts_with("public"))
        }
        None => false,
    }
}
