//! One go at a puzzle: from its dealing until it is solved.

use super::{Day, Finish, Request, Round};
use crate::core::play::{Deal, Game, Save};

/// A game with no move is kept once it has been looked at for this many seconds.
const WORTH_KEEPING: u64 = 30;

/// What a sitting has cost. Neither Undo nor Restart takes any of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    pub seconds: u64,
    pub hints: u64,
    pub begun: Day,
}

impl Effort {
    pub fn begun_on(today: Day) -> Self {
        Self { begun: today, ..Self::default() }
    }

    /// A save that does not say when it was begun is taken as begun today.
    pub fn of_save(save: &Save, today: Day) -> Self {
        let begun = save.begun.and_then(Day::from_number).unwrap_or(today);
        Self { seconds: save.seconds, hints: save.hints, begun }
    }

    /// What two accounts of one sitting come to.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        let (seconds, hints) = (self.seconds.max(other.seconds), self.hints.max(other.hints));
        Self { seconds, hints, begun: self.begun.min(other.begun) }
    }
}

/// The whole puzzle is in the history, so Undo takes back a slip on New game too.
#[derive(Clone, PartialEq)]
pub struct Sitting {
    pub round: Round,
    /// Which [`Effort`] is its own. Those are kept apart from the history.
    pub number: usize,
    /// The game that a restart swept away.
    pub swept: Option<Box<Save>>,
}

impl Sitting {
    pub fn new(round: Round, number: usize) -> Self {
        Self { round, number, swept: None }
    }

    /// A dealt puzzle as it was left: saved, or solved long ago, or untouched.
    pub fn take_up(
        request: Request,
        deal: Deal,
        save: Option<&Save>,
        finish: Option<Finish>,
        today: Day,
    ) -> (Round, Effort) {
        let mut game = Game::new(deal.givens);
        let effort = match (save, finish) {
            (Some(save), _) => {
                game = save.game.clone();
                Effort::of_save(save, today)
            }
            (None, Some(Finish { seconds, hints, begun, .. })) => {
                game.fill(&deal.solution);
                Effort { seconds, hints, begun }
            }
            (None, None) => Effort::begun_on(today),
        };
        (Round { request, game, solution: Some(deal.solution) }, effort)
    }

    /// The same puzzle from its givens, under this number.
    #[must_use]
    pub fn restarted(&self, effort: Effort, number: usize) -> Self {
        let mut swept = self.as_save(effort);
        swept.is_restarted = true;
        let game = Game::new(self.round.game.givens().clone());
        Self { round: Round { game, ..self.round.clone() }, number, swept: Some(Box::new(swept)) }
    }

    /// What storage should hold. That is nothing for a game that has had no move, no hint and no time.
    pub fn to_keep(&self, effort: Effort) -> Option<Save> {
        let (mut save, is_fresh) = (self.as_save(effort), self.round.game.is_fresh());
        if let Some(swept) = self.swept.as_deref().filter(|_| is_fresh) {
            // The clock of a solved game has been started again, and its time is the one that Undo brings back.
            (save.game, save.is_restarted) = (swept.game.clone(), true);
            save.seconds = if self.round.solution.as_ref() == Some(swept.game.entries()) {
                swept.seconds
            } else {
                save.seconds
            };
        }
        (!save.game.is_fresh() || effort.hints > 0 || effort.seconds >= WORTH_KEEPING).then_some(save)
    }

    fn as_save(&self, effort: Effort) -> Save {
        let Round { request, game, .. } = &self.round;
        let mut save = Save::new(request.kind, request.seed, game.clone());
        (save.seconds, save.hints, save.begun) = (effort.seconds, effort.hints, Some(effort.begun.number()));
        save
    }
}
