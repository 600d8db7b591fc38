//! Any of the puzzles, for code that treats them alike.

mod position;
mod solve;

pub use position::{BadTable, Position};
use serde::{Deserialize, Serialize};
pub use solve::{Terms, Verdict};

/// One of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Puzzle {
    /// Queens.
    Queens,
    /// Magic squares.
    Magic,
    /// Latin squares.
    Latin,
    /// Queens in coloured regions.
    Regions,
}

impl Puzzle {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Queens, Self::Regions, Self::Magic, Self::Latin];

    /// The puzzle with that [`Puzzle::slug`].
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|puzzle| puzzle.slug() == slug)
    }

    /// Its name in links: `queens`, `regions`, `magic` or `latin`.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Queens => "queens",
            Self::Regions => "regions",
            Self::Magic => "magic",
            Self::Latin => "latin",
        }
    }
}
