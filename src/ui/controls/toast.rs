//! A short notice that is shown, read aloud, and goes away.

use leptos::prelude::*;

use crate::ui::browser::Timer;
use crate::ui::effect::effect;

const SHOWN_FOR: f64 = 3500.0;

#[derive(Clone, Default)]
struct Toast {
    text: String,
    is_refusal: bool,
}

thread_local! {
    static TOAST: ArcRwSignal<Toast> = ArcRwSignal::default();
}

pub fn toast(text: &str) {
    TOAST.with(|shown| shown.set(Toast { text: text.to_owned(), is_refusal: false }));
}

/// Says why a key or a press was not taken.
pub fn refuse(why: &str) {
    TOAST.with(|shown| shown.set(Toast { text: why.to_owned(), is_refusal: true }));
}

#[component]
pub fn Toasts() -> impl IntoView {
    let (latest, timer) = (TOAST.with(Clone::clone), Timer::new());
    let latest = RwSignal::from(latest);
    effect(move || {
        if !latest.read().text.is_empty() {
            timer.start(SHOWN_FOR, || toast(""));
        }
    });
    let shown = move || {
        let Toast { text, is_refusal } = latest.get();
        (!text.is_empty()).then(|| view! { <p role=is_refusal.then_some("alert") prop:textContent=text></p> })
    };
    view! {
        <div class="toast" aria-live="polite">
            {shown}
        </div>
    }
}
