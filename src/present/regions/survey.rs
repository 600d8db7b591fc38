//! Whether a map makes a puzzle.

use serde::{Deserialize, Serialize};

use crate::core::grid::Cell;
use crate::core::play::Level;
use crate::core::regions::{Board, Map};
use crate::core::solve::{Answer, Budget, Obstacle};
use crate::present::words::list;
use crate::present::{Marks, Occupant, Scene};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Survey {
    None(Obstacle),
    /// With its level, unless it is harder than hard.
    One(Option<Level>),
    /// For each of two solutions, the queens that the other lacks.
    Many([Vec<Cell>; 2]),
    Undecided,
}

impl Survey {
    pub fn new(map: &Map, budget: &mut Budget) -> Self {
        let board = Board::from(map.clone());
        let first = match board.complete(budget) {
            Answer::Found(first) => first,
            Answer::Impossible(why) => return Self::None(why),
            Answer::Undecided => return Self::Undecided,
        };
        // The next in the list is a near neighbour, which shows where a little paint would help.
        let second = match board.another(&first, budget) {
            Answer::Found(other) => board.solution(1, budget).filter(|next| *next != first).unwrap_or(other),
            Answer::Impossible(_) => return Self::One(map.level()),
            Answer::Undecided => return Self::Undecided,
        };
        Self::Many([(&first, &second), (&second, &first)].map(|(own, other)| {
            own.queens().iter().copied().filter(|queen| !other.queens().contains(queen)).collect()
        }))
    }

    /// The value of `data-solutions`.
    pub fn slug(&self) -> &'static str {
        match self {
            Self::None(_) => "none",
            Self::One(_) => "one",
            Self::Many(_) => "many",
            Self::Undecided => "undecided",
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::None(why) => format!("This map has no solution. {why}"),
            Self::One(Some(level)) => format!("This map has one solution. Its level is {}.", level.slug()),
            Self::One(None) => {
                "This map has one solution. It is harder than hard, and takes long reasoning.".to_owned()
            }
            Self::Many([first, _]) => format!(
                "This map has more than one solution. Two differ in rows {}, at the squares marked 1 and 2.",
                list(&Vec::from_iter(first.iter().map(|queen| queen.row + 1)))
            ),
            Self::Undecided => "It is hard to tell how many solutions this map has. Press Count.".to_owned(),
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let Self::Many(solutions) = self else { return };
        for (queens, number) in solutions.iter().zip(1..) {
            scene.mark(queens, Marks::CURRENT);
            for &cell in queens {
                let content = &mut scene.looks[cell].content;
                *content = if *content == Occupant::Empty { Occupant::Number(number) } else { *content };
            }
        }
    }
}
