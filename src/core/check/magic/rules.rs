//! The rules of the Siamese method, and the ways in which each can be wrong.

use crate::core::grid::{Cell, Size};
use crate::core::symmetry::Symmetry;

/// A step, in rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearing {
    pub down: isize,
    pub right: isize,
}

impl Bearing {
    pub const STILL: Self = Self { down: 0, right: 0 };

    /// The shortest step between two cells of a square that wraps round.
    pub fn between(from: Cell, to: Cell, order: usize) -> Self {
        let order = order as isize;
        let shortest = |from, to| (to as isize - from as isize + order / 2).rem_euclid(order) - order / 2;
        Self { down: shortest(from.row, to.row), right: shortest(from.col, to.col) }
    }

    /// Where it leads on a square that wraps round.
    pub fn around(self, from: Cell, order: usize) -> Cell {
        let along = |from: usize, by: isize| (from as isize + by).rem_euclid(order as isize) as usize;
        Cell::new(along(from.row, self.down), along(from.col, self.right))
    }

    pub fn minus(self, other: Self) -> Self {
        Self { down: self.down - other.down, right: self.right - other.right }
    }

    /// In a king's moves.
    pub fn length(self) -> usize {
        self.down.unsigned_abs().max(self.right.unsigned_abs())
    }
}

/// The method, the way round that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Siamese {
    pub order: usize,
    pub turn: Symmetry,
    pub start: Cell,
    pub direction: Bearing,
    /// The move from the last number when the next cell is taken.
    pub sidestep: Bearing,
}

impl Siamese {
    pub fn new(order: usize, turn: Symmetry) -> Self {
        let towards = |row, col| {
            Bearing::between(Cell::new(1, 1), turn.of_cell(Cell::new(row, col), Size::square(3)), 3)
        };
        let start = turn.of_cell(Cell::new(0, order / 2), Size::square(order));
        Self { order, turn, start, direction: towards(0, 2), sidestep: towards(2, 1) }
    }

    pub fn last_number(&self) -> i64 {
        (self.order * self.order) as i64
    }

    /// The corner from which a step leaves by two edges.
    pub fn corner(&self) -> Cell {
        self.turn.of_cell(Cell::new(0, self.order - 1), Size::square(self.order))
    }

    /// Where the walk is after so many moves, of which so many were sidesteps.
    pub fn cell_after(&self, moves: usize, sidesteps: usize) -> Cell {
        let along = |step: isize, aside: isize| moves as isize * step + sidesteps as isize * (aside - step);
        let (step, aside) = (self.direction, self.sidestep);
        Bearing { down: along(step.down, aside.down), right: along(step.right, aside.right) }
            .around(self.start, self.order)
    }

    pub fn is_blocked_after(&self, number: i64) -> bool {
        number % self.order as i64 == 0
    }

    pub fn cell_of(&self, number: i64) -> Cell {
        let moves = number as usize - 1;
        self.cell_after(moves, moves / self.order)
    }
}

/// What becomes of a step that leaves the square, along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Around,
    /// It lands on this row or column, which may be just outside.
    Lands(isize),
    /// It goes round on reaching the last row or column, and so never uses that.
    Early,
    /// It goes round only after a step outside.
    Late,
    /// It goes round as if there were n − 1 rows or columns, perhaps after adding n to keep the index positive.
    Short {
        adds_order: bool,
    },
    /// It goes round, and leaves out the part of the step that is along the other axis.
    Alone,
    /// It takes `%` as C and Java do, which leaves a negative index negative.
    Remainder,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wrap {
    pub rows: Edge,
    pub cols: Edge,
}

impl Wrap {
    pub const RIGHT: Self = Self { rows: Edge::Around, cols: Edge::Around };
}

/// When a program steps aside, if not just when the next cell is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Never,
    Always,
    /// After the number `first`, and then after `every` so many. Both should be n.
    Counts {
        first: i64,
        every: i64,
    },
    /// By some other test: each move is one of the method's two, but not always the right one.
    Other,
    /// Whenever the next cell holds junk, in an array that was never set to 0.
    NeverZeroed,
}

/// What is done when the next cell is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sidestep {
    /// It moves this way from the last number.
    FromLast(Bearing),
    /// It moves this way from the cell that is taken.
    FromTaken(Bearing),
    /// It stops, or leaves the array for good.
    Lost,
    /// It goes somewhere else.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub first: i64,
    pub last: i64,
    pub by: i64,
    /// Whether a cell that was given 0 looks empty.
    pub is_zero_free: bool,
}

/// What stands where the row and the column should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indexes {
    Swapped,
    RowTwice,
    ColumnTwice,
}

/// What a program uses a row and a column for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Where a step begins, and where it ends.
    Step,
    Arrive,
    Sidestep,
    Write,
    Print,
}

/// One rule, as it is in a wrong program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Start(Cell),
    Direction(Bearing),
    Wrap(Wrap),
    /// A step off an edge comes back in somewhere else.
    OtherWrap,
    Test(Test),
    Sidestep(Sidestep),
    /// The step off a corner has a rule of its own, which leads here, or else off the array for good.
    Corner(Option<Cell>),
    Numbers(Numbers),
    Indexes(Purpose, Indexes),
}

impl Mistake {
    /// Whether even the numbers that come after right moves are printed in other places.
    pub fn affects_every_number(self) -> bool {
        match self {
            Self::Indexes(purpose, _) => matches!(purpose, Purpose::Write | Purpose::Print),
            Self::Numbers(numbers) => (numbers.first, numbers.by) != (1, 1),
            _ => false,
        }
    }
}
