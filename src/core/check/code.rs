//! The kinds of mistake.

use serde::{Deserialize, Serialize};

/// A kind of mistake, as `data-mistakes` and the marks name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Code {
    /// Where the Siamese walk starts.
    Start,
    /// The way that it moves.
    Direction,
    /// A cyclic square's first number.
    First,
    /// The shift from row to row.
    Shift,
    /// Wrapping round.
    Wrap,
    /// The move when a cell is taken.
    Blocked,
    /// Which numbers are counted.
    Numbers,
    /// Rows and columns have changed places.
    Transposed,
    /// The number of rows or columns.
    Size,
    /// The layout of the text.
    Spacing,
    /// A board's dark squares.
    Colours,
    /// Where the queens are.
    Placing,
    /// How a class shows its board.
    Drawing,
    /// What a program says of its board.
    Claim,
    /// A class lacks a method.
    Missing,
    /// A method never came back.
    Stuck,
    /// It did not compile.
    Compile,
    /// It died.
    Crash,
    /// It printed without end.
    Runaway,
}

impl Code {
    /// Its name in the marks.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Direction => "direction",
            Self::First => "first",
            Self::Shift => "shift",
            Self::Wrap => "wrap",
            Self::Blocked => "blocked",
            Self::Numbers => "numbers",
            Self::Transposed => "transposed",
            Self::Size => "size",
            Self::Spacing => "spacing",
            Self::Colours => "colours",
            Self::Placing => "placing",
            Self::Drawing => "drawing",
            Self::Claim => "claim",
            Self::Missing => "missing",
            Self::Stuck => "stuck",
            Self::Compile => "compile",
            Self::Crash => "crash",
            Self::Runaway => "runaway",
        }
    }

    /// Each once, in the order in which the marks give them.
    pub(crate) fn listed(codes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut listed = Vec::new();
        for code in codes {
            if let Err(place) = listed.binary_search(&code) {
                listed.insert(place, code);
            }
        }
        listed
    }

    /// Those that are in every one of the lists.
    pub(crate) fn agreed(lists: Vec<Vec<Self>>) -> Vec<Self> {
        let first = lists.first().into_iter().flatten().copied();
        first.filter(|code| lists.iter().all(|list| list.contains(code))).collect()
    }
}
