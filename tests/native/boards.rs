//! The reader on whole texts: several boards, and what becomes of every line.

use proptest::prelude::*;
use proptest::sample::select;
use quadrille::core::check::Assignment;
use quadrille::core::read::{self, Content, Role, Sheet};
use quadrille::core::text::write;
use quadrille::{
    Cell, Chessboard, Grid, Judge, LatinSquare, MagicSquare, Outcome, Position, Puzzle, latin, magic,
};

use crate::support::seeded;

fn sheet(puzzle: Puzzle, text: &str) -> Sheet {
    read::boards(puzzle, text).remove(0).value
}

fn positions(sheet: &Sheet) -> Vec<Position> {
    let position = |content: &Content| {
        if let Content::Position(position) = content { Some(position.clone()) } else { None }
    };
    sheet.boards.iter().filter_map(|board| position(&board.content)).collect()
}

/// Each board in short, and then `?` if the judge is unsure; or else the refusal.
fn outcome(puzzle: Puzzle, text: &str) -> String {
    let judged = Judge::new(puzzle).text(text);
    let short = |board: &read::Board| match &board.content {
        Content::Position(Position::Queens(board)) => format!("{} {}", board.size(), board.queens_in_link()),
        Content::Position(square) => write::compact(&square.table()),
        Content::FirstRows(draft, _) => write::compact(&draft.table()),
        other => format!("table {}", other.size()),
    };
    let doubt = if judged.outcome() == Outcome::Unsure { "?" } else { "" };
    match &judged.readings[0].value {
        Sheet { refusal: Some(refusal), .. } => format!("refused: {refusal}"),
        sheet => sheet.boards.iter().map(short).collect::<Vec<_>>().join(" | ") + doubt,
    }
}

#[track_caller]
fn assert_all(puzzle: Puzzle, expected: &str, texts: &[&str]) {
    let is_right = |found: &str| {
        if let Some(cause) = expected.strip_prefix("refused: ") {
            found.starts_with("refused") && found.contains(cause)
        } else {
            found == expected
        }
    };
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, outcome(puzzle, text)))
        .filter(|(_, found)| !is_right(found))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const FOUR: &str = "4×4 1.2,2.4,3.1,4.3";
const BOTH_FOURS: &str = "4×4 1.2,2.4,3.1,4.3 | 4×4 1.3,2.1,3.4,4.2";
const LO_SHU: &str = "8,1,6/3,5,7/4,9,2";

#[test]
fn one_board_of_queens() {
    assert_all(
        Puzzle::Queens,
        FOUR,
        &[
            "(0, 1) (1, 3) (2, 0) (3, 2)",
            "[(1, 2), (2, 4), (3, 1), (4, 3)]",
            "Solution: (0,1), (1,3), (2,0), (3,2)",
            "(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)",
            "0,1\n1,3\n2,0\n3,2",
            "{0=1, 1=3, 2=0, 3=2}",
            "{\"0\": 1, \"1\": 3, \"2\": 0, \"3\": 2}",
            "[{\"row\": 0, \"col\": 1}, {\"row\": 1, \"col\": 3}, {\"row\": 2, \"col\": 0}, {\"row\": 3, \"col\": 2}]",
            "Queen at (0, 1)\nQueen at (1, 3)\nQueen at (2, 0)\nQueen at (3, 2)",
            "[q(1,2),q(2,4),q(3,1),q(4,3)]",
            "1 -> 2\n2 -> 4\n3 -> 1\n4 -> 3",
            "Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3",
            "q = [2, 4, 1, 3];\n----------\n==========",
            "array([1, 3, 0, 2])",
            "(2 4 1 3)",
            "Solution 1: [1, 3, 0, 2]\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nFound in 0.01 s",
            " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
            "----\n-Q--\n---Q\nQ---\n--Q-\n----",
            "* Q * *\n* * * Q\nQ * * *\n* * Q *\n* * * * * * * * * *",
            "E Q E E\nE E E Q\nQ E E E\nE E Q E",
            "F T F F\nF F F T\nT F F F\nF F T F",
            "- @ - -\n- - - @\n@ - - -\n- - @ -",
            "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
            "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
            "# Q # .\n. # . Q\nQ . # .\n. # Q #",
            "4 4\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "Enter n: . Q . .\n. . . Q\nQ . . .\n. . Q .",
            "ÛÛQuÛÛ  \n  ÛÛ  Qu\nQu  ÛÛ  \n  ÛÛQuÛÛ",
            "+--------+\n|██Qu██  |\n|  ██  Qu|\n|Qu  ██  |\n|  ██Qu██|\n+--------+",
            "\x1b[47m.\x1b[40mQ\x1b[47m.\x1b[40m.\x1b[0m\n...Q\nQ...\n..Q.",
            ".Q.. ...Q Q... ..Q.",
        ],
    );
    let old_console: Vec<u8> = "██Qu██  \r\n  ██  Qu\r\nQu  ██  \r\n  ██Qu██\r\n"
        .chars()
        .map(|c| if c == '█' { 0xdb } else { c as u8 })
        .collect();
    assert_all(Puzzle::Queens, FOUR, &[&read::decode(&old_console).unwrap()]);
}

#[test]
fn several_boards_of_queens() {
    assert_all(
        Puzzle::Queens,
        BOTH_FOURS,
        &[
            ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
            "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----",
            "1\n.Q..\n...Q\nQ...\n..Q.\n2\n..Q.\nQ...\n...Q\n.Q..\n2",
            ". Q . .    . . Q .\n. . . Q    Q . . .\nQ . . .    . . . Q\n. . Q .    . Q . .",
            "2 4 1 3\n3 1 4 2\n2 solutions",
            "1) 2 4 1 3\n2) 3 1 4 2",
            "1. 2 4 1 3\n2. 3 1 4 2",
            "2413\n3142",
            "[[1]]\n[1] 2 4 1 3\n\n[[2]]\n[1] 3 1 4 2",
            "Qs = [2, 4, 1, 3] ;\nQs = [3, 1, 4, 2] ;\nfalse.",
            "[['.Q..', '...Q', 'Q...', '..Q.'],\n ['..Q.', 'Q...', '...Q', '.Q..']]",
            "[\n [\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n ],\n [\n  \"..Q.\",\n  \"Q...\",\n  \"...Q\",\n  \".Q..\"\n ]\n]",
            "[[(0, 1), (1, 3), (2, 0), (3, 2)], [(0, 2), (1, 0), (2, 3), (3, 1)]]",
            "b4 d3 a2 c1\nc4 a3 d2 b1",
            "██Qu██\n  ██  Qu\nQu  ██\n  ██Qu██\n\n██  Qu\nQu██  ██\n██  ██Qu\n  Qu  ██",
            "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..",
        ],
    );
}

#[test]
fn lists_of_queens_in_many_languages() {
    assert_all(
        Puzzle::Queens,
        FOUR,
        &[
            "c(2, 4, 1, 3)",
            "Vector(1, 3, 0, 2)",
            "#(1 3 0 2)",
            "2-4-1-3",
            "2 -> 4 -> 1 -> 3",
            "Solution: 2, 4, 1, 3",
            "[1, 3, 0, 2] fitness: 6",
            "((1 . 2) (2 . 4) (3 . 1) (4 . 3))",
            "{'Q1': 2, 'Q2': 4, 'Q3': 1, 'Q4': 3}",
            "[Point(x=0, y=1), Point(x=1, y=3), Point(x=2, y=0), Point(x=3, y=2)]",
            "[Queen[row=0, col=1], Queen[row=1, col=3], Queen[row=2, col=0], Queen[row=3, col=2]]",
            "R1 C2\nR2 C4\nR3 C1\nR4 C3",
            "x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3",
            "Row 1 -> Column 2\nRow 2 -> Column 4\nRow 3 -> Column 1\nRow 4 -> Column 3",
            "Queen 1 -> column 2\nQueen 2 -> column 4\nQueen 3 -> column 1\nQueen 4 -> column 3",
            "   row  col\n0    0    1\n1    1    3\n2    2    0\n3    3    2",
            "1 2\n2 4\n3 1\n4 3\nTotal solutions: 2",
            "Row:    1 2 3 4\nColumn: 2 4 1 3",
            "rows = [0, 1, 2, 3]\ncols = [1, 3, 0, 2]",
            "V1 V2 V3 V4\n 2  4  1  3",
        ],
    );
    assert_all(
        Puzzle::Queens,
        BOTH_FOURS,
        &[
            "1 2\n2 4\n3 1\n4 3\n1 3\n2 1\n3 4\n4 2",
            "[0,1] [1,3] [2,0] [3,2]\n[0,2] [1,0] [2,3] [3,1]",
            "First:\n(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)\nSecond:\n(1, 3)\n(2, 1)\n(3, 4)\n(4, 2)",
            "[1] 2 4 1 3\n[2] 3 1 4 2",
            "#1 2 4 1 3\n#2 3 1 4 2",
            "1\t2 4 1 3\n2\t3 1 4 2",
            "  0 1 2 3\n0 1 3 0 2\n1 2 0 3 1",
            "1.\n[1, 3, 0, 2]\n\n2.\n[2, 0, 3, 1]",
        ],
    );
    assert_all(Puzzle::Queens, "4×4 1.2,2.4", &["[1, 3, -1, -1]"]);
    assert_all(Puzzle::Queens, &format!("4×4 1.1,2.2,3.3,4.4 | {FOUR}"), &["0 1 2 3\n1 3 0 2"]);
}

#[test]
fn lists_may_be_labelled_or_run_down_the_page() {
    let lists = |n: usize| -> Vec<Vec<usize>> {
        let columns = |board: Chessboard| board.queens().iter().map(|queen| queen.col + 1).collect();
        let mut lists: Vec<_> = Chessboard::new(n, n).unwrap().solutions(false).map(columns).collect();
        lists.sort();
        lists
    };
    let text = |rows: &[Vec<usize>]| {
        let line =
            |row: &Vec<usize>| row.iter().map(|number| format!("{number:3}")).collect::<String>() + "\n";
        rows.iter().map(line).collect::<String>()
    };
    for (n, count) in [(5, 10), (6, 4), (8, 92)] {
        let plain = lists(n);
        assert_eq!(plain.len(), count);
        let labelled = |label: &dyn Fn(usize, &[usize]) -> Vec<usize>| {
            text(&plain.iter().zip(1..).map(|(list, number)| label(number, list)).collect::<Vec<_>>())
        };
        let turned: Vec<Vec<usize>> =
            (0..n).map(|row| plain.iter().map(|list| list[row]).collect()).collect();
        assert_all(
            Puzzle::Queens,
            &outcome(Puzzle::Queens, &text(&plain)),
            &[
                &labelled(&|number, list| [&[number], list].concat()),
                &labelled(&|number, list| [list, &[number]].concat()),
                &labelled(&|_, list| [&[n], list].concat()),
                &text(&turned),
            ],
        );
    }
    assert_all(Puzzle::Queens, BOTH_FOURS, &["2 4 1 3 (1)\n3 1 4 2 (2)"]);
    assert_all(
        Puzzle::Queens,
        &outcome(Puzzle::Queens, &text(&lists(6))),
        &[
            "  V1 V2 V3 V4\n1  2  3  4  5\n2  4  6  1  3\n3  6  2  5  1\n4  1  5  2  6\n5  3  1  6  4\n6  5  4  3  2",
        ],
    );
}

#[test]
fn a_lone_list_that_may_begin_with_its_size_is_doubted() {
    assert_all(Puzzle::Queens, "5×5 1.4,2.2,3.4,4.1,5.3?", &["4 2 4 1 3"]);
    let other = read::boards(Puzzle::Queens, "4 2 4 1 3").remove(1);
    assert_eq!(positions(&other.value), positions(&sheet(Puzzle::Queens, "2 4 1 3")));
    // Both readings of this one are solutions, so there is nothing to ask.
    assert_all(Puzzle::Queens, "5×5 1.5,2.2,3.4,4.1,5.3", &["4 1 3 0 2"]);
}

#[test]
fn what_is_round_a_drawn_board_is_not_part_of_it() {
    assert_all(
        Puzzle::Queens,
        FOUR,
        &[
            "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######",
            "# . Q . .\n# . . . Q\n# Q . . .\n# . . Q .",
            "   1 2 3 4\n   -------\n1| - Q - -\n2| - - - Q\n3| Q - - -\n4| - - Q -",
            "[1] \". Q . .\"\n[1] \". . . Q\"\n[1] \"Q . . .\"\n[1] \". . Q .\"",
            ".Q..\n...Q\nQ...\n..Q.\n\nreal\t0m0.012s\nuser\t0m0.004s\nsys\t0m0.001s",
            ".Q..\n...Q\nQ...\n..Q.\n[(0, 1), (1, 3), (2, 0), (3, 2)]",
            "2 4 1 3\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "2026-01-15\n.Q..\n...Q\nQ...\n..Q.",
            "-1 1 -1 -1\n-1 -1 -1 1\n1 -1 -1 -1\n-1 -1 1 -1",
            "~Q~~\n~~~Q\nQ~~~\n~~Q~",
            "██♛ ██  \n  ██  ♛ \n♛   ██  \n  ██♛ ██",
            "##Qu##  \n  ##  Qu\nQu  ##  \n  ##Qu##",
        ],
    );
    assert_all(
        Puzzle::Queens,
        BOTH_FOURS,
        &[
            "--- Solution 1 ---\n.Q..\n...Q\nQ...\n..Q.\n--- Solution 2 ---\n..Q.\nQ...\n...Q\n.Q..",
            "1.\n.Q..\n...Q\nQ...\n..Q.\n2.\n..Q.\nQ...\n...Q\n.Q..",
        ],
    );
}

#[test]
fn rows_without_a_queen_are_kept_or_refused() {
    assert_all(
        Puzzle::Queens,
        "4×4 1.2,2.4",
        &[
            "[ ][X][ ][ ]\n[ ][ ][ ][X]\n[ ][ ][ ][ ]\n[ ][ ][ ][ ]",
            "[.Q.. ...Q .... ....]",
            "|a|b|c|d|\n|-|-|-|-|\n| |Q| | |\n| | | |Q|\n| | | | |\n| | | | |",
        ],
    );
    assert_all(
        Puzzle::Queens,
        "refused: Only the queens",
        &["+----+\n| Q  |\n|   Q|\n|    |\n|    |\n+----+"],
    );
}

#[test]
fn what_is_round_a_square_is_not_part_of_it() {
    const CYCLIC: &str = "1,2,3/2,3,1/3,1,2";
    assert_all(
        Puzzle::Magic,
        LO_SHU,
        &[
            "*************\n* 8 * 1 * 6 *\n*************\n* 3 * 5 * 7 *\n*************\n* 4 * 9 * 2 *",
            "Size: 3 * 3\n8 1 6 : 15\n3 5 7 : 15\n4 9 2 : 15",
            "8 1 6\n3 5 7\n4 9 2\nRows: [15, 15, 15]\nColumns: [15, 15, 15]",
            "8 1 6\n3 5 7\n4 9 2\n\n>> sum(M)\n\nans =\n\n  15 15 15",
            "<tr><td>8<td>1<td>6\n<tr><td>3<td>5<td>7\n<tr><td>4<td>9<td>2",
        ],
    );
    assert_all(
        Puzzle::Magic,
        &format!("{LO_SHU} | 2,7,6/9,5,1/4,3,8"),
        &["8 1 6    2 7 6\n3 5 7    9 5 1\n4 9 2    4 3 8"],
    );
    assert_all(
        Puzzle::Latin,
        CYCLIC,
        &[
            "1 - 2 - 3\n2 - 3 - 1\n3 - 1 - 2",
            "List(1, 2, 3)\nList(2, 3, 1)\nList(3, 1, 2)",
            "Subject 1: 1, 2, 3\nSubject 2: 2, 3, 1\nSubject 3: 3, 1, 2",
            "1 | 1 2 3\n2 | 2 3 1\n3 | 3 1 2",
            "1 2 3\n2 3 1\n3 1 2%",
            "1 2 3\n2 3 1\n3 1 2bash-5.1$ ",
            "0 0 1\n0 1 2\n0 2 3\n1 0 2\n1 1 3\n1 2 1\n2 0 3\n2 1 1\n2 2 2",
        ],
    );
    assert_all(
        Puzzle::Latin,
        &format!("{CYCLIC} | 1,3,2/2,1,3/3,2,1"),
        &[
            "First square\n1 2 3\n2 3 1\n3 1 2\nSecond square\n1 3 2\n2 1 3\n3 2 1",
            "Square 1 of 2\n1 2 3\n2 3 1\n3 1 2\nSquare 2 of 2\n1 3 2\n2 1 3\n3 2 1",
        ],
    );
    assert_all(
        Puzzle::Latin,
        &[CYCLIC; 3].join(" | "),
        &["1 2 3 | 1 2 3 | 1 2 3\n2 3 1 | 2 3 1 | 2 3 1\n3 1 2 | 3 1 2 | 3 1 2"],
    );
    assert_all(
        Puzzle::Magic,
        "1,1,1/1,1,1/1,1,1 | 3,3,3/3,3,3/3,3,3",
        &["1 1 1\n1 1 1\n1 1 1\nNext:\n3 3 3\n3 3 3\n3 3 3"],
    );
    assert_all(Puzzle::Latin, ",2,/2,,1/3,1,2", &["* 2 *\n2 * 1\n3 1 2", "x 2 x\n2 x 1\n3 1 2"]);
    assert_all(Puzzle::Latin, "refused: not like the other symbols", &["A B C\nB C A\nC A Bann@lab:~$"]);
}

#[test]
fn squares() {
    assert_all(
        Puzzle::Magic,
        LO_SHU,
        &[
            "8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15",
            "8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15\n------+---\n15 15 15 | 15",
            "[8, 1, 6] sum=15\n[3, 5, 7] sum=15\n[4, 9, 2] sum=15",
            "8 1 6\n3 5 7\n4 9 2\nColumn sums: 15 15 15\nRow sums: [15, 15, 15]\n8 + 5 + 2 = 15",
            "816\n357\n492",
            "[| 8, 1, 6 | 3, 5, 7 | 4, 9, 2 |]",
            "x = array2d(1..3, 1..3, [8, 1, 6, 3, 5, 7, 4, 9, 2]);",
            "[[8; 1; 6]; [3; 5; 7]; [4; 9; 2]]",
            "## 8 1 6\n## 3 5 7\n## 4 9 2",
            "   0  1  \\\n0  8  1\n1  3  5\n2  4  9\n\n   2\n0  6\n1  7\n2  2",
            "  V1 V2\n1  8  1\n2  3  5\n3  4  9\n  V3\n1  6\n2  7\n3  2",
            "$ ./magic 3\n8 1 6\n3 5 7\n4 9 2PS C:\\Users\\me> ",
        ],
    );
    assert_all(
        Puzzle::Magic,
        &format!("{LO_SHU} | 2,7,6/9,5,1/4,3,8"),
        &[
            "8 1 6\n3 5 7\n4 9 2\n2 7 6\n9 5 1\n4 3 8",
            "8 1 6\n\n3 5 7\n\n4 9 2\n\n\n2 7 6\n\n9 5 1\n\n4 3 8",
            "[[[8,1,6],[3,5,7],[4,9,2]],[[2,7,6],[9,5,1],[4,3,8]]]",
            "[8,1,6,3,5,7,4,9,2]\n[2,7,6,9,5,1,4,3,8]",
            "8,1,6\n3,5,7\n4,9,2\n,,\n2,7,6\n9,5,1\n4,3,8",
            "Magic square 1\n8 1 6\n3 5 7\n4 9 2\nMagic square 2\n2 7 6\n9 5 1\n4 3 8",
        ],
    );
    assert_all(Puzzle::Magic, "8,,6/,5,7/4,9,", &["8 -1 6\n-1 5 7\n4 9 -1"]);
    assert_all(Puzzle::Latin, "1,2,3,4/2,1,4,3/,,,/,,,", &["1 2 3 4\n2 1 4 3"]);
    assert_all(
        Puzzle::Latin,
        "A,B,C/B,C,A/C,A,B | 1,2,3/3,1,2/2,3,1",
        &["A B C   1 2 3\nB C A   3 1 2\nC A B   2 3 1"],
    );
    assert_all(
        Puzzle::Latin,
        "table 4×3",
        &[
            "participant,period_1,period_2,period_3\n1,A,B,C\n2,B,C,A\n3,C,A,B\n4,C,B,A",
            "P1 A B C\nP2 B C A\nP3 C A B\nP4 C B A",
            "A B C\nB C A\nC A B\nC B A",
        ],
    );
}

#[test]
fn sums_in_the_margins_are_kept() {
    use quadrille::core::grid::Line::{Column, Row};
    let sums = |text| sheet(Puzzle::Magic, text).boards.remove(0).sums;
    assert_eq!(sums("8 1 6 = 15\n3 5 7 = 16\n4 9 2 = 15"), [(Row(0), 15), (Row(1), 16), (Row(2), 15)]);
    assert_eq!(
        sums("8 1 6\n3 5 7\n4 9 2\n-----\n15 14 15"),
        [(Column(0), 15), (Column(1), 14), (Column(2), 15)]
    );
}

#[test]
fn data_that_is_left_over_earns_no_verdict() {
    let text = "Two squares\n8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1";
    let Sheet { roles, refusal, boards, .. } = sheet(Puzzle::Magic, text);
    assert_eq!(
        roles,
        [Role::Text, Role::Board, Role::Board, Role::Board, Role::Blank, Role::Unread, Role::Unread]
    );
    assert!(refusal.unwrap().to_string().starts_with("Lines 6 to 7 look like"));
    assert_eq!(boards[0].lines, 1..4);
    let chosen =
        read::boards_in(Puzzle::Magic, text, &read::Hints { lines: 0..4, ..Default::default() }, &mut |_| ())
            .remove(0)
            .value;
    assert_eq!((chosen.refusal, chosen.roles[5]), (None, Role::NotChosen));

    assert_all(
        Puzzle::Queens,
        "refused: ",
        &["A B C\nB C A\nC A B", "8", "Enter n: 8\n92", "(2, 3)\n(5, 5)", "Q\n   Q\n  Q"],
    );
    assert_all(Puzzle::Magic, "refused: No grid", &["Enter an odd number:\n5\nException in thread main"]);
}

#[test]
fn all_the_solutions_of_twelve_by_twelve_are_read() {
    let solutions: Vec<Chessboard> = Chessboard::new(12, 12).unwrap().solutions(false).collect();
    let text: String = solutions.iter().map(|board| draw(&board.table(), " ", "", "") + "\n\n").collect();
    assert!(text.len() > 4_000_000);
    let mut reports = 0;
    let sheet = read::boards_in(
        Puzzle::Queens,
        &text,
        &read::Hints { lines: 0..usize::MAX, ..Default::default() },
        &mut |_| reports += 1,
    )
    .remove(0)
    .value;
    assert!(positions(&sheet).into_iter().eq(solutions.into_iter().map(Position::Queens)));
    assert!(reports >= 20, "{reports}");
}

#[test]
fn the_text_form_keeps_its_light_squares_when_no_queen_is_on_one() {
    for (rows, cols) in (2..=8).flat_map(|rows| (2..=16).map(move |cols| (rows, cols))) {
        let mut board = Chessboard::new(rows, cols).unwrap();
        board.place_queen(1, 1).unwrap();
        let read = Position::read(Puzzle::Queens, &board.to_string()).unwrap();
        assert_eq!(read[0].value, Position::Queens(board));
    }
}

#[test]
fn a_row_on_a_code_fence_is_not_dropped() {
    assert!(Position::read(Puzzle::Magic, "```7 2 6\n8 1 6\n3 5 7\n4 9 2\n```").is_err());
}

fn draw(table: &Grid<String>, between: &str, left: &str, right: &str) -> String {
    table.rows().map(|row| [left, &row.join(between), right].concat()).collect::<Vec<_>>().join("\n")
}

/// A board in one of the forms that have a line for each row.
fn written(position: &Position, form: usize) -> String {
    let table = match position {
        Position::Queens(_) => {
            let (queen, empty) = [("Q", "."), ("1", "0"), ("X", "-"), ("♛", "_"), ("D", "*")][form / 7 % 5];
            position.table().map(|text| if text == "Q" { queen } else { empty }.to_owned())
        }
        Position::Regions(_) | Position::Magic(_) | Position::Latin(_) => position.table(),
    };
    match form % 7 {
        0 => position.to_string(),
        1 => draw(&table, " ", "", ""),
        2 => draw(&table, "\t", "", "\t"),
        3 => draw(&table, ",", "", ""),
        4 => draw(&table, ", ", "[", "]"),
        5 => draw(&table, " | ", "| ", " |"),
        _ if position.as_queens().is_some() => draw(&table, "", "", ""),
        _ => draw(&table, "  ", "#> ", ""),
    }
}

/// Solved boards of one puzzle.
fn solved() -> impl Strategy<Value = Vec<Position>> {
    (
        select(&[Puzzle::Queens, Puzzle::Magic, Puzzle::Latin][..]),
        4..=9_usize,
        prop::collection::vec(0..40_usize, 1..4),
    )
        .prop_map(|(puzzle, side, picks)| {
            let board = |pick: usize| match puzzle {
                Puzzle::Queens | Puzzle::Regions => {
                    let all: Vec<_> =
                        Chessboard::new(side, side).unwrap().solutions(false).take(40).collect();
                    Position::Queens(all[pick % all.len()].clone())
                }
                Puzzle::Magic => {
                    let square = MagicSquare::new(magic::Order::new(side - pick % 2).unwrap());
                    let turned = quadrille::core::symmetry::Symmetry::ALL[pick % 8].of_grid(square.grid());
                    Position::Magic(magic::Draft::new(turned.map(|&number| Some(number))).unwrap())
                }
                Puzzle::Latin => Position::Latin(
                    (&LatinSquare::random(latin::Order::new(side).unwrap(), pick as u64)).into(),
                ),
            };
            picks.into_iter().map(board).collect()
        })
}

const BEFORE: [&str; 6] = [
    "",
    "Enter the size: 8\n",
    "$ java Main 5\n",
    "Here is what my program printed\n\n",
    "====================\n",
    "Board 1 of 3\n",
];
const BETWEEN: [&str; 7] = [
    "\n\n",
    "\n\n\n",
    "\nNext one:\n",
    "\n\nSolution 2\n",
    "\n==============================\n",
    "\n------------------------------\n\n",
    "\n\n#2:\n\n",
];
const AFTER: [&str; 5] =
    ["", "\n", "\nDone in 0.25 s\n", "\n\nTotal: 92\n", "\n------------------------------"];

fn wrapped(boards: &[String], (before, between, after): (&str, &str, &str)) -> String {
    [before, &boards.join(between), after].concat()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_mix_of_forms_reads_back(
        boards in solved(),
        forms in prop::collection::vec(0..35_usize, 3),
        round in (select(&BEFORE[..]), select(&BETWEEN[..]), select(&AFTER[..])),
    ) {
        let text = wrapped(&boards.iter().zip(forms).map(|(board, form)| written(board, form)).collect::<Vec<_>>(), round);
        let sheet = sheet(boards[0].puzzle(), &text);
        prop_assert_eq!(&sheet.refusal, &None, "\n{}", text);
        prop_assert!(positions(&sheet) == boards, "\n{}\n{}", text, outcome(boards[0].puzzle(), &text));
    }

    #[test]
    fn a_damaged_or_missing_row_never_passes(
        boards in solved(),
        form in 0..35_usize,
        round in (select(&BEFORE[..]), select(&BETWEEN[..]), select(&AFTER[..])),
        (which, row, harm) in (0..3_usize, 0..9_usize, 0..5_usize),
    ) {
        let mut texts: Vec<String> = boards.iter().map(|board| written(board, form)).collect();
        let which = which % texts.len();
        let mut rows: Vec<String> = texts[which].lines().map(str::to_owned).collect();
        let row = row % rows.len();
        let half: String = rows[row].trim_end().chars().take(rows[row].trim_end().chars().count() / 2).collect();
        match harm {
            0 => _ = rows.remove(row),
            1 => rows[row] = half,
            2 => rows[row] = "something went wrong here".to_owned(),
            3 => rows[row].insert_str(half.len(), "oops"),
            _ => rows.insert(row, rows[row].clone()),
        }
        texts[which] = rows.join("\n");
        let text = wrapped(&texts, round);
        let judge = Judge::new(boards[0].puzzle());
        let mut assignment = Assignment::default();
        // The assignment's class draws rectangles too, so only the order shows that its board has lost a row.
        assignment.order = boards[0].as_queens().filter(|_| form % 7 == 0).map(|board| board.size().rows);
        for judge in [judge.clone(), judge.comparing(assignment)] {
            prop_assert_ne!(judge.text(&text).outcome(), Outcome::Pass, "\n{}\n{}", text, outcome(judge.puzzle, &text));
        }
    }

    #[test]
    fn unfinished_queens_keep_their_empty_rows(side in 4..9_usize, columns in prop::collection::vec(prop::option::of(0..4_usize), 9), form in 0..35_usize) {
        let queens = columns.iter().enumerate().filter_map(|(row, col)| Some(Cell::new(row, (*col)?)));
        let board = Position::Queens(Chessboard::new(side, side).unwrap().with_queens(queens));
        prop_assume!(!board.filled().is_empty());
        let text = written(&board, form);
        prop_assert_eq!(positions(&sheet(Puzzle::Queens, &text)), [board], "\n{}", text);
    }
}

#[test]
fn a_wrong_program_loses_no_row_or_column() {
    let stripes = "██Qu████\n        \n████████\n    Qu  ";
    assert_all(
        Puzzle::Queens,
        "4×4 1.2,4.3",
        &[stripes, "██Qu██  \n        \n        \n    Qu  ", "  Qu    \n        \n        \n    Qu  \n"],
    );
    assert_all(Puzzle::Latin, "1,2,3,4/2,3,4,4/3,4,4,4/4,4,4,4", &["1 2 3 4\n2 3 4 4\n3 4 4 4\n4 4 4 4"]);
}

#[test]
fn answers_and_loggers_are_no_obstacle() {
    let answered = ". Q . .\n. . . Q\nQ . . .\n. . Q .\nDo any attack? No.";
    assert_all(Puzzle::Queens, FOUR, &[answered]);
    // That its zeros would be a solution is no reason to take them for the queens.
    assert_eq!(
        Judge::new(Puzzle::Queens).text("1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1").outcome(),
        Outcome::Fail
    );
    assert_all(Puzzle::Latin, "1,2,3/2,3,1/3,1,2", &["[INFO] 1 2 3\n[INFO] 2 3 1\n[INFO] 3 1 2"]);
}
