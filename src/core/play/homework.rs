//! Magic squares for worksheets, in numbers other than 1 to n².
//!
//! A seed gives the same squares for as long as [`VERSION`](super::VERSION) stays.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Kind, Level, solutions};
use crate::core::bounds::Bounds;
use crate::core::grid::{Cell, Grid, Size};
use crate::core::magic::{Deduction, Draft, Exercise, Number, Rule, Style};
use crate::core::rng::Rng;
use crate::core::symmetry::Symmetry;

/// The numbers that a set of squares is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    /// Whole numbers from 1.
    Whole,
    /// Whole numbers on both sides of 0.
    Negative,
    /// Tenths, or at the hard level steps of 0.05.
    Decimal,
    /// Halves and quarters, and at higher levels up to twelfths.
    Fraction,
}

/// What a teacher asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    /// The size and the level.
    pub kind: Kind,
    /// The numbers.
    pub numbers: Numbers,
    /// For [`Numbers::Whole`]. Without it, the largest suits the size and the level.
    pub largest: Option<i64>,
    /// Whether the sum is printed. If not, one line is full.
    pub gives_sum: bool,
}

/// One square of a homework.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// What is printed.
    pub givens: Draft,
    /// The only answer, even among those that repeat a number.
    pub solution: Draft,
}

impl Homework {
    /// What the largest number may be at this size. It leaves room for squares to differ.
    pub fn largest_bounds(size: usize) -> Bounds {
        Bounds::new("Largest number", (size * size + size) as i64, 9999)
    }

    /// How many numbers there are to choose from, unless the teacher says otherwise.
    pub fn usual_span(kind: Kind) -> i64 {
        let for_each_cell = match kind.level() {
            Level::Easy => 3,
            Level::Medium => 6,
            Level::Hard => 12,
        };
        (kind.size().pow(2) * for_each_cell).next_multiple_of(10) as i64
    }

    /// Squares of which none is another turned or mirrored, each with its own sum while there are sums
    /// to spare. They run out only if the largest number is small.
    pub fn questions(self, seed: u64) -> impl Iterator<Item = Question> {
        const TRIES_FOR_A_NEW_SUM: usize = 300;
        const TRIES: usize = 1000;
        let (mut rng, mut set) = (Rng::new(seed), Vec::<Draft>::new());
        std::iter::from_fn(move || {
            let shape = self.shape(&mut rng);
            let question = (0..TRIES).find_map(|tried| {
                let solution = self.solution(&shape, &mut rng)?;
                let images = Symmetry::ALL.map(|symmetry| symmetry.of_grid(solution.grid()));
                let repeats = |old: &Draft| {
                    images.contains(old.grid())
                        || tried < TRIES_FOR_A_NEW_SUM && old.first_sum() == solution.first_sum()
                };
                if set.iter().any(repeats) {
                    return None;
                }
                Some(Question { givens: self.givens(&solution, &mut rng)?, solution })
            })?;
            set.push(question.solution.clone());
            Some(question)
        })
    }

    /// A random square of 1 to n², for a larger square to be stretched from.
    fn shape(self, rng: &mut Rng) -> Grid<i64> {
        solutions::magic(self.kind.size(), rng).map(|&number| i64::from(number))
    }

    /// A magic square of the right numbers, unless this try fails.
    fn solution(self, shape: &Grid<i64>, rng: &mut Rng) -> Option<Draft> {
        let (span, size) = (Self::usual_span(self.kind), self.kind.size());
        let denominators: &[u64] = match (self.numbers, self.kind.level()) {
            (Numbers::Whole | Numbers::Negative, _) => &[1],
            (Numbers::Decimal, Level::Easy | Level::Medium) => &[10],
            (Numbers::Decimal, Level::Hard) => &[20],
            (Numbers::Fraction, Level::Easy) => &[2, 4],
            (Numbers::Fraction, Level::Medium) => &[3, 4, 5, 6, 8, 10],
            (Numbers::Fraction, Level::Hard) => &[6, 8, 10, 12],
        };
        let least = Self::largest_bounds(size).min();
        let (range, style) = match self.numbers {
            Numbers::Whole => (1..=self.largest.unwrap_or(span).clamp(least, 9999), Style::Fraction),
            Numbers::Negative => (-span / 2..=span / 2, Style::Fraction),
            Numbers::Decimal => (1..=span, Style::Point),
            // Fractions are hard enough without a large whole part.
            Numbers::Fraction => (1..=span.min(4 * (size * size) as i64), Style::Mixed),
        };
        let units = if size == 3 { lucas(&range, rng) } else { stretched(shape, &range, rng) };
        let denominator = denominators[rng.below(denominators.len())];
        let square = Draft::of_numbers(&units.map(|&units| Number::new(units, denominator, style).ok()));
        square.ok().filter(|square| is_fit(&units, &range) && !square.uses_normal_numbers(None))
    }

    /// Takes numbers away while the level's steps still bring them back.
    fn givens(self, solution: &Draft, rng: &mut Rng) -> Option<Draft> {
        let (size, is_easy) = (self.kind.size(), self.kind.level() == Level::Easy);
        let mut gaps_left = match self.kind.level() {
            Level::Easy => size + 2,
            Level::Medium if size > 3 => 2 * size,
            Level::Medium | Level::Hard => size * size,
        };
        let sum = self.gives_sum.then(|| solution.first_sum());
        let steps = |numbers: &Grid<Option<Number>>| {
            Some(Exercise::new(&Draft::of_numbers(numbers).ok()?, sum, Some(Rule::Any)).ok()?.working())
        };
        let is_fair = |step: &Deduction| match step {
            Deduction::FullLine(_) | Deduction::LastGap(..) => true,
            Deduction::Centre => !is_easy,
            _ => false,
        };
        let mut numbers = solution.numbers();
        for index in rng.permutation(size * size) {
            let cell = numbers.size().cell(index);
            let number = numbers[cell].take();
            if gaps_left > 0 && steps(&numbers)?.iter().all(is_fair) {
                gaps_left -= 1;
            } else {
                numbers[cell] = number;
            }
        }
        let is_hard_enough = is_easy || size > 3 || steps(&numbers)?.contains(&Deduction::Centre);
        let givens = Draft::of_numbers(&numbers).ok()?;
        (is_hard_enough && self.is_shown_by(&givens, solution)).then_some(givens)
    }

    /// Whether the givens show what kind of numbers these are, and how they are written.
    fn is_shown_by(self, givens: &Draft, solution: &Draft) -> bool {
        let has = |test: fn(i64) -> bool| givens.grid().values().iter().flatten().any(|&units| test(units));
        match self.numbers {
            Numbers::Whole => !givens.uses_normal_numbers(None),
            Numbers::Negative => has(i64::is_negative) && has(i64::is_positive),
            Numbers::Decimal | Numbers::Fraction => {
                !givens.notation().is_whole() && givens.notation() == solution.notation()
            }
        }
    }
}

fn draw(range: RangeInclusive<i64>, rng: &mut Rng) -> i64 {
    range.start() + rng.below((range.end() - range.start() + 1) as usize) as i64
}

/// Whether the numbers are in the range, and all different.
fn is_fit(square: &Grid<i64>, range: &RangeInclusive<i64>) -> bool {
    let numbers = square.values();
    numbers.iter().enumerate().all(|(at, number)| range.contains(number) && !numbers[..at].contains(number))
}

/// Every 3×3 magic square is this one, for some centre and two steps.
fn lucas(range: &RangeInclusive<i64>, rng: &mut Rng) -> Grid<i64> {
    let centre = draw(range.start() + 4..=range.end() - 4, rng);
    let room = (centre - range.start()).min(range.end() - centre);
    let a = draw(1..=room - 1, rng);
    let b = draw(1..=room - a, rng);
    let rows = [[-b, a + b, -a], [b - a, 0, a - b], [a, -a - b, b]];
    let square = Grid::from_fn(Size::square(3), |cell| centre + rows[cell.row][cell.col]);
    Symmetry::ALL[rng.below(Symmetry::ALL.len())].of_grid(&square)
}

/// The shape with its numbers spread over part of the range, and then made uneven: adding the same to
/// one cell of every line keeps a square magic.
fn stretched(shape: &Grid<i64>, range: &RangeInclusive<i64>, rng: &mut Rng) -> Grid<i64> {
    const NUDGES: usize = 40;
    let (size, steps) = (shape.size(), shape.size().area() as i64 - 1);
    let step = draw(1..=(range.end() - range.start()) / steps, rng);
    let least = draw(*range.start()..=range.end() - step * steps, rng);
    let mut square = shape.map(|number| least + step * (number - 1));
    for _ in 0..NUDGES {
        let (cols, amount) = (transversal(size.rows, rng), draw(-2 * step..=2 * step, rng));
        let nudge = |cell: Cell| square[cell] + if cols[cell.row] == cell.col { amount } else { 0 };
        let nudged = Grid::from_fn(size, nudge);
        if is_fit(&nudged, range) {
            square = nudged;
        }
    }
    square
}

/// A column for each row, such that every row, column and long diagonal has one of the cells.
/// There is such a choice from order 4.
fn transversal(order: usize, rng: &mut Rng) -> Vec<usize> {
    loop {
        let cols = rng.permutation(order);
        let falling = (0..order).filter(|&row| cols[row] == row).count();
        let rising = (0..order).filter(|&row| cols[row] + row + 1 == order).count();
        if (falling, rising) == (1, 1) {
            return cols;
        }
    }
}
