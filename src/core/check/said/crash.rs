//! The report that Java, Python and others print when a program dies.

use super::token::{Token, mentions, tokens};
use crate::core::read;

const OPENINGS: [&str; 6] = [
    "Exception in thread",
    "Traceback (most recent",
    "Segmentation fault",
    "IndexError",
    "IndexOutOf",
    "index out of",
];
/// A program that says one of these has dealt with the error, and goes on.
const HANDLED: &[&str] = &["caught", "threw", "throws", "correctly"];
/// Python names the error after its trace, which may have this many lines.
const LONGEST_TRACE: usize = 200;

/// A program's last words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The line of the text at which the report begins.
    pub line: usize,
    /// The error's own name, such as `IndexError`.
    pub name: Option<String>,
    pub cause: Cause,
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
    pub fn find(text: &str) -> Option<Self> {
        let (line, opening) = read::lines(text).enumerate().find(|(_, line)| opens_report(line))?;
        let named = read::lines(text).skip(line).take(LONGEST_TRACE).find_map(from_error_name);
        let name = named.and_then(|report| words(report).next()).map(str::to_owned);
        Some(Self { line, name, cause: Cause::in_report(named.unwrap_or(opening)) })
    }
}

impl Cause {
    fn in_report(report: &str) -> Self {
        if !report.to_lowercase().contains("index") {
            return Self::Other;
        }
        let numbers: Vec<i64> = tokens(report).iter().filter_map(Token::number).collect();
        match numbers[..] {
            [index @ ..0, ..] => Self::NegativeIndex(index),
            [index, .., length] if (1..=index).contains(&length) => Self::IndexPastEnd { index, length },
            _ => Self::BadIndex,
        }
    }
}

fn opens_report(line: &str) -> bool {
    OPENINGS.iter().any(|opening| line.contains(opening)) && !mentions(&tokens(line), HANDLED)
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
