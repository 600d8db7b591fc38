//! Building Java. Each file is put where its package and class say, whatever it was called.

use super::project::{Recipe, SourceFile, line, words};
use super::tools::{Language, Tool};
use crate::core::check::archive::file_name;
use crate::core::check::queens::driver;

/// These runs are short, and as many go on at once as there are cores.
const QUICK_START: [&str; 5] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms16m", "-Xmx256m"];
const SETTINGS: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Djava.awt.headless=true",
];
const QUEENS_CLASS: &str = "QueensPuzzle";
const DRIVER: &str = "QueensCheck";

/// What a file declares.
#[derive(Default)]
struct Outline {
    /// With a dot after it, unless there is none.
    package: String,
    /// Those at the top level, the public one first.
    classes: Vec<String>,
    /// The class that has `main`, as `java` names it.
    main: Option<String>,
}

impl Outline {
    fn of(file: &SourceFile) -> Self {
        let (words, mut outline) = (words(&file.text), Self::default());
        // The classes that are open, each with the depth at which it was declared.
        let (mut depth, mut open, mut is_public) = (0_usize, Vec::<(&str, usize)>::new(), false);
        for at in 0..words.len() {
            match words[at..] {
                ["package", ref rest @ ..] if at == 0 => {
                    let names = rest.iter().take_while(|&&word| word != ";").filter(|word| is_name(word));
                    outline.package = names.take(10).map(|name| format!("{name}.")).collect();
                }
                [
                    "class" | "interface" | "enum" | "record",
                    name,
                    "{" | "<" | "(" | "extends" | "implements",
                    ..,
                ] if is_name(name) => {
                    open.push((name, depth));
                    if depth == 0 {
                        outline
                            .classes
                            .insert(if is_public { 0 } else { outline.classes.len() }, name.to_owned());
                    }
                }
                ["void", "main", "(", ..] if outline.main.is_none() => {
                    outline.main = Some(open.iter().map(|(name, _)| *name).collect::<Vec<_>>().join("$"));
                }
                ["public", ..] => is_public = true,
                ["{", ..] => depth += 1,
                ["}", ..] => {
                    (depth, is_public) = (depth.saturating_sub(1), false);
                    open.pop_if(|&mut (_, declared)| declared == depth);
                }
                _ => {}
            }
        }
        // Since Java 25, `main` needs no class round it.
        let own = file_name(&file.path).split('.').next().filter(|name| is_name(name)).unwrap_or("Main");
        if outline.main.as_deref() == Some("") || outline.classes.is_empty() {
            outline.classes.insert(0, own.to_owned());
            outline.main = outline.main.map(|_| own.to_owned());
        }
        outline
    }

    fn path(&self) -> String {
        format!("{}{}.java", self.package.replace('.', "/"), self.classes[0])
    }
}

fn is_name(word: &str) -> bool {
    word.len() < 200
        && word.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && word.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '$')
}

pub fn has_main(file: &SourceFile) -> bool {
    Outline::of(file).main.is_some()
}

pub fn has_queens_class(file: &SourceFile) -> bool {
    file.language == Some(Language::Java) && Outline::of(file).classes.iter().any(|name| name == QUEENS_CLASS)
}

pub fn program(entry: &SourceFile, all: &[SourceFile], tool: &Tool) -> Recipe {
    let Outline { package, main, .. } = Outline::of(entry);
    recipe(entry, all, None, tool, &[&format!("{package}{}", main.unwrap_or_default())])
}

/// The class in this file, under the test driver.
pub fn queens(entry: &SourceFile, all: &[SourceFile], tool: &Tool) -> Recipe {
    let class = format!("{}{QUEENS_CLASS}", Outline::of(entry).package);
    recipe(entry, all, Some((format!("{DRIVER}.java"), driver::source())), tool, &[DRIVER, &class])
}

fn recipe(
    entry: &SourceFile,
    all: &[SourceFile],
    ours: Option<(String, String)>,
    tool: &Tool,
    run: &[&str],
) -> Recipe {
    let is_used = |file: &&SourceFile| {
        file.language == Some(Language::Java) && !file.path.ends_with("module-info.java")
    };
    // Of two copies of a class, the one beside the entry is written last.
    let (near, far): (Vec<_>, Vec<_>) =
        all.iter().filter(is_used).partition(|file| file.folder() == entry.folder());
    let theirs =
        far.into_iter().chain(near).chain([entry]).map(|file| (Outline::of(file).path(), file.text.clone()));
    let needed: Vec<String> =
        [Outline::of(entry).path()].into_iter().chain(ours.iter().map(|(path, _)| path.clone())).collect();
    let files: Vec<(String, String)> = theirs.chain(ours).collect();

    let quick = QUICK_START.map(|option| format!("-J{option}"));
    let options = [
        "-J-Duser.language=en",
        "-encoding",
        "UTF-8",
        "-proc:none",
        "-nowarn",
        "-sourcepath",
        ".",
        "-cp",
        ".",
        "-d",
        ".",
    ];
    let build = |paths: Vec<&str>| {
        line(&tool.program, [quick.iter().map(String::as_str).collect(), options.into(), paths].concat())
    };
    // A file that the program does not use must not stop it; but javac finds a class only in the file of its name.
    let mut builds = vec![build(needed.iter().map(String::as_str).collect())];
    if all.len() > 1 {
        builds.push(build(files.iter().map(|(path, _)| path.as_str()).collect()));
    }
    let options = QUICK_START.into_iter().chain(SETTINGS).chain(["-cp", "."]);
    Recipe {
        files,
        builds,
        run: line(tool.program.with_file_name("java"), options.chain(run.iter().copied())),
    }
}
