//! A program for the cyclic Latin square, as rules that can each be wrong.

use crate::core::grid::{Cell, Size};

/// How much more a number is than the one above it, and than the one to its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub down: i64,
    pub across: i64,
}

/// How a program brings a number back into range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// It takes a remainder.
    Remainder,
    /// It takes the remainder of one less, and adds the lowest number.
    Rebased,
    /// Any number past the end becomes the one at the other end.
    Reset,
    /// Only the number just past the end does.
    Exact,
    /// It takes the length of the range off, once.
    Subtract,
    Never,
}

/// What a program does with a number that is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wrap {
    pub way: Way,
    /// After `last`, which should be n, it goes on from `next`, which should be 1.
    pub last: i64,
    pub next: i64,
    /// Whether it also wraps a number that is too low. The remainder in Java and C does not.
    pub is_two_way: bool,
}

impl Wrap {
    pub fn right(order: usize) -> Self {
        Self { way: Way::Remainder, last: order as i64, next: 1, is_two_way: true }
    }

    pub fn apply(self, number: i64) -> i64 {
        let Self { way, last, next, is_two_way } = self;
        let length = last - next + 1;
        let remainder = |number: i64| if is_two_way { number.rem_euclid(length) } else { number % length };
        let (excess, other_end) = if number > last { (number - last, next) } else { (number - next, last) };
        match way {
            Way::Rebased => remainder(number - 1) + next,
            _ if (next..=last).contains(&number) => number,
            Way::Remainder => remainder(number - next) + next,
            _ if excess < 0 && !is_two_way => number,
            Way::Reset => other_end,
            Way::Exact if excess.abs() == 1 => other_end,
            Way::Subtract => number - excess.signum() * length,
            Way::Exact | Way::Never => number,
        }
    }
}

/// How a program gets its numbers, and which of them its wrap is for: it wraps the others rightly. None of these
/// is a mistake, for they print the same until a rule is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// It adds the row and the column to the first number.
    Sum,
    /// It adds the column to the row's first number.
    SumAlongRow,
    /// It keeps what it adds for the row below n.
    SumWithOffset,
    /// It counts along each row, and down the first column.
    Counter,
    CounterAlongRow,
    CounterDownColumn,
    /// It has one counter, which it moves on again at the end of each row.
    Carried,
    CarriedDownColumn,
    /// It makes the top row by a sum, and rotates that.
    RotatedSum,
    RotatedCounter,
}

impl Style {
    pub const ALL: [Self; 10] = [
        Self::Sum,
        Self::SumAlongRow,
        Self::SumWithOffset,
        Self::Counter,
        Self::CounterAlongRow,
        Self::CounterDownColumn,
        Self::Carried,
        Self::CarriedDownColumn,
        Self::RotatedSum,
        Self::RotatedCounter,
    ];

    pub fn is_sum(self) -> bool {
        matches!(self, Self::Sum | Self::SumAlongRow | Self::SumWithOffset | Self::RotatedSum)
    }

    pub fn is_rotated(self) -> bool {
        matches!(self, Self::RotatedSum | Self::RotatedCounter)
    }

    /// Whether its wrap is only for the first number of each row.
    pub fn is_down_column(self) -> bool {
        matches!(self, Self::CounterDownColumn | Self::CarriedDownColumn)
    }
}

/// One rule, as it is in a wrong program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// It prints this number first.
    First(i64),
    Shift(Shift),
    /// Each row is copied from the one above in the same way, which is no rotation. This column is the first to
    /// get its number from the wrong one.
    Copy {
        to: usize,
        from: usize,
    },
    Wrap(Wrap, Style),
    /// It counts rightly, except where it should wrap round.
    OtherWrap,
    /// It fills only so many rows and columns, and prints 0 in the rest.
    Unfilled(Size),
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
    pub fn right(order: usize, first: i64, down: i64) -> Self {
        Self {
            order,
            start: first,
            shift: Shift { down, across: 1 },
            wrap: Wrap::right(order),
            style: Style::Sum,
        }
    }

    /// Whether each number that it prints in a table of this size passes the test. It stops at the first that fails.
    pub fn prints(&self, size: Size, test: &dyn Fn(Cell, i64) -> bool) -> bool {
        let Self { start, shift: Shift { down, across }, wrap, style, .. } = *self;
        let right = Wrap::right(self.order);
        let counting = if wrap.way == Way::Remainder { right } else { Wrap { way: Way::Reset, ..right } };
        let along = if style.is_down_column() { counting } else { wrap };
        let (mut top_row, mut row_start, mut number) = (Vec::new(), start, start);
        (0..size.rows).all(|row| {
            let sum = start + down * row as i64;
            row_start = match style {
                _ if row == 0 => start,
                Style::SumAlongRow | Style::CounterAlongRow => right.apply(sum),
                Style::SumWithOffset => start + (sum - start).rem_euclid(self.order as i64),
                Style::Counter | Style::CounterDownColumn => wrap.apply(row_start + down),
                Style::Carried | Style::CarriedDownColumn => wrap.apply(along.apply(number + across) + down),
                Style::Sum | Style::RotatedSum | Style::RotatedCounter => sum,
            };
            (0..size.cols).all(|col| {
                number = match style {
                    _ if style.is_rotated() && row > 0 => {
                        top_row[(col as i64 + sum - start).rem_euclid(size.cols as i64) as usize]
                    }
                    _ if style.is_sum() => wrap.apply(row_start + across * col as i64),
                    _ if col == 0 => row_start,
                    _ => along.apply(number + across),
                };
                if style.is_rotated() && row == 0 && size.rows > 1 {
                    top_row.push(number);
                }
                test(Cell::new(row, col), number)
            })
        })
    }

    /// The rules in which it differs from the right program. A wrap that does for the right shift is no mistake.
    pub fn mistakes(&self, right: &Self, corner: i64) -> Vec<Mistake> {
        let mended = Self { start: right.start, shift: right.shift, ..*self };
        let wraps_rightly =
            mended.prints(Size::square(self.order), &|cell, number| number == right.number_at(cell));
        let first = (self.start != right.start).then_some(Mistake::First(corner));
        let shift = (self.shift != right.shift).then_some(Mistake::Shift(self.shift));
        let wrap = (!wraps_rightly).then_some(Mistake::Wrap(self.wrap, self.style));
        [first, shift, wrap].into_iter().flatten().collect()
    }

    /// The number in a cell, for a program that is right.
    pub fn number_at(&self, cell: Cell) -> i64 {
        self.wrap.apply(self.start + self.shift.down * cell.row as i64 + cell.col as i64)
    }
}
