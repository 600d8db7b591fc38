//! Regions, and the maps that are made of them.

use std::fmt;
use std::str::FromStr;

use super::Board;
use crate::core::bounds::Bounds;
use crate::core::grid::{Cell, Grid, Size};

/// A region, which is known by a letter from A to Z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u8);

impl Region {
    /// How many letters there are.
    pub const COUNT: usize = 26;

    /// From A to Z.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The region at this place in the alphabet, from 0.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// The region with this letter, capital or small.
    pub fn of_letter(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase() as u8 - b'A'))
    }

    /// Its place in the alphabet, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its capital letter.
    pub fn letter(self) -> char {
        (b'A' + self.0).into()
    }

    /// Those that are on some square, from A.
    pub(super) fn among(squares: &Grid<Self>) -> Vec<Self> {
        let seen = squares.values().iter().fold(0_u32, |seen, region| seen | 1 << region.0);
        Self::all().filter(|region| seen >> region.0 & 1 == 1).collect()
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Why some squares are not a [`Map`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each sentence says what its variant and its fields are")]
pub enum BadMap {
    #[error("The map’s rows differ in length.")]
    Uneven,
    #[error("This map is {0}, and must be a square from 4×4 to 26×26.")]
    Size(Size),
    #[error("“{text}”, in {cell}, must be the letter of a region, from A to Z.")]
    NotALetter { text: String, cell: Cell },
    #[error(
        "This map has too {} regions: it has {regions}, and its {side} rows need {side}.",
        if regions < side { "few" } else { "many" }
    )]
    Miscount { regions: usize, side: usize },
}

/// A square from 4×4 to 26×26, divided into as many regions as it has rows. A region may be in several pieces.
///
/// It parses from its form in links, and displays in it:
///
/// ```
/// # use quadrille::regions::Map;
/// assert_eq!("AABB/AABB/CCDD/CCDD".parse::<Map>().unwrap().side(), 4);
/// assert!("AABB/AABB/CCCC/CCCC".parse::<Map>().unwrap_err().to_string().contains("too few regions"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    squares: Grid<Region>,
}

impl Map {
    /// The sides that a map may have.
    pub const SIDES: Bounds = Bounds::new("Size", 4, Region::COUNT as i64);

    /// The map with this region on each square.
    pub fn new(squares: Grid<Region>) -> Result<Self, BadMap> {
        let (side, regions) = (Self::side_of(squares.size())?, Region::among(&squares).len());
        if regions == side { Ok(Self { squares }) } else { Err(BadMap::Miscount { regions, side }) }
    }

    pub(crate) fn side_of(size: Size) -> Result<usize, BadMap> {
        Self::SIDES.check(size.rows).ok().filter(|_| size.is_square()).ok_or(BadMap::Size(size))
    }

    /// How many rows, columns and regions it has.
    pub fn side(&self) -> usize {
        self.squares.size().rows
    }

    /// The region of each square.
    pub fn squares(&self) -> &Grid<Region> {
        &self.squares
    }

    /// Its regions, in the order of their letters, which need not be the first of the alphabet.
    pub fn regions(&self) -> Vec<Region> {
        Region::among(&self.squares)
    }
}

impl FromStr for Map {
    type Err = BadMap;

    fn from_str(rows: &str) -> Result<Self, BadMap> {
        rows.parse::<Board>()?.map()
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Board::from(self.clone()).map_in_link())
    }
}
