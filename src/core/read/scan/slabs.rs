//! MATLAB, R and pandas print a wide table as slabs of columns, one below another. R wraps a long vector too.

use super::{Row, TokenKind};
use crate::core::read::field::place;

/// The rows, with each later slab joined to the first, and without the headings that only number columns.
pub(super) fn joined(rows: Vec<Row>) -> Vec<Row> {
    let mut joined: Vec<Row> = Vec::with_capacity(rows.len());
    // Where the first slab's rows begin, and the one that is next to be extended.
    let (mut top, mut next) = (None, None);
    let mut labels = 0;
    for mut row in rows {
        // pandas ends a header that goes on with a backslash.
        row.cells.pop_if(|last| last.text == "\\" && !last.is_literal && row.text.ends_with("  \\"));
        let heading = heading(&row);
        let width = top.and_then(|top| joined.get(top)).map(|first: &Row| first.cells.len() as i64);
        match (next.filter(|&next| next < joined.len()), heading) {
            (Some(at), _) => {
                extend(&mut joined[at], row, labels);
                next = Some(at + 1);
            }
            (None, Some(1)) => {
                joined.push(Row { cells: Vec::new(), ..row });
                top = Some(joined.len());
            }
            (None, Some(column)) if width == Some(column - 1) => (next, labels) = (top, 0),
            _ if goes_on(&joined, top, &row) => {
                let header = top.unwrap_or(1) - 1;
                extend(&mut joined[header], row, 0);
                (next, labels) = (top, 1);
            }
            _ if joined.last().is_some_and(|last| wraps(last, &row)) => {
                let last = joined.len() - 1;
                extend(&mut joined[last], row, 0);
            }
            _ => {
                let is_header = row.text.starts_with(' ') && row.cells.first().and_then(place) <= Some(1);
                let is_under = |header: &Row| header.cells.len() + 1 == row.cells.len();
                let is_in_slab = top.is_some_and(|top| top > 0 && is_under(&joined[top - 1]));
                next = None;
                joined.push(row);
                if is_header && !is_in_slab && top.is_none_or(|top| !joined[top - 1].cells.is_empty()) {
                    top = Some(joined.len());
                }
            }
        }
    }
    joined
}

fn extend(row: &mut Row, more: Row, labels: usize) {
    let apart = row.cells.last().map_or(0, |last| last.apart);
    for mut cell in more.cells.into_iter().skip(labels) {
        cell.apart = apart;
        row.cells.push(cell);
    }
    (row.lines.end, row.text, row.tokens) = (more.lines.end, "", &[]);
}

/// The number that a heading such as `Columns 14 through 26` or `[,14] [,15]` starts with.
fn heading(row: &Row) -> Option<i64> {
    let tokens = &row.tokens[super::body::label(row.tokens)..];
    let texts: Vec<&str> = tokens.iter().take(4).map(|token| token.text).collect();
    match texts[..] {
        ["[", ",", column, "]"] | ["Columns", column, "through" | "and" | "to", _] => column.parse().ok(),
        ["Column", column] | ["Column", column, ":"] if column != "1" => column.parse().ok(),
        _ => None,
    }
}

/// Whether the row is a header with no corner that counts on from the header of the slab above.
fn goes_on(joined: &[Row], top: Option<usize>, row: &Row) -> bool {
    let Some((header, body)) = top.and_then(|top| joined[top - 1..].split_first()) else { return false };
    let follows = header.cells.last().and_then(place).map(|last| last.saturating_add(1));
    row.text.starts_with(' ')
        && body.len() > header.cells.len().max(2)
        && row.cells.len() <= header.cells.len()
        && follows.is_some_and(|next| row.cells.first().and_then(place) == Some(next))
        && body.iter().all(|under| under.cells.len() == header.cells.len() + 1)
}

/// R begins each line of a vector with the place of its first item, as `[1]` and `[26]`.
fn wraps(last: &Row, row: &Row) -> bool {
    let place = |row: &Row| match row.lead {
        [open, place, _] if open.class == TokenKind::Open => place.text.parse::<usize>().ok(),
        _ => None,
    };
    place(last) == Some(1) && last.cells.len() > 2 && place(row) == Some(last.cells.len() + 1)
}
