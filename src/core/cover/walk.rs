//! Local search: use a missing item, and evict whatever is in the way.
//!
//! It can never show that a position is impossible, but it fills a large and roomy one, where
//! backtracking would be lost under an early mistake.

use super::state::Cover;
use crate::core::rng::Rng;
use crate::core::solve::Budget;

const NOBODY: u32 = u32::MAX;
/// The most steps for which an evicted choice stays out.
const LONGEST_BAR: usize = 5;
/// How seldom a step is made that evicts more than one choice.
const RETREAT_ONE_IN: usize = 25;

/// A set of choices that share no item, changed one choice at a time. It can be paused.
pub(super) struct Walk {
    /// The choice that uses each item.
    owners: Vec<u32>,
    /// The required items without an owner, and some that have since got one.
    missing: Vec<usize>,
    listed: Vec<bool>,
    /// The step until which each choice stays out, so that an eviction is not simply undone.
    barred: Vec<u32>,
    steps: u32,
    rng: Rng,
}

impl Walk {
    /// `cover` must have no forced moves waiting, and be the same whenever it is passed again.
    pub(super) fn new<const N: usize>(cover: &Cover<N>, seed: u64) -> Self {
        Self {
            owners: vec![NOBODY; cover.items().len()],
            missing: cover.open_items().collect(),
            listed: vec![true; cover.items().len()],
            barred: vec![0; cover.choices()],
            steps: 0,
            rng: Rng::new(seed),
        }
    }

    /// The choices of a solution, if it comes to one within the budget.
    pub(super) fn run<const N: usize>(
        &mut self,
        cover: &Cover<N>,
        budget: &mut Budget,
    ) -> Option<Vec<usize>> {
        while !self.missing.is_empty() {
            let place = self.rng.below(self.missing.len());
            let item = self.missing[place];
            if self.owners[item] != NOBODY {
                self.listed[self.missing.swap_remove(place)] = false;
            } else if budget.spend(100 + 20 * cover.links(item).len() as u64) {
                self.step(cover, item);
            } else {
                return None;
            }
        }
        let firsts = cover.open_items().filter(|&item| cover.links(item)[0].slot() == 0);
        Some(firsts.map(|item| self.owners[item] as usize).chain(cover.taken().iter().copied()).collect())
    }

    fn step<const N: usize>(&mut self, cover: &Cover<N>, item: usize) {
        self.steps = self.steps.wrapping_add(1);
        let links = cover.links(item);
        let (back, front) = links.split_at(self.rng.below(links.len()));
        let evictions = |choice: usize| {
            let count = cover.uses(choice).iter().filter(|&&item| self.owners[item] != NOBODY).count();
            if count > 0 && self.barred[choice] > self.steps { N } else { count }
        };
        let rated = front.iter().chain(back).map(|link| (evictions(link.choice()), link.choice()));
        let Some((evicted, choice)) = rated.min_by_key(|&(evicted, _)| evicted) else { return };
        // Losing ground is the only way out of some corners, but it has to be rare.
        if evicted > 1 && self.rng.below(RETREAT_ONE_IN) > 0 {
            return;
        }
        for item in cover.uses(choice) {
            if self.owners[item] != NOBODY {
                self.evict(cover, self.owners[item] as usize);
            }
            self.owners[item] = choice as u32;
        }
    }

    fn evict<const N: usize>(&mut self, cover: &Cover<N>, choice: usize) {
        self.barred[choice] = self.steps.wrapping_add(1 + self.rng.below(LONGEST_BAR) as u32);
        for item in cover.uses(choice) {
            self.owners[item] = NOBODY;
            if cover.is_required(item) && !std::mem::replace(&mut self.listed[item], true) {
                self.missing.push(item);
            }
        }
    }
}
