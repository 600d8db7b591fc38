//! What the judge finds, and what each finding means for the outcome.

use std::ops::Range;

use super::archive::Unopened;
use super::queens::driver::BadOutput;
use super::queens::{Colours, Trial};
use super::said::Crash;
use super::{Code, Outcome, Shifting, Variant, latin, magic};
use crate::core::grid::{Line, Size};
use crate::core::magic::Number;
use crate::core::puzzle::Terms;
use crate::core::read::{Content, ReadError};

/// One board with all that was found about it, or else a text that gave no board, with the reason.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Judged {
    /// The board.
    pub content: Option<Content>,
    /// The lines of the text that it is on.
    pub lines: Range<usize>,
    /// What its lines were measured against.
    pub terms: Terms,
    /// Whether it was set beside an assignment.
    pub is_compared: bool,
    /// The weightiest first.
    pub findings: Vec<Finding>,
}

impl Judged {
    pub(crate) fn without_board(finding: Finding) -> Self {
        Self { findings: vec![finding], ..Self::default() }
    }

    /// How it stands.
    pub fn outcome(&self) -> Outcome {
        if self.findings.contains(&Finding::NotOutput) {
            return Outcome::Skipped;
        }
        Outcome::of_all(self.findings.iter().map(Finding::outcome)).max(Outcome::Pass)
    }

    /// The kinds of mistake that were found.
    pub fn codes(&self) -> Vec<Code> {
        Code::listed(self.findings.iter().flat_map(Finding::codes))
    }
}

/// The square that an output was compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A magic square of this order.
    Magic(usize, Variant),
    /// The cyclic square of this order, from this first number.
    Cyclic(usize, usize, Shifting),
}

/// One thing that was found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Finding {
    /// The file is a document, a program or a system's litter.
    NotOutput,
    /// The file could not be opened.
    Unopened(Unopened),
    /// The text could not be read.
    Unread(ReadError),
    /// The text is a program, and not what one printed.
    Source,
    /// The test driver's output is not whole.
    BadRun(BadOutput),
    /// The table has this size, and nothing says that it was meant for a square.
    NotSquare(Size),
    /// Another reading is about as likely, and has another outcome.
    Rival,
    /// A solved board has this size, which may be a square that lost a row or a column.
    NearlySquare(Size),

    /// The assignment asks for the file, and it is not there.
    NotHandedIn,
    /// The text has a compiler's errors, of which this is the first.
    NotCompiled(String),
    /// The program died.
    Crash(Crash),
    /// The program printed the same thing without end.
    Runaway,

    /// The board breaks its puzzle's rules.
    Fault,
    /// The square has so many empty cells.
    Gaps(usize),
    /// The square has so many zeros, which stand for empty cells.
    Zeros(usize),
    /// A program finished, and left so many cells unfilled.
    Unfilled(usize),
    /// A line adds up to the first number, and its margin has the second.
    Margin(Line, Number, i64),
    /// The solution is the same as the board with this index.
    Repeat(usize),
    /// The list lacks so many solutions, of so many.
    Missing(usize, usize),

    /// The grid has this size, and should be a square of this order.
    Size(Size, usize),
    /// The rows are not on lines of their own.
    NoLineEnds,
    /// The square is not this one.
    Differs(Expected),
    /// The board has so many queens, and should have so many.
    TooFewQueens(usize, usize),
    /// The rows are not laid out as the assignment asks.
    Spacing(latin::Spacing),
    /// There is something between the squares of a drawn board.
    SpacedSquares,
    /// The dark squares are wrong.
    Colours(Colours),
    /// The program's word on safety is this, and is untrue.
    WrongSafety(bool),
    /// The program gives the magic number as this text, and it is this number.
    WrongSum(String, Number),
    /// The magic number, which is this, had to be printed and was not.
    SumMissing(Number),
    /// One case of the test driver.
    Trial(Box<Trial>),

    /// Why a Siamese square is wrong.
    Magic(Box<magic::Diagnosis>),
    /// Why a cyclic square is wrong.
    Latin(Box<latin::Diagnosis>),
    /// The square is magic, but by another variant than was asked for.
    OtherVariant(magic::Sound),

    /// The square is this one.
    Matches(Expected),
    /// The program's word on safety is this, and is true.
    RightSafety(bool),
    /// So many totals in the margins are right.
    RightMargins(usize),
    /// The text has only the first rows of a square, of this size.
    FirstRows(Size),
    /// No magic number was found to check.
    SumUnchecked,
    /// Nothing said what the first number should be.
    FirstUnchecked,
    /// There was no text, or the assignment does not ask.
    SpacingUnchecked,
    /// No word on safety was found to check.
    SafetyUnchecked,
    /// The board is not drawn with dark squares.
    ColoursUnchecked,
    /// It was not compared, and would fail if it were.
    WouldNotMatch,
}

impl Finding {
    /// The best outcome that anything with this finding can have.
    pub fn outcome(&self) -> Outcome {
        use Finding::*;
        match self {
            NotOutput => Outcome::Skipped,
            Unopened(_) | Unread(_) | Source | BadRun(_) | NotSquare(_) => Outcome::Unread,
            Rival | NearlySquare(_) => Outcome::Unsure,
            Gaps(_) | Zeros(_) => Outcome::Unfinished,
            NotHandedIn | NotCompiled(_) | Crash(_) | Runaway => Outcome::Fail,
            Fault | Unfilled(_) | Margin(..) | Repeat(_) | Missing(..) => Outcome::Fail,
            Size(..) | NoLineEnds | Differs(_) | TooFewQueens(..) => Outcome::Fail,
            Spacing(_) | SpacedSquares | Colours(_) => Outcome::Fail,
            WrongSafety(_) | WrongSum(..) | SumMissing(_) => Outcome::Fail,
            Trial(trial) if !trial.codes().is_empty() => Outcome::Fail,
            Trial(_) | Magic(_) | Latin(_) | OtherVariant(_) => Outcome::Pass,
            Matches(_) | RightSafety(_) | RightMargins(_) | FirstRows(_) | WouldNotMatch => Outcome::Pass,
            SumUnchecked | FirstUnchecked | SpacingUnchecked => Outcome::Pass,
            SafetyUnchecked | ColoursUnchecked => Outcome::Pass,
        }
    }

    /// The rules that it shows to be broken.
    pub fn codes(&self) -> Vec<Code> {
        match self {
            Self::NotCompiled(_) => vec![Code::Compile],
            Self::Crash(_) => vec![Code::Crash],
            Self::Runaway => vec![Code::Runaway],
            Self::Size(..) | Self::NoLineEnds => vec![Code::Size],
            Self::Spacing(_) | Self::SpacedSquares => vec![Code::Spacing],
            Self::Colours(_) => vec![Code::Colours],
            Self::WrongSafety(_) | Self::WrongSum(..) | Self::SumMissing(_) => vec![Code::Claim],
            Self::Trial(trial) => trial.codes(),
            Self::Magic(diagnosis) => diagnosis.codes(),
            Self::Latin(diagnosis) => diagnosis.codes(),
            _ => Vec::new(),
        }
    }
}
