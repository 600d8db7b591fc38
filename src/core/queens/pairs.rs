//! Whether the queens are safe, as a beginner's two nested loops find it out.

use super::Chessboard;
use crate::core::grid::Cell;

/// A kind of line that two queens may share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Along {
    /// Their rows are the same.
    Row,
    /// Their columns are the same.
    Column,
    /// They are as many rows apart as columns.
    Diagonal,
}

impl Along {
    /// Whether two squares share a line of this kind.
    pub fn joins(self, a: Cell, b: Cell) -> bool {
        match self {
            Self::Row => a.row == b.row,
            Self::Column => a.col == b.col,
            Self::Diagonal => a.row.abs_diff(b.row) == a.col.abs_diff(b.col),
        }
    }
}

/// One test of one pair of queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairTest {
    /// Their places in [`Chessboard::queens`].
    pub pair: [usize; 2],
    /// What is tested.
    pub along: Along,
    /// Whether they share such a line.
    pub is_attack: bool,
}

impl Chessboard {
    /// The three tests of each queen against each later one, as far as the first that finds an attack.
    pub fn pair_tests(&self) -> Vec<PairTest> {
        let (queens, mut tests) = (self.queens(), Vec::new());
        for i in 0..queens.len() {
            for j in i + 1..queens.len() {
                for along in [Along::Row, Along::Column, Along::Diagonal] {
                    let is_attack = along.joins(queens[i], queens[j]);
                    tests.push(PairTest { pair: [i, j], along, is_attack });
                    if is_attack {
                        return tests;
                    }
                }
            }
        }
        tests
    }
}
