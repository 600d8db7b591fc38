//! What went wrong in a program for the Siamese square.

mod loose;
mod program;
mod rules;
mod search;
mod sound;
mod suspects;
mod trail;
mod walk;

use program::Program;
pub use rules::{Bearing, Edge, Indexes, Mistake, Numbers, Purpose, Siamese, Sidestep, Test, Wrap};
use search::Theory;
pub use sound::Sound;
use trail::Trail;
use walk::{Memory, Walk};

use super::Code;
use crate::core::grid::{Cell, Grid};
use crate::core::symmetry::Symmetry;

/// A number this far beyond 10 n², or as far below 0, comes of no slip in counting.
const JUNK: u64 = 1000;

/// The first number that is not where the method puts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub number: i64,
    pub found: Whereabouts,
}

/// What became of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    In(Cell),
    /// It is not on the board, and its cell holds this, which was written before it or not at all.
    Nowhere(i64),
    /// It is not on the board, and its cell holds this later number. It may have been there first.
    MaybeUnder(i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub method: Siamese,
    /// The sets of mistakes that print the same square and are about equally likely, the likeliest first. Each
    /// begins with the mistake that shows first.
    pub explanations: Vec<Vec<Mistake>>,
    /// Where the program leaves the method, if that is known.
    pub departure: Option<Departure>,
    /// A cell that holds what no slip writes, and so was never set.
    pub junk: Option<(Cell, i64)>,
    /// How many numbers were placed in trial runs.
    pub steps: usize,
}

/// `printed` is a square of odd order, with 0 in any cell that was never filled.
pub fn diagnose(printed: &Grid<i64>, turn: Symmetry) -> Diagnosis {
    let method = Siamese::new(printed.size().rows, turn);
    let last = method.last_number();
    // A square without n² may be one of large numbers, and no program's output.
    let is_finished = printed.values().contains(&last);
    let is_junk = |number: i64| is_finished && number.unsigned_abs() > JUNK + 10 * last as u64;
    let junk = printed.cells_where(|&number| is_junk(number)).first().map(|&cell| (cell, printed[cell]));
    let may_be_under = |number, cell| (number..=last).contains(&printed[cell]);
    let mut steps = 0;
    let theories = if junk.is_some() && loose::some_test_prints(&method, &may_be_under) {
        vec![Mistake::Test(Test::NeverZeroed).into()]
    } else {
        let cleaned = printed.map(|&number| if is_junk(number) { 0 } else { number });
        Trail::new(&cleaned).map_or_else(Vec::new, |trail| search::theories(&trail, &method, &mut steps))
    };

    let mut rivals: Vec<(Vec<Mistake>, Option<Departure>)> = Vec::new();
    for theory in theories {
        let (mistakes, departure) = told(theory, &method, printed);
        // Slips in one rule that make the same wrong move are the same bug.
        if rivals.iter().all(|(known, at)| (codes(known), at) != (codes(&mistakes), &departure)) {
            rivals.push((mistakes, departure));
        }
    }
    let departure = match &rivals[..] {
        [(_, departure)] => *departure,
        _ => first_unlike(&method, printed),
    };
    Diagnosis {
        method,
        explanations: rivals.into_iter().map(|(mistakes, _)| mistakes).collect(),
        departure,
        junk,
        steps,
    }
}

/// A theory's mistakes, beginning with the one that shows first, and where that does.
fn told(
    Theory { mut mistakes, styles, .. }: Theory,
    method: &Siamese,
    printed: &Grid<i64>,
) -> (Vec<Mistake>, Option<Departure>) {
    let right = Program::right(method).in_style(styles);
    let shown_at = |&index: &usize| {
        first_wrong_move(method, &right.with(mistakes[index])).map_or(i64::MAX, |at| at.number)
    };
    let earliest = (0..mistakes.len()).min_by_key(shown_at).unwrap_or(0);
    mistakes.swap(0, earliest);
    let departure = match mistakes[..] {
        [Mistake::Test(Test::NeverZeroed)] => None,
        // These cannot be run, and a number that was written over may have been in the right place.
        [Mistake::Test(Test::Other) | Mistake::Sidestep(Sidestep::Other) | Mistake::OtherWrap] => {
            first_unlike(method, printed).filter(|at| !matches!(at.found, Whereabouts::MaybeUnder(_)))
        }
        _ if mistakes.iter().any(|mistake| mistake.affects_every_number()) => None,
        _ => {
            first_wrong_move(method, &mistakes.iter().fold(right, |program, &mistake| program.with(mistake)))
        }
    };
    (mistakes, departure)
}

impl Diagnosis {
    /// The rules that are wrong under every explanation.
    pub fn codes(&self) -> Vec<Code> {
        Code::agreed(self.explanations.iter().map(|mistakes| codes(mistakes)).collect())
    }
}

fn codes(mistakes: &[Mistake]) -> Vec<Code> {
    Code::listed(mistakes.iter().filter_map(|mistake| match mistake {
        Mistake::Start(_) => Some(Code::Start),
        Mistake::Direction(_) | Mistake::Indexes(Purpose::Step | Purpose::Arrive, _) => Some(Code::Direction),
        Mistake::Wrap(_) | Mistake::OtherWrap => Some(Code::Wrap),
        Mistake::Test(_) | Mistake::Sidestep(_) | Mistake::Corner(_) => Some(Code::Blocked),
        Mistake::Indexes(Purpose::Sidestep, _) => Some(Code::Blocked),
        Mistake::Numbers(_) => Some(Code::Numbers),
        Mistake::Indexes(_, indexes) => (*indexes == Indexes::Swapped).then_some(Code::Transposed),
    }))
}

/// Where a program first puts a number in the wrong cell, unless it is off the array.
fn first_wrong_move(method: &Siamese, program: &Program) -> Option<Departure> {
    let mut memory = Memory::new(method.order);
    let mut moves = (1..=method.last_number()).zip(Walk::new(method, program, &mut memory));
    let (number, (_, cell)) = moves.find(|&(number, (_, cell))| cell != Some(method.cell_of(number)))?;
    Some(Departure { number, found: Whereabouts::In(cell?) })
}

/// What the printed square alone shows.
fn first_unlike(method: &Siamese, printed: &Grid<i64>) -> Option<Departure> {
    let number = (1..=method.last_number()).find(|&number| printed[method.cell_of(number)] != number)?;
    let held = printed[method.cell_of(number)];
    let found = match printed.cells_where(|&other| other == number).first() {
        Some(&cell) => Whereabouts::In(cell),
        None if held > number => Whereabouts::MaybeUnder(held),
        None => Whereabouts::Nowhere(held),
    };
    Some(Departure { number, found })
}
