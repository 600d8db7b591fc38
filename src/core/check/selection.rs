//! What a person says about how to read their text.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::core::puzzle::Position;
use crate::core::read::{Content, Reading, Sheet};

/// Where a text is from, and which of its lines and readings to take. The default leaves it all to the reader.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    /// The name of its file, which may say what was asked for.
    pub name: String,
    /// Which reading.
    pub choice: WhichReading,
    /// The first line to read, from 1.
    pub from: Option<usize>,
    /// The last line to read, from 1.
    pub to: Option<usize>,
}

impl Selection {
    pub(super) fn lines(&self) -> Range<usize> {
        self.from.map_or(0, |from| from.saturating_sub(1))..self.to.unwrap_or(usize::MAX)
    }
}

/// Which of a text's readings to take.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum WhichReading {
    /// The likeliest, unless a near rival has another outcome.
    #[default]
    Likeliest,
    /// This one, whatever doubts there are.
    Index(usize),
    /// The one that has this board, as in a link.
    Like(Position),
}

impl WhichReading {
    /// The reading that the person has settled on, if they have.
    pub(super) fn among(&self, readings: &[Reading<Sheet>]) -> Option<usize> {
        match self {
            Self::Likeliest => None,
            Self::Index(index) => readings.get(*index).and(Some(*index)),
            Self::Like(position) => {
                let wanted = Content::Position(position.clone());
                let has_it = |sheet: &Sheet| sheet.boards.iter().any(|board| board.content == wanted);
                // Every link has its board, so that the likeliest has it shows no choice.
                readings.iter().position(|reading| has_it(&reading.value)).filter(|&index| index > 0)
            }
        }
    }
}
