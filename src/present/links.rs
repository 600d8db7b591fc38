//! Positions in links.

use super::Params;
use crate::core::link::Link;
use crate::core::puzzle::{Position, Puzzle};
use crate::core::queens::Chessboard;
use crate::core::text::write;
use crate::core::{read, regions};

/// The empty board of the link's size.
pub fn read_size(params: &Params) -> Chessboard {
    let (rows, cols) = (params.count("rows", Chessboard::ROWS), params.count("cols", Chessboard::COLUMNS));
    Chessboard::new(rows.unwrap_or(8), cols.unwrap_or(8)).unwrap_or_default()
}

pub fn read_board(params: &Params) -> Chessboard {
    let mut board = read_size(params);
    if let Err(bad) = board.place_from_link(&params.link.get("queens").unwrap_or_default()) {
        params.complain(&bad);
    }
    board
}

/// A link need not have a map, and its map may be half painted.
pub fn read_regions(params: &Params) -> Option<regions::Board> {
    params.read("map", str::parse).map(|board| with_queens(board, params))
}

pub fn with_queens(mut board: regions::Board, params: &Params) -> regions::Board {
    if let Err(bad) = board.place_from_link(&params.link.get("queens").unwrap_or_default()) {
        params.complain(&bad);
    }
    board
}

/// A square's link need not have one.
pub fn read_position(params: &Params) -> Option<Position> {
    match params.route.puzzle {
        Puzzle::Queens => Some(Position::Queens(read_board(params))),
        Puzzle::Regions => read_regions(params).map(Position::Regions),
        puzzle @ (Puzzle::Magic | Puzzle::Latin) => params.read("grid", |text| {
            let table = read::compact(text).map_err(|bad| bad.to_string())?;
            Position::from_table(puzzle, &table).map_err(|bad| bad.to_string())
        }),
    }
}

pub fn to_board(path: &str, board: &Chessboard) -> Link {
    let queens = Some(board.queens_in_link()).filter(|queens| !queens.is_empty());
    Link::to(path).with("rows", board.size().rows).with("cols", board.size().cols).with_some("queens", queens)
}

pub fn to_regions(path: &str, board: &regions::Board) -> Link {
    let queens = Some(board.queens_in_link()).filter(|queens| !queens.is_empty());
    Link::to(path).with("map", board.map_in_link()).with_some("queens", queens)
}

/// Opens a position under Check.
pub fn to_check(position: &Position) -> Link {
    let path = format!("{}/check", position.puzzle().slug());
    match position {
        Position::Queens(board) => to_board(&path, board),
        Position::Regions(board) => to_regions(&path, board),
        Position::Magic(_) | Position::Latin(_) => {
            Link::to(&path).with("grid", write::compact(&position.table()))
        }
    }
}

/// Opens a board of queens under Build, and a square under Check.
pub fn to_build(position: &Position) -> Link {
    position.as_queens().map_or_else(|| to_check(position), |board| to_board("queens", board))
}
