//! Reading a board from a screenshot.
//!
//! [`lattice`] finds the grid, [`square`] tells the colour and the mark of each of its squares, and [`palette`] sorts
//! the colours into regions. Each says how clear its evidence was, because a doubt is better than a misreading.

mod lattice;
mod palette;
mod square;

use serde::{Deserialize, Serialize};

use self::lattice::Lattice;
use self::square::{Mark, Square};
use super::Board;
use crate::core::grid::{Cell, Grid, Size};
use crate::core::solve::{Answer, Budget};

type Colour = [u8; 3];

/// The most that two colours differ in red, green or blue.
fn difference(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// An opaque picture, as a browser's canvas gives it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    width: usize,
    #[serde(with = "serde_bytes")]
    rgba: Vec<u8>,
}

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// Its regions are lettered in reading order.
    pub board: Board,
    /// Where it is in the picture: its left, top, width and height, in pixels.
    pub frame: [usize; 4],
    /// Why it may be wrong.
    pub doubt: Option<Doubt>,
}

/// Why a person should compare what was read with the picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// The grid's lines go on beyond what was read.
    CutOff,
    /// There is another grid of about the same size.
    SeveralBoards,
    /// The colours do not fall clearly into one for each row.
    Colours,
    /// These squares are partly hidden, or have a mark that is clearly neither a cross nor a queen.
    Squares(Vec<Cell>),
    /// The map has no solution, as no published puzzle would.
    NoSolution,
}

/// A picture in which no board was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error(
    "No board of coloured regions was found in this picture. Take a screenshot that shows the whole board, \
     or type its rows as letters."
)]
pub struct NoBoard;

impl Picture {
    /// A larger picture should be scaled down to this many pixels, which are enough and are quick to read.
    pub const ENOUGH_PIXELS: usize = 4_000_000;

    /// Four bytes for each pixel, in reading order. The fourth is ignored, and so is a last row that is not whole.
    pub fn new(width: usize, mut rgba: Vec<u8>) -> Self {
        rgba.truncate(rgba.len() - rgba.len().checked_rem(width.saturating_mul(4)).unwrap_or(0));
        Self { width, rgba }
    }

    /// The largest board in it.
    pub fn read(&self) -> Result<Sighting, NoBoard> {
        let (lattice, has_rival) = Lattice::find(self).ok_or(NoBoard)?;
        let side = lattice.side();
        let squares =
            Grid::from_fn(Size::square(side), |cell| Square::new(|x, y| lattice.colour(cell, x, y)));
        let (keys, are_colours_clear) = palette::sort(&squares.map(|square| square.colour));
        let board = Board::of_keys(&keys).map_err(|_| NoBoard)?;
        let board = board.with_queens(squares.cells_where(|square| square.mark == Mark::Queen));
        let is_unclear = |&cell: &Cell| squares[cell].mark == Mark::Unclear || lattice.is_hidden(cell);
        let unclear: Vec<Cell> = squares.size().cells().filter(is_unclear).collect();

        // A chessboard, a spreadsheet or a wall of photographs has a grid too.
        if !(side / 2 + 1..=side * 3 / 2).contains(&board.regions().len()) {
            return Err(NoBoard);
        }
        let solution = || board.with_queens([]).complete(&mut Budget::of_millis(200));
        let doubt = match () {
            () if lattice.goes_on() => Some(Doubt::CutOff),
            () if has_rival => Some(Doubt::SeveralBoards),
            () if !are_colours_clear => Some(Doubt::Colours),
            () if !unclear.is_empty() => Some(Doubt::Squares(unclear)),
            () if board.queens().len() > side => Some(Doubt::Squares(board.queens().to_vec())),
            () => matches!(solution(), Answer::Impossible(_)).then_some(Doubt::NoSolution),
        };
        Ok(Sighting { board, frame: lattice.frame(), doubt })
    }

    /// Its width and height.
    fn lengths(&self) -> [usize; 2] {
        [self.width, (self.rgba.len() / 4).checked_div(self.width).unwrap_or(0)]
    }

    /// The colour at a point, or else at the nearest that the picture has.
    #[inline]
    fn at(&self, [x, y]: [usize; 2]) -> Colour {
        let last_row = self.rgba.len() - 4 * self.width;
        let start = (4 * y * self.width).min(last_row) + 4 * x.min(self.width - 1);
        [self.rgba[start], self.rgba[start + 1], self.rgba[start + 2]]
    }
}
