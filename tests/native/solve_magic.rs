use std::collections::HashSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use quadrille::core::grid::{Cell, Grid, Size};
use quadrille::core::magic::{Draft, LARGEST, MagicSquare, Order, Property, Verdict};
use quadrille::core::solve::{Answer, Budget, Count};

use crate::magic::draft;
use crate::support::seeded;

fn budget() -> Budget {
    Budget::of_millis(20_000)
}

fn empty(order: usize) -> Draft {
    Draft::new(Grid::filled(Size::square(order), None)).unwrap()
}

fn exercise(givens: &Draft, sum: Option<i64>) -> quadrille::magic::Exercise {
    quadrille::Terms::of_sum(sum).exercise(givens).unwrap()
}

fn count(givens: &Draft, sum: Option<i64>) -> Count {
    exercise(givens, sum).count(&mut budget(), &mut |_| {})
}

/// The square with only the cells that pass the test.
fn keeping(square: &Draft, test: impl Fn(Cell) -> bool) -> Draft {
    let grid = square.grid();
    Draft::new(Grid::from_fn(grid.size(), |cell| grid[cell].filter(|_| test(cell)))).unwrap()
}

fn agrees(givens: &Draft, square: &Draft) -> bool {
    let mut pairs = givens.grid().values().iter().zip(square.grid().values());
    pairs.all(|(given, number)| given.is_none() || given == number)
}

fn assert_completes(givens: &Draft, sum: Option<i64>, square: &Draft) {
    assert_eq!(square.check_against(sum).verdict, Verdict::Magic, "{givens}");
    assert!(agrees(givens, square), "{givens}");
    assert!(!givens.uses_normal_numbers(sum) || square.unused_numbers().is_empty());
}

/// A completion, checked.
fn completed(givens: &Draft, sum: Option<i64>) -> Draft {
    let answer = exercise(givens, sum).complete(&mut budget());
    let Answer::Found(square) = answer else { panic!("{answer:?} for {sum:?} and\n{givens}") };
    assert_completes(givens, sum, &square);
    square
}

/// Every square of order 4, by trying each number in each cell in turn.
static ORDER_4: LazyLock<Vec<Draft>> = LazyLock::new(|| {
    /// Each cell, with the other cells of a line that it finishes.
    #[rustfmt::skip]
    const CELLS: [(usize, &[usize]); 16] = [
        (0, &[]), (1, &[]), (2, &[]), (3, &[0, 1, 2]), (4, &[]), (8, &[]), (12, &[0, 4, 8]),
        (6, &[]), (9, &[3, 6, 12]), (5, &[]), (7, &[4, 5, 6]), (13, &[1, 5, 9]),
        (10, &[]), (11, &[8, 9, 10]), (14, &[2, 6, 10]), (15, &[0, 5, 10]),
    ];
    fn fill(square: &mut [i64; 16], depth: usize, used: u32, all: &mut Vec<Draft>) {
        let Some(&(at, line)) = CELLS.get(depth) else {
            // The last row and column are right together, because everything adds up to 4 × 34.
            if square[12..].iter().sum::<i64>() == 34 {
                let grid = Grid::from_fn(Size::square(4), |cell| Some(square[4 * cell.row + cell.col]));
                all.push(Draft::new(grid).unwrap());
            }
            return;
        };
        let rest = 34 - line.iter().map(|&cell| square[cell]).sum::<i64>();
        let (low, high) = if line.is_empty() { (1, 16) } else { (rest.max(1), rest.min(16)) };
        for number in (low..=high).filter(|number| used >> number & 1 == 0) {
            square[at] = number;
            fill(square, depth + 1, used | 1 << number, all);
        }
    }
    let mut all = Vec::new();
    fill(&mut [0; 16], 0, 0, &mut all);
    all
});

#[test]
fn counts_are_the_published_ones() {
    assert_eq!([1, 2, 3, 4].map(|order| count(&empty(order), None)), [1, 0, 8, 7040].map(Count::Exactly));
    let all = exercise(&empty(4), None).solutions(usize::MAX, &mut budget());
    assert_eq!(
        all.iter().map(Draft::grid).collect::<HashSet<_>>(),
        ORDER_4.iter().map(Draft::grid).collect()
    );
    for property in [Property::Pandiagonal, Property::Associative] {
        let has_it = |square: &&Draft| square.properties().iter().any(|(has, _)| *has == property);
        assert_eq!(all.iter().filter(has_it).count(), 384);
    }
    assert_eq!(exercise(&empty(4), None).solutions(10, &mut budget()), all[..10]);
    assert_eq!(exercise(&empty(4), None).solutions(0, &mut budget()), []);
}

#[test]
fn reference_positions_are_answered() {
    let entries: serde_json::Value = serde_json::from_str(include_str!("../data/completion.json")).unwrap();
    for entry in entries.as_array().unwrap().iter().filter(|entry| entry["kind"] == "magic") {
        let rows: Vec<Vec<i64>> = serde_json::from_value(entry["grid"].clone()).unwrap();
        let givens = Draft::new(Grid::from_rows(rows).unwrap().map(|&n| (n != 0).then_some(n))).unwrap();
        if entry["solvable"] == true {
            completed(&givens, Some(givens.normal_constant()));
        } else {
            let answer = exercise(&givens, Some(givens.normal_constant())).complete(&mut budget());
            assert!(matches!(answer, Answer::Impossible(_)), "{givens}");
        }
    }
}

#[test]
fn large_squares_with_a_few_holes_a_line_are_completed() {
    let entries: serde_json::Value = serde_json::from_str(include_str!("../data/magic-holes.json")).unwrap();
    for entry in entries.as_array().unwrap().iter().filter(|entry| !entry["cpsat_seconds"].is_null()) {
        let rows: Vec<Vec<i64>> = serde_json::from_value(entry["grid"].clone()).unwrap();
        completed(&Draft::new(Grid::from_rows(rows).unwrap().map(|&n| (n != 0).then_some(n))).unwrap(), None);
    }
}

#[test]
fn a_school_exercise_needs_no_sum() {
    let (givens, answer) = (draft("7 . . / . 6 . / . 10 ."), draft("7 2 9 / 8 6 4 / 3 10 5"));
    for sum in [Some(18), None] {
        assert!(!givens.uses_normal_numbers(sum));
        assert_eq!(completed(&givens, sum), answer);
        assert_eq!(count(&givens, sum), Count::Exactly(1));
        assert!(matches!(exercise(&givens, sum).another(&answer, &mut budget()), Answer::Impossible(_)));
    }
    let full_row = draft("7 2 9 / . . . / . . .");
    let Answer::Impossible(why) = exercise(&full_row, None).complete(&mut budget()) else {
        panic!("its numbers fit 1 to 9")
    };
    assert!(why.to_string().contains("15"), "{why}");
    assert_eq!(completed(&full_row, Some(18)), answer);
}

#[test]
fn free_choices_are_endless_and_pleasant() {
    for (givens, sum, most) in
        [(empty(3), Some(18), 10), (empty(4), Some(50), 25), (draft("20 . . / . . . / . . ."), None, 30)]
    {
        let square = completed(&givens, sum);
        assert!(
            square.grid().values().iter().flatten().all(|number| (1..=most).contains(number)),
            "{square}"
        );
        assert_eq!(count(&givens, sum), Count::Endless);
        let many = exercise(&givens, sum).solutions(50, &mut budget());
        many.iter().for_each(|square| assert_completes(&givens, sum, square));
        assert_eq!(many.iter().map(Draft::grid).collect::<HashSet<_>>().len(), 50);
    }
}

#[test]
fn simple_obstacles_are_named() {
    for (givens, sum, sentence, cells) in [
        (". . / . .", Some(10), "no 2×2 magic square", 0),
        ("1 . . / . 1 . / . . .", None, "The number 1 is used more than once.", 2),
        ("1 2 3 / . . . / . . .", Some(15), "Row 1 adds up to 6, but every line must make 15.", 3),
        (
            "1 2 . / . . . / . . .",
            None,
            "Nothing can go in row 1, column 3. That is with the numbers 1 to 9.",
            1,
        ),
        ("1 2 . . / . . . . / . 16 . . / . . . .", None, "Row 1 cannot make 34", 4),
        (". . . / . . . / . . .", Some(20), "row 2, column 2 would have to be a fraction", 1),
        ("6 . . / . . . / . . .", Some(18), "would have to be the same", 2),
        (". . . / . 7 . / . . .", Some(18), "cannot have the right sum", 3),
    ] {
        let Answer::Impossible(obstacle) = exercise(&draft(givens), sum).complete(&mut budget()) else {
            panic!("{givens}")
        };
        assert!(obstacle.to_string().contains(sentence), "{obstacle}");
        assert_eq!(obstacle.cells().len(), cells, "{obstacle}");
    }
    assert!(quadrille::Terms::of_sum(Some(i64::MIN)).exercise(&draft(".")).is_err());
}

#[test]
fn large_squares_are_completed() {
    for order in [5, 6, 8, 13, 30, 99] {
        let square = Draft::from(&MagicSquare::new(Order::new(order).unwrap()));
        assert_eq!(completed(&empty(order), None), square);
        completed(&keeping(&square, |cell| (cell.row * cell.row + 7 * cell.col) % 5 > 1), None);

        let few = Grid::from_fn(Size::square(order), |cell| {
            (cell.row < 3 && cell.col == cell.row * 2).then_some(cell.row as i64 + 7)
        });
        let few = Draft::new(few).unwrap();
        let first = completed(&few, None);
        let Answer::Found(second) = exercise(&few, None).another(&first, &mut budget()) else {
            panic!("{order}")
        };
        assert_completes(&few, None, &second);
        assert_ne!(first, second);
        completed(&keeping(&first, |cell| (cell.row * cell.col + cell.row) % 41 != 1), None);
        completed(&keeping(&first, |cell| (cell.row * cell.row + 7 * cell.col) % 11 < 4), None);
        completed(&few, Some(1_000_003));
    }
}

#[test]
fn the_budget_is_honoured_and_progress_is_told() {
    let mut told = Vec::new();
    let count = exercise(&empty(5), None).count(&mut Budget::of_millis(220), &mut |count| told.push(count));
    assert!(matches!(count, Count::AtLeast(count) if count >= told[3]));
    assert!(told.len() == 4 && told.is_sorted() && told[0] > 0);
    assert_eq!(exercise(&empty(99), Some(5)).complete(&mut Budget::of_millis(1)), Answer::Undecided);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn order_4_agrees_with_brute_force(index in 0..7040usize, masks: [u16; 2], swap in [0..32usize, 0..16]) {
        let mut grid = ORDER_4[index].grid().clone();
        if swap[0] < 16 {
            grid.swap(Cell::new(swap[0] / 4, swap[0] % 4), Cell::new(swap[1] / 4, swap[1] % 4));
        }
        let givens = keeping(&Draft::new(grid).unwrap(), |cell| (masks[0] & masks[1]) >> (4 * cell.row + cell.col) & 1 == 1);
        let expected = ORDER_4.iter().filter(|square| agrees(&givens, square)).count() as u64;
        prop_assert_eq!(count(&givens, Some(34)), Count::Exactly(expected));
        if expected > 0 {
            let other = exercise(&givens, Some(34)).another(&completed(&givens, Some(34)), &mut budget());
            prop_assert_eq!(matches!(other, Answer::Found(_)), expected > 1);
        }
    }

    /// Every square of order 3 is Lucas's, for some centre `c` and steps `a` and `b`.
    #[test]
    fn order_3_exercises_agree_with_brute_force(cells in prop::collection::vec((0..9usize, -6..7i64), 0..4), c in -3..4i64) {
        let number = |cell: Cell| cells.iter().find(|given| given.0 == 3 * cell.row + cell.col).map(|given| given.1);
        let givens = Draft::new(Grid::from_fn(Size::square(3), number)).unwrap();
        let lucas = |(a, b): (i64, i64)| [[-b, a + b, -a], [b - a, 0, a - b], [a, -a - b, b]];
        let squares = (-30..=30).flat_map(|a| (-30..=30).map(move |b| (a, b))).map(lucas);
        let squares = squares.map(|rows| Draft::new(Grid::from_rows(rows).unwrap().map(|n| Some(c + n))).unwrap());
        let expected = squares.filter(|square| agrees(&givens, square) && square.check().verdict == Verdict::Magic).take(2).count();
        prop_assert_eq!(count(&givens, Some(3 * c)), [Count::Exactly(0), Count::Exactly(1), Count::Endless][expected]);
    }

    #[test]
    fn erased_exercises_are_completed(order in 3..8usize, kept: u64, step in -50..50i64, offset in 50..1000i64, has_sum: bool) {
        let normal = exercise(&empty(order), None).solutions(1, &mut budget()).remove(0);
        let square = Draft::new(normal.grid().map(|n| n.map(|n| offset + (2 * step + 1) * n))).unwrap();
        let givens = keeping(&square, |cell| kept >> (order * cell.row + cell.col) & 1 == 1);
        let sum = square.check().constant.filter(|_| has_sum);
        prop_assume!(!givens.uses_normal_numbers(sum));
        completed(&givens, sum);
    }

    #[test]
    fn huge_numbers_do_not_overflow(order in 1..7usize, cells in prop::collection::vec(prop::option::weighted(0.2, -LARGEST..=LARGEST), 36), sum: Option<i64>, shift in 0..20) {
        let givens = Draft::new(Grid::from_fn(Size::square(order), |cell| cells[6 * cell.row + cell.col])).unwrap();
        let sum = sum.map(|sum| sum >> shift);
        let posed = quadrille::Terms::of_sum(sum).exercise(&givens);
        for square in posed.into_iter().flat_map(|posed| posed.solutions(2, &mut Budget::of_millis(5))) {
            assert_completes(&givens, sum, &square);
        }
    }
}
