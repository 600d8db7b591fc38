//! Making puzzles.

use serde::{Deserialize, Serialize};

use super::{Job, PATIENCE, Reporter};
use crate::core::play::{Deal, Filling, Homework, Kind, Level};
use crate::core::solve::{Budget, Count};
use crate::present::worksheet::Made;

/// Make the puzzle with this seed.
#[derive(Serialize, Deserialize)]
pub struct Generate(pub Kind, pub u64);

impl Job for Generate {
    type Progress = ();
    type Answer = Deal;

    fn run(self, _: &mut Reporter<()>) -> Deal {
        self.0.generate(self.1)
    }
}

/// Make so many different puzzles, or as many as there are.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct GenerateMany {
    pub kind: Kind,
    /// For magic squares whose numbers are not 1 to n².
    pub homework: Option<Homework>,
    pub seed: u64,
    pub count: usize,
}

impl Job for GenerateMany {
    /// How many are made.
    type Progress = usize;
    type Answer = Vec<Made>;

    fn run(self, reporter: &mut Reporter<usize>) -> Vec<Made> {
        let puzzles: Box<dyn Iterator<Item = Made>> = match self.homework {
            Some(homework) => Box::new(homework.questions(self.seed).map(Made::Question)),
            None => Box::new(self.kind.generate_many(self.seed).map(Made::Deal)),
        };
        let puzzles = puzzles.take(self.count).zip(1..);
        puzzles.inspect(|&(_, made)| reporter.now_and_then(|| made)).map(|(puzzle, _)| puzzle).collect()
    }
}

/// Deal and rate these givens if they have one solution, and otherwise tell how many they have.
#[derive(Serialize, Deserialize)]
pub struct Confirm(pub Filling);

impl Job for Confirm {
    type Progress = ();
    type Answer = Result<(Deal, Level), Count>;

    fn run(self, _: &mut Reporter<()>) -> Self::Answer {
        let deal = Deal::of_givens(self.0, &mut Budget::of_millis(PATIENCE))?;
        let level = deal.givens.level().unwrap_or(Level::Hard);
        Ok((deal, level))
    }
}
