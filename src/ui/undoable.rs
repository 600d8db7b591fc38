//! A page's state as signals, with undo.

use leptos::prelude::*;

use super::controls::{Setting, Slider, Tick, UndoRedo};
use crate::core::grid::Size;
use crate::present::{Editor, Field, Resizable};

pub struct Undoable<T: 'static> {
    editor: RwSignal<Editor<T>>,
    /// Whether rows and columns are to change together, if it has those.
    keeps_square: RwSignal<bool>,
}

impl<T> Copy for Undoable<T> {}

impl<T> Clone for Undoable<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Clone + PartialEq + Send + Sync> Undoable<T> {
    pub fn new(state: T) -> Self {
        Self { editor: RwSignal::new(Editor::new(state)), keeps_square: RwSignal::new(false) }
    }

    /// The state. It changes only when the state does, and not when a gesture merely ends.
    pub fn memo(self) -> Memo<T> {
        Memo::new(move |_| self.editor.read().state().clone())
    }

    /// The state, for an event handler.
    pub fn now(self) -> T {
        self.editor.read_untracked().state().clone()
    }

    /// Makes a move, as one undo step.
    pub fn change(self, change: impl FnOnce(&mut T)) {
        self.editor.write().change(change);
    }

    /// Continues the named gesture, from the state at which it began.
    pub fn adjust(self, gesture: &'static str, change: impl FnOnce(&mut T)) {
        self.editor.write().adjust(gesture, change);
    }

    /// Makes a move by itself, or as part of a gesture.
    pub fn make(self, gesture: Option<&'static str>, change: impl FnOnce(&mut T)) {
        match gesture {
            Some(gesture) => self.adjust(gesture, change),
            None => self.change(change),
        }
    }

    /// Adds to the state something that follows from it, and is no move.
    pub fn amend(self, change: impl FnOnce(&mut T)) {
        self.editor.write().amend(change);
    }

    pub fn settle(self) {
        self.editor.write().settle();
    }

    pub fn forget_typing(self) {
        self.editor.write().forget_typing();
    }

    /// Whether the state is what every field says.
    pub fn is_as_typed(self) -> bool {
        self.editor.read().is_as_typed()
    }

    pub fn setting(self, field: Field<T>) -> Setting {
        self.setting_by(field, Callback::new(move |text| self.editor.write().type_in(field, text)))
    }

    fn setting_by(self, field: Field<T>, type_in: Callback<String>) -> Setting {
        let view = Signal::derive(move || self.editor.read().view(field));
        Setting::new(view, type_in, Callback::new(move |()| self.settle()))
    }

    /// The Undo and Redo buttons, with their keys.
    pub fn buttons(self) -> impl IntoView {
        let editor = self.editor;
        view! {
            <UndoRedo
                can_undo=move || editor.read().history().can_undo()
                can_redo=move || editor.read().history().can_redo()
                undo=move || editor.write().undo()
                redo=move || editor.write().redo()
            />
        }
    }
}

impl<T: Resizable + Clone + PartialEq + Send + Sync> Undoable<T> {
    /// The sliders for rows and columns, and the switch that makes them move together.
    pub fn sizes(self) -> impl IntoView {
        let size = move || self.editor.read().state().size();
        // Undo may bring back a board that is not square.
        let is_on = move || self.keeps_square.get() && size().rows == size().cols;
        let slider = |(own, both): (Field<T>, Field<T>)| {
            let type_in = Callback::new(move |text| {
                let field = if untrack(is_on) { both } else { own };
                self.editor.write().type_in(field, text);
            });
            view! { <Slider setting=self.setting_by(own, type_in) /> }
        };
        let on_change = Callback::new(move |is_on| {
            self.keeps_square.set(is_on);
            if is_on {
                self.change(|state| state.resize(Size::square(state.size().rows)));
            }
        });
        view! {
            {[(T::ROWS, T::SQUARE_ROWS), (T::COLUMNS, T::SQUARE_COLUMNS)].map(slider)}
            <Tick label="Keep square" is_on on_change />
        }
    }
}
