//! The symbols that a draft would have if it were full.

use crate::core::latin::Draft;

/// The draft's own symbols, then as many new ones as make one for each row.
pub(super) fn all(draft: &Draft) -> Vec<String> {
    let own = draft.symbols();
    let all_are = |test: fn(&u8) -> bool| {
        !own.is_empty() && own.iter().all(|symbol| matches!(symbol.as_bytes(), [byte] if test(byte)))
    };
    let numbers: Vec<usize> = own.iter().filter_map(|symbol| symbol.parse().ok()).collect();
    let nth = |index: usize| {
        if all_are(u8::is_ascii_lowercase) {
            letters(index).to_ascii_lowercase()
        } else if all_are(u8::is_ascii_alphabetic) {
            letters(index)
        } else {
            (index + usize::from(!numbers.contains(&0))).to_string()
        }
    };
    // A draft that has 07 does not want 7 as well.
    let is_new =
        |symbol: &String| !own.contains(symbol) && !symbol.parse().is_ok_and(|n| numbers.contains(&n));
    own.iter().cloned().chain((0..).map(nth).filter(is_new)).take(draft.order()).collect()
}

/// A to Z, then AA, AB and so on, like the columns of a spreadsheet.
fn letters(index: usize) -> String {
    let mut text = if index < 26 { String::new() } else { letters(index / 26 - 1) };
    text.push(char::from(b'A' + (index % 26) as u8));
    text
}
