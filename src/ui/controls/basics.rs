//! Buttons, switches, disclosures and alerts.

use leptos::prelude::*;

use crate::present::svg;
use crate::ui::browser;

/// A button that cannot be used keeps the focus, so a run of presses never drops it.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    on_cleanup(browser::hand_on_focus);
    let press = move |_| {
        if enabled.get_untracked() {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=class
            aria-disabled=move || (!enabled.get()).then_some("true")
            on:click=press
        >
            {label}
        </button>
    }
}

#[component]
pub fn Switch(label: &'static str, on: RwSignal<bool>) -> impl IntoView {
    view! { <Tick label is_on=on on_change=Callback::new(move |is_on| on.set(is_on)) /> }
}

/// A switch whose state is kept elsewhere.
#[component]
pub fn Tick(
    label: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            {label}
        </label>
    }
}

/// What is inside is made only while it is open.
#[component]
pub fn Disclosure(
    #[prop(into)] summary: String,
    #[prop(optional)] open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(open);
    let toggle = move |event: web_sys::Event| {
        is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    view! {
        <details open=open on:toggle=toggle>
            <summary>{summary}</summary>
            <div class="disclosed">
                <When is=is_open children />
            </div>
        </details>
    }
}

#[component]
pub fn HowItWorks(paragraphs: &'static [&'static str]) -> impl IntoView {
    view! {
        <Disclosure summary="How it works">
            {paragraphs.iter().map(|&text| view! { <p>{text}</p> }).collect_view()}
        </Disclosure>
    }
}

/// She is drawn, because the fonts' queens differ.
#[component]
pub fn Queen() -> impl IntoView {
    view! {
        <svg class="queen" viewBox="0 0 100 100" aria-hidden="true">
            <path d=svg::QUEEN />
        </svg>
    }
}

/// Refused input. There is no alert in the page while there is no message.
#[component]
pub fn Alert(#[prop(into)] message: Signal<Option<String>>) -> impl IntoView {
    move || {
        message.get().map(|message| {
            view! {
                <p class="alert" role="alert">
                    {message}
                </p>
            }
        })
    }
}

/// A line in small print, if there is one.
#[component]
pub fn Note(
    #[prop(into)] text: Signal<Option<String>>,
    #[prop(default = "note")] class: &'static str,
) -> impl IntoView {
    move || text.get().map(|text| view! { <p class=class>{text}</p> })
}

/// Its children are made when the condition becomes true, and kept for as long as it stays so. Unlike
/// Leptos's `Show` it is not generic, so the page has one copy of it.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let is = Memo::new(move |_| is.get());
    move || is.get().then(|| untrack(|| children()))
}

/// A view for each number. A view is made when its number appears, and kept for as long as that stays.
#[component]
pub fn Each(#[prop(into)] numbers: Signal<Vec<usize>>, view: Callback<usize, AnyView>) -> impl IntoView {
    view! {
        <For
            each=move || numbers.get()
            key=|&number| number
            children=move |number| untrack(|| view.run(number))
        />
    }
}
