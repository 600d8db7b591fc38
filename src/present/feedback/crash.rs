//! Feedback on a program that crashed.

use crate::core::check::said::{Cause, Crash};
use crate::core::puzzle::Puzzle;

pub fn told(crash: &Crash, puzzle: Puzzle) -> String {
    let name = crash.name.as_deref().map_or("an error".to_owned(), error_name);
    let stopped = match &crash.place {
        Some((file, line)) => format!("Your program stopped with {name}, at line {line} of {file}."),
        None => format!("Your program stopped with {name}, at line {} of its output.", crash.lines.start + 1),
    };
    match bad_index(crash.cause) {
        Some(index) => format!("{stopped} {index} {}", advice(puzzle)),
        None => stopped,
    }
}

/// `NullPointerException`, from `java.lang.NullPointerException: a message`.
pub(super) fn error_name(report: &str) -> String {
    const LONGEST: usize = 60;
    let path = report.split([':', ' ']).next().unwrap_or(report);
    path.rsplit('.').next().unwrap_or(path).chars().take(LONGEST).collect()
}

fn bad_index(cause: Cause) -> Option<String> {
    Some(match cause {
        Cause::NegativeIndex(index) => {
            format!("It used index {index}, and indexes begin at 0: it went off the top or the left.")
        }
        Cause::IndexPastEnd { index, length } => {
            format!(
                "It used index {index}, and the last is {}: it went off the bottom or the right.",
                length - 1
            )
        }
        Cause::BadIndex => "It used a row or a column that the board does not have.".to_owned(),
        Cause::Other => return None,
    })
}

fn advice(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Magic => "See that every step wraps round at the edges, and where the loops end.",
        Puzzle::Queens | Puzzle::Regions | Puzzle::Latin => "See where its loops begin and end.",
    }
}
