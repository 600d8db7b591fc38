//! What clicks and keys do to a game.

use leptos::prelude::*;

use super::session::Session;
use crate::core::grid::Cell;
use crate::core::play::Game;
use crate::core::puzzle::Puzzle;
use crate::ui::board::Attention;
use crate::ui::browser;
use crate::ui::controls::{Key, toast};

/// A second digit within this many milliseconds belongs to the first.
const TWO_DIGITS_WITHIN: f64 = 1500.0;

#[derive(Clone, Copy)]
pub struct Hands {
    session: Session,
    attention: Attention,
    pub is_pencil: RwSignal<bool>,
    /// A first digit: where and when it was typed.
    digit: StoredValue<Option<(Cell, u8, f64)>>,
}

impl Hands {
    pub fn new(session: Session, attention: Attention) -> Self {
        Self { session, attention, is_pencil: RwSignal::new(false), digit: StoredValue::new(None) }
    }

    fn game(self) -> Game {
        self.session.history.state.read_untracked().game.clone()
    }

    fn cursor(self) -> Cell {
        untrack(|| self.attention.cursor(self.game().marks().size()))
    }

    /// A press puts or takes a queen. On a square of numbers it only chooses the cell.
    pub fn press(self, cell: Cell) {
        let game = self.game();
        if game.givens().puzzle() == Puzzle::Queens {
            let value = if self.is_pencil.get_untracked() { 1 } else { 1 - game.entries().values()[cell] };
            self.write(cell, value, self.is_pencil.get_untracked(), None);
        }
    }

    /// Acts on a key, and says whether it meant anything.
    pub fn key(self, key: &str) -> bool {
        let is_queens = self.game().givens().puzzle() == Puzzle::Queens;
        match (key, key.parse::<u8>()) {
            ("p" | "P", _) => self.is_pencil.update(|is_on| *is_on = !*is_on),
            ("x" | "X", _) if is_queens => self.write(self.cursor(), 1, true, None),
            ("Backspace" | "Delete", _) => self.write(self.cursor(), 0, false, None),
            (_, Ok(digit)) if !is_queens => self.type_digit(digit),
            _ => return false,
        }
        true
    }

    /// A key of the keypad is a whole number.
    pub fn keypad(self, value: &str) {
        let value = value.parse().unwrap_or(0);
        self.write(self.cursor(), value, value > 0 && self.is_pencil.get_untracked(), None);
    }

    fn type_digit(self, digit: u8) {
        let (cell, now, greatest) = (self.cursor(), browser::now(), self.game().givens().greatest());
        let first = self
            .digit
            .write_value()
            .take()
            .filter(|&(at, _, then)| at == cell && now - then < TWO_DIGITS_WITHIN);
        let value = first
            .map(|(_, first, _)| 10 * first + digit)
            .filter(|&both| both <= greatest)
            .unwrap_or_else(|| {
                self.session.history.settle();
                self.digit.set_value(Some((cell, digit, now)));
                digit
            });
        if value > greatest {
            return toast(&format!("The numbers here go from 1 to {greatest}."));
        }
        self.write(cell, value, value > 0 && self.is_pencil.get_untracked(), Some("digits"));
    }

    fn write(self, cell: Cell, value: u8, is_mark: bool, gesture: Option<&'static str>) {
        if !self.game().is_open(cell) {
            return toast("That one is given. Choose another cell.");
        }
        self.session.play(gesture, |game| {
            if is_mark { game.toggle_mark(cell, value) } else { game.enter(cell, value) }
        });
    }
}

/// The tray: each number that the givens have not used up. Keys keep their places as they are spent.
pub fn keys(game: &Game) -> Vec<Key> {
    let key = |value: u8| Key {
        is_spent: game.entries().is_used_up(value),
        ..Key::new(&value.to_string(), &value.to_string())
    };
    let wanted = (1..=game.givens().greatest()).filter(|&value| !game.givens().is_used_up(value));
    wanted.map(key).chain([Key::new("0", "Erase")]).collect()
}
