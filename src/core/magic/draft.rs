//! A square of numbers that may or may not be magic.

use std::fmt;

use super::MagicSquare;
use crate::core::grid::{Cell, Grid, MAX_SIDE, Size};
use crate::core::text::write;

/// No number is further from 0 than this, so no sum overflows, and a spreadsheet holds each exactly.
pub const LARGEST: i64 = 999_999_999_999_999;

/// Why a grid is not a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadDraft {
    /// It is not a square from 1×1 to 99×99.
    #[error("A magic square has as many rows as columns, from 1 to {MAX_SIDE}, and this grid is {0}.")]
    Shape(Size),
    /// The number in this cell is beyond [`LARGEST`].
    #[error("The number in {0} has more than 15 digits.")]
    TooLarge(Cell),
}

/// A square of whole numbers and empty cells, waiting to be checked or completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    numbers: Grid<Option<i64>>,
}

impl Draft {
    /// Accepts any square grid whose numbers are within [`LARGEST`].
    pub fn new(numbers: Grid<Option<i64>>) -> Result<Self, BadDraft> {
        let size = numbers.size();
        if !size.is_square() {
            return Err(BadDraft::Shape(size));
        }
        let too_large = |number: &Option<i64>| !(-LARGEST..=LARGEST).contains(&number.unwrap_or(0));
        match numbers.values().iter().position(too_large) {
            Some(index) => Err(BadDraft::TooLarge(size.cell(index))),
            None => Ok(Self { numbers }),
        }
    }

    /// Its side.
    pub fn order(&self) -> usize {
        self.numbers.size().rows
    }

    /// Its numbers.
    pub fn grid(&self) -> &Grid<Option<i64>> {
        &self.numbers
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.numbers.values().iter().all(Option::is_some)
    }

    /// What the lines of a magic square of 1 to n² add up to, at this order.
    pub fn normal_constant(&self) -> i64 {
        let n = self.order() as i64;
        n * (n * n + 1) / 2
    }

    /// Each cell as text, an empty cell as the empty string.
    pub fn table(&self) -> Grid<String> {
        self.numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default())
    }
}

impl From<&MagicSquare> for Draft {
    fn from(square: &MagicSquare) -> Self {
        Self { numbers: square.grid().map(|&number| Some(number)) }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::aligned(&self.table(), 1))
    }
}
