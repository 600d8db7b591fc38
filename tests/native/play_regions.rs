//! The maps that Play deals, and hints for those that people bring.

use quadrille::core::play::{Deal, Filling, Game, Kind, Level, Reason, Save};
use quadrille::present::play::{Advice, Request};
use quadrille::regions::{Board, Map};
use quadrille::{Budget, Cell, Grid, Puzzle, Size};

use crate::play::kinds;
use crate::premises::check_to_the_end;

fn solutions(map: &Map, queens: &mut Vec<Cell>) -> usize {
    if queens.len() == map.side() {
        return 1;
    }
    let mut count = 0;
    for cell in (0..map.side()).map(|col| Cell::new(queens.len(), col)).collect::<Vec<_>>() {
        let clashes = |&queen: &Cell| {
            (cell.row - queen.row) * cell.col.abs_diff(queen.col) <= 1
                || map.squares()[queen] == map.squares()[cell]
        };
        if !queens.iter().any(clashes) {
            queens.push(cell);
            count += solutions(map, queens);
            queens.pop();
        }
    }
    count
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let touches = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
    while let Some(&next) =
        cells.iter().find(|a| !reached.contains(a) && reached.iter().any(|b| touches(a, b)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

fn deal(board: &Board) -> Deal {
    Deal::of_givens(board.map().unwrap().into(), &mut Budget::of_millis(1000)).unwrap()
}

#[test]
fn a_dealt_map_has_one_solution_whole_regions_and_its_level() {
    let offered = Vec::from_iter(kinds().filter(|kind| kind.puzzle() == Puzzle::Regions));
    assert_eq!(offered.len(), 8 * 3);
    for kind in offered.into_iter().filter(|kind| kind.size() <= 9) {
        for seed in 0..3 {
            let givens = kind.generate(seed).givens;
            let map = givens.rules().map().unwrap();
            assert_eq!((solutions(map, &mut Vec::new()), map.level()), (1, Some(kind.level())), "{map}");
            let regions =
                Vec::from_iter(map.regions().iter().map(|at| map.squares().cells_where(|other| other == at)));
            assert!(givens.filled().is_empty() && regions.iter().all(|cells| is_connected(cells)), "{map}");
            assert!(
                kind.level() == Level::Easy || regions.iter().filter(|cells| cells.len() == 1).count() <= 1
            );
            assert!(regions.is_sorted_by_key(|cells| cells[0]), "letters must not follow the queens");
        }
    }
}

/// A queen on every other diagonal step, with one vast region Z, and the others in two pieces: the queen's own
/// square, and one in the first row.
fn largest() -> Board {
    let column = |row: usize| (2 * row + usize::from(row < 13)) % 26;
    let letter = |Cell { row, col }| match (0..25).find(|&of| column(of) == col) {
        Some(of) if row == of || row == 0 => char::from(b'A' + of as u8).to_string(),
        _ => "Z".to_owned(),
    };
    Board::from_table(&Grid::from_fn(Size::square(26), letter)).unwrap()
}

#[test]
fn hints_explain_the_largest_map_and_it_can_be_saved() {
    let deal = deal(&largest());
    let mut save =
        Save::new(Kind::of(&deal.givens, Level::Easy), Request::BROUGHT, Game::new(deal.givens.clone()));
    save.game.enter(Cell::new(25, 25), 1);
    save.game.toggle_mark(Cell::new(3, 3), 1);
    assert_eq!(Save::decode(&save.encode()), Some(save));
    check_to_the_end(deal);
}

#[test]
fn letters_need_not_be_the_first_of_the_alphabet() {
    check_to_the_end(deal(&"ZKZZ/ZZZC/QZZZ/QQZZ".parse().unwrap()));
}

#[test]
fn where_there_is_no_short_reason_the_hint_says_so() {
    let stripes = Board::of_keys(&Grid::from_fn(Size::square(8), |cell| cell.row)).unwrap();
    let solved = stripes
        .with_queens([1, 3, 5, 7, 0, 2, 4, 6].into_iter().enumerate().map(|(row, col)| Cell::new(row, col)));
    let solution = Filling::from_position(&quadrille::Position::Regions(solved)).unwrap();
    let game = Game::new(stripes.map().unwrap().into());
    let [step] = &game.steps(&solution)[..] else { panic!() };
    assert_eq!(step.reason, Reason::Search);
    assert!(Advice::Why(step.clone()).text(game.entries()).starts_with("No short reason"));
    assert_eq!(stripes.map().unwrap().level(), None);
}
