//! Which queens attack which, and which squares they threaten.

use super::Chessboard;
use crate::core::grid::{Cell, Grid, Line};

/// Two or more queens on one line. Grouping by line keeps the list short on a crowded board,
/// where pairs run to millions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The line that they share.
    pub line: Line,
    /// The queens, in reading order.
    pub queens: Vec<Cell>,
}

/// How a board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No queen attacks another, and there is room in a solution for more.
    Safe,
    /// No queen attacks another, and there are [`Chessboard::goal`] of them.
    Solved,
    /// Some queen attacks another.
    Conflict,
}

impl Chessboard {
    /// Whether no queen attacks another.
    pub fn all_queens_safe(&self) -> bool {
        self.conflicts().is_empty()
    }

    /// How the board stands.
    pub fn verdict(&self) -> Verdict {
        if !self.all_queens_safe() {
            Verdict::Conflict
        } else if self.queens().len() == self.goal() {
            Verdict::Solved
        } else {
            Verdict::Safe
        }
    }

    /// Whether a board of this size has any solution. Only 2×2 and 3×3 have none: every other
    /// square has one (Pauls, 1874), and a rectangle holds a solved square, or is 2×3 or 3×4 or wider.
    pub fn size_has_solution(&self) -> bool {
        let size = self.size();
        size.rows != size.cols || !matches!(size.rows, 2 | 3)
    }

    /// Every line that holds more than one queen: rows, then columns, then diagonals.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut lines = self.occupied_lines();
        lines.retain(|line| line.queens.len() > 1);
        lines
    }

    /// Which empty squares are under attack.
    pub fn threats(&self) -> Grid<bool> {
        let mut threats = Grid::filled(self.size(), false);
        for occupied in self.occupied_lines() {
            for cell in occupied.line.cells(self.size()) {
                threats[cell] = true;
            }
        }
        for &queen in self.queens() {
            threats[queen] = false;
        }
        threats
    }

    /// Whether any square is empty and not under attack.
    pub fn has_free_square(&self) -> bool {
        self.threats().iter().any(|(cell, &is_attacked)| !is_attacked && !self.has_queen(cell))
    }

    /// The squares that a queen on `from` would attack.
    pub fn attacked_from(&self, from: Cell) -> Vec<Cell> {
        let reach = from.lines().into_iter().flat_map(|line| line.cells(self.size()));
        reach.filter(|&cell| cell != from).collect()
    }

    fn occupied_lines(&self) -> Vec<Conflict> {
        let size = self.size();
        let per_direction = size.rows + size.cols;
        let mut lines: Vec<Option<Conflict>> = vec![None; 4 * per_direction];
        for &queen in self.queens() {
            let Cell { row, col } = queen;
            let places = [row, col, size.rows + col - row, row + col];
            for (direction, line) in queen.lines().into_iter().enumerate() {
                let slot = &mut lines[direction * per_direction + places[direction]];
                slot.get_or_insert(Conflict { line, queens: Vec::new() }).queens.push(queen);
            }
        }
        lines.into_iter().flatten().collect()
    }
}
