//! The three classical constructions, as steps.

use super::Order;
use crate::core::grid::{Cell, Grid, Size};
use crate::core::step::{Change, Step};

/// A way to make a magic square. Each order has exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Odd orders: walk up and to the right, and drop down when blocked.
    Siamese,
    /// Multiples of 4: count forwards in half of the cells and backwards in the others.
    Complement,
    /// The other even orders: join four Siamese squares and swap some of their cells.
    Strachey,
}

impl Method {
    /// The method for an order.
    pub fn of(order: Order) -> Self {
        match order.get() % 4 {
            0 => Self::Complement,
            2 => Self::Strachey,
            _ => Self::Siamese,
        }
    }

    /// Whether the method for that order treats this cell specially: counts it backwards, or swaps it.
    pub fn is_in_pattern(order: Order, cell: Cell) -> bool {
        let n = order.get();
        match Self::of(order) {
            Self::Siamese => false,
            // The diagonals of each 4×4 block.
            Self::Complement => matches!(cell.row % 4, 0 | 3) == matches!(cell.col % 4, 0 | 3),
            // The left band shifts by one in each half's middle row, which mends the diagonals.
            Self::Strachey => {
                let band = n / 4;
                let shift = usize::from(cell.row % (n / 2) == band);
                (shift..shift + band).contains(&cell.col) || cell.col > n - band
            }
        }
    }
}

/// Why a step of a construction is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A Siamese walk begins in the middle of its top row.
    Start,
    /// The walk goes up and right, coming back in at the far side of any edge that it crosses.
    UpAndRight {
        /// It left by the top edge.
        over_top: bool,
        /// It left by the right edge.
        over_right: bool,
    },
    /// Up and right is taken, so the walk drops down one.
    Blocked {
        /// The cell that is taken.
        by: Cell,
    },
    /// The cell gets its place in reading order.
    Forwards,
    /// The cell gets its place counted from the end.
    Backwards,
    /// A cell of the top half changes places with its twin in the bottom half.
    Swap,
}

/// Every step that makes the square of 1 to n². The first n² each place a number; Strachey's
/// swaps follow them.
pub fn steps(order: Order) -> Vec<Step<i64, Reason>> {
    let mut steps = Vec::with_capacity(order.size().area());
    match Method::of(order) {
        Method::Siamese => walk(order.get(), Cell::new(0, 0), &mut steps),
        Method::Complement => count_both_ways(order, &mut steps),
        Method::Strachey => join_quarters(order, &mut steps),
    }
    steps
}

/// Fills the odd square at `corner` with the next numbers.
fn walk(side: usize, corner: Cell, steps: &mut Vec<Step<i64, Reason>>) {
    let on_board = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
    let mut taken = Grid::filled(Size::square(side), false);
    let (mut here, mut reason) = (Cell::new(0, side / 2), Reason::Start);
    for _ in 0..side * side {
        taken[here] = true;
        let change = Change::Put(on_board(here), steps.len() as i64 + 1);
        steps.push(Step { change, reason });

        let ahead = Cell::new((here.row + side - 1) % side, (here.col + 1) % side);
        (here, reason) = if taken[ahead] {
            (Cell::new((here.row + 1) % side, here.col), Reason::Blocked { by: on_board(ahead) })
        } else {
            (ahead, Reason::UpAndRight { over_top: here.row == 0, over_right: ahead.col == 0 })
        };
    }
}

fn count_both_ways(order: Order, steps: &mut Vec<Step<i64, Reason>>) {
    let cells = || order.size().cells();
    let mut count = |cell, number, reason| {
        if Method::is_in_pattern(order, cell) == (reason == Reason::Backwards) {
            steps.push(Step { change: Change::Put(cell, number), reason });
        }
    };
    cells().zip(1..).for_each(|(cell, number)| count(cell, number, Reason::Forwards));
    cells().rev().zip(1..).for_each(|(cell, number)| count(cell, number, Reason::Backwards));
}

fn join_quarters(order: Order, steps: &mut Vec<Step<i64, Reason>>) {
    let half = order.get() / 2;
    for (row, col) in [(0, 0), (half, half), (0, half), (half, 0)] {
        walk(half, Cell::new(row, col), steps);
    }
    for cell in Size::new(half, order.get()).cells() {
        if Method::is_in_pattern(order, cell) {
            let change = Change::Swap(cell, Cell::new(cell.row + half, cell.col));
            steps.push(Step { change, reason: Reason::Swap });
        }
    }
}
