//! An exhaustive search that makes the likeliest guess each time, as [`BlankBeliefs`] has it.
//!
//! At a dead end it does not take back the last guess but the most doubtful one, wherever that was.

use std::collections::BinaryHeap;
use std::iter;

use super::Ending;
use super::beliefs::{BlankBeliefs, FixedLines, NumberGuess};
use super::blanks::Blanks;
use super::sums::Sums;

/// Beyond these, a round of messages is slow and tells little. Smaller squares are left to the sieve.
const LEAST_ORDER: usize = 7;
const MOST_BLANKS: usize = 400;
const MOST_BLANKS_A_ROW: usize = 5;

/// The rounds of messages before the first guess, after each guess, and after turning back.
const FIRST_ROUNDS: usize = 10;
const ROUNDS_A_GUESS: usize = 2;
const ROUNDS_A_TURN: usize = 3;

/// Beliefs are often too sure of themselves, so no guess is trusted more than this.
const MOST_TRUST: f64 = 0.9;

/// A guess, after all those that led to it.
struct Fork {
    guess: NumberGuess,
    parent: Option<usize>,
    /// The chance that they are all right.
    chance: f64,
}

pub(super) struct Guesser {
    lines: FixedLines,
    sums: Sums,
    /// The beliefs before any guess, once they have settled.
    root: Option<BlankBeliefs>,
    beliefs: BlankBeliefs,
    forks: Vec<Fork>,
    /// The last guess that `beliefs` has assumed.
    current: Option<usize>,
    /// The forks not yet taken, by their chance. The bits of a positive float sort as it does.
    untried: BinaryHeap<(u64, usize)>,
    /// The rounds of messages still due before the next guess.
    rounds: usize,
    /// Whether `beliefs` is a completion that has been handed out.
    is_spent: bool,
}

impl Guesser {
    /// `None` if the position does not suit the method.
    pub(super) fn new(position: &Blanks) -> Option<Self> {
        let order = position.needs.len() / 2 - 1;
        let suits =
            order >= LEAST_ORDER && position.blanks.len() <= MOST_BLANKS.min(MOST_BLANKS_A_ROW * order);
        suits.then(|| Self {
            lines: FixedLines::new(position),
            sums: Sums::default(),
            root: None,
            beliefs: BlankBeliefs::new(position),
            forks: Vec::new(),
            current: None,
            untried: BinaryHeap::new(),
            rounds: FIRST_ROUNDS,
            is_spent: false,
        })
    }

    /// One round of messages, and then perhaps a guess.
    pub(super) fn step(&mut self, nanos: &mut u64) -> Ending {
        let before = self.beliefs.len();
        if self.is_spent || self.beliefs.update(&self.lines, &mut self.sums, nanos).is_none() {
            return self.turn_back(nanos);
        }
        self.rounds = self.rounds.saturating_sub(1);
        // While candidates fall fast, a guess would only be premature.
        let dropped = before - self.beliefs.len();
        if self.rounds > 0 || 10 * dropped > before {
            return Ending::Working;
        }
        if let Some((guess, chance)) = self.beliefs.best_guess() {
            self.take(guess, chance.min(MOST_TRUST));
        } else if dropped == 0 {
            // Each blank had one number all through the round, so every rule has been checked.
            self.is_spent = true;
            return Ending::Found(self.beliefs.numbers());
        }
        Ending::Working
    }

    /// Assumes a guess, and keeps its opposite for later.
    fn take(&mut self, guess: NumberGuess, chance: f64) {
        self.root.get_or_insert_with(|| self.beliefs.clone());
        let opposite = self.fork(NumberGuess { holds: false, ..guess }, 1.0 - chance);
        self.untried.push((self.forks[opposite].chance.to_bits(), opposite));
        (self.current, self.rounds) = (Some(self.fork(guess, chance)), ROUNDS_A_GUESS);
        self.beliefs.assume(guess);
    }

    fn fork(&mut self, guess: NumberGuess, chance: f64) -> usize {
        let so_far = self.current.map_or(1.0, |fork| self.forks[fork].chance);
        self.forks.push(Fork { guess, parent: self.current, chance: so_far * chance });
        self.forks.len() - 1
    }

    /// Goes to the likeliest fork not yet taken.
    fn turn_back(&mut self, nanos: &mut u64) -> Ending {
        let (Some(root), Some((_, fork))) = (&self.root, self.untried.pop()) else {
            return Ending::Exhausted;
        };
        *nanos += 5 * root.len() as u64;
        self.beliefs.clone_from(root);
        for fork in iter::successors(Some(fork), |&fork| self.forks[fork].parent) {
            self.beliefs.assume(self.forks[fork].guess);
        }
        (self.current, self.rounds, self.is_spent) = (Some(fork), ROUNDS_A_TURN, false);
        Ending::Working
    }
}
