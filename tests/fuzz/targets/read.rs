//! Any bytes are refused or have a reading, every line is accounted for, and a board that was read survives
//! its own text.

#![no_main]

mod sound;

use quadrille::core::read;
use quadrille::{Position, Puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = read::decode(bytes) else { return };
    Puzzle::ALL.into_iter().for_each(|puzzle| sound::assert_sound(puzzle, &text));
    if let Ok(readings) = Position::read(Puzzle::Queens, &text) {
        let board = &readings[0].value;
        // One row may be a square with no line ends, and one column ends in lines that look blank.
        if board.size().rows.min(board.size().cols) == 1 {
            return;
        }
        assert_eq!(&Position::read(Puzzle::Queens, &board.to_string()).unwrap()[0].value, board);
    }
});
