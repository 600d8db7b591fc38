use proptest::prelude::*;
use quadrille::core::grid::{Cell, Line};
use quadrille::core::queens::{Chessboard, Square, Verdict};

use crate::support::seeded;

pub fn attacks(a: Cell, b: Cell) -> bool {
    a != b && (a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col))
}

pub fn board(rows: usize, cols: usize, queens: &[(usize, usize)]) -> Chessboard {
    Chessboard::new(rows, cols).unwrap().with_queens(queens.iter().map(|&(row, col)| Cell::new(row, col)))
}

pub fn boards(side: usize, queens: usize) -> impl Strategy<Value = Chessboard> {
    (1..=side, 1..=side).prop_flat_map(move |(rows, cols)| {
        prop::collection::vec((0..rows, 0..cols), 0..=queens)
            .prop_map(move |queens| board(rows, cols, &queens))
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn safety_agrees_with_comparing_every_pair(board in prop_oneof![boards(7, 4), boards(99, 10)]) {
        let queens = board.queens();
        let pairs = queens.iter().flat_map(|&a| queens.iter().filter(move |&&b| a < b && attacks(a, b))).count();
        prop_assert_eq!(board.all_queens_safe(), pairs == 0);
        let on_lines: usize = board.conflicts().iter().map(|line| line.queens.len() * (line.queens.len() - 1) / 2).sum();
        prop_assert_eq!(on_lines, pairs);
    }

    #[test]
    fn threats_are_the_empty_squares_that_a_queen_attacks(board in boards(20, 6)) {
        for (cell, &threatened) in board.threats().iter() {
            let attacked = board.queens().iter().any(|&queen| attacks(queen, cell));
            prop_assert_eq!(threatened, attacked && !board.has_queen(cell));
            prop_assert_eq!(board.attacked_from(Cell::new(0, 0)).contains(&cell), attacks(Cell::new(0, 0), cell));
        }
    }

    #[test]
    fn a_link_brings_back_the_same_queens(board in boards(99, 30)) {
        let mut read = board.with_queens([]);
        read.place_from_link(&board.queens_in_link()).unwrap();
        prop_assert_eq!(read, board);
    }
}

#[test]
fn displays_in_the_text_form() {
    let board = board(3, 4, &[(0, 1), (1, 3), (2, 0)]);
    assert_eq!(board.to_string(), "██Qu██  \n  ██  Qu\nQu  ██  ");
    assert_eq!(board.board()[Cell::new(0, 0)], Square::Dark);
    assert_eq!(board.verdict(), Verdict::Solved);
}

#[test]
fn a_queen_off_the_board_is_refused_and_changes_nothing() {
    let mut board = board(4, 7, &[(1, 1)]);
    let before = board.clone();
    for (row, col) in [(4, 0), (0, 7), (usize::MAX, usize::MAX)] {
        assert!(board.place_queen(row, col).unwrap_err().to_string().contains("rows go from 1 to 4"));
    }
    assert_eq!(board, before);
    board.clear_board();
    assert!(board.queens().is_empty());
}

#[test]
fn sizes_run_from_1_to_99() {
    assert!(Chessboard::new(1, 99).is_ok());
    assert_eq!(
        Chessboard::new(0, 8).unwrap_err().to_string(),
        "Rows must be a whole number from 1 to 99, not “0”."
    );
    assert!(Chessboard::new(8, 100).unwrap_err().to_string().starts_with("Columns"));
}

#[test]
fn resizing_keeps_the_queens_that_fit() {
    assert_eq!(board(8, 8, &[(0, 0), (7, 1), (2, 6)]).resized(4, 7).unwrap(), board(4, 7, &[(0, 0), (2, 6)]));
}

#[test]
fn conflicts_name_their_line() {
    let lines: Vec<Line> =
        board(4, 4, &[(0, 0), (0, 3), (3, 0)]).conflicts().iter().map(|found| found.line).collect();
    assert_eq!(lines, [Line::Row(0), Line::Column(0), Line::Rising(3)]);
}
