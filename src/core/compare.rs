//! A program's output beside the output that was expected of it.

use crate::core::grid::{Cell, Grid, Size};
use crate::core::symmetry::Symmetry;

/// A grid, and the text that it was printed as.
#[derive(Clone, Copy, Debug)]
pub struct Output<'a> {
    /// Its values.
    pub table: &'a Grid<String>,
    /// Its text, which may have prompts and other lines round the grid.
    pub text: &'a str,
}

/// The first way in which an output is not the expected one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difference {
    /// The grid has this size, which is another.
    Size(Size),
    /// A value differs.
    Value {
        /// The first such cell, in reading order.
        cell: Cell,
        /// The turn or reflection of the expected grid that this one is, if any.
        image: Option<Symmetry>,
    },
    /// The values agree, but a line is not printed the same.
    Spacing {
        /// The row of the grid.
        row: usize,
        /// The characters before the first that differs.
        agreed: usize,
        /// The line that was expected.
        expected: String,
        /// The line that was printed.
        found: String,
    },
}

/// Compares values, then spacing. Line ends, and lines before and after the grid, do not count.
pub fn first_difference(found: Output, expected: Output) -> Option<Difference> {
    if found.table.size() != expected.table.size() {
        return Some(Difference::Size(found.table.size()));
    }
    if let Some((cell, _)) = found.table.iter().find(|&(cell, value)| *value != expected.table[cell]) {
        let image = Symmetry::ALL.into_iter().find(|image| image.of_grid(expected.table) == *found.table);
        return Some(Difference::Value { cell, image });
    }
    let mut printed = found.text.lines().skip(start_of_grid(found));
    expected.text.lines().enumerate().find_map(|(row, expected)| {
        let found = printed.next().unwrap_or_default();
        let agreed = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
        (found != expected).then(|| Difference::Spacing {
            row,
            agreed,
            expected: expected.into(),
            found: found.into(),
        })
    })
}

/// The index of the first line whose numbers begin with the top row.
fn start_of_grid(output: Output) -> usize {
    let top = output.table.rows().next().unwrap_or_default();
    let begins_grid = |line: &str| {
        let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
        numbers.take(top.len()).eq(top)
    };
    output.text.lines().position(begins_grid).unwrap_or(0)
}
