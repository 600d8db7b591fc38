//! Decimals and fractions as they are pasted and typed.

use quadrille::core::read;
use quadrille::core::text::write;
use quadrille::present::check::typing::{self, Keystroke};
use quadrille::{Cell, Position, Puzzle, Size};

/// The likeliest reading, with commas between cells and bars between rows.
fn cells(text: &str) -> String {
    let readings = Position::read(Puzzle::Magic, text).unwrap_or_else(|why| panic!("{why}\n{text}"));
    readings[0].value.table().rows().map(|row| row.join(";")).collect::<Vec<_>>().join("|")
}

#[test]
fn decimals_and_fractions_are_read() {
    const MIXED: &str = "2;1/4;1 1/2|;1 1/4;|1;;";
    for (text, expected) in [
        ("0.8 0.1 .\n. 0.5 .\n0 . -.2", "0.8;0.1;|;0.5;|0;;-0.2"),
        ("0,8 0,1 .\n. 0,5 .\n1 . .", "0,8;0,1;|;0,5;|1;;"),
        ("0,8;0,1;0,6\n0,3;;0,7\n0,4;0,9;0,2", "0,8;0,1;0,6|0,3;;0,7|0,4;0,9;0,2"),
        ("1.125 2 3.375\n. . .\n. . .", "1.125;2;3.375|;;|;;"),
        ("1.125 998 1.375\n. . .\n. . .", "1125;998;1375|;;|;;"),
        ("1/2 3/4 5/4\n. . .\n-1/4 . .", "1/2;3/4;5/4|;;|-1/4;;"),
        ("1 1/2 2\n. . .\n. . .", "1;1/2;2|;;|;;"),
        ("1/2 . . / . 3/4 . / . . 1", "1/2;;|;3/4;|;;1"),
        ("2  1/4  1 1/2\n. 1 1/4 .\n1 . .", MIXED),
        ("2 ¼ 1½\n. 1 ¼ .\n1 . .", MIXED),
        ("2\t1/4\t1 1/2\n.\t1 1/4\t.\n1\t.\t.", MIXED),
        ("2, 1/4, 1 1/2\n., 1 1/4, .\n1, ., .", MIXED),
        ("8/1/6\n3/5/7\n4/9/2", "8;1;6|3;5;7|4;9;2"),
        ("8 1 6/3 5 7/4 9 2", "8;1;6|3;5;7|4;9;2"),
        ("Mine:\n8,1,6/3,5,7/4,9,2", "8;1;6|3;5;7|4;9;2"),
    ] {
        assert_eq!(cells(text), expected, "{text}");
    }
}

#[test]
fn what_is_written_is_read_back() {
    for text in
        ["2, 1/4, 1 1/2\n., -1 1/4, .\n1, ., .", "0,8 -0,1 .\n. 0,5 .\n1 . 2", "1 1/2 2\n3 1/3 4\n5 7/2 ."]
    {
        let position = Position::read(Puzzle::Magic, text).unwrap().remove(0).value;
        let table = position.table();
        for written in [write::csv(&table), write::markdown(&table), write::latex_of_numbers(&table)] {
            assert_eq!(cells(&written), cells(text), "{written}");
        }
        let plain = position.to_string();
        assert_eq!(Position::read(Puzzle::Magic, &plain).unwrap()[0].value.to_string(), plain);
        let linked = read::compact(&write::compact(&table)).unwrap();
        assert_eq!(Position::from_table(Puzzle::Magic, &linked), Ok(position));
    }
}

#[test]
fn doubtful_and_overfine_numbers_are_refused() {
    for (text, words) in [
        ("2 1/4 1 1/2\n. . .\n. . .", "row 1"),
        ("1/0 2 3\n. . .\n. . .", "divides by 0"),
        ("0.1234567 2 3\n. . .\n. . .", "6 decimal places"),
        ("1/1009 1/1013 3\n. . .\n. . .", "common denominator"),
    ] {
        let refusal = Position::read(Puzzle::Magic, text).unwrap_err().to_string();
        assert!(refusal.to_lowercase().contains(words), "{refusal}");
    }
}

#[test]
fn keys_build_a_number_in_one_cell() {
    for (keys, expected) in [
        ("1 . 5", "1.5"),
        ("1 , 0 5", "1,05"),
        ("- Point 5", "-0.5"),
        ("3 / 1 2", "1/4"),
        ("1 + 1 / 2", "1 1/2"),
        ("3 /", ""),
    ] {
        let (cell, mut typed) = (Cell::new(0, 0), None);
        let mut position = Position::blank(Puzzle::Magic, Size::square(3)).unwrap();
        for key in keys.split(' ') {
            let Some(Keystroke::Write(text)) = Keystroke::of(key, typed, &position, cell) else {
                panic!("{keys}")
            };
            position = typing::written(&position, cell, &text).unwrap();
            typed = Some(text);
        }
        assert_eq!(position.table()[cell], expected, "{keys}");
    }
}
