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
//! It never asks whether an answer is right. Where the form leaves a doubt, it returns a near rival:
//!
//! ```
//! # use quadrille::{Puzzle, core::read};
//! // Five columns, or a size and then four?
//! let readings = read::boards(Puzzle::Queens, "4 2 4 1 3");
//! assert!(readings[1].is_near && readings[1].moves.contains(&read::Move::SizeFirst));
//! ```

//   decode     bytes to text
//   scan       text to tokens, and those to rows of fields
//   look       what each row looks like
//   propose    every board that the rows might hold, and the moves that it takes
//   cells      what each puzzle's cells may be
//   moves      what each move costs
//   cover      the cheapest way to account for every row
//   readings   that cover and its rivals, as sheets
//   doubt      the rivals that are refusals

mod cells;
mod compact;
mod cover;
mod decode;
mod doubt;
mod error;
mod field;
mod look;
mod moves;
mod propose;
mod readings;
mod scan;
mod sheet;

use std::ops::Range;

pub use compact::compact;
pub use decode::decode;
pub use error::{CellFlaw, ReadError};
pub use moves::Move;
pub(crate) use propose::blocks::Blocks;
pub use sheet::{Board, Content, Layout, Role, Sheet};

use self::cells::Alphabet;
use self::look::RowKind;
use crate::core::puzzle::{Position, Puzzle};

/// The longest file or text that is read: 10 MB.
pub const MAX_BYTES: usize = 10 << 20;
// With that, these bound the time and the memory that a text takes.
const MOST_BOARDS: usize = 100_000;
const MOST_LINES: usize = 500_000;
const MOST_TOKENS: usize = 4_500_000;

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// What was read.
    pub value: T,
    /// Whether it is about as likely as the first.
    pub is_near: bool,
    /// What was done to the text, each thing once.
    pub moves: Vec<Move>,
}

impl Reading<Sheet> {
    fn refused(roles: Vec<Role>, refusal: ReadError) -> Self {
        Self {
            value: Sheet { boards: Vec::new(), roles, refusal: Some(refusal) },
            is_near: true,
            moves: Vec::new(),
        }
    }
}

/// What is known of a text from outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hints {
    /// The [`lines`] to read.
    pub lines: Range<usize>,
    /// The order that was asked for.
    pub order: Option<usize>,
    /// Whether it is compared as a program's output.
    pub is_output: bool,
    /// Lines that are known to be text, such as a stack trace.
    pub talk: Vec<Range<usize>>,
}

impl Default for Hints {
    fn default() -> Self {
        Self { lines: 0..usize::MAX, order: None, is_output: false, talk: Vec::new() }
    }
}

/// The lines of a text, whichever of LF, CR LF and CR ends them. Places in a text count these, from 0.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// The ways to read a text, the likeliest first. There is always one, though it may be a refusal, and at most nine.
pub fn boards(puzzle: Puzzle, text: &str) -> Vec<Reading<Sheet>> {
    boards_in(puzzle, text, &Hints::default(), &mut |_| ())
}

/// As [`boards`], with hints. `progress` hears the percentage that is done.
pub fn boards_in(
    puzzle: Puzzle,
    text: &str,
    hints: &Hints,
    progress: &mut dyn FnMut(usize),
) -> Vec<Reading<Sheet>> {
    let role = |(number, _)| if hints.lines.contains(&number) { Role::Blank } else { Role::NotChosen };
    let mut roles: Vec<Role> = lines(text).enumerate().map(role).collect();
    for talk in &hints.talk {
        let talk = roles.iter_mut().take(talk.end).skip(talk.start);
        talk.filter(|role| **role == Role::Blank).for_each(|role| *role = Role::Text);
    }
    let mut done = 0;
    let mut report = |percent| {
        if percent > done {
            done = percent;
            progress(percent);
        }
    };
    read(Alphabet::of(puzzle), text, hints, &roles, &mut report)
        .unwrap_or_else(|why| vec![Reading::refused(roles, why)])
}

fn read(
    alphabet: &Alphabet,
    text: &str,
    hints: &Hints,
    roles: &[Role],
    progress: &mut dyn FnMut(usize),
) -> Result<Vec<Reading<Sheet>>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let scan =
        scan::Scan::new(&mut lines(text).enumerate().filter(|&(number, _)| roles[number] == Role::Blank))?;
    let mut rows = scan.rows();
    // No board has talk between its rows.
    let mut above = 0;
    for row in &mut rows {
        if roles[above.min(row.lines.start)..row.lines.start].contains(&Role::Text) {
            row.gap = scan::APART;
        }
        above = row.lines.end;
        if alphabet.has_marks {
            propose::blocks::find_lead(row);
        }
    }
    let looks: Vec<RowKind> = look::of(&rows, alphabet);
    let proposals = propose::all(&rows, &looks, alphabet, hints, progress)?;
    Ok(readings::Survey { rows: &rows, looks: &looks, proposals: &proposals, roles, alphabet, hints }
        .readings())
}

impl Position {
    /// The first board of each reading of a text, the likeliest first. [`boards`] has the other boards.
    ///
    /// # Errors
    /// If the likeliest reading is a refusal, or is not square.
    pub fn read(puzzle: Puzzle, text: &str) -> Result<Vec<Reading<Self>>, ReadError> {
        let mut readings = boards(puzzle, text).into_iter().map(first_board);
        let likeliest = readings.next().expect("there is always a reading")?;
        Ok([likeliest].into_iter().chain(readings.flatten()).collect())
    }
}

fn first_board(
    Reading { value: sheet, is_near, moves }: Reading<Sheet>,
) -> Result<Reading<Position>, ReadError> {
    if let Some(refusal) = sheet.refusal {
        return Err(refusal);
    }
    match sheet.boards.into_iter().next().expect("a sheet that is not refused has a board").content {
        Content::Position(value) => Ok(Reading { value, is_near, moves }),
        other @ (Content::FirstRows(..) | Content::Table(_)) => Err(ReadError::NotSquare(other.size())),
    }
}
