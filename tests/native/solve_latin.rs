use std::collections::HashSet;

use proptest::prelude::*;
use quadrille::core::grid::{Cell, Grid, Size};
use quadrille::core::latin::{Draft, Verdict};
use quadrille::core::solve::{Answer, Budget, Count};
use serde_json::Value;

use crate::support::seeded;

/// 0 is a blank.
fn numbered(order: usize, number: impl Fn(Cell) -> usize) -> Draft {
    let numbers = Grid::from_fn(Size::square(order), number);
    Draft::new(&numbers.map(|&number| if number == 0 { String::new() } else { number.to_string() })).unwrap()
}

/// A character for each cell, a dot for a blank, and a space between rows.
fn draft(text: &str) -> Draft {
    let rows = text.split(' ').map(|row| row.chars().map(|symbol| symbol.to_string().replace('.', "")));
    Draft::new(&Grid::from_rows(rows).unwrap()).unwrap()
}

fn assert_completes(full: &Draft, draft: &Draft) {
    assert_eq!(full.check().verdict, Verdict::Latin);
    let (full, givens) = (full.table(), draft.table());
    assert!(givens.iter().all(|(cell, given)| given.is_empty() || *given == full[cell]));
}

/// The completion that differs from `other`, checked.
fn completion(draft: &Draft, other: Option<&Draft>) -> Option<Draft> {
    let budget = &mut Budget::of_millis(5_000);
    match if let Some(other) = other { draft.another(other, budget) } else { draft.complete(budget) } {
        Answer::Found(full) => {
            assert_completes(&full, draft);
            assert_ne!(Some(&full), other);
            Some(full)
        }
        Answer::Impossible(_) => None,
        Answer::Undecided => panic!("undecided:\n{draft}"),
    }
}

fn count(draft: &Draft) -> Count {
    draft.count(&mut Budget::of_millis(1_000), &mut |_| {})
}

fn fits(cells: &[usize], order: usize, at: usize, number: usize) -> bool {
    (0..order).all(|i| cells[at / order * order + i] != number && cells[i * order + at % order] != number)
}

fn brute_force(cells: &mut [usize], order: usize) -> u64 {
    let Some(at) = cells.iter().position(|&number| number == 0) else { return 1 };
    let mut total = 0;
    for number in 1..=order {
        if fits(cells, order, at, number) {
            cells[at] = number;
            total += brute_force(cells, order);
            cells[at] = 0;
        }
    }
    total
}

#[test]
fn empty_squares_have_the_published_counts() {
    // OEIS A002860.
    for (order, squares) in (1..).zip([1, 2, 12, 576, 161_280, 812_851_200]) {
        assert_eq!(count(&numbered(order, |_| 0)), Count::Exactly(squares));
    }
    assert_eq!(count(&numbered(20, |_| 0)), Count::AtLeast(u64::MAX));
}

#[test]
fn a_long_count_reports_progress_and_stops() {
    let mut reports = Vec::new();
    let count = numbered(7, |_| 0).count(&mut Budget::of_millis(120), &mut |so_far| reports.push(so_far));
    assert!(matches!((count, &reports[..]), (Count::AtLeast(c), &[a, b]) if 0 < a && a < b && b < c));
}

#[test]
fn the_reference_positions_get_their_answers() {
    let entries: Vec<Value> = serde_json::from_str(include_str!("../data/completion.json")).unwrap();
    for entry in entries.iter().filter(|entry| entry["kind"] == "latin") {
        let rows: Vec<Vec<usize>> = serde_json::from_value(entry["grid"].clone()).unwrap();
        let draft = numbered(rows.len(), |cell| rows[cell.row][cell.col]);
        assert_eq!(entry["solvable"], completion(&draft, None).is_some(), "{}", entry["class"]);
    }
}

#[test]
fn the_largest_order_is_completed() {
    let cyclic = |cell: Cell| (cell.row + cell.col) % 99 + 1;
    let chosen = |cell: Cell| (cell.row * cell.row + 7 * cell.col).is_multiple_of(23);
    assert!(completion(&numbered(99, |cell| if chosen(cell) { 0 } else { cyclic(cell) }), None).is_some());
    assert!(completion(&numbered(99, |cell| if chosen(cell) { cyclic(cell) } else { 0 }), None).is_some());
    assert_eq!(numbered(99, |_| 0).complete(&mut Budget::of_millis(1)), Answer::Undecided);
}

#[test]
fn a_corner_that_leaves_too_little_room_is_refuted() {
    // Ryser: the other 14 symbols would each have to be in this 16×16 corner twice.
    let corner = numbered(30, |Cell { row, col }| if row.max(col) < 16 { (row + col) % 16 + 1 } else { 0 });
    assert_eq!(completion(&corner, None), None);
}

#[test]
fn missing_symbols_are_the_natural_ones() {
    for (given, all) in [(".", "123"), ("2", "123"), ("0", "012"), ("7", "127"), ("C", "ABC"), ("b", "abc")] {
        assert_eq!(completion(&draft(&format!("{given}.. ... ...")), None).unwrap().symbols().concat(), all);
    }
}

#[test]
fn simple_obstacles_are_explained() {
    for (text, sentence, cells) in [
        ("A.A ... ...", "Row 1 has A more than once.", 2),
        ("12 3.", "There are 3 different symbols, and only room for 2.", 1),
        ("1. .2", "Nothing can go in row 1, column 2.", 1),
        ("12.. ..3. ...3 ....", "Row 1 has no place for 3.", 2),
    ] {
        let Answer::Impossible(why) = draft(text).complete(&mut Budget::of_millis(1_000)) else {
            panic!("{text}")
        };
        assert_eq!((why.to_string().as_str(), why.cells().len()), (sentence, cells));
        assert_eq!(count(&draft(text)), Count::Exactly(0));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_positions_agree_with_brute_force(
        order in 1..=6_usize,
        entries in prop::collection::vec((0..3_600_usize, 0..60_usize), 24),
        tenths in 3..=7_usize,
    ) {
        let mut cells = vec![0; order * order];
        for (at, number) in entries.into_iter().take(order * order * tenths / 10) {
            let (at, number) = (at % cells.len(), number % order + 1);
            if fits(&cells, order, at, number) {
                cells[at] = number;
            }
        }
        prop_assume!(order < 6 || cells.iter().filter(|&&number| number > 0).count() > 9);
        let draft = numbered(order, |cell| cells[cell.row * order + cell.col]);
        let total = brute_force(&mut cells, order);
        prop_assert_eq!(count(&draft), Count::Exactly(total));

        let (first, listed) = (completion(&draft, None), draft.solutions(20, &mut Budget::of_millis(1_000)));
        prop_assert_eq!(listed.first(), first.as_ref());
        prop_assert_eq!(listed.iter().map(Draft::table).collect::<HashSet<_>>().len() as u64, total.min(20));
        listed.iter().for_each(|full| assert_completes(full, &draft));
        prop_assert_eq!(completion(&draft, first.as_ref()).is_some(), total > 1);
    }
}
