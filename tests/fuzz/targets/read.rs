//! Any bytes are refused or have a reading, and a board that was read survives its own text.

#![no_main]

use quadrille::core::text::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = read::decode(bytes) else { return };
    assert_ne!(read::magic(&text).map(|readings| readings.len()), Ok(0));
    assert_ne!(read::latin(&text).map(|readings| readings.len()), Ok(0));
    if let Ok(readings) = read::queens(&text) {
        let board = &readings[0].value;
        assert_eq!(&read::queens(&board.to_string()).unwrap()[0].value, board);
    }
});
