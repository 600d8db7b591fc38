//! The squares of a map are any symbols, one for each region. Among capital letters, a small one has a queen.

use super::{Alphabet, Boards, Cells, Context, Meaning, drawn};
use crate::core::puzzle::Position;
use crate::core::read::propose::view::View;
use crate::core::read::{CellFlaw, ReadError};
use crate::core::regions::{Board, Map};

pub(super) const ALPHABET: Alphabet = Alphabet {
    example: "AABB",
    views: &[View::Verbatim, View::Cells, View::Characters, View::Words],
    ways: &[map],
    has_marks: false,
    has_words: true,
    has_runs: true,
    repeats: true,
    has_sums: false,
};

fn map(cells: &Cells, _: &Context) -> Result<Boards, ReadError> {
    let is_one_line = cells.size().rows.min(cells.size().cols) == 1;
    if is_one_line && cells.values().iter().all(|cell| cell.length() > 2) {
        // They are rows, and what is wrong with them shows when they are seen as characters.
        return Ok(Vec::new());
    } else if !cells.size().is_square() {
        return Err(ReadError::NotSquare(cells.size()));
    }
    Map::side_of(cells.size()).map_err(ReadError::Map)?;
    if let Some((at, cell)) = cells.iter().find(|(_, cell)| cell.is_empty()) {
        return Err(CellFlaw::NoRegion.of(&cell.text, at));
    }
    let symbols = cells.map(|cell| cell.text.to_string());
    let board = match Board::from_table(&symbols) {
        Ok(board) if board.queens().len() == cells.size().area() => board.with_queens([]),
        Ok(board) => board,
        Err(_) => Board::of_keys(&symbols).map_err(ReadError::Map)?,
    };
    board.map().map_err(ReadError::Map)?;
    Ok(drawn(vec![Meaning::new(Position::Regions(board), &[])], &[]))
}
