//! What went wrong in a program for the cyclic Latin square.

mod program;
mod search;
mod spacing;

use std::collections::BTreeSet;

use program::Program;
pub use program::{Mistake, Shift, Wrap};
pub use spacing::{Spacing, WrongRow};

use super::said::Asked;
use super::{Code, Shifting};
use crate::core::grid::{Cell, Grid, MAX_SIDE, Size};
use crate::core::latin::Order;

/// An output. A cell that holds anything but a whole number is `None`.
pub type Printed = Grid<Option<i64>>;

/// How many times too often, or too seldom, a loop is suspected of running when the order was not said.
const MOST_OVERRUN: usize = 2;

/// The square that was asked for, and the mistakes that turn it into the output, if any do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub order: usize,
    pub first: i64,
    pub mistakes: Option<Vec<Mistake>>,
    /// The first cell that differs, and what it holds.
    pub difference: Option<(Cell, String)>,
}

impl Diagnosis {
    fn new(printed: &Printed, order: usize, asked_first: Option<usize>) -> Self {
        let own_first = corner(printed).map_or(1, |corner| Wrap::right(order).apply(corner, order));
        let first = asked_first.map_or(own_first, |first| first.min(MAX_SIDE) as i64);
        let mut mistakes = search::fewest(printed, Program::right(order, first));
        if let Some(mistakes) = &mut mistakes
            && printed.size() != Size::square(order)
        {
            mistakes.push(Mistake::Size(printed.size()));
        }
        Self { order, first, mistakes, difference: None }
    }

    pub fn codes(&self) -> Vec<Code> {
        Code::listed(self.mistakes.iter().flatten().map(|mistake| match mistake {
            Mistake::First(_) => Code::First,
            Mistake::Shift(_) => Code::Shift,
            Mistake::Wrap(_) => Code::Wrap,
            Mistake::Size(_) => Code::Size,
        }))
    }

    /// The number that belongs in a cell.
    pub fn expected(&self, cell: Cell) -> i64 {
        Program::right(self.order, self.first).number_at(cell)
    }

    /// The first cell of the expected square that was printed with something else in it.
    fn first_difference(&self, printed: &Printed) -> Option<Cell> {
        let mut inside = printed.size().cells().filter(|&cell| Size::square(self.order).contains(cell));
        inside.find(|&cell| printed[cell] != Some(self.expected(cell)))
    }

    /// A program that crashed part way had no chance to print the rest, so its loops are not to blame.
    pub fn excuse_missing_end(&mut self) {
        let order = self.order;
        let is_cut_short = |Size { rows, cols }| rows < order && (cols == order || rows == 1 && cols < order);
        if let Some(mistakes) = &mut self.mistakes {
            mistakes.retain(|mistake| !matches!(*mistake, Mistake::Size(size) if is_cut_short(size)));
        }
    }
}

/// What is not known of the question is taken from the output.
pub fn diagnose(table: &Grid<String>, asked: Asked, _shift: Shifting) -> Diagnosis {
    let printed = table.map(|text| text.parse().ok());
    let diagnosis = of_numbers(&printed, asked);
    Diagnosis {
        difference: diagnosis.first_difference(&printed).map(|cell| (cell, table[cell].clone())),
        ..diagnosis
    }
}

fn of_numbers(printed: &Printed, asked: Asked) -> Diagnosis {
    let Some(order) = asked.order else { return of_likeliest_order(printed, asked.first) };
    let mut diagnosis = Diagnosis::new(printed, order.clamp(1, MAX_SIDE), asked.first);
    if diagnosis.mistakes.is_none() && printed.size() != Size::square(order) {
        // It may be a good square of another order.
        let is_good =
            |mistakes: &Vec<Mistake>| mistakes.iter().all(|mistake| matches!(mistake, Mistake::First(_)));
        let own = of_likeliest_order(printed, asked.first).mistakes.filter(is_good);
        diagnosis.mistakes = own.map(|own| [own, vec![Mistake::Size(printed.size())]].concat());
    }
    diagnosis
}

fn of_likeliest_order(printed: &Printed, first: Option<usize>) -> Diagnosis {
    likely_orders(printed)
        .into_iter()
        .map(|order| Diagnosis::new(printed, order.clamp(1, MAX_SIDE), first))
        .min_by_key(|diagnosis| diagnosis.mistakes.as_ref().map_or(usize::MAX, Vec::len))
        .expect("there is an order")
}

/// The length of either side, or else how many different numbers there are, in case both loops are wrong.
fn likely_orders(printed: &Printed) -> Vec<usize> {
    let Size { rows, cols } = printed.size();
    let numbers: BTreeSet<&i64> = printed.values().iter().flatten().collect();
    let mut orders = vec![cols, rows];
    let is_near_a_side = orders.iter().any(|side| side.abs_diff(numbers.len()) <= MOST_OVERRUN);
    if is_near_a_side && Order::new(numbers.len()).is_ok() {
        orders.push(numbers.len());
    }
    orders.dedup();
    orders
}

/// The top left number, unless it is so large that no slip gives it, and counting on from it could overflow.
fn corner(printed: &Printed) -> Option<i64> {
    printed[Cell::new(0, 0)].filter(|&corner| i16::try_from(corner).is_ok())
}
