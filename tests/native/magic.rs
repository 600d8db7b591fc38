use std::collections::HashSet;

use proptest::prelude::*;
use quadrille::core::grid::{Cell, Grid, Line};
use quadrille::core::magic::{BadDraft, Draft, Fault, LARGEST, MagicSquare, Order, Verdict};

use crate::support::{numbers, seeded, sha256};

/// Rows are parted by slashes, and a dot is an empty cell.
pub fn draft(text: &str) -> Draft {
    let rows = text.split('/').map(|row| row.split_whitespace().map(|number| number.parse().ok()));
    Draft::new(Grid::from_rows(rows).unwrap()).unwrap()
}

/// The verdict on a full square, told without `core`.
pub fn model(rows: &[Vec<i64>]) -> Verdict {
    let n = rows.len();
    let sum = |cell: &dyn Fn(usize) -> i64| (0..n).map(cell).sum::<i64>();
    let first = sum(&|i| rows[0][i]);
    if (0..n).any(|k| sum(&|i| rows[k][i]) != first || sum(&|i| rows[i][k]) != first) {
        Verdict::NotMagic
    } else if sum(&|i| rows[i][i]) != first || sum(&|i| rows[i][n - 1 - i]) != first {
        Verdict::SemiMagic
    } else if rows.iter().flatten().collect::<HashSet<_>>().len() < n * n {
        Verdict::EqualSums
    } else {
        Verdict::Magic
    }
}

#[test]
fn every_order_equals_octave_and_is_magic() {
    let mut orders = Vec::new();
    for line in include_str!("../data/magic-orders.tsv").lines().skip(1) {
        let [order, constant, hash] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let square = MagicSquare::new(Order::new(order.parse().unwrap()).unwrap());
        assert_eq!(sha256(&square.to_string()), hash, "order {order}");
        assert_eq!(square.constant().to_string(), constant);
        assert_eq!(model(&numbers(&square.to_string())), Verdict::Magic);
        assert_eq!(Draft::from(&square).check().verdict, Verdict::Magic);
        orders.push(square.order().get());
    }
    assert!(orders.into_iter().eq([1].into_iter().chain(3..=99)));
}

#[test]
fn order_2_is_refused_with_its_reason() {
    assert!(Order::new(2).unwrap_err().to_string().contains("no 2×2 magic square"));
    assert!(Order::new(0).is_err() && Order::new(100).is_err());
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn verdicts_agree_with_the_model(rows in (1..4usize).prop_flat_map(|n| prop::collection::vec(prop::collection::vec(0..2i64, n), n))) {
        let draft = Draft::new(Grid::from_rows(rows.clone()).unwrap().map(|&number| Some(number))).unwrap();
        prop_assert_eq!(draft.check().verdict, model(&rows));
    }
}

#[test]
fn faults_name_lines_repeats_and_missing_numbers() {
    assert_eq!(
        draft("8 1 6 / 3 5 7 / 4 8 2").check().faults,
        [
            Fault::WrongSum { line: Line::Row(2), total: 14 },
            Fault::WrongSum { line: Line::Column(1), total: 14 },
            Fault::Repeated { number: 8, cells: vec![Cell::new(0, 0), Cell::new(2, 1)] },
            Fault::Missing(vec![9]),
        ]
    );
}

#[test]
fn a_square_with_empty_cells_is_partial_until_it_has_a_fault() {
    assert_eq!(draft("8 1 6 / . . . / . . .").check().verdict, Verdict::Partial);
    assert_eq!(draft("8 1 6 / 3 5 9 / . . .").check().verdict, Verdict::NotMagic);
    assert_eq!(draft("8 . . / . 8 . / . . .").check().verdict, Verdict::NotMagic);
    assert_eq!(draft("8 1 6 / . . . / . . .").check_against(Some(18)).verdict, Verdict::NotMagic);
}

#[test]
fn sums_cannot_overflow() {
    let size = Order::new(99).unwrap().size();
    assert_eq!(Draft::new(Grid::filled(size, Some(-LARGEST))).unwrap().check().constant, Some(-99 * LARGEST));
    assert_eq!(Draft::new(Grid::filled(size, Some(i64::MIN))), Err(BadDraft::TooLarge(Cell::new(0, 0))));
}
