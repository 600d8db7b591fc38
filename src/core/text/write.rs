//! Writing a table of cells. In every table here, the empty string is an empty cell.
//!
//! Whatever a symbol looks like, it stays text, and [`read`](super::read) gets it back.

pub use super::csv::is_formula;
use super::csv::{Csv, CsvField};
pub use super::latex::{latex, latex_of_numbers};
use super::{number, syntax};
use crate::core::grid::Grid;

/// Cells right-aligned to the widest, or to `least_width`, with one space between. An empty cell
/// is a dot, and no newline follows the last row. A symbol is quoted only if it has to be.
///
/// ```
/// # use quadrille::core::{grid::Grid, text::write};
/// let table = Grid::from_rows([["10", ""], ["3", "4"]]).unwrap().map(|text| text.to_string());
/// assert_eq!(write::aligned(&table, 1), "10  .\n 3  4");
/// ```
pub fn aligned(table: &Grid<String>, least_width: usize) -> String {
    // Among spaces, `3,4` is one cell. Alone on a line, it would be two.
    let is_pair = |text: &str| {
        let halves = text.split_once(',').filter(|_| table.size().cols > 1);
        halves.is_some_and(|(a, b)| number::is_digits(a) && number::is_digits(b))
    };
    let cells = table.map(|text| match text.as_str() {
        "" => ".".to_owned(),
        _ if is_pair(text) || !syntax::needs_quotes(text) => text.clone(),
        _ if text.starts_with('\'') => csv_field(text),
        _ => CsvField::quoted(text).into(),
    });
    join(&padded(&cells, least_width), " ", "\n")
}

/// As [`aligned`], for numbers, which never need quotes.
pub(crate) fn aligned_numbers(table: &Grid<String>) -> String {
    let cells = table.map(|text| if text.is_empty() { ".".to_owned() } else { text.clone() });
    join(&padded(&cells, 1), " ", "\n")
}

/// Comma-separated values, a line for each row. Text beyond ASCII gets a byte order mark, without
/// which Excel garbles it.
///
/// ```
/// # use quadrille::core::{grid::Grid, text::write};
/// let table = Grid::from_rows([["-4", ""], ["a,b", "=1+1"]]).unwrap().map(|text| text.to_string());
/// assert_eq!(write::csv(&table), "-4,\n\"a,b\",\"'=1+1\"");
/// ```
pub fn csv(table: &Grid<String>) -> String {
    let is_board = is_board(table);
    let mut file = Csv::default();
    for row in table.rows() {
        let mut fields: Vec<CsvField> = row
            .iter()
            .map(|text| if is_board { CsvField::plain(text) } else { CsvField::symbol(text) })
            .collect();
        // The quotes tell a row of empty cells from a spreadsheet's padding.
        if row.iter().all(String::is_empty) {
            fields[0] = CsvField::quoted("");
        }
        file.row(&fields);
    }
    file.finish()
}

/// One field of a CSV file, with an apostrophe before a formula, and in quotes if it needs them.
///
/// ```
/// # use quadrille::core::text::write::csv_field;
/// assert_eq!(csv_field("-4"), "-4");
/// assert_eq!(csv_field("@home"), "\"'@home\"");
/// ```
pub fn csv_field(text: &str) -> String {
    CsvField::symbol(text).into()
}

/// A Markdown table. Its header is empty, since a table must have one and a grid has none.
///
/// ```
/// # use quadrille::core::{grid::Grid, text::write};
/// let table = Grid::from_rows([["a|b", "1"]]).unwrap().map(|text| text.to_string());
/// assert_eq!(write::markdown(&table), "|      |      |\n| ---: | ---: |\n| a\\|b |    1 |");
/// ```
pub fn markdown(table: &Grid<String>) -> String {
    let is_board = is_board(table);
    let cells = padded(&table.map(|text| if is_board { text.clone() } else { markdown_cell(text) }), 3);
    let width = widest(&cells).max(3);
    let across = |cell: String| format!("| {cell} ").repeat(table.size().cols);
    let (header, rule) = (across(" ".repeat(width)), across("-".repeat(width - 1) + ":"));
    format!("{header}|\n{rule}|\n| {} |", join(&cells, " | ", " |\n| "))
}

fn markdown_cell(text: &str) -> String {
    let mut cell = String::new();
    for (at, c) in text.char_indices() {
        // One escape is enough to tell the reader that the cell means what it says.
        let is_marked = at == 0 && syntax::is_reserved(text);
        if "\\|*_`~<>[]&$\"'".contains(c) || (is_marked && c.is_ascii_punctuation()) {
            cell.extend(['\\', c]);
        } else if is_marked || syntax::is_fragile(c) || is_outer_space(text, at) {
            cell += &format!("&#{};", u32::from(c));
        } else {
            cell.push(c);
        }
    }
    cell
}

/// The form for links: commas between cells, slashes between rows, and a tilde before a comma,
/// slash or tilde in a symbol. [`read::compact`](crate::core::read::compact) undoes it exactly.
///
/// ```
/// # use quadrille::core::{grid::Grid, text::write};
/// let table = Grid::from_rows([["8", ""], ["1/2", "7"]]).unwrap().map(|text| text.to_string());
/// assert_eq!(write::compact(&table), "8,/1~/2,7");
/// ```
pub fn compact(table: &Grid<String>) -> String {
    let escaped = |text: &String| {
        let mut cell = String::new();
        for c in text.chars() {
            if matches!(c, ',' | '/' | '~') {
                cell.push('~');
            }
            cell.push(c);
        }
        cell
    };
    join(&table.map(escaped), ",", "/")
}

/// On a chessboard a dot does mean an empty square, so it is not protected as a symbol would be.
pub(super) fn is_board(table: &Grid<String>) -> bool {
    table.values().iter().all(|text| text == "Q" || text == ".")
}

pub(super) fn is_outer_space(text: &str, at: usize) -> bool {
    text[at..].starts_with(' ') && (at == 0 || at + 1 == text.len())
}

pub(super) fn padded(table: &Grid<String>, least_width: usize) -> Grid<String> {
    // Otherwise one enormous symbol would be paid for in every cell.
    const WIDEST_PADDED: usize = 64;
    let width = widest(table).min(WIDEST_PADDED).max(least_width);
    table.map(|text| " ".repeat(width.saturating_sub(text.chars().count())) + text)
}

fn widest(table: &Grid<String>) -> usize {
    table.values().iter().map(|text| text.chars().count()).max().unwrap_or(0)
}

pub(crate) fn join(table: &Grid<String>, between_cells: &str, between_rows: &str) -> String {
    let rows: Vec<String> = table.rows().map(|row| row.join(between_cells)).collect();
    rows.join(between_rows)
}

/// Text that stays text between the tags of HTML or SVG.
pub fn xml_text(text: &str) -> String {
    // XML has no way to write these.
    let is_unwritable = |c| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}');
    html_escape::encode_text(text).replace(is_unwritable, "\u{fffd}")
}
