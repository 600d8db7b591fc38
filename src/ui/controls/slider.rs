//! Sliders: for a step, and for a size.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Alert;
use super::field::{NumberInput, Setting};
use crate::present::{FieldView, Track};
use crate::ui::effect::effect;

/// A range input. `range` is its least value, its greatest, and its value.
#[component]
pub fn Slide(
    label: &'static str,
    #[prop(into)] range: Signal<[i64; 3]>,
    on_slide: Callback<i64>,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    // One effect, because a range input clamps its value to the limits that it has at that moment.
    effect(move || {
        let [min, max, value] = range.get().map(|number| number.to_string());
        if let Some(input) = input.get() {
            input.set_min(&min);
            input.set_max(&max);
            input.set_value(&value);
        }
    });
    view! {
        <input
            node_ref=input
            type="range"
            aria-label=label
            on:input=move |event| on_slide.run(event_target_value(&event).parse().unwrap_or(0))
        />
    }
}

/// A size. The thumb moves from notch to notch of a [`Track`]; the arrows, − and + move by one.
#[component]
pub fn Slider(setting: Setting) -> impl IntoView {
    let label = setting.name();
    let track = move || Track::new(setting.view.read().bounds);
    let within = move |size: &i64| (track().first()..=setting.view.read().bounds.max()).contains(size);
    // The thumb may rest on a number that is refused, such as the magic order 2, or it could never pass it.
    let size = move || {
        let FieldView { value, text, .. } = setting.view.get();
        text.parse().ok().filter(within).or(value.parse().ok()).unwrap_or(0)
    };
    let next = move |step: i64| Some(size() + step).filter(within);
    let go_by = move |step| untrack(|| next(step)).into_iter().for_each(|size| setting.choose(size));
    let on_keydown = move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowRight" | "ArrowUp" => go_by(1),
            "ArrowLeft" | "ArrowDown" => go_by(-1),
            _ => return,
        }
        event.prevent_default();
    };
    let nudge = move |sign: &'static str, verb: &str, step: i64| {
        let name = format!("{verb} {}", label.to_ascii_lowercase());
        view! {
            <button
                type="button"
                aria-label=name
                aria-disabled=move || next(step).is_none().then_some("true")
                on:click=move |_| go_by(step)
            >
                {sign}
            </button>
        }
    };
    view! {
        <div class="setting size">
            <span aria-hidden="true">{label}</span>
            {nudge("−", "Decrease", -1)}
            <Slide
                label
                range=move || [track().first(), track().last(), track().notch_of(size())]
                on_slide=Callback::new(move |notch| setting.pass(untrack(track).size_at(notch)))
                attr:aria-valuetext=move || size().to_string()
                on:keydown=on_keydown
                on:change=move |_| setting.settle.run(())
            />
            {nudge("+", "Increase", 1)}
            <NumberInput setting is_optional=false />
            <Alert message=move || setting.refusal() />
        </div>
    }
}
