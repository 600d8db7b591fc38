//! Building C and C++.

use super::project::{Recipe, SourceFile, line, words};
use super::tools::{Language, Tool};

const SUPPORT: &str = include_str!("support.c");
/// Visual Studio insists on these names.
const VISUAL_STUDIO: [&str; 2] = ["-Dscanf_s=scanf", "-Dprintf_s=printf"];
const PROGRAM: &str = "./quadrille-program";

pub fn has_main(file: &SourceFile) -> bool {
    words(&file.text).windows(2).any(|pair| pair == ["main", "("])
}

pub fn recipe(entry: &SourceFile, all: &[SourceFile], tool: &Tool) -> Recipe {
    let support =
        if entry.language == Some(Language::C) { "quadrille-support.c" } else { "quadrille-support.cpp" };
    let kin: Vec<&SourceFile> = all
        .iter()
        .filter(|file| file.language.is_none_or(|language| Some(language) == entry.language))
        .collect();
    let includes: Vec<String> = kin
        .iter()
        .filter(|file| file.language.is_none())
        .map(|header| format!("-I./{}", header.folder()))
        .collect();
    let build = |others: &[&str]| {
        // With no moving in memory, the addresses of a crash are those in the file.
        let fixed = cfg!(target_os = "linux").then_some("-no-pie");
        let options = ["-g", "-w", VISUAL_STUDIO[0], VISUAL_STUDIO[1], "-o", PROGRAM, support, &entry.path]
            .into_iter()
            .chain(fixed);
        line(
            &tool.program,
            options.chain(includes.iter().map(String::as_str)).chain(others.iter().copied()).chain(["-lm"]),
        )
    };
    let helpers: Vec<&str> = kin
        .iter()
        .filter(|file| file.language.is_some() && !has_main(file))
        .map(|file| &*file.path)
        .collect();
    let files = kin.iter().copied().chain([entry]).map(|file| (file.path.clone(), file.text.clone()));
    Recipe {
        files: files.chain([(support.to_owned(), SUPPORT.to_owned())]).collect(),
        // A file without `main` may be a part of the program, be included by it, or have nothing to do with it.
        builds: (!helpers.is_empty()).then(|| build(&helpers)).into_iter().chain([build(&[])]).collect(),
        run: line(PROGRAM, []),
    }
}
