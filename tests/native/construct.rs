use std::collections::{HashMap, HashSet};

use quadrille::core::latin::{LatinSquare, NoPair, Order, RandomWalk};
use quadrille::core::magic::{self, MagicSquare, Progression, Verdict};
use quadrille::core::symmetry::Symmetry;

use crate::magic::model;
use crate::support::{is_latin, numbers, sha256};

fn order(order: usize) -> Order {
    Order::new(order).unwrap()
}

#[test]
fn every_order_but_6_has_an_orthogonal_pair() {
    assert_eq!(LatinSquare::orthogonal_pair(order(6)), Err(NoPair));
    for n in (3..=99).filter(|&n| n != 6) {
        let pair = LatinSquare::orthogonal_pair(order(n)).unwrap();
        let [a, b] = pair.each_ref().map(|square| numbers(&square.to_string()));
        assert!(is_latin(&a) && is_latin(&b), "order {n}");
        let pairs: Vec<(i64, i64)> = a.concat().into_iter().zip(b.concat()).collect();
        assert_eq!(pairs.iter().collect::<HashSet<_>>().len(), n * n, "order {n}");
        assert!(pair[0].is_orthogonal_to(&pair[1]) && !pair[0].is_orthogonal_to(&pair[0]));
        if n % 2 == 1 {
            let siamese = MagicSquare::new(magic::Order::new(n).unwrap());
            assert!(
                pairs.iter().map(|(a, b)| n as i64 * (a - 1) + b).eq(siamese.grid().values().iter().copied())
            );
        }
    }
}

#[test]
fn random_squares_are_latin_at_every_order() {
    for n in 3..=99 {
        assert!(is_latin(&numbers(&LatinSquare::random(order(n), n as u64).to_string())), "order {n}");
    }
}

#[test]
fn random_squares_of_order_4_are_uniform() {
    const DRAWS_EACH: usize = 40;
    let mut times: HashMap<LatinSquare, usize> = HashMap::new();
    for seed in 0..576 * DRAWS_EACH as u64 {
        *times.entry(LatinSquare::random(order(4), seed)).or_default() += 1;
    }
    assert_eq!(times.len(), 576);
    let chi_squared: f64 =
        times.values().map(|&seen| seen.abs_diff(DRAWS_EACH).pow(2) as f64 / DRAWS_EACH as f64).sum();
    // With 575 degrees of freedom, one fair sample in a thousand is above 686.
    assert!(chi_squared < 686.0, "χ² = {chi_squared}");
}

#[test]
fn a_walk_in_slices_ends_where_a_whole_one_does() {
    let mut walk = RandomWalk::new(order(12), 5);
    assert_eq!((0..).find_map(|_| walk.advance(7)), Some(LatinSquare::random(order(12), 5)));
}

/// Links name a seed or an order and not the square, so these must never change.
#[test]
fn links_keep_their_squares() {
    assert_eq!(
        sha256(&LatinSquare::random(order(7), 42).to_string()),
        include_str!("../data/random-7-42.sha256").trim()
    );
    let pairs = (7..=99).flat_map(|n| LatinSquare::orthogonal_pair(order(n)).unwrap());
    let text: String = pairs.map(|square| square.to_string()).collect();
    assert_eq!(sha256(&text), include_str!("../data/orthogonal.sha256").trim());
}

#[test]
fn a_wanted_sum_is_reached_whenever_any_progression_reaches_it() {
    for n in [1, 3, 4, 5, 6, 8] {
        let order = magic::Order::new(n).unwrap();
        let all = (-300..300).flat_map(|start| (1..5).map(move |by| Progression::new(start, by).unwrap()));
        let reachable: HashSet<i64> = all.map(|numbers| numbers.constant(order)).collect();
        for sum in -60..200 {
            let found = Progression::default().with_constant(order, sum);
            assert_eq!(found.is_ok(), reachable.contains(&sum), "order {n}, sum {sum}");
            if let Ok(numbers) = found {
                let square = MagicSquare::new(order).grid().map(|&number| numbers.number(number));
                let turned = Symmetry::ALL[sum.rem_euclid(8) as usize].of_grid(&square);
                let rows: Vec<Vec<i64>> = turned.rows().map(<[i64]>::to_vec).collect();
                assert_eq!((model(&rows), rows[0].iter().sum()), (Verdict::Magic, sum));
            }
        }
    }
}
