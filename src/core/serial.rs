//! Serde for the types that are valid once made. Each travels as plain parts, and comes back through
//! its constructor.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::core::grid::{Cell, Grid, Size};
use crate::core::play::{Filling, Kind, Level};
use crate::core::puzzle::{Position, Puzzle};
use crate::core::queens::Chessboard;
use crate::core::{latin, magic, regions};

macro_rules! travels_as {
    ($whole:ty, $parts:ty, $split:expr, $join:expr) => {
        impl Serialize for $whole {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let split: fn(&Self) -> $parts = $split;
                split(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $whole {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let join: fn($parts) -> Result<Self, _> = $join;
                join(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

travels_as!(Chessboard, (Size, Vec<Cell>), |board| (board.size(), board.queens().to_vec()), |(
    size,
    queens,
)| {
    Chessboard::new(size.rows, size.cols).map(|board| board.with_queens(queens))
});
travels_as!(
    magic::Number,
    (i64, u64, magic::Style),
    |number| (number.numerator(), number.denominator().unsigned_abs(), number.style()),
    |(numerator, denominator, style)| magic::Number::new(numerator, denominator, style)
);
travels_as!(magic::Draft, Grid<Option<magic::Number>>, magic::Draft::numbers, |numbers| {
    magic::Draft::of_numbers(&numbers)
});
travels_as!(latin::Draft, Grid<String>, latin::Draft::table, |table| latin::Draft::new(&table));
travels_as!(regions::Board, String, regions::Board::to_string, |rows| rows.parse::<regions::Board>());
travels_as!(regions::Map, String, regions::Map::to_string, |rows| rows.parse::<regions::Map>());
travels_as!(Filling, Position, Filling::position, |position| Filling::from_position(&position));
travels_as!(Kind, (Puzzle, usize, Level), |kind| (kind.puzzle(), kind.size(), kind.level()), |(
    puzzle,
    size,
    level,
)| {
    Kind::new(puzzle, size, level)
});
