//! Writing a table of cells. In every table here, the empty string is an empty cell.

use crate::core::grid::Grid;

/// Cells right-aligned to the widest, or to `least_width`, with one space between. An empty cell
/// is a dot, and no newline follows the last row.
///
/// ```
/// # use quadrille::core::{grid::Grid, text::write};
/// let table = Grid::from_rows([["10", ""], ["3", "4"]]).unwrap().map(|text| text.to_string());
/// assert_eq!(write::aligned(&table, 1), "10  .\n 3  4");
/// ```
pub fn aligned(table: &Grid<String>, least_width: usize) -> String {
    let cells = table.map(|text| if text.is_empty() { ".".to_owned() } else { text.clone() });
    let width = widest(&cells).max(least_width);
    join(&cells.map(|text| format!("{text:>width$}")), " ", "\n")
}

fn widest(table: &Grid<String>) -> usize {
    table.values().iter().map(|text| text.chars().count()).max().unwrap_or(0)
}

pub(crate) fn join(table: &Grid<String>, between_cells: &str, between_rows: &str) -> String {
    let rows: Vec<String> = table.rows().map(|row| row.join(between_cells)).collect();
    rows.join(between_rows)
}
