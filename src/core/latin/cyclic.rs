//! The cyclic square, in which each row is the one above moved a place to the left.

use super::{LatinSquare, Order};
use crate::core::bounds::OutOfBounds;
use crate::core::step::{Change, Step, replay};

/// Why a row of the cyclic square is as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The top row counts up from the first number, and goes on from 1 after the last.
    Count,
    /// The row above moves one place left, and its first number goes round to the end.
    Shift {
        /// The number that goes round.
        wrapped: usize,
    },
}

/// The rows of the cyclic square that begins with `first`, one a step.
pub fn cyclic_steps(order: Order, first: usize) -> Result<Vec<Step<usize, Reason>>, OutOfBounds> {
    let first = order.first_numbers().check(first)?;
    let mut numbers: Vec<usize> = (first..=order.get()).chain(1..first).collect();
    let mut reason = Reason::Count;
    let step = |row| {
        let step = Step { change: Change::Row(row, numbers.clone()), reason };
        reason = Reason::Shift { wrapped: numbers[0] };
        numbers.rotate_left(1);
        step
    };
    Ok((0..order.get()).map(step).collect())
}

impl LatinSquare {
    /// The cyclic square with `first`, from 1 to the order, at its top left.
    pub fn cyclic(order: Order, first: usize) -> Result<Self, OutOfBounds> {
        let numbers = replay(order.size(), &cyclic_steps(order, first)?);
        Ok(Self::from_numbers(numbers.map(|number| number.expect("the steps fill every row"))))
    }
}
