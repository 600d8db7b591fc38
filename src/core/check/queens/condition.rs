//! What may be true of some of the driver's cases, and not of others.

use super::{Action, Case};
use crate::core::grid::{Cell, Line, Size};

/// A way for one queen to attack another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "as in `Line`")]
pub enum Direction {
    Row,
    Column,
    Falling,
    Rising,
}

impl From<Line> for Direction {
    fn from(line: Line) -> Self {
        match line {
            Line::Row(_) => Self::Row,
            Line::Column(_) => Self::Column,
            Line::Falling(_) => Self::Falling,
            Line::Rising(_) => Self::Rising,
        }
    }
}

/// Something that is true of a case, or is not.
#[allow(missing_docs, reason = "the plain ones are their names")]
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
    /// The board has a side of more than so many squares.
    LongerThan(usize),
    AfterClear,
    PlacedTwice,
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
#[allow(missing_docs, reason = "the plain ones are their names")]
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
    const ALL: &[Self] = &[
        Self::Always,
        Self::OnlyAlong(&[Direction::Row]),
        Self::OnlyAlong(&[Direction::Column]),
        Self::OnlyAlong(&[Direction::Falling]),
        Self::OnlyAlong(&[Direction::Rising]),
        Self::OnlyAlong(&[Direction::Falling, Direction::Rising]),
        Self::OnlyAlong(&[Direction::Row, Direction::Column]),
        Self::AfterClear,
        Self::PlacedTwice,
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
        Self::LongerThan(8),
    ];

    /// The one or two conditions that hold of every failed case and of no passed one, if there are such.
    pub(super) fn telling_apart(failed: &[&Case], passed: &[&Case], is_of_attacks: bool) -> Vec<Self> {
        let meets =
            |case: &Case, set: &[Self]| set.iter().all(|condition| condition.holds(case, is_of_attacks));
        let is_common = |&condition: &Self| failed.iter().all(|case| meets(case, &[condition]));
        let common: Vec<Self> = Self::ALL.iter().copied().filter(is_common).collect();
        let singles = common.iter().map(|&condition| vec![condition]);
        let with_earlier = |(index, &second)| common[..index].iter().map(move |&first| vec![first, second]);
        let mut sets = singles.chain(common.iter().enumerate().flat_map(with_earlier));
        sets.find(|set| !passed.iter().any(|case| meets(case, set))).unwrap_or_default()
    }

    /// Conditions on attacks hold only where the question `is_of_attacks` that the class missed.
    fn holds(self, case: &Case, is_of_attacks: bool) -> bool {
        let (size, queens) = (case.size, &case.placed());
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
            Self::AfterClear => case.actions.contains(&Action::Clear),
            Self::PlacedTwice => case.board().queens().len() < queens.len(),
            Self::LongerThan(side) => size.rows.max(size.cols) > side,
            Self::HasQueen => !queens.is_empty(),
            Self::HasTwoQueens => case.board().queens().len() > 1,
            Self::Unfinished => case.board().queens().len() < size.rows.min(size.cols),
            Self::OffDiagonal => queens.iter().any(|queen| queen.row != queen.col),
        }
    }
}

/// In a king's moves.
pub fn distance(a: Cell, b: Cell) -> usize {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col))
}
