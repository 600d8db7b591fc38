//! Hints, given a stage at a time, and mistakes, pointed out.

use super::Round;
use super::reasons::Argument;
use crate::core::grid::Cell;
use crate::core::play::{Conclusion, Deduction, Filling, Game, Reason};
use crate::present::words::list;
use crate::present::{Marks, Occupant, Scene};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// These entries are wrong, or, if there are none, all is well.
    Mistakes(Vec<Cell>),
    Look(Deduction),
    /// What it rules out is marked at once. A move waits, so that the player can see it first.
    Why(Deduction),
    /// This value is to be entered. With 0, a mistake is taken back.
    Move(Cell, u8),
}

impl Advice {
    /// What the next press of Hint gives: mistakes first, then where to look, why, and the move.
    pub fn after(last: Option<Self>, round: &Round) -> Option<Self> {
        let (wrong, solution, game) = (Self::wrong(round), round.solution.as_ref()?, &round.game);
        match (last, wrong.first()) {
            (Some(Self::Mistakes(told)), Some(&cell)) if told.contains(&cell) => Some(Self::Move(cell, 0)),
            (_, Some(_)) => Some(Self::Mistakes(wrong)),
            // Marks may have been made since the look, so the deduction is made afresh.
            (Some(Self::Look(_)), None) => game.deduce(solution).map(Self::Why),
            (Some(Self::Why(Deduction { conclusion: Conclusion::Enter(cell, value), .. })), None) => {
                Some(Self::Move(cell, value))
            }
            (_, None) => game.deduce(solution).map(|deduction| match deduction.reason {
                Reason::Search => Self::Why(deduction),
                _ => Self::Look(deduction),
            }),
        }
    }

    /// The wrong entries, and the crosses that stand where a queen belongs.
    pub fn wrong(round: &Round) -> Vec<Cell> {
        let mut wrong = round.mistakes();
        if let Some(solution) = round.solution.as_ref().filter(|solution| solution.rules().has_queens()) {
            wrong.extend(solution.filled().into_iter().filter(|&cell| round.game.marks()[cell] != 0));
        }
        wrong
    }

    /// Whether what it says of marks and crosses is still so.
    pub fn is_true_of(&self, round: &Round) -> bool {
        match self {
            Self::Mistakes(told) => *told == Self::wrong(round),
            Self::Why(Deduction { conclusion: Conclusion::Mark(marked), .. }) => {
                marked.iter().all(|&(cell, marks)| round.game.marks()[cell] == marks)
            }
            Self::Move(cell, 0) => !Self::wrong(round).contains(cell),
            Self::Look(_) | Self::Why(_) | Self::Move(..) => true,
        }
    }

    /// Whether this begins a hint. Its later stages do not count as more.
    pub fn is_new_after(&self, last: Option<&Self>) -> bool {
        !matches!((last, self), (Some(Self::Look(_)), Self::Why(_)) | (_, Self::Move(..)))
    }

    /// Does to the game what it says has been done.
    pub fn act(&self, game: &mut Game) {
        match self {
            &Self::Move(cell, value) => game.enter(cell, value),
            Self::Why(Deduction { conclusion: marks @ Conclusion::Mark(_), .. }) => game.follow(marks),
            Self::Mistakes(_) | Self::Look(_) | Self::Why(_) => {}
        }
    }

    /// The cell whose move the player may now see, and can type at once.
    pub fn target(&self) -> Option<Cell> {
        match *self {
            Self::Why(Deduction { reason: Reason::Search, .. }) => None,
            Self::Why(Deduction { conclusion: Conclusion::Enter(cell, _), .. }) | Self::Move(cell, _) => {
                Some(cell)
            }
            Self::Mistakes(_) | Self::Look(_) | Self::Why(_) => None,
        }
    }

    /// What is said of these entries, in at most 50 words.
    pub fn text(&self, entries: &Filling) -> String {
        let has_queens = entries.rules().has_queens();
        match self {
            Self::Mistakes(cells) if cells.is_empty() => "No mistakes so far.".to_owned(),
            Self::Mistakes(cells) => {
                format!("There is a mistake at {}. Press Hint to take one back.", list(cells))
            }
            Self::Look(deduction) => {
                format!("{} Press Hint again for the reason.", Argument { deduction, entries }.look().0)
            }
            Self::Why(deduction) => {
                let then = match deduction.conclusion {
                    Conclusion::Enter(..) => "Press Hint again for the move.",
                    Conclusion::Mark(_) if has_queens => "That is now crossed out.",
                    Conclusion::Mark(_) => "The pencil marks show what remains.",
                };
                format!("{} {then}", Argument { deduction, entries }.why())
            }
            Self::Move(cell, 0) => format!("The mistake at {cell} is taken back."),
            Self::Move(cell, _) if has_queens => format!("So a queen goes at {cell}."),
            Self::Move(cell, value) => format!("So {cell} is {value}."),
        }
    }

    pub fn draw(&self, scene: &mut Scene, entries: &Filling) {
        match self {
            Self::Mistakes(cells) => scene.mark(cells, Marks::CONFLICT),
            Self::Look(deduction) => scene.mark(&Argument { deduction, entries }.look().1, Marks::HINTED),
            Self::Why(deduction) => {
                scene.mark(&Argument { deduction, entries }.cells(), Marks::HINTED);
                deduction.ruled_out.iter().for_each(|out| scene.mark(&[out.cell], Marks::CURRENT));
                if let (Reason::Chain { forced, .. }, true) =
                    (&deduction.reason, entries.rules().has_queens())
                {
                    forced.iter().for_each(|(_, queen)| scene.looks[queen.cell].content = Occupant::Trial);
                }
            }
            Self::Move(..) => {}
        }
        scene.mark(self.target().as_slice(), Marks::CURRENT);
    }
}
