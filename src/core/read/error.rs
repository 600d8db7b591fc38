//! Everything that the reader says when it refuses.

use std::ops::Range;

use super::notes::counted;
use crate::core::grid::{Cell, MAX_SIDE, Size};
use crate::core::text::excerpt;

/// Why a file or a text was not read. It displays as a sentence that names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(super) fn new(sentence: impl Into<String>) -> Self {
        Self(sentence.into())
    }

    /// The same, about some lines of a text that has more in it.
    pub(super) fn at(&self, lines: &Range<usize>) -> Self {
        let place = match lines.len() {
            1 => format!("Line {} looks", lines.end),
            _ => format!("Lines {} to {} look", lines.start + 1, lines.end),
        };
        Self(format!("{place} like part of a grid, but cannot be read as one. {self}"))
    }

    pub(super) fn too_long() -> Self {
        Self("This is too large: the limit is 10 MB. Keep just the grids and try again.".to_owned())
    }

    pub(super) fn not_text(kind: &str) -> Self {
        Self(format!(
            "This is {kind}, and cannot be read. Save the grid as CSV or as UTF-8 text, or copy and paste it."
        ))
    }

    pub(super) fn no_grid(example: &str) -> Self {
        Self(format!("No grid was found. Write one row on each line, like “{example}”."))
    }

    pub(super) fn too_big(size: Size) -> Self {
        Self(format!("This grid is {size}, and the limit is {MAX_SIDE} rows and {MAX_SIDE} columns."))
    }

    pub(super) fn not_square(size: Size) -> Self {
        let (rows, cols) = (counted(size.rows, "row"), counted(size.cols, "column"));
        Self(format!("This grid has {rows} and {cols}, but a square has as many rows as columns."))
    }

    pub(super) fn uneven(row: usize, cells: usize, expected: usize) -> Self {
        let fix = if cells < expected { "Add what is missing" } else { "Take out what is extra" };
        let (row, cells) = (row + 1, counted(cells, "cell"));
        Self(format!("The rows differ in length: row {row} has {cells} and should have {expected}. {fix}."))
    }

    pub(super) fn stray(text: &str, cell: Cell, fault: &str) -> Self {
        Self(format!("“{}” in {cell} {fault}.", excerpt(text)))
    }

    pub(super) fn stray_in_list(text: &str, index: usize, fault: &str) -> Self {
        Self(format!("“{}”, item {} of the list, {fault}.", excerpt(text), index + 1))
    }
}
