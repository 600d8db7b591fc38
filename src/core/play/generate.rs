//! Making puzzles.

use serde::{Deserialize, Serialize};

use super::{Filling, Kind, Level, solutions};
use crate::core::grid::Cell;
use crate::core::puzzle::{Puzzle, Terms};
use crate::core::rng::Rng;
use crate::core::solve::{Answer, Budget, Count};

/// The generator's version, which links name. A seed gives the same puzzle for as long as this stays.
pub const VERSION: i64 = 1;

/// A puzzle with its solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deal {
    /// What the player is given.
    pub givens: Filling,
    /// The one way to complete it.
    pub solution: Filling,
}

impl Deal {
    /// The puzzle with these givens if they have one solution, and otherwise what is known of how many they have.
    pub(crate) fn of_givens(givens: Filling, budget: &mut Budget) -> Result<Self, Count> {
        let (position, terms) = (givens.position(), Terms::default());
        let found = match position.complete(terms, budget) {
            Answer::Found(found) => found,
            Answer::Impossible(_) => return Err(Count::Exactly(0)),
            Answer::Undecided => return Err(Count::AtLeast(0)),
        };
        match (position.another(terms, &found, budget), Filling::from_position(&found)) {
            (Answer::Impossible(_), Ok(solution)) => Ok(Self { givens, solution }),
            (Answer::Found(_), _) => Err(Count::AtLeast(2)),
            _ => Err(Count::AtLeast(1)),
        }
    }
}

impl Kind {
    /// The puzzle with this seed. Its level's deductions finish it, and those of the level below do not.
    pub fn generate(self, seed: u64) -> Deal {
        let mut rng = Rng::new(seed << 8 | (self.size() << 2 | self.level() as usize) as u64);
        loop {
            let deal = self.attempt(&mut rng);
            // Counting is quick for a puzzle that reasoning has finished.
            let count = || {
                deal.givens.position().count(Terms::default(), &mut Budget::UNLIMITED.clone(), &mut |_| ())
            };
            if deal.givens.level() == Some(self.level()) && count() == Count::Exactly(1) {
                return deal;
            }
        }
    }

    /// Different puzzles for a worksheet, with different solutions while those are easily found. They
    /// run out only at the smallest sizes.
    pub fn generate_many(self, seed: u64) -> impl Iterator<Item = Deal> {
        const TRIES_FOR_A_NEW_SOLUTION: usize = 20;
        const TRIES: usize = 300;
        let (mut rng, mut dealt) = (Rng::new(seed), Vec::<Deal>::new());
        std::iter::from_fn(move || {
            let deal = (0..TRIES).find_map(|tried| {
                let deal = self.generate(rng.bits().into());
                let repeats = |old: &Deal| {
                    old.givens == deal.givens
                        || tried < TRIES_FOR_A_NEW_SOLUTION && old.solution == deal.solution
                };
                (!dealt.iter().any(repeats)).then_some(deal)
            })?;
            dealt.push(deal.clone());
            Some(deal)
        })
    }

    /// Takes givens away from a solution, in a random order, while deductions still finish it.
    /// The level below goes first: that pass is cheap, and any given that goes after it makes the level needed.
    fn attempt(self, rng: &mut Rng) -> Deal {
        let mut solution = Filling::blank(self);
        solution.values = solutions::random(self.puzzle(), self.size(), rng);
        let (mut givens, mut cells) = (solution.clone(), solution.filled());
        rng.shuffle(&mut cells);
        let empties_lines_first = match self.puzzle() {
            Puzzle::Queens | Puzzle::Regions | Puzzle::Magic => false,
            Puzzle::Latin => self.level() == Level::Hard,
        };
        if empties_lines_first {
            // Emptying a row, a column and a number first makes a hard puzzle about four times as likely.
            let (Cell { row, col }, number) = (cells[0], solution.values[cells[1]]);
            cells.sort_by_key(|&cell| cell.row != row && cell.col != col && solution.values[cell] != number);
        }
        for &level in &Level::ALL[(self.level() as usize).saturating_sub(1)..=self.level() as usize] {
            cells.retain(|&cell| {
                givens.values[cell] = 0;
                let is_needed = !givens.yields_to(level);
                if is_needed {
                    givens.values[cell] = solution.values[cell];
                }
                is_needed
            });
        }
        Deal { givens, solution }
    }
}
