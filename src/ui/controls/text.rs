//! A box for text.

use leptos::html::Textarea;
use leptos::prelude::*;

use crate::ui::effect::effect;

/// `on_settle` runs where a run of typing ends: on leaving the box, and before a paste.
#[component]
pub fn TextBox(
    label: &'static str,
    rows: usize,
    placeholder: &'static str,
    #[prop(into)] text: Signal<String>,
    on_input: Callback<String>,
    #[prop(into, default = Callback::new(|()| ()))] on_settle: Callback<()>,
) -> impl IntoView {
    let area = NodeRef::<Textarea>::new();
    effect(move || {
        let text = text.get();
        // Writing the same text would move the caret.
        if let Some(area) = area.get().filter(|area| area.value() != text) {
            area.set_value(&text);
        }
    });
    view! {
        <label class="stacked">
            {label}
            <textarea
                node_ref=area
                rows=rows.to_string()
                wrap="off"
                translate="no"
                spellcheck="false"
                autocapitalize="off"
                placeholder=placeholder
                on:input=move |event| on_input.run(event_target_value(&event))
                on:paste=move |_| on_settle.run(())
                on:change=move |_| on_settle.run(())
            ></textarea>
        </label>
    }
}
