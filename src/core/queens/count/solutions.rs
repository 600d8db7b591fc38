//! The solutions themselves, one at a time.

use super::position::{Position, Row, tightest};
use crate::core::grid::Cell;
use crate::core::queens::Chessboard;
use crate::core::symmetry::Symmetry;

/// A position on the way to the current one, and the squares not yet tried from it.
struct Fork {
    position: Position,
    untried: Row,
}

/// A depth-first search that stops at each solution.
pub struct Solutions {
    board: Chessboard,
    /// A solution is left out if one of these makes it into an earlier one.
    symmetries: Vec<Symmetry>,
    forks: Vec<Fork>,
    /// The position to look at next, before going back to a fork.
    reached: Option<Position>,
}

impl Solutions {
    pub fn new(board: &Chessboard, up_to_symmetry: bool) -> Self {
        let mut reached = Position::of(board);
        let mut symmetries = Vec::new();
        if let Some(position) = &mut reached {
            // Queens near the middle attack the most, so placing them first finds dead ends early.
            let last = position.size.rows - 1;
            position.rows.sort_by_key(|row| (2 * row.index).abs_diff(last));
            if up_to_symmetry {
                symmetries.extend(Symmetry::ALL.into_iter().filter(|&symmetry| keeps(symmetry, position)));
            }
        }
        Self { board: board.clone(), symmetries, forks: Vec::new(), reached }
    }

    /// Whether the search met this image of the current solution earlier. The image is a solution
    /// too, so it follows the same path down to some fork, and there takes a square that either has
    /// been tried or has not. Nothing needs remembering, and the first of each class is the one shown.
    fn has_met(&self, symmetry: Symmetry, solution: &Position) -> bool {
        let mut image = vec![0; solution.size.rows];
        for &queen in &solution.queens {
            let Cell { row, col } = symmetry.of_cell(queen, solution.size);
            image[row] = col;
        }
        let mut path = self.forks.iter().zip(&solution.queens[self.board.queens().len()..]);
        let parting = path.find(|(_, queen)| image[queen.row] != queen.col);
        parting.is_some_and(|(fork, queen)| fork.untried.free >> image[queen.row] & 1 == 0)
    }

    fn on_board(&self, solution: &Position) -> Chessboard {
        let turn = Position::turn(self.board.size());
        self.board.with_queens(solution.queens.iter().map(|&queen| turn.of_cell(queen, solution.size)))
    }
}

impl Iterator for Solutions {
    type Item = Chessboard;

    fn next(&mut self) -> Option<Chessboard> {
        loop {
            if let Some(position) = self.reached.take() {
                if !position.rows.is_empty() {
                    self.forks.push(Fork { untried: tightest(&position.rows), position });
                } else if !self.symmetries.iter().any(|&symmetry| self.has_met(symmetry, &position)) {
                    return Some(self.on_board(&position));
                }
            }
            let Fork { position, untried } = self.forks.last_mut()?;
            let last = position.size.cols - 1;
            if let Some(queen) = untried.cells().min_by_key(|cell| (2 * cell.col).abs_diff(last)) {
                untried.free &= !(1 << queen.col);
                self.reached = position.with([queen]);
            } else {
                self.forks.pop();
            }
        }
    }
}

/// Whether a symmetry leaves the rectangle and the set of queens as they are.
fn keeps(symmetry: Symmetry, position: &Position) -> bool {
    let Position { size, queens, .. } = position;
    symmetry.of_size(*size) == *size
        && queens.iter().all(|&queen| queens.contains(&symmetry.of_cell(queen, *size)))
}
