//! A game in progress.

use super::Filling;
use super::candidates::Candidates;
use crate::core::grid::{Cell, Grid};
use crate::core::puzzle::Puzzle;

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

    /// Replaces the pencil marks of an empty cell. Bits for values that the puzzle lacks are dropped.
    pub fn set_marks(&mut self, cell: Cell, marks: u64) {
        if self.entries.values.get(cell) == Some(&0) {
            self.marks[cell] = marks & ((2 << self.givens.greatest()) - 2);
        }
    }

    /// As [`Game::enter`], but it also rubs the number out wherever it can no longer go.
    pub fn enter_and_tidy(&mut self, cell: Cell, value: u8) {
        self.enter(cell, value);
        if self.notes_numbers() && self.is_open(cell) && self.entries.values[cell] == value {
            self.entries.for_rivals(cell, |rival| self.marks[rival] &= !(1 << value));
        }
    }

    /// Pencils into each empty cell the numbers that would repeat none. What a cell's marks had
    /// ruled out stays out. It does nothing on a queens board.
    pub fn pencil_in(&mut self) {
        if !self.notes_numbers() {
            return;
        }
        for (cell, &open) in Candidates::new(&self.entries).open.iter() {
            let kept = self.marks[cell] & open;
            self.set_marks(cell, if kept == 0 { open } else { kept });
        }
    }

    /// Whether a mark says what a cell might hold. A cross says the opposite.
    pub(super) fn notes_numbers(&self) -> bool {
        match self.givens.puzzle() {
            Puzzle::Queens | Puzzle::Regions => false,
            Puzzle::Magic | Puzzle::Latin => true,
        }
    }
}
