//! The squares of a drawn chessboard are marks: one for a queen, and a few for an empty square.

use super::{Alphabet, Boards, Cells, Context, Meaning, drawn, lists};
use crate::core::grid::Cell;
use crate::core::puzzle::Position;
use crate::core::queens::Chessboard;
use crate::core::read::field::{Field, Form};
use crate::core::read::moves::Move;
use crate::core::read::propose::view::View;
use crate::core::read::{CellFlaw, ReadError};

pub(super) const ALPHABET: Alphabet = Alphabet {
    example: ". Q . .",
    views: &[View::Blocks, View::Fen, View::Cells, View::Characters, View::Numbers],
    ways: &[diagram, lists::across, lists::after_size, lists::down, lists::pairs, lists::chess_squares],
    has_marks: true,
    has_words: false,
    has_runs: false,
    repeats: true,
    has_sums: false,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Glyph {
    Queen,
    Empty,
    /// It may be either.
    Other(char),
}

/// What a cell shows, unless it is a word or several squares. Any number above 0 is taken for 1.
fn mark(cell: &Field) -> Option<Glyph> {
    let text = cell.text.trim_matches(['░', '▒', '▓', '#', '*', '\u{fe0f}']);
    let is = |word: &str| text.eq_ignore_ascii_case(word);
    let first = cell.text.chars().next().unwrap_or(' ');
    match cell.form {
        _ if cell.is_empty() || is("false") || is("empty") => Some(Glyph::Empty),
        _ if matches!(text, "Q" | "q" | "Qu" | "♛" | "♕" | "👑" | "👸") || is("true") || is("queen") => {
            Some(Glyph::Queen)
        }
        Form::Number => cell.whole().map(|number| {
            if number < 0 { Glyph::Empty } else { Glyph::Other(if number > 0 { '1' } else { '0' }) }
        }),
        _ if cell.length() < 4 && cell.text.chars().all(|c| c == first || c == '\u{fe0f}') => {
            Some(Glyph::Other(first))
        }
        _ => None,
    }
}

fn diagram(cells: &Cells, setting: &Context) -> Result<Boards, ReadError> {
    let size = cells.size();
    let is_number = |cell: &&&Field| cell.is_number();
    let are_numbers = cells.values().iter().all(|cell| cell.is_number());
    // Numbers draw a board only in several rows, and if they are 0 and 1 or are mostly 0.
    let (low, high) =
        cells.values().iter().filter(is_number).fold((0, 0), |(low, high), cell| match cell.whole() {
            Some(..=0) => (low + 1, high),
            Some(1) => (low, high),
            _ => (low, high + 1),
        });
    let is_listed = are_numbers && size.rows == 1 || high > 0 && low * 2 <= size.area();
    // Between blocks, two spaces are a light square.
    let has_light_squares = setting.view == View::Cells
        && cells.values().iter().all(|cell| ["██", "Qu"].contains(&&*cell.text))
        && cells.values().iter().any(|cell| cell.spaces == 2);
    if is_listed || has_light_squares || setting.view == View::Numbers {
        return Ok(Vec::new());
    }
    let mut counts: Vec<(Glyph, usize, Cell)> = Vec::new();
    for (at, cell) in cells.iter() {
        let mark =
            mark(cell).filter(|_| counts.len() < 6).ok_or_else(|| CellFlaw::NotASquare.of(&cell.text, at))?;
        match counts.iter_mut().find(|(known, ..)| *known == mark) {
            Some((_, count, _)) => *count += 1,
            None => counts.push((mark, 1, at)),
        }
    }
    let board = Chessboard::new(size.rows, size.cols).map_err(|_| ReadError::TooBig(size))?;
    let with = |queen: Glyph, moves: &[Move]| {
        Meaning::new(
            Position::Queens(board.with_queens(cells.cells_where(|cell| mark(cell) == Some(queen)))),
            moves,
        )
    };
    let count =
        |wanted: Glyph| counts.iter().find(|(mark, ..)| *mark == wanted).map_or(0, |(_, count, _)| *count);
    let others = || {
        counts.iter().filter_map(
            |&(mark, count, at)| if let Glyph::Other(c) = mark { Some((c, count, at)) } else { None },
        )
    };

    let is_sure = count(Glyph::Queen) > 0;
    let rarest = others().filter(|&(c, ..)| c != '0').min_by_key(|&(_, count, _)| count).filter(|_| !is_sure);
    // An empty square is a sign, a usual letter, or any mark that is common.
    let is_stray = |&(c, count, _): &(char, usize, Cell)| {
        rarest.is_none_or(|(queen, ..)| queen != c)
            && c.is_alphanumeric()
            && !"0xXoO".contains(c)
            && count * 3 <= size.area()
    };
    if let Some((.., at)) = others().find(is_stray) {
        return Err(CellFlaw::NotASquare.of(&cells[at].text, at));
    }
    let mut choices = Vec::new();
    match rarest {
        Some((queen, least, _)) if queen == '1' || least * 2 <= size.area() => {
            choices.push(with(Glyph::Other(queen), &[Move::AsQueen(queen)]));
            for (other, count, _) in others().filter(|&(c, count, _)| c != queen && count * 2 <= size.area())
            {
                let odds = if other != '0' && count <= size.rows { Move::Doubtful } else { Move::Unlikely };
                choices.push(with(Glyph::Other(other), &[Move::AsQueen(other), odds]));
            }
        }
        Some(_) => return Err(ReadError::NoQueen),
        None => choices.push(with(Glyph::Queen, &[])),
    }

    let queens = if is_sure { count(Glyph::Queen) } else { rarest.map_or(0, |(_, count, _)| count) };
    let is_exact = setting.view == View::Blocks || setting.is_in_markup;
    let is_indented = |cell: &&Field| cell.spaces > 1 || size.cols == 1 && cell.is_gap();
    let has_no_squares = count(Glyph::Queen) == size.area() || size.cols == 1;
    if !is_exact && has_no_squares && size.area() > 1 && cells.values().iter().any(is_indented) {
        return Err(ReadError::OnlyQueens);
    } else if matches!(setting.step, Some(Move::Fold | Move::Unstack))
        && (queens < size.rows || size.rows < 4)
    {
        return Ok(Vec::new());
    }
    let shape: &[Move] = match (size.rows, size.cols) {
        (1, 1)
            if is_exact
                || cells.values()[0].text == "Q" && setting.is_only
                || setting.hints.order == Some(1) =>
        {
            &[]
        }
        (1, 1) => &[Move::LoneCell],
        (2, 2) if !is_exact => &[Move::Tiny],
        (rows, cols) if rows == cols => &[],
        _ if setting.may_be_oblong && (is_sure || size.rows > 1 || setting.is_all) => &[Move::NotSquare],
        _ => return Err(ReadError::NotSquare(size)),
    };
    Ok(drawn(choices, shape))
}
