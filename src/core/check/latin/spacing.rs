//! Whether the rows are laid out as the assignment asks.

use crate::core::grid::Grid;
use crate::core::latin::NUMBER_WIDTH;
use crate::core::read::WrittenRow;

/// A row that has the right numbers for its program, but not in the assignment's layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spacing {
    pub row: usize,
    pub expected: String,
    pub found: String,
}

impl Spacing {
    /// Spaces at the end of a line do not count, nor do those that a prompt may own.
    fn of_row(row: usize, cells: &[String], written: &WrittenRow) -> Option<Self> {
        let padded: Vec<String> = cells.iter().map(|cell| format!("{cell:>NUMBER_WIDTH$}")).collect();
        let (expected, found) = (padded.join(" "), written.text.trim_end());
        let is_same = if written.follows_prompt {
            found.trim_start() == expected.trim_start()
        } else {
            found == expected
        };
        (!is_same).then(|| Self { row, expected, found: found.to_owned() })
    }

    /// How many characters come before the first that differs.
    pub fn agreed(&self) -> usize {
        self.expected
            .chars()
            .zip(self.found.chars())
            .take_while(|(expected, found)| expected == found)
            .count()
    }

    fn is_trimmed_top_row(&self) -> bool {
        self.row == 0 && self.found == self.expected.trim_start()
    }
}

/// The first row that is spaced wrongly.
pub fn spacing(table: &Grid<String>, written: &[WrittenRow], begins_text: bool) -> Option<Spacing> {
    let rows = table.rows().zip(written).enumerate();
    let mut wrong = rows.filter_map(|(row, (cells, written))| Spacing::of_row(row, cells, written));
    let first = wrong.next()?;
    // Whoever copied the output may have begun at its first digit. If other rows are wrong, that was no accident.
    let is_accident = begins_text && first.is_trimmed_top_row() && wrong.next().is_none();
    (!is_accident).then_some(first)
}
