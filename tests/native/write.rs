use proptest::prelude::*;
use proptest::sample::select;
use quadrille::Position;
use quadrille::core::grid::{Grid, Size};
use quadrille::core::queens::Chessboard;
use quadrille::core::read;
use quadrille::core::text::write;
use quadrille::core::{latin, magic};

use crate::support::seeded;

const AWKWARD: [&str; 34] = [
    "",
    "",
    "",
    "=1+1",
    "<b>",
    "a|b",
    "50%",
    "a,b",
    "two words",
    "\"q\"",
    ".",
    "_",
    "NA",
    "1.0",
    "-4",
    "3,4",
    "Füße",
    "'=x",
    "it's",
    "a/b",
    "~",
    "\\",
    "[1 2]",
    "a:",
    "---",
    " x ",
    "&#65;",
    "*a*",
    "...",
    "a;b",
    "word",
    "B",
    "7",
    "{",
];

#[track_caller]
fn assert_returns(position: Position) {
    let table = position.table();
    for text in [position.to_string(), write::csv(&table), write::markdown(&table), write::latex(&table)] {
        let read = Position::read(position.puzzle(), &text).map(|all| all[0].value.table());
        assert_eq!(read.as_ref(), Ok(&table), "{text}");
    }
}

fn assert_magic_returns(numbers: Grid<Option<i64>>) {
    assert_returns(Position::Magic(magic::Draft::new(numbers).unwrap()));
}

fn assert_latin_returns(table: &Grid<String>) {
    assert_returns(Position::Latin(latin::Draft::new(table).unwrap()));
}

fn squares<T: Clone + std::fmt::Debug>(cell: impl Strategy<Value = T>) -> impl Strategy<Value = Grid<T>> {
    (2..=5_usize, prop::collection::vec(cell, 25))
        .prop_map(|(side, cells)| Grid::from_fn(Size::square(side), |at| cells[at.row * 5 + at.col].clone()))
}

#[test]
fn constructions_read_back() {
    for order in [3, 4, 12, 99] {
        let size = Size::square(order);
        let square = magic::MagicSquare::new(magic::Order::new(order).unwrap());
        for first in [0, 1] {
            assert_magic_returns(square.grid().map(|number| Some(number - 1 + first)));
            assert_latin_returns(&Grid::from_fn(size, |at| {
                ((at.row + at.col) % order + first as usize).to_string()
            }));
        }
        assert_magic_returns(Grid::filled(size, None));
        assert_latin_returns(&Grid::filled(size, String::new()));
        assert_latin_returns(&Grid::from_fn(size, |at| format!("{},{}", at.row + 1, at.col + 1)));
        assert_returns(Position::Queens(Chessboard::new(order, order).unwrap()));
    }
}

#[test]
fn symbols_stay_text() {
    let table = read::compact("=1+1,<b>/50%,3~,4").unwrap();
    assert_eq!(write::aligned(&table, 1), "=1+1  <b>\n 50%  3,4");
    assert_eq!(write::csv(&table), "\"'=1+1\",<b>\n50%,\"3,4\"");
    assert!(write::markdown(&table).contains(r"\<b\>"));
    assert!(write::latex(&table).contains(r"\textless{}b\textgreater{}"));
    assert!(write::csv(&read::compact("Füße").unwrap()).starts_with('\u{feff}'));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn numbers_read_back(numbers in squares(prop::option::of(prop_oneof![1..30_i64, -magic::LARGEST..0]))) {
        assert_magic_returns(numbers);
    }

    #[test]
    fn symbols_read_back(table in squares(select(&AWKWARD[..]).prop_map(str::to_owned))) {
        // Nothing but dots is an empty chessboard.
        prop_assume!(table.values().iter().any(|symbol| symbol != "."));
        assert_latin_returns(&table);
    }

    #[test]
    fn sparse_words_read_back(table in squares(prop_oneof![3 => "", 1 => "[a-z]{2,4}"])) {
        assert_latin_returns(&table);
    }

    #[test]
    fn boards_read_back(rows in 2..7_usize, cols in 2..7_usize, queens: u64) {
        let board = Chessboard::new(rows, cols).unwrap();
        let cells = board.size().cells().filter(|at| queens >> (at.row * cols + at.col) & 1 == 1);
        assert_returns(Position::Queens(board.with_queens(cells)));
    }

    #[test]
    fn links_are_exact(table in squares("[a,/~ é]{0,3}")) {
        prop_assert_eq!(read::compact(&write::compact(&table)), Ok(table));
    }
}

/// `tests/outside/tex.sh` compiles these.
#[test]
fn latex_says_what_it_needs_and_reads_back() {
    let cyclic = |symbols: &[String]| {
        Grid::from_fn(Size::square(symbols.len()), |at| symbols[(at.row + at.col) % symbols.len()].clone())
    };
    let named = |names: &str| cyclic(&names.split(' ').map(String::from).collect::<Vec<_>>());
    let numbers: Vec<String> = (1..=21).map(|number| number.to_string()).collect();
    let tall = Chessboard::new(60, 2).unwrap().table();
    for (name, table) in [
        ("symbols", named("α Ω ♠ ♥x 50%")),
        ("accents", named("é ą þ")),
        ("wide", cyclic(&numbers)),
        ("tall", tall),
    ] {
        let path = format!("{}/tests/data/latex/{name}.tex", env!("CARGO_MANIFEST_DIR"));

        assert_eq!(write::latex(&table), std::fs::read_to_string(path).unwrap());
    }
    for table in [named("α Ω ♠ ♥x 50%"), named("é ą þ"), named("一 二 三"), cyclic(&numbers)] {
        assert_latin_returns(&table);
    }
    assert!(write::latex(&named("一 二 三")).starts_with("% Needs LuaLaTeX"));
}
