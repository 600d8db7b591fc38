//! Regions, against a model that tries every permutation.

mod picture;
mod read;
mod tips;

use proptest::prelude::*;
use quadrille::present::{self, Marks, Tint, svg};
use quadrille::regions::{BadMap, Board, Map, Region, Verdict};
use quadrille::{Answer, Budget, Cell, Count, Grid, Position, Size, Terms};

use crate::support::seeded;

/// Each solution as the column of each row's queen.
fn model(rows: &[Vec<usize>], columns: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    let row = columns.len();
    if row == rows.len() {
        return found.push(columns.clone());
    }
    for col in 0..rows.len() {
        let clashes = |(above, &other): (usize, &usize)| {
            other == col
                || rows[above][other] == rows[row][col]
                || row - above == 1 && other.abs_diff(col) == 1
        };
        if !columns.iter().enumerate().any(clashes) {
            columns.push(col);
            model(rows, columns, found);
            columns.pop();
        }
    }
}

/// Maps whose regions are scattered.
pub fn maps(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<Vec<usize>>> {
    let squares = |side: usize| {
        let all = prop::collection::vec(0..side, side * (side - 1))
            .prop_map(move |rest| [rest, (0..side).collect()].concat());
        all.prop_shuffle().prop_map(move |all| all.chunks(side).map(<[usize]>::to_vec).collect())
    };
    sides.prop_flat_map(squares)
}

pub fn board_of(rows: &[Vec<usize>]) -> Board {
    Board::new(Grid::from_rows(rows).unwrap().map(|&&index| Region::new(index).unwrap())).unwrap()
}

fn count(board: &Board) -> Count {
    board.count(&mut Budget::of_millis(5000), &mut |_| ())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn solving_agrees_with_the_model(rows in maps(4..=7), givens in prop::collection::vec((0..4_usize, 0..4_usize), 0..3)) {
        let board = board_of(&rows).with_queens(givens.iter().map(|&(row, col)| Cell::new(row, col)));
        let mut expected = Vec::new();
        model(&rows, &mut Vec::new(), &mut expected);
        expected.retain(|columns| givens.iter().all(|&(row, col)| columns[row] == col));
        prop_assert_eq!(count(&board), Count::Exactly(expected.len() as u64));

        let (position, terms, mut budget) = (Position::Regions(board), Terms::default(), Budget::UNLIMITED);
        let mut listed: Vec<Vec<usize>> = Vec::new();
        while listed.len() < 20 && let Answer::Found(found) = position.solution(terms, listed.len(), &mut budget) {
            let columns = found.filled().iter().map(|queen| queen.col).collect();
            prop_assert!(found.check(terms).is_solved() && expected.contains(&columns) && !listed.contains(&columns));
            let has_another = matches!(position.another(terms, &found, &mut budget), Answer::Found(_));
            prop_assert_eq!(has_another, expected.len() > 1);
            listed.push(columns);
        }
        prop_assert_eq!(listed.len(), expected.len().min(20));
    }
}

/// With a region for each row, only the rule about touching is left: Hertzsprung's problem, OEIS A002464.
#[test]
fn stripes_have_the_published_counts() {
    for (side, expected) in [(4, 2), (5, 14), (6, 90), (7, 646), (8, 5242), (9, 47622)] {
        let board = Board::of_keys(&Grid::from_fn(Size::square(side), |cell| cell.row)).unwrap();
        assert_eq!(count(&board), Count::Exactly(expected));
    }
}

#[test]
fn the_largest_maps_are_decided_or_honestly_not() {
    let of = |key: &dyn Fn(Cell) -> usize| Board::of_keys(&Grid::from_fn(Size::square(26), key)).unwrap();
    let complete = |board: Board| board.complete(&mut Budget::of_millis(500));
    let one_vast = of(&|Cell { row, col }| if row > 0 && col == row * 3 % 26 { row } else { 0 });
    assert!(matches!(complete(one_vast), Answer::Found(_)));
    let thirteen_in_twelve_rows = of(&|Cell { row, col }| col / 2 + if row < 12 { 0 } else { 13 });
    assert!(matches!(complete(thirteen_in_twelve_rows), Answer::Impossible(_)));
    assert!(matches!(
        of(&|cell| cell.row).count(&mut Budget::of_millis(5), &mut |_| ()),
        Count::AtLeast(1..)
    ));
}

#[test]
fn a_map_says_what_is_wrong_with_it() {
    let refusal = |rows: &str| rows.parse::<Map>().unwrap_err();
    assert_eq!(refusal("AABB/AABB/CCCC/CCCC"), BadMap::Miscount { regions: 3, side: 4 });
    assert!(refusal("AABB/AABB/CCDD/CCDE").to_string().contains("too many regions: it has 5"));
    assert_eq!(refusal("AABB/AABB/CCDD/CCD"), BadMap::Uneven);
    assert_eq!(refusal("ABC/ABC/ABC"), BadMap::Size(Size::square(3)));
    assert!(refusal("AABB/AABB/CCDD/CC<D").to_string().starts_with("“<”, in row 4, column 3,"));
    assert_eq!("AaBB/AABB/CCCC/CCCC".parse::<Board>().unwrap().verdict(), Verdict::NoMap);
}

#[test]
fn each_rule_has_its_sentence() {
    let said = |rows: &str| {
        let judgement = present::regions::judge(&rows.parse().unwrap());
        judgement.findings.first().map_or(judgement.headline, |finding| finding.text.clone())
    };
    assert!(said("aABb/CABB/CCBB/CCDD").ends_with("share row 1."));
    assert!(said("AABb/CABB/CCbB/CCDD").ends_with("share region B."));
    assert!(said("AAbB/CaBB/CCBB/CCDD").ends_with("touch at a corner."));
    assert_eq!(said("aABB/CABB/CCbB/CCDD"), "2 queens, all safe. 2 to go.");
    assert_eq!(said("AaBB/CABb/cCBB/CCdD"), "Solved! All 4 queens are safe.");
}

#[test]
fn growing_keeps_a_map_a_map() {
    let board: Board = "AaBB/CABB/CCBB/CCDD".parse().unwrap();
    assert_eq!(
        board.resized(Size::square(6)).unwrap().to_string(),
        "AaBBBB\nCABBBB\nCCBBBB\nCCDDDD\nEEEEEE\nFFFFFF"
    );
}

#[test]
fn regions_are_told_apart_without_colour() {
    let scene = present::regions::scene(&"AABB/AABB/CCDD/CCDA".parse().unwrap(), true);
    let lettered = scene.looks.cells_where(|look| look.marks.contains(Marks::LETTERED));
    assert_eq!(lettered, [(0, 0), (0, 2), (2, 0), (2, 2), (3, 3)].map(|(row, col)| Cell::new(row, col)));
    assert_eq!(scene.strokes.len(), 10);
    assert_eq!(scene.looks[lettered[1]].name(lettered[1], ""), "Row 1, column 3: empty, region B");
    assert!(svg::picture(&scene).markup.contains("M200 0L200 100"));
}

/// By the "redmean" approximation of how different two colours look, which runs from 0 to 765.
#[test]
fn no_two_regions_have_near_colours() {
    let colour = |region| Tint::of_region(region).0.map(f64::from);
    for (a, b) in Region::all().flat_map(|a| Region::all().take(a.index()).map(move |b| (a, b))) {
        let (x, y) = (colour(a), colour(b));
        let red = (x[0] + y[0]) / 512.0;
        let squares = [2.0 + red, 4.0, 3.0 - red]
            .into_iter()
            .enumerate()
            .map(|(i, weight)| weight * (x[i] - y[i]).powi(2));
        assert!(squares.sum::<f64>().sqrt() > 70.0, "{a} and {b}");
    }
}
