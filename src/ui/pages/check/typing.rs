//! Changing the board itself, by press, keyboard or keypad.

use leptos::html::Div;
use leptos::prelude::*;

use crate::core::grid::Cell;
use crate::core::puzzle::Position;
use crate::present::check::Submission;
use crate::present::check::typing::{self, Keystroke};
use crate::present::solver::Attempt;
use crate::present::{self, Input, Profile, Resizable, Scene, Shown};
use crate::ui::board::{Attention, Board};
use crate::ui::browser;
use crate::ui::controls::{Keypad, refuse, toast};
use crate::ui::effect::effect;
use crate::ui::undoable::Undoable;

const MIXED: &str = "This is one mixed number. For two cells, press Enter between them.";

/// The cell being typed in.
#[derive(Clone)]
struct Begun {
    cell: Cell,
    /// It may be just a minus so far.
    text: String,
    /// What the text made. After an undo the board is another, and the text is forgotten.
    position: Position,
    /// The cell before, if Space led from it to this one.
    spaced: Option<Box<Begun>>,
}

#[derive(Clone, Copy)]
pub struct Typing {
    state: Undoable<Submission>,
    attention: Attention,
    begun: RwSignal<Option<Begun>>,
    /// The cell that the last key ended, if that key was Space.
    spaced: StoredValue<Option<Begun>>,
}

impl Typing {
    pub fn new(state: Undoable<Submission>, submission: Memo<Submission>, attention: Attention) -> Self {
        let typing = Self { state, attention, begun: RwSignal::new(None), spaced: StoredValue::new(None) };
        effect(move || {
            let cursor = attention.cursor(submission.read().size());
            let is_left = |begun: &Begun| begun.cell != cursor || begun.position != typing.position();
            if typing.begun.read_untracked().as_ref().is_some_and(is_left) {
                typing.finish();
            }
        });
        typing
    }

    fn position(self) -> Position {
        self.state.now().attempt.position
    }

    fn finish(self) {
        if let Some(Begun { text, position, .. }) = self.begun.get_untracked() {
            if typing::is_unfinished(&position, &text) && !matches!(&*text, "-" | ".") {
                refuse(&format!("“{text}” is not yet a number, so its cell is empty."));
            }
            self.begun.set(None);
            self.state.settle();
        }
    }

    /// Shows a number as it is being typed.
    pub fn draw(self, scene: &mut Scene) {
        if let Some(Begun { cell, text, position: Position::Magic(_), .. }) = &*self.begun.read() {
            typing::draw(scene, *cell, text);
        }
    }

    pub fn press(self, cell: Cell) {
        self.finish();
        self.spaced.set_value(None);
        if let Some(toggled) = self.position().toggled(cell) {
            self.state.change(|submission| submission.take_attempt(Attempt::new(toggled)));
        }
    }

    /// Fills the cell under the cursor, if what was pasted is one cell's worth.
    pub fn paste(self, text: &str) -> bool {
        let (position, text) = (self.position(), text.trim());
        let is_one = typing::is_one_cell(&position, text);
        if is_one {
            self.finish();
            let cell = self.attention.cursor(position.size());
            self.write(self.state.now().attempt.to_change(cell), cell, text.to_owned(), None);
            self.finish();
        }
        is_one
    }

    /// Acts on a key, and says whether it meant anything.
    pub fn key(self, key: &str) -> bool {
        let position = self.position();
        let (size, cell) = (position.size(), self.attention.cursor(position.size()));
        let after = |cell: Cell| size.cell((cell.row * size.cols + cell.col + 1) % size.area());
        let begun =
            self.begun.get_untracked().filter(|begun| begun.cell == cell && begun.position == position);
        let just_spaced = self
            .spaced
            .write_value()
            .take()
            .filter(|before| before.position == position && after(before.cell) == cell);
        let spaced = begun.as_ref().map_or(just_spaced.map(Box::new), |begun| begun.spaced.clone());
        if key == "/"
            && let (Some(whole), Some(numerator)) = (&spaced, &begun)
            && let Some(text) = typing::mixed(&position, &whole.text, &numerator.text)
        {
            self.write(&whole.position, whole.cell, text, None);
            self.attention.go_to(whole.cell);
            toast(MIXED);
            return true;
        }

        let typed = begun.as_ref().map(|begun| begun.text.clone());
        let Some(keystroke) = Keystroke::of(key, typed, &position, cell) else { return false };
        if let Keystroke::Write(text) | Keystroke::Finish(text) = &keystroke {
            self.write(self.state.now().attempt.to_change(cell), cell, text.clone(), spaced);
        }
        if let Keystroke::Finish(_) | Keystroke::MoveOn = keystroke {
            self.finish();
            self.spaced.set_value(begun.filter(|_| key == " ").map(|begun| Begun { spaced: None, ..begun }));
            self.attention.go_to(after(cell));
        }
        true
    }

    fn write(self, position: &Position, cell: Cell, text: String, spaced: Option<Box<Begun>>) {
        match typing::written(position, cell, &text) {
            Ok(next) => {
                self.begun.set(Some(Begun { cell, text, position: next.clone(), spaced }));
                self.state.adjust("cell", |submission| submission.take_attempt(Attempt::new(next)));
            }
            Err(why) => refuse(&why),
        }
    }
}

/// The board, with a keypad if its cells are typed in. `stage` is what holds the two.
#[component]
pub fn EditableBoard(
    typing: Typing,
    shown: Memo<Shown>,
    #[prop(into)] position: Signal<Position>,
    stage: NodeRef<Div>,
) -> impl IntoView {
    let on_key = match Profile::of(typing.position().puzzle()).input {
        Input::Toggle => None,
        Input::Typing => Some(Callback::new(move |key: String| typing.key(&key))),
    };
    let keypad = on_key.map(|on_key| {
        let keys = Memo::new(move |_| typing::keys(&position.read()));
        let on_key = Callback::new(move |key| {
            on_key.run(key);
        });
        view! { <Keypad class="touch-only" keys on_key /> }
    });
    let on_press = Callback::new(move |cell| {
        typing.press(cell);
        if on_key.is_some() {
            browser::bring_into_view(stage);
        }
    });
    let related = Callback::new(move |cell| present::related(&position.read(), cell));
    view! {
        <Board shown attention=typing.attention related on_press on_key />
        {keypad}
    }
}
