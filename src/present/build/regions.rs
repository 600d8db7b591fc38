//! Regions, Build: a map to paint.

use crate::core::puzzle::Position;
use crate::core::regions::Board;
use crate::present::solver::Attempt;
use crate::present::{Params, links};

pub const HOW: &[&str] = &[
    "A solution has one queen in each row, column and region, and no two touch, even at a corner. A map is a puzzle \
     when it has as many regions as rows, and just one solution. A region may be in several pieces.",
    "Drag from a square to spread its region, or choose a letter and click or drag. With the keyboard, move with the \
     arrows and type a letter. With the queen chosen, a click, Enter or Space places one.",
    "While there is more than one solution, the numbers 1 and 2 show where two differ. To rule one of them out, give \
     one of its numbered squares to another region.",
];

/// The map that the page first has.
const FIRST: &str = "ABBBCCC/AABBCCD/BBBBCCD/EEEBCCC/FFEBGCC/FFEGGCC/FFFFFFC";

pub fn from_link(params: &Params) -> Attempt {
    let first = || links::with_queens(FIRST.parse().expect("it is a map"), params);
    Attempt::new(Position::Regions(links::read_regions(params).unwrap_or_else(first)))
}

/// The board of an attempt at Regions.
pub fn board(attempt: &Attempt) -> &Board {
    attempt.position.as_regions().expect("this page holds a board of regions")
}

/// Takes the queens off, or if there are none, the regions.
pub fn clear(attempt: &mut Attempt) {
    match board(attempt) {
        board if board.queens().is_empty() => attempt.clear(),
        board => *attempt = Attempt::new(Position::Regions(board.with_queens([]))),
    }
}
