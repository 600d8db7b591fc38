//! A CSV file that can be changed a cell at a time, and keeps every other byte.

use std::fmt;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::core::text::csv::CsvField;

struct Written {
    value: String,
    /// With its quotes, the line end before it if that was in two parts, and the delimiter or line end after it.
    raw: String,
}

pub struct Spreadsheet {
    rows: Vec<Vec<Written>>,
    pub delimiter: char,
    /// What follows the last row.
    rest: String,
}

impl Spreadsheet {
    /// The delimiter is whichever gives the most headings.
    pub fn parse(text: &str) -> Self {
        let headings = |sheet: &Self| sheet.rows.first().map_or(0, Vec::len);
        let sheets = ['\t', ';', ','].map(|delimiter| Self::split(text, delimiter));
        sheets.into_iter().max_by_key(headings).expect("there are delimiters")
    }

    fn split(text: &str, delimiter: char) -> Self {
        let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
        let (mut rows, mut row, mut value) = (Vec::new(), Vec::new(), vec![0; text.len() + 1]);
        let (mut start, mut at, mut length) = (0, 0, 0);
        loop {
            let (result, taken, given) = reader.read_field(&text.as_bytes()[at..], &mut value[length..]);
            (at, length) = (at + taken, length + given);
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return Self { rows, delimiter, rest: text[start..].to_owned() },
                ReadFieldResult::Field { record_end } => {
                    let value = String::from_utf8_lossy(&value[..length]).into_owned();
                    row.push(Written { value, raw: text[start..at].to_owned() });
                    (start, length) = (at, 0);
                    rows.extend(record_end.then(|| std::mem::take(&mut row)));
                }
            }
        }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, Vec::len)
    }

    /// A cell that the row lacks is empty.
    pub fn get(&self, row: usize, col: usize) -> &str {
        self.rows.get(row).and_then(|row| row.get(col)).map_or("", |cell| cell.value.trim())
    }

    /// The cell must be there, and not be its row's first.
    pub fn set(&mut self, row: usize, col: usize, value: &str) {
        let cell = &mut self.rows[row][col];
        let needs_quotes = cell.raw.starts_with('"') || value.contains([self.delimiter, '"', '\n']);
        let written = if needs_quotes { CsvField::quoted(value).into() } else { value.to_owned() };
        let ending = cell.raw.chars().last().filter(|end| [self.delimiter, '\r', '\n'].contains(end));
        *cell = Written { value: value.to_owned(), raw: written.chars().chain(ending).collect() };
    }
}

impl fmt::Display for Spreadsheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows.iter().flatten().try_for_each(|cell| f.write_str(&cell.raw))?;
        f.write_str(&self.rest)
    }
}
