//! Belief propagation: an estimate of the share of all solutions that each choice is in.
//!
//! Each item tells each of its choices how much room the others leave for it. A choice's odds are
//! the product of what its items tell it. Where this settles, the estimates come close to using
//! each required item once and no item more than once, so they lead where the linear relaxation does.

use super::state::{Cover, MOST_LINKS};
use super::tree::{Guess, Guide};
use crate::core::rng::Rng;
use crate::core::solve::Budget;

/// Messages stay between this and its inverse, so that no product of them overflows.
const TINY: f64 = 1e-30;
/// Keeps an item from ever being sure of a choice. Short cycles would breed false certainty.
const HUMILITY: f64 = 0.06;
/// The width of the range of biases.
const NOISE: f64 = 0.3;
/// Sweeps before a search's first guess.
const FIRST_SWEEPS: usize = 20;
/// Sweeps before each later guess, when little has changed.
const SWEEPS: usize = 2;
/// The most doubt in a guess. Being under 1, it limits how many guesses a branch can go against.
const MOST_DOUBT: f64 = 0.7;

/// Tries the likeliest choice.
pub(super) struct Beliefs<const N: usize> {
    /// What each choice last heard from each of its items.
    messages: Vec<[f64; N]>,
    /// A random bias for each choice, which makes one search differ from the next.
    bias: Vec<f64>,
    sweeps: usize,
}

impl<const N: usize> Beliefs<N> {
    pub(super) fn new(cover: &Cover<N>, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let draw = |_| 1.0 + NOISE * (f64::from(rng.bits()) / f64::from(u32::MAX) - 0.5);
        let bias = (0..cover.choices()).map(draw).collect();
        Self { messages: vec![[1.0; N]; cover.choices()], bias, sweeps: FIRST_SWEEPS }
    }

    /// The nanoseconds in one sweep.
    pub(super) fn sweep_nanos(cover: &Cover<N>) -> u64 {
        (12 * N * cover.choices_left() + 6 * cover.items().len()) as u64
    }

    /// Updates the messages from every item, and returns the likeliest choice.
    fn sweep(&mut self, cover: &Cover<N>) -> Guess {
        let mut odds = [0.0; MOST_LINKS];
        let (mut choice, mut chance) = (0, 0.0);
        for item in cover.items() {
            let links = cover.links(item);
            let Some(slot) = links.first().map(|link| link.slot()) else { continue };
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
            let padded = total * (1.0 + HUMILITY);
            for (link, odds) in links.iter().zip(&odds) {
                self.messages[link.choice()][slot] = (padded - odds).recip().clamp(TINY, TINY.recip());
            }
            if required && most > chance * total {
                chance = most / total;
                choice = links[odds.iter().position(|&odds| odds == most).unwrap_or(0)].choice();
            }
        }
        Guess { choice, doubt: ((1.0 - chance) / chance).min(MOST_DOUBT) }
    }
}

impl<const N: usize> Guide<N> for Beliefs<N> {
    fn choose(&mut self, cover: &Cover<N>, budget: &mut Budget) -> Guess {
        for _ in 1..std::mem::replace(&mut self.sweeps, SWEEPS) {
            if budget.spend(Self::sweep_nanos(cover)) {
                self.sweep(cover);
            }
        }
        budget.spend(Self::sweep_nanos(cover));
        self.sweep(cover)
    }
}
