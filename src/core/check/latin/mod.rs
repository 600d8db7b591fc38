//! What went wrong in a program for the cyclic Latin square.

mod program;
mod search;
mod spacing;

use std::collections::BTreeSet;

use program::Program;
pub use program::{Mistake, Shift, Style, Way, Wrap};
use search::Theory;
pub use spacing::{Spacing, WrongRow};

use super::said::Asked;
use super::{Code, Shifting};
use crate::core::grid::{Cell, Grid, MAX_SIDE, Size};
use crate::core::latin::Order;

/// An output. A cell that holds anything but a whole number is `None`.
type Printed = Grid<Option<i64>>;

/// A theory that costs no more than this over the cheapest may as well be the true one.
const NEAR: usize = 1;
/// How many times too often, or too seldom, a loop is suspected of running when the order was not said.
const MOST_OVERRUN: usize = 2;

/// The square that was asked for, and what turns it into the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub order: usize,
    pub first: i64,
    pub shift: Shifting,
    /// The size that was printed, if that is wrong.
    pub wrong_size: Option<Size>,
    /// The likeliest sets of mistakes that print the same numbers, one for each choice of rules to blame.
    pub explanations: Vec<Vec<Mistake>>,
    /// The first cell that differs, and what it holds.
    pub difference: Option<(Cell, String)>,
    /// Whether a wrong shift takes the numbers below 1, where a wrap that does for the right one leaves them.
    pub is_shifted_below_one: bool,
}

/// What is not known of the question is taken from the output.
pub fn diagnose(table: &Grid<String>, asked: Asked, shift: Shifting) -> Diagnosis {
    let folded = folded(table, asked);
    let printed = folded.as_ref().unwrap_or(table).map(|text| text.parse().ok());
    let orders = asked.order.map_or_else(|| likely_orders(&printed), |order| vec![order]);
    let cost = |diagnosis: &Diagnosis| {
        diagnosis
            .explanations
            .first()
            .map(|mistakes| mistakes.len() + usize::from(diagnosis.wrong_size.is_some()))
    };
    let mut diagnosis = orders
        .into_iter()
        .map(|order| Diagnosis::new(&printed, table.size(), order.clamp(1, MAX_SIDE), asked.first, shift))
        .min_by_key(|diagnosis| cost(diagnosis).unwrap_or(usize::MAX))
        .expect("there is an order");
    let mut inside = printed.size().cells().filter(|&cell| Size::square(diagnosis.order).contains(cell));
    let cell = inside.find(|&cell| printed[cell] != Some(diagnosis.expected(cell)));
    diagnosis.difference = cell.map(|cell| (cell, folded.as_ref().unwrap_or(table)[cell].clone()));
    diagnosis
}

impl Diagnosis {
    fn new(printed: &Printed, size: Size, order: usize, asked_first: Option<usize>, shift: Shifting) -> Self {
        let own_first = search::number(printed, 0, 0).map_or(1, |corner| Wrap::right(order).apply(corner));
        let first = asked_first.map_or(own_first, |first| first.min(MAX_SIDE) as i64);
        let right = |order| Program::right(order, first, shift.step());
        let mut theories = search::theories(printed, right(order));
        if printed.size() != Size::square(order) && printed.size().is_square() {
            // It may be a square of another order.
            theories.extend(search::theories(printed, right(printed.size().rows)));
        }
        if let Some(filled) = without_zero_edges(printed) {
            for mut theory in search::theories(&filled, right(order)) {
                theory.mistakes.push(Mistake::Unfilled(filled.size()));
                theories.push(theory);
            }
        }
        let least = theories.iter().map(Theory::cost).min().unwrap_or(0);
        let mut explanations: Vec<Vec<Mistake>> = Vec::new();
        for cost in least..=least + NEAR {
            for Theory { mistakes, .. } in theories.iter().filter(|theory| theory.cost() == cost) {
                if explanations.iter().all(|known| codes(known) != codes(mistakes)) {
                    explanations.push(mistakes.clone());
                }
            }
        }
        let is_shifted_below_one = matches!(&explanations[..], [only] if matches!(only[..], [Mistake::Shift(_)]))
            && printed.values().iter().flatten().any(|&number| number < 1);
        let wrong_size = Some(size).filter(|&size| size != Size::square(order));
        Self { order, first, shift, wrong_size, explanations, difference: None, is_shifted_below_one }
    }

    /// The rules that are wrong under every explanation.
    pub fn codes(&self) -> Vec<Code> {
        let agreed = Code::agreed(self.explanations.iter().map(|mistakes| codes(mistakes)).collect());
        Code::listed(agreed.into_iter().chain(self.wrong_size.map(|_| Code::Size)))
    }

    /// The number that belongs in a cell.
    pub fn expected(&self, cell: Cell) -> i64 {
        Program::right(self.order, self.first, self.shift.step()).number_at(cell)
    }

    /// A program that crashed part way had no chance to print the rest, so its loops are not to blame.
    pub fn excuse_missing_end(&mut self) {
        let order = self.order;
        self.wrong_size
            .take_if(|&mut Size { rows, cols }| rows < order && (cols == order || rows == 1 && cols < order));
    }
}

fn codes(mistakes: &[Mistake]) -> Vec<Code> {
    Code::listed(mistakes.iter().map(|mistake| match mistake {
        Mistake::First(_) => Code::First,
        Mistake::Shift(_) | Mistake::Copy { .. } => Code::Shift,
        Mistake::Wrap(..) | Mistake::OtherWrap => Code::Wrap,
        Mistake::Unfilled(_) => Code::Size,
    }))
}

/// The square that a program meant, if it ended no line, or ended one after each number.
fn folded(table: &Grid<String>, asked: Asked) -> Option<Grid<String>> {
    let Size { rows, cols } = table.size();
    let side = table.size().area().isqrt();
    let is_order = || {
        asked
            .order
            .map_or_else(|| BTreeSet::from_iter(table.values()).len() <= side + 1, |order| order == side)
    };
    let is_line = rows.min(cols) == 1 && Order::new(side).is_ok() && is_order();
    is_line.then(|| (Size::square(side), table.values().to_vec()).try_into().ok())?
}

/// What is left without the rows and columns at the edges that hold only 0, if there are any.
fn without_zero_edges(printed: &Printed) -> Option<Printed> {
    let filled = printed.cells_where(|&number| number != Some(0));
    let (first, last) = (filled.first()?, filled.last()?);
    let size = Size::new(last.row - first.row + 1, last.col.checked_sub(first.col)? + 1);
    let inner = Grid::from_fn(size, |cell| printed[Cell::new(first.row + cell.row, first.col + cell.col)]);
    (size != printed.size() && size.area() == filled.len()).then_some(inner)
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
