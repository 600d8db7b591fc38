//! How something that was checked stands.

use serde::{Deserialize, Serialize};

/// The one result of a check. The exit status, the marks and the page's colours all follow from it.
///
/// Outcomes are ordered by weight: that of several things is the greatest of theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It is not a program's output, so it counts for nothing.
    #[default]
    Skipped,
    /// Nothing is wrong, and it is all that was asked for.
    Pass,
    /// A square with gaps, and no fault so far.
    Unfinished,
    /// Two readings are about as likely, and their outcomes differ.
    Unsure,
    /// It could not be read.
    Unread,
    /// A fault, a mismatch or a crash.
    Fail,
}

impl Outcome {
    /// The outcome of several things together.
    pub fn of_all(outcomes: impl IntoIterator<Item = Self>) -> Self {
        outcomes.into_iter().max().unwrap_or_default()
    }

    /// Whether a person should look at it.
    pub fn needs_attention(self) -> bool {
        self > Self::Pass
    }

    /// Its name in the marks and on the page.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Skipped => "skipped",
            Self::Pass => "pass",
            Self::Unfinished => "unfinished",
            Self::Unsure => "unsure",
            Self::Unread => "unread",
            Self::Fail => "fail",
        }
    }
}
