//! The kinds of mistake.

use serde::{Deserialize, Serialize};

/// A kind of mistake, as `data-mistakes` and the marks name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Code {
    Start,
    Direction,
    First,
    Shift,
    Wrap,
    Blocked,
    Numbers,
    Transposed,
    Size,
    Spacing,
    Colours,
    Placing,
    Drawing,
    Claim,
    Missing,
    Stuck,
    Crash,
}

impl Code {
    pub(crate) fn slug(self) -> &'static str {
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
            Self::Claim => "claim",
            Self::Drawing => "drawing",
            Self::Missing => "missing",
            Self::Stuck => "stuck",
            Self::Crash => "crash",
        }
    }

    /// What a person would call the rule.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Start => "where it starts",
            Self::Direction => "the way it moves",
            Self::First => "the first number",
            Self::Shift => "the shift from row to row",
            Self::Wrap => "wrapping round",
            Self::Blocked => "the move when a cell is taken",
            Self::Numbers => "which numbers it counts",
            Self::Transposed => "the swapped rows and columns",
            Self::Size => "the size",
            Self::Spacing => "the spacing",
            Self::Colours => "the dark squares",
            Self::Placing => "placing the queens",
            Self::Claim => "what it says of its board",
            Self::Crash => "a crash",
            Self::Drawing => "how it shows its board",
            Self::Missing => "a method that is missing",
            Self::Stuck => "a method that never comes back",
        }
    }
}
