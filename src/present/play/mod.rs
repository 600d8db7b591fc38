//! Play, for all the puzzles.

mod advice;
pub mod aids;
pub mod backup;
mod day;
mod digits;
mod finish;
mod moves;
mod opening;
mod reasons;
mod records;
mod request;
mod round;
mod saved;
mod sitting;
mod storage;

pub use advice::Advice;
pub use day::Day;
pub use digits::{Digits, Typed};
pub use finish::Finish;
pub use moves::{Drag, Move, keys};
pub use opening::{Givens, Opening};
pub use reasons::Argument;
pub use records::{Records, Times};
pub use request::Request;
pub use round::{Round, clock, plain};
pub use saved::{SavedGames, board, is_under_way, progress};
pub use sitting::{Effort, Sitting};
pub use storage::{Holding, Storage};

use crate::core::puzzle::Puzzle;
use crate::core::solve::Count;

const LEVELS: &str = "Every puzzle has one solution, and needs no guessing. The level is the hardest kind of reasoning \
    that it takes. A hint (press H) is one step of that: first where to look, then why, and only then the move.";
const DAILY: &str = "Each day has four puzzles, the same for everyone. Solve any of them on its day to keep your \
    streak. Games and times save themselves, and stay on this device.";

pub const ALL_UNDER_WAY: &str =
    "Every puzzle of this size and level is already under way. Take one up from Unfinished games.";

pub fn how(puzzle: Puzzle) -> [&'static str; 3] {
    let moves = match puzzle {
        Puzzle::Queens => {
            "Click a square, or press Enter on it, to place a queen or take her back. To cross squares out, drag \
             across them, press X, or switch on Crosses and click."
        }
        Puzzle::Regions => {
            "Tap a square once to cross it out, again for a queen, and again to empty it. Drag to cross out many. \
             Each region has a colour and a letter. Two queens may share a diagonal, so long as they do not touch."
        }
        Puzzle::Magic | Puzzle::Latin => {
            "Choose a cell, then type a number or press it on the keypad. Backspace erases. Press P, or switch on \
             Pencil marks, to note what a cell might be. Each digit is then a mark, so type +12 for 12."
        }
    };
    [moves, LEVELS, DAILY]
}

/// Why givens with this many solutions are no game.
pub fn unplayable(puzzle: Puzzle, solutions: Count) -> String {
    let (these, have, they) = match puzzle {
        Puzzle::Regions => ("map", "has", "it"),
        Puzzle::Queens | Puzzle::Magic | Puzzle::Latin => ("givens", "have", "they"),
    };
    let how_many = match solutions {
        Count::Exactly(0) => "none",
        Count::AtLeast(..2) => return format!("No single solution was found for the {these} in this link."),
        _ => "more than one",
    };
    format!("The {these} in this link {have} no single solution: {they} {have} {how_many}. Start a new game.")
}
