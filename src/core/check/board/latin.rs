//! Judging a square or a table of symbols.

use super::Inquiry;
use crate::core::check::latin::{self, Spacing};
use crate::core::check::{Assignment, Code, Expected, Finding, Outcome, Shifting};
use crate::core::grid::{Cell, Grid, Size};
use crate::core::latin::{Draft, Evidence};
use crate::core::puzzle::Position;
use crate::core::read::Layout;

impl Inquiry<'_> {
    pub(super) fn latin(&mut self, table: &Grid<String>, own: Outcome) {
        match self.assignment {
            Some(assignment) => self.compare_latin(table, assignment),
            None if own == Outcome::Pass => {
                let is_cyclic =
                    [Shifting::Left, Shifting::Right].iter().any(|&way| self.cyclic(table, way).1);
                let position = Draft::new(table).map(Position::Latin).ok().filter(|_| is_cyclic);
                if position.is_some_and(|position| !self.would_match(position.into())) {
                    self.findings.push(Finding::WouldNotMatch);
                }
            }
            None if own == Outcome::Fail || self.has_zeros() && self.is_output() => {
                self.diagnose_latin(table)
            }
            None => {}
        }
    }

    /// Without a prompt, these may well be the first rows of a puzzle.
    pub(super) fn first_rows(&mut self, draft: &Draft, size: Size) {
        if self.is_output() {
            let table = draft.table();
            self.findings.retain(|finding| *finding == Finding::Fault);
            self.misshapen(&Grid::from_fn(size, |cell| table[cell].clone()));
        } else {
            self.findings.push(Finding::FirstRows(size));
        }
    }

    /// A table that is no square is a program's mistake, or the plan of an experiment, or nothing that we know.
    pub(super) fn latin_table(&mut self, table: &Grid<String>, own: Outcome) {
        let Size { rows, cols } = table.size();
        if self.is_output() {
            self.misshapen(table);
        } else if Evidence::of_orders(table).is_none() {
            self.not_square(table.size());
        } else if own == Outcome::Fail && rows == cols + 1 {
            self.diagnose_latin(table);
        }
    }

    fn misshapen(&mut self, table: &Grid<String>) {
        match self.assignment {
            Some(assignment) => self.compare_latin(table, assignment),
            None => {
                self.check_size(table.size());
                self.diagnose_latin(table);
            }
        }
    }

    fn compare_latin(&mut self, table: &Grid<String>, assignment: &Assignment) {
        self.check_size(table.size());
        let (expected, is_same) = self.cyclic(table, assignment.shift);
        if is_same {
            self.findings.push(Finding::Matches(expected));
        } else {
            self.findings.push(Finding::Differs(expected));
            self.diagnose_latin(table);
        }
        match self.written.filter(|_| assignment.needs_spacing) {
            Some(board) if board.layout == Layout::Folded => {}
            Some(board) => {
                let wrong = Spacing::of(&self.as_printed(table), board);
                self.findings.extend(wrong.map(Finding::Spacing));
            }
            None if assignment.needs_spacing => self.findings.push(Finding::SpacingUnchecked),
            None => {}
        }
        self.findings.extend(self.asked().first.is_none().then_some(Finding::FirstUnchecked));
    }

    /// The square that was asked for, with what is not known taken from the table; and whether the table is it.
    fn cyclic(&self, table: &Grid<String>, shift: Shifting) -> (Expected, bool) {
        let order = self.asked().order.unwrap_or(table.size().cols);
        let own_first = table[Cell::new(0, 0)].parse().ok().filter(|first| (1..=order).contains(first));
        let first = self.asked().first.or(own_first).unwrap_or(1);
        let is_same = table.size() == Size::square(order)
            && first <= order
            && table.iter().all(|(cell, text)| text.parse() == Ok(shift.number(order, first, cell)));
        (Expected::Cyclic(order, first, shift), is_same)
    }

    /// Without an assignment, only an exact explanation is worth giving.
    fn diagnose_latin(&mut self, table: &Grid<String>) {
        if !self.diagnoses.allow(table.size()) {
            return;
        }
        let shift = self.assignment.map_or(Shifting::Left, |assignment| assignment.shift);
        let mut diagnosis = latin::diagnose(&self.as_printed(table), self.asked(), shift);
        if self.around.has_crashed {
            diagnosis.excuse_missing_end();
        }
        if diagnosis.codes().contains(&Code::Size)
            && self.findings.contains(&Finding::Differs(self.cyclic(table, shift).0))
        {
            // The diagnosis knows better which order was meant.
            self.findings.retain(|finding| !matches!(finding, Finding::Size(..)));
        }
        if self.assignment.is_some() || !diagnosis.codes().is_empty() {
            self.findings.push(Finding::Latin(Box::new(diagnosis)));
        }
    }

    /// With the zeros that the reader took for gaps.
    fn as_printed(&self, table: &Grid<String>) -> Grid<String> {
        table.map(|text| if text.is_empty() && self.has_zeros() { "0" } else { text }.to_owned())
    }
}
