//! Grading the outputs that a student handed in.

use super::program::of_run;
use super::sample::{self, Sample};
use super::{Doubt, Grade, Part, Score, Trouble};
use crate::core::check::archive::{extension, file_name};
use crate::core::check::class::{Handed, Work};
use crate::core::check::files::{self, Body, Document};
use crate::core::check::said::{self, Asked};
use crate::core::check::{Assignment, Finding, Judge, Selection};
use crate::core::grid::Size;
use crate::core::puzzle::Puzzle;
use crate::core::read;

const SOURCES: [&str; 8] = ["java", "py", "c", "cc", "cpp", "cxx", "h", "hpp"];

/// Whether a file is named as source that the command can run.
pub fn is_source(path: &str) -> bool {
    SOURCES.contains(&&*extension(path))
}

/// The grade when nothing is run.
pub fn of_outputs(judge: &Judge, work: &Work) -> Grade {
    if !work.is_dated {
        return Err(Doubt::Undated);
    }
    let outputs: Vec<&Handed> = work.files.iter().filter(|file| is_output(file)).collect();
    let mut run = outputs
        .iter()
        .filter(|_| judge.puzzle == Puzzle::Queens)
        .filter_map(|file| judge.text(file.text()?).run);
    let mut samples = samples(judge, &outputs);
    let mut scores = match run.next() {
        Some(run) if run.is_whole() => of_run(run),
        _ if samples.is_empty() => return Err(Doubt::NoOutput(names(work))),
        _ => {
            // Where outputs are asked for by name, they are all that counts.
            let expected = judge.asked_for().files;
            if expected.iter().any(|name| files::is_named_as_output(name)) {
                samples.retain(|sample| {
                    sample.file.is_empty() || expected.iter().any(|name| is_named(&sample.file, name))
                });
            }
            sample::score(judge, &samples)?
        }
    };
    if !judge.asked_for().files.is_empty() {
        scores.0.push((Part::Files, lacking(judge, work).map_or(Score::Earned, Score::Lost)));
    }
    Ok(scores)
}

/// The part for what comes with a program: the files that were asked for, and any that is named for a Latin square.
pub fn of_files(judge: &Judge, work: &Work) -> Result<Option<Score>, Doubt> {
    let expected = judge.asked_for().files;
    let is_due = |file: &&Handed| {
        let is_square = judge.puzzle == Puzzle::Latin && Asked::in_name(&file.name).first.is_some();
        is_output(file) && (is_square || expected.iter().any(|name| is_named(&file.name, name)))
    };
    let samples = samples(judge, &work.files.iter().filter(is_due).collect::<Vec<_>>());
    let parts = Part::of_output(judge.puzzle, &judge.asked_for());
    let wrong = samples.iter().find(|sample| parts.iter().any(|&part| sample.fails(part)));
    match (wrong, lacking(judge, work), samples.iter().find(|sample| sample.is_unclear)) {
        (Some(wrong), ..) => Ok(Some(wrong.lost())),
        (_, Some(missing), _) => Ok(Some(Score::Lost(missing))),
        (.., Some(unclear)) => Err(Doubt::Unclear(Box::new(unclear.clone()))),
        _ => Ok((!samples.is_empty() || !expected.is_empty()).then_some(Score::Earned)),
    }
}

impl Doubt {
    /// What there is in place of source.
    pub fn no_source(work: &Work) -> Self {
        Self::NoSource(names(work))
    }
}

fn names(work: &Work) -> Vec<String> {
    work.files.iter().map(|file| file_name(&file.name).to_owned()).collect()
}

fn is_output(file: &Handed) -> bool {
    let is_program = file.text().is_some_and(|text| said::is_source(read::lines(text)));
    file.body != Body::Skipped && files::is_named_as_output(&file.name) && !is_program
}

/// Capitals do not count, nor the `(1)` and the second `.txt` that a browser and Notepad add.
fn is_named(path: &str, name: &str) -> bool {
    let stem = |path: &str| {
        let name = file_name(path).to_lowercase();
        name.split(['.', '(']).next().unwrap_or_default().trim_end().to_owned()
    };
    stem(path) == stem(name) && (extension(path) == extension(name) || extension(name).is_empty())
}

/// The files that were asked for, and are not there under their names. A typed answer may stand for any output.
pub fn missing(judge: &Judge, work: &Work) -> Vec<String> {
    let typed: Vec<Sample> =
        work.files.iter().filter(|file| file.is_typed).flat_map(|file| of_typed(judge, file)).collect();
    let is_typed = |name: &str| {
        let order = Asked::in_name(name).order;
        let stands_in = |sample: &Sample| order.is_none() || sample.judge.asked_for().order == order;
        files::is_named_as_output(name) && typed.iter().any(stands_in)
    };
    let mut names = judge.asked_for().files;
    names.retain(|name| !work.files.iter().any(|file| is_named(&file.name, name)) && !is_typed(name));
    names
}

fn lacking(judge: &Judge, work: &Work) -> Option<Trouble> {
    Some(missing(judge, work)).filter(|names| !names.is_empty()).map(Trouble::Missing)
}

/// A note with no figures in it is no output, unless it is named as one or is all that there is.
fn samples(judge: &Judge, outputs: &[&Handed]) -> Vec<Sample> {
    let is_note = |sample: &Sample| {
        let is_due = Asked::in_name(&sample.file).order.is_some()
            || judge.asked_for().files.iter().any(|name| is_named(&sample.file, name));
        let is_row = |line: &&str| {
            line.chars().filter(char::is_ascii_digit).count()
                > line.chars().filter(|c| c.is_alphabetic()).count()
        };
        let is_unread = matches!(sample.judged.findings[..], [Finding::Unread(_), ..]);
        is_unread && !is_due && read::lines(&sample.text).filter(is_row).count() < 3
    };
    let all = outputs
        .iter()
        .flat_map(|file| if file.is_typed { of_typed(judge, file) } else { vec![of_file(judge, file)] });
    let (notes, others): (Vec<Sample>, Vec<Sample>) = all.partition(is_note);
    if others.is_empty() { notes } else { others }
}

/// What a file's name says was asked for comes before what the assignment or the file's own prompts say.
fn as_named(judge: &Judge, name: &str) -> Judge {
    let assignment = judge.asked_for();
    let Asked { order, first } =
        Asked::in_name(name).or(Asked { order: assignment.order, first: assignment.first });
    judge.clone().comparing(Assignment { order, first, ..assignment })
}

fn of_file(judge: &Judge, file: &Handed) -> Sample {
    let is_listed = judge.asked_for().files.iter().any(|name| is_named(&file.name, name));
    let judge =
        if is_listed || judge.asked_for().order.is_none() { &as_named(judge, &file.name) } else { judge };
    let judged = judge.document(&Document { path: file.name.clone(), body: file.body.clone() });
    Sample {
        file: file_name(&file.name).to_owned(),
        ..Sample::new(judge, file.text().unwrap_or_default(), judged)
    }
}

/// One box may hold all the files that were asked for. Each board stands for the one of its order.
fn of_typed(judge: &Judge, file: &Handed) -> Vec<Sample> {
    let text = file.text().unwrap_or_default();
    let whole = judge.text(text);
    let as_file = |name: &String| {
        let size = Size::square(Asked::in_name(name).order?);
        let part = whole
            .parts
            .iter()
            .find(|part| part.content.as_ref().is_some_and(|content| content.size() == size))?;
        let selection =
            Selection { from: Some(part.lines.start + 1), to: Some(part.lines.end), ..Selection::default() };
        let judge = as_named(judge, name);
        Some(Sample::new(&judge, text, judge.selection(text, &selection, &mut |_| ())))
    };
    let mut samples: Vec<Sample> = judge.asked_for().files.iter().filter_map(as_file).collect();
    if samples.is_empty() {
        samples.push(Sample::new(judge, text, whole));
    }
    for sample in &mut samples {
        sample.is_unclear |= sample.fails(Part::Spacing) && !sample.fails(Part::Square);
    }
    samples
}
