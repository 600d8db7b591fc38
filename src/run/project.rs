//! A student's source files, and the programs that might be built from them.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Component, Path};
use std::{fs, io};

use super::tools::{Language, Tool};
use super::{c, java, python};
use crate::core::check::archive::{extension, file_name};
use crate::core::check::class::{Handed, Work};
use crate::core::check::{grade, said};
use crate::core::read;

/// Folders that tools fill with code that is not the student's.
const BORROWED: [&str; 5] = ["venv", "site-packages", "node_modules", "CMakeFiles", "__pycache__"];

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// It cannot lead out of the folder that it is written to.
    pub path: String,
    pub text: String,
    /// A header has none.
    pub language: Option<Language>,
    pub is_typed: bool,
}

/// How to make one program.
pub struct Recipe {
    /// By path and text.
    pub files: Vec<(String, String)>,
    /// They are tried in turn, until one works.
    pub builds: Vec<Vec<OsString>>,
    pub run: Vec<OsString>,
}

/// Source is known by its extension or, in a text box or a `.txt`, by its look.
pub fn sources(work: &Work) -> Vec<SourceFile> {
    let source = |file: &Handed| {
        let text = file.text()?.to_owned();
        let parts = Path::new(&file.name).components().filter(|part| matches!(part, Component::Normal(_)));
        let parts: Vec<&str> = parts.filter_map(|part| part.as_os_str().to_str()).collect();
        // It must not look like an option, or be too long for a file's name.
        let tame = |part: &&str| {
            part.trim_start_matches(['-', '@'])
                .chars()
                .rev()
                .take(60)
                .filter(|c| !c.is_control())
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .collect::<String>()
        };
        let path = parts
            .iter()
            .map(tame)
            .filter(|part| !part.trim_matches('.').is_empty())
            .collect::<Vec<_>>()
            .join("/");
        let path = if grade::is_source(&path) { path } else { format!("program.{}", look(&text)?) };
        let language = Language::of_extension(&extension(&path));
        let is_own = !parts.iter().any(|part| BORROWED.contains(part));
        is_own.then_some(SourceFile { path, text, language, is_typed: file.is_typed })
    };
    let all: Vec<SourceFile> = work.files.iter().filter_map(source).collect();
    let is_named = |file: &SourceFile| !file.path.starts_with("program.");
    if all.iter().any(is_named) { all.into_iter().filter(is_named).collect() } else { all }
}

/// The extension that such a text would have.
fn look(text: &str) -> Option<&'static str> {
    said::is_source(read::lines(text)).then(|| match text.contains("#include") {
        true if text.contains("std") && !text.contains("<stdio.h>") => "cpp",
        true => "c",
        false if text.contains("class ") && text.contains(';') => "java",
        false => "py",
    })
}

impl SourceFile {
    /// Whether a program can begin in it.
    pub fn is_entry(&self, all: &[Self]) -> bool {
        match self.language {
            Some(Language::Java) => java::has_main(self),
            Some(Language::Python) => python::is_entry(self, all),
            Some(Language::C | Language::Cpp) => c::has_main(self),
            None => false,
        }
    }

    /// For the program that begins in this file.
    pub fn recipe(&self, all: &[Self], tool: &Tool) -> Recipe {
        match self.language {
            Some(Language::Java) => java::program(self, all, tool),
            Some(Language::Python) => python::recipe(self, all, tool),
            _ => c::recipe(self, all, tool),
        }
    }

    /// Whether another file has its name, or most of its lines.
    pub fn is_version_of(&self, other: &Self) -> bool {
        let lines = |file: &Self| {
            file.text
                .lines()
                .map(|line| line.trim().to_owned())
                .filter(|line| line.len() > 3)
                .collect::<BTreeSet<_>>()
        };
        let is_alike = 2 * lines(self).intersection(&lines(other)).count() > lines(self).len();
        self.text != other.text && (is_alike || file_name(&self.path) == file_name(&other.path))
    }

    pub fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }
}

impl Recipe {
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        self.files.iter().try_for_each(|(path, text)| {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)
        })
    }
}

/// A command line.
pub fn line<'a>(program: impl Into<OsString>, arguments: impl IntoIterator<Item = &'a str>) -> Vec<OsString> {
    [program.into()].into_iter().chain(arguments.into_iter().map(OsString::from)).collect()
}

/// The names and signs of Java or C, without its comments and its quoted text.
pub fn words(mut code: &str) -> Vec<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut words = Vec::new();
    while let Some(first) = code.chars().next() {
        let past =
            |from: usize, end: &str| code[from..].find(end).map_or(code.len(), |at| from + at + end.len());
        let length = match first {
            '/' if code.starts_with("//") => past(2, "\n"),
            '/' if code.starts_with("/*") => past(2, "*/"),
            '"' if code.starts_with("\"\"\"") => past(3, "\"\"\""),
            '"' | '\'' => quoted(code, first),
            _ => {
                let length = code.find(|c| !is_name(c)).unwrap_or(code.len()).max(first.len_utf8());
                words.extend((!first.is_whitespace()).then_some(&code[..length]));
                length
            }
        };
        code = &code[length..];
    }
    words
}

/// The length of the quotation that begins the code. One that is never closed ends with its line.
fn quoted(code: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let is_end = |c: char| {
        let is_end = c == '\n' || c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        is_end
    };
    code[1..].find(is_end).map_or(code.len(), |at| at + 2)
}
