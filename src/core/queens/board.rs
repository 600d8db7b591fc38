//! The board and the queens on it.

use std::fmt;

use crate::core::bounds::{Bounds, OutOfBounds};
use crate::core::grid::{Cell, Grid, MAX_SIDE, Size};
use crate::core::text::write;

/// What a square of a chessboard shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// An empty dark square, as at the top left.
    Dark,
    /// An empty light square.
    Light,
    /// A queen.
    Queen,
}

impl Square {
    /// The square at this cell of an empty board.
    pub fn shade(cell: Cell) -> Self {
        if cell.row % 2 == cell.col % 2 { Self::Dark } else { Self::Light }
    }
}

/// A queen was put where the board has no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "There is no row {}, column {} on this board: rows go from 1 to {} and columns from 1 to {}.",
    cell.row.saturating_add(1), cell.col.saturating_add(1), size.rows, size.cols
)]
pub struct OffBoard {
    /// Where the queen was put.
    pub cell: Cell,
    /// The size of the board.
    pub size: Size,
}

/// A rectangle from 1×1 to 99×99 with queens on any of its squares, safe or not.
///
/// It displays with two characters a square:
///
/// ```
/// # use quadrille::core::queens::Chessboard;
/// let mut board = Chessboard::new(2, 3)?;
/// board.place_queen(0, 1)?;
/// assert_eq!(board.to_string(), "██Qu██\n  ██  ");
/// assert!(board.place_queen(2, 0).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chessboard {
    size: Size,
    /// In reading order, without repeats.
    queens: Vec<Cell>,
}

impl Chessboard {
    /// The heights that a board may have.
    pub const ROWS: Bounds = Bounds::new("Rows", 1, MAX_SIDE as i64);
    /// The widths that a board may have.
    pub const COLUMNS: Bounds = Bounds::new("Columns", 1, MAX_SIDE as i64);

    /// An empty board.
    pub fn new(rows: usize, cols: usize) -> Result<Self, OutOfBounds> {
        let size = Size::new(Self::ROWS.check(rows)?, Self::COLUMNS.check(cols)?);
        Ok(Self { size, queens: Vec::new() })
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every square.
    pub fn board(&self) -> Grid<Square> {
        let mut squares = Grid::from_fn(self.size, Square::shade);
        for &queen in &self.queens {
            squares[queen] = Square::Queen;
        }
        squares
    }

    /// Each square as text: `Q` for a queen, and a dot for none.
    pub fn table(&self) -> Grid<String> {
        self.board().map(|&square| if square == Square::Queen { "Q" } else { "." }.to_owned())
    }

    /// Where the queens are, in reading order.
    pub fn queens(&self) -> &[Cell] {
        &self.queens
    }

    /// Whether a queen is on that square.
    pub fn has_queen(&self, cell: Cell) -> bool {
        self.queens.binary_search(&cell).is_ok()
    }

    /// How many queens a solution has.
    pub fn goal(&self) -> usize {
        self.size.rows.min(self.size.cols)
    }

    /// Puts a queen on a square, attacked or not. Off the board, nothing changes.
    pub fn place_queen(&mut self, row: usize, col: usize) -> Result<(), OffBoard> {
        let cell = Cell::new(row, col);
        if !self.size.contains(cell) {
            return Err(OffBoard { cell, size: self.size });
        }
        if let Err(place) = self.queens.binary_search(&cell) {
            self.queens.insert(place, cell);
        }
        Ok(())
    }

    /// Takes the queen off a square, and says whether there was one.
    pub fn remove_queen(&mut self, row: usize, col: usize) -> bool {
        let place = self.queens.binary_search(&Cell::new(row, col));
        place.map(|place| self.queens.remove(place)).is_ok()
    }

    /// Takes every queen off.
    pub fn clear_board(&mut self) {
        self.queens.clear();
    }

    /// The board with a queen added to an empty square, or taken off an occupied one.
    #[must_use]
    pub fn toggled(&self, cell: Cell) -> Self {
        let others = self.queens.iter().copied().filter(|&queen| queen != cell);
        self.with_queens(others.chain((!self.has_queen(cell)).then_some(cell)))
    }

    /// A board of this size with just these queens, less any that are off it.
    #[must_use]
    pub fn with_queens(&self, queens: impl IntoIterator<Item = Cell>) -> Self {
        let mut board = Self { size: self.size, queens: Vec::new() };
        for queen in queens {
            board.place_queen(queen.row, queen.col).ok();
        }
        board
    }

    /// A board of another size, with the queens that still fit.
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self, OutOfBounds> {
        Ok(Self::new(rows, cols)?.with_queens(self.queens.iter().copied()))
    }
}

/// The empty 8×8 board.
impl Default for Chessboard {
    fn default() -> Self {
        Self { size: Size::square(8), queens: Vec::new() }
    }
}

impl fmt::Display for Chessboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares = self.board().map(|square| match square {
            Square::Dark => "██".to_owned(),
            Square::Light => "  ".to_owned(),
            Square::Queen => "Qu".to_owned(),
        });
        f.write_str(&write::join(&squares, "", "\n"))
    }
}
