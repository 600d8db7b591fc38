//! Keys for thumbs, where there is no keyboard.

use leptos::prelude::*;

use crate::present::Key;

#[component]
pub fn Keypad(
    keys: Memo<Vec<Key>>,
    on_key: Callback<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let button = move |key: Key| {
        let (is_symbol, Key { value, label, is_spent, is_noted }) = (key.is_symbol(), key);
        let is_word = label.chars().count() > 2;
        view! {
            // The board keeps the focus, so that arrows go on working after a click here.
            <button
                type="button"
                class:spent=is_spent
                class:noted=is_noted
                title=is_noted.then_some("Pencilled in")
                class:word=is_word
                on:mousedown=|event| event.prevent_default()
                on:click=move |_| on_key.run(value.clone())
                translate=is_symbol.then_some("no")
                prop:textContent=label
            ></button>
        }
    };
    // As few rows as will do, and all about as long.
    let columns = move |most: usize| {
        let keys = keys.read().len().max(1);
        keys.div_ceil(keys.div_ceil(most)).to_string()
    };
    view! {
        <div
            class=format!("keypad {class}")
            role="group"
            aria-label="Keypad"
            style:--narrow=move || columns(7)
            style:--wide=move || columns(11)
        >
            {move || keys.get().into_iter().map(button).collect_view()}
        </div>
    }
}
