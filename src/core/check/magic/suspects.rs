//! The mistakes that are worth trying for an output, and what each costs.

use super::program::{Parts, Program};
use super::rules::{Bearing, Edge, Indexes, Mistake, Numbers, Purpose, Siamese, Sidestep, Test, Wrap};
use super::trail::Trail;
use crate::core::grid::Cell;

/// What the commonest mistakes cost.
pub const MISTAKE: usize = 6;
/// Every step up to this length is tried.
const SHORT_STEP: isize = 2;
/// How many of the output's own steps, and of its landings from an edge, are taken as clues.
const CLUES: usize = 3;
const TRANSPOSED: Mistake = Mistake::Indexes(Purpose::Print, Indexes::Swapped);

/// The ways to get one part wrong, each with its cost.
pub struct Suspects {
    pub part: Parts,
    pub mistakes: Vec<(Mistake, usize)>,
}

pub fn by_part(trail: &Trail, method: &Siamese) -> Vec<Suspects> {
    let mut all: Vec<Suspects> =
        Parts::all().iter().map(|part| Suspects { part, mistakes: vec![] }).collect();
    let mut add = |part: Parts, mistake| {
        all[part.bits().ilog2() as usize].mistakes.push((mistake, cost(mistake, method)));
    };
    add(Parts::SIDESTEP, Mistake::Sidestep(Sidestep::Lost));
    let undoing = method.sidestep.minus(method.direction);
    for heading in headings(trail, method.order) {
        if heading != method.direction {
            add(Parts::DIRECTION, Mistake::Direction(heading));
        }
        if heading != method.sidestep {
            add(Parts::SIDESTEP, Mistake::Sidestep(Sidestep::FromLast(heading)));
        }
        // To stay on the taken cell is never to have looked.
        if heading != undoing && heading != Bearing::STILL {
            add(Parts::SIDESTEP, Mistake::Sidestep(Sidestep::FromTaken(heading)));
        }
    }
    starts(trail, method).for_each(|cell| add(Parts::START, Mistake::Start(cell)));
    add(Parts::INDEXES, TRANSPOSED);
    for indexes in [Indexes::Swapped, Indexes::RowTwice, Indexes::ColumnTwice] {
        add(Parts::INDEXES, Mistake::Indexes(Purpose::Write, indexes));
        add(Parts::DIRECTION, Mistake::Indexes(Purpose::Step, indexes));
        add(Parts::DIRECTION, Mistake::Indexes(Purpose::Arrive, indexes));
        add(Parts::SIDESTEP, Mistake::Indexes(Purpose::Sidestep, indexes));
    }
    add(Parts::CORNER, Mistake::Corner(None));
    for cell in landmarks(method.order) {
        add(Parts::CORNER, Mistake::Corner(Some(cell)));
    }
    numberings(trail, method).for_each(|numbers| add(Parts::NUMBERS, Mistake::Numbers(numbers)));
    wraps(trail, method.order).into_iter().for_each(|wrap| add(Parts::WRAP, Mistake::Wrap(wrap)));
    let (n, counts) = (method.order as i64, |first, every| Test::Counts { first, every });
    for test in [
        Test::Never,
        Test::Always,
        counts(1, n),
        counts(n - 1, n),
        counts(n - 1, n - 1),
        counts(n + 1, n + 1),
    ] {
        add(Parts::TEST, Mistake::Test(test));
    }
    all
}

/// Nothing is written over the last number, so it is the greatest.
fn numberings(trail: &Trail, method: &Siamese) -> impl Iterator<Item = Numbers> {
    let right = Program::right(method).numbers;
    let from = |first, by, is_zero_free| Numbers { first, last: trail.greatest(), by, is_zero_free };
    let all = [from(1, 1, false), from(0, 1, true), from(0, 1, false), from(2, 1, false), from(1, 2, false)];
    all.into_iter().filter(move |&numbers| numbers != right)
}

/// The first number may be a 0, or be written over, so the start cannot just be read off.
fn starts(trail: &Trail, method: &Siamese) -> impl Iterator<Item = Cell> {
    let (one, two) = (trail.place_of(1), trail.place_of(2));
    let seen = [one, two].into_iter().flatten().flat_map(|cell| [cell, Cell::new(cell.col, cell.row)]);
    // If 1 is to be seen, an unseen start was a 0. If not, the start is under a later number.
    let hidden = trail.printed.cells_where(|&number| (number == 0) == one.is_some());
    seen.chain(hidden).filter(|&cell| cell != method.start)
}

/// The cells in and next to the corners.
fn landmarks(order: usize) -> impl Iterator<Item = Cell> {
    let lines = move || (0..order).filter(move |&line| line <= 2 || line + 3 >= order);
    lines().flat_map(move |row| lines().map(move |col| Cell::new(row, col)))
}

/// Every short step, and the first other steps from one printed number to the next.
fn headings(trail: &Trail, order: usize) -> Vec<Bearing> {
    let short = -SHORT_STEP..=SHORT_STEP;
    let all = short.clone().flat_map(|down| short.clone().map(move |right| Bearing { down, right }));
    with_clues(all.collect(), trail.moves().map(|(from, to)| Bearing::between(from, to, order)))
}

fn wraps(trail: &Trail, order: usize) -> Vec<Wrap> {
    let n = order as isize;
    let along_each_axis = trail.moves().flat_map(|(from, to)| [(from.row, to.row), (from.col, to.col)]);
    let from_an_edge = along_each_axis.filter(|&(from, _)| from == 0 || from == order - 1);
    let slips = (-1..=n).filter(|&line| line <= 1 || line >= n - 2);
    let landings =
        with_clues(slips.collect(), from_an_edge.map(|(_, to)| to as isize)).into_iter().map(Edge::Lands);
    let short = [false, true].map(|adds_order| Edge::Short { adds_order });
    let mut wraps = Vec::new();
    for edge in
        landings.chain(short).chain([Edge::Early, Edge::Late, Edge::Alone, Edge::Remainder, Edge::Never])
    {
        // The same slip on both axes lands on the same side, or on opposite ones.
        let opposite = if let Edge::Lands(line) = edge { Some(n - 1 - line) } else { None };
        let pairs = [(edge, Edge::Around), (Edge::Around, edge), (edge, edge)];
        let pairs = pairs.into_iter().chain(opposite.map(|line| (edge, Edge::Lands(line))));
        wraps.extend(pairs.map(|(rows, cols)| Wrap { rows, cols }));
    }
    wraps
}

fn with_clues<T: PartialEq>(mut usual: Vec<T>, seen: impl Iterator<Item = T>) -> Vec<T> {
    let most = usual.len() + CLUES;
    for clue in seen {
        if usual.len() < most && !usual.contains(&clue) {
            usual.push(clue);
        }
    }
    usual
}

/// The price of any mistake, and more for each thing about it that is unlike a beginner's slip.
fn cost(mistake: Mistake, method: &Siamese) -> usize {
    let (order, n) = (method.order, method.order as i64);
    // A wrong sign, or a part left out, is one slip. So is a part that is one too long.
    let slips = |wrong: Bearing, right: Bearing| {
        let along = |wrong: isize, right: isize| {
            usize::from(wrong != right) + usize::from(wrong.abs() > right.abs() + 1)
        };
        (along(wrong.down, right.down) + along(wrong.right, right.right)).saturating_sub(1)
    };
    let oddity = match mistake {
        TRANSPOSED | Mistake::Test(Test::Never | Test::NeverZeroed) | Mistake::Sidestep(Sidestep::Lost) => 0,
        Mistake::Sidestep(Sidestep::FromLast(Bearing::STILL)) => 1,
        Mistake::Start(Cell { row, col }) => {
            [row, col].iter().filter(|line| ![0, order / 2, order - 1].contains(line)).count()
        }
        Mistake::Direction(heading) => slips(heading, method.direction) + usize::from(heading.length() != 1),
        Mistake::Wrap(Wrap { rows, cols }) => {
            edge_oddity(rows, order as isize) + edge_oddity(cols, order as isize) - 1
        }
        // Below the taken cell is right of the last number, and a beginner most often means the first.
        Mistake::Sidestep(Sidestep::FromTaken(heading)) if heading == method.sidestep => 0,
        Mistake::Sidestep(Sidestep::FromTaken(heading)) => {
            1 + slips(heading, method.sidestep.minus(method.direction))
        }
        Mistake::Sidestep(Sidestep::FromLast(heading)) => slips(heading, method.sidestep),
        Mistake::Numbers(Numbers { first, last, by, .. }) => {
            let is_near = last.abs_diff(n * n) <= 1;
            usize::from(first > 1) + usize::from(by > 1) + usize::from(!is_near)
        }
        Mistake::Test(Test::Always) => 1,
        Mistake::Test(Test::Counts { .. }) | Mistake::Indexes(..) | Mistake::Corner(_) => 2,
        Mistake::Test(Test::Other) | Mistake::Sidestep(Sidestep::Other) | Mistake::OtherWrap => 3,
    };
    MISTAKE + oddity
}

fn edge_oddity(edge: Edge, n: isize) -> usize {
    match edge {
        Edge::Around => 0,
        Edge::Lands(line) => 1 + usize::from(![0, 1, n - 2, n - 1].contains(&line)),
        Edge::Early | Edge::Remainder => 1,
        Edge::Late | Edge::Short { .. } | Edge::Alone => 2,
        Edge::Never => 3,
    }
}
