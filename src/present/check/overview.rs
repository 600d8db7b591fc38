//! What is true of several boards together.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::core::check::{Code, Finding, JudgedText, Outcome, Solutions};
use crate::core::puzzle::Position;
use crate::core::queens::Chessboard;
use crate::core::read::Content;
use crate::present::feedback::{self, Feedback};
use crate::present::latin;
use crate::present::words::{capital, count, count_large, grouped, list};

/// How many repeated boards are named here, and how many missing ones are kept. The marks name every repeat.
const NAMED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// How many pass. There is none for a single board.
    pub headline: Option<String>,
    /// Why the others do not.
    pub causes: Vec<String>,
    /// What there is, for the list.
    pub sentences: Vec<String>,
    pub repeats: Option<usize>,
    pub missing: Option<u64>,
    /// The first of those that are missing.
    pub examples: Vec<Chessboard>,
    /// Whether two Latin squares are orthogonal.
    pub orthogonal: Option<bool>,
}

impl Overview {
    pub(super) fn of_text(judged: &JudgedText) -> Self {
        let mut overview = Self::default();
        let is_queens = |content: &Content| matches!(content, Content::Position(Position::Queens(_)));
        if let Some(run) = &judged.run {
            let Feedback { headline, remarks, .. } = feedback::driver::of_run(run);
            (overview.headline, overview.causes) =
                (headline, remarks.into_iter().map(|remark| remark.text).collect());
        } else if judged.parts.len() > 1 && judged.parts[0].content.as_ref().is_some_and(is_queens) {
            overview.name_repeats(judged);
            overview.count_missing(judged);
        }
        overview
    }

    /// One file of many.
    pub(super) fn add_file(&mut self, judged: &JudgedText, file: &str) {
        let remarks = judged.run.iter().flat_map(|run| feedback::driver::of_run(run).remarks);
        self.causes.extend(remarks.map(|remark| format!("{file}: {}", remark.text)));
    }

    pub(super) fn with_tally(mut self, entries: &[Entry]) -> Self {
        if entries.len() == 1 {
            return self;
        }
        let listed: Vec<&Entry> = entries.iter().filter(|entry| entry.outcome != Outcome::Skipped).collect();
        self.sentences.insert(0, tally(&listed));
        if let [first, second] = listed[..] {
            self.compare_pair(first, second);
        }
        if let skipped @ 1.. = entries.len() - listed.len() {
            let files = count(skipped, "other file");
            self.sentences.push(format!("Skipped {files}: source code, documents and system files."));
        }
        if self.headline.is_none() {
            self.headline = Some(share(&listed));
            self.causes.splice(0..0, commonest(&listed));
        }
        self
    }

    fn name_repeats(&mut self, judged: &JudgedText) {
        let first =
            |finding: &Finding| if let Finding::Repeat(first) = *finding { Some(first + 1) } else { None };
        let places = judged.parts.iter().zip(1..);
        let repeats: Vec<(usize, usize)> =
            places.filter_map(|(part, place)| Some((place, part.findings.iter().find_map(first)?))).collect();
        let named = repeats.iter().take(NAMED);
        self.sentences.extend(named.map(|(place, first)| format!("Board {place} repeats board {first}.")));
        if !repeats.is_empty() {
            self.causes.push(format!("Repeated: {}.", count(repeats.len(), "solution")));
        }
        self.repeats = Some(repeats.len());
    }

    fn count_missing(&mut self, judged: &JudgedText) {
        let Some(solutions) = Solutions::of(&judged.parts) else { return };
        let (missing, all) = solutions.count();
        self.missing = Some(missing);
        self.examples = solutions.missing().take(NAMED.min(missing as usize)).collect();
        self.sentences.push(match missing {
            0 => format!("All {} are here.", count_large(all, "solution")),
            1 => format!("1 of the {} is missing.", grouped(all)),
            _ => format!("{} of the {} are missing.", grouped(missing), grouped(all)),
        });
    }

    fn compare_pair(&mut self, first: &Entry, second: &Entry) {
        if let (
            Some(Content::Position(Position::Latin(first))),
            Some(Content::Position(Position::Latin(second))),
        ) = (&first.content, &second.content)
            && let Some((is_orthogonal, remark)) = latin::orthogonality(first, second)
        {
            self.orthogonal = Some(is_orthogonal);
            self.sentences.push(remark.text);
        }
    }
}

/// "20 of 40 match the expected output." "All 92 pass."
fn share(listed: &[&Entry]) -> String {
    let passing = listed.iter().filter(|entry| entry.outcome == Outcome::Pass).count();
    let share = format!("{} of {}", grouped(passing as u64), grouped(listed.len() as u64));
    match listed.iter().any(|entry| entry.is_compared) {
        _ if listed.is_empty() => "There is nothing to check.".to_owned(),
        true => format!("{share} match the expected output."),
        false => format!("{share} pass."),
    }
}

/// "90 boards, all solutions." "40 boards in 40 files: 31 Latin and 9 not Latin."
fn tally(listed: &[&Entry]) -> String {
    let files = listed.chunk_by(|a, b| a.file == b.file).count();
    let boards = count(listed.iter().filter(|entry| entry.number.is_some()).count(), "board");
    let boards = if files > 1 { format!("{boards} in {}", count(files, "file")) } else { boards };
    let verdicts = times(listed.iter().map(|entry| &*entry.verdict));
    match verdicts[..] {
        [] => "None of these files is a program’s output.".to_owned(),
        [("solved", _)] => format!("{boards}, all solutions."),
        [(verdict, _)] if listed[0].content.is_some() => format!("{boards}, all {}.", label(verdict)),
        _ => {
            let part =
                |&(verdict, times): &(&str, usize)| format!("{} {}", grouped(times as u64), label(verdict));
            format!("{boards}: {}.", list(&verdicts.iter().map(part).collect::<Vec<_>>()))
        }
    }
}

/// "The first number: 11 boards.", the commonest first.
fn commonest(listed: &[&Entry]) -> Vec<String> {
    let codes = listed.iter().flat_map(|entry| &entry.codes);
    let say = |(name, times)| capital(format!("{name}: {}.", count(times, "board")));
    commonest_first(codes.map(|&code: &Code| feedback::name(code))).into_iter().map(say).collect()
}

pub fn commonest_first<'a>(names: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut ranked: Vec<(&str, usize)> = Vec::new();
    for (name, times) in times(names) {
        ranked.insert(ranked.partition_point(|&(_, more)| more >= times), (name, times));
    }
    ranked
}

/// Each name, in the order in which they first come, and how often it does.
fn times<'a>(names: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut tally: Vec<(&str, usize)> = Vec::new();
    for name in names {
        match tally.iter_mut().find(|(other, _)| *other == name) {
            Some((_, times)) => *times += 1,
            None => tally.push((name, 1)),
        }
    }
    tally
}

/// A verdict's code, as a word or two.
pub fn label(verdict: &str) -> &str {
    match verdict {
        "conflict" => "with an attack",
        "safe" => "safe so far",
        "partial" => "unfinished",
        "equal-sums" => "with a repeat",
        "not-magic" => "not magic",
        "latin" => "Latin",
        "not-latin" => "not Latin",
        "unbalanced" => "not balanced",
        "unread" => "not read",
        same => same,
    }
}
