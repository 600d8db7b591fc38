//! Maps as people write them.

use proptest::prelude::*;
use quadrille::regions::Board;
use quadrille::{Grid, Judge, Outcome, Position, Puzzle};

use super::{board_of, maps};
use crate::support::seeded;

const FORMS: usize = 16;

fn written(rows: &[Vec<usize>], form: usize) -> String {
    let letters: Vec<String> = ('A'..='Z').map(String::from).collect();
    let small: Vec<String> = ('a'..='z').map(String::from).collect();
    let numbers = |first: usize| Vec::from_iter((first..first + 26).map(|number| number.to_string()));
    let quoted: Vec<String> = letters.iter().map(|letter| format!("'{letter}'")).collect();
    let emoji: Vec<String> =
        "🟥 🟦 🟩 🟨 ⬜\u{fe0f} 🟪 🟧 🟫 ⬛ 🔴 🔵 🟢".split(' ').map(String::from).collect();
    let draw = |symbols: &[String], cells: &str, lines: &str| {
        let row =
            |row: &Vec<usize>| row.iter().map(|&at| symbols[at].clone()).collect::<Vec<_>>().join(cells);
        rows.iter().map(row).collect::<Vec<_>>().join(lines)
    };
    match form {
        0 => draw(&letters, "", "\n"),
        1 => draw(&letters, " ", "\n"),
        2 => draw(&letters, "", "/"),
        3 => draw(&small, "", "\r\n"),
        4 => draw(&numbers(0), " ", "\n"),
        5 => draw(&numbers(1), ",", "\n"),
        6 if rows.len() < 10 => draw(&numbers(0), "", "\n"),
        7 if rows.len() <= emoji.len() => draw(&emoji, "", "\n"),
        8 if rows.len() <= emoji.len() => format!("Puzzle #123\n{}\nI am stuck!", draw(&emoji, " ", "\n")),
        9 => format!("[[{}]]", draw(&numbers(0), ", ", "], [")),
        10 => format!("board = [\n  [{}],\n]", draw(&numbers(1), ", ", "],\n  [")),
        11 => format!("[[{}]]", draw(&quoted, ", ", "],\n [")),
        12 => format!("[\"{}\"]", draw(&letters, "", "\", \"")),
        13 => format!("[\n  \"{}\"\n]", draw(&letters, "", "\",\n  \"")),
        14 => format!("Today\n{}\n\nThanks for the help.", draw(&letters, "", "\n")),
        _ => draw(&letters, "\t", "\n"),
    }
}

fn read(text: &str) -> Result<Board, String> {
    let readings = Position::read(Puzzle::Regions, text).map_err(|why| why.to_string())?;
    Ok(readings[0].value.as_regions().unwrap().clone())
}

fn outcome(text: &str) -> Outcome {
    Judge::new(Puzzle::Regions).text(text).outcome()
}

fn is_read_as(text: &str, rows: &[Vec<usize>]) -> bool {
    let expected = Board::of_keys(&Grid::from_rows(rows).unwrap());
    read(text).is_ok_and(|board| board.queens().is_empty() && Board::of_keys(board.squares()) == expected)
        && outcome(text) == Outcome::Pass
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_form_reads_back(rows in maps(4..=12), form in 0..FORMS) {
        let text = written(&rows, form);
        prop_assert!(is_read_as(&text, &rows), "{text}\n{:?}", read(&text));
    }

    #[test]
    fn small_letters_are_queens(rows in maps(4..=26), columns in prop::collection::vec(0..26_usize, 0..26)) {
        let board = board_of(&rows).with_queens(columns.iter().enumerate().map(|(row, &col)| quadrille::Cell::new(row, col)));
        prop_assert_eq!(read(&board.to_string()), Ok(board));
    }
}

/// In these, a row or a column looks like labels or a rule, and rows have nothing in common.
#[test]
fn stripes_read_back() {
    for (side, form) in [4, 5, 9].into_iter().flat_map(|side| (0..FORMS).map(move |form| (side, form))) {
        for rows in [Vec::from_iter((0..side).map(|row| vec![row; side])), vec![(0..side).collect(); side]] {
            let text = written(&rows, form);
            assert!(is_read_as(&text, &rows), "{text}\n{:?}", read(&text));
        }
    }
}

#[test]
fn what_is_no_map_is_refused_with_the_cause() {
    for (text, cause) in [
        ("AABB\nAABB\nCCCC\nCCCC", "too few regions: it has 3"),
        ("AAAA/AAAA/BBBB/BBBB", "too few regions: it has 2"),
        ("ABCD/EFGH/AAAA/AAAA", "too many regions: it has 8"),
        ("1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 5", "too many regions: it has 5"),
        ("AABB\nAABB\nCCD\nCCDD", "row 3 has 3 cells"),
        ("AABBE\nAABBE\nCCDDE\nCCDDE", "4 rows and 5 columns"),
        ("A A B B\nA . B B\nC C D D\nC C D D", "row 2, column 2 is in no region"),
        ("A B C\nA B C\nA B C", "from 4×4 to 26×26"),
        ("Hello there", "No grid was found"),
    ] {
        assert!(read(text).is_err_and(|why| why.contains(cause)), "{text}\n{:?}", read(text));
        assert_eq!(outcome(text), Outcome::Unread);
    }
}

#[test]
fn the_judge_fails_a_conflict() {
    assert_eq!(outcome("AaBB\nCABb\ncCBB\nCCdD"), Outcome::Pass);
    assert_eq!(outcome("AaBB\nCABb\ncCBB\nCCdD\n\nAAbB\nCaBB\nCCBB\nCCDD"), Outcome::Fail);
}
