//! How a text was read, in words.

use crate::core::read::{Reading, Sheet};

/// "5×5; skipped 2 lines of text; 0 read as empty".
pub fn summary(reading: &Reading<Sheet>) -> String {
    reading.summary.clone()
}

/// The label of the button that chooses a reading in place of the one that was `taken`.
pub fn offer(reading: &Reading<Sheet>, _taken: &Reading<Sheet>) -> String {
    reading.offer.clone()
}
