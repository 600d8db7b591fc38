//! Choosing one of a few things.

use leptos::prelude::*;

/// Radio buttons side by side. `chosen` and `on_choose` are indexes into `options`.
#[component]
pub fn Segments(
    label: &'static str,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let segment = |(index, option)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=label
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| on_choose.run(index)
                />
                <span prop:textContent=option></span>
            </label>
        }
    };
    view! {
        <div class="segments" role="radiogroup" aria-label=label>
            {options.into_iter().enumerate().map(segment).collect_view()}
        </div>
    }
}

/// A list that drops down. `chosen` and `on_choose` are indexes into `options`.
#[component]
pub fn Select(
    label: &'static str,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let option = |(index, option): (usize, String)| {
        view! {
            <option
                value=index.to_string()
                prop:selected=move || chosen.get() == index
                prop:textContent=option
            ></option>
        }
    };
    view! {
        <select
            aria-label=label
            on:change=move |event| on_choose.run(event_target_value(&event).parse().unwrap_or(0))
        >
            {options.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

/// A control with its name beside it. The control carries the name for screen readers itself.
#[component]
pub fn Labelled(label: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="setting field">
            <span aria-hidden="true">{label}</span>
            {children()}
        </div>
    }
}
