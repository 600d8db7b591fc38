//! Queens, Build: a board to place queens on.

use crate::core::puzzle::Position;
use crate::core::queens::Chessboard;
use crate::present::solver::Attempt;
use crate::present::{self, Params, Shown};

pub const HOW: &[&str] = &[
    "A queen attacks every square in her row, her column and her two diagonals. Place as many queens as \
     the shorter side of the board has squares, so that none attacks another.",
    "Click a square to place a queen, and again to take her off. Dots mark the squares under attack. \
     With the keyboard, move with the arrows and press Enter or Space. Ctrl+Z undoes, and Ctrl+Y redoes.",
    "The heat map writes on each free square how many solutions would be left with a queen there. Follow any \
     number but 0, and you cannot get stuck.",
];

pub fn from_link(params: &Params) -> Attempt {
    Attempt::new(Position::Queens(present::links::read_board(params)))
}

/// The board of this page's attempt.
pub fn board(attempt: &Attempt) -> &Chessboard {
    attempt.position.as_queens().expect("this page holds a board of queens")
}

/// `heat` has the solutions through each square, if the heat map is on and ready.
pub fn show(attempt: &Attempt, show_threats: bool, heat: Option<&[u64]>) -> Shown {
    let mut shown = Shown::new(
        present::queens::scene(board(attempt), show_threats),
        present::queens::invite(board(attempt)),
    );
    if let Some(counts) = heat {
        present::queens::draw_heat(&mut shown.scene, board(attempt), counts);
    }
    attempt.draw(&mut shown.scene);
    shown
}
