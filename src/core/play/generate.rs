//! Making puzzles.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::candidates::Candidates;
use super::{Choice, Filling, Kind, Level, solutions};
use crate::core::grid::Cell;
use crate::core::puzzle::{Puzzle, Terms};
use crate::core::regions::{self, Map};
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
    pub fn of_givens(givens: Filling, budget: &mut Budget) -> Result<Self, Count> {
        // A puzzle that reasoning finishes has no other solution, and reasoning is quicker than proving that.
        let (mut candidates, mut solution) = (Candidates::new(&givens), givens.clone());
        candidates.yields_to(Level::Hard);
        solution.values = candidates.values;
        if solution.is_solved() {
            return Ok(Self { givens, solution });
        }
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
        let kind = self.offered();
        let mut rng = Rng::new(seed << 8 | (kind.size() << 2 | kind.level() as usize) as u64);
        loop {
            let Some(deal) = kind.attempt(&mut rng) else { continue };
            // Counting is quick for a puzzle that reasoning has finished.
            let count = || {
                deal.givens.position().count(Terms::default(), &mut Budget::UNLIMITED.clone(), &mut |_| ())
            };
            if deal.givens.level() == Some(kind.level()) && count() == Count::Exactly(1) {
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

    fn attempt(self, rng: &mut Rng) -> Option<Deal> {
        let values = match self.puzzle() {
            Puzzle::Regions => return self.grown(rng),
            Puzzle::Queens => solutions::queens(self.size(), rng),
            Puzzle::Magic => solutions::magic(self.size(), rng),
            Puzzle::Latin => solutions::latin(self.size(), rng),
        };
        let mut solution = Filling::blank(self);
        solution.values = values;
        Some(self.thinned(solution, rng))
    }

    /// Grows regions while deductions still finish the map.
    fn grown(self, rng: &mut Rng) -> Option<Deal> {
        let rate = |map: &Map, unpainted: &[Cell]| {
            let out = Vec::from_iter(unpainted.iter().map(|&cell| Choice { cell, value: 1 }));
            let level = Candidates::new(&map.clone().into()).without(&out).level(self.level());
            level.map_or(Ordering::Greater, |level| level.cmp(&self.level()))
        };
        let singles = if self.level() == Level::Easy { 2 } else { 1 };
        let solved = regions::grow(self.size(), singles, rng, rate)?;
        let givens = Filling::from(solved.map().ok()?);
        let mut solution = givens.clone();
        solved.queens().iter().for_each(|&queen| solution.values[queen] = 1);
        Some(Deal { givens, solution })
    }

    /// Takes givens away from a solution, in a random order, while deductions still finish it.
    /// The level below goes first: that pass is cheap, and any given that goes after it makes the level needed.
    fn thinned(self, solution: Filling, rng: &mut Rng) -> Deal {
        let (mut givens, mut cells) = (solution.clone(), solution.filled());
        rng.shuffle(&mut cells);
        if self.puzzle() == Puzzle::Latin && self.level() == Level::Hard {
            // Emptying a row, a column and a number first makes a hard puzzle about four times as likely.
            let (Cell { row, col }, number) = (cells[0], solution.values[cells[1]]);
            cells.sort_by_key(|&cell| cell.row != row && cell.col != col && solution.values[cell] != number);
        }
        for &level in &Level::ALL[(self.level() as usize).saturating_sub(1)..=self.level() as usize] {
            cells.retain(|&cell| {
                givens.values[cell] = 0;
                let is_needed = !Candidates::new(&givens).yields_to(level);
                if is_needed {
                    givens.values[cell] = solution.values[cell];
                }
                is_needed
            });
        }
        Deal { givens, solution }
    }
}
