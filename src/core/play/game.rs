//! A game in progress.

use super::Filling;
use crate::core::grid::{Cell, Grid};

/// The givens, what the player has entered, and the player's pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    givens: Filling,
    entries: Filling,
    marks: Grid<u64>,
}

impl Game {
    /// A game with no moves made.
    pub fn new(givens: Filling) -> Self {
        Self { entries: givens.clone(), marks: givens.values.map(|_| 0), givens }
    }

    /// What was given.
    pub fn givens(&self) -> &Filling {
        &self.givens
    }

    /// The board, givens included.
    pub fn entries(&self) -> &Filling {
        &self.entries
    }

    /// Each cell's pencil marks: bit v is set for the value v. On a queens board a mark is a cross.
    pub fn marks(&self) -> &Grid<u64> {
        &self.marks
    }

    /// Whether no move stands.
    pub fn is_fresh(&self) -> bool {
        *self == Self::new(self.givens.clone())
    }

    /// Whether the player may change this cell.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.givens.values.get(cell) == Some(&0)
    }

    /// Writes a value, or with 0 empties the cell. A given, or a value that the puzzle lacks, changes
    /// nothing. Other cells keep their marks, because the value may be a mistake.
    pub fn enter(&mut self, cell: Cell, value: u8) {
        if self.is_open(cell) && value <= self.givens.greatest() {
            self.entries.values[cell] = value;
            self.marks[cell] = 0;
        }
    }

    /// Adds a pencil mark, or takes it away. The cell loses any entry.
    pub fn toggle_mark(&mut self, cell: Cell, value: u8) {
        if self.is_open(cell) && (1..=self.givens.greatest()).contains(&value) {
            self.entries.values[cell] = 0;
            self.marks[cell] ^= 1 << value;
        }
    }
}
