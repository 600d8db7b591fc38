//! A game as text, to keep.

use super::candidates::bits;
use super::{Filling, Game, Kind, Level};
use crate::core::link::Link;
use crate::core::puzzle::Puzzle;

/// The version of the format that is written. See `docs/formats.md`.
const FORMAT: u64 = 1;

/// A game with all that is needed to take it up again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    /// What was asked for.
    pub kind: Kind,
    /// The seed that it was asked for with.
    pub seed: u64,
    /// The board.
    pub game: Game,
    /// Seconds of play.
    pub seconds: u64,
    /// When it was saved, in milliseconds since 1970.
    pub saved_at: u64,
}

impl Save {
    /// A save of a game that has had no time yet.
    pub fn new(kind: Kind, seed: u64, game: Game) -> Self {
        Self { kind, seed, game, seconds: 0, saved_at: 0 }
    }

    /// One line, in the syntax of a link.
    pub fn encode(&self) -> String {
        let marks = self.game.marks().values().iter().map(u64::to_string);
        let link = Link::to(self.kind.puzzle().slug()).with("format", FORMAT).with("size", self.kind.size());
        link.with("level", self.kind.level().slug())
            .with("seed", self.seed)
            .with("givens", self.game.givens().in_link())
            .with("entries", self.game.entries().in_link())
            .with_list("marks", marks)
            .with("seconds", self.seconds)
            .with("saved", self.saved_at)
            .to_string()
    }

    /// Reads what [`Save::encode`] wrote. Damaged text, or a later format, gives `None`.
    pub fn decode(text: &str) -> Option<Self> {
        let link = Link::parse(text);
        let number = |key| link.get(key)?.parse::<u64>().ok();
        let puzzle = Puzzle::from_slug(link.path())?;
        let level = Level::ALL
            .into_iter()
            .find(|level| link.get("level").is_some_and(|slug| slug == level.slug()))?;
        let kind = Kind::new(puzzle, number("size")?.try_into().ok()?, level)
            .ok()
            .filter(|_| number("format") == Some(FORMAT))?;
        let filling = |key| {
            Filling::from_link(puzzle, kind.size(), &link.get(key)?)
                .ok()
                .filter(|filling| filling.side() == kind.size())
        };

        let (mut game, entries) = (Game::new(filling("givens")?), filling("entries")?);
        let marks = link.list("marks").filter(|marks| marks.len() == entries.values.size().area())?;
        entries.values.iter().for_each(|(cell, &value)| game.enter(cell, value));
        for (cell, mask) in entries.values.size().cells().zip(marks) {
            bits(mask.parse().ok()?).for_each(|value| game.toggle_mark(cell, value as u8));
        }
        Some(Self {
            kind,
            seed: number("seed")?,
            game,
            seconds: number("seconds")?,
            saved_at: number("saved")?,
        })
    }
}
