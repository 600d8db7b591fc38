//! Undo and Redo, by button and by the usual keys.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::Button;
use crate::ui::browser;

#[component]
pub fn UndoRedo(
    #[prop(into)] can_undo: Signal<bool>,
    #[prop(into)] can_redo: Signal<bool>,
    #[prop(into)] undo: Callback<()>,
    #[prop(into)] redo: Callback<()>,
) -> impl IntoView {
    browser::listen(&window(), "keydown", move |event: KeyboardEvent| {
        // Text boxes have an undo of their own.
        let in_text = || event_target::<Element>(&event).matches("textarea, [type=text]").unwrap_or(false);
        if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || in_text() {
            return;
        }
        match (browser::shortcut_letter(&event), event.shift_key()) {
            (Some('z'), false) => undo.run(()),
            (Some('z'), true) | (Some('y'), false) => redo.run(()),
            _ => return,
        }
        event.prevent_default();
    });
    view! {
        <Button label="Undo" class="undo" enabled=can_undo on_press=undo />
        <Button label="Redo" enabled=can_redo on_press=redo />
    }
}
