//! Solving as a person does: the simplest deduction first, and never a guess.

use super::candidates::Candidates;
use super::{Filling, Level, Reason};
use crate::core::puzzle::Puzzle;
use crate::core::regions::Map;

/// The most forced moves that a hard puzzle asks a player to hold in mind.
const FORESIGHT: usize = 3;

impl Filling {
    /// The least level whose deductions finish this puzzle, if any does. What is there must break no rule.
    pub fn level(&self) -> Option<Level> {
        Candidates::new(self).level(Level::Hard)
    }
}

impl Map {
    /// The least level whose deductions finish this map. It has none if it is harder than hard, or has no
    /// single solution.
    ///
    /// ```
    /// # use quadrille::{core::play::Level, regions::Map};
    /// assert_eq!("BABB/BBBC/DBBB/DDBB".parse::<Map>()?.level(), Some(Level::Easy));
    /// assert_eq!("AABB/AABB/CCDD/CCDD".parse::<Map>()?.level(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(&self) -> Option<Level> {
        Filling::from(self.clone()).level()
    }
}

impl Candidates<'_> {
    /// The least level, up to this one, that reaches the end.
    pub(super) fn level(mut self, strongest: Level) -> Option<Level> {
        Level::ALL[..=strongest as usize].iter().copied().find(|&level| self.yields_to(level))
    }

    /// Goes as far as deductions up to this level can, and says whether that is the end.
    pub(super) fn yields_to(&mut self, strongest: Level) -> bool {
        while !self.is_full() && Level::ALL[..=strongest as usize].iter().any(|&level| self.advance(level)) {}
        self.is_full()
    }

    /// Makes the forced moves of this level, or else one of its deductions. It says whether it could.
    fn advance(&mut self, level: Level) -> bool {
        let mut has_moved = false;
        for need in self.needs(level) {
            if let Some(choice) = self.forced(need) {
                self.place(choice);
                has_moved = true;
            }
        }
        if has_moved {
            return true;
        }
        let reasons = match self.find(level) {
            None if level == Level::Hard => self.short_chains(),
            reason => Vec::from_iter(reason),
        };
        for reason in &reasons {
            self.ruled_out(reason).into_iter().for_each(|out| self.strike(out));
        }
        !reasons.is_empty()
    }

    /// Which chains are taken can decide a level, so a seed keeps its puzzle only while this stays.
    fn short_chains(&self) -> Vec<Reason> {
        match self.rules.puzzle() {
            Puzzle::Queens => Vec::from_iter((1..=FORESIGHT).find_map(|longest| self.chains(longest).next())),
            Puzzle::Regions => self.chains(FORESIGHT).collect(),
            Puzzle::Magic | Puzzle::Latin => self.chains(FORESIGHT).take(1).collect(),
        }
    }
}
