//! What someone has brought to be checked: their text, and the position that was read from it.

use std::sync::Arc;

use crate::core::grid::Size;
use crate::core::link::Link;
use crate::core::puzzle::{Position, Puzzle};
use crate::core::text::{read, write};
use crate::ui::address::Params;
use crate::ui::pages::queens;

/// Longer links are cut short by mail and chat programs.
pub const LONGEST_LINK: usize = 8000;

/// Text up to this many bytes is worth its room in the link.
const SHORT_TEXT: usize = 300;

/// What became of the text.
#[derive(Clone, PartialEq)]
pub enum Outcome {
    /// There was no need to read it: it is empty, or was written from the position.
    Unread,
    /// `offers` has each reading that was not taken, with its index.
    Read { summary: String, offers: Vec<(usize, String)> },
    /// The position is the last that could be read.
    Refused(String),
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub text: Arc<str>,
    pub position: Position,
    pub outcome: Outcome,
}

impl Entry {
    pub fn of(position: Position) -> Self {
        let text = if position.filled().is_empty() { String::new() } else { position.to_string() };
        Self { text: text.into(), position, outcome: Outcome::Unread }
    }

    pub fn from_link(params: &Params) -> Self {
        let puzzle = params.route.puzzle;
        let table = |text: &str| read::compact(text).map_err(|error| error.to_string());
        let position = match puzzle {
            Puzzle::Queens => Some(Position::Queens(queens::read_board(params))),
            _ => params.read("grid", |text| {
                Position::from_table(puzzle, &table(text)?).map_err(|bad| bad.to_string())
            }),
        };
        let blank = || Position::blank(puzzle, Size::square(4)).expect("every puzzle has a 4×4");
        let mut entry = Self::of(position.unwrap_or_else(blank));
        if let Some(text) = params.link.get("text") {
            let readings = Position::read(puzzle, &text).unwrap_or_default();
            let taken = readings.iter().position(|reading| reading.value == entry.position);
            entry.read(text.into(), taken.unwrap_or(0));
        }
        entry
    }

    /// The position alone is shorter than the text, so long text is there only when it matters.
    pub fn link(&self, spacing_matters: bool) -> Link {
        let has_text = match self.outcome {
            Outcome::Unread => false,
            Outcome::Read { .. } => {
                spacing_matters || self.text.len() <= SHORT_TEXT && *self.text != self.position.to_string()
            }
            Outcome::Refused(_) => true,
        };
        link_to_check(&self.position).with_some("text", has_text.then_some(&self.text))
    }

    /// Takes new text, in the reading with that index.
    pub fn read(&mut self, text: Arc<str>, taken: usize) {
        self.text = text;
        if self.text.trim().is_empty() {
            self.position = self.cleared().position;
            self.outcome = Outcome::Unread;
            return;
        }
        self.outcome = match Position::read(self.position.puzzle(), &self.text) {
            Err(refusal) => Outcome::Refused(refusal.to_string()),
            Ok(mut readings) => {
                let mut offers: Vec<_> =
                    readings.iter().map(|reading| reading.offer.clone()).enumerate().collect();
                offers.remove(taken);
                let reading = readings.swap_remove(taken);
                self.position = reading.value;
                Outcome::Read { summary: reading.summary, offers }
            }
        };
    }

    pub fn cleared(&self) -> Self {
        Position::blank(self.position.puzzle(), self.position.size()).map_or_else(|_| self.clone(), Self::of)
    }
}

pub fn link_to_check(position: &Position) -> Link {
    let path = format!("{}/check", position.puzzle().slug());
    match position {
        Position::Queens(board) => queens::link_to(&path, board),
        _ => Link::to(&path).with("grid", write::compact(&position.table())),
    }
}
