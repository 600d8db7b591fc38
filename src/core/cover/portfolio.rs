//! The methods take turns, in rounds that grow longer, until one of them has the answer.

use super::belief::Beliefs;
use super::bound::Bound;
use super::state::Cover;
use super::tree::{Guide, Tree, Troublemaker};
use super::walk::Walk;
use crate::core::solve::{Answer, Budget, Obstacle};

impl<const N: usize> Cover<N> {
    /// The choices of a solution that is `wanted`.
    pub(crate) fn solve(
        mut self,
        wanted: impl Fn(&[usize]) -> bool,
        budget: &mut Budget,
    ) -> Answer<Vec<usize>> {
        if self.propagate().is_err() {
            return Answer::Impossible(Obstacle::exhausted());
        }
        let mut troublemaker = Troublemaker::new(&self);
        let mut beliefs = Beliefs::new();
        let mut walk = Walk::new(&self, 0);
        let mut bound = Bound::new(&self);
        let unit = 20_000 + 100 * self.choices_left() as u64;
        let dive = (self.choices_left() * self.open_items().count()) as u64 * 10.0_f64 as u64;
        let [t, w, b, l] = [1.0_f64, 4.0_f64, 1.0_f64, 1.0_f64].map(|x| x as u64);
        let mut credit = 0;
        for round in 1.. {
            let turn = unit * luby(round);
            let answer = budget.share(turn * t, |budget| self.search(&mut troublemaker, &wanted, budget));
            if answer != Answer::Undecided {
                return answer;
            }
            match budget.share(turn * w, |budget| walk.run(&self, budget)) {
                Some(choices) if wanted(&choices) => return Answer::Found(choices),
                Some(_) => walk = Walk::new(&self, round),
                None => {}
            }
            if budget.share(turn * l, |budget| bound.refutes(&self, budget)) {
                return Answer::Impossible(Obstacle::exhausted());
            }
            credit += turn * 10 * b;
            if credit >= dive {
                beliefs.restart(&self);
                let share = std::mem::take(&mut credit);
                let answer = budget.share(share, |budget| self.search(&mut beliefs, &wanted, budget));
                if answer != Answer::Undecided {
                    return answer;
                }
            }
            if !budget.spend(0) {
                break;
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
        let (start, mut tree) = (self.mark(), Tree::default());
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
