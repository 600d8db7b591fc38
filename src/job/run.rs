//! Doing a job.

use super::{Job, Method, Problem, Reply, Share};
use crate::core::play::{Deal, Filling};
use crate::core::puzzle::Position;
use crate::core::queens::{Chessboard, Counter, Hint};
use crate::core::solve::{Answer, Budget, Count, Obstacle};

/// A count that is expected within this many seconds is done without being asked for twice.
const QUICK: f64 = 0.25;
/// Milliseconds between reports of progress.
const REPORT_EVERY: f64 = 100.0;
/// Milliseconds of work for a job that has no budget of its own.
const PATIENCE: u64 = 20_000;
/// Milliseconds of work for something that is only nice to know.
const BRIEFLY: u64 = 300;

pub trait Host {
    fn reply(&self, reply: Reply);
    fn millis(&self) -> f64;
}

impl Job {
    pub fn run(self, host: &dyn Host) {
        let start = host.millis();
        match self {
            Self::Complete(problem, millis) => {
                host.reply(reply(problem.complete(&mut Budget::of_millis(millis)), Reply::Found))
            }
            Self::Another(problem, found) => {
                host.reply(match problem.another(&found, &mut Budget::of_millis(PATIENCE)) {
                    Answer::Undecided => Reply::Undecided,
                    other => Reply::Only(matches!(other, Answer::Impossible(_))),
                })
            }
            Self::Count(problem, millis) => {
                let mut progress = |count| host.reply(Reply::Counted(Count::AtLeast(count)));
                host.reply(Reply::Counted(problem.count(&mut Budget::of_millis(millis), &mut progress)));
            }
            Self::Browse { problem, index, up_to_symmetry } => browse(&problem, index, up_to_symmetry, host),
            Self::Hint(Position::Queens(board)) => {
                host.reply(reply(board.hint(&mut Budget::of_millis(PATIENCE)), toggle))
            }
            Self::Tally(Position::Queens(board), share) => tally(&board, share, host),
            Self::Generate { kind, seed, count: None } => host.reply(dealt(kind.generate(seed))),
            Self::Generate { kind, seed, count: Some(count) } => {
                kind.generate_many(seed).take(count).for_each(|deal| host.reply(dealt(deal)))
            }
            Self::Confirm(problem) => host.reply(confirm(&problem).unwrap_or(Reply::Undecided)),
            Self::Hint(_) | Self::Tally(..) => host.reply(Reply::Undecided),
        }
        host.reply(Reply::Done((host.millis() - start) as u64));
    }
}

fn reply<T>(answer: Answer<T>, found: impl FnOnce(T) -> Reply) -> Reply {
    match answer {
        Answer::Found(answer) => found(answer),
        Answer::Impossible(obstacle) => Reply::Impossible(obstacle.to_string(), obstacle.cells().to_vec()),
        Answer::Undecided => Reply::Undecided,
    }
}

fn dealt(Deal { givens, solution }: Deal) -> Reply {
    Reply::Dealt { givens, solution }
}

fn confirm(problem: &Problem) -> Option<Reply> {
    let budget = &mut Budget::of_millis(PATIENCE);
    let found = match problem.complete(budget) {
        Answer::Found(found) => found,
        Answer::Impossible(_) => return Some(Reply::Counted(Count::Exactly(0))),
        Answer::Undecided => return None,
    };
    let filling = |position| Filling::from_position(position).ok();
    match problem.another(&found, budget) {
        Answer::Impossible(_) => {
            Some(Reply::Dealt { givens: filling(&problem.position)?, solution: filling(&found)? })
        }
        Answer::Found(()) => Some(Reply::Counted(Count::AtLeast(2))),
        Answer::Undecided => None,
    }
}

fn toggle(hint: Hint) -> Reply {
    Reply::Toggle(match hint {
        Hint::Place(cell) => vec![cell],
        Hint::TakeBack(queens) => queens,
        Hint::Solved => Vec::new(),
    })
}

impl Problem {
    fn complete(&self, budget: &mut Budget) -> Answer<Position> {
        match &self.position {
            Position::Queens(board) => board.complete(budget).map(Position::Queens),
            Position::Magic(draft) => draft.complete(self.sum, budget).map(Position::Magic),
            Position::Latin(draft) => draft.complete(budget).map(Position::Latin),
        }
    }

    fn another(&self, found: &Position, budget: &mut Budget) -> Answer<()> {
        match (&self.position, found) {
            (Position::Magic(draft), Position::Magic(found)) => {
                draft.another(self.sum, found, budget).map(drop)
            }
            (Position::Latin(draft), Position::Latin(found)) => draft.another(found, budget).map(drop),
            (Position::Queens(board), _) => match board.solutions(false).nth(1) {
                Some(_) => Answer::Found(()),
                None => Answer::Impossible(Obstacle::exhausted()),
            },
            _ => Answer::Undecided,
        }
    }

    fn count(&self, budget: &mut Budget, progress: &mut dyn FnMut(u64)) -> Count {
        match &self.position {
            Position::Queens(board) if Counter::new(board).seconds() < QUICK => Count::Exactly(board.count()),
            Position::Queens(_) => Count::AtLeast(0),
            Position::Magic(draft) => draft.count(self.sum, budget, progress),
            Position::Latin(draft) => draft.count(budget, progress),
        }
    }
}

fn browse(problem: &Problem, index: usize, up_to_symmetry: bool, host: &dyn Host) {
    /// Classes are counted by listing them, which is quick up to this many solutions.
    const LISTABLE: u64 = 100_000;
    let budget = &mut Budget::of_millis(PATIENCE);
    let found = match &problem.position {
        // Listing has no budget, and no bound to tell it that there is nothing to find.
        Position::Queens(board) if !matches!(board.complete(budget), Answer::Found(_)) => None,
        Position::Queens(board) => board.solutions(up_to_symmetry).nth(index).map(Position::Queens),
        Position::Magic(draft) => {
            draft.solutions(problem.sum, index + 1, budget).into_iter().nth(index).map(Position::Magic)
        }
        Position::Latin(draft) => {
            draft.solutions(index + 1, budget).into_iter().nth(index).map(Position::Latin)
        }
    };
    let total = match (problem.count(&mut Budget::of_millis(BRIEFLY), &mut |_| ()), &problem.position) {
        (Count::Exactly(..=LISTABLE), Position::Queens(board)) if up_to_symmetry => {
            Count::Exactly(board.solutions(true).count() as u64)
        }
        _ if up_to_symmetry => Count::AtLeast(0),
        (total, _) => total,
    };
    host.reply(Reply::Counted(total));
    host.reply(found.map_or(Reply::Undecided, Reply::Found));
}

fn tally(board: &Chessboard, Share { index, of, method }: Share, host: &dyn Host) {
    let mut counter = if method == Method::General { Counter::general(board) } else { Counter::new(board) };
    // A heat map cannot count its last rows in bulk, which costs most where there are spare columns.
    let seconds = counter.seconds()
        * match method {
            Method::Heat if board.size().rows == board.size().cols => 3.0,
            Method::Heat => 15.0,
            _ => 1.0,
        };
    let is_hopeless = || matches!(board.complete(&mut Budget::of_millis(BRIEFLY)), Answer::Impossible(_));
    let all = if of == 0 && seconds > QUICK && is_hopeless() { 0 } else { counter.parts() };
    if of == 0 && seconds > QUICK && all > 0 {
        return host.reply(Reply::Long(seconds as u64));
    }
    let zeros = vec![0; if method == Method::Heat { board.size().area() } else { 1 }];
    let (mut counts, mut pieces, mut reported) = (zeros.clone(), 0, host.millis());
    for part in (index..all).step_by(of.max(1)) {
        match method {
            Method::Heat => {
                counts.iter_mut().zip(counter.heat_part(part).values()).for_each(|(sum, count)| *sum += count)
            }
            _ => counts[0] += counter.count_part(part),
        }
        pieces += 1;
        if host.millis() - reported > REPORT_EVERY {
            host.reply(Reply::Tallied { pieces, of: all, counts });
            (counts, pieces, reported) = (zeros.clone(), 0, host.millis());
        }
    }
    host.reply(Reply::Tallied { pieces, of: all, counts });
}
