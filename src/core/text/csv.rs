//! The one CSV writer.

use std::borrow::Borrow;

use super::{number, syntax};

/// Without this, Excel garbles text beyond ASCII.
pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Whether the text starts as a spreadsheet's formula does, and is not a negative whole number.
///
/// ```
/// # use quadrille::core::text::write::is_formula;
/// assert!(is_formula("=1+1") && is_formula("-1+1"));
/// assert!(!is_formula("-1"));
/// ```
pub fn is_formula(text: &str) -> bool {
    let is_negative_number = text.strip_prefix('-').is_some_and(number::is_digits);
    !is_negative_number && text.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Whether a spreadsheet would run the text rather than show it. `-0.5` and `+1e3` are only numbers.
pub(crate) fn would_run(text: &str) -> bool {
    is_formula(text) && !is_decimal(text)
}

fn is_decimal(text: &str) -> bool {
    fn unsigned(text: &str) -> &str {
        text.strip_prefix(['+', '-']).unwrap_or(text)
    }
    let (digits, exponent) = unsigned(text).split_once(['e', 'E']).unwrap_or((unsigned(text), "0"));
    number::is_digits(&digits.replacen(['.', ','], "", 1)) && number::is_digits(unsigned(exponent))
}

/// A field as it stands in the file. Quotes are chosen field by field, because they tell the reader
/// that `"."` is a symbol and not an empty cell.
#[derive(Clone)]
pub(crate) struct CsvField(String);

impl CsvField {
    /// Text of our own, such as a heading or a number.
    pub fn plain(text: impl ToString) -> Self {
        // Not by `csv_core`, whose writer would bring a parser of floats into the page.
        let text = text.to_string();
        if text.contains([',', '"', '\r', '\n']) { Self::quoted(&text) } else { Self(text) }
    }

    pub fn quoted(text: &str) -> Self {
        Self(format!("\"{}\"", text.replace('"', "\"\"")))
    }

    /// A person's text, which stays text in a spreadsheet and comes back whole from the reader.
    pub fn symbol(text: &str) -> Self {
        // A symbol's own apostrophe is guarded too, because the reader takes one off.
        if is_formula(text.trim_start_matches('\'')) && !is_decimal(text) {
            Self::quoted(&format!("'{text}"))
        } else if !text.is_empty() && syntax::needs_quotes(text) {
            Self::quoted(text)
        } else {
            Self::plain(text)
        }
    }
}

impl From<CsvField> for String {
    fn from(field: CsvField) -> Self {
        field.0
    }
}

/// A file with LF between its rows, and none after the last.
#[derive(Default)]
pub(crate) struct Csv(String);

impl Csv {
    pub fn row(&mut self, fields: impl IntoIterator<Item = impl Borrow<CsvField>>) {
        let mut before = if self.0.is_empty() { "" } else { "\n" };
        for field in fields {
            self.0.extend([before, &field.borrow().0]);
            before = ",";
        }
    }

    /// Text beyond ASCII gets a byte order mark.
    pub fn finish(mut self) -> String {
        if !self.0.is_ascii() {
            self.0.insert(0, BYTE_ORDER_MARK);
        }
        self.0
    }

    /// The rows alone, for a file that is written in parts.
    pub fn rows(&self) -> &str {
        &self.0
    }
}
