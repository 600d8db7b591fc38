//! Feedback on a class that draws queens and says whether they are safe.

use super::Feedback;
use crate::core::check::queens::{Colours, Direction};
use crate::core::check::{Finding, Judged};
use crate::core::queens::Chessboard;
use crate::present::build::safety;
use crate::present::words::list;

pub(super) const SPACED: &str =
    "Each square should be two characters, with nothing between. Your program puts a space after each.";

/// The headline of a board that passes.
pub(super) fn matched(judged: &Judged) -> &'static str {
    let is_checked = |unchecked| !judged.findings.contains(&unchecked);
    match (is_checked(Finding::ColoursUnchecked), is_checked(Finding::SafetyUnchecked)) {
        (true, true) => "It matches: the board is drawn rightly, and what your program says of it is true.",
        (true, false) => "It matches: the board is drawn rightly, and its queens are safe.",
        (false, true) => "It matches: what your program says of its board is true.",
        (false, false) => "It matches: its queens are safe.",
    }
}

pub(super) fn explain_colours(wrong: Colours, feedback: &mut Feedback) {
    feedback.say(colours(wrong));
    if let Colours::At(cell) = wrong {
        feedback.point_at([cell]);
    }
}

pub(super) fn colours(colours: Colours) -> String {
    let did = match colours {
        Colours::LightFirst => "begins with a light one, so every shade is the other way round",
        Colours::Stripes => {
            "draws stripes: the shade depends on the column alone, and should depend on the row too"
        }
        Colours::Bands => {
            "draws stripes: the shade depends on the row alone, and should depend on the column too"
        }
        Colours::Plain => "gives every square the same shade",
        Colours::RunsOn => "carries the pattern on from the end of one row to the start of the next",
        Colours::SkipsQueens => {
            "does not count a queen’s square, so the shades after her are the other way round"
        }
        Colours::At(cell) => &format!("first breaks that in {cell}"),
    };
    let rule = "The top left square is dark, and the shades alternate along rows and columns.";
    format!("{rule} Your program {did}.")
}

/// The program's word on safety is untrue.
pub(super) fn explain_claim(board: &Chessboard, said_safe: bool, feedback: &mut Feedback) {
    feedback.link = Some(safety::link_to_attack(board).to_string());
    match board.conflicts().first().filter(|_| said_safe) {
        Some(conflict) => {
            let (queens, shared) = (list(&conflict.queens), line(conflict.line.into()));
            feedback.say(format!("Your program says safe, but the queens at {queens} share {shared}."));
            feedback.point_at(conflict.queens.iter().copied());
        }
        None => feedback.say("Your program says not safe, but no queen attacks another."),
    }
}

pub(super) fn line(direction: Direction) -> &'static str {
    match direction {
        Direction::Row => "a row",
        Direction::Column => "a column",
        Direction::Falling => "a falling diagonal",
        Direction::Rising => "a rising diagonal",
    }
}
