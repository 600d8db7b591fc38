//! What a class did with one case.

use std::mem::discriminant;
use std::ops::Range;

use super::{Case, Colours};
use crate::core::check::Code;
use crate::core::grid::{Cell, Size};

/// A part of the class `QueensPuzzle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Member {
    /// `QueensPuzzle(int rows, int columns)`
    Constructor,
    /// `boolean[][] getBoard()`
    GetBoard,
    /// `placeQueen(int row, int column)`
    PlaceQueen,
    /// `clearBoard()`
    ClearBoard,
    /// `boolean allQueensSafe()`
    AllQueensSafe,
    /// `String toString()`
    ToString,
}

impl Member {
    /// In the assignment's order.
    pub const ALL: [Self; 6] = [
        Self::Constructor,
        Self::GetBoard,
        Self::PlaceQueen,
        Self::ClearBoard,
        Self::AllQueensSafe,
        Self::ToString,
    ];
    /// The two that show what is on the board.
    pub(super) const WITNESSES: [Self; 2] = [Self::GetBoard, Self::ToString];

    /// Its name in Java, and in the driver's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Constructor => "constructor",
            Self::GetBoard => "getBoard",
            Self::PlaceQueen => "placeQueen",
            Self::ClearBoard => "clearBoard",
            Self::AllQueensSafe => "allQueensSafe",
            Self::ToString => "toString",
        }
    }

    /// Whether it is there to change the board, and not to answer a question.
    pub fn builds(self) -> bool {
        matches!(self, Self::Constructor | Self::PlaceQueen | Self::ClearBoard)
    }
}

/// What a method did wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// The class lacks it. This is the declaration that comes nearest, if any does.
    Missing(Option<String>),
    /// It threw this, as in `java.lang.Error: a message`.
    Threw(String),
    /// It did not finish.
    Endless,
    /// It called `System.exit`.
    Exits,
    /// It was not called, having failed to come back in an earlier case.
    Skipped,
    /// There is no board: null, no text, or rows of several lengths.
    NoBoard,
    /// The board has this size.
    WrongSize(Size),
    /// The board has these queens.
    WrongQueens(Vec<Cell>),
    /// The text has other marks than the text form's, and begins with this row.
    Marks(String),
    /// The text has the right marks, with other spaces between them.
    Spacing,
    /// The text has the wrong squares dark.
    Colours(Colours),
    /// It says safe where queens attack.
    SaysSafe,
    /// It says not safe where none do.
    SaysUnsafe,
    /// Asked twice, it gives two answers.
    Wavers,
    /// Asking changes the board.
    Changes,
    /// After clearing, this other method goes wrong where it is right on a new board.
    Upsets(Member),
    /// Making a second board changes the first.
    Shares,
}

impl Lapse {
    pub(super) fn is_wrong_board(&self) -> bool {
        matches!(self, Self::WrongSize(_) | Self::WrongQueens(_))
    }
}

/// A lapse, and whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failing {
    /// Format 1 does not always show which.
    pub method: Option<Member>,
    /// What it did.
    pub lapse: Lapse,
    /// The student's own file and line, as in `QueensPuzzle.java:12`.
    pub at: Option<String>,
}

impl Failing {
    pub(super) fn new(method: Member, lapse: Lapse) -> Self {
        Self { method: Some(method), lapse, at: None }
    }

    /// The kind of mistake that it is.
    pub fn code(&self) -> Code {
        match (&self.lapse, self.method) {
            (Lapse::Missing(_), _) => Code::Missing,
            (Lapse::Threw(_), _) => Code::Crash,
            (Lapse::Endless | Lapse::Exits | Lapse::Skipped, _) => Code::Stuck,
            (Lapse::Spacing, _) => Code::Spacing,
            (Lapse::Colours(_), _) => Code::Colours,
            (_, Some(Member::AllQueensSafe)) => Code::Claim,
            (_, Some(Member::GetBoard | Member::ToString)) => Code::Drawing,
            (Lapse::WrongSize(_) | Lapse::NoBoard, Some(Member::Constructor)) => Code::Size,
            _ => Code::Placing,
        }
    }

    /// Whether the same method goes wrong in the same way, whatever the details.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.method == other.method && discriminant(&self.lapse) == discriminant(&other.lapse)
    }
}

/// One case, and how the class did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// What the driver did.
    pub case: Case,
    /// Its lines in the output.
    pub lines: Range<usize>,
    /// There are none if the class was right.
    pub flaws: Vec<Failing>,
    /// Whether the class came to hold another board, so that its answers say nothing of the methods that gave them.
    pub(super) is_spoiled: bool,
}

impl Trial {
    pub(super) fn new(case: Case, lines: Range<usize>, flaws: impl IntoIterator<Item = Failing>) -> Self {
        Self { case, lines, flaws: flaws.into_iter().collect(), is_spoiled: false }
    }

    /// The kinds of mistake that it shows.
    pub fn codes(&self) -> Vec<Code> {
        Code::listed(self.flaws.iter().map(Failing::code))
    }

    pub(super) fn lapse(&self, method: Member) -> Option<&Lapse> {
        self.flaws.iter().find(|flaw| flaw.method == Some(method)).map(|flaw| &flaw.lapse)
    }

    /// Whether a witness shows the right queens on a board of the right size.
    pub(super) fn is_witnessed(&self) -> bool {
        let vouches = |witness| matches!(self.lapse(witness), None | Some(Lapse::Colours(_)));
        !self.is_spoiled && Member::WITNESSES.into_iter().any(vouches)
    }

    pub(super) fn spoil(&mut self, cause: Failing) {
        self.flaws = vec![cause];
        self.is_spoiled = true;
    }
}
