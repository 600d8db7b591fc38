//! What Build and Check say of a board.

use proptest::prelude::*;
use quadrille::core::link::Link;
use quadrille::present::regions::{Survey, Sweep, Tip, palette};
use quadrille::present::{Params, build};
use quadrille::regions::{Board, Region, Verdict};
use quadrille::{Budget, Cell};

use super::{board_of, maps, model};
use crate::support::seeded;

fn tip(board: &Board, given: usize) -> Tip {
    Tip::new(board, given, &mut Budget::of_millis(1000))
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_survey_agrees_with_the_model(rows in maps(4..=6)) {
        let mut all = Vec::new();
        model(&rows, &mut Vec::new(), &mut all);
        match Survey::new(&board_of(&rows).map().unwrap(), &mut Budget::of_millis(1000)) {
            Survey::None(_) => prop_assert_eq!(all.len(), 0),
            Survey::One(_) => prop_assert_eq!(all.len(), 1),
            Survey::Many(both) => {
                let is_real = |queens: &Vec<Cell>| all.iter().any(|columns| queens.iter().all(|at| columns[at.row] == at.col));
                prop_assert!(all.len() > 1 && both.iter().all(is_real) && !both[1].contains(&both[0][0]));
            }
            Survey::Undecided => prop_assert!(false),
        }
    }

    #[test]
    fn following_tips_solves_any_board_that_can_be(rows in maps(4..=7), queens in prop::collection::vec((0..4_usize, 0..4_usize), 0..4)) {
        let mut all = Vec::new();
        model(&rows, &mut Vec::new(), &mut all);
        let mut board = board_of(&rows).with_queens(queens.iter().map(|&(row, col)| Cell::new(row, col)));
        for _ in 0..12 {
            board = tip(&board, 100).toggled.iter().fold(board, |board, &cell| board.toggled(cell));
        }
        prop_assert_eq!(board.verdict() == Verdict::Solved, !all.is_empty());
    }
}

#[test]
fn a_wrong_queen_is_named_and_nothing_else() {
    let wrong = tip(&"BaBB/BBBC/DBBB/DdBB".parse().unwrap(), 0);
    assert_eq!(
        (&*wrong.text, &wrong.toggled[..]),
        ("The queen at row 4, column 2 is wrong.", &[Cell::new(3, 1)][..])
    );
    assert!(
        tip(&"AaAA/BBBB/CCCc/DDDD".parse().unwrap(), 0)
            .text
            .starts_with("No solution has the queen at row 3")
    );
}

#[test]
fn the_first_map_is_a_puzzle() {
    let attempt = build::regions::from_link(&Params::new(Link::to("regions"), Link::default()));
    let survey = Survey::new(&build::regions::board(&attempt).map().unwrap(), &mut Budget::of_millis(1000));
    assert!(matches!(survey, Survey::One(Some(_))), "{survey:?}");
}

#[test]
fn a_region_that_is_painted_out_is_still_offered() {
    let mut sweep = Sweep::new("AAAA/BBBC/XXXC/XXXC".parse().unwrap(), Cell::new(0, 3), None);
    assert!(sweep.reach(Cell::new(3, 3)));
    assert_eq!(sweep.board.map_in_link(), "AAAA/BBBA/XXXA/XXXA");
    assert_eq!(String::from_iter(palette(&sweep.board, None).map(Region::letter)), "ABCX");
}
