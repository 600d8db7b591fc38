//! The cells of a Latin square are any symbols.

use super::{Alphabet, Boards, Cells, Context, Meaning, drawn, ranked, smallness, table};
use crate::core::grid::{Grid, MAX_SIDE, Size};
use crate::core::latin::Draft;
use crate::core::puzzle::Position;
use crate::core::read::field::{self, Field};
use crate::core::read::moves::Move;
use crate::core::read::propose::view::View;
use crate::core::read::{CellFlaw, Content, ReadError};
use crate::core::text::{number, syntax};

pub(super) const ALPHABET: Alphabet = Alphabet {
    example: "A B C",
    views: &[View::Verbatim, View::Cells, View::Characters, View::Words],
    ways: &[square],
    has_marks: false,
    has_words: true,
    has_runs: false,
    repeats: true,
    has_sums: false,
};

/// Among numbers, these may stand for an empty cell.
const HOLES: [&str; 7] = ["-1", "*", "x", "X", "#", "--", "0"];

fn square(cells: &Cells, setting: &Context) -> Result<Boards, ReadError> {
    let (size, count) = (cells.size(), field::symbols(cells.values().iter().copied()).len());
    if setting.view == View::Words && is_prose(cells, setting, count) {
        return Ok(Vec::new());
    }
    let mut symbols = symbols(cells, count)?;
    if !size.is_square() {
        let is_start = (2..size.cols).contains(&size.rows) && size.cols <= MAX_SIDE && count == size.cols;
        if is_start && setting.may_be_oblong && setting.is_all {
            let padded =
                Grid::from_fn(Size::square(size.cols), |cell| symbols.get(cell).cloned().unwrap_or_default());
            let choice = |draft| Meaning::new(Content::FirstRows(draft, size), &[Move::FirstRows]);
            return Ok(drawn(Vec::from_iter(Draft::new(&padded).map(choice)), &[]));
        }
        // Squares of numbers, one below another, are more likely a program's than an experiment's.
        let is_plan = count == size.cols && size.rows % count == 0 && !setting.hints.is_output;
        if is_plan && count > 2 && setting.may_be_oblong && !cells.values()[0].is_number() {
            return table(cells, setting, symbols, Move::Plan);
        }
        let has_repeats = count * 4 <= size.area() * 3 || cells.values().iter().all(|cell| cell.is_number());
        return if has_repeats {
            table(cells, setting, symbols, Move::NotSquare)
        } else {
            Err(ReadError::NotSquare(size))
        };
    }
    let mut moves = smallness(cells, setting, false).to_vec();
    if count > size.rows + 1 && symbols.values().iter().all(|symbol| treatment(symbol).is_some()) {
        symbols = symbols.map(|symbol| treatment(symbol).unwrap_or_default().to_owned());
        moves.push(Move::DropMeasurements);
    }
    Ok(drawn(with_empty_cells(&symbols, count), &moves))
}

/// Any sentence of nine words could be folded, and lines that are alike have their signs in the same places.
fn is_prose(cells: &Cells, setting: &Context, symbols: usize) -> bool {
    let is_in_every_row = |(col, sign): (usize, &&Field)| {
        sign.is_sign() && !sign.is_empty() && cells.rows().all(|row| row[col].text == sign.text)
    };
    setting.is_folded() && symbols > cells.size().rows
        || cells.values()[..cells.size().cols].iter().enumerate().any(is_in_every_row)
}

fn symbols(cells: &Cells, count: usize) -> Result<Grid<String>, ReadError> {
    // Any text may be a symbol, so a label or a prompt that stuck to a cell, as in `3bash$`, would pass for the
    // square's fault. It shows as punctuation, in a square that has all its symbols without it.
    let is_plain = |cell: &&&Field| !cell.is_empty() && cell.text.chars().all(char::is_alphanumeric);
    let has_debris = count > cells.size().cols
        && cells.values().iter().filter(is_plain).count() + 1 == cells.size().area()
        && count > 3;
    for (at, cell) in cells.iter().filter(|(_, cell)| !cell.is_literal) {
        if syntax::is_ellipsis(&cell.text) {
            return Err(CellFlaw::Ellipsis.of(&cell.text, at));
        } else if has_debris && cell.length() > 1 && cell.text.contains([':', '@', '$']) {
            return Err(CellFlaw::Debris.of(&cell.text, at));
        }
    }
    // `2.0` is 2 among whole numbers, but not among doses such as 0.5 and 1.5.
    let respelled = |cell: &Field| cell.is_number().then(|| number::respelled(&cell.text)).flatten();
    let is_spelled_out = cells.values().iter().any(|cell| {
        cell.is_number() && !number::is_digits(&cell.text)
            || cell.text.len() > 1 && cell.text.starts_with('0')
    });
    let are_whole =
        is_spelled_out && cells.values().iter().all(|cell| cell.is_empty() || respelled(cell).is_some());
    Ok(cells.map(|cell| match cell {
        _ if cell.is_empty() => String::new(),
        _ if are_whole && !cell.is_literal => respelled(cell).unwrap_or_default(),
        _ => cell.text.to_string(),
    }))
}

/// The letter of `P31` or `A 12.5`. In `A1` the digit is a second symbol.
fn treatment(symbol: &str) -> Option<&str> {
    let (letter, measurement) = symbol.split_at_checked(1)?;
    let is_measurement =
        measurement.len() > 1 && number::is_number(measurement.trim_matches([' ', '=', '(', ')']));
    (is_measurement && letter.starts_with(char::is_alphabetic)).then_some(letter)
}

/// The square, or two if one of its symbols may mean an empty cell.
fn with_empty_cells(symbols: &Grid<String>, count: usize) -> Vec<Meaning> {
    let square = |symbols: &Grid<String>, moves: &[Move]| {
        Meaning::new(Position::Latin(Draft::new(symbols).expect("it is square")), moves)
    };
    let times = |mark: &str| symbols.values().iter().filter(|symbol| *symbol == mark).count();
    let is_among_numbers = |mark: &&str| {
        times(mark) > 0
            && symbols
                .values()
                .iter()
                .all(|symbol| symbol == mark || symbol.is_empty() || number::is_digits(symbol))
    };
    let Some(mark) = HOLES.into_iter().find(is_among_numbers) else { return vec![square(symbols, &[])] };
    // A symbol comes about n times and is one of n, as in 0 to n − 1, or with X for ten.
    let order = symbols.size().rows;
    let is_symbol = match mark {
        "0" => times(mark) <= order + 1 && (times(mark) == order || times(&order.to_string()) == 0),
        _ => symbols.rows().all(|row| row.iter().filter(|symbol| *symbol == mark).count() == 1),
    };
    let is_empty = times("") == 0 && !(is_symbol && count <= order);
    let emptied = symbols.map(|symbol| if symbol == mark { String::new() } else { symbol.clone() });
    ranked(square(symbols, &[Move::AsSymbol(mark)]), square(&emptied, &[Move::AsEmpty(mark)]), is_empty)
}
