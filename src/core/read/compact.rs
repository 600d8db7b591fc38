//! The form for links, which leaves nothing to guess.

use std::mem::take;

use super::field::Field;
use super::{MAX_BYTES, ReadError, propose};
use crate::core::grid::{Grid, MAX_SIDE};

/// The table that [`write::compact`](crate::core::text::write::compact) wrote.
///
/// ```
/// # use quadrille::core::read;
/// assert_eq!(read::compact("8,/1~/2,7").unwrap().values(), ["8", "", "1/2", "7"]);
/// ```
///
/// # Errors
/// If the rows differ in length, or a side is longer than 99.
pub fn compact(text: &str) -> Result<Grid<String>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let (mut rows, mut row, mut field) = (Vec::new(), Vec::new(), Field::default());
    let mut chars = text.chars();
    loop {
        match chars.next() {
            Some('~') => field.text.push(chars.next().unwrap_or('~')),
            end @ (Some(',' | '/') | None) => {
                row.push(take(&mut field));
                if end != Some(',') {
                    rows.push(take(&mut row));
                }
                if end.is_none() {
                    break;
                }
            }
            Some(c) => field.text.push(c),
        }
    }
    let table = propose::even(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
    if table.size().rows.max(table.size().cols) > MAX_SIDE {
        return Err(ReadError::TooBig(table.size()));
    }
    Ok(table.map(|field| field.text.to_string()))
}
