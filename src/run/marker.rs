//! From one student's files to their grade.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::project::{self, Recipe, SourceFile, line};
use super::sandbox::{Launch, Sandbox};
use super::tools::{Language, Tool};
use super::{RunError, java, private_folder};
use crate::core::check::Judge;
use crate::core::check::class::Work;
use crate::core::check::grade::{self, Dialogue, Doubt, Exam, Grade, Part, Points, Scores, Stop, Trouble};
use crate::core::check::said;
use crate::core::puzzle::Puzzle;

const TO_RUN: Duration = Duration::from_secs(10);
/// For a compiler, and for the test driver, which has a limit of its own for each method.
const TO_BUILD: Duration = Duration::from_secs(60);
const MOST_PROGRAMS: usize = 8;

/// Builds and runs students' programs. Several threads may share it.
pub struct Marker {
    judge: Judge,
    is_trusted: bool,
    is_interrupted: Arc<AtomicBool>,
    /// These are looked for when the first program needs them.
    sandbox: OnceLock<Result<Sandbox, RunError>>,
    tools: [OnceLock<Result<Tool, RunError>>; Language::ALL.len()],
}

impl Marker {
    /// Every run ends soon after `is_interrupted` is set.
    pub fn new(judge: Judge, is_trusted: bool, is_interrupted: Arc<AtomicBool>) -> Self {
        Self { judge, is_trusted, is_interrupted, sandbox: OnceLock::new(), tools: Default::default() }
    }

    /// An error once the person has asked to stop.
    pub fn go_on(&self) -> Result<(), RunError> {
        if self.is_interrupted.load(Ordering::Relaxed) { Err(RunError::Interrupted) } else { Ok(()) }
    }

    pub fn grade(&self, work: &Work) -> Result<Grade, RunError> {
        let with_files = |mut scores: Scores| {
            scores.0.extend(grade::of_files(&self.judge, work)?.map(|score| (Part::Files, score)));
            Ok(scores)
        };
        Ok(if work.is_dated { self.grade_source(work)?.and_then(with_files) } else { Err(Doubt::Undated) })
    }

    fn grade_source(&self, work: &Work) -> Result<Grade, RunError> {
        let (all, is_class) = (project::sources(work), self.judge.puzzle == Puzzle::Queens);
        let is_entry =
            |file: &&SourceFile| if is_class { java::has_queens_class(file) } else { file.is_entry(&all) };
        let mut entries: Vec<&SourceFile> = Vec::new();
        for file in all.iter().filter(is_entry) {
            entries.extend(entries.iter().all(|entry| entry.text != file.text).then_some(file));
        }
        let names = |entries: &[&SourceFile]| entries.iter().map(|entry| entry.path.clone()).collect();
        match entries.len() {
            0 if all.is_empty() => return Ok(Err(Doubt::no_source(work))),
            0 if is_class => return Ok(Err(Doubt::NoClass)),
            0 => return Ok(Ok(Scores::unbuilt(&self.judge, Trouble::NoMain))),
            1..=MOST_PROGRAMS => {}
            _ => return Ok(Err(Doubt::Several(names(&entries)))),
        }
        let mut graded = Vec::new();
        for entry in entries {
            graded.push((entry, self.grade_program(entry, &all)?));
        }
        // A program that prints a board is for this assignment, and so is a broken one that speaks of it or is like another.
        let is_akin = |entry: &SourceFile| {
            is_class
                || format!("{} {}", entry.path, entry.text).to_lowercase().contains(self.judge.puzzle.slug())
                || all.iter().any(|other| entry.is_version_of(other))
        };
        let relevance = |(entry, grade): &(&SourceFile, Grade)| match grade {
            Ok(scores) if scores.has_board() || scores.is_broken() && is_akin(entry) => 3,
            Err(Doubt::Unclear(_) | Doubt::AsksMore) => 3,
            Err(_) => 2,
            Ok(scores) => u8::from(scores.is_broken()),
        };
        let most = graded.iter().map(relevance).max();
        let (entries, mut grades): (Vec<_>, Vec<_>) =
            graded.into_iter().filter(|graded| Some(relevance(graded)) == most).unzip();
        let points = |grade: &Grade| grade.as_ref().ok().map(|scores| scores.points(Points::whole(100)));
        let is_agreed = grades.iter().all(|grade| points(grade) == points(&grades[0]));
        Ok(if is_agreed { grades.swap_remove(0) } else { Err(Doubt::Several(names(&entries))) })
    }

    fn grade_program(&self, entry: &SourceFile, all: &[SourceFile]) -> Result<Grade, RunError> {
        let (sandbox, tool) = (self.sandbox()?, self.tool(entry.language.unwrap_or(Language::C))?);
        let private = private_folder()?;
        let folder = &private.path().join("work");
        let recipe: Recipe = match self.judge.puzzle {
            Puzzle::Queens => java::queens(entry, all, tool),
            Puzzle::Regions | Puzzle::Magic | Puzzle::Latin => entry.recipe(all, tool),
        };
        if let Err(error) = recipe.write(folder) {
            return Ok(Err(Doubt::Needs(format!("its files could not be laid out: {error}"))));
        }
        let launch = |arguments: &Vec<_>, patience| Launch {
            arguments: arguments.clone(),
            homes: &tool.homes,
            folder,
            patience,
        };
        let mut first_error = None;
        for build in &recipe.builds {
            match sandbox.build(&launch(build, TO_BUILD))? {
                Dialogue { stop: Stop::Finished, .. } if self.judge.puzzle == Puzzle::Queens => {
                    return Ok(grade::of_class(
                        &sandbox.run(&launch(&recipe.run, TO_BUILD), &Exam::default())?.output,
                    ));
                }
                Dialogue { stop: Stop::Finished, .. } => {
                    return grade::of_program(&self.judge, &mut |exam| {
                        sandbox.run(&launch(&recipe.run, TO_RUN), exam)
                    });
                }
                failed => first_error = first_error.or(Some(failed)),
            }
        }
        Ok(self.unbuilt(
            entry,
            &first_error.unwrap_or_default().errors.replace(&format!("{}/", folder.display()), ""),
        ))
    }

    /// Only an error in the student's own code is theirs.
    fn unbuilt(&self, entry: &SourceFile, errors: &str) -> Grade {
        match said::first_compile_error(errors) {
            Some(error) if entry.is_typed => Err(Doubt::Mistyped(error)),
            Some(error) if !said::lacks_library(&error) => {
                Ok(Scores::unbuilt(&self.judge, Trouble::NotCompiled(error)))
            }
            error => Err(Doubt::Needs(error.unwrap_or_else(|| {
                errors.lines().next().unwrap_or("the compiler did not finish").to_owned()
            }))),
        }
    }

    fn sandbox(&self) -> Result<&Sandbox, RunError> {
        let start = || Sandbox::new(self.is_trusted, self.is_interrupted.clone());
        self.sandbox.get_or_init(start).as_ref().map_err(Clone::clone)
    }

    fn tool(&self, language: Language) -> Result<&Tool, RunError> {
        let find = || {
            let (tool, folder) = (language.tool()?, tempfile::tempdir()?);
            let option = if language == Language::Java { "-J-Xmx64m" } else { "--version" };
            let arguments = line(
                &tool.program,
                [option].into_iter().chain((language == Language::Java).then_some("-version")),
            );
            let launch = Launch { arguments, homes: &tool.homes, folder: folder.path(), patience: TO_BUILD };
            match self.sandbox()?.run(&launch, &Exam::default())? {
                Dialogue { stop: Stop::Finished, .. } => Ok(tool),
                Dialogue { errors, output, .. } => {
                    Err(RunError::Broken(language.needs().0, errors + &output))
                }
            }
        };
        self.tools[language as usize].get_or_init(find).as_ref().map_err(Clone::clone)
    }
}
