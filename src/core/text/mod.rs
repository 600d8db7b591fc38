//! Grids as text.

pub(crate) mod csv;
pub(crate) mod fraction;
mod latex;
pub(crate) mod number;
pub(crate) mod prose;
pub(crate) mod syntax;
pub mod write;

/// The start of a person's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
