//! A page's state, with undo.

use leptos::prelude::*;

use super::controls::{Setting, UndoRedo};
use crate::core::bounds::Bounds;
use crate::core::history::History;

pub struct Undoable<T: Send + Sync + 'static> {
    history: RwSignal<History<T>>,
    /// Changes only when the state does, and not when a gesture merely ends.
    pub state: Memo<T>,
    /// The name of the setting that was adjusted last.
    gesture: StoredValue<&'static str>,
}

impl<T: Send + Sync> Copy for Undoable<T> {}

impl<T: Send + Sync> Clone for Undoable<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Clone + PartialEq + Send + Sync> Undoable<T> {
    pub fn new(state: T) -> Self {
        let history = RwSignal::new(History::new(state));
        let state = Memo::new(move |_| history.read().present().clone());
        Self { history, state, gesture: StoredValue::new("") }
    }

    /// Makes a move, as one undo step.
    pub fn change(self, change: impl FnOnce(&mut T)) {
        let mut next = self.state.get_untracked();
        change(&mut next);
        self.history.write().record(next);
    }

    /// Starts again from this state, with nothing to undo.
    pub fn reset(self, state: T) {
        self.history.set(History::new(state));
    }

    /// Moves to another state. A run of them that are `passing` is one undo step.
    pub fn replace(self, next: T, passing: bool) {
        if passing {
            self.adjust("passing", |state| *state = next)
        } else {
            self.change(|state| *state = next)
        }
    }

    /// Continues the named gesture, from the state at which it began.
    pub fn adjust(self, gesture: &'static str, change: impl FnOnce(&mut T)) {
        if self.gesture.get_value() != gesture {
            self.gesture.set_value(gesture);
            self.settle();
        }
        self.history.write().adjust(|start| {
            let mut next = start.clone();
            change(&mut next);
            next
        });
    }

    pub fn settle(self) {
        self.history.write().settle();
    }

    /// One number of the state, for a slider or a field.
    pub fn setting(self, get: fn(&T) -> (Bounds, i64), set: fn(&mut T, i64)) -> Setting {
        let now = Memo::new(move |_| get(&self.state.read()));
        let name = now.get_untracked().0.name();
        Setting {
            now,
            adjust: Callback::new(move |value| self.adjust(name, |state| set(state, value))),
            settle: Callback::new(move |()| self.settle()),
        }
    }

    /// The Undo and Redo buttons, with their keys.
    pub fn buttons(self) -> impl IntoView {
        let history = self.history;
        view! {
            <UndoRedo
                can_undo=move || history.read().can_undo()
                can_redo=move || history.read().can_redo()
                undo=move || history.write().undo()
                redo=move || history.write().redo()
            />
        }
    }
}
