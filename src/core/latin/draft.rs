//! A square of symbols that may or may not be Latin.

use std::fmt;

use super::{LatinSquare, NUMBER_WIDTH, Names};
use crate::core::grid::{Grid, MAX_SIDE, Size};
use crate::core::text::write;

/// Why a grid is not a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadDraft {
    /// It is not a square from 1×1 to 99×99.
    #[error("A Latin square has as many rows as columns, from 1 to {MAX_SIDE}, and this grid is {0}.")]
    Shape(Size),
}

/// A square of symbols and empty cells, waiting to be checked or completed. A symbol is any text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    symbols: Vec<String>,
    cells: Grid<Option<usize>>,
}

impl Draft {
    /// Accepts any square table. The empty string is an empty cell.
    pub fn new(table: &Grid<String>) -> Result<Self, BadDraft> {
        if !table.size().is_square() {
            return Err(BadDraft::Shape(table.size()));
        }
        let mut symbols: Vec<&str> = Vec::new();
        let find =
            |symbols: &[&str], text: &str| symbols.binary_search_by(|known| rank(known).cmp(&rank(text)));
        for text in table.values().iter().filter(|text| !text.is_empty()) {
            if let Err(place) = find(&symbols, text) {
                symbols.insert(place, text);
            }
        }
        let cells = table.map(|text| find(&symbols, text).ok());
        Ok(Self { symbols: symbols.into_iter().map(str::to_owned).collect(), cells })
    }

    /// A draft of the numbers 1 to n. The caller vouches that the grid is square and holds no others.
    pub(crate) fn from_numbers(numbers: &Grid<Option<usize>>) -> Self {
        let symbols = (1..=numbers.size().rows).map(|number| number.to_string()).collect();
        Self { symbols, cells: numbers.map(|number| number.map(|number| number - 1)) }
    }

    /// The draft with these names for its symbols, in order. Too few names change nothing.
    #[must_use]
    pub fn named(mut self, names: &Names) -> Self {
        if let Some(names) = names.get().get(..self.symbols.len()) {
            names.clone_into(&mut self.symbols);
        }
        self
    }

    /// Its side.
    pub fn order(&self) -> usize {
        self.cells.size().rows
    }

    /// Its symbols, each once.
    pub fn symbols(&self) -> &[String] {
        &self.symbols
    }

    /// Its cells, as indexes into [`Draft::symbols`].
    pub fn grid(&self) -> &Grid<Option<usize>> {
        &self.cells
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.cells.values().iter().all(Option::is_some)
    }

    /// Each cell as text, an empty cell as the empty string.
    pub fn table(&self) -> Grid<String> {
        self.cells.map(|symbol| symbol.map(|symbol| self.symbols[symbol].clone()).unwrap_or_default())
    }
}

/// Numbers come in order of value, and words after them in the order of their letters.
fn rank(symbol: &str) -> (i64, &str) {
    (symbol.parse().unwrap_or(i64::MAX), symbol)
}

impl From<&LatinSquare> for Draft {
    fn from(square: &LatinSquare) -> Self {
        Self::from_numbers(&square.grid().map(|&number| Some(number)))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::aligned(&self.table(), NUMBER_WIDTH))
    }
}
