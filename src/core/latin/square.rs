//! A Latin square and its order.

use std::fmt;

use crate::core::bounds::{Bounds, OutOfBounds};
use crate::core::grid::{Grid, MAX_SIDE, Size};
use crate::core::symmetry::Symmetry;
use crate::core::text::write;

/// The least order that can be built.
pub const MIN_ORDER: usize = 3;
/// The greatest order that can be built.
pub const MAX_ORDER: usize = 99;
/// The characters that a number takes in the text form, at every order.
pub const NUMBER_WIDTH: usize = 2;

const _: () = {
    assert!(0 < MIN_ORDER && MIN_ORDER <= MAX_ORDER && MAX_ORDER <= MAX_SIDE);
    assert!(MAX_ORDER < 10usize.pow(NUMBER_WIDTH as u32), "the text form is too narrow");
};

/// The side of a Latin square, from [`MIN_ORDER`] to [`MAX_ORDER`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Order(usize);

impl Order {
    /// The orders that can be built.
    pub const BOUNDS: Bounds = Bounds::new("Order", MIN_ORDER as i64, MAX_ORDER as i64);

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

    /// The numbers with which a cyclic square of this order may begin.
    pub const fn first_numbers(self) -> Bounds {
        Bounds::new("First number", 1, self.0 as i64)
    }
}

/// Order 5.
impl Default for Order {
    fn default() -> Self {
        Self(5)
    }
}

/// A Latin square of the numbers 1 to n. It displays with each number right-aligned in
/// [`NUMBER_WIDTH`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LatinSquare {
    numbers: Grid<usize>,
}

impl LatinSquare {
    /// The caller vouches that the grid is Latin.
    pub(super) fn from_numbers(numbers: Grid<usize>) -> Self {
        Self { numbers }
    }

    /// Its side.
    pub fn order(&self) -> Order {
        Order(self.numbers.size().rows)
    }

    /// The square, turned or mirrored.
    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self { numbers: symmetry.of_grid(&self.numbers) }
    }

    /// Its numbers.
    pub fn grid(&self) -> &Grid<usize> {
        &self.numbers
    }
}

impl fmt::Display for LatinSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::aligned(&self.numbers.map(usize::to_string), NUMBER_WIDTH))
    }
}
