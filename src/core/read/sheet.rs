//! The boards of a text together, and what became of each of its lines.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::core::grid::{Grid, Line, Size};
use crate::core::latin;
use crate::core::puzzle::Position;

/// Everything that was read from a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// In the order of the text.
    pub boards: Vec<Board>,
    /// What became of each of the text's [`lines`](super::lines).
    pub roles: Vec<Role>,
    /// Why this reading earns no verdict.
    pub refusal: Option<ReadError>,
}

/// What became of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// It is empty, or only draws a rule.
    Blank,
    /// It was passed over as a title, a prompt or a remark.
    Text,
    /// It is part of a board.
    Board,
    /// It looks like part of a board, but could not be read as one.
    Unread,
    /// It is outside the lines that were chosen.
    NotChosen,
}

/// One board, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// What was read.
    pub content: Content,
    /// The lines that it is on.
    pub lines: Range<usize>,
    /// What came before its first row on that row's line.
    pub prompt: String,
    /// How it was set out.
    pub layout: Layout,
    /// The totals that were written in its margins.
    pub sums: Vec<(Line, i64)>,
    /// Whether its empty cells were written as 0.
    pub has_zeros: bool,
}

/// How a board was set out in its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A line for each row, as it was written, without the prompt. Any lines between them show in [`Board::lines`].
    Rows(Vec<String>),
    /// All on one line, or with a line for each cell.
    Folded,
    /// As lists, in markup, or beside another board.
    Other,
}

/// What a block of rows turned out to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Content {
    /// A whole board or square.
    Position(Position),
    /// The first rows of a Latin square, with empty rows after them; and the size that was written.
    FirstRows(latin::Draft, Size),
    /// Even rows that make no square: a mistake, or the conditions of each participant in an experiment.
    Table(Grid<String>),
}

impl Content {
    /// The rows and columns that were written.
    pub fn size(&self) -> Size {
        match self {
            Self::Position(position) => position.size(),
            Self::FirstRows(_, size) => *size,
            Self::Table(table) => table.size(),
        }
    }
}

impl From<Position> for Content {
    fn from(position: Position) -> Self {
        Self::Position(position)
    }
}
