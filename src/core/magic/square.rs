//! A magic square and its order.

use std::fmt;

use super::construct;
use crate::core::bounds::{Bounds, OutOfBounds};
use crate::core::grid::{Grid, MAX_SIDE, Size};
use crate::core::step::replay;
use crate::core::text::write;

/// The side of a magic square: 1, or 3 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Order(usize);

impl Order {
    /// The orders that have a magic square.
    pub const BOUNDS: Bounds = Bounds::new("Order", 1, MAX_SIDE as i64).except(
        2,
        "There is no 2×2 magic square: its top row and left column share a corner, so their \
         other two numbers would have to be the same.",
    );

    /// Checks an order.
    pub fn new(order: usize) -> Result<Self, OutOfBounds> {
        Self::BOUNDS.check(order).map(Self)
    }

    /// The order as a number.
    pub const fn get(self) -> usize {
        self.0
    }

    /// The size of a square of this order.
    pub const fn size(self) -> Size {
        Size::square(self.0)
    }
}

/// Order 5.
impl Default for Order {
    fn default() -> Self {
        Self(5)
    }
}

/// A magic square. It displays with its numbers right-aligned to the widest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MagicSquare {
    numbers: Grid<i64>,
}

impl MagicSquare {
    /// The square of the numbers 1 to n² that [`Method::of`](super::Method::of) the order makes.
    /// It equals Octave's `magic(n)`.
    pub fn new(order: Order) -> Self {
        let numbers = replay(order.size(), &construct::steps(order));
        Self { numbers: numbers.map(|number| number.expect("a construction fills every cell")) }
    }

    /// Its side.
    pub fn order(&self) -> Order {
        Order(self.numbers.size().rows)
    }

    /// Its numbers.
    pub fn grid(&self) -> &Grid<i64> {
        &self.numbers
    }

    /// What every line adds up to.
    pub fn constant(&self) -> i64 {
        self.numbers.values()[..self.order().get()].iter().sum()
    }
}

impl fmt::Display for MagicSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::aligned(&self.numbers.map(i64::to_string), 1))
    }
}
