//! The reader on the samples, and on one board in each notation.

use proptest::prelude::*;
use quadrille::core::magic::{MagicSquare, Order};
use quadrille::core::read::{self, Content, MAX_BYTES};
use quadrille::core::text::write;
use quadrille::{Judge, Outcome, Position, Puzzle};
use serde_json::json;

use crate::judging::check;
use crate::outcome::samples;
use crate::support::seeded;

#[path = "../fuzz/targets/sound.rs"]
mod sound;

const LO_SHU: &str = "8,1,6/3,5,7/4,9,2";
const FOUR_QUEENS: &str = ".,Q,.,./.,.,.,Q/Q,.,.,./.,.,Q,.";

/// Every reading in the compact form, or else the refusal.
fn outcome(puzzle: &str, text: &str) -> Vec<String> {
    match Position::read(Puzzle::from_slug(puzzle).unwrap(), text) {
        Ok(all) => all.iter().map(|reading| write::compact(&reading.value.table())).collect(),
        Err(error) => vec![error.to_string()],
    }
}

#[track_caller]
fn assert_all_read(puzzle: &str, expected: &str, texts: &[&str]) {
    let outcomes = texts.iter().map(|text| (text, outcome(puzzle, text).remove(0)));
    let wrong: Vec<_> = outcomes.filter(|(_, first)| first != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_sample_is_read_as_listed_or_is_a_rare_form_and_refused() {
    let (mut wrong, mut rare, mut refused) = (Vec::new(), 0, Vec::new());
    for sample in ["inputs", "pasted", "logs"].into_iter().flat_map(samples) {
        let (case, text) = (&sample.case, read::decode(&sample.bytes).unwrap_or_default());
        sound::assert_sound(sample.puzzle, &text);
        let (judged, report) = (Judge::new(sample.puzzle).text(&text), check(sample.puzzle, &text, false));
        let (verdicts, said): (Vec<_>, _) =
            (report.marks().map(|mark| mark.verdict).collect(), report.lines().join(" "));
        rare += usize::from(case["may_refuse"] == true);
        let is_right = match (case["error"].as_str(), &judged.parts[0].content) {
            (Some(cause), _) => judged.outcome() == Outcome::Unread && said.contains(cause),
            _ if matches!(judged.outcome(), Outcome::Unread | Outcome::Unsure) => {
                refused.push(sample.name.clone());
                case["may_refuse"] == true
            }
            _ if case["boards"].is_array() => case["boards"] == json!(verdicts),
            _ if json!([case["verdict"]]) != json!(verdicts) => false,
            (_, Some(Content::Position(Position::Queens(board)))) => {
                let queens: Vec<_> = board.queens().iter().map(|queen| [queen.row, queen.col]).collect();
                json!([board.size().rows, board.size().cols, queens])
                    == json!([case["rows"], case["cols"], case["queens"]])
            }
            (_, Some(Content::Position(square))) => {
                let cells = case["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
                cells.map(|cell| cell.as_str().unwrap_or("")).eq(square.table().values())
            }
            _ => false,
        };
        wrong.extend((!is_right).then(|| format!("{}: {verdicts:?} {said:.300}", sample.name)));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(refused.len() * 4 <= rare, "of {rare}: {refused:?}");
}

#[test]
fn numbers_in_any_layout() {
    let texts = [
        "((8, 1, 6), (3, 5, 7), (4, 9, 2))",
        "[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]",
        ">>> m\narray([[8, 1,\n   6],\n  [3, 5,\n   7],\n  [4, 9,\n   2]], dtype=int32)\n>>> ",
        "[[8.0e+00 1.0e+00 6.0e+00]\n [3.0e+00 5.0e+00 0.7e+01]\n [4.0e+00 9.0e+00 2.0e+00]]",
        "int[][] m = new int[][]{\n\tnew int[]{8, 1, 6},\n\tnew int[]{3, 5, 7},\n\tnew int[]{4, 9, 2},\n};",
        "int m[3][3] = {\n {8, 1, 6}, // row 1\n {3, 5, 7}, // row 2\n {4, 9, 2}\n};",
        "{\"order\": 3, \"square\": [[8,1,6],[3,5,7],[4,9,2]], \"sum\": 15}",
        "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2",
        "> m\n     [,1] [,2]\n[1,] 8 1\n[2,] 3 5\n[3,] 4 9\n     [,3]\n[1,] 6\n[2,] 7\n[3,] 2\n> ",
        ">> magic(3)\nans =\n Columns 1 through 2\n\n 8 1\n 3 5\n 4 9\n\n Column 3\n\n 6\n 7\n 2\n>>",
        "| 8 | 1 | 6 |\n|---|---|---|\n| 3 | **5** | 7 |\n| 4 | 9 | 2 |",
        "|   | 0 | 1 | 2 |\n|--:|--:|--:|--:|\n| 0 | 8 | 1 | 6 |\n| 1 | 3 | 5 | 7 |\n| 2 | 4 | 9 | 2 |",
        "Here it is (order 3):\n```text\n8 1 6\n3 5 7\n4 9 2\n```\nSum = 15",
        "\\begin{table}\\begin{tabular}{|*{3}{c|}}\\hline $8$&1&6\\\\\\hline 3&\\textbf{5}&7\\\\[2pt]4&9&2\\\\\\hline\\end{tabular}",
        "┌───┬───┬───┐\n│ 8 │ 1 │ 6 │\n├───┼───┼───┤\n│ 3 │ 5 │ 7 │\n│ 4 │ 9 │ 2 │\n└───┴───┴───┘",
        "8,1,6,\n3,5,7,\n4,9,2",
        ",,,\n,8,1,6\n,3,5,7\n,4,9,2",
        "Title,,,\n8,1,6,\n3,5,7,\n4,9,2,",
        "8\u{a0}1\u{a0}6\n\n3\u{a0}5\u{a0}7\n\n4\u{a0}9\u{a0}2",
        "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2",
        "Row 1: [8, 1, 6]\nRow 2: [3, 5, 7]\nRow 3: [4, 9, 2]",
        "3\n8 1 6\n3 5 7\n4 9 2\n15",
        "Magic square 3\n\t8 1 6\n\t3 5 7\n\t4 9 2",
        "Magic square 3 x 3\n8 1 6\n3 5 7\n4 9 2\nRow sums 15 15 15",
        "3 x 3\n8 1 6\n3 5 7\n4 9 2",
        "8 1 6; 3 5 7; 4 9 2",
        "8,1,6/3,5,7/4,9,2",
        "8/1/6\n3/5/7\n4/9/2",
        "8 1 6 3 5 7 4 9 2",
    ];
    assert_all_read("magic", LO_SHU, &texts);
    assert_all_read("latin", LO_SHU, &texts);
    let only_as_numbers = [
        "   a  b  c\nx  8  1  6\ny  3  5  7\nz  4  9  2\n\n[3 rows x 3 columns]",
        "0,1,2\n8,1,6\n3,5,7\n4,9,2",
        "sep=;\r8,0;1,0;6,0;\r3,0;5,0;7,0;\r4,0;9,0;2,0;\r",
        ",0.0,1.0,2.0\n0,8,1,6\n1,3,5,7\n2,4,9,2",
    ];
    assert_all_read("magic", LO_SHU, &only_as_numbers);
}

#[test]
fn empty_cells_and_symbols() {
    let holes = [
        "     0    1  2\n0  NaN  2.0  3\n1  2.0  NaN  1\n2  3.0  1.0  2",
        "     [,1] [,2] [,3]\n[1,] NA 2 3\n[2,] 2 NA 1\n[3,] 3 1 2",
        "[[None, 2, 3], [2, None, 1], [3, 1, 2]]",
        "[[\".\", \"2\", \"3\"], [\"2\", \"\", \"1\"], [\"3\", \"1\", \"2\"]]",
        "\t2\t3\n2\t\t1\n3\t1\t2",
        "n/a,2,3\n2,,1\n3,1,2",
        "_ 2 3\n2 ? 1\n3 1 2",
        "0 2 3\n2 0 1\n3 1 2",
    ];
    assert_all_read("magic", ",2,3/2,,1/3,1,2", &holes);
    assert_all_read("latin", ",2,3/2,,1/3,1,2", &holes);
    let letters = [
        "Square\nABC\nBCA\nCAB",
        "['ABC', 'BCA', 'CAB']",
        "[['A' 'B' 'C']\n ['B' 'C' 'A']\n ['C' 'A' 'B']]",
        "Here is the Latin square that you asked for, of order 3\nA B C\nB C A\nC A B\nThat is all",
        "participant,period_1,period_2,period_3\n1,A,B,C\n2,B,C,A\n3,C,A,B",
        "* | A B C\n--+------\nA | A B C\nB | B C A\nC | C A B",
    ];
    assert_all_read("latin", "A,B,C/B,C,A/C,A,B", &letters);
    assert_all_read("latin", "low dose,none/none,low dose", &["low dose,none\nnone,low dose"]);
}

#[test]
fn queens_in_any_notation() {
    let texts = [
        "  a b c d\n4 . ♛ . . 4\n3 . . . ♛ 3\n2 ♛ . . . 2\n1 . . ♛ . 1\n  a b c d",
        "  +---------+\n4 | . Q . . |\n3 | . . . Q |\n2 | Q . . . |\n1 | . . Q . |\n  +---------+\n    a b c d",
        "|   | Q |   |   |\n|   |   |   | Q |\n| Q |   |   |   |\n|   |   | Q |   |",
        "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n3  0  0  1  0",
        "Enter n: 4\nSolution 1\n-Q--\n---Q\nQ---\n--Q-",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
        "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,",
        "0100\n0001\n1000\n0010",
        "o x o o\no o o x\nx o o o\no o x o",
        "Board:\r\n██Qu██\r\n  ██  Qu\r\nQu  ██\r\n  ██Qu██\r\n",
        "Solution: 2 4 1 3",
        "Solution 1: [1, 3, 0, 2]",
        "2\n4\n1\n3",
        "Qb4, Qd3, Qa2, Qc1",
    ];
    assert_all_read("queens", FOUR_QUEENS, &texts);
}

#[test]
fn faults_are_named_with_their_place() {
    let cases = [
        ("magic", "8 1\n3 5 7\n4 9 2", "row 1 has 2 cells"),
        ("magic", "8 1 6\n3 5 7\n4", "row 3 has 1 cell"),
        ("magic", "8 1 6 0\n3 5 7\n4 9 2", "row 1 has 4 cells"),
        ("magic", "B l 6\n3 5 7\n4 9 2", "“B” in row 1, column 1"),
        ("magic", "8 1 6\na b c\n4 9 2", "“a” in row 2, column 1"),
        ("magic", "[[8, 1, 6], [3, 5], [4, 9, 2]]", "row 2 has 2 cells"),
        ("magic", "1 2\n3 1e99", "15 digits"),
        ("magic", "hello", "No grid"),
        ("latin", "0 1 2\n1 2 3 0\n2 3 0 1\n3 0 1 2", "row 1 has 3 cells"),
        ("latin", "1 2 3 4\n2 3 4 1\n3 4 1 2", "3 rows and 4 columns"),
        ("latin", "ABCD\nBCDA\nCDAB\nDAB", "row 4 has 3 cells"),
        ("queens", ".Q..\n...Q\nQ...\n..Q", "row 4 has 3 cells"),
        ("queens", ".Z..\n...Q\nQ...\n..Q.", "“Z” in row 1, column 2"),
        ("queens", "██Qu██  \n  ██\nQu  ██  \n  ██Qu██", "row 2"),
        ("queens", "1Q2/3K/Q3/2Q1", "“K” in row 2, column 4"),
        ("queens", "2 4 l 3", "“l”"),
        ("queens", "b4 d3 a22x c1", "“a22x”"),
    ];
    let outcomes = cases.map(|(puzzle, text, cause)| (text, cause, outcome(puzzle, text).remove(0)));
    let wrong: Vec<_> = outcomes.iter().filter(|(_, cause, said)| !said.contains(cause)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn doubts_give_both_readings() {
    assert_eq!(outcome("magic", "7 0 5\n2 4 6\n3 8 1"), ["7,0,5/2,4,6/3,8,1", "7,,5/2,4,6/3,8,1"]);
    assert_eq!(outcome("magic", "8 1 6\n3 5 7\n4 0 2"), ["8,1,6/3,5,7/4,0,2", "8,1,6/3,5,7/4,,2"]);
    assert_eq!(outcome("magic", "1.000 999\n998 997"), ["1000,999/998,997", "1,999/998,997"]);
    assert_eq!(outcome("magic", ",1,2,3\n1,8,1,6\n2,3,5,7\n3,4,9,2")[1], ",1,2,3/1,8,1,6/2,3,5,7/3,4,9,2");
    assert_eq!(outcome("queens", "1 2 1"), ["Q,.,./.,Q,./Q,.,.", ".,Q,./.,.,Q/.,Q,."]);
    assert_eq!(outcome("magic", "8 1 6\n3 5 7\n4 9 2"), [LO_SHU]);
}

#[test]
fn encodings() {
    let text = "Füße €\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let marked = [[&[0xff, 0xfe], &little[..]].concat(), [&[0xfe, 0xff], &big[..]].concat()];
    for bytes in [&marked[0], &marked[1], &b"F\xfc\xdfe \x80\n"[..]] {
        assert_eq!(read::decode(bytes).unwrap(), text);
    }
    for unmarked in [little, big] {
        assert!(read::decode(&unmarked).unwrap_err().to_string().contains("byte order mark"));
    }
    assert!(read::decode(b"PK\x03\x04").unwrap_err().to_string().contains("CSV"));
    assert!(read::decode(&[0; 64]).is_err());
    assert_all_read("magic", LO_SHU, &[&read::decode(b"\x07Size: 4\x083\n8 1 6\n3 5 7\n4 9 2").unwrap()]);
}

#[test]
fn limits() {
    let largest = MagicSquare::new(Order::new(99).unwrap()).to_string();
    let header: Vec<String> = (0..99).map(|col| col.to_string()).collect();
    let rows: Vec<String> = largest.lines().enumerate().map(|(row, line)| format!("{row} {line}")).collect();
    for corner in ["", "index "] {
        let labelled = format!("{corner}{}\n{}", header.join(" "), rows.join("\n"));
        assert_eq!(Position::read(Puzzle::Magic, &labelled).unwrap()[0].value.to_string(), largest);
    }
    for puzzle in ["magic", "latin", "queens"] {
        assert!(outcome(puzzle, &("1 ".repeat(100) + "\n").repeat(100))[0].contains("99"));
        assert!(outcome(puzzle, &"1".repeat(MAX_BYTES + 1))[0].contains("10 MB"));
        // Anything quadratic would take minutes over these.
        let puzzle = Puzzle::from_slug(puzzle).unwrap();
        sound::assert_sound(puzzle, &"1 ".repeat(500 * 500));
        for piece in ["[", "[1 2]", " 'a", "1\n", ",", "\\begin{", "&#", "1/", "Qu\n", "a b\n1\n"] {
            sound::assert_sound(puzzle, &piece.repeat(100_000 / piece.len()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_line_of_any_text_is_accounted_for(text in r#"([012 \n,;|/\t"'Qa.:\[\]()&\\é-]|██|Qu|\|---\||\\begin\{matrix\}|8 1 6\n|\. Q \.\n|Size: |<tr><td>){0,40}"#) {
        Puzzle::ALL.into_iter().for_each(|puzzle| sound::assert_sound(puzzle, &text));
    }
}

#[test]
fn a_first_row_may_follow_a_prompt_on_its_line() {
    assert_all_read("latin", "1,2,3/2,3,1/3,1,2", &["Enter n: 1 2 3\n2 3 1\n3 1 2"]);
    assert_all_read("magic", LO_SHU, &["Order? 8 1 6\n3 5 7\n4 9 2\nSum: 15"]);
}

#[test]
fn a_loop_that_runs_once_too_often_is_not_taken_for_labels() {
    assert!(outcome("latin", "1 2 3 1\n2 3 1 2\n3 1 2 3")[0].contains("4 columns"));
    assert!(outcome("latin", "1 2 3\n2 3 1\n3 1 2\n1 2 3")[0].contains("4 rows"));
}
