//! A game, shown and judged.

use super::{Day, Request};
use crate::core::grid::{Cell, Grid};
use crate::core::play::{Filling, Game};
use crate::core::puzzle::Terms;
use crate::present::words::{count, list};
use crate::present::{Judgement, Look, Marks, Occupant, Profile, Scene, Shown, Tone, examine, regions};

#[derive(Clone, PartialEq)]
pub struct Round {
    pub request: Request,
    pub game: Game,
    /// Until the worker has found it, the board takes no moves.
    pub solution: Option<Filling>,
}

impl Round {
    pub fn mistakes(&self) -> Vec<Cell> {
        self.solution.as_ref().map_or(Vec::new(), |solution| self.game.entries().mistakes(solution))
    }

    pub fn is_won(&self) -> bool {
        self.solution.as_ref() == Some(self.game.entries())
    }

    /// Whether there is a game, and it is not over.
    pub fn is_on(&self) -> bool {
        self.solution.is_some() && !self.is_won()
    }

    /// Whether a player who leaves it today, and comes back on another, has come for that day's puzzle instead.
    pub fn ends_with(&self, today: Day) -> bool {
        self.is_won() || self.game.is_fresh() && self.request.day() == Some(today)
    }

    /// `time` is asked for only by a finished game.
    pub fn show(&self, shows_mistakes: bool, time: impl FnOnce() -> Option<String>) -> Shown {
        let (mut scene, entries, wrong) = (plain(&self.game), self.game.entries(), self.mistakes());
        let profile = Profile::of(entries.puzzle());
        let terms = Terms::of_sum(profile.has_sums.then(|| entries.rules().constant() as i64));
        let checked = examine(&entries.position(), terms);
        scene.is_won = self.is_won();
        (scene.sums, scene.widest_sum) = (checked.scene.sums, checked.scene.widest_sum);
        if shows_mistakes {
            scene.mark(&wrong, Marks::CONFLICT);
            scene.strokes = checked.scene.strokes;
        } else {
            scene.sums.iter_mut().for_each(|sum| sum.is_wrong = false);
        }

        let (tone, headline) = if self.solution.is_none() {
            (Tone::Plain, "No game yet.".to_owned())
        } else if self.is_won() {
            (
                Tone::Won,
                time()
                    .map_or("Solved! Well done.".to_owned(), |time| format!("Solved in {time}! Well done.")),
            )
        } else if shows_mistakes && !wrong.is_empty() {
            (Tone::Bad, format!("{}, at {}.", count(wrong.len(), "mistake"), list(&wrong)))
        } else if entries.to_go() == 0 {
            (Tone::Bad, "Not right yet. Look again, or ask for a hint.".to_owned())
        } else {
            (Tone::Plain, format!("{} to go.", count(entries.to_go(), profile.piece)))
        };
        Shown::new(scene, Judgement { tone, headline, findings: Vec::new(), ..checked.judgement })
    }
}

/// The board alone, as on paper: no tints, no sums, and nothing that gives a mistake away.
pub fn plain(game: &Game) -> Scene {
    let entries = game.entries();
    let has_queens = game.rules().has_queens();
    let looks = Grid::from_fn(entries.values().size(), |cell| {
        let content = match (entries.values()[cell], game.marks()[cell], has_queens) {
            (0, 0, _) => return Look::default(),
            (0, _, true) => return Occupant::Cross.into(),
            (0, marks, false) => return Occupant::Notes(marks).into(),
            (_, _, true) => Occupant::Queen,
            (value, _, false) => Occupant::Number(value.into()),
        };
        Look { marks: if game.is_open(cell) { Marks::ENTERED } else { Marks::GIVEN }, ..content.into() }
    });
    let mut scene = Scene {
        looks,
        is_chequered: Profile::of(entries.puzzle()).is_chequered,
        widest: entries.greatest().to_string().len(),
        ..Scene::default()
    };
    if let Some(map) = game.rules().map() {
        regions::draw(&mut scene, map.squares());
    }
    scene
}

/// "3:07".
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
