//! What went wrong in a program for the Siamese square.

mod program;
mod rules;
mod search;
mod suspects;
mod trail;

pub use program::Placing;
use program::Program;
pub use rules::{Blocked, Edge, Heading, Mistake, Numbers, Wrap};
use trail::Trail;

use super::Code;
use crate::core::grid::{Cell, Grid};
use crate::core::magic::{Draft, MagicSquare, Order};
use crate::core::symmetry::Symmetry;

/// The first number that is put in the wrong place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// What should have been done.
    pub right: Placing,
    /// Where the number went, if it is anywhere.
    pub found: Option<Cell>,
}

impl Departure {
    fn between(right: &[Placing], wrong: &[Placing]) -> Option<Self> {
        let (&right, wrong) = right.iter().zip(wrong).find(|(right, wrong)| right.cell != wrong.cell)?;
        Some(Self { right, found: Some(wrong.cell) })
    }
}

/// Mistakes that together reproduce an output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// In the order in which they first show, and the cell where each does, if it is a wrong move.
    pub mistakes: Vec<(Mistake, Option<Cell>)>,
    /// Where the first of them leaves the method, if the two can be compared number by number.
    pub departure: Option<Departure>,
}

impl Explanation {
    fn new(order: usize, mut mistakes: Vec<Mistake>) -> Self {
        let (all, theirs) = (mistakes.clone(), placings(order, &mistakes));
        // A wrong move first shows where the program parts from the same one with just that move mended.
        let shown_at = |mistake: Mistake| {
            let others: Vec<Mistake> = all.iter().copied().filter(|&other| other != mistake).collect();
            Departure::between(&placings(order, &others), &theirs).filter(|_| mistake.is_a_move())
        };
        mistakes.sort_by_cached_key(|&mistake| shown_at(mistake).map_or(i64::MAX, |at| at.right.number));
        let is_comparable = !mistakes.iter().any(|mistake| mistake.affects_every_number());
        Self {
            mistakes: mistakes
                .into_iter()
                .map(|mistake| (mistake, shown_at(mistake).and_then(|at| at.found)))
                .collect(),
            departure: Departure::between(&placings(order, &[]), &theirs).filter(|_| is_comparable),
        }
    }

    /// The step that the program takes when nothing is in its way.
    pub fn direction(&self) -> Heading {
        let wrong = self.mistakes.iter().find_map(|(mistake, _)| match mistake {
            Mistake::Direction(heading) => Some(*heading),
            _ => None,
        });
        wrong.unwrap_or(Heading::UP_AND_RIGHT)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub order: usize,
    /// What reproduces the output, if anything does.
    pub explanation: Option<Explanation>,
    /// It follows the method up to here.
    pub departure: Option<Departure>,
}

impl Diagnosis {
    pub fn codes(&self) -> Vec<Code> {
        let mistakes = self.explanation.iter().flat_map(|explanation| &explanation.mistakes);
        Code::listed(mistakes.map(|(mistake, _)| match mistake {
            Mistake::Start(_) => Code::Start,
            Mistake::Direction(_) => Code::Direction,
            Mistake::Wrap(_) => Code::Wrap,
            Mistake::Blocked(_) => Code::Blocked,
            Mistake::Numbers(_) => Code::Numbers,
            Mistake::Transposed => Code::Transposed,
        }))
    }
}

/// `printed` is a square of odd order, with 0 in any cell that was never filled.
pub fn diagnose(printed: &Grid<i64>, _turn: Symmetry) -> Diagnosis {
    let order = printed.size().rows;
    let departure = first_unlike(printed, &[]).map(|right| Departure {
        right,
        found: printed.cells_where(|&number| number == right.number).first().copied(),
    });
    let mistakes = departure.and(Trail::new(printed)).and_then(|trail| search::fewest(&trail));
    Diagnosis { order, explanation: mistakes.map(|mistakes| Explanation::new(order, mistakes)), departure }
}

/// A magic square of 1 to n² that is not the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// It is that one under this symmetry, and so the square that Build makes under the second.
    Image(Symmetry, Symmetry),
    Bachet,
    Other,
}

impl Sound {
    pub fn of(draft: &Draft, asked: Symmetry) -> Self {
        let Ok(order) = Order::new(draft.order()) else { return Self::Other };
        let built = Draft::from(&MagicSquare::new(order));
        let from = |grid: &Grid<Option<i64>>| {
            Symmetry::ALL.into_iter().find(|turn| turn.of_grid(grid) == *draft.grid())
        };
        match from(&asked.of_grid(built.grid())).zip(from(built.grid())) {
            Some((image, turn)) => Self::Image(image, turn),
            None if draft.order() % 2 == 1 && is_bachet(&draft.grid().map(|number| number.unwrap_or(0))) => {
                Self::Bachet
            }
            None => Self::Other,
        }
    }
}

/// Whether the square is by Bachet's method: start just above the middle, and go up two when blocked.
fn is_bachet(printed: &Grid<i64>) -> bool {
    let middle = printed.size().rows / 2;
    let start = Mistake::Start(Cell::new(middle.saturating_sub(1), middle));
    let blocked = Mistake::Blocked(Blocked::FromLast(Heading { down: -2, right: 0 }));
    first_unlike(printed, &[start, blocked]).is_none()
}

/// The first number that is not printed where a program with these mistakes puts it.
fn first_unlike(printed: &Grid<i64>, mistakes: &[Mistake]) -> Option<Placing> {
    placings(printed.size().rows, mistakes)
        .into_iter()
        .find(|placing| printed[placing.cell] != placing.number)
}

fn placings(order: usize, mistakes: &[Mistake]) -> Vec<Placing> {
    Program::with(order, mistakes).run(&mut program::Filled::new(order)).collect()
}
