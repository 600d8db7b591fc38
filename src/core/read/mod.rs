//! Reading grids as a program printed them, a spreadsheet saved them or a person typed them.
//!
//! [`boards`] finds every board in a text, and accounts for every line:
//!
//! ```
//! use quadrille::Puzzle;
//! use quadrille::core::read::{self, Role};
//!
//! let sheet = read::boards(Puzzle::Queens, "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\nDone.").remove(0).value;
//! assert_eq!(sheet.boards.len(), 2);
//! assert_eq!(sheet.roles, [Role::Board, Role::Board, Role::Text]);
//! assert_eq!(sheet.refusal, None);
//! ```
//!
//! [`magic()`], [`latin()`] and [`queens()`] are for a text with one board. They return at least one
//! [`Reading`], the likeliest first:
//!
//! ```
//! use quadrille::core::read;
//!
//! let readings = read::magic("Order? 3\n[[8, 0, 6], [3, 5, 7], [0, 9, 2]]")?;
//! assert_eq!(readings[0].value.to_string(), "8 . 6\n3 5 7\n. 9 2");
//! assert_eq!(readings[0].summary, "3×3; skipped 1 line of text; 0 read as empty");
//! assert_eq!(readings[1].offer, "Read 0 as a number");
//!
//! let short = read::magic("8 1 6\n3 5\n4 9 2").unwrap_err();
//! assert!(short.to_string().contains("row 2"));
//! # Ok::<(), read::ReadError>(())
//! ```

// A text passes through these stages once, and in this order. Each line keeps its number throughout.
//
//   decode          bytes to text
//   tidy            text to clean lines
//   notation        lines to rows of fields: plain, lists, Markdown, LaTeX, HTML
//   square, queens  which rows are data, for this puzzle
//   cut             the data to one block of rows for each board
//   square, queens  a block to a board, or a refusal
//   sheet           the boards together, and what became of each line

mod compact;
mod cut;
mod decode;
mod error;
mod field;
mod labels;
mod line;
mod notation;
mod notes;
mod queens;
mod quotes;
mod rectangle;
mod sheet;
mod single;
mod split;
mod square;
mod tidy;

use std::ops::Range;

pub use compact::compact;
pub use decode::decode;
pub use error::ReadError;
use sheet::WrittenRow;
pub use sheet::{Board, Content, Layout, Role, Sheet};
pub use single::{latin, magic, queens};
pub use tidy::lines;

use crate::core::puzzle::Puzzle;

/// The longest file or text that is read: 10 MB.
pub const MAX_BYTES: usize = 10 << 20;

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// What was read.
    pub value: T,
    /// How, in a line: "5×5; skipped 2 lines of text; 0 read as empty".
    pub summary: String,
    /// A label for the button that chooses this reading: "Read 0 as a number".
    pub offer: String,
    /// Whether it is about as likely as the first.
    pub is_near: bool,
}

/// What is known of a text before it is read.
#[derive(Clone, Debug)]
pub struct Hints {
    /// The lines to read.
    pub lines: Range<usize>,
    /// The order that was asked for.
    pub order: Option<usize>,
    /// Whether it is compared as a program's output.
    pub is_output: bool,
    /// Lines that are known to be text.
    pub talk: Vec<Range<usize>>,
}

impl Default for Hints {
    fn default() -> Self {
        Self { lines: 0..usize::MAX, order: None, is_output: false, talk: Vec::new() }
    }
}

/// The ways to read a text, the likeliest first. There is always one, though it may be a refusal.
pub fn boards(puzzle: Puzzle, text: &str) -> Vec<Reading<Sheet>> {
    boards_in(puzzle, text, &Hints::default(), &mut |_| ())
}

/// As [`boards`], from only the chosen [`lines`]. `progress` hears the percentage that is done.
pub fn boards_in(
    puzzle: Puzzle,
    text: &str,
    hints: &Hints,
    progress: &mut dyn FnMut(usize),
) -> Vec<Reading<Sheet>> {
    if text.len() > MAX_BYTES {
        return sheet::readings(Vec::new(), Vec::new(), ReadError::too_long());
    }
    let is_talk = |index| hints.talk.iter().any(|talk| talk.contains(&index));
    let all: Vec<&str> =
        lines(text).enumerate().map(|(index, line)| if is_talk(index) { "Text." } else { line }).collect();
    let (source, roles) = tidy::tidy(&all.join("\n"), hints.lines.clone());
    let mut progress = cut::Progress::new(roles.len(), progress);
    let (found, example) = match puzzle {
        Puzzle::Queens => (queens::find(source, &mut progress), ". Q . ."),
        Puzzle::Magic => (square::find_magic(source, &mut progress), "8 1 6"),
        Puzzle::Latin => (square::find_latin(source, &mut progress), "A B C"),
    };
    let mut readings = sheet::readings(found, roles, ReadError::no_grid(example));
    for board in readings.iter_mut().flat_map(|reading| &mut reading.value.boards) {
        let own = all.get(board.lines.clone()).unwrap_or_default();
        board.has_zeros =
            own.iter().flat_map(|line| line.split(|c: char| !c.is_ascii_digit())).any(|n| n == "0");
        board.prompt = own
            .first()
            .filter(|line| line.len() < 999 && line.contains(char::is_alphabetic))
            .unwrap_or(&"")
            .to_string();
    }
    readings
}
