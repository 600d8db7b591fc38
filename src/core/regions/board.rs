//! Painted squares, and the queens on them.

use std::fmt;
use std::str::FromStr;

use super::{BadMap, Map, Region};
use crate::core::grid::{Cell, Grid, Size};
use crate::core::queens::{BadQueen, Chessboard};
use crate::core::text::{excerpt, write};

/// A square from 4×4 to 26×26 with a region on each of its squares, and queens on any of them, safe or not.
/// While it is being painted it may have too few regions for a [`Map`], or too many.
///
/// It displays with a letter for each square, which is small where a queen stands. It parses from that, or from
/// the same with `/` between the rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    squares: Grid<Region>,
    queens: Chessboard,
}

impl Board {
    /// A board with this region on each square, and no queens.
    pub fn new(squares: Grid<Region>) -> Result<Self, BadMap> {
        let side = Map::side_of(squares.size())?;
        Ok(Self { squares, queens: Chessboard::new(side, side).expect("a map is no larger than a board") })
    }

    /// A board on which squares with equal keys are one region. They are lettered in reading order.
    pub fn of_keys<T: PartialEq>(keys: &Grid<T>) -> Result<Self, BadMap> {
        let (side, mut seen) = (Map::side_of(keys.size())?, Vec::<&T>::new());
        let indexes = Grid::from_fn(keys.size(), |cell| {
            seen.iter().position(|&key| *key == keys[cell]).unwrap_or_else(|| {
                seen.push(&keys[cell]);
                seen.len() - 1
            })
        });
        if seen.len() > Region::COUNT {
            return Err(BadMap::Miscount { regions: seen.len(), side });
        }
        Self::new(indexes.map(|&index| Region::new(index).unwrap_or_default()))
    }

    /// The board whose [`Board::table`] this is. An empty cell is in region A.
    pub fn from_table(table: &Grid<String>) -> Result<Self, BadMap> {
        let mut squares = Grid::filled(table.size(), Region::default());
        for (cell, text) in table.iter().filter(|(_, text)| !text.is_empty()) {
            let region = text.parse().ok().and_then(Region::of_letter);
            squares[cell] = region.ok_or_else(|| BadMap::NotALetter { text: excerpt(text), cell })?;
        }
        Ok(Self::new(squares)?.with_queens(table.cells_where(|text| text.starts_with(char::is_lowercase))))
    }

    /// Each square as its letter, which is small where a queen stands.
    pub fn table(&self) -> Grid<String> {
        let mut table = self.squares.map(Region::to_string);
        self.queens().iter().for_each(|&queen| table[queen].make_ascii_lowercase());
        table
    }

    /// Its map, if it has as many regions as rows.
    pub fn map(&self) -> Result<Map, BadMap> {
        Map::new(self.squares.clone())
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// How many rows it has, and so how many queens a solution has.
    pub fn side(&self) -> usize {
        self.size().rows
    }

    /// The region of each square.
    pub fn squares(&self) -> &Grid<Region> {
        &self.squares
    }

    /// Its regions, in the order of their letters.
    pub fn regions(&self) -> Vec<Region> {
        Region::among(&self.squares)
    }

    /// Whether it is all one region, with no queens.
    pub fn is_blank(&self) -> bool {
        self.queens().is_empty() && self.regions().len() == 1
    }

    /// Where the queens are, in reading order.
    pub fn queens(&self) -> &[Cell] {
        self.queens.queens()
    }

    /// The same squares with just these queens, less any that are off the board.
    #[must_use]
    pub fn with_queens(&self, queens: impl IntoIterator<Item = Cell>) -> Self {
        Self { squares: self.squares.clone(), queens: self.queens.with_queens(queens) }
    }

    /// The board with a queen added to an empty square, or taken off an occupied one.
    #[must_use]
    pub fn toggled(&self, cell: Cell) -> Self {
        Self { squares: self.squares.clone(), queens: self.queens.toggled(cell) }
    }

    /// Gives a square to a region. Off the board, nothing changes.
    pub fn paint(&mut self, cell: Cell, region: Region) {
        if self.size().contains(cell) {
            self.squares[cell] = region;
        }
    }

    /// The board cut down or grown at the bottom right. The regions at the right grow with it, and each new row is
    /// a new region, so that a map that grows stays a map.
    pub fn resized(&self, size: Size) -> Result<Self, BadMap> {
        let (last, used) = (self.side() - 1, self.regions());
        let fresh = Vec::from_iter(Region::all().filter(|region| !self.is_blank() && !used.contains(region)));
        let squares = Grid::from_fn(size, |Cell { row, col }| {
            let new = row.checked_sub(self.side()).and_then(|index| fresh.get(index));
            *new.unwrap_or(&self.squares[Cell::new(row.min(last), col.min(last))])
        });
        Ok(Self::new(squares)?.with_queens(self.queens().iter().copied()))
    }

    /// A capital letter for each square, with `/` between the rows.
    pub fn map_in_link(&self) -> String {
        write::join(&self.squares.map(Region::to_string), "", "/")
    }

    /// As [`Chessboard::queens_in_link`].
    pub fn queens_in_link(&self) -> String {
        self.queens.queens_in_link()
    }

    /// As [`Chessboard::place_from_link`].
    pub fn place_from_link(&mut self, queens: &str) -> Result<(), BadQueen> {
        self.queens.place_from_link(queens)
    }
}

impl From<Map> for Board {
    fn from(map: Map) -> Self {
        Self::new(map.squares().clone()).expect("a map has the size of a board")
    }
}

impl FromStr for Board {
    type Err = BadMap;

    fn from_str(rows: &str) -> Result<Self, BadMap> {
        let rows = rows.trim().split(['/', '\n']).map(|row| row.trim().chars().map(String::from));
        Self::from_table(&Grid::from_rows(rows).ok_or(BadMap::Uneven)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::join(&self.table(), "", "\n"))
    }
}
