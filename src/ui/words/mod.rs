//! What `core` found, as sentences and as marks on a scene.

pub mod latin;
pub mod magic;
pub mod queens;

use crate::core::grid::Line;

/// Longer lists end in "and 5 more".
const LISTED: usize = 6;

/// "1 queen", "2 queens".
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capital(mut text: String) -> String {
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// "a", "a and b", "a, b and c". Items that hold commas are parted by semicolons.
pub fn list<T: ToString>(items: &[T]) -> String {
    let mut named: Vec<String> = items.iter().take(LISTED).map(T::to_string).collect();
    if items.len() > LISTED {
        named[LISTED - 1] = format!("{} more", items.len() - LISTED + 1);
    }
    join_list(named)
}

fn join_list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    match items.first() {
        None => last,
        Some(first) => format!("{} and {last}", items.join(if first.contains(',') { "; " } else { ", " })),
    }
}

/// A line of a square: "row 2", "the diagonal from the top left".
pub fn line(line: Line) -> String {
    match line {
        Line::Row(row) => format!("row {}", row + 1),
        Line::Column(col) => format!("column {}", col + 1),
        Line::Falling(_) => "the diagonal from the top left".to_owned(),
        Line::Rising(_) => "the diagonal from the top right".to_owned(),
    }
}
