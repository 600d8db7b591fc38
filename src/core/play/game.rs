//! A game in progress.

use super::candidates::Candidates;
use super::{Filling, Rules};
use crate::core::grid::{Cell, Grid};

/// The givens, what the player has entered, and the player's pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    givens: Filling,
    entries: Filling,
    pub(super) marks: Grid<u64>,
    /// The marks that entries have rubbed out. An entry may be a mistake, so they come back when it goes.
    pub(super) rubbed: Grid<u64>,
}

impl Game {
    /// The marks of a square that is crossed out.
    pub const CROSS: u64 = 1 << 1;

    /// A game with no moves made.
    pub fn new(givens: Filling) -> Self {
        let marks = givens.values.map(|_| 0);
        Self { entries: givens.clone(), rubbed: marks.clone(), marks, givens }
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        self.givens.rules()
    }

    /// What was given.
    pub fn givens(&self) -> &Filling {
        &self.givens
    }

    /// The board, givens included.
    pub fn entries(&self) -> &Filling {
        &self.entries
    }

    /// Each cell's pencil marks: bit v is set for the value v. Among queens a mark is a [cross](Game::CROSS).
    pub fn marks(&self) -> &Grid<u64> {
        &self.marks
    }

    /// Whether no move stands.
    pub fn is_fresh(&self) -> bool {
        self.entries == self.givens && self.marks.values().iter().all(|&marks| marks == 0)
    }

    /// Whether the player may change this cell.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.givens.values.get(cell) == Some(&0)
    }

    /// Whether it has every entry of another game of the same puzzle, and every mark that no entry has replaced.
    pub fn includes(&self, other: &Self) -> bool {
        let has_cell = |(cell, &value): (Cell, &u8)| match self.entries.values[cell] {
            0 => value == 0 && other.marks[cell] & !(self.marks[cell] | self.rubbed[cell]) == 0,
            ours => value == 0 || value == ours,
        };
        self.givens == other.givens && other.entries.values.iter().all(has_cell)
    }

    /// Writes a value, or with 0 empties the cell. A number is rubbed out of its rivals' marks for as long as it
    /// stands. A given, or a value that the puzzle lacks, changes nothing.
    pub fn enter(&mut self, cell: Cell, value: u8) {
        if !self.is_open(cell) || value > self.givens.greatest() {
            return;
        }
        let old = std::mem::replace(&mut self.entries.values[cell], value);
        (self.marks[cell], self.rubbed[cell]) = (0, 0);
        if self.rules().has_queens() {
            return;
        }
        self.givens.rules().for_rivals(cell, |rival| {
            self.rubbed[rival] |= self.marks[rival] & 1 << value;
            self.marks[rival] &= !(1 << value);
        });
        if old != 0 {
            for (cell, &open) in Candidates::new(&self.entries).open.iter() {
                self.marks[cell] |= self.rubbed[cell] & open;
                self.rubbed[cell] &= !open;
            }
        }
    }

    /// Enters all that another board of the same puzzle has.
    pub fn fill(&mut self, board: &Filling) {
        board.values.iter().for_each(|(cell, &value)| self.enter(cell, value));
    }

    /// Adds a pencil mark, or takes it away. The cell loses any entry.
    pub fn toggle_mark(&mut self, cell: Cell, value: u8) {
        if self.is_open(cell) && (1..=self.givens.greatest()).contains(&value) {
            if self.entries.values[cell] != 0 {
                self.enter(cell, 0);
            }
            self.marks[cell] ^= 1 << value;
            self.rubbed[cell] &= !(1 << value);
        }
    }

    /// Replaces the pencil marks of an empty cell. Bits for values that the puzzle lacks are dropped.
    pub fn set_marks(&mut self, cell: Cell, marks: u64) {
        if self.entries.values.get(cell) == Some(&0) {
            self.marks[cell] = marks & ((2 << self.givens.greatest()) - 2);
        }
    }

    /// Pencils into each empty cell the numbers that would repeat none. What a cell's marks had
    /// ruled out stays out. It does nothing among queens.
    pub fn pencil_in(&mut self) {
        if self.rules().has_queens() {
            return;
        }
        let (at_first, now) = (Candidates::new(&self.givens).open, Candidates::new(&self.entries).open);
        for cell in self.entries.values.cells_where(|&value| value == 0) {
            let noted = self.marks[cell] | self.rubbed[cell];
            let wanted = at_first[cell] & if noted & now[cell] == 0 { u64::MAX } else { noted };
            (self.marks[cell], self.rubbed[cell]) = (wanted & now[cell], wanted & !now[cell]);
        }
    }
}
