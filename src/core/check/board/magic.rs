//! Judging a square of numbers.

use super::Inquiry;
use crate::core::check::magic::{self, Sound};
use crate::core::check::said::{self, SaidSum};
use crate::core::check::{Assignment, Expected, Finding, Outcome, Variant};
use crate::core::grid::Grid;
use crate::core::magic::{Draft, MagicSquare, Method, Number, Order, Verdict};
use crate::core::puzzle::Position;
use crate::core::symmetry::Symmetry;

impl Inquiry<'_> {
    pub(super) fn magic(&mut self, draft: &Draft, own: Outcome) {
        match self.assignment {
            Some(assignment) => self.compare_magic(draft, assignment),
            None if own == Outcome::Pass => {
                let constant = draft.check().constant.map(|units| draft.notation().number(units));
                self.check_sum(draft, constant.unwrap_or(0.into()), false);
                let may_be_coursework = draft.order() % 2 == 1 && is_normal(draft);
                if may_be_coursework && !self.would_match(Position::Magic(draft.clone()).into()) {
                    self.findings.push(Finding::WouldNotMatch);
                }
            }
            // A small square with zeros is more likely a puzzle than a program's output.
            None if draft.is_full() || self.has_zeros() && (draft.order() > 3 || self.is_output()) => {
                self.diagnose_magic(draft, Symmetry::Identity);
            }
            None => {}
        }
        let is_programs = self.is_output() && self.has_zeros()
            || self.assignment.is_some()
            || self.findings.iter().any(|finding| matches!(finding, Finding::Magic(_)));
        // A program aims at the magic constant, whatever total its wrong lines happen to share.
        if is_programs && draft.check().verdict == Verdict::NotMagic {
            self.terms.sum.get_or_insert(draft.normal_constant().into());
        }
        self.check_margins(draft);
    }

    fn compare_magic(&mut self, draft: &Draft, assignment: &Assignment) {
        self.check_size(draft.grid().size());
        let expected = Expected::Magic(draft.order(), assignment.variant);
        let built = Order::new(draft.order()).map(|order| Draft::from(&MagicSquare::new(order)));
        let agreement = |turn: &Symmetry| {
            let agree = |built: &Draft| agreeing(&turn.of_grid(built.grid()), draft);
            built.as_ref().map_or(0, agree)
        };
        let turn = match assignment.variant {
            Variant::Turned(turn) => turn,
            Variant::AnyTurn | Variant::Free => {
                Symmetry::ALL.into_iter().rev().max_by_key(agreement).unwrap_or_default()
            }
        };
        let is_sound = is_normal(draft) && draft.check().verdict == Verdict::Magic;
        if agreement(&turn) == draft.grid().size().area() || is_sound && assignment.variant == Variant::Free {
            self.findings.push(Finding::Matches(expected));
        } else {
            self.findings.push(Finding::Differs(expected));
            self.diagnose_magic(draft, turn);
            self.findings.extend(is_sound.then(|| Finding::OtherVariant(Sound::of(draft, turn))));
        }
        self.check_sum(draft, draft.normal_constant().into(), assignment.needs_sum);
    }

    /// Without an assignment, only an exact explanation is worth giving.
    fn diagnose_magic(&mut self, draft: &Draft, turn: Symmetry) {
        let is_siamese = Order::new(draft.order()).is_ok_and(|order| Method::of(order) == Method::Siamese);
        if is_siamese && draft.notation().is_whole() && self.diagnoses.allow(draft.grid().size()) {
            let diagnosis = magic::diagnose(&draft.grid().map(|number| number.unwrap_or(0)), turn);
            if self.assignment.is_some() || !diagnosis.codes().is_empty() {
                self.findings.push(Finding::Magic(Box::new(diagnosis)));
            }
        }
    }

    fn check_sum(&mut self, draft: &Draft, right: Number, is_needed: bool) {
        let is_compared = self.assignment.is_some();
        let next = Some(self.around.next).filter(|_| is_compared && self.around.is_alone);
        match said::sum(&self.around.claims, next, draft.order(), right) {
            SaidSum::Right => {}
            SaidSum::Wrong(claim) => self.findings.push(Finding::WrongSum(claim, right)),
            SaidSum::Absent if is_needed && self.written.is_some() => {
                self.findings.push(Finding::SumMissing(right));
            }
            SaidSum::Absent => self.findings.extend(is_compared.then_some(Finding::SumUnchecked)),
        }
    }

    fn check_margins(&mut self, draft: &Draft) {
        let Some(written) = self.written.map(|board| &board.sums).filter(|sums| !sums.is_empty()) else {
            return;
        };
        let (sums, before) = (draft.line_sums(), self.findings.len());
        self.findings.extend(written.iter().filter_map(|&(line, claim)| {
            let total = draft.notation().number(sums.iter().find(|sum| sum.line == line)?.complete()?);
            (total != claim.into()).then_some(Finding::Margin(line, total, claim))
        }));
        if self.findings.len() == before && draft.is_full() {
            self.findings.push(Finding::RightMargins(written.len()));
        }
    }
}

/// Whether it holds 1 to n².
fn is_normal(draft: &Draft) -> bool {
    draft.unused_numbers().is_empty()
}

/// In how many cells the square has the expected number.
fn agreeing(expected: &Grid<Option<i64>>, draft: &Draft) -> usize {
    let found = draft.grid().values().iter().map(|&units| draft.notation().whole(units?));
    found.zip(expected.values()).filter(|(found, expected)| found == *expected).count()
}
