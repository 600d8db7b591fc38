//! Play's hints, for a board that is not a game: wrong queens first, and then one deduction at a time.

use serde::{Deserialize, Serialize};

use crate::core::grid::Cell;
use crate::core::play::{Conclusion, Filling, Game};
use crate::core::puzzle::Position;
use crate::core::regions::{Board, Verdict};
use crate::core::solve::{Answer, Budget};
use crate::present::play::Argument;
use crate::present::words::list;
use crate::present::{Marks, Occupant, Scene};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tip {
    pub text: String,
    /// The queens that it would add or take back.
    pub toggled: Vec<Cell>,
    /// How many have been given for this board, this one included.
    pub given: usize,
    lit: Vec<Cell>,
    /// What this and the hints before it have ruled out.
    crosses: Vec<Cell>,
}

impl Tip {
    /// The hint that comes after so many. The last is the move that they lead to.
    pub fn new(board: &Board, given: usize, budget: &mut Budget) -> Self {
        let solution = match board.complete(budget) {
            Answer::Found(_) if board.verdict() == Verdict::Solved => {
                return Self::saying("It is solved already.");
            }
            Answer::Found(solution) => solution,
            Answer::Impossible(_) => return Self::of_mistakes(board, budget),
            Answer::Undecided => return Self::saying("No hint was found in time."),
        };
        let filling = |board| Filling::from_position(&Position::Regions(board)).expect("it has a solution");
        let (mut game, solution) = (Game::new(filling(board.with_queens([]))), filling(solution));
        board.queens().iter().for_each(|&queen| game.enter(queen, 1));

        let mut tip = Self::default();
        while tip.given <= given
            && tip.toggled.is_empty()
            && let Some(deduction) = game.deduce(&solution)
        {
            let argument = Argument { deduction: &deduction, entries: game.entries() };
            (tip.text, tip.lit) = (argument.why(), argument.cells());
            tip.given += 1;
            match &deduction.conclusion {
                &Conclusion::Enter(cell, _) => tip.toggled.push(cell),
                Conclusion::Mark(crossed) => {
                    tip.text += " Press Hint for the next step.";
                    tip.crosses.extend(crossed.iter().map(|&(cell, _)| cell));
                }
            }
            game.follow(&deduction.conclusion);
        }
        tip
    }

    fn saying(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A queen is wrong if no solution has her. Where a map has several solutions, right ones may not go together.
    fn of_mistakes(board: &Board, budget: &mut Budget) -> Self {
        let mut fails = |queens: &[Cell]| {
            matches!(board.with_queens(queens.iter().copied()).complete(budget), Answer::Impossible(_))
        };
        if fails(&[]) {
            return Self::saying("This map has no solution, wherever the queens go.");
        }
        let wrong = Vec::from_iter(board.queens().iter().copied().filter(|&queen| fails(&[queen])));
        let (text, toggled) = match wrong[..] {
            [] => {
                let queens = board.queens();
                let last = queens[(0..queens.len()).find(|&last| fails(&queens[..=last])).unwrap_or(0)];
                (format!("No solution has the queen at {last} together with those before her."), vec![last])
            }
            [only] => (format!("The queen at {only} is wrong."), wrong),
            _ => (format!("The queens at {} are wrong.", list(&wrong)), wrong),
        };
        Self { toggled, ..Self::saying(text) }
    }

    pub fn draw(&self, scene: &mut Scene) {
        scene.mark(&self.lit, Marks::HINTED);
        self.crosses.iter().for_each(|&cell| scene.looks[cell].content = Occupant::Cross);
    }
}
