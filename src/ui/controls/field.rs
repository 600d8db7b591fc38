//! Setting a number by typing. [`Editor`](crate::present::Editor) has the rule for what is typed.

use leptos::html::Input;
use leptos::prelude::*;

use super::{Alert, Button, Labelled};
use crate::present::FieldView;
use crate::ui::browser::{self, Timer};
use crate::ui::effect::effect;

/// Text that may yet become a good number is not refused until the typing has paused for this many milliseconds.
const PAUSE: f64 = 1500.0;

/// A number that a page lets people change.
#[derive(Clone, Copy)]
pub struct Setting {
    pub(super) view: Memo<FieldView>,
    /// Takes the text after each key, or each step of a drag.
    type_in: Callback<String>,
    /// The drag or the typing is over.
    pub(super) settle: Callback<()>,
    has_paused: RwSignal<bool>,
}

impl Setting {
    pub fn new(view: Signal<FieldView>, type_in: Callback<String>, settle: Callback<()>) -> Self {
        Self { view: Memo::new(move |_| view.get()), type_in, settle, has_paused: RwSignal::new(false) }
    }

    pub(super) fn name(self) -> &'static str {
        self.view.read_untracked().bounds.name()
    }

    pub(super) fn refusal(self) -> Option<String> {
        let FieldView { refusal, may_go_on, text, .. } = &*self.view.read();
        refusal.clone().filter(|_| !may_go_on || self.has_paused.get() && !text.is_empty())
    }

    /// Takes a number on the way of a drag. It is whole, so a refusal need not wait.
    pub(super) fn pass(self, number: i64) {
        self.has_paused.set(true);
        self.type_in.run(number.to_string());
    }

    pub(super) fn choose(self, number: i64) {
        self.pass(number);
        self.settle.run(());
    }
}

/// An optional number is typed as text, because a number input reports "abc" as empty.
#[component]
pub fn NumberInput(setting: Setting, is_optional: bool) -> impl IntoView {
    let (input, pause) = (NodeRef::<Input>::new(), Timer::new());
    effect(move || {
        let text = &setting.view.read().text;
        // Writing the same text would move the caret, and wipe out half a number.
        if let Some(input) = input.get().filter(|input| input.value() != *text) {
            input.set_value(text);
        }
    });
    let on_input = move |event| {
        setting.has_paused.set(false);
        pause.start(PAUSE, move || setting.has_paused.set(true));
        setting.type_in.run(event_target_value(&event));
    };
    let limit = move |limit: i64| (!is_optional).then(|| limit.to_string());
    view! {
        <input
            node_ref=input
            type=if is_optional { "text" } else { "number" }
            role=is_optional.then_some("spinbutton")
            placeholder=is_optional.then_some("optional")
            autocomplete="off"
            aria-label=setting.name()
            aria-invalid=move || setting.refusal().map(|_| "true")
            min=move || limit(setting.view.read().bounds.min())
            max=move || limit(setting.view.read().bounds.max())
            on:input=on_input
            on:change=move |_| setting.settle.run(())
        />
    }
}

#[component]
pub fn NumberField(setting: Setting, #[prop(optional)] is_optional: bool) -> impl IntoView {
    view! {
        <Labelled label=setting.name()>
            <NumberInput setting is_optional />
            <Alert message=move || setting.refusal() />
        </Labelled>
    }
}

#[component]
pub fn SeedField(setting: Setting) -> impl IntoView {
    view! {
        <div class="seed">
            <NumberField setting />
            <Button label="Shuffle" on_press=move || setting.choose(browser::fresh_seed() as i64) />
        </div>
    }
}
