//! Programs with beginners' mistakes, written here independently of the model, and what is said of their output.

use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::*;
use proptest::sample::select;
use quadrille::{Chessboard, Outcome, Puzzle};
use serde_json::Value;

use crate::judging::{ask, check, codes, unpack};
use crate::support::seeded;

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/mistakes/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn is_accepted(accepted: &Value, codes: &[&str]) -> bool {
    let set = |codes: &Value| {
        codes
            .as_array()
            .unwrap()
            .iter()
            .map(|code| code.as_str().unwrap().to_owned())
            .collect::<BTreeSet<_>>()
    };
    accepted
        .as_array()
        .unwrap()
        .iter()
        .any(|accepted| set(accepted) == codes.iter().map(|&code| code.to_owned()).collect())
}

#[test]
fn every_sample_gets_its_mistakes() {
    let mut wrong = Vec::new();
    for case in serde_json::from_slice::<Vec<Value>>(&sample("cases.json")).unwrap() {
        let (name, puzzle) =
            (case["file"].as_str().unwrap(), Puzzle::from_slug(case["puzzle"].as_str().unwrap()).unwrap());
        let report = ask(puzzle, unpack(&[(name, &sample(name))]).unwrap(), true);
        let mark = report.marks().next().unwrap();
        if !is_accepted(&case["accept"], &mark.mistakes) || mark.r#match != Some(mark.mistakes.is_empty()) {
            wrong.push((name.to_owned(), mark.mistakes, mark.message));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_class_is_marked() {
    let report = ask(Puzzle::Latin, unpack(&[("class.zip", &sample("class.zip"))]).unwrap(), true);
    let accepted: Value = serde_json::from_slice(&sample("class.json")).unwrap();
    let (skipped, marked): (Vec<_>, Vec<_>) = report.marks().partition(|mark| mark.verdict == "skipped");
    assert_eq!((skipped.len(), marked.len()), (42, 40));
    assert!(marked.iter().all(|mark| is_accepted(&accepted[mark.file], &mark.mistakes)));
    let overview = report.overview;
    assert_eq!(
        (&*overview.headline.unwrap(), &*overview.causes[0]),
        ("20 of 40 match the expected output.", "The first number: 11 boards.")
    );
}

#[test]
fn it_is_said_as_a_teaching_assistant_would() {
    let text = String::from_utf8(sample("magic-08.txt")).unwrap();
    for is_on in [true, false] {
        let feedback = check(Puzzle::Magic, &text, is_on).entries.remove(0).feedback;
        assert_eq!(
            feedback.remarks[usize::from(!is_on)].text,
            "Your numbers are right up to 7. Up and right of 7 is taken, so 8 belongs below 7. Your program put it below the taken cell."
        );
        assert_eq!((feedback.link.as_deref(), feedback.strokes.len()), (Some("#/magic?order=7&step=8"), 2));
    }
    let bachet = "23 6 19 2 15\n10 18 1 14 22\n17 5 13 21 9\n4 12 25 8 16\n11 24 7 20 3";
    assert!(check(Puzzle::Magic, bachet, true).lines().concat().contains("Bachet"));
    assert_eq!(check(Puzzle::Magic, bachet, false).entries[0].feedback.remarks, []);
}

#[test]
fn what_no_rule_explains_is_not_guessed() {
    let report =
        check(Puzzle::Magic, "17 24 1 8 15\n23 5 7 14 16\n4 6 13 20 22\n10 19 12 21 3\n11 18 25 2 9", true);
    assert!(codes(&report).is_empty() && report.outcome() == Outcome::Fail);
    assert!(codes(&check(Puzzle::Latin, "5  5  5\n5  5  5\n5  5  5", true)).is_empty());
    assert!(report.lines()[1].starts_with("Your numbers are right up to 11. 12 belongs up and right of 11"));
}

#[test]
fn a_list_of_solutions_is_counted() {
    let mut boards: Vec<String> =
        Chessboard::default().solutions(false).take(89).map(|board| board.to_string()).collect();
    boards.push(boards[37].clone());
    let overview = check(Puzzle::Queens, &boards.join("\n\n"), false).overview;
    assert_eq!(
        overview.sentences.join(" "),
        "90 boards, all solutions. Board 90 repeats board 38. 3 of the 92 are missing."
    );
    assert_eq!(overview.examples.iter().filter(|board| !boards.contains(&board.to_string())).count(), 3);
}

#[test]
fn pairs_and_plans_are_judged() {
    let said = |text| check(Puzzle::Latin, text, false).lines().concat();
    assert!(said("1 2 3\n2 3 1\n3 1 2\n\nA B C\nC A B\nB C A").contains("They are orthogonal"));
    assert!(
        said("1,1 2,2 3,3\n2,2 3,3 1,1\n3,3 1,1 2,2")
            .contains("the pair 2,2 is in row 1, column 2 and again in row 2, column 1")
    );
    assert!(said("A B C\nB C A\nC A B\nC B A\nA C B\nB A C").starts_with("Balanced: 6 participants"));
    assert!(
        check(Puzzle::Magic, "8 1 6 = 15\n3 5 7 = 16\n4 9 2 = 15", false)
            .lines()
            .concat()
            .contains("the margin says 16")
    );
}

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

/// The Siamese program of order 7, with another way to choose the cell after a number.
fn moving(next: impl Fn(i64, (i64, i64), &dyn Fn((i64, i64)) -> bool) -> (i64, i64)) -> String {
    let (mut square, mut at) = ([[0; 7]; 7], (0, 3));
    for number in 1..=49 {
        square[at.0 as usize][at.1 as usize] = number;
        at = next(number, at, &|(row, col)| square[row as usize][col as usize] != 0);
    }
    square.iter().map(|row| format!("{row:?}\n")).collect()
}

#[test]
fn other_ways_to_wrap_and_give_way_are_named() {
    let or_below = |ahead, (row, col), is_taken: bool| if is_taken { ((row + 1) % 7, col) } else { ahead };
    let one_edge_at_a_time = moving(|_, at, is_taken| {
        let ahead = match at {
            (0, col) => (6, col),
            (row, 6) => (row, 0),
            (row, col) => (row - 1, col + 1),
        };
        or_below(ahead, at, is_taken(ahead))
    });
    let modulo_six = moving(|_, (row, col), is_taken| {
        let ahead = ((row - 1).rem_euclid(6), (col + 1) % 6);
        or_below(ahead, (row, col), is_taken(ahead))
    });
    let by_count =
        moving(|number, (row, col), _| or_below(((row + 6) % 7, (col + 1) % 7), (row, col), number % 8 == 0));
    for (text, code, words) in [
        (one_edge_at_a_time, "wrap", "stays in the same column when the row wraps round"),
        (modulo_six, "wrap", "as if there were only 6 rows"),
        (by_count, "blocked", "moves down after 8 numbers and then after every 8"),
    ] {
        let report = check(Puzzle::Magic, &text, true);
        assert_eq!(codes(&report), [code].into(), "{text}");
        assert!(report.lines()[1].contains(words), "{:?}", report.lines());
    }
}

#[test]
fn the_right_move_is_told_truly_when_two_rules_break_at_one_step() {
    let text = moving(|_, (row, col), is_taken| {
        let ahead = (if row == 0 { 5 } else { row - 1 }, (col + 6) % 7);
        if is_taken(ahead) { ((row + 1) % 7, col) } else { ahead }
    });
    let report = check(Puzzle::Magic, &text, true);
    assert_eq!(codes(&report), ["direction", "wrap"].into());
    assert!(report.lines()[1].contains("2 wraps round to row 7, column 5."), "{:?}", report.lines());
}

#[test]
fn a_finished_program_is_not_told_that_all_is_well_so_far() {
    let said =
        check(Puzzle::Magic, &String::from_utf8(sample("magic-12.txt")).unwrap(), true).lines().concat();
    assert!(said.contains("never filled") && !said.contains("so far"), "{said}");
}

#[test]
fn a_magic_square_by_one_other_rule_is_called_a_variant() {
    let knight = moving(|_, (row, col), is_taken| {
        let ahead = ((row + 6) % 7, (col + 2) % 7);
        if is_taken(ahead) { ((row + 1) % 7, col) } else { ahead }
    });
    let said = check(Puzzle::Magic, &knight, true).lines().concat();
    assert!(said.contains("moves up 1 and right 2") && said.contains("a variant of the method"), "{said}");
}

#[test]
fn other_cyclic_slips_are_named() {
    for (rows, expected) in [
        (" 3  4  2  3\n 4  2  3  4\n 2  3  4  2\n 3  4  2  3", &["wrap"][..]),
        (" 3  4  1  2\n\n 4  1  2  3\n\n 1  2  3  4\n\n 2  3  4  1", &["spacing"]),
        (" 3  4  1  2\n 2  3  4  1\n 1  2  3  4\n 0  1  2  3", &["shift", "wrap"]),
        (" 3  2  1  4\n 2  1  4  3\n 1  4  3  2\n 4  3  2  1", &["shift"]),
    ] {
        let report = check(Puzzle::Latin, &format!("Order: 4\nFirst: 3\n{rows}"), true);
        assert_eq!(codes(&report), expected.iter().copied().collect(), "\n{rows}");
    }
}

#[test]
fn wrong_shades_are_named() {
    for (board, words) in [
        ("██Qu████\n      Qu\n████████\n      Qu", "depends on the row alone"),
        ("██Qu████\n████████\n████████\n████████", "every square the same shade"),
    ] {
        let said = check(Puzzle::Queens, board, true).lines().concat();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_wrap_may_land_on_any_column() {
    let (mut square, mut row, mut col) = ([[0; 11]; 11], 0, 5);
    for number in 1..=121 {
        square[row][col] = number;
        let ahead = ((row + 10) % 11, if col == 10 { 3 } else { col + 1 });
        (row, col) = if square[ahead.0][ahead.1] == 0 { ahead } else { ((row + 1) % 11, col) };
    }
    let said = check(Puzzle::Magic, &format!("{square:?}"), true).lines().concat();
    assert!(said.contains("Your program comes back in at column 4."), "{said}");
}

#[test]
fn order_99_is_diagnosed() {
    for changes in [["start", "blocked"], ["direction", "numbers"], ["wrap", "transposed"]] {
        assert_eq!(codes(&check(Puzzle::Magic, &siamese(99, &changes, (33, 61)), true)), changes.into());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_two_wrong_rules_are_explained_by_no_more(
        n in select(&[5, 7, 9, 11, 15][..]),
        changes in prop::sample::subsequence(&["start", "direction", "wrap", "blocked", "numbers", "transposed"][..], 0..=2),
        picks in (0..100_i64, 0..100_i64),
    ) {
        let text = siamese(n, &changes, picks);
        let found = codes(&check(Puzzle::Magic, &text, true));
        prop_assert!(found.len() <= changes.len() && found.is_empty() == (text == siamese(n, &[], picks)), "{:?} {:?}\n{}", changes, found, text);
    }

    #[test]
    fn wrong_cyclic_rules_are_named(n in 4..15_i64, first in 2..4_i64, (off, shift, wrap, extra) in (0..2_i64, select(&[1, 1, 0, -1, 2][..]), 0..2_i64, -1..2_i64)) {
        let number = |row: i64, col: i64| (first + off + shift * row + col - 1 + wrap).rem_euclid(n) + 1 - wrap;
        let rows: Vec<String> = (0..n + extra).map(|row| (0..n).map(|col| format!("{:2}", number(row, col))).collect::<Vec<_>>().join(" ")).collect();
        let text = format!("Order: {n}\nFirst: {first}\n{}", rows.join("\n"));
        let expected = [("first", off != 0), ("shift", shift != 1), ("wrap", wrap != 0), ("size", extra != 0)];
        prop_assert_eq!(codes(&check(Puzzle::Latin, &text, true)), expected.into_iter().filter_map(|(code, is_wrong)| is_wrong.then_some(code)).collect(), "\n{}", text);
    }
}
