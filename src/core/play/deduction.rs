//! One step of reasoning, short enough to read at a glance.

use super::candidates::{Candidates, Choice, Need};
use super::explain::{look_at, remark};
use super::rule::{Family, Rule};
use super::{Filling, Game, Level, Remark};
use crate::core::grid::Cell;

/// One deduction. It need not lead to a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// Where to look.
    pub look: Remark,
    /// The reason, in at most [`Deduction::WORDS`] words.
    pub why: Remark,
    /// What follows.
    pub conclusion: Conclusion,
}

impl Deduction {
    /// The most words that a reason has.
    pub const WORDS: usize = 44;
}

/// What a [`Deduction`] shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// This cell holds this value.
    Enter(Cell, u8),
    /// Something is ruled out, which leaves these cells with these [marks](Game::marks).
    Mark(Vec<(Cell, u64)>),
}

impl Game {
    /// The simplest next deduction. It goes on from the pencil marks and crosses, except any that
    /// rule out the solution. The entries must have no mistake.
    pub fn deduce(&self, solution: &Filling) -> Option<Deduction> {
        let plain = Candidates::new(self.entries());
        let known = if plain.has_easy_move() { plain.clone() } else { self.narrowed(&plain, solution) };
        let (rules, need) = known.next_move()?;
        if let Some(&rule) = rules.first() {
            return Some(self.by_rule(&known, rule));
        }
        let Choice { cell, value } = known.forced(need)?;
        let is_plain = plain.forced(need).is_some();
        let mut why = known.tell_need(need, is_plain);
        if !is_plain {
            let notes = if self.notes_numbers() { "pencil marks" } else { "crosses" };
            why.text = format!("Go by the {notes} too. {}", why.text);
        }
        let look = match need {
            Need::InLine(line, _) => known.look_along(line),
            Need::Cell(_) | Need::Anywhere(_) => look_at(cell),
        };
        Some(Deduction { look, why, conclusion: Conclusion::Enter(cell, value) })
    }

    /// Makes the move, or leaves the marks.
    pub fn follow(&mut self, conclusion: &Conclusion) {
        match conclusion {
            &Conclusion::Enter(cell, value) => self.enter_and_tidy(cell, value),
            Conclusion::Mark(cells) => cells.iter().for_each(|&(cell, marks)| self.set_marks(cell, marks)),
        }
    }

    /// The candidates that the player's marks leave.
    fn narrowed(&self, plain: &Candidates, solution: &Filling) -> Candidates {
        let mut known = plain.clone();
        for (cell, &marks) in self.marks().iter().filter(|(_, marks)| **marks != 0) {
            // Bit 0 stands for an empty square, which is all that a cross allows.
            let allowed = if self.notes_numbers() { marks } else { 1 };
            if solution.values.get(cell).is_some_and(|value| allowed >> value & 1 == 1) {
                known.open[cell] &= allowed;
            }
        }
        known
    }

    fn by_rule(&self, known: &Candidates, rule: Rule) -> Deduction {
        let mut why = known.tell(rule);
        let look = match rule {
            Rule::Sum(line)
            | Rule::Squeeze(line)
            | Rule::Set(Family::Cells(line) | Family::Numbers(line), _) => known.look_along(line),
            Rule::Set(Family::Rows(value) | Family::Columns(value), _) => {
                remark(format!("look at where {value} can go."), why.cells.clone())
            }
            Rule::Suppose(choice, _) => look_at(choice.cell),
        };
        let mut marked: Vec<Cell> = known.struck_by(rule).iter().map(|choice| choice.cell).collect();
        why.cells.extend(&marked);
        if matches!(rule, Rule::Sum(_) | Rule::Set(..)) {
            // These speak of what several cells can hold, so the marks show all of that.
            marked = why.cells.clone();
        }
        marked = known
            .open
            .size()
            .cells()
            .filter(|&cell| known.is_empty(cell) && marked.contains(&cell))
            .collect();

        let mut after = known.clone();
        after.apply(rule);
        let marks = |cell| (cell, if self.notes_numbers() { after.open[cell] } else { 1 << 1 });
        let conclusion = match (rule, &marked[..]) {
            (Rule::Sum(line), &[last]) => Conclusion::Enter(last, known.lacking(line) as u8),
            _ => Conclusion::Mark(marked.into_iter().map(marks).collect()),
        };
        Deduction { look, why, conclusion }
    }
}

impl Candidates {
    fn has_easy_move(&self) -> bool {
        self.needs(Level::Easy).into_iter().any(|need| self.forced(need).is_some())
            || self.find_rule(Level::Easy, 0).is_some()
    }
}
