//! Whether the rows are laid out as the assignment asks.

use crate::core::grid::Grid;
use crate::core::latin::NUMBER_WIDTH;
use crate::core::read::{Board, Layout};

/// How a square's layout differs from the text form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// It is written as lists, or in a table's markup.
    NotPlain,
    /// There are lines between its rows.
    Gapped,
    Row(WrongRow),
}

/// The first row that is spaced wrongly. Spaces at either end of a line never count, as in the course's checker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongRow {
    pub row: usize,
    pub expected: String,
    pub found: String,
}

impl Spacing {
    pub fn of(table: &Grid<String>, board: &Board) -> Option<Self> {
        let Layout::Rows(written) = &board.layout else { return Some(Self::NotPlain) };
        let wrong = table.rows().zip(written).enumerate().find_map(|(row, (cells, found))| {
            let padded: Vec<String> = cells.iter().map(|cell| format!("{cell:>NUMBER_WIDTH$}")).collect();
            let (expected, found) = (padded.join(" ").trim().to_owned(), found.trim().to_owned());
            (found != expected).then_some(WrongRow { row, expected, found })
        });
        wrong.map(Self::Row).or((board.lines.len() > written.len()).then_some(Self::Gapped))
    }
}

impl WrongRow {
    /// How many characters come before the first that differs.
    pub fn agreed(&self) -> usize {
        self.expected
            .chars()
            .zip(self.found.chars())
            .take_while(|(expected, found)| expected == found)
            .count()
    }
}
