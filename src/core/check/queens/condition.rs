//! What may be true of some of the driver's cases, and not of others.

use super::cases::{Case, Direction, distance};
use crate::core::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Always,
    /// Every attack is in one of these directions.
    OnlyAlong(&'static [Direction]),
    /// Every attack is across at least so many squares.
    Apart(usize),
    /// Every attack involves a queen there; or, where attacks are not the question, some queen is there.
    At(Place),
    Wide,
    Tall,
    NotSquare,
    AfterClear,
    HasQueen,
    HasTwoQueens,
    /// The queen that was placed last attacks none.
    LastIsSafe,
    /// There are fewer queens than a solution has.
    Unfinished,
    OffDiagonal,
}

/// A part of the board that a loop may miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
    LastRowOrColumn,
    FirstRowOrColumn,
    /// The part of a rectangle beyond its largest square.
    BeyondSquare,
}

impl Place {
    fn contains(self, Cell { row, col }: Cell, Size { rows, cols }: Size) -> bool {
        match self {
            Self::FirstRow => row == 0,
            Self::LastRow => row + 1 == rows,
            Self::FirstColumn => col == 0,
            Self::LastColumn => col + 1 == cols,
            Self::LastRowOrColumn => row + 1 == rows || col + 1 == cols,
            Self::FirstRowOrColumn => row == 0 || col == 0,
            Self::BeyondSquare => row.max(col) >= rows.min(cols),
        }
    }
}

/// Two queens on one line, by the order in which they were placed.
struct Attack {
    earlier: Cell,
    later: Cell,
    direction: Direction,
}

impl Attack {
    fn all(queens: &[Cell]) -> impl Iterator<Item = Self> {
        let on_earlier = |(index, &later)| {
            queens[..index].iter().filter_map(move |&earlier| Self::between(earlier, later))
        };
        queens.iter().enumerate().flat_map(on_earlier)
    }

    fn between(earlier: Cell, later: Cell) -> Option<Self> {
        Some(Self { earlier, later, direction: earlier.line_to(later)?.into() })
    }
}

impl Condition {
    /// The plainest come first, so they win ties.
    pub const ALL: &[Self] = &[
        Self::Always,
        Self::OnlyAlong(&[Direction::Row]),
        Self::OnlyAlong(&[Direction::Column]),
        Self::OnlyAlong(&[Direction::Falling]),
        Self::OnlyAlong(&[Direction::Rising]),
        Self::OnlyAlong(&[Direction::Falling, Direction::Rising]),
        Self::OnlyAlong(&[Direction::Row, Direction::Column]),
        Self::AfterClear,
        Self::HasQueen,
        Self::HasTwoQueens,
        Self::Apart(2),
        Self::Apart(3),
        Self::Apart(4),
        Self::Wide,
        Self::Tall,
        Self::NotSquare,
        Self::At(Place::FirstRow),
        Self::At(Place::LastRow),
        Self::At(Place::FirstColumn),
        Self::At(Place::LastColumn),
        Self::At(Place::LastRowOrColumn),
        Self::At(Place::FirstRowOrColumn),
        Self::At(Place::BeyondSquare),
        Self::LastIsSafe,
        Self::Unfinished,
        Self::OffDiagonal,
    ];

    /// Conditions on attacks hold only where the question `is_of_attacks` that the class missed.
    pub fn holds(self, case: &Case, is_of_attacks: bool) -> bool {
        let (size, queens) = (case.size, &case.placed);
        let mut attacks = Attack::all(queens);
        match self {
            Self::Always => true,
            Self::OnlyAlong(_) | Self::Apart(_) | Self::LastIsSafe if !is_of_attacks => false,
            Self::OnlyAlong(directions) => attacks.all(|attack| directions.contains(&attack.direction)),
            Self::Apart(least) => attacks.all(|attack| distance(attack.earlier, attack.later) >= least),
            Self::LastIsSafe => attacks.all(|attack| Some(&attack.later) != queens.last()),
            Self::At(place) if is_of_attacks => attacks
                .all(|attack| place.contains(attack.earlier, size) || place.contains(attack.later, size)),
            Self::At(place) => queens.iter().any(|&queen| place.contains(queen, size)),
            Self::Wide => size.cols > size.rows,
            Self::Tall => size.rows > size.cols,
            Self::NotSquare => size.rows != size.cols,
            Self::AfterClear => !case.cleared.is_empty(),
            Self::HasQueen => !queens.is_empty(),
            Self::HasTwoQueens => queens.len() > 1,
            Self::Unfinished => queens.len() < size.rows.min(size.cols),
            Self::OffDiagonal => queens.iter().any(|queen| queen.row != queen.col),
        }
    }
}
