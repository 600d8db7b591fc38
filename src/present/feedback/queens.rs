//! Feedback on a class that draws queens and says whether they are safe.

use super::{Code, Feedback};
use crate::core::check::queens::{Colours, Direction, Drawing};
use crate::core::queens::Chessboard;
use crate::core::read::WrittenRow;
use crate::present::words::list;

/// `rows` are as the program drew them, and `said_safe` is its own verdict, if it gave one.
pub fn feedback(board: &Chessboard, rows: &[WrittenRow], said_safe: Option<bool>) -> Feedback {
    let mut feedback = Feedback::default();
    let rows: Vec<&str> = rows.iter().map(|row| &*row.text).collect();
    let drawing = is_in_blocks(&rows).then(|| Drawing::new(&rows, board.size()));
    let is_spaced = drawing.as_ref().is_some_and(|drawing| drawing.extent.cols > board.size().cols);
    if is_spaced {
        feedback.say("Each square should be two characters, with nothing between. Your program puts a space after each.");
    } else if let Some(colours) = drawing.as_ref().and_then(Drawing::colours) {
        blame_colours(colours, &mut feedback);
    }
    check_claim(board, said_safe, &mut feedback);
    if is_spaced {
        return feedback.conclude_mismatch();
    }
    feedback.conclude(match (drawing, said_safe) {
        (Some(_), Some(_)) => "It matches: the board is drawn rightly, and what your program says of it is true.",
        (Some(_), None) => "It matches: the board is drawn rightly.",
        (None, Some(_)) => "It matches: what your program says of its board is true.",
        (None, None) => {
            "Nothing differs, but there is little to compare: no dark squares, and no word on whether it is safe."
        }
    })
}

/// Whether the rows are drawn with the assignment's characters. In any other way, they have no shades to judge.
fn is_in_blocks(rows: &[&str]) -> bool {
    let text = rows.concat();
    text.contains(['█', 'u']) && text.chars().all(|character| "█Qu ".contains(character))
}

fn blame_colours(wrong: Colours, feedback: &mut Feedback) {
    feedback.blame(Code::Colours, colours(wrong));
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

pub(super) fn check_claim(board: &Chessboard, said_safe: Option<bool>, feedback: &mut Feedback) {
    match (said_safe, board.conflicts().first()) {
        (Some(true), Some(conflict)) => {
            let (queens, shared) = (list(&conflict.queens), line(conflict.line.into()));
            feedback.blame(
                Code::Claim,
                format!("Your program says safe, but the queens at {queens} share {shared}."),
            );
            feedback.point_at(conflict.queens.iter().copied());
        }
        (Some(false), None) => {
            feedback.blame(Code::Claim, "Your program says not safe, but no queen attacks another.")
        }
        _ => {}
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
