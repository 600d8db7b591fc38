//! Queens as they are written in a link.

use super::Chessboard;
use crate::core::grid::{Cell, Size};
use crate::core::text::excerpt;

/// A queen in a link that is not a square of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "The queen “{text}” must be row.column, with a row from 1 to {} and a column from 1 to {}.",
    size.rows, size.cols
)]
pub struct BadQueen {
    text: String,
    size: Size,
}

impl Chessboard {
    /// The queens as `row.column`, counted from 1, with commas between.
    pub fn queens_in_link(&self) -> String {
        let queens: Vec<String> =
            self.queens().iter().map(|queen| format!("{}.{}", queen.row + 1, queen.col + 1)).collect();
        queens.join(",")
    }

    /// Places every good queen of such a list, and reports the first bad one.
    ///
    /// ```
    /// # use quadrille::core::queens::Chessboard;
    /// let mut board = Chessboard::default();
    /// assert!(board.place_from_link("2.5,9.9,1.1").is_err());
    /// assert_eq!(board.queens_in_link(), "1.1,2.5");
    /// ```
    pub fn place_from_link(&mut self, queens: &str) -> Result<(), BadQueen> {
        let mut outcome = Ok(());
        for text in queens.split(',').map(str::trim).filter(|text| !text.is_empty()) {
            let is_placed = cell(text).is_some_and(|cell| self.place_queen(cell.row, cell.col).is_ok());
            if !is_placed && outcome.is_ok() {
                outcome = Err(BadQueen { text: excerpt(text), size: self.size() });
            }
        }
        outcome
    }
}

fn cell(text: &str) -> Option<Cell> {
    let (row, col) = text.split_once('.')?;
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
    Some(Cell::new(index(row)?, index(col)?))
}
