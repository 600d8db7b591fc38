use proptest::prelude::*;
use quadrille::core::grid::{Cell, Grid};
use quadrille::core::magic::{Culprit, Draft, MagicSquare, Order, Property::*, Verdict};
use quadrille::core::{latin, magic};

use crate::support::seeded;

fn spoiled(order: usize, spoil: impl FnOnce(&mut Grid<Option<i64>>)) -> Draft {
    let mut numbers =
        MagicSquare::new(Order::new(order).unwrap()).grid().map(|&number| Some(3 * number - 20));
    spoil(&mut numbers);
    Draft::new(numbers).unwrap()
}

fn cells() -> impl Strategy<Value = (usize, Cell, Cell)> {
    (3..12usize).prop_flat_map(|n| {
        (0..n, 0..n, 0..n, 0..n).prop_map(move |(a, b, c, d)| (n, Cell::new(a, b), Cell::new(c, d)))
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn one_wrong_number_is_found((order, cell, _) in cells(), error in 1..50i64) {
        let draft = spoiled(order, |numbers| numbers[cell] = numbers[cell].map(|number| number + error));
        prop_assert_eq!(draft.culprit(&draft.check()), Some(Culprit::WrongNumber(cell, draft.grid()[cell].unwrap() - error)));
    }

    #[test]
    fn a_swap_is_found_that_mends_the_square((order, a, b) in cells()) {
        prop_assume!(a != b);
        let draft = spoiled(order, |numbers| numbers.swap(a, b));
        let Some(Culprit::Swapped(c, d)) = draft.culprit(&draft.check()) else { panic!("no swap in\n{draft}") };
        let mended = spoiled(order, |numbers| { numbers.swap(a, b); numbers.swap(c, d) });
        prop_assert_eq!(mended.check().verdict, Verdict::Magic);
    }
}

#[test]
fn famous_magic_squares_have_their_properties() {
    let properties = |text| -> Vec<magic::Property> {
        crate::magic::draft(text).properties().iter().map(|found| found.0).collect()
    };
    assert_eq!(properties("16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1"), [Normal, Associative]);
    assert_eq!(
        properties("7 12 1 14 / 2 13 8 11 / 16 3 10 5 / 9 6 15 4"),
        [Normal, Pandiagonal, MostPerfect]
    );
    assert_eq!(properties("7 2 9 / 8 6 4 / 3 10 5"), [Associative]);
    assert_eq!(properties("1 14 14 4 / 11 7 6 9 / 8 10 10 5 / 13 2 3 15"), []);
    // Pfeffermann's, of 1890.
    let bimagic = "56 34 8 57 18 47 9 31 / 33 20 54 48 7 29 59 10 / 26 43 13 23 64 38 4 49 / 19 5 35 30 53 12 46 60 / \
                   15 25 63 2 41 24 50 40 / 6 55 17 11 36 58 32 45 / 61 16 42 52 27 1 39 22 / 44 62 28 37 14 51 21 3";
    assert_eq!(properties(bimagic), [Normal, Bimagic]);
}

#[test]
fn latin_squares_have_their_properties() {
    use latin::Property::*;
    let properties = |text| -> Vec<latin::Property> {
        crate::latin::draft(text).properties().iter().map(|found| found.0).collect()
    };
    assert_eq!(properties("A B C / B C A / C A B"), [Reduced, Symmetric]);
    assert_eq!(properties("1 2 3 4 / 3 4 1 2 / 4 3 2 1 / 2 1 4 3"), [Diagonal]);
    assert_eq!(properties("1 2 4 3 / 2 3 1 4 / 3 4 2 1 / 4 1 3 2"), [Balanced]);
}
