//! Reading a text that is meant to have one board.

use super::{Content, ReadError, Reading, Sheet, boards};
use crate::core::puzzle::{Position, Puzzle};
use crate::core::queens::Chessboard;
use crate::core::{latin, magic};

impl Position {
    /// Every plausible reading of the first board in a text, the likeliest first. [`boards`] has the others.
    pub fn read(puzzle: Puzzle, text: &str) -> Result<Vec<Reading<Self>>, ReadError> {
        let mut readings = boards(puzzle, text).into_iter().map(first_board);
        let likeliest = readings.next().expect("there is always a reading")?;
        Ok([likeliest].into_iter().chain(readings.flatten()).collect())
    }
}

fn first_board(
    Reading { value: sheet, mut summary, offer, is_near }: Reading<Sheet>,
) -> Result<Reading<Position>, ReadError> {
    if let Some(refusal) = sheet.refusal {
        return Err(refusal);
    }
    if sheet.boards.len() > 1 {
        summary += "; only one of the grids was read";
    }
    match sheet.boards.into_iter().next().expect("a sheet that is not refused has a board").content {
        Content::Position(value) => Ok(Reading { value, summary, offer, is_near }),
        other @ (Content::FirstRows(..) | Content::Table(_)) => Err(ReadError::not_square(other.size())),
    }
}

fn read<T>(puzzle: Puzzle, text: &str, own: fn(Position) -> Option<T>) -> Result<Vec<Reading<T>>, ReadError> {
    let own = |Reading { value, summary, offer, is_near }| {
        Some(Reading { value: own(value)?, summary, offer, is_near })
    };
    Ok(Position::read(puzzle, text)?.into_iter().filter_map(own).collect())
}

/// The ways to read a text as a square of whole numbers, the likeliest first.
///
/// ```
/// # use quadrille::core::read;
/// let readings = read::magic("A = [8 1 6; 3 5 7; 4 9 2];").unwrap();
/// assert_eq!(readings[0].value.to_string(), "8 1 6\n3 5 7\n4 9 2");
/// ```
///
/// # Errors
/// If it holds no square of up to 99 a side, or a cell is neither a whole number nor empty.
pub fn magic(text: &str) -> Result<Vec<Reading<magic::Draft>>, ReadError> {
    let mut readings = read(Puzzle::Magic, text, |position| position.as_magic().cloned())?;
    let numbers = readings[0].value.numbers();
    readings.retain(|reading| reading.value.notation().is_whole());
    let mut numbers = numbers.iter().filter_map(|(cell, &number)| Some((cell, number?)));
    match numbers.find(|(_, number)| number.denominator() > 1).filter(|_| readings.is_empty()) {
        Some((cell, number)) => Err(ReadError::stray(&number.to_string(), cell, "is not a whole number")),
        None => Ok(readings),
    }
}

/// The ways to read a text as a square of numbers, letters or words, the likeliest first.
///
/// ```
/// # use quadrille::core::read;
/// let readings = read::latin("ABC\nB.A\nCAB").unwrap();
/// assert_eq!(readings[0].value.to_string(), " A  B  C\n B  .  A\n C  A  B");
/// ```
///
/// # Errors
/// If it holds no square of up to 99 a side.
pub fn latin(text: &str) -> Result<Vec<Reading<latin::Draft>>, ReadError> {
    read(
        Puzzle::Latin,
        text,
        |position| if let Position::Latin(draft) = position { Some(draft) } else { None },
    )
}

/// The ways to read a text as queens on a board, the likeliest first.
///
/// ```
/// # use quadrille::core::read;
/// for text in [".Q..\n...Q\nQ...\n..Q.", "2 4 1 3", "b4 d3 a2 c1", "1Q2/3Q/Q3/2Q1"] {
///     assert_eq!(read::queens(text).unwrap()[0].value.queens_in_link(), "1.2,2.4,3.1,4.3");
/// }
/// ```
///
/// # Errors
/// If it holds no board of up to 99 a side, or a square is neither a queen nor empty.
pub fn queens(text: &str) -> Result<Vec<Reading<Chessboard>>, ReadError> {
    read(Puzzle::Queens, text, |position| position.as_queens().cloned())
}
