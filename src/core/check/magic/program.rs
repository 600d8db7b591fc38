//! A program for the Siamese square: the style that it is written in, and the rules that it has wrong.

use bitflags::bitflags;

use super::rules::{Bearing, Indexes, Mistake, Numbers, Purpose, Siamese, Sidestep, Test, Wrap};
use crate::core::grid::Cell;

bitflags! {
    /// The parts of a program, each of which can hold one mistake.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Parts: u16 {
        const NUMBERS = 1;
        /// Those with which a number is written and printed.
        const INDEXES = 1 << 1;
        const START = 1 << 2;
        const DIRECTION = 1 << 3;
        const WRAP = 1 << 4;
        const TEST = 1 << 5;
        const SIDESTEP = 1 << 6;
        const CORNER = 1 << 7;
    }

    /// Ways to write the program. None is a mistake: they all print the same until a rule is wrong.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Styles: u16 {
        /// It steps aside after every n numbers, in place of looking.
        const COUNTS = 1;
        /// It steps aside from the taken cell, by a move that also undoes the step.
        const UNDOES = 1 << 1;
        /// It steps aside until it finds a free cell.
        const INSISTS = 1 << 2;
        /// It knows that the step off the corner is blocked.
        const KNOWS_CORNER = 1 << 3;
        /// It wraps to the opposite edge however far off it is, as an `if` does.
        const RESETS = 1 << 4;
        /// It wraps only at the two edges that the method crosses.
        const TWO_EDGES = 1 << 5;
        /// It wraps at the other two by a `%` that leaves a negative index negative.
        const REMAINDERS = 1 << 6;
        /// A sidestep is wrapped by the same lines as a step.
        const SHARES_WRAP = 1 << 7;
        /// A sidestep is not wrapped.
        const BARE_SIDESTEP = 1 << 8;
        /// A negative index counts from the end, as in Python.
        const FROM_END = 1 << 9;
        /// One row runs on into the next, as in C.
        const FLAT = 1 << 10;
        /// What lies outside the array looks taken.
        const JUNK_OUTSIDE = 1 << 11;
        /// It wraps the row only if it did not wrap the column.
        const ONE_WRAP = 1 << 12;
    }
}

impl Styles {
    /// What it costs to suppose one more. A style that lets a slip leave the array costs, since most such programs
    /// crash and print nothing. So does each after the second, since enough of them explain anything.
    pub fn price_of(self, another: Self) -> usize {
        let is_unsafe = (Self::TWO_EDGES | Self::BARE_SIDESTEP).contains(another);
        usize::from(is_unsafe || self.bits().count_ones() >= 2)
    }
}

#[derive(Clone, Copy)]
pub struct Program {
    pub styles: Styles,
    pub numbers: Numbers,
    pub start: Cell,
    pub direction: Bearing,
    pub wrap: Wrap,
    pub test: Option<Test>,
    pub sidestep: Option<Sidestep>,
    pub corner: Option<Option<Cell>>,
    /// By [`Purpose`].
    indexes: [Option<Indexes>; 5],
}

impl Program {
    pub fn right(method: &Siamese) -> Self {
        Self {
            styles: Styles::empty(),
            numbers: Numbers { first: 1, last: method.last_number(), by: 1, is_zero_free: false },
            start: method.start,
            direction: method.direction,
            wrap: Wrap::RIGHT,
            test: None,
            sidestep: None,
            corner: None,
            indexes: [None; 5],
        }
    }

    pub fn with(mut self, mistake: Mistake) -> Self {
        match mistake {
            Mistake::Start(start) => self.start = start,
            Mistake::Direction(direction) => self.direction = direction,
            Mistake::Wrap(wrap) => self.wrap = wrap,
            Mistake::OtherWrap => {}
            Mistake::Test(test) => self.test = Some(test),
            Mistake::Sidestep(sidestep) => self.sidestep = Some(sidestep),
            Mistake::Corner(cell) => self.corner = Some(cell),
            Mistake::Numbers(numbers) => self.numbers = numbers,
            Mistake::Indexes(purpose, indexes) => self.indexes[purpose as usize] = Some(indexes),
        }
        self
    }

    pub fn in_style(mut self, styles: Styles) -> Self {
        self.styles |= styles;
        self
    }

    /// The row and the column that it uses for this purpose, in place of these.
    pub fn indexes(&self, purpose: Purpose, (row, col): (isize, isize)) -> (isize, isize) {
        match self.indexes[purpose as usize] {
            None => (row, col),
            Some(Indexes::Swapped) => (col, row),
            Some(Indexes::RowTwice) => (row, row),
            Some(Indexes::ColumnTwice) => (col, col),
        }
    }
}
