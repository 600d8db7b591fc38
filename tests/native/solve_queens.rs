use proptest::prelude::*;
use quadrille::core::grid::Cell;
use quadrille::core::queens::{Chessboard, Hint, Verdict};
use quadrille::core::solve::{Answer, Budget};
use serde_json::Value;

use crate::queens::{attacks, board, boards};
use crate::support::seeded;

/// Whether it can be completed, with any completion checked.
fn completable(board: &Chessboard) -> bool {
    match board.complete(&mut Budget::of_millis(5_000)) {
        Answer::Found(solution) => {
            assert_eq!((solution.verdict(), solution.size()), (Verdict::Solved, board.size()));
            assert!(board.queens().iter().all(|&queen| solution.has_queen(queen)));
            true
        }
        Answer::Impossible(_) => false,
        Answer::Undecided => panic!("undecided:\n{board}"),
    }
}

fn brute_force(board: &Chessboard) -> bool {
    fn extend(queens: &[Cell], cells: &[Cell], goal: usize) -> bool {
        let safe = |cell: &Cell| queens.iter().all(|queen| queen != cell && !attacks(*queen, *cell));
        let free: Vec<Cell> = cells.iter().copied().filter(safe).collect();
        queens.len() == goal
            || (0..free.len()).any(|i| extend(&[queens, &[free[i]]].concat(), &free[i..], goal))
    }
    board.all_queens_safe() && extend(board.queens(), &board.size().cells().collect::<Vec<_>>(), board.goal())
}

fn without(board: &Chessboard, queens: &[Cell]) -> Chessboard {
    board.with_queens(board.queens().iter().copied().filter(|queen| !queens.contains(queen)))
}

/// A solution of a small square, with its top left corner at `corner` of a larger board.
fn block(rows: usize, cols: usize, side: usize, corner: Cell) -> Chessboard {
    let Answer::Found(small) = board(side, side, &[]).complete(&mut Budget::of_millis(1_000)) else {
        panic!()
    };
    let moved = small.queens().iter().map(|queen| Cell::new(queen.row + corner.row, queen.col + corner.col));
    board(rows, cols, &[]).with_queens(moved)
}

#[test]
fn the_reference_positions_get_their_answers() {
    let entries: Vec<Value> = serde_json::from_str(include_str!("../data/completion.json")).unwrap();
    for entry in entries.iter().filter(|entry| entry["kind"] == "queens") {
        let side = entry["n"].as_u64().unwrap() as usize;
        let queens: Vec<(usize, usize)> = serde_json::from_value(entry["queens"].clone()).unwrap();
        assert_eq!(entry["solvable"], completable(&board(side, side, &queens)), "{}", entry["class"]);
    }
}

#[test]
fn empty_boards_are_completed_unless_their_size_has_no_solution() {
    let sides = [1, 2, 3, 4, 6, 31, 98, 99];
    for empty in sides.iter().flat_map(|&rows| sides.map(|cols| board(rows, cols, &[]))) {
        assert_eq!(completable(&empty), empty.size_has_solution(), "{}", empty.size());
    }
}

#[test]
fn a_block_in_the_middle_is_completed_when_small_and_refuted_when_large() {
    assert!(completable(&block(99, 99, 19, Cell::new(40, 40))));
    assert!(completable(&block(60, 99, 20, Cell::new(20, 40))));
    assert!(completable(&block(99, 99, 25, Cell::new(0, 74))));
    for large in [block(99, 99, 25, Cell::new(37, 37)), block(99, 98, 30, Cell::new(33, 36))] {
        assert!(matches!(large.complete(&mut Budget::of_millis(300)), Answer::Impossible(_)));
    }
}

#[test]
fn a_spent_budget_decides_nothing() {
    assert_eq!(board(99, 99, &[]).complete(&mut Budget::of_millis(0)), Answer::Undecided);
}

#[test]
fn a_clash_names_its_queens() {
    let answer = board(8, 8, &[(0, 0), (2, 2)]).complete(&mut Budget::of_millis(1_000));
    let Answer::Impossible(why) = answer else { panic!() };
    assert_eq!(why.to_string(), "The queens in row 1, column 1 and in row 3, column 3 attack each other.");
    assert_eq!(why.cells(), [Cell::new(0, 0), Cell::new(2, 2)]);
}

#[test]
fn a_board_full_of_queens_gets_a_hint() {
    let empty = board(99, 99, &[]);
    let full = empty.with_queens(empty.size().cells());
    let Answer::Found(Hint::TakeBack(queens)) = full.hint(&mut Budget::of_millis(100)) else { panic!() };
    assert_eq!(without(&full, &queens).verdict(), Verdict::Solved);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn answers_agree_with_brute_force(board in boards(8, 4)) {
        prop_assert_eq!(completable(&board), brute_force(&board));
    }

    #[test]
    fn hints_are_right_and_take_back_no_more_than_they_must(board in boards(7, 4)) {
        match board.hint(&mut Budget::of_millis(1_000)) {
            Answer::Found(Hint::Solved) => prop_assert_eq!(board.verdict(), Verdict::Solved),
            Answer::Found(Hint::Place(cell)) => {
                prop_assert!(!board.has_queen(cell) && brute_force(&board.toggled(cell)));
            }
            Answer::Found(Hint::TakeBack(queens)) => {
                let rest = without(&board, &queens);
                prop_assert!(!brute_force(&board) && brute_force(&rest));
                prop_assert!(queens.iter().all(|&queen| !brute_force(&rest.toggled(queen))));
            }
            Answer::Impossible(_) => prop_assert!(!board.size_has_solution()),
            Answer::Undecided => prop_assert!(false, "undecided"),
        }
    }
}
