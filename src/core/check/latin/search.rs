//! Finding the fewest mistakes that make the right program print the given numbers.

use super::program::{Mistake, Program, Shift, Style, Wrap};
use super::{Printed, corner};

/// The start, the shift and the wrap.
const RULES: usize = 3;

/// Of equally few mistakes, the commonest. The size of the output is not judged here.
pub fn fewest(printed: &Printed, right: Program) -> Option<Vec<Mistake>> {
    let openings = openings(right, corner(printed)?);
    let shifts = shifts(right.order);
    let with_mistakes = |count: usize| {
        openings
            .iter()
            .flat_map(|&opening| shifts.iter().map(move |&shift| Program { shift, ..opening }))
            .filter(|program| program.mistakes(&right).count() == count)
            .flat_map(|program| Style::ALL.map(|style| Program { style, ..program }))
            .find(|program| prints(program, printed))
    };
    let culprit = (0..=RULES).find_map(with_mistakes)?;
    Some(culprit.mistakes(&right).collect())
}

fn prints(program: &Program, printed: &Printed) -> bool {
    printed.iter().all(|(cell, &number)| number == Some(program.number_at(cell)))
}

/// A program for each wrap and start that give this top left number.
fn openings(right: Program, corner: i64) -> Vec<Program> {
    let mut starts = vec![right.start, corner, corner + right.order as i64];
    starts.dedup();
    wraps(right.order)
        .flat_map(|wrap| starts.iter().map(move |&start| Program { wrap, start, ..right }))
        .filter(|program| program.wrap.apply(program.start, right.order) == corner)
        .collect()
}

/// The commonest come first, so they win ties.
fn wraps(order: usize) -> impl Iterator<Item = Wrap> {
    let n = order as i64;
    let around = |last, next| Wrap::Around { last, next };
    let all = [
        around(n, 1),
        around(n - 1, 0),
        Wrap::Never,
        Wrap::Once,
        Wrap::Sticks,
        Wrap::AllOne,
        around(n - 1, 1),
        around(n - 2, 0),
        around(n + 1, 1),
        around(n, 0),
        around(n, 2),
        around(n + 1, 0),
        Wrap::OnlyUpward,
    ];
    // At the smallest orders, some have no numbers to go round.
    all.into_iter().filter(|wrap| !matches!(wrap, Wrap::Around { last, next } if last < next))
}

/// Every shift from row to row, the shortest first; then rows that do not count up by 1.
fn shifts(order: usize) -> Vec<Shift> {
    let downs = [1, 0].into_iter().chain((1..=order as i64).flat_map(|by| [-by, by + 1]));
    let mut shifts: Vec<Shift> = downs.map(|down| Shift { down, across: 1 }).collect();
    for across in [-1, 0, 2, -2, 3] {
        shifts.extend([1, -1, 0, 2].map(|down| Shift { down, across }));
    }
    // One number in every cell shows nothing of the program.
    shifts.retain(|&shift| shift != Shift { down: 0, across: 0 });
    shifts
}
