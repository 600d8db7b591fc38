//! Typing into the cells of a square, by keyboard or keypad.

use crate::core::grid::Cell;
use crate::core::magic::Number;
use crate::core::puzzle::Position;
use crate::core::text::number::is_digits;
use crate::present::{Key, Occupant, Scene};

/// The keypad's decimal point, which never means an empty cell as a dot may.
const POINT: &str = "Point";

/// What a key does to the cell under the cursor.
#[derive(Debug, PartialEq)]
pub enum Keystroke {
    /// The cell's whole text so far.
    Write(String),
    /// The cell's text, and the cursor moves on.
    Finish(String),
    MoveOn,
}

impl Keystroke {
    /// As in a spreadsheet, the first key replaces what the cell holds, and later keys add to what was `typed`.
    pub fn of(key: &str, typed: Option<String>, position: &Position, cell: Cell) -> Option<Self> {
        let number = position.as_magic().map(|_| typed.as_deref().unwrap_or_default());
        let is_whole = number.is_some_and(|text| is_digits(text.trim_start_matches('-')));
        let with = |end: &str| Self::Write(typed.clone().unwrap_or_default() + end);
        Some(match key {
            "," if is_whole => with(","),
            "+" if is_whole => with(" "),
            POINT if matches!(number, Some("" | "-")) => with("0."),
            "." if number == Some("-") => with("0."),
            // A lone dot leaves the cell empty, unless a digit follows.
            "." if number == Some("") => with("."),
            "." if number == Some(".") => Self::MoveOn,
            _ if number == Some(".") && is_digits(key) => Self::Write(format!("0.{key}")),
            POINT => with("."),
            "Enter" | " " | "," => Self::MoveOn,
            "Delete" => Self::Write(String::new()),
            "." | "_" | "?" if typed.is_none() => Self::Finish(String::new()),
            "Backspace" => {
                let mut text = typed.unwrap_or_else(|| position.table()[cell].clone());
                text.pop();
                Self::Write(text)
            }
            _ if key.chars().count() == 1 => with(key),
            // A keypad's word is a whole symbol.
            _ => Self::Finish(key.strip_prefix('=')?.to_owned()),
        })
    }
}

/// Whether the text is on its way to a number, as `-`, `.`, `3/` and `1 1` are.
pub fn is_unfinished(position: &Position, text: &str) -> bool {
    let is_number = |end: &str| [text, end].concat().parse::<Number>().is_ok();
    let is_half_mixed = text.contains(' ') && !text.contains('/') && (is_number("/2") || is_number("1/2"));
    let is_begun = text == "." || is_half_mixed || text.ends_with('/') && is_number("2");
    text == "-" || position.as_magic().is_some() && is_begun
}

/// Whether a pasted text is one number or symbol, and not a grid.
pub fn is_one_cell(position: &Position, text: &str) -> bool {
    match position {
        Position::Queens(_) | Position::Regions(_) => false,
        Position::Magic(_) => text.parse::<Number>().is_ok(),
        // More digits than any order has are a square on one line.
        Position::Latin(_) if is_digits(text) => text.len() <= 3,
        Position::Latin(_) => !text.is_empty() && text.chars().all(char::is_alphanumeric),
    }
}

/// Space moves on, so `1 1/2` begins as two cells. At its slash they are joined into this.
pub fn mixed(position: &Position, whole: &str, numerator: &str) -> Option<String> {
    let is_mixed =
        position.as_magic().is_some() && is_digits(whole.trim_start_matches('-')) && is_digits(numerator);
    is_mixed.then(|| format!("{whole} {numerator}/"))
}

/// The position with this text in a cell. Until a number is finished, its cell is empty.
pub fn written(position: &Position, cell: Cell, text: &str) -> Result<Position, String> {
    let text = if is_unfinished(position, text) { "" } else { text };
    position.with(cell, text).map_err(|refusal| refusal.to_string())
}

/// Shows a number as it is being typed: `2/4` is on its way to `2/45`, so it is not yet a half.
pub fn draw(scene: &mut Scene, cell: Cell, text: &str) {
    if scene.looks.get(cell).is_some_and(|look| scene.text(look.content) != text) {
        scene.looks[cell].content = Occupant::Symbol(scene.symbols.len() as u16);
        scene.symbols.push(text.to_owned());
        scene.widest = scene.widest.max(text.chars().count());
    }
}

/// Digits, or a Latin square's own letters or words, with those that it still lacks.
pub fn keys(position: &Position) -> Vec<Key> {
    let digits = || "1 2 3 4 5 6 7 8 9 0".split(' ').map(|digit| Key::new(digit, digit));
    let mut keys: Vec<Key> = match position {
        Position::Queens(_) | Position::Regions(_) => return Vec::new(),
        Position::Magic(_) => {
            let signs = [("-", "−"), (POINT, "."), ("/", "/"), ("+", "and")];
            digits().chain(signs.map(|(value, label)| Key::new(value, label))).collect()
        }
        Position::Latin(draft) if draft.symbols().is_empty() => {
            digits().chain([Key::new("=A", "A")]).collect()
        }
        Position::Latin(draft) if draft.symbols().iter().all(|symbol| symbol.parse::<i64>().is_ok()) => {
            digits().collect()
        }
        Position::Latin(draft) => draft
            .all_symbols()
            .iter()
            .take(draft.order())
            .map(|symbol| Key::new(&format!("={symbol}"), symbol))
            .collect(),
    };
    keys.extend([Key::new("Backspace", "Erase"), Key::new("Enter", "Next")]);
    keys
}
