//! Running Python.

use super::project::{Recipe, SourceFile, line};
use super::tools::{Language, Tool};
use crate::core::check::archive::file_name;

/// A file that another imports is a part of that one.
pub fn is_entry(file: &SourceFile, all: &[SourceFile]) -> bool {
    let module = file_name(&file.path).trim_end_matches(".py");
    let imports = |line: &str| {
        let mut words = line.split([' ', '\t', ',', '.']).filter(|word| !word.is_empty());
        matches!(words.next(), Some("import" | "from")) && words.any(|word| word == module)
    };
    let is_imported = all.iter().any(|other| other.path != file.path && other.text.lines().any(imports));
    !is_imported || file.text.contains("__main__")
}

pub fn recipe(entry: &SourceFile, all: &[SourceFile], tool: &Tool) -> Recipe {
    let modules = all.iter().filter(|file| file.language == Some(Language::Python));
    Recipe {
        files: modules.chain([entry]).map(|file| (file.path.clone(), in_utf8(&file.text))).collect(),
        builds: vec![line(&tool.program, ["-I", "-X", "utf8", "-m", "py_compile", &entry.path])],
        run: line(&tool.program, ["-u", "-B", "-X", "utf8", &entry.path]),
    }
}

/// It is written as UTF-8, so a comment that names its old encoding is no longer true.
fn in_utf8(text: &str) -> String {
    let is_declaration =
        |index: usize, line: &str| index < 2 && line.starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if is_declaration(index, line) { "#\n" } else { line }).collect()
}
