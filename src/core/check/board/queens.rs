//! Judging a board of queens.

use super::Inquiry;
use crate::core::check::queens::Drawing;
use crate::core::check::{Finding, said};
use crate::core::grid::Size;
use crate::core::queens::{Chessboard, Verdict};
use crate::core::read::{Blocks, Layout, ReadError};
use crate::core::regions;

impl Inquiry<'_> {
    pub(super) fn queens(&mut self, board: &Chessboard) {
        let blocks = match self.layout() {
            Some(Layout::Rows(rows)) => Blocks::of(rows),
            _ => None,
        };
        self.check_shape(board, blocks.is_some());
        self.check_safety(board);
        match blocks {
            _ if self.assignment.is_none() => {}
            Some(Blocks { is_spaced: true, .. }) => self.findings.push(Finding::SpacedSquares),
            Some(Blocks { rows, .. }) => {
                self.findings
                    .extend(Drawing::of_squares(&rows, board.size()).colours().map(Finding::Colours));
            }
            None => self.findings.push(Finding::ColoursUnchecked),
        }
    }

    pub(super) fn regions(&mut self, board: &regions::Board) {
        self.findings.extend(board.map().err().map(|why| Finding::Unread(ReadError::Map(why))));
        self.check_order(board.size(), board.queens().len());
    }

    /// Holds a board to the order that was asked for, and says whether one was.
    fn check_order(&mut self, size: Size, queens: usize) -> bool {
        let Some(order) = self.assignment.and_then(|assignment| assignment.order) else { return false };
        if size != Size::square(order) {
            self.findings.push(Finding::Size(size, order));
        } else if queens < order {
            self.findings.push(Finding::TooFewQueens(queens, order));
        }
        true
    }

    /// A square board that has lost a row is a solved rectangle, so a rectangle must show that it was meant: by
    /// being compared, and drawn as the assignment's class draws any board; or by a title with both of its sides.
    fn check_shape(&mut self, board: &Chessboard, is_in_blocks: bool) {
        let size @ Size { rows, cols } = board.size();
        if self.check_order(size, board.queens().len()) {
            return;
        }
        // A solver's array that was never filled has no attack in it either.
        let is_untouched = board.queens().is_empty() && self.written.is_some() && !is_in_blocks;
        if is_untouched && self.assignment.is_some() && said::safety(&self.around.claims).is_none() {
            self.findings.push(Finding::TooFewQueens(0, rows.min(cols)));
        }
        let (longer, before) = (rows.max(cols), &self.around.before);
        let is_titled = said::mentions_both(before, rows, cols);
        if rows == cols || self.written.is_none() || is_titled || board.verdict() != Verdict::Solved {
            return;
        }
        let is_said =
            self.around.asked.order == Some(longer) || said::number_of_queens(before) == Some(longer);
        if is_said || !is_in_blocks && self.assignment.is_some() {
            self.findings.push(Finding::Size(size, longer));
        } else if self.assignment.is_none() && rows.abs_diff(cols) == 1 {
            self.findings.push(Finding::NearlySquare(size));
        }
    }

    fn check_safety(&mut self, board: &Chessboard) {
        let is_compared = self.assignment.is_some();
        let wants_solution = self.assignment.is_some_and(|assignment| assignment.order.is_some());
        match said::safety(&self.around.claims) {
            Some(said) if said != board.all_queens_safe() => self.findings.push(Finding::WrongSafety(said)),
            // A class that rightly calls a board unsafe has done its job.
            Some(said) if is_compared => {
                self.findings.retain(|finding| *finding != Finding::Fault || wants_solution);
                self.findings.push(Finding::RightSafety(said));
            }
            Some(_) => {}
            None => self.findings.extend(is_compared.then_some(Finding::SafetyUnchecked)),
        }
    }
}
