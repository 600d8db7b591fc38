//! Simulated annealing: put every number somewhere, and swap pairs until the sums come right.

use super::Step;
use super::position::{Blank, Position};
use crate::core::rng::Rng;

/// The swaps tried in one step.
const SWAPS: u64 = 256;

/// Temperatures are whole numbers of this fraction of 1, so that they are the same everywhere.
const DEGREE: i64 = 256;

/// Below this, hardly any swap for the worse is taken.
const COLD: i64 = DEGREE / 8;

pub(super) struct Annealer {
    blanks: Vec<Blank>,
    /// The blanks of each line.
    members: Vec<Vec<usize>>,
    /// The numbers to be placed, from the least. The rest of the state refers to them by rank.
    numbers: Vec<i64>,
    /// For each whole number up to the greatest of those, the rank of the next at or above it.
    rank_from: Vec<usize>,
    rank_in: Vec<usize>,
    blank_of: Vec<usize>,
    /// By how much each line is over its sum.
    excess: Vec<i64>,
    /// The total distance of the lines from their sums.
    error: i64,
    /// The line being worked on.
    line: usize,
    temperature: i64,
    /// The steps taken at each temperature, which grow with each cooling, and those still to take.
    patience: u64,
    wait: u64,
    rng: Rng,
}

impl Annealer {
    /// No full line of the position may have a wrong sum.
    pub(super) fn new(position: &Position) -> Self {
        let (blanks, numbers) = (position.blanks.clone(), position.unused.clone());
        let mut rng = Rng::new(0);
        let rank_in = rng.permutation(blanks.len());
        let mut blank_of = vec![0; blanks.len()];
        let mut members = vec![Vec::new(); position.needs.len()];
        let mut excess: Vec<i64> = position.needs.iter().map(|need| -need.sum).collect();
        for (index, blank) in blanks.iter().enumerate() {
            blank_of[rank_in[index]] = index;
            for line in blank.lines() {
                members[line].push(index);
                excess[line] += numbers[rank_in[index]];
            }
        }
        let greatest = numbers.last().copied().unwrap_or(0);
        let rank_from = (0..=greatest).map(|low| numbers.partition_point(|&number| number < low)).collect();
        let error = excess.iter().map(|excess| excess.abs()).sum();
        let (line, temperature, patience, wait) = (0, 0, 0, 0);
        Self {
            blanks,
            members,
            numbers,
            rank_from,
            rank_in,
            blank_of,
            excess,
            error,
            line,
            temperature,
            patience,
            wait,
            rng,
        }
    }

    pub(super) fn step(&mut self, nanos: &mut u64) -> Step {
        *nanos += 70 * SWAPS;
        self.cool();
        for _ in 0..SWAPS {
            if self.error == 0 {
                let completion = self.rank_in.iter().map(|&rank| self.numbers[rank]).collect();
                self.shake();
                return Step::Found(completion);
            }
            let (a, b) = self.propose();
            let before = self.error;
            self.shift(a, b, 1);
            // Each further `temperature` of harm halves the chance that a swap is taken.
            let tolerance = self.temperature * i64::from(self.rng.bits().leading_zeros());
            if (self.error - before) * DEGREE <= tolerance {
                self.exchange(a, b);
            } else {
                self.shift(a, b, -1);
            }
        }
        Step::Working
    }

    /// Lowers the temperature in time, and when it is cold starts a slower cooling.
    fn cool(&mut self) {
        if self.wait == 0 {
            self.temperature -= self.temperature / 8;
            if self.temperature < COLD {
                // The least that a swap can change is about the gap between neighbouring numbers.
                let gap = self.rank_from.len() / self.numbers.len().max(1);
                self.temperature = DEGREE * gap as i64;
                self.patience += 1 + self.patience / 4;
            }
            self.wait = self.patience;
        }
        self.wait -= 1;
    }

    /// A blank on a wrong line, and the blank whose number would mend some or all of the line.
    fn propose(&mut self) -> (usize, usize) {
        loop {
            self.line = if self.line == 0 { self.excess.len() - 1 } else { self.line - 1 };
            if self.excess[self.line] != 0 {
                break;
            }
        }
        let (members, excess) = (&self.members[self.line], self.excess[self.line]);
        let blank = members[self.rng.below(members.len())];
        let rank = self.rank_in[blank];
        let change = match self.rng.below(8) {
            0 => return (blank, self.rng.below(self.blanks.len())),
            1 | 2 => {
                return (
                    blank,
                    self.blank_of[(rank + self.rng.below(7)).saturating_sub(3).min(self.blanks.len() - 1)],
                );
            }
            3 | 4 => excess.signum() * (1 + self.rng.below(excess.unsigned_abs() as usize) as i64),
            _ => excess,
        };
        let wanted = (self.numbers[rank] - change).clamp(0, self.rank_from.len() as i64 - 1);
        (blank, self.blank_of[self.rank_from[wanted as usize]])
    }

    /// Leaves a completion, so as to find another.
    fn shake(&mut self) {
        if !self.blanks.is_empty() {
            let [a, b] = [(); 2].map(|()| self.rng.below(self.blanks.len()));
            self.shift(a, b, 1);
            self.exchange(a, b);
        }
    }

    /// Changes the sums as a swap of the two blanks would (`sign` 1), or changes them back (−1).
    #[inline]
    fn shift(&mut self, a: usize, b: usize, sign: i64) {
        let gain = sign * (self.numbers[self.rank_in[b]] - self.numbers[self.rank_in[a]]);
        for (blank, gain) in [(a, gain), (b, -gain)] {
            for line in self.blanks[blank].lines() {
                let excess = &mut self.excess[line];
                self.error += (*excess + gain).abs() - excess.abs();
                *excess += gain;
            }
        }
    }

    fn exchange(&mut self, a: usize, b: usize) {
        self.blank_of.swap(self.rank_in[a], self.rank_in[b]);
        self.rank_in.swap(a, b);
    }
}
