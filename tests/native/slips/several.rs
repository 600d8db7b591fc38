//! Programs with more than one slip, from their text to their marks.

use std::collections::BTreeSet;

use quadrille::Puzzle;

use crate::judging::{check, codes};

/// The Siamese program as a student writes it, with any two of its lines changed.
fn siamese(n: i64, changes: &[&str], (a, b): (i64, i64)) -> String {
    let has = |change| changes.contains(&change);
    let (mut row, mut col) = if has("start") { (1 + a % (n - 1), b % n) } else { (0, n / 2) };
    let (down, right) = if has("direction") {
        [(1, 1), (-1, -1), (1, -1), (-2, 1), (-1, 2)][a as usize % 5]
    } else {
        (-1, 1)
    };
    let (first, last) = if has("numbers") {
        [(0, n * n - 1), (1, n * n - 1), (1, n * n - n)][b as usize % 3]
    } else {
        (1, n * n)
    };
    let mut square = vec![vec![0; n as usize]; n as usize];
    for number in first..=last {
        square[row as usize][col as usize] = number;
        let (mut r, mut c) = ((row + down).rem_euclid(n), (col + right).rem_euclid(n));
        if has("wrap") {
            (r, c) = if b % 2 == 0 {
                ((row + down).clamp(0, n - 1), c)
            } else {
                (r, (col + right).clamp(0, n - 1))
            };
        }
        if square[r as usize][c as usize] != 0 {
            (r, c) = if has("blocked") {
                [(r + 1, c), (row + 2, col), (row, col + 1), (r, c)][b as usize % 4]
            } else {
                (row + 1, col)
            };
        }
        (row, col) = (r % n, c % n);
    }
    let cell = |r: usize, c: usize| if has("transposed") { square[c][r] } else { square[r][c] };
    (0..n as usize)
        .map(|r| (0..n as usize).map(|c| format!("{:6}", cell(r, c))).collect::<String>() + "\n")
        .collect()
}

/// Of outputs with the rules that are truly wrong in each: at least so many in 20 have all those named, and at most
/// one in 20 has another named.
fn assert_named(puzzle: Puzzle, outputs: &BTreeSet<(String, Vec<&str>)>, in_twenty: usize) {
    let (mut named, mut untrue) = (0, 0);
    for (text, wrong) in outputs {
        let found = codes(&check(puzzle, text, true));
        named += usize::from(found == wrong.iter().copied().collect());
        untrue += usize::from(found.iter().any(|code| !wrong.contains(code)));
    }
    let all = outputs.len();
    println!("{puzzle:?}: {named} named and {untrue} untrue of {all}");
    assert!(
        named * 20 >= all * in_twenty && untrue * 20 <= all,
        "{named} named and {untrue} untrue of {all}"
    );
}

#[test]
fn two_wrong_siamese_rules_are_named() {
    let rules = ["start", "direction", "wrap", "blocked", "numbers", "transposed"];
    let mut outputs = BTreeSet::new();
    for (index, first) in rules.into_iter().enumerate() {
        for (&second, pick) in
            rules[index + 1..].iter().flat_map(|second| (0..24).map(move |pick| (second, pick)))
        {
            let n = [5, 7, 9, 11, 15][pick as usize * 7 / 3 % 5];
            outputs.insert((siamese(n, &[first, second], (pick * 3, pick)), vec![first, second]));
        }
    }
    assert_named(Puzzle::Magic, &outputs, 15);
}

#[test]
fn order_99_is_diagnosed() {
    for changes in [["start", "blocked"], ["direction", "numbers"], ["wrap", "transposed"]] {
        assert_eq!(codes(&check(Puzzle::Magic, &siamese(99, &changes, (33, 61)), true)), changes.into());
    }
}

#[test]
fn several_wrong_cyclic_rules_are_named() {
    let mut outputs = BTreeSet::new();
    for (n, first) in [(4, 2), (7, 3), (12, 2)] {
        for choice in 0..48_i64 {
            let (off, wrap, extra, shift) = (choice % 2, choice / 2 % 2, choice / 4 % 3 - 1, choice / 12 - 1);
            let number =
                |row: i64, col: i64| (first + off + shift * row + col - 1 + wrap).rem_euclid(n) + 1 - wrap;
            let row = |row| {
                (0..n).map(|col| format!("{:2}", number(row, col))).collect::<Vec<_>>().join(" ") + "\n"
            };
            let text = format!("Order: {n}\nFirst: {first}\n{}", (0..n + extra).map(row).collect::<String>());
            let rules =
                [("first", off != 0), ("shift", shift != 1), ("wrap", wrap != 0), ("size", extra != 0)];
            outputs.insert((
                text,
                rules.into_iter().filter_map(|(code, is_wrong)| is_wrong.then_some(code)).collect(),
            ));
        }
    }
    assert_named(Puzzle::Latin, &outputs, 17);
}

#[test]
fn a_magic_square_by_one_other_rule_is_called_a_variant() {
    let said = check(Puzzle::Magic, &siamese(7, &["direction"], (4, 0)), true).lines().concat();
    assert!(said.contains("moves up 1 and right 2") && said.contains("a variant of the method"), "{said}");
}

#[test]
fn blank_lines_between_rows_are_spacing() {
    let text = "Order: 4\nFirst: 3\n 3  4  1  2\n\n 4  1  2  3\n\n 1  2  3  4\n\n 2  3  4  1";
    assert_eq!(codes(&check(Puzzle::Latin, text, true)), ["spacing"].into());
}
