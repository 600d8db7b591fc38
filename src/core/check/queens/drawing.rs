//! A board as a class drew it, and what is wrong with its dark squares.

use crate::core::grid::{Cell, Grid, Size};
use crate::core::queens::Square;

/// The characters that a square takes.
const SQUARE_WIDTH: usize = 2;

/// A wrong pattern of dark squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// Every shade is the other way round.
    LightFirst,
    /// Every row is the same.
    Stripes,
    /// Every column is the same.
    Bands,
    /// Every square is the same.
    Plain,
    /// The shades alternate through the whole board, without starting afresh on each row. One board cannot
    /// show this: it is right if the width is odd, and has stripes if it is even.
    RunsOn,
    /// A queen does not count as a square, so the shades after her are the other way round.
    SkipsQueens,
    /// No rule explains it. This is the first wrong square.
    At(Cell),
}

pub struct Drawing {
    squares: Grid<Square>,
    /// The rows and squares up to the last that is not light, which may be more than the board should have.
    pub extent: Size,
}

impl Drawing {
    /// Each square is known by the first of its characters.
    pub fn new(rows: &[impl AsRef<str>], size: Size) -> Self {
        let square = |mark| match mark {
            'Q' => Square::Queen,
            ' ' => Square::Light,
            _ => Square::Dark,
        };
        let squares = |row: &str| row.trim_end().chars().step_by(SQUARE_WIDTH).map(square).collect();
        Self::of_squares(&rows.iter().map(|row| squares(row.as_ref())).collect::<Vec<_>>(), size)
    }

    /// What is missing from the end of a row is light.
    pub fn of_squares(rows: &[Vec<Square>], size: Size) -> Self {
        let square =
            |cell: Cell| *rows.get(cell.row).and_then(|row| row.get(cell.col)).unwrap_or(&Square::Light);
        let height = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        Self { squares: Grid::from_fn(size, square), extent: Size::new(height, width) }
    }

    pub fn queens(&self) -> Vec<Cell> {
        self.squares.cells_where(|&square| square == Square::Queen)
    }

    /// What is wrong with the shades, if anything is.
    pub fn colours(&self) -> Option<Colours> {
        let (wrong, _) = self.shades().find(|&(cell, is_dark)| is_dark != is_even(cell.row + cell.col))?;
        Some(if self.is_dark_where(|cell| !is_even(cell.row + cell.col)) {
            Colours::LightFirst
        } else if self.alternates_with(|cell| cell.col) {
            Colours::Stripes
        } else if self.is_dark_where(|cell| is_even(cell.row + cell.col + self.queens_left_of(cell))) {
            Colours::SkipsQueens
        } else if self.alternates_with(|_| 0) {
            Colours::Plain
        } else if self.alternates_with(|cell| cell.row) {
            Colours::Bands
        } else {
            Colours::At(wrong)
        })
    }

    /// Each square whose shade can be seen, and whether it is dark.
    fn shades(&self) -> impl Iterator<Item = (Cell, bool)> {
        let empty = self.squares.iter().filter(|&(_, &square)| square != Square::Queen);
        empty.map(|(cell, &square)| (cell, square == Square::Dark))
    }

    fn is_dark_where(&self, rule: impl Fn(Cell) -> bool) -> bool {
        self.shades().all(|(cell, is_dark)| is_dark == rule(cell))
    }

    /// Whether the shade depends only on this count's being even, whichever shade comes first.
    fn alternates_with(&self, count: fn(Cell) -> usize) -> bool {
        self.is_dark_where(|cell| is_even(count(cell))) || self.is_dark_where(|cell| !is_even(count(cell)))
    }

    fn queens_left_of(&self, cell: Cell) -> usize {
        (0..cell.col).filter(|&col| self.squares[Cell { col, ..cell }] == Square::Queen).count()
    }
}

fn is_even(count: usize) -> bool {
    count.is_multiple_of(2)
}
