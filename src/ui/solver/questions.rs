//! The questions that can be put about a position, and what is made of the replies.

use std::rc::Rc;

use leptos::prelude::*;

use super::crew::Crew;
use super::notice::{Notice, Offer};
use super::tally::Counting;
use crate::core::grid::Cell;
use crate::core::puzzle::{Position, Puzzle};
use crate::core::solve::Count;
use crate::job::{Job, Method, Problem, Reply};
use crate::ui::board::{Marks, Scene};
use crate::ui::browser::Timer;
use crate::ui::effect::effect;
use crate::ui::words::{count_large, grouped, list};

/// Milliseconds of work before the first "undecided". Each "Keep going" allows four times as much.
pub const FIRST_BUDGET: u64 = 20_000;

#[derive(Clone, Copy)]
pub struct Solver {
    pub(super) notice: RwSignal<Option<Notice>>,
    pub(super) problem: Memo<Problem>,
    /// The problem that the board held when the solver last spoke. Any other makes its words stale.
    expected: StoredValue<Problem>,
    /// The position that the solver added to, while the board shows the result.
    givens: RwSignal<Option<Position>>,
    /// Puts a position on the board. With `true`, a run of them is one undo step.
    show: Callback<(Position, bool)>,
    crew: Crew,
    /// Says something if nothing else has been said by then.
    slow: Timer,
}

impl Solver {
    pub fn new(position: Memo<Position>, sum: Signal<Option<i64>>, show: Callback<(Position, bool)>) -> Self {
        let problem = Memo::new(move |_| Problem { position: position.get(), sum: sum.get() });
        let expected = StoredValue::new(problem.get_untracked());
        let solver = Self {
            notice: RwSignal::new(None),
            problem,
            expected,
            givens: RwSignal::new(None),
            show,
            crew: Crew::new(),
            slow: Timer::new(),
        };
        effect(move || {
            let problem = problem.get();
            if problem != *expected.read_value() {
                expected.set_value(problem);
                solver.givens.set(None);
                solver.stop("Stopped, because the board changed.");
            }
        });
        solver
    }

    /// Marks what the solver added, and the cells that it speaks of.
    pub fn draw(self, scene: &mut Scene) {
        let Problem { position, sum } = &*self.problem.read();
        self.notice.track();
        if self.expected.with_value(|expected| expected.position != *position || expected.sum != *sum) {
            return;
        }
        if let Some(givens) = &*self.givens.read() {
            scene.mark(&position.filled(), Marks::ADDED);
            for cell in givens.filled() {
                scene.looks[cell].marks ^= Marks::ADDED | Marks::GIVEN;
            }
        }
        if let Some(notice) = &*self.notice.read() {
            scene.mark(&notice.cells, Marks::CURRENT);
        }
    }

    pub(super) fn stop(self, why: &str) {
        self.crew.cancel();
        self.slow.stop();
        let was_running =
            self.notice.read_untracked().as_ref().is_some_and(|notice| notice.result == Some("running"));
        self.notice.set(was_running.then(|| Notice::new(Some("cancelled"), why, Offer::Nothing)));
    }

    fn say(self, notice: Notice) {
        self.slow.stop();
        self.notice.set(Some(notice));
    }

    fn amend(self, change: impl FnOnce(&mut Notice)) {
        self.notice.write().as_mut().map(change);
    }

    fn put(self, givens: &Position, found: Position, is_browsing: bool) {
        self.expected.write_value().position = found.clone();
        self.givens.set(Some(givens.clone()));
        self.show.run((found, is_browsing));
    }

    /// Runs one job, and reports a worker that fails.
    fn ask(self, job: Job, hear: impl Fn(Reply) + 'static) {
        self.crew.ask(&[job], move |heard| match heard {
            Ok(reply) => hear(reply),
            Err(why) => self.say(Notice::failure(why)),
        });
    }

    /// As [`Solver::ask`], but for the last reply only, with the milliseconds that the job took.
    fn conclude(self, job: Job, progress: impl Fn(&Reply) + 'static, finish: impl Fn(Reply, u64) + 'static) {
        let last = std::cell::Cell::new(Reply::Undecided);
        self.ask(job, move |reply| match reply {
            Reply::Done(millis) => finish(last.replace(Reply::Undecided), millis),
            reply => {
                progress(&reply);
                last.set(reply);
            }
        });
    }

    pub(super) fn complete(self, budget: u64) {
        let problem = self.problem.get_untracked();
        self.say(Notice::new(Some("running"), "Searching…", Offer::Cancel(None)));
        self.conclude(
            Job::Complete(problem.clone(), budget),
            |_| (),
            move |reply, millis| {
                let notice = match reply {
                    Reply::Found(found) => {
                        let added = found.filled().len() - problem.position.filled().len();
                        self.put(&problem.position, found.clone(), false);
                        if added > 0 && found.puzzle() != Puzzle::Queens {
                            self.look_for_another(problem.clone(), found);
                        }
                        let text = if added == 0 {
                            "It is complete already."
                        } else {
                            "Completed. What was added is marked."
                        };
                        Notice::new(Some("found"), text, Offer::Nothing)
                    }
                    Reply::Impossible(why, cells) => Notice {
                        cells,
                        ..Notice::new(
                            Some("impossible"),
                            format!("This cannot be completed. {why}"),
                            Offer::Nothing,
                        )
                    },
                    _ => Notice::new(
                        Some("undecided"),
                        "Undecided: nothing found yet, but it may be possible.",
                        Offer::CompleteAgain(4 * budget),
                    ),
                };
                self.say(Notice { millis: Some(millis), ..notice });
            },
        );
    }

    fn look_for_another(self, problem: Problem, found: Position) {
        self.conclude(
            Job::Another(problem, found),
            |_| (),
            move |reply, _| {
                self.amend(|notice| {
                    notice.text += match reply {
                        Reply::Only(true) => " It is the only solution.",
                        Reply::Only(false) => " There are other solutions too.",
                        _ => " There may be other solutions.",
                    }
                });
            },
        );
    }

    pub(super) fn count(self, budget: u64) {
        let problem = self.problem.get_untracked();
        self.say(Notice::new(Some("running"), "Counting…", Offer::Cancel(None)));
        if problem.position.puzzle() == Puzzle::Queens {
            let report = Rc::new(move |tally| self.say(Notice::from(tally)));
            return Counting {
                crew: self.crew,
                position: problem.position,
                method: Method::Count,
                most_seconds: u64::MAX,
                report,
            }
            .start();
        }
        let progress = move |reply: &Reply| {
            if let Reply::Counted(Count::AtLeast(so_far)) = *reply {
                self.amend(|notice| notice.text = format!("Counting: {} so far.", grouped(so_far)));
            }
        };
        self.conclude(Job::Count(problem, budget), progress, move |reply, millis| {
            let notice = match reply {
                Reply::Counted(Count::Exactly(count)) => Notice::counted(count),
                Reply::Counted(Count::AtLeast(count)) => Notice::new(
                    Some("undecided"),
                    format!("Not finished: {} so far.", count_large(count, "solution")),
                    Offer::CountAgain(4 * budget),
                ),
                _ => Notice::new(
                    Some("counted"),
                    "With any whole numbers allowed, there are endlessly many solutions.",
                    Offer::Nothing,
                ),
            };
            self.say(Notice { millis: Some(millis), ..notice });
        });
    }

    pub(super) fn hint(self) {
        let position = self.problem.get_untracked().position;
        self.say(Notice::new(None, "Thinking…", Offer::Cancel(None)));
        self.conclude(
            Job::Hint(position.clone()),
            |_| (),
            move |reply, _| {
                self.say(match reply {
                    Reply::Toggle(cells) if cells.is_empty() => {
                        Notice::new(None, "It is solved already.", Offer::Nothing)
                    }
                    Reply::Toggle(cells) => {
                        let text = match cells[..] {
                            [cell] if !position.filled().contains(&cell) => {
                                format!("A queen at {cell} is safe, and leads to a solution.")
                            }
                            [cell] => format!("Take back the queen at {cell}, and it can be completed."),
                            _ => {
                                format!("Take back the queens at {}, and it can be completed.", list(&cells))
                            }
                        };
                        Notice { cells: cells.clone(), ..Notice::new(None, text, Offer::Toggle(cells)) }
                    }
                    Reply::Impossible(why, _) => Notice::new(None, why, Offer::Nothing),
                    _ => Notice::new(None, "No hint was found in time.", Offer::Nothing),
                });
            },
        );
    }

    pub(super) fn toggle(self, cells: &[Cell]) {
        if let Position::Queens(board) = self.problem.get_untracked().position {
            self.show
                .run((Position::Queens(cells.iter().fold(board, |board, &cell| board.toggled(cell))), false));
        }
    }

    /// Shows a solution of the position that the solver last added to, or else of the board.
    pub(super) fn browse(self, index: usize, up_to_symmetry: bool) {
        let Problem { position, sum } = self.problem.get_untracked();
        let givens = self.givens.get_untracked().unwrap_or(position);
        // Next and Previous stay in place, unless the search is slow enough to want cancelling.
        let is_browsing =
            matches!(&*self.notice.read_untracked(), Some(Notice { offer: Offer::Browse { .. }, .. }));
        self.slow.start(if is_browsing { 800.0 } else { 0.0 }, move || {
            self.say(Notice::new(None, "Searching…", Offer::Cancel(None)))
        });
        let total = Rc::new(std::cell::Cell::new(Count::AtLeast(0)));
        let progress = {
            let total = total.clone();
            move |reply: &Reply| {
                if let Reply::Counted(count) = *reply {
                    total.set(count)
                }
            }
        };
        let job = Job::Browse { problem: Problem { position: givens.clone(), sum }, index, up_to_symmetry };
        self.conclude(job, progress, move |reply, _| {
            let total = total.get();
            let Reply::Found(found) = reply else {
                let text = match total {
                    Count::Exactly(0) => "There is no solution.",
                    Count::Exactly(_) => "There are no more solutions.",
                    _ => "None was found in time, but there may be one.",
                };
                return self.say(Notice::new(None, text, Offer::Nothing));
            };
            self.put(&givens, found, true);
            let of = if let Count::Exactly(total) = total {
                format!(" of {}", grouped(total))
            } else {
                String::new()
            };
            self.say(Notice::new(
                None,
                format!("Solution {}{of}.", grouped(index as u64 + 1)),
                Offer::Browse { index, total },
            ));
        });
    }
}
