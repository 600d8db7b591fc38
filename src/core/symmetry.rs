//! The eight ways to turn or mirror a square.

use serde::{Deserialize, Serialize};

use crate::core::grid::{Cell, Grid, Size};

/// A turn or a reflection.
///
/// ```
/// # use quadrille::core::{grid::Grid, symmetry::Symmetry};
/// let grid = Grid::from_rows([[1, 2], [3, 4]]).unwrap();
/// assert_eq!(Symmetry::QuarterTurn.of_grid(&grid).values(), [3, 1, 4, 2]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Symmetry {
    /// Nothing moves.
    #[default]
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    ThreeQuarterTurn,
    /// Left and right change places.
    MirrorLeftRight,
    /// Top and bottom change places.
    MirrorTopBottom,
    /// Rows become columns: the mirror is the diagonal ↘.
    Transpose,
    /// The mirror is the diagonal ↗.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// The size that a grid of this size becomes.
    pub fn of_size(self, size: Size) -> Size {
        match self {
            Self::Identity | Self::HalfTurn | Self::MirrorLeftRight | Self::MirrorTopBottom => size,
            _ => Size::new(size.cols, size.rows),
        }
    }

    /// Where a cell of a grid of that size goes.
    #[inline]
    pub fn of_cell(self, cell: Cell, size: Size) -> Cell {
        let Cell { row, col } = cell;
        let (from_bottom, from_right) = (size.rows - 1 - row, size.cols - 1 - col);
        match self {
            Self::Identity => cell,
            Self::QuarterTurn => Cell::new(col, from_bottom),
            Self::HalfTurn => Cell::new(from_bottom, from_right),
            Self::ThreeQuarterTurn => Cell::new(from_right, row),
            Self::MirrorLeftRight => Cell::new(row, from_right),
            Self::MirrorTopBottom => Cell::new(from_bottom, col),
            Self::Transpose => Cell::new(col, row),
            Self::AntiTranspose => Cell::new(from_right, from_bottom),
        }
    }

    /// The grid, turned or mirrored.
    pub fn of_grid<T: Clone>(self, grid: &Grid<T>) -> Grid<T> {
        let size = self.of_size(grid.size());
        Grid::from_fn(size, |cell| grid[self.inverse().of_cell(cell, size)].clone())
    }

    fn inverse(self) -> Self {
        match self {
            Self::QuarterTurn => Self::ThreeQuarterTurn,
            Self::ThreeQuarterTurn => Self::QuarterTurn,
            own => own,
        }
    }
}
