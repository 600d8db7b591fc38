//! Hints, given a stage at a time, and mistakes, pointed out.

use leptos::prelude::*;

use super::session::{Round, Session};
use crate::core::grid::Cell;
use crate::core::play::{Filling, Hint};
use crate::core::puzzle::Puzzle;
use crate::core::text::prose::list;
use crate::ui::board::{Attention, Marks, Scene};
use crate::ui::controls::Finding;

#[derive(Clone, PartialEq)]
enum Stage {
    /// These entries are wrong, or, if there are none, all is well.
    Mistakes(Vec<Cell>),
    Look(Hint),
    Why(Hint),
    /// The move has been made.
    Moved(Cell, u8),
}

#[derive(Clone, Copy)]
pub struct Coach {
    session: Session,
    attention: Attention,
    /// What was last said, and the board that it was said of.
    said: RwSignal<Option<(Filling, Stage)>>,
}

impl Coach {
    pub fn new(session: Session, attention: Attention) -> Self {
        Self { session, attention, said: RwSignal::new(None) }
    }

    /// Pencil marks leave a hint standing; any other move ends it.
    fn stage(self) -> Option<Stage> {
        let (entries, stage) = self.said.get()?;
        (entries == *self.session.history.state.read().game.entries()).then_some(stage)
    }

    fn say(self, stage: Stage) {
        self.said.set(Some((self.session.history.state.read_untracked().game.entries().clone(), stage)));
    }

    pub fn check(self) {
        self.say(Stage::Mistakes(untrack(|| mistakes(&self.session.history.state.read()))));
    }

    pub fn hint(self) {
        let round = self.session.history.state.get_untracked();
        let (wrong, Some(solution)) = (mistakes(&round), &round.solution) else { return };
        let make = |cell, value| {
            self.session.play(None, |game| game.enter(cell, value));
            self.say(Stage::Moved(cell, value));
        };
        match (untrack(|| self.stage()), wrong.first()) {
            (Some(Stage::Mistakes(_)), Some(&cell)) => make(cell, 0),
            (_, Some(_)) => self.say(Stage::Mistakes(wrong)),
            (Some(Stage::Look(hint)), _) => {
                // The player may well see the move now, and can type it at once.
                self.attention.go_to(hint.cell);
                self.say(Stage::Why(hint));
            }
            (Some(Stage::Why(hint)), _) => make(hint.cell, hint.value),
            _ => match round.game.entries().hint() {
                Some(hint) => self.say(Stage::Look(hint)),
                // Givens from someone's own link may be beyond these deductions.
                None => {
                    _ = solution
                        .mistakes(round.game.entries())
                        .first()
                        .map(|&cell| make(cell, solution.values()[cell]))
                }
            },
        }
    }

    /// What is being said, ending with what another press would do.
    pub fn findings(self) -> Vec<Finding> {
        let say = |text: &str, cells: &[Cell]| Finding::new("", text.to_owned(), cells.to_vec());
        let is_queens = self.session.history.state.read().request.kind.puzzle() == Puzzle::Queens;
        match self.stage() {
            None => Vec::new(),
            Some(Stage::Mistakes(cells)) if cells.is_empty() => vec![say("No mistakes so far.", &[])],
            Some(Stage::Mistakes(cells)) => {
                vec![say(
                    &format!("There is a mistake at {}. Press Hint to take one back.", list(&cells)),
                    &cells,
                )]
            }
            Some(Stage::Look(Hint { look, .. })) => {
                vec![say(&format!("{} Press Hint again for the reason.", look.text), &look.cells)]
            }
            Some(Stage::Why(hint)) => {
                let reasons = hint.why.iter().map(|reason| say(&reason.text, &reason.cells));
                reasons.chain([say("Press Hint again for the move.", &[])]).collect()
            }
            Some(Stage::Moved(cell, 0)) => {
                vec![say(&format!("The mistake at {cell} is taken back."), &[cell])]
            }
            Some(Stage::Moved(cell, _)) if is_queens => {
                vec![say(&format!("So a queen goes at {cell}."), &[cell])]
            }
            Some(Stage::Moved(cell, value)) => vec![say(&format!("So {cell} is {value}."), &[cell])],
        }
    }

    pub fn draw(self, scene: &mut Scene) {
        match self.stage() {
            None => {}
            Some(Stage::Mistakes(cells)) => scene.mark(&cells, Marks::CONFLICT),
            Some(Stage::Look(hint)) => scene.mark(&hint.look.cells, Marks::HINTED),
            Some(Stage::Why(hint)) => {
                hint.why.iter().for_each(|reason| scene.mark(&reason.cells, Marks::HINTED));
                scene.mark(&[hint.cell], Marks::CURRENT);
            }
            Some(Stage::Moved(cell, _)) => scene.mark(&[cell], Marks::CURRENT),
        }
    }
}

pub fn mistakes(round: &Round) -> Vec<Cell> {
    round.solution.as_ref().map_or(Vec::new(), |solution| round.game.entries().mistakes(solution))
}
