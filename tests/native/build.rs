//! The Build pages: their verdicts, sizes, files and loops.

use proptest::prelude::*;
use quadrille::core::bounds::Bounds;
use quadrille::core::symmetry::Symmetry;
use quadrille::present::build::latin::LatinSettings;
use quadrille::present::build::listing::Listing;
use quadrille::present::build::magic::MagicSettings;
use quadrille::present::build::queens;
use quadrille::present::build::safety::{self, Watch};
use quadrille::present::solver::Attempt;
use quadrille::present::{Editor, Field, Marks, Resizable, TextFile, Track};
use quadrille::{Cell, Chessboard, Puzzle};

use crate::present::{params, position};

fn board(link: &str) -> Chessboard {
    queens::board(&queens::from_link(&params(link))).clone()
}

/// Each as a gesture of its own, however long after the last.
fn set_in_turn<T: Clone + PartialEq>(editor: &mut Editor<T>, field: Field<T>, numbers: &[usize]) {
    for number in numbers {
        editor.type_in(field, number.to_string());
        editor.settle();
    }
}

#[test]
fn the_verdict_invites_a_first_queen_and_owns_up_to_a_dead_end() {
    let show = |link| queens::show(&queens::from_link(&params(link)), true, None);
    assert_eq!(show("#/queens").judgement.headline, "Click a square to place a queen.");
    let stuck = show("#/queens?queens=1.1,2.3,3.5,4.2,5.4").judgement;
    assert_eq!(
        (stuck.code, &*stuck.headline),
        ("safe", "5 queens, safe, but no free square is left. A solution has 8.")
    );
    let solved = show("#/queens?rows=4&cols=4&queens=1.2,2.4,3.1,4.3").scene;
    assert_eq!(solved.looks.cells_where(|look| look.marks.contains(Marks::THREATENED)), []);
}

#[test]
fn sizes_to_16_have_half_of_any_track_and_are_their_own_notches() {
    for (min, max) in [1, 3].into_iter().flat_map(|min| (3..=99).map(move |max| (min, max))) {
        let track = Track::new(Bounds::new("Order", min, max));
        assert!(2 * (track.notch_of(16) - min) >= track.last() - min, "{min} to {max}");
        assert!((min..=max.min(16)).all(|size| track.notch_of(size) == size && track.size_at(size) == size));
        assert_eq!(track.size_at(track.last()), max);
    }
}

#[test]
fn smaller_and_then_larger_brings_back_what_was_there() {
    let mut editor = Editor::new(queens::from_link(&params("#/queens?queens=1.1,8.7")));
    set_in_turn(&mut editor, Attempt::ROWS, &[7, 2]);
    set_in_turn(&mut editor, Attempt::COLUMNS, &[3, 7]);
    assert_eq!(queens::board(editor.state()).queens_in_link(), "1.1");
    set_in_turn(&mut editor, Attempt::ROWS, &[9]);
    assert_eq!(queens::board(editor.state()).queens_in_link(), "1.1,8.7");

    // A move is about the board that is seen.
    set_in_turn(&mut editor, Attempt::SQUARE_ROWS, &[4]);
    editor.change(Attempt::clear);
    set_in_turn(&mut editor, Attempt::SQUARE_COLUMNS, &[8]);
    assert_eq!(*queens::board(editor.state()), Chessboard::default());

    let mut editor = Editor::new(LatinSettings::from_link(&params("#/latin?order=12&first=7")));
    set_in_turn(&mut editor, LatinSettings::ORDER, &[6, 3]);
    assert_eq!(editor.state().file_stem(), "latin_square_3_3");
    set_in_turn(&mut editor, LatinSettings::ORDER, &[5, 9]);
    assert_eq!(editor.state().file_stem(), "latin_square_9_7");
}

#[test]
fn an_unfinished_square_has_a_name_of_its_own() {
    let magic = MagicSettings::from_link(&params("#/magic?order=6"));
    let stems = [Some(7), Some(36), Some(39), None].map(|step| magic.file(step).stem);
    assert_eq!(stems.map(|stem| stem.replace("magic_square_6", "")), ["_unfinished", "_unfinished", "", ""]);
    assert_eq!(TextFile::from(&position(Puzzle::Latin, "1 2\n2 .")).stem, "latin_square_2_unfinished");
}

#[test]
fn a_latin_link_counts_rows_and_then_cells() {
    for (query, step) in [("step=0", 0), ("step=2", 10), ("step=2&cells=3", 13), ("step=5", 25)] {
        let link = format!("#/latin?order=5&first=1&{query}");
        let settings = LatinSettings::from_link(&params(&link));
        assert_eq!(
            (settings.read_step(&params(&link)), settings.link(Some(step)).to_string()),
            (Some(step), link)
        );
    }
}

/// The value of an expression in the pseudocode, which has no precedence but that `+ 1` may come last.
fn evaluate(expression: &str, value: &dyn Fn(&str) -> i64) -> i64 {
    let flat = expression.replace(['(', ')'], "");
    let words: Vec<&str> = ["+"].into_iter().chain(flat.split(' ')).collect();
    words.chunks(2).fold(0, |left, step| {
        let right = step[1].parse().unwrap_or_else(|_| value(step[1]));
        match step[0] {
            "+" => left + right,
            "−" => left - right,
            "/" => left / right,
            "%" => left % right,
            other => panic!("{other} in {expression}"),
        }
    })
}

/// Carries out the assignments that a listing says were run, and checks the sums that it works out.
fn obey(listing: &Listing, variables: &mut Vec<(String, i64)>) {
    for (code, worked) in
        listing.lines.iter().filter_map(|line| Some((line.code.trim(), line.worked.as_ref()?)))
    {
        let assignments = code.split(", ").filter_map(|part| part.split_once(" = "));
        for (name, expression) in assignments.filter(|(name, _)| name.chars().all(char::is_alphabetic)) {
            let result =
                evaluate(expression, &|name| variables.iter().rfind(|(other, _)| other == name).unwrap().1);
            variables.push((name.to_owned(), result));
            if let Some((sum, said)) = worked.split_once(" = ") {
                assert_eq!(
                    [evaluate(sum, &|name| panic!("{name}")), said.parse().unwrap()],
                    [result; 2],
                    "{code}"
                );
            }
        }
    }
}

fn shown_value(listing: &Listing, name: &str) -> i64 {
    listing.values.iter().find(|(other, _)| *other == name).unwrap().1.parse().unwrap()
}

#[test]
fn the_siamese_pseudocode_builds_the_square_that_is_shown() {
    for (order, turn) in [1, 3, 7].into_iter().flat_map(|order| Symmetry::ALL.map(|turn| (order, turn))) {
        let settings = MagicSettings {
            turn,
            ..MagicSettings::from_link(&params(&format!("#/magic?order={order}&start=4&by=3")))
        };
        let (square, mut variables) = (settings.position(None).table(), vec![("n".to_owned(), order)]);
        for step in 1..=order * order {
            let listing = settings.listing(Some(step as usize));
            obey(&listing, &mut variables);
            let [row, col] =
                ["row", "col"].map(|name| variables.iter().rfind(|(other, _)| other == name).unwrap().1);
            assert_eq!(
                ["row", "col", "number"].map(|name| shown_value(&listing, name)),
                [row, col, 1 + 3 * step]
            );
            assert_eq!(square[Cell::new(row as usize, col as usize)], (1 + 3 * step).to_string());
            assert!(listing.lines[listing.current.unwrap() - 1].worked.is_some());
        }
    }
    assert_eq!(MagicSettings::from_link(&params("#/magic?order=4")).listing(Some(3)).current, None);
}

#[test]
fn the_cyclic_pseudocode_builds_the_square_that_is_shown() {
    let settings = LatinSettings::from_link(&params("#/latin?order=5&first=4"));
    let square = settings.draft(None, None).table();
    for (step, (cell, text)) in (1..).zip(square.iter()) {
        let listing = settings.listing(Some(step));
        let mut variables =
            ["n", "first", "row", "col"].map(|name| (name.to_owned(), shown_value(&listing, name))).to_vec();
        assert_eq!((variables[2].1, variables[3].1), (cell.row as i64, cell.col as i64));
        obey(&listing, &mut variables);
        assert_eq!(variables.last(), Some(&("number".to_owned(), text.parse().unwrap())));
    }
}

proptest! {
    #![proptest_config(crate::support::seeded(200))]

    #[test]
    fn the_safety_loop_answers_as_the_board_does(cells in prop::collection::vec((0..6_usize, 0..9_usize), 0..5)) {
        let board = Chessboard::new(6, 9).unwrap().with_queens(cells.into_iter().map(|(row, col)| Cell::new(row, col)));
        let listing = Watch::new(&board, usize::MAX).listing();
        let answer = &listing.lines[listing.current.unwrap() - 1].code;
        prop_assert_eq!(answer == "answer “safe”", board.all_queens_safe());
    }
}

#[test]
fn a_missed_attack_links_to_the_test_that_finds_it() {
    let link = safety::link_to_attack(&board("#/queens?rows=4&cols=4&queens=1.2,2.4,4.2"));
    assert_eq!(link.to_string(), "#/queens/safety?rows=4&cols=4&queens=1.2,2.4,4.2&step=5&line=4");
}
