//! One step of reasoning, as data: what it relies on, how it argues, and what follows.

use super::{Choice, House, Need};
use crate::core::grid::{Cell, Line};

/// One deduction. It relies on the rules, the entries and [`Deduction::noted`], and on nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The choices that it takes to be out only because pencil marks or crosses say so.
    pub noted: Vec<Choice>,
    /// How it argues.
    pub reason: Reason,
    /// Every way that those premises leave for what the reason is about. Only a sum's have several choices.
    pub ways: Vec<Vec<Choice>>,
    /// The choices that it shows to be out.
    pub ruled_out: Vec<Choice>,
    /// What that does to the game.
    pub conclusion: Conclusion,
}

impl Deduction {
    /// The most ways of making a sum that are worth listing. With more, and with marks to go by, a deduction keeps
    /// to one cell, so that what it rules out can be listed instead.
    pub const FEW_SUMS: usize = 6;

    /// The sets of numbers in its ways, each from the least.
    pub fn sums(&self) -> Vec<Vec<u8>> {
        let mut sets = Vec::new();
        for way in &self.ways {
            let numbers = way.iter().fold(0, |numbers, choice| numbers | 1 << choice.value);
            let set = Vec::from_iter(super::candidates::bits(numbers).map(|number| number as u8));
            if let Err(place) = sets.binary_search(&set) {
                sets.insert(place, set);
            }
        }
        sets
    }
}

/// How a [`Deduction`] argues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The need has one way left.
    OnlyWay(Need),
    /// The empty cells of this line must make up a magic square's sum.
    Sum(Line),
    /// Some needs can be met only within as many others, so nothing else can meet those.
    Confined {
        /// Such as two regions.
        needs: Vec<Need>,
        /// Such as the two rows that they lie in.
        within: Vec<Need>,
    },
    /// No queen can go where she would attack every square that this house has left.
    Squeeze(House),
    /// A choice would force others, and then leave a need with no way.
    Chain {
        /// The choice, which is therefore wrong.
        tried: Choice,
        /// Each need that would be left with one way, and that way, in turn.
        forced: Vec<(Need, Choice)>,
        /// The need that would be left with none.
        stuck: Need,
    },
    /// There is no short reason, so the move is taken from the solution.
    Search,
}

impl Reason {
    /// How many forced moves, or needs, it asks a player to hold in mind.
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Chain { forced, .. } => forced.len(),
            Self::Confined { needs, .. } => needs.len(),
            Self::OnlyWay(_) | Self::Sum(_) | Self::Squeeze(_) | Self::Search => 0,
        }
    }
}

/// What a [`Deduction`] does to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// This cell holds this value.
    Enter(Cell, u8),
    /// Something is ruled out, which leaves these cells with these [marks](super::Game::marks).
    Mark(Vec<(Cell, u64)>),
}
