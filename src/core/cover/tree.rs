//! Backtracking: take a choice, and when that has been explored, rule it out.

use super::state::{Cover, Mark};
use crate::core::rng::Rng;
use crate::core::solve::{Answer, Budget, Obstacle};

/// Decides what a search tries next. That changes how long it takes, and never what there is to find.
pub(super) trait Guide<const N: usize> {
    /// A choice that is still possible, in a position that is unsolved and has no forced moves.
    fn choose(&mut self, cover: &Cover<N>, budget: &mut Budget) -> usize;

    /// Hears that an item ran out of choices.
    fn failed(&mut self, _item: usize) {}
}

/// A depth-first search that can be paused. It keeps its own stack, which may be thousands deep.
#[derive(Debug, Default)]
pub(super) struct Tree {
    path: Vec<(Mark, usize)>,
    /// Whether the position is a dead end, or a solution that has been reported.
    at_leaf: bool,
}

impl Tree {
    /// Goes on to the next solution, which is left in `cover`.
    pub(super) fn next<const N: usize>(
        &mut self,
        cover: &mut Cover<N>,
        guide: &mut impl Guide<N>,
        budget: &mut Budget,
    ) -> Answer<()> {
        while budget.spend(cover.take_work() + 30) {
            if self.at_leaf {
                let Some((mark, choice)) = self.path.pop() else {
                    return Answer::Impossible(Obstacle::exhausted());
                };
                cover.undo(mark);
                cover.drop_choice(choice);
                self.at_leaf = false;
            }
            if let Err(item) = cover.propagate() {
                guide.failed(item);
                self.at_leaf = true;
            } else if cover.is_solved() {
                self.at_leaf = true;
                return Answer::Found(());
            } else {
                let choice = guide.choose(cover, budget);
                self.path.push((cover.mark(), choice));
                cover.take(choice);
            }
        }
        Answer::Undecided
    }
}

/// Tries a random choice of the item that has the fewest for how often it has failed. Searches
/// that share this guide close in on the part of a position that makes it impossible.
pub(super) struct Troublemaker {
    failures: Vec<u64>,
    rng: Rng,
}

impl Troublemaker {
    pub(super) fn new<const N: usize>(cover: &Cover<N>) -> Self {
        Self { failures: vec![4; cover.items().len()], rng: Rng::new(1) }
    }
}

impl<const N: usize> Guide<N> for Troublemaker {
    fn choose(&mut self, cover: &Cover<N>, budget: &mut Budget) -> usize {
        budget.spend(3 * cover.items().len() as u64);
        let (mut best, mut best_failures) = (&[][..], 0);
        for item in cover.open_items() {
            let (links, failures) = (cover.links(item), self.failures[item]);
            if links.len() as u64 * best_failures < best.len() as u64 * failures || best.is_empty() {
                (best, best_failures) = (links, failures);
            }
        }
        best[self.rng.below(best.len())].choice()
    }

    fn failed(&mut self, item: usize) {
        self.failures[item] += 1;
    }
}

/// Tries the item with the fewest choices, and a favoured choice if it has one.
struct Tightest {
    favoured: Vec<bool>,
}

impl<const N: usize> Guide<N> for Tightest {
    fn choose(&mut self, cover: &Cover<N>, budget: &mut Budget) -> usize {
        let (mut best, mut scanned) = (&[][..], cover.items().len());
        for item in cover.open_items() {
            let links = cover.links(item);
            if links.len() < best.len() || best.is_empty() {
                best = links;
            }
            // With no forced moves, two is the fewest.
            if best.len() == 2 {
                scanned = item;
                break;
            }
        }
        budget.spend(2 * scanned as u64);
        best.iter().find(|link| self.favoured[link.choice()]).unwrap_or(&best[0]).choice()
    }
}

/// Every solution, each once, in a fixed order.
pub(crate) struct Solutions<const N: usize> {
    cover: Cover<N>,
    tree: Tree,
    guide: Tightest,
}

impl<const N: usize> Solutions<N> {
    /// If `first` is a solution, the search goes straight to it and works outwards from there.
    pub(crate) fn new(cover: Cover<N>, first: &[usize]) -> Self {
        let mut favoured = vec![false; cover.choices()];
        first.iter().for_each(|&choice| favoured[choice] = true);
        Self { cover, tree: Tree::default(), guide: Tightest { favoured } }
    }

    /// The choices of the next solution. After `Undecided` it can go on with a new budget.
    pub(crate) fn next(&mut self, budget: &mut Budget) -> Answer<&[usize]> {
        self.tree.next(&mut self.cover, &mut self.guide, budget).map(|()| self.cover.taken())
    }
}
