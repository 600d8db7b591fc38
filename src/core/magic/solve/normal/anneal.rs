//! Simulated annealing: put every number somewhere, and swap pairs until the sums come right.
//!
//! Cooling gets the sums close, but on a large square it seldom makes them all exact. So each
//! cooling is followed by a spell of exact repairs; if that fails too, a slower cooling begins.

use super::Ending;
use super::arrangement::Arrangement;
use super::blanks::Blanks;
use super::transfer::transfer;
use crate::core::rng::Rng;

/// The work in one step, and in one swap.
const STEP_NANOS: u64 = 20_000;
const SWAP_NANOS: u64 = 90;

/// Temperatures are whole numbers of this fraction of 1, so that they are the same everywhere.
const DEGREE: i64 = 256;

/// A round cools through this many temperatures, and then repairs for as long again.
const TEMPERATURES: u64 = 8;

pub(super) struct Annealer {
    arrangement: Arrangement,
    /// The wrong line being worked on.
    line: usize,
    /// The steps taken in this round, and the steps that it spends at each temperature.
    steps: u64,
    patience: u64,
    rng: Rng,
}

impl Annealer {
    /// No full line of the position may have a wrong sum.
    pub(super) fn new(position: &Blanks) -> Self {
        let mut rng = Rng::new(0);
        Self { arrangement: Arrangement::random(position, &mut rng), line: 0, steps: 0, patience: 1, rng }
    }

    pub(super) fn step(&mut self, nanos: &mut u64) -> Ending {
        self.steps += 1;
        if self.steps >= 2 * TEMPERATURES * self.patience {
            (self.steps, self.patience) = (0, self.patience + 1 + self.patience / 4);
        }
        // The least that a swap can change is about the gap between neighbouring numbers.
        let stage = self.steps / self.patience;
        let temperature = self.arrangement.gap() * DEGREE * (10 - stage as i64) / 16;
        let end = *nanos + STEP_NANOS;
        while *nanos < end {
            *nanos += SWAP_NANOS;
            if self.arrangement.error == 0 {
                let completion = self.arrangement.numbers.clone();
                self.shake();
                return Ending::Found(completion);
            }
            self.next_wrong_line();
            if stage < TEMPERATURES { self.try_swap(temperature) } else { self.repair(nanos) }
        }
        Ending::Working
    }

    fn next_wrong_line(&mut self) {
        let excess = &self.arrangement.excess;
        let mut lines = (self.line + 1..excess.len()).chain(0..=self.line);
        self.line = lines.find(|&line| excess[line] != 0).unwrap_or(self.line);
    }

    fn try_swap(&mut self, temperature: i64) {
        let (a, b) = self.propose();
        let before = self.arrangement.error;
        self.arrangement.swap(a, b);
        // Each further `temperature` of harm halves the chance that a swap is kept.
        let bits = self.rng.bits();
        let luck = 16 * bits.leading_zeros() + bits % 16;
        if 16 * (self.arrangement.error - before) * DEGREE > temperature * i64::from(luck) {
            self.arrangement.swap(a, b);
        }
    }

    /// Mends a diagonal at the cost of rows and columns, or one of those at the cost of no diagonal.
    fn repair(&mut self, nanos: &mut u64) {
        let order = self.arrangement.order();
        if self.line >= 2 * order {
            let error = |arrangement: &Arrangement| {
                arrangement.excess[2 * order].abs() + arrangement.excess[2 * order + 1].abs()
            };
            let (before, (a, b)) = (error(&self.arrangement), self.propose());
            self.arrangement.swap(a, b);
            if error(&self.arrangement) > before {
                self.arrangement.swap(a, b);
            }
            return;
        }
        // Half of the time, look for a partner that is wrong too.
        let (first, offset) = (self.line / order * order, self.rng.below(order));
        let any_will_do = self.rng.below(2) == 0;
        let mut parallel = (first + offset..first + order).chain(first..first + offset);
        let is_partner =
            |&other: &usize| other != self.line && (any_will_do || self.arrangement.excess[other] != 0);
        if let Some(other) = parallel.find(is_partner) {
            transfer(&mut self.arrangement, self.line, other, &mut self.rng, nanos);
        }
    }

    /// A blank on the wrong line, and one to swap with: mostly one that mends some or all of the line.
    fn propose(&mut self) -> (usize, usize) {
        let Self { arrangement, line, rng, .. } = self;
        let (members, excess) = (&arrangement.members[*line], arrangement.excess[*line]);
        let blank = members[rng.below(members.len())];
        let change = match rng.below(8) {
            0 => return (blank, rng.below(arrangement.blanks.len())),
            1 | 2 => arrangement.gap() * (rng.below(7) as i64 - 3),
            3 | 4 => excess.signum() * (1 + rng.below(excess.unsigned_abs() as usize) as i64),
            _ => excess,
        };
        (blank, arrangement.holder_near(arrangement.numbers[blank] - change))
    }

    /// Leaves a completion, so as to find another.
    fn shake(&mut self) {
        let blanks = self.arrangement.blanks.len();
        if blanks > 0 {
            self.arrangement.swap(self.rng.below(blanks), self.rng.below(blanks));
        }
    }
}
