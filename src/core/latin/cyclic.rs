//! The cyclic square, in which each row is the one above moved a place to the left.

use super::{LatinSquare, Order};
use crate::core::bounds::OutOfBounds;
use crate::core::grid::Cell;
use crate::core::step::{Change, Step, replay};

/// Why a cell of the cyclic square has its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// How many places it is after 1, before wrapping round.
    pub count: usize,
}

/// The cells of the cyclic square that begins with `first`, one a step, in reading order.
pub fn cyclic_steps(order: Order, first: usize) -> Result<Vec<Step<usize, Reason>>, OutOfBounds> {
    let first = order.first_numbers().check(first)?;
    let step = |cell: Cell| {
        let count = first - 1 + cell.row + cell.col;
        Step { change: Change::Put(cell, count % order.get() + 1), reason: Reason { count } }
    };
    Ok(order.size().cells().map(step).collect())
}

impl LatinSquare {
    /// The cyclic square with `first`, from 1 to the order, at its top left.
    pub fn cyclic(order: Order, first: usize) -> Result<Self, OutOfBounds> {
        let numbers = replay(order.size(), &cyclic_steps(order, first)?);
        Ok(Self::from_numbers(numbers.map(|number| number.expect("the steps fill every cell"))))
    }
}
