//! Buttons, switches and disclosures.

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;
use web_sys::{Element, Event};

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
            prop:textContent=label
        ></button>
    }
}

/// A button that is a picture. `shape` is an SVG path, in a box of 16 by 16.
#[component]
pub fn Icon(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] shape: Signal<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("icon {class}")
            aria-label=move || label.get()
            title=move || label.get()
            on:click=move |_| on_press.run(())
        >
            <svg viewBox="0 0 16 16" aria-hidden="true">
                <path fill-rule="evenodd" d=move || shape.get() />
            </svg>
        </button>
    }
}

/// A button that opens and closes something.
#[component]
pub fn Toggle(label: &'static str, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="toggle"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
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

/// What is inside is made only while it is open. It cannot be closed over a refusal.
#[component]
pub fn Disclosure(
    #[prop(into)] summary: String,
    #[prop(optional)] open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(open);
    let toggle = move |event: Event| {
        is_open.try_set(event_target::<Element>(&event).has_attribute("open"));
    };
    let guard = |event: web_sys::MouseEvent| {
        if let Ok(Some(_)) = event_target::<Element>(&event).closest("summary:has(+ div [role=alert])") {
            event.prevent_default();
        }
    };
    view! {
        <details open=open on:toggle=toggle>
            <summary on:click=guard prop:textContent=summary></summary>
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
    // Under `For` the views would share an owner, which remembers every child that it has ever had. These
    // have no parent, and so no context.
    let child = move |_, number| {
        let owner = Owner::default();
        let view = owner.with(|| untrack(|| view.run(number)));
        (drop, OwnedView::new_with_owner(view, owner))
    };
    move || keyed(numbers.get(), |&number| number, child)
}
