//! A game as text, to keep.

use super::{Filling, Game, Kind, Level};
use crate::core::grid::Grid;
use crate::core::link::Link;
use crate::core::puzzle::Puzzle;

/// The version of the format that is written. See `docs/play.md`.
const FORMAT: u64 = 1;

/// A game with all that is needed to take it up again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    /// What was asked for.
    pub kind: Kind,
    /// The seed that it was asked for with, or 0 if it was brought.
    pub seed: u64,
    /// The board.
    pub game: Game,
    /// Seconds of play.
    pub seconds: u64,
    /// When its last move was made, in milliseconds since 1970.
    pub saved_at: u64,
    /// How many hints were taken.
    pub hints: u64,
    /// The player's date when it was begun, as YYYYMMDD, if that is known.
    pub begun: Option<u64>,
    /// The player has since restarted it, so this is only what Undo would bring back.
    pub is_restarted: bool,
}

impl Save {
    /// A save of a game that has had no time yet.
    pub fn new(kind: Kind, seed: u64, game: Game) -> Self {
        Self { kind, seed, game, seconds: 0, saved_at: 0, hints: 0, begun: None, is_restarted: false }
    }

    /// One line, in the syntax of a link.
    pub fn encode(&self) -> String {
        let masks = |masks: &Grid<u64>| Vec::from_iter(masks.values().iter().map(u64::to_string)).join(",");
        let has_rubbed = self.game.rubbed.values().iter().any(|&mask| mask != 0);
        self.kind
            .record(FORMAT)
            .with("seed", self.seed)
            .with("givens", self.game.givens().in_link())
            .with("entries", self.game.entries().in_link())
            .with("marks", masks(&self.game.marks))
            .with_some("rubbed", has_rubbed.then(|| masks(&self.game.rubbed)))
            .with("seconds", self.seconds)
            .with_some("hints", (self.hints > 0).then_some(self.hints))
            .with_some("begun", self.begun)
            .with_some("restarted", self.is_restarted.then_some(1))
            .with("saved", self.saved_at)
            .to_string()
    }

    /// Reads what [`Save::encode`] wrote. Damaged text, or a later format, gives `None`.
    pub fn decode(text: &str) -> Option<Self> {
        let link = Link::parse(text);
        let number = |key| link.get(key)?.parse::<u64>().ok();
        let kind = Kind::of_record(&link, FORMAT)?;
        let filling = |key| {
            Filling::from_link(kind.puzzle(), kind.size(), &link.get(key)?)
                .ok()
                .filter(|filling| filling.side() == kind.size())
        };

        let (mut game, entries) = (Game::new(filling("givens")?), filling("entries")?);
        let masks = |key| {
            let masks = link.list(key)?.iter().map(|mask| mask.parse().ok()).collect::<Option<Vec<u64>>>()?;
            Grid::try_from((entries.values.size(), masks)).ok()
        };
        game.fill(&entries);
        // Marks go on after the entries, which would rub some out.
        masks("marks")?.iter().for_each(|(cell, &marks)| game.set_marks(cell, marks));
        if let Some(rubbed) = masks("rubbed") {
            game.rubbed = rubbed;
        }
        Some(Self {
            kind,
            seed: number("seed")?,
            game,
            seconds: number("seconds")?,
            saved_at: number("saved")?,
            hints: number("hints").unwrap_or(0),
            begun: number("begun"),
            is_restarted: number("restarted") == Some(1),
        })
    }
}

impl Kind {
    /// How every stored record begins.
    pub(crate) fn record(self, format: u64) -> Link {
        let link = Link::to(self.puzzle().slug()).with("format", format);
        link.with("size", self.size()).with("level", self.level().slug())
    }

    /// The kind that a record is about, if the record has this format.
    pub(crate) fn of_record(record: &Link, format: u64) -> Option<Self> {
        let (puzzle, slug) = (Puzzle::from_slug(record.path())?, record.get("level")?);
        let level = Level::ALL.into_iter().find(|level| level.slug() == slug)?;
        let kind = Self::playable(puzzle, record.get("size")?.parse().ok()?, level)?;
        (record.get("format")?.parse() == Ok(format)).then_some(kind)
    }
}
