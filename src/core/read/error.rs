//! Why the reader refuses.

use std::ops::Range;

use crate::core::grid::{Cell, MAX_SIDE, Size};
use crate::core::magic::{BadDraft, BadNumber};
use crate::core::regions::BadMap;

/// Why a file or a text was not read. It displays as a sentence that names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each sentence says what its variant and its fields are")]
pub enum ReadError {
    #[error("This is too large: the limit is 10 MB. Keep just the grids and try again.")]
    TooLong,
    #[error(
        "This is too much to read: the limits are 100,000 boards, 500,000 lines, and 4,500,000 numbers and marks. Check it a part at a time."
    )]
    TooMuchText,
    #[error("This is {0}, and cannot be read. Save the grid as CSV or as UTF-8 text, or copy and paste it.")]
    NotText(&'static str),
    #[error("No grid was found. Write one row on each line, like “{example}”.")]
    NoGrid { example: &'static str },
    #[error("This grid is {0}, and the limit is {MAX_SIDE} rows and {MAX_SIDE} columns.")]
    TooBig(Size),
    #[error(
        "This grid has {} and {}, but a square has as many rows as columns.",
        counted(.0.rows, "row"), counted(.0.cols, "column")
    )]
    NotSquare(Size),
    #[error(
        "The rows differ in length: row {} has {} and should have {expected}. {}.",
        row + 1, counted(*cells, "cell"), if cells < expected { "Add what is missing" } else { "Take out what is extra" }
    )]
    Uneven { row: usize, cells: usize, expected: usize },
    #[error("“{text}” in {cell} {flaw}.")]
    Stray { text: String, cell: Cell, flaw: CellFlaw },
    #[error(transparent)]
    Numbers(BadDraft),
    #[error(transparent)]
    Map(BadMap),
    #[error("There is no queen among these marks. Write “Q” for a queen and a dot for an empty square.")]
    NoQueen,
    #[error("Only the queens are drawn, so their columns are not sure. Write a dot for each empty square.")]
    OnlyQueens,
    #[error("A list of {queens} queens needs columns from 0 to {} or from 1 to {queens}, and this has {least} to {most}.", queens - 1)]
    OffBoard { queens: usize, least: i64, most: i64 },
    #[error(
        "These queens do not say how large their board is. Draw the board, or give a queen for every row."
    )]
    OpenSize,
    #[error("Line {} may be a row or a board that is damaged. Correct it, or choose the lines to read.", .0 + 1)]
    MayBeDamaged(usize),
    #[error("{} like part of a grid, but cannot be read as one. {cause}", subject(lines))]
    At { lines: Range<usize>, cause: Box<ReadError> },
}

impl ReadError {
    /// How much it tells. Of several reasons why some rows are no board, the most telling is given.
    pub(super) fn detail(&self) -> u8 {
        match self {
            Self::NotSquare(_) => 0,
            // If the very first cell is strange, the rows were probably cut the wrong way.
            Self::Stray { cell: Cell { row: 0, col: 0 }, .. } => 1,
            Self::Uneven { .. } => 2,
            _ => 3,
        }
    }
}

/// What is wrong with one cell. It displays as the end of a sentence about that cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each sentence says what its variant is")]
pub enum CellFlaw {
    #[error("is not a number. Correct it, or write a dot for an empty cell")]
    NotANumber,
    #[error("is algebra, which is not read. Give each cell a number")]
    Algebra,
    #[error(transparent)]
    Number(BadNumber),
    #[error("stands for cells that were left out. Print the whole table")]
    Ellipsis,
    #[error("is not like the other symbols, and may be more than one cell")]
    Debris,
    #[error("is neither a queen nor an empty square")]
    NotASquare,
    #[error("is neither a column's number nor a square such as “b4”")]
    NotAPlace,
    #[error("is in no region. Give every square the letter of its region")]
    NoRegion,
}

impl CellFlaw {
    pub(super) fn of(self, text: &str, cell: Cell) -> ReadError {
        ReadError::Stray { text: crate::core::text::excerpt(text), cell, flaw: self }
    }
}

fn subject(lines: &Range<usize>) -> String {
    match lines.len() {
        1 => format!("Line {} looks", lines.end),
        _ => format!("Lines {} to {} look", lines.start + 1, lines.end),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
