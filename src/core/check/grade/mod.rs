//! A student's grade: the parts of the assignment, and what became of each.
//!
//! Nothing here runs a program. [`of_program`] says what to type and judges what came of it, and [`of_outputs`] judges
//! files. Both gather [`Sample`]s, from which the parts about the square follow in one way.

mod outputs;
mod points;
mod program;
mod sample;

pub use outputs::{is_source, missing, of_files, of_outputs};
pub use points::Points;
pub use program::{Dialogue, Exam, Stop, of_class, of_program};
pub use sample::Sample;
use serde::{Deserialize, Serialize};

use super::queens::{Member, Run};
use super::{Assignment, Code, Judge};
use crate::core::puzzle::Puzzle;

/// The puzzles that have an assignment.
pub const COURSEWORK: [Puzzle; 3] = [Puzzle::Queens, Puzzle::Magic, Puzzle::Latin];

/// Something that a student would see as one piece of the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Compiles,
    /// Its numbers; or for queens that were handed in as text, the boards.
    Square,
    Spacing,
    MagicNumber,
    AskingAgain,
    /// The files that were to be handed in, and any outputs among them.
    Files,
    Member(Member),
}

impl Part {
    /// The parts of a program for this assignment, after its compiling.
    fn of_program(puzzle: Puzzle, assignment: &Assignment) -> Vec<Self> {
        match puzzle {
            Puzzle::Queens => Member::ALL.map(Self::Member).into(),
            Puzzle::Regions | Puzzle::Magic => Self::of_output(puzzle, assignment),
            Puzzle::Latin => [Self::of_output(puzzle, assignment), vec![Self::AskingAgain]].concat(),
        }
    }

    fn of_output(puzzle: Puzzle, assignment: &Assignment) -> Vec<Self> {
        let second = match puzzle {
            Puzzle::Queens | Puzzle::Regions => None,
            Puzzle::Magic => assignment.needs_sum.then_some(Self::MagicNumber),
            Puzzle::Latin => assignment.needs_spacing.then_some(Self::Spacing),
        };
        [Self::Square].into_iter().chain(second).collect()
    }

    /// Its share of the points, against the other parts'.
    fn weight(self) -> u64 {
        match self {
            Self::Square => 5,
            Self::Member(Member::AllQueensSafe) => 3,
            Self::Spacing
            | Self::MagicNumber
            | Self::AskingAgain
            | Self::Files
            | Self::Member(Member::ToString) => 2,
            Self::Compiles | Self::Member(_) => 1,
        }
    }
}

/// What became of a part.
#[derive(Clone, Debug)]
pub enum Score {
    Earned,
    Lost(Trouble),
    /// It could not be tried, for want of this other part.
    Untried(Part),
}

/// Why a part was lost.
#[derive(Clone, Debug)]
pub enum Trouble {
    /// With the compiler's first error.
    NotCompiled(String),
    NoMain,
    Wrong(Box<Sample>),
    /// Given these answers, it did not ask again after each of these, which are out of range.
    Accepted(Vec<i64>, Vec<i64>),
    /// The driver's run, which says what is wrong with each method.
    Bugs(Box<Run>),
    /// These files were to be handed in.
    Missing(Vec<String>),
}

/// Why a person must look.
#[derive(Clone, Debug)]
pub enum Doubt {
    /// Only these files were handed in.
    NoSource(Vec<String>),
    NoOutput(Vec<String>),
    /// There is Java, but no `QueensPuzzle`.
    NoClass,
    /// It needs a library or a window, as this error says.
    Needs(String),
    /// Each of these is a program for the assignment, and they do not do equally well.
    Several(Vec<String>),
    /// It prints the square only if something else is typed first.
    AsksMore,
    /// It may be right, and could not be read for sure.
    Unclear(Box<Sample>),
    /// A text box may have made this error.
    Mistyped(String),
    /// The test driver did not get to its end.
    DriverStopped,
    /// Which attempt came last is not known.
    Undated,
}

/// What a student's row says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Review,
    Fail,
    Pass,
}

/// Each part with its score, unless a person must look.
pub type Grade = Result<Scores, Doubt>;

#[derive(Clone, Debug, Default)]
pub struct Scores(pub Vec<(Part, Score)>);

impl Scores {
    /// A program that cannot be run has no other part to try.
    pub fn unbuilt(judge: &Judge, trouble: Trouble) -> Self {
        let others = Part::of_program(judge.puzzle, &judge.asked_for()).into_iter();
        let untried = others.map(|part| (part, Score::Untried(Part::Compiles)));
        Self([(Part::Compiles, Score::Lost(trouble))].into_iter().chain(untried).collect())
    }

    pub fn status(&self) -> Status {
        if self.0.iter().all(|(_, score)| score.is_earned()) { Status::Pass } else { Status::Fail }
    }

    /// What each part is worth. Rounding the running sum makes them add up to the total.
    pub fn worths(&self, total: Points) -> Vec<Points> {
        let (all, mut so_far) = (self.0.iter().map(|(part, _)| part.weight()).sum(), 0);
        let worth = |(part, _): &(Part, Score)| {
            let before = total.share(so_far, all);
            so_far += part.weight();
            total.share(so_far, all) - before
        };
        self.0.iter().map(worth).collect()
    }

    pub fn points(&self, total: Points) -> Points {
        let parts = self.0.iter().zip(self.worths(total));
        parts.filter(|((_, score), _)| score.is_earned()).map(|(_, worth)| worth).sum()
    }

    /// Whether it did not compile, or came to a bad end.
    pub fn is_broken(&self) -> bool {
        self.0.iter().any(|(_, score)| match score {
            Score::Lost(Trouble::Wrong(sample)) => sample.stop == Stop::Failed || sample.stop.is_endless(),
            score => matches!(score, Score::Lost(Trouble::NotCompiled(_))),
        })
    }

    /// Whether it printed a board at all. A program that does not may be for something else.
    pub fn has_board(&self) -> bool {
        self.0.iter().any(|(part, score)| match score {
            Score::Lost(Trouble::Wrong(sample)) => sample.has_board(),
            score => *part != Part::Compiles && score.is_earned(),
        })
    }
}

impl Score {
    pub fn is_earned(&self) -> bool {
        matches!(self, Self::Earned)
    }

    /// The rules that it shows to be broken, in the square itself.
    pub fn codes(&self) -> Vec<Code> {
        match self {
            Self::Lost(Trouble::Wrong(sample)) => sample.judged.codes(),
            _ => Vec::new(),
        }
    }
}

impl Judge {
    /// The course's own assignment, which is what is marked when no other is named.
    pub fn of_course(puzzle: Puzzle) -> Self {
        Self::new(puzzle)
            .comparing(Assignment { needs_sum: puzzle == Puzzle::Magic, ..Assignment::default() })
    }

    fn asked_for(&self) -> Assignment {
        self.assignment.clone().unwrap_or_default()
    }
}
