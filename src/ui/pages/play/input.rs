//! Clicks, drags and keys on a game.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::options::Options;
use super::session::Session;
use crate::core::grid::Cell;
use crate::core::play::Game;
use crate::present::play::{Digits, Drag, Move, Typed};
use crate::present::{Input, Profile};
use crate::ui::board::{Attention, cell_under};
use crate::ui::browser;
use crate::ui::controls::{refuse, toast};

const WHOLE_ONLY: &str = "This puzzle has only whole numbers, from 1 up.";

#[derive(Clone, Copy)]
pub struct PlayerInput {
    session: Session,
    attention: Attention,
    options: Options,
    pub is_pencil: RwSignal<bool>,
    digits: StoredValue<Digits>,
    /// It outlasts its pointer until the next press, so that the click which ends it is no move.
    drag: StoredValue<Option<Drag>>,
}

impl PlayerInput {
    pub fn new(session: Session, attention: Attention, options: Options) -> Self {
        let (digits, drag) = (StoredValue::default(), StoredValue::default());
        let player = Self { session, attention, options, is_pencil: RwSignal::new(false), digits, drag };
        browser::listen(&window(), "keydown", move |event: KeyboardEvent| {
            // Some layouts need Shift for a digit.
            if !matches!(event.key().as_bytes(), [b'0'..=b'9' | b'+' | b'-' | b'.' | b'/'] | b"Shift") {
                player.end_gesture();
            }
        });
        browser::listen(&window(), "pointerdown", move |event: PointerEvent| player.begin_drag(&event));
        browser::listen(&window(), "pointermove", move |event: PointerEvent| player.go_on_dragging(&event));
        browser::listen(&window(), "click", move |_: Event| player.end_gesture());
        player
    }

    fn game(self) -> Game {
        self.session.state.now().round.game
    }

    fn input(self) -> Input {
        Profile::of(self.session.puzzle).input
    }

    fn cursor(self) -> Cell {
        self.attention.cursor(self.game().marks().size())
    }

    fn end_gesture(self) {
        self.digits.write_value().end();
        self.drag.set_value(None);
    }

    /// A press puts or takes a queen. On a square of numbers it only chooses the cell.
    pub fn press(self, cell: Cell) {
        let ends_drag = self.drag.write_value().take().is_some_and(|drag| drag.has_moved());
        match self.input() {
            Input::Toggle if !ends_drag => {
                let crosses_first = self.options.crosses_first.get();
                self.make(Move::of_press(&self.game(), cell, self.is_pencil.get(), crosses_first));
            }
            Input::Toggle | Input::Typing => {}
        }
    }

    fn begin_drag(self, event: &PointerEvent) {
        self.end_gesture();
        let is_on = self.session.round.read_untracked().is_on();
        match (self.input(), cell_under(event)) {
            (Input::Toggle, Some(cell)) if event.is_primary() && event.button() == 0 && is_on => {
                self.session.state.settle();
                self.drag.set_value(Some(Drag::new(&self.game(), cell)));
            }
            (Input::Toggle | Input::Typing, _) => {}
        }
    }

    fn go_on_dragging(self, event: &PointerEvent) {
        if let Some(mut drag) = self.drag.get_value()
            && event.is_primary()
            && event.buttons() == 1
            && cell_under(event).is_some_and(|cell| drag.reach(cell))
        {
            self.session.play(Some("drag"), |game| drag.make(game));
            self.drag.set_value(Some(drag));
        }
    }

    /// Chrome takes a quick drag for a fling, even where nothing scrolls, and spends the next tap on stopping it.
    pub fn claim_touch(self, event: &Event) {
        if self.drag.get_value().is_some_and(|drag| drag.has_moved()) {
            event.prevent_default();
        }
    }

    /// Acts on a key, and says whether it meant anything.
    pub fn key(self, key: &str) -> bool {
        match (key, key.parse::<u8>(), self.input()) {
            ("p" | "P", ..) => self.is_pencil.update(|is_on| *is_on = !*is_on),
            ("Backspace" | "Delete", ..) => self.make(Move::Enter(self.cursor(), 0)),
            ("x" | "X", _, Input::Toggle) => self.make(Move::ToggleMark(self.cursor(), 1)),
            ("m" | "M", _, Input::Typing) => self.session.play(None, Game::pencil_in),
            ("+", _, Input::Typing) => self.digits.write_value().plus(),
            ("-" | "." | "/", _, Input::Typing) => self.sign(),
            (_, Ok(digit), Input::Typing) => self.digit(digit),
            _ => return false,
        }
        true
    }

    fn digit(self, digit: u8) {
        if self.digits.read_value().is_spoilt(self.cursor(), browser::now()) {
            return self.sign();
        }
        let game = self.game();
        let Typed { wanted, goes_on, remark } =
            self.digits.write_value().add(&game, self.cursor(), digit, self.is_pencil.get(), browser::now());
        if !goes_on {
            self.session.state.settle();
        }
        // A refused number changes nothing, and so takes back what its first digit did.
        self.session.play(Some("digits"), |game| wanted.make(game));
        match (wanted.refusal(&game), remark) {
            (Some(why), _) => refuse(&why),
            (None, Some(remark)) => toast(&remark),
            (None, None) => {}
        }
    }

    /// A minus or a point spoils the number that it is in, so its digits are taken back too.
    fn sign(self) {
        if self.digits.write_value().spoil(self.cursor(), browser::now()) {
            self.session.play(Some("digits"), |_| ());
        }
        refuse(WHOLE_ONLY);
    }

    /// A key of the keypad is a whole number.
    pub fn keypad(self, value: &str) {
        self.make(Move::of_number(self.cursor(), value.parse().unwrap_or(0), self.is_pencil.get()));
    }

    fn make(self, wanted: Move) {
        match wanted.refusal(&self.game()) {
            Some(why) => refuse(&why),
            None => self.session.play(None, |game| wanted.make(game)),
        }
    }
}
