//! Belief propagation: an estimate of the share of all solutions that each choice is in.
//!
//! Each item tells each of its choices how much room the others leave for it. A choice's odds are
//! the product of what its items tell it. Where this settles, the estimates use each required item
//! once in total and no item more than once, so they also solve the linear relaxation.

use super::state::Cover;
use super::tree::Guide;
use crate::core::rng::Rng;
use crate::core::solve::Budget;

/// Messages stay between this and its inverse, so that no product of them overflows.
const TINY: f64 = 1e-30;

/// Tries the likeliest choice.
pub(super) struct Beliefs<const N: usize> {
    /// What each choice last heard from each of its items.
    messages: Vec<[f64; N]>,
    /// A random bias for each choice, which makes one search differ from the next.
    bias: Vec<f64>,
    fresh: bool,
    rng: Rng,
    k: [f64; 6],
}

impl<const N: usize> Beliefs<N> {
    pub(super) fn new() -> Self {
        let k = [2.0_f64, 0.3_f64, 0.0_f64, 0.0_f64, 1e-3_f64, 1.0_f64];
        Self { messages: Vec::new(), bias: Vec::new(), fresh: true, rng: Rng::new(2), k }
    }

    /// Gets ready for a new search.
    pub(super) fn restart(&mut self, cover: &Cover<N>) {
        self.messages = vec![[1.0; N]; cover.choices()];
        let mut draw = || 1.0 + self.k[1] * (f64::from(self.rng.bits()) / f64::from(u32::MAX) - 0.5);
        self.bias = (0..cover.choices()).map(|_| draw()).collect();
        self.fresh = true;
    }

    /// Updates the messages from every item, and returns the likeliest choice.
    fn sweep(&mut self, cover: &Cover<N>) -> usize {
        let mut odds = [0.0; 256];
        let (mut best, mut best_score) = (0, f64::MIN);
        for item in cover.items() {
            let links = cover.links(item);
            let Some(first) = links.first() else { continue };
            let slot = first.slot();
            let required = cover.is_required(item);
            // An item that is not required has one more way to go: unused, at odds of 1.
            let mut total = if required { 0.0 } else { 1.0 };
            let mut most = 0.0;
            for (link, odds) in links.iter().zip(&mut odds) {
                let heard = &self.messages[link.choice()];
                *odds = (1..N).fold(self.bias[link.choice()], |odds, step| odds * heard[(slot + step) % N]);
                total += *odds;
                most = if *odds > most { *odds } else { most };
            }
            let padded = total * (1.0 + self.k[4]);
            for (link, odds) in links.iter().zip(&odds) {
                let m = &mut self.messages[link.choice()][slot];
                *m = self.k[2] * *m + (1.0 - self.k[2]) * (1.0 / (padded - odds)).clamp(TINY, 1.0 / TINY);
            }
            let p = most / total;
            let score = if p > self.k[5] { p - 1.0 } else { p } - self.k[3] * links.len() as f64;
            if required && score > best_score {
                best_score = score;
                best = links[odds.iter().position(|&odds| odds == most).unwrap_or(0)].choice();
            }
        }
        best
    }
}

impl<const N: usize> Guide<N> for Beliefs<N> {
    fn choose(&mut self, cover: &Cover<N>, budget: &mut Budget) -> usize {
        let sweeps = if std::mem::take(&mut self.fresh) { 20 } else { self.k[0] as usize };
        budget.spend((sweeps * (6 * N * cover.choices_left() + 3 * cover.items().len())) as u64);
        for _ in 1..sweeps {
            self.sweep(cover);
        }
        self.sweep(cover)
    }
}
