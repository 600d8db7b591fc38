//! Chance that is the same everywhere: in every browser, natively, and in every later release.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::core::bounds::Bounds;

/// The seeds that links and fields accept.
pub const SEED: Bounds = Bounds::new("Seed", 0, 999_999_999_999_999);

/// PCG32, with its own ways to draw and shuffle, because a library's may change between versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        // Neighbouring seeds give PCG neighbouring states, so they are spread out first.
        let spread = (seed ^ seed >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(Pcg32::new(spread ^ spread >> 29, 1848))
    }

    #[inline]
    pub(crate) fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 to `bound` − 1. The bias is under `bound` parts in 2³².
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.bits()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// 0 to `count` − 1, in a random order.
    pub(crate) fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut items: Vec<usize> = (0..count).collect();
        self.shuffle(&mut items);
        items
    }
}
