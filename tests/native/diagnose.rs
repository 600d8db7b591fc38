//! Samples of beginners' mistakes, and what is said of them.

use std::collections::BTreeSet;
use std::fs;

use quadrille::{Chessboard, Outcome, Puzzle};
use serde_json::Value;

use crate::judging::{ask, check, codes, unpack};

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
        assert_eq!(
            (feedback.link.as_deref(), feedback.strokes.len()),
            (Some("#/magic?order=7&step=8&loop=on&line=9"), 2)
        );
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

#[test]
fn a_finished_program_is_not_told_that_all_is_well_so_far() {
    let said =
        check(Puzzle::Magic, &String::from_utf8(sample("magic-12.txt")).unwrap(), true).lines().concat();
    assert!(said.contains("never filled") && !said.contains("so far"), "{said}");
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
