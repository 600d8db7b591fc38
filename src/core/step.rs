//! A step is data: what changes, and why. A construction's result is the replay of its steps, so
//! an animation cannot disagree with it.

use crate::core::grid::{Cell, Grid, Size};

/// What a step does to a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change<T> {
    /// Writes a value in a cell.
    Put(Cell, T),
    /// Exchanges two cells.
    Swap(Cell, Cell),
}

impl<T: Copy> Change<T> {
    /// The cells that change.
    pub fn cells(&self) -> Vec<Cell> {
        match *self {
            Self::Put(cell, _) => vec![cell],
            Self::Swap(a, b) => vec![a, b],
        }
    }

    /// Makes the change.
    ///
    /// # Panics
    /// If it reaches off the grid.
    #[inline]
    pub fn apply(&self, grid: &mut Grid<Option<T>>) {
        match *self {
            Self::Put(cell, value) => grid[cell] = Some(value),
            Self::Swap(a, b) => grid.swap(a, b),
        }
    }
}

/// A change with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<T, Reason> {
    /// What happens.
    pub change: Change<T>,
    /// Why.
    pub reason: Reason,
}

/// The grid that these steps leave, starting from an empty one.
pub fn replay<T: Copy, Reason>(size: Size, steps: &[Step<T, Reason>]) -> Grid<Option<T>> {
    let mut grid = Grid::filled(size, None);
    for step in steps {
        step.change.apply(&mut grid);
    }
    grid
}
