//! What an instructor asked for.

use serde::{Deserialize, Serialize};

use crate::core::grid::Cell;
use crate::core::symmetry::Symmetry;

/// What a program's output is compared with. The default is the course's own assignment, at any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assignment {
    /// The order; for queens, n queens on n×n. Without it, prompts or the file's name may say.
    pub order: Option<usize>,
    /// Which magic square.
    pub variant: Variant,
    /// Whether the magic number must be printed.
    pub needs_sum: bool,
    /// A Latin square's top left number. Without it, prompts or the file's name may say.
    pub first: Option<usize>,
    /// Which way a Latin square's rows move.
    pub shift: Shifting,
    /// Whether a Latin square must be in the text form, or only have its numbers.
    pub needs_spacing: bool,
    /// The files that each student must hand in.
    pub files: Vec<String>,
    /// The total for each student.
    pub points: u32,
}

impl Default for Assignment {
    fn default() -> Self {
        Self {
            order: None,
            variant: Variant::Turned(Symmetry::Identity),
            needs_sum: false,
            first: None,
            shift: Shifting::Left,
            needs_spacing: true,
            files: Vec::new(),
            points: 100,
        }
    }
}

/// Which magic squares are right. Textbooks teach the Siamese method from different sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    /// The square that Build makes, under this symmetry.
    Turned(Symmetry),
    /// That square, under any of the eight.
    AnyTurn,
    /// Any magic square of 1 to n².
    Free,
}

/// Which way each row of a cyclic square is moved from the one above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shifting {
    /// The second row begins with the first row's second number.
    Left,
    /// The second row begins with the first row's last number.
    Right,
}

impl Shifting {
    /// The number in one cell of the cyclic square.
    pub(crate) fn number(self, order: usize, first: usize, Cell { row, col }: Cell) -> i64 {
        ((first + col) as i64 - 1 + self.step() * row as i64).rem_euclid(order as i64) + 1
    }

    /// What is added to a number to give the one below it.
    pub(crate) fn step(self) -> i64 {
        match self {
            Self::Left => 1,
            Self::Right => -1,
        }
    }
}
