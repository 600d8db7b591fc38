//! Which puzzles are offered.

use serde::{Deserialize, Serialize};

use super::Filling;
use crate::core::bounds::{Bounds, OutOfBounds};
use crate::core::puzzle::Puzzle;
use crate::core::regions::Map;
use crate::core::text::prose::either;

/// The strongest kind of deduction that a puzzle needs.
///
/// | | Easy | Medium | Hard |
/// |---|---|---|---|
/// | Queens | a line has one safe square | a square attacks all that a line has left | a queen would force others, and then a dead end |
/// | Regions | a house has one square left, or lies within one other | a square attacks all that a house has left, or two lie within two | three or more do, or the same dead end |
/// | Magic | a line has one empty cell | a line has two | a line has three |
/// | Latin | a cell has one number left | a number has one place in a line | pairs, triples, X-wings, or the same dead end |
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Level {
    /// One glance at a time.
    Easy,
    /// Two things at once.
    Medium,
    /// Pencil marks help.
    Hard,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in links: `easy`, `medium` or `hard`.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A size or level that is not offered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotOffered {
    /// The size is out of range.
    #[error(transparent)]
    Size(#[from] OutOfBounds),
    /// Puzzles of this size do not get that hard.
    #[error("At size {}, the level must be {}.", .0.size, either(&.0.levels().iter().map(|level| level.slug()).collect::<Vec<_>>()))]
    Level(Kind),
}

/// A puzzle, a size and a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    puzzle: Puzzle,
    size: usize,
    level: Level,
}

impl Kind {
    /// The sizes at which a puzzle is dealt.
    pub const fn sizes(puzzle: Puzzle) -> Bounds {
        match puzzle {
            Puzzle::Queens => Bounds::new("Size", 6, 12),
            Puzzle::Regions => Bounds::new("Size", 5, 12),
            Puzzle::Magic => Bounds::new("Size", 3, 6),
            Puzzle::Latin => Bounds::new("Size", 4, 12),
        }
    }

    /// The sizes at which a puzzle that somebody brings can be played.
    pub const fn playable_sizes(puzzle: Puzzle) -> Bounds {
        match puzzle {
            Puzzle::Regions => Map::SIDES,
            Puzzle::Queens | Puzzle::Magic | Puzzle::Latin => Self::sizes(puzzle),
        }
    }

    /// The kind of a puzzle that somebody brings. It need not be one that is offered.
    pub fn of(givens: &Filling, level: Level) -> Self {
        Self { puzzle: givens.puzzle(), size: givens.side(), level }
    }

    /// As [`Kind::of`], if the size is playable.
    pub(super) fn playable(puzzle: Puzzle, size: usize, level: Level) -> Option<Self> {
        Some(Self { puzzle, size: Self::playable_sizes(puzzle).check(size).ok()?, level })
    }

    /// Checks a kind.
    pub fn new(puzzle: Puzzle, size: usize, level: Level) -> Result<Self, NotOffered> {
        let nearest = Self::nearest(puzzle, Self::sizes(puzzle).check(size)?, level);
        if nearest.level == level { Ok(nearest) } else { Err(NotOffered::Level(nearest)) }
    }

    /// The offered kind that is closest to this one.
    pub fn nearest(puzzle: Puzzle, size: usize, level: Level) -> Self {
        let sizes = Self::sizes(puzzle);
        let kind = Self { puzzle, size: size.clamp(sizes.min() as usize, sizes.max() as usize), level };
        Self { level: level.min(Level::ALL[kind.levels().len() - 1]), ..kind }
    }

    /// This kind, or else the closest that is offered.
    #[must_use]
    pub fn offered(self) -> Self {
        Self::nearest(self.puzzle, self.size, self.level)
    }

    /// The kind that suits most players.
    pub fn usual(puzzle: Puzzle) -> Self {
        let size = match puzzle {
            Puzzle::Queens | Puzzle::Regions => 8,
            Puzzle::Magic => 4,
            Puzzle::Latin => 6,
        };
        Self::nearest(puzzle, size, Level::Medium)
    }

    /// The levels that are offered at this size. The smallest leave too little room for hard deductions.
    pub fn levels(self) -> &'static [Level] {
        match (self.puzzle, self.size) {
            (Puzzle::Latin, 4) => &[Level::Easy],
            (Puzzle::Queens, 6) | (Puzzle::Magic, 3) | (Puzzle::Latin, 5) => &[Level::Easy, Level::Medium],
            (Puzzle::Queens | Puzzle::Regions | Puzzle::Magic | Puzzle::Latin, _) => &Level::ALL,
        }
    }

    /// The puzzle.
    pub fn puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The side of its board.
    pub fn size(self) -> usize {
        self.size
    }

    /// The level.
    pub fn level(self) -> Level {
        self.level
    }
}
