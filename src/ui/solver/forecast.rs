//! What is worked out after each move on a queens board, unasked: whether it can still be completed, and
//! the heat map.

use std::rc::Rc;

use leptos::prelude::*;

use super::Solver;
use super::tally::Counting;
use crate::core::queens::{Chessboard, Verdict};
use crate::core::solve::{Answer, Count};
use crate::job::{Complete, Problem, TallyKind};
use crate::present::solver::Tally;
use crate::ui::browser::Timer;
use crate::ui::controls::Words;
use crate::ui::effect::effect;
use crate::ui::workers::WorkerPool;

/// Milliseconds of work for a question that nobody asked.
const BUDGET: u64 = 3000;
/// The survey waits for a pause, so that a drag does not start and end a worker at each step. On a
/// board of more squares than this it is slower, and waits longer.
const LARGE: usize = 400;
/// With more queens than this to go, it is not worth finding out that the ways are too many to count.
const MOST_TO_COUNT: usize = 40;
/// A heat map that would take more seconds than this is not begun.
const LONGEST_HEAT: u64 = 120;

#[component]
pub fn Forecast(solver: Solver, board: Memo<Chessboard>) -> impl IntoView {
    let (pool, timer, failure) = (WorkerPool::new(), Timer::new(), RwSignal::new(None));
    let is_open = move || board.with(|board| board.verdict() == Verdict::Safe && board.size_has_solution());
    let survey = move |problem: Problem, board: Chessboard| {
        let count = {
            let problem = problem.clone();
            Rc::new(move |tally| {
                if let Tally::Counted(ways, _) = tally {
                    solver.learn(&problem, |known| known.learn_count(Count::Exactly(ways[0])));
                }
            })
        };
        pool.ask(&Complete(problem.clone(), BUDGET), move |answer| match answer {
            Ok((answer, _)) => {
                solver.learn(&problem, |known| known.learn(&answer));
                if matches!(answer, Answer::Found(_)) && board.goal() - board.queens().len() <= MOST_TO_COUNT
                {
                    Counting {
                        pool,
                        board: board.clone(),
                        kind: TallyKind::Count,
                        most_seconds: 1,
                        report: count.clone(),
                    }
                    .start();
                }
            }
            Err(why) => failure.set(Some(why.to_owned())),
        });
    };
    // An empty board that nobody has touched is no reason to load the solver.
    let mut is_touched = !board.read_untracked().queens().is_empty();
    effect(move || {
        let board = board.get();
        let Some(problem) = untrack(|| solver.problem()) else { return };
        failure.set(None);
        timer.stop();
        if std::mem::replace(&mut is_touched, true) && is_open() {
            let pause = if board.size().area() > LARGE { 200.0 } else { 30.0 };
            timer.start(pause, move || survey(problem, board));
        }
    });
    view! {
        <p class="forecast" aria-live="polite">
            <Words text=move || {
                solver.known().forecast().filter(|_| is_open()).or(failure.get()).unwrap_or_default()
            } />
        </p>
    }
}

/// The solutions through each square of the board.
#[derive(Clone, Copy)]
pub struct HeatMap {
    /// The board to map, while the map is on.
    board: Signal<Option<Chessboard>>,
    latest: RwSignal<Option<(Chessboard, Tally)>>,
}

impl HeatMap {
    pub fn new(board: Signal<Option<Chessboard>>) -> Self {
        let (latest, pool) = (RwSignal::new(None), WorkerPool::new());
        effect(move || {
            let Some(board) = board.get() else { return pool.cancel() };
            let of = board.clone();
            let report = Rc::new(move |tally| latest.set(Some((of.clone(), tally))));
            Counting { pool, board, kind: TallyKind::Heat, most_seconds: LONGEST_HEAT, report }.start();
        });
        Self { board, latest }
    }

    fn tally(self) -> Option<Tally> {
        self.latest.get().filter(|(of, _)| Some(of) == self.board.get().as_ref()).map(|(_, tally)| tally)
    }

    pub fn counts(self) -> Option<Vec<u64>> {
        if let Tally::Counted(counts, _) = self.tally()? { Some(counts) } else { None }
    }

    pub fn note(self) -> Option<String> {
        self.tally()?.heat_note()
    }
}
