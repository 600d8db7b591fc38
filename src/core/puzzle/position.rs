//! A board or a square of any puzzle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::core::grid::{Cell, Grid, Size};
use crate::core::queens::Chessboard;
use crate::core::text::excerpt;
use crate::core::{latin, magic, regions};

/// A board or a square as it stands: empty, half filled or full, right or wrong.
///
/// ```
/// # use quadrille::core::puzzle::{Position, Puzzle};
/// let readings = Position::read(Puzzle::Magic, "[[8, 1, 6], [3, 5, 7], [4, 9, 2]]")?;
/// assert_eq!(readings[0].value.to_string(), "8 1 6\n3 5 7\n4 9 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Position {
    /// A board with queens.
    Queens(Chessboard),
    /// A square of numbers.
    Magic(magic::Draft),
    /// A square of symbols.
    Latin(latin::Draft),
    /// A board of regions, with queens.
    Regions(regions::Board),
}

/// A table that is not a position of its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadTable(String);

impl BadTable {
    fn of(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl Position {
    /// The position whose [`Position::table`] this is. Nothing is guessed.
    pub fn from_table(puzzle: Puzzle, table: &Grid<String>) -> Result<Self, BadTable> {
        match puzzle {
            Puzzle::Queens => {
                let board = Chessboard::new(table.size().rows, table.size().cols).map_err(BadTable::of)?;
                Ok(Self::Queens(board.with_queens(table.cells_where(|text| text == "Q"))))
            }
            Puzzle::Magic => {
                let numbers = table.map(|text| (!text.is_empty()).then(|| text.parse::<magic::Number>()));
                if let Some((cell, why)) = numbers.iter().find_map(|(cell, &read)| Some((cell, read?.err()?)))
                {
                    return Err(BadTable(format!("“{}”, in {cell}, {why}.", excerpt(&table[cell]))));
                }
                magic::Draft::of_numbers(&numbers.map(|&read| read?.ok()))
                    .map(Self::Magic)
                    .map_err(BadTable::of)
            }
            Puzzle::Regions => regions::Board::from_table(table).map(Self::Regions).map_err(BadTable::of),
            Puzzle::Latin => latin::Draft::new(table).map(Self::Latin).map_err(BadTable::of),
        }
    }

    /// A position with nothing in it.
    pub fn blank(puzzle: Puzzle, size: Size) -> Result<Self, BadTable> {
        Self::from_table(puzzle, &Grid::filled(size, String::new()))
    }

    /// Which puzzle it belongs to.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Queens(_) => Puzzle::Queens,
            Self::Regions(_) => Puzzle::Regions,
            Self::Magic(_) => Puzzle::Magic,
            Self::Latin(_) => Puzzle::Latin,
        }
    }

    /// The board, if this is a position of queens.
    pub fn as_queens(&self) -> Option<&Chessboard> {
        match self {
            Self::Queens(board) => Some(board),
            Self::Regions(_) | Self::Magic(_) | Self::Latin(_) => None,
        }
    }

    /// The board, if this is a position of regions.
    pub fn as_regions(&self) -> Option<&regions::Board> {
        match self {
            Self::Regions(board) => Some(board),
            Self::Queens(_) | Self::Magic(_) | Self::Latin(_) => None,
        }
    }

    /// The square, if this is a magic square's position.
    pub fn as_magic(&self) -> Option<&magic::Draft> {
        match self {
            Self::Magic(draft) => Some(draft),
            Self::Queens(_) | Self::Regions(_) | Self::Latin(_) => None,
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        match self {
            Self::Queens(board) => board.size(),
            Self::Regions(board) => board.size(),
            Self::Magic(draft) => draft.grid().size(),
            Self::Latin(draft) => draft.grid().size(),
        }
    }

    /// The cells that hold something, in reading order.
    pub fn filled(&self) -> Vec<Cell> {
        match self {
            Self::Queens(board) => board.queens().to_vec(),
            Self::Regions(board) => board.queens().to_vec(),
            Self::Magic(draft) => draft.grid().cells_where(Option::is_some),
            Self::Latin(draft) => draft.grid().cells_where(Option::is_some),
        }
    }

    /// Whether nothing has been put on it, or painted.
    pub fn is_blank(&self) -> bool {
        self.as_regions().map_or_else(|| self.filled().is_empty(), regions::Board::is_blank)
    }

    /// Each cell as text.
    pub fn table(&self) -> Grid<String> {
        match self {
            Self::Queens(board) => board.table(),
            Self::Regions(board) => board.table(),
            Self::Magic(draft) => draft.table(),
            Self::Latin(draft) => draft.table(),
        }
    }

    /// The position with other text in one cell. A cell off the grid changes nothing.
    pub fn with(&self, cell: Cell, text: &str) -> Result<Self, BadTable> {
        let mut table = self.table();
        if table.size().contains(cell) {
            table[cell] = text.to_owned();
        }
        Self::from_table(self.puzzle(), &table)
    }

    /// The position with a queen added to that square, or taken off it. Only queens can be toggled.
    pub fn toggled(&self, cell: Cell) -> Option<Self> {
        match self {
            Self::Queens(board) => Some(Self::Queens(board.toggled(cell))),
            Self::Regions(board) => Some(Self::Regions(board.toggled(cell))),
            Self::Magic(_) | Self::Latin(_) => None,
        }
    }

    /// The position at another size, with what still fits at the top left.
    pub fn resized(&self, size: Size) -> Result<Self, BadTable> {
        if let Self::Queens(board) = self {
            return board.resized(size.rows, size.cols).map(Self::Queens).map_err(BadTable::of);
        } else if let Self::Regions(board) = self {
            return board.resized(size).map(Self::Regions).map_err(BadTable::of);
        }
        let table = self.table();
        Self::from_table(
            self.puzzle(),
            &Grid::from_fn(size, |cell| table.get(cell).cloned().unwrap_or_default()),
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Queens(board) => board.fmt(f),
            Self::Regions(board) => board.fmt(f),
            Self::Magic(draft) => draft.fmt(f),
            Self::Latin(draft) => draft.fmt(f),
        }
    }
}
