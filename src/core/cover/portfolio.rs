//! The methods take turns, in rounds that grow longer, until one of them has the answer.

use super::belief::Beliefs;
use super::bound::Bound;
use super::state::Cover;
use super::tree::{Guide, Tree, Troublemaker};
use super::walk::Walk;
use crate::core::solve::{Answer, Budget, Obstacle};

/// How the work of a round is divided. The walk and the bound carry on from where they paused.
const WALK_PARTS: u64 = 2;
const SEARCH_PARTS: u64 = 2;
const BOUND_PARTS: u64 = 3;
const BELIEF_PARTS: u64 = 10;

impl<const N: usize> Cover<N> {
    /// The choices of a solution that is `wanted`.
    pub(crate) fn solve(
        mut self,
        wanted: impl Fn(&[usize]) -> bool,
        budget: &mut Budget,
    ) -> Answer<Vec<usize>> {
        let consistent = self.propagate().is_ok();
        budget.spend(self.take_work());
        if !consistent {
            return Answer::Impossible(Obstacle::exhausted());
        }
        let mut troublemaker = Troublemaker::new(&self);
        let mut walk = Walk::new(&self, 0);
        let mut bound = Bound::new(&self);
        let part = 30_000 + 200 * self.choices_left() as u64;
        // Beliefs are of no use until they can get to the bottom, so they save up their turns.
        let descent = Beliefs::sweep_nanos(&self) * (20 + self.open_items().count() as u64 / 3);
        let mut saved = 0;
        for round in 1.. {
            let turn = part * luby(round);
            match budget.share(WALK_PARTS * turn, |budget| walk.run(&self, budget)) {
                Some(choices) if wanted(&choices) => return Answer::Found(choices),
                Some(_) => walk = Walk::new(&self, round),
                None => {}
            }
            let answer =
                budget.share(SEARCH_PARTS * turn, |budget| self.search(&mut troublemaker, &wanted, budget));
            if answer != Answer::Undecided || budget.left() == 0 {
                return answer;
            }
            if budget.share(BOUND_PARTS * turn, |budget| bound.refutes(&self, budget)) {
                return Answer::Impossible(Obstacle::exhausted());
            }
            saved += BELIEF_PARTS * turn;
            for seed in round << 32.. {
                if saved < descent || budget.left() == 0 {
                    break;
                }
                let (mut beliefs, before) = (Beliefs::new(&self, seed), budget.left());
                let answer = budget.share(4 * descent, |budget| self.search(&mut beliefs, &wanted, budget));
                if answer != Answer::Undecided {
                    return answer;
                }
                saved = saved.saturating_sub(before - budget.left());
            }
        }
        Answer::Undecided
    }

    /// One search from the start, which leaves the position as it was.
    fn search(
        &mut self,
        guide: &mut impl Guide<N>,
        wanted: impl Fn(&[usize]) -> bool,
        budget: &mut Budget,
    ) -> Answer<Vec<usize>> {
        let (start, mut tree) = (self.mark(), Tree::new());
        let answer = loop {
            match tree.next(self, guide, budget) {
                Answer::Found(()) if !wanted(self.taken()) => {}
                answer => break answer.map(|()| self.taken().to_vec()),
            }
        };
        self.undo(start);
        answer
    }
}

/// 1, 1, 2, 1, 1, 2, 4, …: mostly short turns, which end a search that began badly, but in the end
/// one long enough for any proof.
fn luby(mut round: u64) -> u64 {
    while !(round + 1).is_power_of_two() {
        round -= (1 << round.ilog2()) - 1;
    }
    round.div_ceil(2)
}
