use proptest::prelude::*;
use quadrille::core::grid::{Cell, Grid, Line};
use quadrille::core::latin::{Draft, Fault, LatinSquare, MAX_ORDER, MIN_ORDER, Order, Verdict};

use crate::support::{is_latin, numbers, seeded, sha256};

/// Rows are parted by slashes, and a dot is an empty cell.
pub fn draft(text: &str) -> Draft {
    let rows = text.split('/').map(|row| row.split_whitespace().map(|symbol| symbol.replace('.', "")));
    Draft::new(&Grid::from_rows(rows).unwrap()).unwrap()
}

fn cyclic(order: usize, first: usize) -> LatinSquare {
    LatinSquare::cyclic(Order::new(order).unwrap(), first).unwrap()
}

#[test]
fn every_order_and_first_number_follows_the_formula() {
    for order in MIN_ORDER..=MAX_ORDER {
        for first in 1..=order {
            let square = cyclic(order, first);
            assert!(
                square
                    .grid()
                    .iter()
                    .all(|(cell, &number)| number == (first - 1 + cell.row + cell.col) % order + 1)
            );
        }
        let square = cyclic(order, order / 2);
        assert!(is_latin(&numbers(&square.to_string())));
        assert_eq!(Draft::from(&square).check().verdict, Verdict::Latin);
        assert_eq!(Draft::from(&square).to_string(), square.to_string());
    }
}

#[test]
fn text_equals_a_courses_expected_output() {
    assert_eq!(
        sha256(&cyclic(5, 2).to_string()),
        "2284d2be1f956e93d1f34ffec5919ce48aa8e07598ee387ed68532430eb82d76"
    );
    assert_eq!(
        sha256(&cyclic(12, 7).to_string()),
        "ec003d720079421f61b445409e11ee16c2efb6420d595ec7d68d8203d501fbb8"
    );
}

#[test]
fn values_out_of_range_are_refused() {
    assert!(Order::new(MIN_ORDER - 1).is_err() && Order::new(MAX_ORDER + 1).is_err());
    let refusal = LatinSquare::cyclic(Order::new(5).unwrap(), 6).unwrap_err();
    assert_eq!(refusal.to_string(), "First number must be a whole number from 1 to 5, not “6”.");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn verdicts_agree_with_the_model(rows in prop::collection::vec(Just(vec![1i64, 2, 3]).prop_shuffle(), 3)) {
        let draft = Draft::new(&Grid::from_rows(rows.clone()).unwrap().map(i64::to_string)).unwrap();
        prop_assert_eq!(draft.check().verdict == Verdict::Latin, is_latin(&rows));
    }
}

#[test]
fn faults_name_the_symbol_and_the_line() {
    let missing = |line| Fault::Missing { line, symbols: vec![0] };
    assert_eq!(
        draft("A B C / B C X / C A B").check().faults,
        [
            Fault::Extra { symbol: 3, cells: vec![Cell::new(1, 2)] },
            missing(Line::Row(1)),
            missing(Line::Column(2))
        ]
    );
    let cells = vec![Cell::new(0, 0), Cell::new(2, 0)];
    assert_eq!(
        draft("A . . / . . . / A . .").check().faults,
        [Fault::Repeated { line: Line::Column(0), symbol: 0, cells }]
    );
    assert_eq!(draft("A . . / . B . / C . .").check().verdict, Verdict::Partial);
}

#[test]
fn a_number_past_the_order_is_blamed_however_common_it_is() {
    let faults = draft("1 2 3 / 2 3 4 / 3 4 2").check().faults;
    assert_eq!(faults[0], Fault::Extra { symbol: 3, cells: vec![Cell::new(1, 2), Cell::new(2, 1)] });
}
