//! How a program ended badly: with a report from Java, Python or another, or not at all.

use std::ops::Range;

use super::word::{Term, tokens};
use crate::core::read;

/// What only the system that runs a program prints.
const OPENINGS: [&str; 14] = [
    "Exception in thread",
    "Traceback (most recent",
    "Segmentation fault",
    "Floating point exception",
    "SIGSEGV",
    "Bus error",
    "free(): ",
    "Process returned -",
    "(core dumped)",
    "stack smashing detected",
    "terminate called",
    "Unhandled exception",
    "panicked at",
    "panic: runtime error",
];
/// The frames of these are not the student's own.
const LIBRARIES: [&str; 5] = ["java.", "jdk.", "sun.", "QueensCheck", "/usr/lib"];
/// After so many reports, more say nothing new.
const MOST_CRASHES: usize = 100;

/// A program's last words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The lines of the text that the report is on.
    pub lines: Range<usize>,
    /// The error's own name, such as `IndexError`.
    pub name: Option<String>,
    pub cause: Cause,
    /// The program's own file and line.
    pub place: Option<(String, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NegativeIndex(i64),
    IndexPastEnd {
        index: i64,
        length: i64,
    },
    /// An index was off the array, and the report does not say at which end.
    BadIndex,
    Other,
}

impl Crash {
    /// The reports among the chosen lines.
    pub fn all(text: &str, chosen: Range<usize>) -> Vec<Self> {
        let mut lines = read::lines(text).enumerate().take(chosen.end).skip(chosen.start).peekable();
        let mut crashes = Vec::new();
        while let Some((start, opening)) = lines.next().filter(|_| crashes.len() < MOST_CRASHES) {
            if !opens_report(opening, lines.peek().map(|&(_, next)| next)) {
                continue;
            }
            let mut report = vec![opening];
            report.extend(std::iter::from_fn(|| {
                lines.next_if(|(_, line)| is_trace(line)).map(|(_, line)| line)
            }));
            // Python names the error after its trace.
            report.extend(lines.next_if(|_| opening.contains("Traceback")).map(|(_, line)| line));
            crashes.push(Self::of_report(start, &report));
        }
        crashes
    }

    fn of_report(start: usize, report: &[&str]) -> Self {
        let (first, last) = (report[0], report[report.len() - 1]);
        let named = from_error_name(first).or(from_error_name(last));
        // Java's innermost frame is its first, and Python's its last.
        let place = report.iter().find_map(|line| java_frame(line));
        Self {
            lines: start..start + report.len(),
            name: named.and_then(|report| words(report).next()).map(str::to_owned),
            cause: Cause::in_report(named.unwrap_or(first)),
            place: place.or(report.iter().rev().find_map(|line| python_frame(line))),
        }
    }
}

impl Cause {
    fn in_report(report: &str) -> Self {
        if !report.to_lowercase().contains("index") {
            return Self::Other;
        }
        let numbers: Vec<i64> = tokens(report).iter().filter_map(Term::number).collect();
        match numbers[..] {
            [index @ ..0, ..] => Self::NegativeIndex(index),
            [index, .., length] if (1..=index).contains(&length) => Self::IndexPastEnd { index, length },
            _ => Self::BadIndex,
        }
    }
}

/// Whether an output ends by saying one short thing again and again, for a quarter of a megabyte.
pub fn is_runaway(output: &[u8]) -> bool {
    const REPEATED: usize = 250_000;
    const LONGEST_REPEAT: usize = 10_000;
    /// Room for a last word, such as the report of its being stopped.
    const ENDING: usize = 5_000;
    let Some(start) = output.len().checked_sub(ENDING + REPEATED + LONGEST_REPEAT) else { return false };
    let tail = &output[start..output.len() - ENDING];
    memchr::memmem::find(&tail[1..], &tail[..REPEATED]).is_some()
}

/// A program that has dealt with an error may name it too, but gives no trace, and goes on.
fn opens_report(line: &str, next: Option<&str>) -> bool {
    if !line.contains(char::is_lowercase) {
        return false;
    }
    let first_word = line.split([' ', ':']).next().unwrap_or(line);
    let ends_there = next.is_none_or(|next| next.trim().is_empty() || next.trim_start().starts_with("at "));
    OPENINGS.iter().any(|opening| line.contains(opening))
        || ends_there && from_error_name(first_word).is_some()
}

fn is_trace(line: &str) -> bool {
    let is_prose = |c: char| c.is_lowercase() || c == '^';
    line.starts_with("Caused by") || line.starts_with([' ', '\t']) && line.contains(is_prose)
}

/// `at Magic.main(Magic.java:17)`.
fn java_frame(line: &str) -> Option<(String, usize)> {
    let (method, place) = line.trim().strip_prefix("at ")?.split_once('(')?;
    let (file, number) = place.strip_suffix(')')?.split_once(':')?;
    own_place(method, file, number)
}

/// `File "magic.py", line 9, in <module>`.
pub(super) fn python_frame(line: &str) -> Option<(String, usize)> {
    let (path, rest) = line.trim().strip_prefix("File \"")?.split_once("\", line ")?;
    own_place(path, path.rsplit(['/', '\\']).next()?, rest.split(',').next()?)
}

fn own_place(owner: &str, file: &str, line: &str) -> Option<(String, usize)> {
    let is_own = !LIBRARIES.iter().any(|library| owner.starts_with(library));
    Some((file.to_owned(), line.parse().ok()?)).filter(|_| is_own)
}

/// The line from the name of an error onward, if it has one.
fn from_error_name(line: &str) -> Option<&str> {
    let is_name = |word: &&str| ["Exception", "Error"].iter().any(|end| word.ends_with(end) && word != end);
    Some(&line[line.find(words(line).find(is_name)?)?..])
}

/// The report may run on from a number, where a row was cut short.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic())
}
