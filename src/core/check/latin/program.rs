//! A program for the cyclic Latin square, as rules that can each be wrong.

use crate::core::grid::{Cell, Size};

/// How much more a number is than the one above it, and than the one to its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub down: i64,
    pub across: i64,
}

impl Shift {
    pub const RIGHT: Self = Self { down: 1, across: 1 };
}

/// What a program does with a number outside 1 to n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// After `last`, which should be n, it goes on from `next`, which should be 1.
    Around { last: i64, next: i64 },
    /// It counts on.
    Never,
    /// It takes n off only once.
    Once,
    /// It stays at n.
    Sticks,
    /// Every number past n becomes 1.
    AllOne,
    /// It wraps past n but not below 1, as the remainder in Java and C does.
    OnlyUpward,
}

impl Wrap {
    pub fn right(order: usize) -> Self {
        Self::Around { last: order as i64, next: 1 }
    }

    pub fn apply(self, number: i64, order: usize) -> i64 {
        let order = order as i64;
        match self {
            Self::Around { last, .. } if (1..=last).contains(&number) => number,
            Self::Around { last, next } => (number - next).rem_euclid(last - next + 1) + next,
            Self::OnlyUpward => (number - 1) % order + 1,
            _ if number <= order => number,
            Self::Never => number,
            Self::Once => number - order,
            Self::Sticks => order,
            Self::AllOne => 1,
        }
    }
}

/// One rule, as it is in a wrong program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// It prints this number first.
    First(i64),
    Shift(Shift),
    Wrap(Wrap),
    Size(Size),
}

/// How a program gets from a cell to the number that it then wraps. None of these is a mistake: they print the
/// same until the wrap is wrong.
#[derive(Clone, Copy)]
pub enum Style {
    /// It adds everything up.
    Sum,
    /// It keeps the row's offset below n.
    WrappedOffset,
    /// It keeps the row's index below n.
    WrappedIndex,
    /// It rightly wraps the first number of each row.
    WrappedRowStart,
    /// It rightly wraps a number below 1.
    NeverNegative,
}

impl Style {
    pub const ALL: [Self; 5] =
        [Self::Sum, Self::WrappedOffset, Self::WrappedIndex, Self::WrappedRowStart, Self::NeverNegative];
}

#[derive(Clone, Copy)]
pub struct Program {
    pub order: usize,
    /// The top left number, before it is wrapped.
    pub start: i64,
    pub shift: Shift,
    pub wrap: Wrap,
    pub style: Style,
}

impl Program {
    pub fn right(order: usize, first: i64) -> Self {
        Self { order, start: first, shift: Shift::RIGHT, wrap: Wrap::right(order), style: Style::Sum }
    }

    pub fn number_at(&self, cell: Cell) -> i64 {
        let Self { start, shift: Shift { down, across }, .. } = *self;
        let (order, row, along) = (self.order as i64, cell.row as i64, across * cell.col as i64);
        let rightly_wrapped = |number| Wrap::right(self.order).apply(number, self.order);
        let sum = start + down * row + along;
        let unwrapped = match self.style {
            Style::WrappedOffset => start + (down * row).rem_euclid(order) + along,
            Style::WrappedIndex => start + down * (row % order) + along,
            Style::WrappedRowStart => rightly_wrapped(start + down * row) + along,
            Style::NeverNegative if sum < 1 => rightly_wrapped(sum),
            Style::NeverNegative | Style::Sum => sum,
        };
        self.wrap.apply(unwrapped, self.order)
    }

    /// The rules in which it differs from the right program.
    pub fn mistakes(&self, right: &Self) -> impl Iterator<Item = Mistake> {
        let first = (self.start != right.start).then(|| Mistake::First(self.number_at(Cell::new(0, 0))));
        let shift = (self.shift != right.shift).then_some(Mistake::Shift(self.shift));
        let wrap = (self.wrap != right.wrap).then_some(Mistake::Wrap(self.wrap));
        [first, shift, wrap].into_iter().flatten()
    }
}
