//! Any fragment parses, and what it holds can be written and read again.

#![no_main]

use quadrille::core::link::Link;
use quadrille::core::queens::Chessboard;
use quadrille::core::text::{read, write};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let link = Link::parse(fragment);
    let value = link.get("a").unwrap_or_else(|| fragment.to_owned());
    link.list("a");

    let (mut board, mut again) = (Chessboard::default(), Chessboard::default());
    board.place_from_link(&value).ok();
    again.place_from_link(&board.queens_in_link()).unwrap();
    assert_eq!(again, board);

    if let Ok(table) = read::compact(&value) {
        assert_eq!(read::compact(&write::compact(&table)), Ok(table));
    }
});
