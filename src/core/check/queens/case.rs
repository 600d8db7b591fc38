//! One thing that the test driver does to a class.

use std::fmt;

use super::Member;
use crate::core::grid::{Cell, Size};
use crate::core::queens::Chessboard;

/// No case of the driver's has more steps than this beyond a queen for each square. Pasted text might.
const SPARE_STEPS: usize = 10;

/// What the driver does between making a board and asking about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Calls `placeQueen`.
    Place(Cell),
    /// Calls `clearBoard`.
    Clear,
    /// Puts its question early, and ignores the answer.
    Ask,
    /// Makes a second, larger board, with a queen at its top left.
    Other,
}

/// What a case adds to simpler ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    New,
    Placed,
    Cleared,
    Shared,
    Asked,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::New, Self::Placed, Self::Cleared, Self::Shared, Self::Asked];

    /// The method that answers for the addition. An early question is the business of whichever was asked.
    pub fn method(self) -> Option<Member> {
        match self {
            Self::New | Self::Shared => Some(Member::Constructor),
            Self::Placed => Some(Member::PlaceQueen),
            Self::Cleared => Some(Member::ClearBoard),
            Self::Asked => None,
        }
    }
}

/// It displays as `4x7 0,0 1,1 clear 0,1`, and counts from 0 as the class does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// What the constructor is given.
    pub size: Size,
    /// What is then done, in order.
    pub actions: Vec<Action>,
}

impl Case {
    pub(super) fn placing(size: Size, queens: impl IntoIterator<Item = Cell>) -> Self {
        Self { size, actions: queens.into_iter().map(Action::Place).collect() }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let (rows, cols) = pair(words.next()?, 'x')?;
        let size = Chessboard::new(rows, cols).ok()?.size();
        let action = |word| match word {
            "clear" => Some(Action::Clear),
            "ask" => Some(Action::Ask),
            "other" => Some(Action::Other),
            _ => cell(word).filter(|&cell| size.contains(cell)).map(Action::Place),
        };
        Some(Self {
            size,
            actions: words.take(size.area() + SPARE_STEPS).map(action).collect::<Option<_>>()?,
        })
    }

    /// The board that a right class holds at the end.
    pub fn board(&self) -> Chessboard {
        let empty = Chessboard::new(self.size.rows, self.size.cols).expect("a case is the size of a board");
        empty.with_queens(self.placed())
    }

    /// The queens since the last clearing, in the order in which they are placed.
    pub(super) fn placed(&self) -> Vec<Cell> {
        self.rounds().last().unwrap_or_default()
    }

    /// The queens that are placed between one clearing and the next.
    fn rounds(&self) -> impl Iterator<Item = Vec<Cell>> {
        let queen = |action: &Action| if let Action::Place(cell) = *action { Some(cell) } else { None };
        let rounds = self.actions.split(|&action| action == Action::Clear);
        rounds.map(move |round| round.iter().filter_map(queen).collect())
    }

    pub(super) fn stage(&self) -> Stage {
        let stage = |action: &Action| match action {
            Action::Place(_) => Stage::Placed,
            Action::Clear => Stage::Cleared,
            Action::Other => Stage::Shared,
            Action::Ask => Stage::Asked,
        };
        self.actions.iter().map(stage).max().unwrap_or(Stage::New)
    }

    /// The cases that do the same without this one's addition.
    pub(super) fn controls(&self) -> Vec<Self> {
        match self.stage() {
            Stage::New => Vec::new(),
            Stage::Placed => vec![Self::placing(self.size, [])],
            Stage::Cleared | Stage::Shared => {
                self.rounds().map(|round| Self::placing(self.size, round)).collect()
            }
            Stage::Asked => {
                let actions = self.actions.iter().copied().filter(|&action| action != Action::Ask).collect();
                vec![Self { size: self.size, actions }]
            }
        }
    }
}

pub(super) fn pair(text: &str, separator: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

pub(super) fn cell(word: &str) -> Option<Cell> {
    pair(word, ',').map(|(row, col)| Cell::new(row, col))
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.size.rows, self.size.cols)?;
        self.actions.iter().try_for_each(|action| match action {
            Action::Place(cell) => write!(f, " {},{}", cell.row, cell.col),
            Action::Clear => write!(f, " clear"),
            Action::Ask => write!(f, " ask"),
            Action::Other => write!(f, " other"),
        })
    }
}
