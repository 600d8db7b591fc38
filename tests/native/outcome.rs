//! One outcome: the exit status, the marks, the list and the card all agree, and wrong work never passes.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use quadrille::core::check::{Assignment, Selection, WhichReading};
use quadrille::present::Tone;
use quadrille::present::check::{self as page, Brought, Card, Report, Submission};
use quadrille::{Chessboard, Judge, Outcome, Puzzle};
use serde_json::Value;

use crate::judging::{ask, check, codes, unpack};
use crate::present::params;
use crate::support::seeded;

pub struct Sample {
    pub puzzle: Puzzle,
    pub name: String,
    pub bytes: Vec<u8>,
    pub case: Value,
}

pub fn samples(folder: &str) -> Vec<Sample> {
    let read =
        |name: &str| fs::read(format!("{}/tests/data/{folder}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let sample = |case: Value| {
        let (name, puzzle) = (case["file"].as_str().unwrap().to_owned(), case["puzzle"].as_str().unwrap());
        Sample { puzzle: Puzzle::from_slug(puzzle).unwrap(), bytes: read(&name), name, case }
    };
    serde_json::from_slice::<Vec<Value>>(&read("cases.json")).unwrap().into_iter().map(sample).collect()
}

fn judged(files: &[&Sample], is_compared: bool) -> Report {
    let named: Vec<(&str, &[u8])> = files.iter().map(|file| (&*file.name, &*file.bytes)).collect();
    ask(files[0].puzzle, unpack(&named).unwrap(), is_compared)
}

#[test]
fn every_sample_is_judged_and_worded_truly() {
    let mut wrong = Vec::new();
    for sample in samples("verdicts") {
        let (case, report) = (&sample.case, judged(&[&sample], sample.case["compare"] == true));
        let said = report.lines().join("\n");
        let is_refused =
            case["may_refuse"] == true && matches!(report.outcome(), Outcome::Unread | Outcome::Unsure);
        let may_name =
            |code| case["may_name"].as_array().is_none_or(|codes| codes.contains(&Value::from(code)));
        let is_right =
            case["passes"].as_bool().is_none_or(|passes| is_refused || passes == (report.exit_status() == 0))
                && codes(&report).into_iter().all(may_name)
                && case["said"].as_str().is_none_or(|words| said.contains(words))
                && case["not_said"].as_str().is_none_or(|words| !said.contains(words));
        wrong.extend(
            (!is_right)
                .then(|| format!("{}: {:?} {:?}\n{said}", sample.name, report.outcome(), codes(&report))),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

fn assert_agreement(puzzle: Puzzle, report: &Report) {
    let outcomes: Vec<Outcome> =
        report.marks().map(|mark| mark.outcome).filter(|&o| o != Outcome::Skipped).collect();
    let all_pass = !outcomes.is_empty() && outcomes.iter().all(|&outcome| outcome == Outcome::Pass);
    let status = if all_pass {
        0
    } else if outcomes.iter().all(|&o| o == Outcome::Unread) {
        2
    } else {
        1
    };
    assert_eq!(report.exit_status(), status);
    for mark in report.marks() {
        assert!(
            mark.r#match.is_none_or(|is_match| is_match == (mark.outcome == Outcome::Pass)),
            "{}",
            mark.message
        );
        assert!(mark.outcome != Outcome::Pass || mark.mistakes.is_empty(), "{}", mark.message);
        assert!(mark.outcome == Outcome::Pass || !mark.message.contains("It matches"), "{}", mark.message);
        assert!(!mark.message.is_empty());
    }
    assert!(report.items().0.iter().all(|item| item.outcome == report.entries[item.index].outcome));

    let mut submission = Submission::from_link(&params(&format!("#/{}/check?text=x", puzzle.slug())));
    submission.remember(report, report.opening());
    let chosen = Some((report, report.opening()));
    let (card, tone) = (Card::new(&submission, chosen), page::show(&submission, chosen).judgement.tone);
    assert_eq!(
        (card.outcome == Some(Outcome::Pass), matches!(tone, Tone::Good | Tone::Won)),
        (all_pass, all_pass)
    );
    assert!(card.is_match.is_none_or(|is_match| is_match == all_pass));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn everything_follows_from_one_outcome_and_no_file_changes_another(
        puzzle in select(&[Puzzle::Queens, Puzzle::Magic, Puzzle::Latin][..]),
        picks in subsequence(Vec::from_iter(0..40), 2..12),
        is_compared: bool,
    ) {
        let all: Vec<Sample> = ["verdicts", "mistakes", "inputs"].into_iter().flat_map(samples).collect();
        let own: Vec<&Sample> = all.iter().filter(|sample| sample.puzzle == puzzle).collect();
        let files: Vec<&Sample> = picks.iter().map(|&pick| own[pick * own.len() / 40]).collect();
        let alone: Vec<Report> = files.iter().map(|file| judged(&[file], is_compared)).collect();
        let together = judged(&files, is_compared);
        alone.iter().chain([&together]).for_each(|report| assert_agreement(puzzle, report));
        prop_assert!(together.entries.iter().eq(alone.iter().flat_map(|report| &report.entries)));
    }
}

#[test]
fn what_was_not_checked_is_said() {
    for (puzzle, text, words) in [
        (Puzzle::Magic, "8 1 6\n3 5 7\n4 9 2", "no magic number was found"),
        (Puzzle::Latin, " 2  3  1\n 3  1  2\n 1  2  3", "the first number was taken from the output"),
        (Puzzle::Queens, "2 4 1 3", "no word on whether it is safe"),
    ] {
        let report = check(puzzle, text, true);
        assert!(
            report.outcome() == Outcome::Pass && report.lines().concat().contains(words),
            "{:?}",
            report.lines()
        );
    }
}

#[test]
fn a_sound_square_that_would_lose_marks_is_told_so_quietly() {
    for (puzzle, text, would_lose) in [
        (Puzzle::Magic, "4 3 8\n9 5 1\n2 7 6", true),
        (Puzzle::Magic, "8 1 6\n3 5 7\n4 9 2", false),
        (Puzzle::Magic, "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1", false),
        (Puzzle::Latin, "1 2 3\n2 3 1\n3 1 2", true),
        (Puzzle::Latin, "A B C\nB C A\nC A B", false),
    ] {
        let report = check(puzzle, text, false);
        assert_eq!(
            (report.outcome(), report.lines().concat().contains("lose marks")),
            (Outcome::Pass, would_lose),
            "{text}"
        );
    }
}

#[test]
fn code_is_called_code() {
    for (text, words, outcome) in [
        (
            "def magic(n):\n    sq = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]\n    print(sq)",
            "source code",
            Outcome::Unread,
        ),
        (
            "#include <stdio.h>\nint main() {\n  int a[3][3] = {{8,1,6},{3,5,7},{4,9,2}};\n}",
            "source code",
            Outcome::Unread,
        ),
        (
            "Magic.java:7: error: ';' expected\n  int n = 3\n  ^\n1 error\n8 1 6\n3 5 7\n4 9 2",
            "did not compile",
            Outcome::Fail,
        ),
        (
            "  File \"m.py\", line 3\n    for i in range(n)\nSyntaxError: expected ':'",
            "did not compile",
            Outcome::Fail,
        ),
        ("int[][] square = {{8, 1, 6}, {3, 5, 7}, {4, 9, 2}};", "Magic:", Outcome::Pass),
    ] {
        let report = check(Puzzle::Magic, text, false);
        assert!(
            report.outcome() == outcome && report.lines()[0].contains(words),
            "{text}\n{:?}",
            report.lines()
        );
    }
}

#[test]
fn a_list_fails_for_a_repeat_or_for_lacking_a_few() {
    let all: Vec<String> = Chessboard::default().solutions(false).map(|board| board.to_string()).collect();
    let outcome = |boards: &[String]| Judge::new(Puzzle::Queens).text(&boards.join("\n\n")).outcome();
    let outcomes = [12, 46, 47, 91, 92].map(|listed| outcome(&all[..listed]));
    assert_eq!(outcomes, [Outcome::Pass, Outcome::Pass, Outcome::Fail, Outcome::Fail, Outcome::Pass]);
    let said = check(Puzzle::Queens, &[&all[..], &all[..9]].concat().join("\n\n"), false)
        .overview
        .sentences
        .concat();
    assert!(
        (1..=9).all(|first| said.contains(&format!("Board {} repeats board {first}.", 92 + first))),
        "{said}"
    );
}

#[test]
fn a_board_that_may_have_lost_a_row_is_asked_about() {
    let short = ". Q . . . .\n. . . Q . .\n. . . . . Q\nQ . . . . .\n. . Q . . .";
    let judge = Judge::new(Puzzle::Queens);
    assert_eq!(judge.text(short).outcome(), Outcome::Unsure);
    assert_eq!(judge.text(&format!("A board of 5x6\n{short}")).outcome(), Outcome::Pass);
    let chosen = Selection { choice: WhichReading::Index(0), ..Selection::default() };
    assert_eq!(ask(Puzzle::Queens, Brought::Text(short.into(), chosen), false).outcome(), Outcome::Pass);
    assert_eq!(judge.comparing(Assignment::default()).text(short).outcome(), Outcome::Fail);
}
