//! Typing into the cells of a square, by keyboard or keypad.

use leptos::prelude::*;

use super::entry::Entry;
use crate::core::grid::Cell;
use crate::core::puzzle::Position;
use crate::ui::board::Attention;
use crate::ui::controls::{Key, toast};
use crate::ui::effect::effect;
use crate::ui::undoable::Undoable;

/// As in a spreadsheet, the first key replaces what is in a cell, and later keys add to it.
#[derive(Clone, Copy)]
pub struct Typing {
    history: Undoable<Entry>,
    attention: Attention,
    /// The cell being typed in, and its text, which may be just a minus so far.
    begun: StoredValue<Option<(Cell, String)>>,
}

impl Typing {
    pub fn new(history: Undoable<Entry>, attention: Attention) -> Self {
        let typing = Self { history, attention, begun: StoredValue::new(None) };
        effect(move || {
            let cursor = attention.cursor(history.state.read().position.size());
            let has_left = |(cell, _): &(Cell, String)| *cell != cursor;
            if typing.begun.read_value().as_ref().is_some_and(has_left) {
                typing.finish();
            }
        });
        typing
    }

    pub fn finish(self) {
        self.begun.set_value(None);
        self.history.settle();
    }

    /// Acts on a key, and says whether it meant anything.
    pub fn key(self, key: &str) -> bool {
        let position = self.history.state.get_untracked().position;
        let cell = self.attention.cursor(position.size());
        let held = position.table()[cell].clone();
        // After an undo, the cell no longer holds what was typed.
        let is_current = |(begun, text): &(Cell, String)| *begun == cell && (*text == held || text == "-");
        let typed = self.begun.get_value().filter(is_current).map(|(_, text)| text);
        let text = match key {
            "Enter" | " " | "," => return self.go_on(),
            "Delete" => String::new(),
            "." | "_" | "?" if typed.is_none() => {
                return self.write(&position, cell, String::new()) && self.go_on();
            }
            "Backspace" => {
                let mut text = typed.unwrap_or(held);
                text.pop();
                text
            }
            _ if key.chars().count() == 1 => typed.unwrap_or_default() + key,
            _ => return false,
        };
        self.write(&position, cell, text)
    }

    /// A keypad's word is a whole symbol.
    pub fn keypad(self, value: &str) {
        match value.strip_prefix('=') {
            Some(symbol) => {
                let position = self.history.state.get_untracked().position;
                self.write(&position, self.attention.cursor(position.size()), symbol.to_owned());
                self.go_on();
            }
            None => _ = self.key(value),
        }
    }

    fn write(self, position: &Position, cell: Cell, text: String) -> bool {
        match position.with(cell, if text == "-" { "" } else { &text }) {
            Ok(next) => {
                self.begun.set_value(Some((cell, text)));
                self.history.adjust("cell", |entry| *entry = Entry::of(next));
            }
            Err(refusal) => toast(&refusal.to_string()),
        }
        true
    }

    fn go_on(self) -> bool {
        let size = self.history.state.read_untracked().position.size();
        let Cell { row, col } = self.attention.cursor(size);
        self.finish();
        self.attention.go_to(size.cell((row * size.cols + col + 1) % size.area()));
        true
    }
}

/// Digits, or a Latin square's own letters or words.
pub fn keys(position: &Position) -> Vec<Key> {
    let mut keys: Vec<Key> = match position {
        Position::Latin(draft) if draft.symbols().iter().any(|symbol| symbol.parse::<i64>().is_err()) => {
            draft
                .symbols()
                .iter()
                .take(draft.order())
                .map(|symbol| Key::new(&format!("={symbol}"), symbol))
                .collect()
        }
        _ => "1 2 3 4 5 6 7 8 9 0".split(' ').map(|digit| Key::new(digit, digit)).collect(),
    };
    keys.extend(matches!(position, Position::Magic(_)).then(|| Key::new("-", "−")));
    keys.extend([Key::new("Backspace", "Erase"), Key::new("Enter", "Next")]);
    keys
}
