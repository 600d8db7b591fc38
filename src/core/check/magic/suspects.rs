//! The mistakes that are worth trying for an output, and how likely each is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::rules::{Blocked, Edge, Heading, Mistake, Numbers, Wrap, right_start, transposed};
use super::trail::Trail;
use crate::core::grid::Cell;

/// Up to this order, every cell is tried as the start.
const SMALL_ORDER: usize = 9;
/// Every step up to this length is tried.
const SHORT_STEP: usize = 2;
/// How many of the output's own commonest steps, and of its lowest numbers, are taken as clues.
const CLUES: usize = 3;

/// The ways to get each rule wrong. The search relies on the rules being in the order in which a run first uses them.
pub fn by_rule(trail: &Trail) -> [Vec<Mistake>; 6] {
    let headings = headings(trail);
    [
        vec![Mistake::Transposed],
        numberings(trail).map(Mistake::Numbers).collect(),
        starts(trail).map(Mistake::Start).collect(),
        directions(&headings).map(Mistake::Direction).collect(),
        wraps(trail).into_iter().map(Mistake::Wrap).collect(),
        sidesteps(&headings, trail.order()).map(Mistake::Blocked).collect(),
    ]
}

fn numberings(trail: &Trail) -> impl Iterator<Item = Numbers> {
    let from = |first| Numbers { first, last: trail.last_number(), is_zero_free: false };
    let all = [from(1), Numbers { is_zero_free: true, ..from(0) }, from(0), from(2)];
    all.into_iter().filter(|&numbers| numbers != Numbers::right(trail.order()))
}

/// The first number may be a 0, or be written over, so the start cannot just be read off.
fn starts(trail: &Trail) -> impl Iterator<Item = Cell> {
    let order = trail.order();
    let landmarks = [0, 1, order / 2 - 1, order / 2, order / 2 + 1, order - 2, order - 1];
    let lowest: Vec<Cell> =
        trail.in_order().take(order + 1).flat_map(|cell| [cell, transposed(cell)]).collect();
    let has_one = trail.place_of(1).is_some();
    let is_possible = move |cell: Cell| {
        let is_landmark = landmarks.contains(&cell.row) && landmarks.contains(&cell.col);
        // If 1 is to be seen, an unseen start was a 0. If not, the start is under a later number.
        let could_hide_start = (trail.printed[cell] == 0) == has_one;
        order <= SMALL_ORDER || is_landmark || could_hide_start || lowest.contains(&cell)
    };
    trail.printed.size().cells().filter(move |&cell| cell != right_start(order) && is_possible(cell))
}

/// Every short step, and the commonest steps from one printed number to the next.
fn headings(trail: &Trail) -> BTreeSet<Heading> {
    let seen = commonest(trail.moves().map(|(from, to)| Heading::between(from, to, trail.order())));
    let mut headings: BTreeSet<Heading> = seen.flat_map(|heading| [heading, heading.transposed()]).collect();
    let reach = SHORT_STEP.min(trail.order() / 2) as isize;
    for down in -reach..=reach {
        headings.extend((-reach..=reach).map(|right| Heading { down, right }));
    }
    headings
}

fn directions(headings: &BTreeSet<Heading>) -> impl Iterator<Item = Heading> {
    headings.iter().copied().filter(|heading| ![Heading::UP_AND_RIGHT, Heading::STILL].contains(heading))
}

fn sidesteps(headings: &BTreeSet<Heading>, order: usize) -> impl Iterator<Item = Blocked> {
    let n = order as i64;
    let counts = |first, every| Blocked::Counts { first, every };
    // To stay on the taken cell is never to have looked.
    let left_out = [Blocked::RIGHT, Blocked::FromTaken(Heading::STILL)];
    headings
        .iter()
        .flat_map(|&heading| [Blocked::FromLast(heading), Blocked::FromTaken(heading)])
        .filter(move |blocked| !left_out.contains(blocked))
        .chain([
            Blocked::NeverLooks,
            counts(1, n),
            counts(n - 1, n),
            counts(n - 1, n - 1),
            counts(n + 1, n + 1),
        ])
}

fn wraps(trail: &Trail) -> Vec<Wrap> {
    let order = trail.order();
    let mut wraps = Vec::new();
    let mut add =
        |rows, cols| wraps.extend([false, true].map(|when_blocked| Wrap { rows, cols, when_blocked }));
    let landings = landing_lines(trail).into_iter().map(Edge::Lands);
    for edge in [Edge::Early].into_iter().chain(landings).chain([Edge::Alone, Edge::Short]) {
        add(edge, Edge::Around);
        add(Edge::Around, edge);
        add(edge, edge);
        // The same slip at the top and at the right lands on opposite sides.
        if let Edge::Lands(line) = edge {
            add(edge, Edge::Lands(order - 1 - line));
        }
    }
    wraps
}

/// The rows and columns where a step off an edge may land: those that a slip gives, and those that the trail shows.
fn landing_lines(trail: &Trail) -> BTreeSet<usize> {
    let order = trail.order();
    let mut lines = BTreeSet::from([0, 1, 2, order / 2, order - 3, order - 2, order - 1]);
    lines.extend(trail.in_order().take(CLUES).flat_map(|cell| [cell.row, cell.col]));
    let along_each_axis = trail.moves().flat_map(|(from, to)| [(from.row, to.row), (from.col, to.col)]);
    let from_an_edge = along_each_axis.filter(|&(from, _)| from == 0 || from == order - 1);
    lines.extend(commonest(from_an_edge.map(|(_, to)| to)));
    lines
}

fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let mut times: BTreeMap<T, usize> = BTreeMap::new();
    values.for_each(|value| *times.entry(value).or_default() += 1);
    let mut ranked = Vec::from_iter(times);
    ranked.sort_by_key(|&(_, times)| Reverse(times));
    ranked.into_iter().take(CLUES).map(|(value, _)| value)
}

/// How unlike a beginner's slip a mistake is: 0 for the commonest, and more for each unusual thing about it.
pub fn oddity(mistake: Mistake, order: usize) -> usize {
    match mistake {
        Mistake::Transposed => 0,
        Mistake::Start(Cell { row, col }) => {
            [row, col].iter().filter(|line| ![0, order / 2, order - 1].contains(line)).count()
        }
        Mistake::Direction(heading) => 2 * (heading.length() - 1) + usize::from(heading.is_straight()),
        Mistake::Wrap(Wrap { rows, cols, when_blocked }) => {
            // One wrong edge is the least that a wrong wrap has.
            edge_oddity(rows, order) + edge_oddity(cols, order) - 1 + usize::from(when_blocked)
        }
        Mistake::Blocked(blocked) => sidestep_oddity(blocked),
        Mistake::Numbers(Numbers { first, last, .. }) => {
            let ends_far_off = last.abs_diff(Numbers::right(order).last) > 1;
            usize::from(first > 1) + usize::from(ends_far_off)
        }
    }
}

fn edge_oddity(edge: Edge, order: usize) -> usize {
    match edge {
        Edge::Around => 0,
        Edge::Lands(line) => 1 + line.min(order - 1 - line) / 2,
        Edge::Early | Edge::Alone => 2,
        Edge::Short => 3,
    }
}

fn sidestep_oddity(blocked: Blocked) -> usize {
    match blocked {
        // Below the taken cell is right of the last number, and a beginner most often means the first.
        Blocked::NeverLooks | Blocked::FromTaken(Heading::DOWN) => 0,
        Blocked::FromLast(Heading::RIGHT) => 1,
        Blocked::FromLast(heading) => heading.length().abs_diff(1) + usize::from(!heading.is_straight()),
        Blocked::FromTaken(heading) => heading.length() + usize::from(!heading.is_straight()),
        Blocked::Counts { .. } => 3,
    }
}
