//! A search that can be wound back and forth, in bounded memory.

use super::{Chessboard, Event, Search};
use crate::core::bounds::Bounds;

/// When there are this many checkpoints, every other one is dropped.
const CHECKPOINTS: usize = 1024;

/// Where to wind a [`Recording`] to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The state after this many steps.
    Step(usize),
    /// The first solution after this many steps.
    SolutionAfter(usize),
}

/// Steps are made when they are asked for. Going back replays from the last checkpoint before.
#[derive(Clone, Debug)]
pub struct Recording {
    search: Search,
    /// The search after 0, `spacing`, 2 × `spacing`, … steps.
    checkpoints: Vec<Search>,
    spacing: usize,
    furthest: usize,
    is_finished: bool,
}

impl Recording {
    /// The steps that can be reached. A large board's search goes on far beyond them.
    pub const STEP: Bounds = Bounds::new("Step", 0, 1_000_000_000);

    /// A recording of the search on a board of this one's size.
    pub fn new(board: &Chessboard) -> Self {
        let search = Search::new(board);
        Self { checkpoints: vec![search.clone()], search, spacing: 256, furthest: 0, is_finished: false }
    }

    /// The search, where it has been wound to.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The most steps that have been made.
    pub fn furthest(&self) -> usize {
        self.furthest
    }

    /// Whether the furthest step is the search's last.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Winds towards the goal, making at most `budget` steps. It says whether it is done: the goal,
    /// or the end, is reached.
    pub fn wind(&mut self, goal: Goal, budget: usize) -> bool {
        if let Goal::Step(step) = goal {
            let nearest = &self.checkpoints[(step / self.spacing).min(self.checkpoints.len() - 1)];
            if !(nearest.counters().steps..=step).contains(&self.search.counters().steps) {
                self.search = nearest.clone();
            }
        }
        for _ in 0..budget {
            let steps = self.search.counters().steps;
            let is_there = match goal {
                Goal::Step(step) => steps == step,
                Goal::SolutionAfter(step) => steps > step && self.search.is_solved(),
            };
            if is_there || steps == Self::STEP.max() as usize || !self.search.advance() {
                return true;
            }
            if steps == self.furthest {
                self.record();
            }
        }
        false
    }

    fn record(&mut self) {
        self.furthest += 1;
        self.is_finished = self.search.event() == Event::Finish;
        if self.furthest == self.checkpoints.len() * self.spacing {
            self.checkpoints.push(self.search.clone());
            if self.checkpoints.len() == CHECKPOINTS {
                self.spacing *= 2;
                self.checkpoints.retain(|kept| kept.counters().steps.is_multiple_of(self.spacing));
            }
        }
    }
}
