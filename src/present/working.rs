//! The working of a magic square, in a child's words.

use super::play::Argument;
use super::words::{capital, line};
use super::{Marks, Moment, Occupant, Scene};
use crate::core::grid::{Cell, Grid, Line};
use crate::core::magic::{Deduction, Draft, Rule, last_gap, operand};
use crate::core::play::{Conclusion, Filling, Game};
use crate::core::puzzle::{Position, Terms};

/// A longer sum is not written out.
const LONGEST_SUM: usize = 8;

/// The steps from some givens to their answer.
#[derive(Clone, PartialEq)]
pub struct Working {
    answer: Draft,
    is_sum_given: bool,
    steps: Vec<Step>,
}

#[derive(Clone, PartialEq)]
struct Step {
    sentence: String,
    /// The cells that it reasons from.
    grounds: Vec<Cell>,
    /// The cell that it fills.
    cell: Option<Cell>,
}

impl Working {
    pub fn new(givens: &Draft, terms: Terms, answer: &Draft) -> Option<Self> {
        let exercise = terms.exercise(givens).ok()?;
        let mut working =
            Self { answer: answer.clone(), is_sum_given: terms.sum.is_some(), steps: Vec::new() };
        for step in exercise.working() {
            if let (Deduction::Search(_), Rule::Normal) = (step, exercise.rule())
                && let Some(rest) = working.by_hints(givens)
            {
                working.steps.extend(rest);
                break;
            }
            working.steps.push(Step {
                sentence: working.sentence(step),
                grounds: working.grounds(step),
                cell: step.cell(),
            });
        }
        Some(working)
    }

    /// The rest of a square of 1 to n², by the deductions of Play, if they finish it.
    fn by_hints(&self, givens: &Draft) -> Option<Vec<Step>> {
        let filling = |draft: &Draft| Filling::from_position(&Position::Magic(draft.clone())).ok();
        let (mut game, answer) = (Game::new(filling(givens)?), filling(&self.answer)?);
        self.steps
            .iter()
            .filter_map(|step| step.cell)
            .for_each(|cell| game.enter(cell, answer.values()[cell]));
        game.entries().level()?;
        let steps = std::iter::from_fn(|| {
            let deduction = game.deduce(&answer)?;
            let argument = Argument { deduction: &deduction, entries: game.entries() };
            let cell = if let Conclusion::Enter(cell, _) = deduction.conclusion { Some(cell) } else { None };
            let step = Step { sentence: argument.written(), grounds: argument.cells(), cell };
            game.follow(&deduction.conclusion);
            Some(step)
        });
        Some(steps.collect())
    }

    /// A sentence or two for each step.
    pub fn sentences(&self) -> Vec<String> {
        self.steps.iter().map(|step| step.sentence.clone()).collect()
    }

    /// Takes the answer's scene back to where it was after so many steps.
    pub fn rewind(&self, scene: &mut Scene, step: usize) -> Moment {
        let last = self.steps.len();
        let moment = |step, sentence| Moment { step, last, goes_on: false, is_waiting: false, sentence };
        let step = step.min(last);
        let mut is_hidden = Grid::filled(scene.size(), false);
        for cell in self.steps[step..].iter().filter_map(|step| step.cell) {
            (scene.looks[cell], is_hidden[cell]) = (Occupant::Empty.into(), true);
        }
        for sum in &mut scene.sums {
            sum.total = sum.total.filter(|_| !sum.line.cells(is_hidden.size()).any(|cell| is_hidden[cell]));
        }
        let Some(latest) = self.steps[..step].last() else { return moment(0, self.opening()) };
        scene.mark(&latest.grounds, Marks::HINTED);
        scene.mark(latest.cell.as_slice(), Marks::CURRENT);
        scene.latest = latest.cell;
        moment(step, latest.sentence.clone())
    }

    fn opening(&self) -> String {
        if self.is_sum_given {
            format!("Every row, column and diagonal must add up to {}.", self.answer.first_sum())
        } else {
            "Every row, column and diagonal must add up to the same total.".to_owned()
        }
    }

    /// The cells that a step reasons from.
    fn grounds(&self, step: Deduction) -> Vec<Cell> {
        match step {
            Deduction::FullLine(line) | Deduction::LastGap(line, _) | Deduction::Halfway(line) => {
                self.cells(line).collect()
            }
            Deduction::Crossing { known, other, .. } => self.cells(known).chain(self.cells(other)).collect(),
            Deduction::ThriceCentre => vec![Cell::new(1, 1)],
            Deduction::NormalSum | Deduction::Centre | Deduction::Search(_) => Vec::new(),
        }
    }

    fn sentence(&self, step: Deduction) -> String {
        let (notation, sum, order) = (self.answer.notation(), self.answer.first_sum(), self.answer.order());
        let number = |cell| notation.number(self.units(cell));
        let centre = Cell::new(1, 1);
        match step {
            Deduction::FullLine(full) => format!(
                "{} is full, so every line adds up to {}.",
                capital(line(full)),
                self.addition(&self.numbers(full, &[]))
            ),
            Deduction::ThriceCentre => format!(
                "In a 3×3 square every line adds up to three times the centre: 3 × {} = {sum}.",
                operand(self.units(centre), notation)
            ),
            Deduction::NormalSum => {
                let (last, total) = (order * order, sum.numerator() * order as i64);
                format!(
                    "The numbers 1 to {last} add up to {total}. The rows share that equally, so every line \
                     adds up to {total} ÷ {order} = {sum}."
                )
            }
            Deduction::LastGap(line, cell) => {
                last_gap(line, &self.numbers(line, &[cell]), self.numbers(line, &[]).iter().sum(), notation)
            }
            Deduction::Centre => format!(
                "In a 3×3 square the total is three times the centre, so the centre is {sum} ÷ 3 = {}.",
                number(centre)
            ),
            Deduction::Halfway(through) => format!(
                "In a 3×3 square the centre is halfway between the ends of {}: {}, and half of that is {}.",
                line(through),
                self.addition(&self.numbers(through, &[centre])),
                number(centre)
            ),
            Deduction::Crossing { known, other, shared, cell } => {
                let rest = self.numbers(known, &[shared]);
                let so_far = self.numbers(other, &[shared, cell]).iter().sum();
                format!(
                    "{} and {} share a gap, so the rest of each adds up to the same: {}. That makes {cell} \
                     equal to {} − {} = {}.",
                    capital(line(known)),
                    line(other),
                    self.addition(&rest),
                    notation.number(rest.iter().sum()),
                    operand(so_far, notation),
                    number(cell)
                )
            }
            Deduction::Search(cell) => format!(
                "No simple step is left, so search had to take over: {} fits in {cell}.",
                number(cell)
            ),
        }
    }

    /// "7 + 6 + 5 = 18".
    fn addition(&self, numbers: &[i64]) -> String {
        let notation = self.answer.notation();
        let total = notation.number(numbers.iter().sum());
        match numbers {
            [first, rest @ ..] if (1..LONGEST_SUM).contains(&rest.len()) => {
                let rest: Vec<String> = rest.iter().map(|&units| operand(units, notation)).collect();
                format!("{} + {} = {total}", notation.number(*first), rest.join(" + "))
            }
            _ => total.to_string(),
        }
    }

    fn cells(&self, line: Line) -> impl Iterator<Item = Cell> {
        line.cells(self.answer.grid().size())
    }

    fn numbers(&self, line: Line, except: &[Cell]) -> Vec<i64> {
        self.cells(line).filter(|cell| !except.contains(cell)).map(|cell| self.units(cell)).collect()
    }

    fn units(&self, cell: Cell) -> i64 {
        self.answer.grid()[cell].unwrap_or_default()
    }
}
