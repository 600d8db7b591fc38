//! Feedback on a program that crashed.

use super::{Code, Feedback};
use crate::core::check::said::{Cause, Crash};
use crate::core::puzzle::Puzzle;

impl Feedback {
    pub(crate) fn with_crash(mut self, crash: &Crash, puzzle: Puzzle) -> Self {
        let name = crash.name.as_deref().map_or("an error".to_owned(), error_name);
        let stopped = format!("Your program stopped with {name}: see line {} of its output.", crash.line + 1);
        let text = match bad_index(crash.cause) {
            Some(index) => format!("{stopped} {index} {}", advice(puzzle)),
            None => stopped,
        };
        self.blame(Code::Crash, text);
        self.conclude_mismatch()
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
        Puzzle::Queens | Puzzle::Latin => "See where its loops begin and end.",
    }
}
