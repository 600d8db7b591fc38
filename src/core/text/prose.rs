//! Small parts of sentences.

use crate::core::grid::Line;

/// Longer lists end in "and 5 more".
const LISTED: usize = 12;

pub(crate) fn capital(mut text: String) -> String {
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// "a", "a and b", "a, b and c". Items that hold commas are parted by semicolons.
pub(crate) fn list<T: ToString>(items: &[T]) -> String {
    join(items.iter().take(LISTED).map(T::to_string).collect(), items.len(), "and")
}

/// "a, b or c".
pub(crate) fn either<T: ToString>(items: &[T]) -> String {
    join(items.iter().take(LISTED).map(T::to_string).collect(), items.len(), "or")
}

fn join(mut items: Vec<String>, count: usize, conjunction: &str) -> String {
    let has_commas = items.first().is_some_and(|first| first.contains(','));
    let most = if has_commas { LISTED / 2 } else { LISTED };
    if count > most {
        items.truncate(most - 1);
        items.push(format!("{} more", count - items.len()));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} {conjunction} {last}", items.join(if has_commas { "; " } else { ", " }))
    }
}

/// A line of a square: "row 2", "the diagonal from the top left".
pub(crate) fn line(line: Line) -> String {
    match line {
        Line::Row(row) => format!("row {}", row + 1),
        Line::Column(col) => format!("column {}", col + 1),
        Line::Falling(_) => "the diagonal from the top left".to_owned(),
        Line::Rising(_) => "the diagonal from the top right".to_owned(),
    }
}
