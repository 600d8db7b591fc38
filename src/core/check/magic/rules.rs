//! The rules of the Siamese method, and the ways in which each can be wrong.

use crate::core::grid::Cell;

/// A step, in rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heading {
    pub down: isize,
    pub right: isize,
}

impl Heading {
    pub const STILL: Self = Self { down: 0, right: 0 };
    pub const UP: Self = Self { down: -1, right: 0 };
    pub const DOWN: Self = Self { down: 1, right: 0 };
    pub const RIGHT: Self = Self { down: 0, right: 1 };
    pub const UP_AND_RIGHT: Self = Self { down: -1, right: 1 };

    /// The shortest step between two cells of a square that wraps round.
    pub fn between(from: Cell, to: Cell, order: usize) -> Self {
        let order = order as isize;
        let shortest = |from, to| (to as isize - from as isize + order / 2).rem_euclid(order) - order / 2;
        Self { down: shortest(from.row, to.row), right: shortest(from.col, to.col) }
    }

    pub fn transposed(self) -> Self {
        Self { down: self.right, right: self.down }
    }

    /// In a king's moves.
    pub fn length(self) -> usize {
        self.down.unsigned_abs().max(self.right.unsigned_abs())
    }

    pub fn is_straight(self) -> bool {
        self.down == 0 || self.right == 0
    }
}

/// What becomes of a step that leaves the square, along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Around,
    /// It lands on this row or column.
    Lands(usize),
    /// It goes round on reaching the last row or column, and so never uses that.
    Early,
    /// It goes round as if there were n − 1 rows or columns.
    Short,
    /// It goes round, and leaves out the part of the step that is along the other axis.
    Alone,
}

impl Edge {
    /// The row or column that is so far on from this one.
    fn reach(self, from: usize, by: isize, order: usize) -> usize {
        let (to, last) = (from as isize + by, order as isize - 1);
        match self {
            Self::Lands(line) if leaves(from, by, order) => line,
            Self::Early if by < 0 && to <= 0 => order - 1,
            Self::Early if by > 0 && to >= last => 0,
            Self::Short => to.rem_euclid(last) as usize,
            Self::Around | Self::Lands(_) | Self::Early | Self::Alone => to.rem_euclid(last + 1) as usize,
        }
    }
}

fn leaves(from: usize, by: isize, order: usize) -> bool {
    from.checked_add_signed(by).is_none_or(|to| to >= order)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wrap {
    pub rows: Edge,
    pub cols: Edge,
    /// Whether the move from a taken cell has the same fault.
    pub when_blocked: bool,
}

impl Wrap {
    pub const RIGHT: Self = Self { rows: Edge::Around, cols: Edge::Around, when_blocked: false };

    pub fn step(self, from: Cell, heading: Heading, order: usize) -> Cell {
        let row = self.rows.reach(from.row, heading.down, order);
        let col = self.cols.reach(from.col, heading.right, order);
        if self.rows == Edge::Alone && leaves(from.row, heading.down, order) {
            Cell { row, ..from }
        } else if self.cols == Edge::Alone && leaves(from.col, heading.right, order) {
            Cell { col, ..from }
        } else {
            Cell { row, col }
        }
    }
}

/// What is done when the next cell is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// It moves this way from the last number.
    FromLast(Heading),
    /// It moves this way from the cell that is taken.
    FromTaken(Heading),
    NeverLooks,
    /// It counts in place of looking: it moves down after the `first` so many numbers, and then after `every` so
    /// many. Both should be n.
    Counts {
        first: i64,
        every: i64,
    },
}

impl Blocked {
    pub const RIGHT: Self = Self::FromLast(Heading::DOWN);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub first: i64,
    pub last: i64,
    /// Whether a cell that was given 0 looks empty.
    pub is_zero_free: bool,
}

impl Numbers {
    pub fn right(order: usize) -> Self {
        Self { first: 1, last: (order * order) as i64, is_zero_free: false }
    }
}

/// One rule, as it is in a wrong program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Start(Cell),
    Direction(Heading),
    Wrap(Wrap),
    Blocked(Blocked),
    Numbers(Numbers),
    Transposed,
}

impl Mistake {
    pub fn is_a_move(self) -> bool {
        !matches!(self, Self::Numbers(_) | Self::Transposed)
    }

    /// Whether even the numbers that come after right moves are printed in other places.
    pub fn affects_every_number(self) -> bool {
        match self {
            Self::Transposed => true,
            Self::Numbers(numbers) => numbers.first != 1,
            Self::Start(_) | Self::Direction(_) | Self::Wrap(_) | Self::Blocked(_) => false,
        }
    }
}

/// The middle of the top row.
pub fn right_start(order: usize) -> Cell {
    Cell::new(0, order / 2)
}

pub fn transposed(cell: Cell) -> Cell {
    Cell::new(cell.col, cell.row)
}
