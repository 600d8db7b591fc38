//! Finding the mistakes that make the right program print the given numbers.

use super::Printed;
use super::program::{Mistake, Program, Shift, Style, Way, Wrap};
use crate::core::grid::{Cell, Size};

/// What the commonest mistakes cost.
const MISTAKE: usize = 6;

/// Mistakes that print the numbers.
pub struct Theory {
    pub mistakes: Vec<Mistake>,
    /// How much less likely they are than as many of the commonest.
    oddity: usize,
}

impl Theory {
    fn of(culprit: Program, right: &Program, corner: i64) -> Self {
        let (Wrap { way, last, next, .. }, n) = (culprit.wrap, right.order as i64);
        let oddities = [
            ![(n, 1), (n - 1, 0)].contains(&(last, next)),
            matches!(way, Way::Exact | Way::Subtract) && (last, next) != (n, 1),
            next > 2,
            !(-1..=2).contains(&culprit.shift.down),
            culprit.style.is_rotated(),
            culprit.start != right.start && !(1..=n + 1).contains(&culprit.start),
        ];
        Self {
            mistakes: culprit.mistakes(right, corner),
            oddity: oddities.into_iter().map(usize::from).sum(),
        }
    }

    pub fn cost(&self) -> usize {
        MISTAKE * self.mistakes.len() + self.oddity
    }
}

/// Whatever prints these numbers, the commonest first. The size of the output is not judged here.
pub fn theories(printed: &Printed, right: Program) -> Vec<Theory> {
    let (size, order) = (printed.size(), right.order as i64);
    let Some(corner) = number(printed, 0, 0) else { return Vec::new() };
    let prints =
        |program: &Program, size| program.prints(size, &|cell, number| printed[cell] == Some(number));
    // A loop that is too short, or too long, may be so at its beginning.
    let skipped = |side: usize| (order - side as i64).signum();
    let (rows, cols) = (skipped(size.rows) * right.shift.down, skipped(size.cols));
    if [0, rows, cols, rows + cols]
        .iter()
        .any(|by| prints(&Program { start: right.start + by, ..right }, size))
    {
        return vec![Theory { mistakes: Vec::new(), oddity: 0 }];
    }

    let gain = |row, col| Some(number(printed, row, col)? - corner);
    let starts =
        distinct([Some(right.start), Some(corner), (corner != right.start).then_some(corner + order)]);
    let acrosses = distinct([Some(1), gain(0, 1), gain(0, 2).zip(gain(0, 1)).map(|(two, one)| two - one)]);
    let downs = distinct([Some(right.shift.down), Some(-right.shift.down), Some(0), Some(2), gain(1, 0)]);
    let mut theories = Vec::from_iter(
        miscopied(printed, right).map(|mistake| Theory { mistakes: vec![mistake], oddity: 1 }),
    );
    let ways = wraps(right).into_iter().flat_map(|wrap| Style::ALL.map(|style| (wrap, style)));
    for (wrap, style) in ways.filter(|(wrap, style)| wrap.way != Way::Rebased || style.is_sum()) {
        for (&start, &across) in starts.iter().flat_map(|start| acrosses.iter().map(move |by| (start, by))) {
            let program = |down| Program { start, shift: Shift { down, across }, wrap, style, ..right };
            if across.abs() <= 3 && prints(&program(0), Size::new(1, size.cols)) {
                // One number in every cell shows nothing of the program.
                let programs =
                    downs.iter().filter(|&&down| (down, across) != (0, 0)).map(|&down| program(down));
                let culprits = programs.filter(|program| prints(program, size));
                theories.extend(culprits.map(|culprit| Theory::of(culprit, &right, corner)));
            }
        }
    }
    // Several odd mistakes would explain too much.
    theories.retain(|theory| theory.mistakes.len() <= 1 || theory.mistakes.len() + theory.oddity <= 3);
    if theories.is_empty() && corner == right.start && only_wraps_wrongly(printed, right) {
        theories.push(Theory { mistakes: vec![Mistake::OtherWrap], oddity: 0 });
    }
    theories
}

/// Whether most numbers follow rightly from the one before, and all the others come after one at the end of the range.
fn only_wraps_wrongly(printed: &Printed, right: Program) -> bool {
    let (order, mut wrong) = (right.order as i64, 0);
    let is_excused = printed.size().cells().skip(1).all(|Cell { row, col }| {
        let (before, step) = match col {
            0 => (number(printed, row - 1, 0), right.shift.down),
            _ => (number(printed, row, col - 1), 1),
        };
        let Some((before, after)) = before.zip(number(printed, row, col)) else { return false };
        let is_right = after == right.wrap.apply(before + step);
        wrong += usize::from(!is_right);
        is_right || before < 1 || !(2..order).contains(&(before + step))
    });
    is_excused && (2..=printed.size().area() / 2).contains(&wrong)
}

/// The number in a cell, unless it is so large that no slip gives it, and counting on from it could overflow.
pub fn number(printed: &Printed, row: usize, col: usize) -> Option<i64> {
    printed.get(Cell::new(row, col))?.filter(|&number| i16::try_from(number).is_ok())
}

fn distinct(values: impl IntoIterator<Item = Option<i64>>) -> Vec<i64> {
    let mut distinct = Vec::new();
    for value in values.into_iter().flatten() {
        if !distinct.contains(&value) {
            distinct.push(value);
        }
    }
    distinct
}

/// The commonest come first, so they win ties.
fn wraps(right: Program) -> Vec<Wrap> {
    let n = right.order as i64;
    let ends = [(n, 1), (n - 1, 0), (n - 1, 1), (n + 1, 1), (n, 0), (n, 2), (n - 2, 0), (n + 1, 0)];
    let mut wraps =
        vec![right.wrap, Wrap { is_two_way: false, ..right.wrap }, Wrap { way: Way::Never, ..right.wrap }];
    wraps.extend([0, 2, -1].map(|next| Wrap { way: Way::Rebased, last: n - 1 + next, next, ..right.wrap }));
    // At the smallest orders, some have no numbers to go round.
    for (last, next) in ends.into_iter().chain([(n, n), (n, right.start)]).filter(|(last, next)| next <= last)
    {
        for way in [Way::Remainder, Way::Subtract, Way::Reset, Way::Exact] {
            wraps.extend([true, false].map(|is_two_way| Wrap { way, last, next, is_two_way }));
        }
    }
    wraps
}

/// The mistake of a program whose top row is right, and which makes each row from the one above in one wrong way.
fn miscopied(printed: &Printed, right: Program) -> Option<Mistake> {
    let rows: Vec<&[Option<i64>]> = printed.rows().collect();
    let [top, second, _, ..] = rows[..] else { return None };
    let sources: Option<Vec<usize>> =
        second.iter().map(|number| top.iter().position(|above| above == number)).collect();
    let sources = sources.filter(|_| top.len() == right.order)?;
    let is_copy =
        |pair: &[&[Option<i64>]]| sources.iter().zip(pair[1]).all(|(&from, &number)| pair[0][from] == number);
    let is_top_right = right.prints(Size::new(1, right.order), &|cell, number| printed[cell] == Some(number));
    let is_rotation = sources.windows(2).all(|pair| (pair[0] + 1) % right.order == pair[1]);
    let to = (0..right.order).find(|&to| second[to] != Some(right.number_at(Cell::new(1, to))))?;
    (is_top_right && !is_rotation && rows.windows(2).all(is_copy))
        .then(|| Mistake::Copy { to, from: sources[to] })
}
