//! The questions that can be put about a position. They are all about the person's own givens, and each
//! goes on from what the others found.

use std::rc::Rc;

use leptos::prelude::*;

use super::tally::Counting;
use crate::core::grid::Cell;
use crate::core::magic::Rule;
use crate::core::puzzle::{Position, Terms};
use crate::core::solve::{Answer, Count};
use crate::job::{
    Another, Browse, Complete, CountWays, GiveTip, Listed, Loosen, Problem, Reply, Settle, SuggestMove,
    TallyKind,
};
use crate::present::solver::{Attempt, Known, Notice, Offer, Tally};
use crate::present::{Marks, Scene};
use crate::ui::browser::Timer;
use crate::ui::effect::effect;
use crate::ui::workers::WorkerPool;

/// Milliseconds of work before the first "undecided".
pub const FIRST_BUDGET: u64 = 20_000;

/// What is on the board, and what is asked of it.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub attempt: Attempt,
    pub terms: Terms,
}

#[derive(Clone, Copy)]
pub struct Solver {
    /// There is none while the input is refused, or is still being read.
    pub(super) subject: Memo<Option<Subject>>,
    pub(super) notice: RwSignal<Notice>,
    /// The subject when the solver last spoke. Any other makes its words stale.
    expected: StoredValue<Option<Subject>>,
    known: RwSignal<Option<(Problem, Known)>>,
    /// The most milliseconds of work that a search has been given.
    patience: StoredValue<u64>,
    /// Puts a subject on the board, perhaps as part of a gesture.
    show: Callback<(Subject, Option<&'static str>)>,
    pool: WorkerPool,
    /// Says something if nothing else has been said by then.
    slow: Timer,
}

impl Solver {
    pub fn new(subject: Signal<Option<Subject>>, show: Callback<(Subject, Option<&'static str>)>) -> Self {
        let subject = Memo::new(move |_| subject.get());
        let solver = Self {
            subject,
            notice: RwSignal::default(),
            expected: StoredValue::new(subject.get_untracked()),
            known: RwSignal::default(),
            patience: StoredValue::new(FIRST_BUDGET),
            show,
            pool: WorkerPool::new(),
            slow: Timer::new(),
        };
        effect(move || {
            if *subject.read() != *solver.expected.read_value() {
                solver.expected.set_value(subject.get_untracked());
                solver.patience.set_value(FIRST_BUDGET);
                solver.stop(true);
            }
        });
        solver
    }

    pub(super) fn problem(self) -> Option<Problem> {
        self.subject
            .read()
            .as_ref()
            .map(|Subject { attempt, terms }| Problem { givens: attempt.givens().clone(), terms: *terms })
    }

    pub(super) fn known(self) -> Known {
        let known = self.known.get().filter(|(about, _)| Some(about) == self.problem().as_ref());
        known.map(|(_, known)| known).unwrap_or_default()
    }

    pub(super) fn learn(self, problem: &Problem, learn: impl FnOnce(&mut Known)) {
        let mut known = self.known.write();
        known.take_if(|(about, _)| about != problem);
        learn(&mut known.get_or_insert_with(|| (problem.clone(), Known::default())).1);
    }

    /// Marks the cells that the solver speaks of.
    pub fn draw(self, scene: &mut Scene) {
        let notice = self.notice.read();
        let has_marks = !notice.cells.is_empty() || notice.tip.is_some();
        if has_marks && *self.subject.read() == *self.expected.read_value() {
            scene.mark(&notice.cells, Marks::CURRENT);
            notice.tip.iter().for_each(|tip| tip.draw(scene));
        }
    }

    pub fn has_tip(self) -> bool {
        self.notice.read().tip.is_some()
    }

    pub(super) fn stop(self, is_by_move: bool) {
        self.pool.cancel();
        self.slow.stop();
        self.notice.maybe_update(|notice| std::mem::replace(notice, notice.stopped(is_by_move)) != *notice);
    }

    fn say(self, notice: Notice) {
        self.slow.stop();
        self.notice.set(notice);
    }

    fn put(self, found: Position, gesture: Option<&'static str>) {
        let Some(Subject { attempt, terms }) = self.subject.get_untracked() else { return };
        self.replace(Subject { attempt: attempt.solved_as(found), terms }, gesture);
    }

    /// Changes the board without making the solver's words stale.
    fn replace(self, subject: Subject, gesture: Option<&'static str>) {
        self.expected.set_value(Some(subject.clone()));
        self.show.run((subject, gesture));
    }

    /// Says that there is no answer, but first looks for one under a looser rule.
    fn dead_end(self, problem: &Problem, notice: Notice) {
        if problem.givens.as_magic().is_none() {
            self.pool.cancel();
            return self.say(notice);
        }
        self.ask(&Loosen(problem.clone()), move |looser, _| {
            let notice = notice.clone();
            self.say(match looser {
                Some((rule, answer)) => notice.loosened(rule, answer),
                None => notice,
            });
        });
    }

    /// Takes a looser rule and its answer, as one move.
    pub(super) fn allow(self, rule: Rule, found: Position) {
        let Some(Subject { attempt, terms }) = self.subject.get_untracked() else { return };
        let problem =
            Problem { givens: attempt.givens().clone(), terms: Terms { rule: Some(rule), ..terms } };
        self.say(Notice::completed(&problem.givens, &Answer::Found(found.clone()), 0).after(0));
        self.replace(Subject { attempt: attempt.solved_as(found.clone()), terms: problem.terms }, None);
        self.look_for_another(problem, found);
    }

    /// Runs one job, and reports a worker that fails.
    fn ask<J: Listed>(self, job: &J, finish: impl Fn(J::Answer, u64) + 'static) {
        self.pool.ask(job, move |answer| match answer {
            Ok((answer, millis)) => finish(answer, millis),
            Err(why) => self.say(Notice::failure(why)),
        });
    }

    pub(super) fn complete(self, budget: u64) {
        let Some(problem) = self.problem() else { return };
        if let Some(why) = self.known().obstacle() {
            return self.dead_end(
                &problem,
                Notice::completed(&problem.givens, &Answer::Impossible(why), budget).after(0),
            );
        }
        let budget = budget.max(self.patience.get_value());
        self.patience.set_value(budget);
        self.say(Notice::completing());
        self.ask(&Complete(problem.clone(), budget), move |answer, millis| {
            self.learn(&problem, |known| known.learn(&answer));
            let notice = Notice::completed(&problem.givens, &answer, budget).after(millis);
            match answer {
                Answer::Found(found) => {
                    self.say(notice);
                    self.put(found.clone(), None);
                    self.look_for_another(problem.clone(), found);
                }
                Answer::Impossible(_) => self.dead_end(&problem, notice),
                Answer::Undecided => self.say(notice),
            }
        });
    }

    fn look_for_another(self, problem: Problem, found: Position) {
        if found == problem.givens {
            return;
        }
        self.ask(&Another(problem.clone(), found.clone()), move |another, _| {
            if let Answer::Impossible(_) = another {
                self.learn(&problem, |known| known.learn_count(Count::Exactly(1)));
            }
            self.notice.write().add_others(&another);
            if another == Answer::Found(()) && found.as_magic().is_some() {
                let settle = Settle(problem.clone(), found.clone());
                self.ask(&settle, move |clues, _| self.notice.write().add_clues(clues.as_deref()));
            }
        });
    }

    pub(super) fn count(self, budget: u64) {
        let Some(problem) = self.problem() else { return };
        if self.known().obstacle().is_some() {
            return self.dead_end(&problem, Notice::counted(Count::Exactly(0), budget).after(0));
        }
        self.say(Notice::counting(None));
        if let Some(board) = problem.givens.as_queens().cloned() {
            let report = Rc::new(move |tally| {
                if let Tally::Counted(counts, _) = &tally {
                    self.learn(&problem, |known| known.learn_count(Count::Exactly(counts[0])));
                }
                self.say(Notice::from(tally));
            });
            return Counting {
                pool: self.pool,
                board,
                kind: TallyKind::Count,
                most_seconds: u64::MAX,
                report,
            }
            .start();
        }
        self.pool.ask_each(&[CountWays(problem.clone(), budget)], move |heard| match heard {
            Ok(Reply::Progress(so_far)) => self.say(Notice::counting(Some(so_far))),
            Ok(Reply::Answer(count, millis)) => {
                self.learn(&problem, |known| known.learn_count(count));
                let notice = Notice::counted(count, budget).after(millis);
                if count == Count::Exactly(0) { self.dead_end(&problem, notice) } else { self.say(notice) }
            }
            Err(why) => self.say(Notice::failure(why)),
        });
    }

    /// A hint is about the board as it stands.
    pub(super) fn hint(self) {
        let Some(subject) = self.subject.get() else { return };
        let tip = self.notice.read().tip.clone();
        let given = tip.as_ref().map_or(0, |tip| tip.given);
        self.say(Notice { tip, ..Notice::thinking() });
        match subject.attempt.position {
            Position::Queens(board) => {
                self.ask(&SuggestMove(board), move |hint, _| self.say(Notice::hinted(hint)))
            }
            Position::Regions(board) => {
                self.ask(&GiveTip(board, given), move |tip, _| self.say(Notice::tipped(tip)))
            }
            Position::Magic(_) | Position::Latin(_) => self.stop(false),
        }
    }

    pub(super) fn toggle(self, cells: &[Cell]) {
        if let Some(Subject { mut attempt, terms }) = self.subject.get() {
            attempt.toggle(cells);
            self.show.run((Subject { attempt, terms }, None));
        }
    }

    pub(super) fn browse(self, index: usize, up_to_symmetry: bool) {
        let (Some(problem), known) = (self.problem(), self.known()) else { return };
        if let Some(why) = known.obstacle() {
            return self.dead_end(&problem, Notice::browsed(0, &Answer::Impossible(why), Count::Exactly(0)));
        }
        // Next and Previous stay in place, unless the search is slow enough to want cancelling.
        let is_browsing = matches!(self.notice.read_untracked().offer, Offer::Browse { .. });
        self.slow.start(if is_browsing { 800.0 } else { 0.0 }, move || self.say(Notice::thinking()));
        let job = Browse {
            problem: problem.clone(),
            index,
            up_to_symmetry,
            count: known.count,
            millis: self.patience.get_value(),
        };
        self.ask(&job, move |(answer, total), _| {
            if index == 0 {
                self.learn(&problem, |known| known.learn(&answer));
            }
            let notice = Notice::browsed(index, &answer, total);
            if index == 0 && matches!(answer, Answer::Impossible(_)) {
                return self.dead_end(&problem, notice);
            }
            self.say(notice);
            if let Answer::Found(found) = answer {
                self.put(found, Some("browsing"));
            }
        });
    }
}
