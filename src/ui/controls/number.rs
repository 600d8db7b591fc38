//! Setting a whole number, by slider or by typing.

use leptos::prelude::*;

use super::{Alert, Button, Labelled};
use crate::core::bounds::Bounds;
use crate::ui::browser;
use crate::ui::effect::effect;

/// A number that a page lets people change.
#[derive(Clone, Copy)]
pub struct Setting {
    /// What is allowed, and the value.
    pub now: Memo<(Bounds, i64)>,
    /// Takes each allowed value of a drag or a run of typing.
    pub adjust: Callback<i64>,
    /// The drag or the typing is over.
    pub settle: Callback<()>,
}

impl Setting {
    /// A setting that has no undo.
    pub fn plain(
        now: impl Fn() -> (Bounds, i64) + Send + Sync + 'static,
        set: impl Fn(i64) + Send + Sync + 'static,
    ) -> Self {
        Self { now: Memo::new(move |_| now()), adjust: Callback::new(set), settle: Callback::new(|()| ()) }
    }
}

/// A setting as it is being edited.
#[derive(Clone, Copy)]
struct Entry {
    setting: Setting,
    /// What is in the field, while that is not simply the value.
    typed: RwSignal<Option<String>>,
    refusal: RwSignal<Option<String>>,
    /// The value before the typing began.
    before: StoredValue<Option<i64>>,
    /// The value that this entry last asked for.
    asked: StoredValue<Option<i64>>,
}

impl Entry {
    fn new(setting: Setting) -> Self {
        let (typed, refusal) = (RwSignal::new(None), RwSignal::new(None));
        let entry =
            Self { setting, typed, refusal, before: StoredValue::new(None), asked: StoredValue::new(None) };
        // A value from elsewhere, such as Undo, replaces whatever was typed.
        effect(move || {
            if Some(setting.now.get().1) != entry.asked.get_value() {
                entry.forget_typing();
            }
        });
        entry
    }

    fn forget_typing(self) {
        self.typed.set(None);
        self.refusal.set(None);
        self.before.set_value(None);
        self.asked.set_value(None);
    }

    fn ask(self, value: i64) {
        self.asked.set_value(Some(value));
        self.setting.adjust.run(value);
    }

    fn slide(self, text: &str) {
        self.forget_typing();
        match self.setting.now.get_untracked().0.parse(text) {
            Ok(value) => self.ask(value),
            Err(refusal) => self.refusal.set(Some(refusal.to_string())),
        }
    }

    fn type_in(self, text: String, is_finished: bool) {
        let (bounds, value) = self.setting.now.get_untracked();
        let before = *self.before.write_value().get_or_insert(value);
        let parsed = bounds.parse(&text);
        // On the way to a refused 150, the 1 and the 15 were shown. Neither was meant.
        self.ask(*parsed.as_ref().unwrap_or(&before));
        let may_go_on = !is_finished && bounds.could_become(&text);
        self.refusal.set(parsed.err().filter(|_| !may_go_on).map(|refusal| refusal.to_string()));
        self.typed.set(Some(text));
        if is_finished {
            self.before.set_value(None);
            self.setting.settle.run(());
        }
    }
}

#[component]
fn Field(entry: Entry) -> impl IntoView {
    let Entry { setting: Setting { now, .. }, typed, refusal, .. } = entry;
    let input = NodeRef::<leptos::html::Input>::new();
    // Text that is being typed is left alone: a number field reports half a number as empty.
    effect(move || {
        if let (Some(input), true) = (input.get(), typed.read().is_none()) {
            input.set_value(&now.get().1.to_string());
        }
    });
    view! {
        <input
            node_ref=input
            type="number"
            aria-label=now.get_untracked().0.name()
            aria-invalid=move || refusal.read().is_some().then_some("true")
            min=move || now.get().0.min().to_string()
            max=move || now.get().0.max().to_string()
            on:input=move |event| entry.type_in(event_target_value(&event), false)
            on:change=move |event| entry.type_in(event_target_value(&event), true)
        />
    }
}

#[component]
pub fn NumberField(setting: Setting) -> impl IntoView {
    let entry = Entry::new(setting);
    view! {
        <Labelled label=setting.now.get_untracked().0.name()>
            <Field entry />
            <Alert message=entry.refusal />
        </Labelled>
    }
}

/// A number that may be left out.
#[component]
pub fn OptionalField(bounds: Bounds, value: RwSignal<Option<i64>>) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let on_input = move |event| {
        let text = event_target_value(&event);
        let parsed = if text.is_empty() { Ok(None) } else { bounds.parse(&text).map(Some) };
        refusal.set(parsed.map(|number| value.set(number)).err().map(|refusal| refusal.to_string()));
    };
    let first = value.get_untracked().map(|number| number.to_string());
    view! {
        <Labelled label=bounds.name()>
            <input type="number" aria-label=bounds.name() placeholder="optional" value=first on:input=on_input />
            <Alert message=refusal />
        </Labelled>
    }
}

#[component]
pub fn SeedField(setting: Setting) -> impl IntoView {
    let shuffle = move || {
        setting.adjust.run(browser::fresh_seed());
        setting.settle.run(());
    };
    view! { <div class="seed"><NumberField setting /> <Button label="Shuffle" on_press=shuffle /></div> }
}

/// A range input. `range` is its least value, its greatest, and its value.
#[component]
pub fn Slide(
    label: &'static str,
    #[prop(into)] range: Signal<(i64, i64, i64)>,
    on_slide: Callback<String>,
    #[prop(optional)] on_release: Option<Callback<()>>,
) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    // One effect, because a range input clamps its value to the limits that it has at that moment.
    effect(move || {
        let (min, max, value) = range.get();
        if let Some(input) = input.get() {
            input.set_min(&min.to_string());
            input.set_max(&max.to_string());
            input.set_value(&value.to_string());
        }
    });
    view! {
        <input
            node_ref=input
            type="range"
            aria-label=label
            on:input=move |event| on_slide.run(event_target_value(&event))
            on:change=move |_| _ = on_release.map(|release| release.run(()))
        />
    }
}

#[component]
pub fn Slider(setting: Setting) -> impl IntoView {
    let entry = Entry::new(setting);
    let label = setting.now.get_untracked().0.name();
    let range = move || setting.now.with(|&(bounds, value)| (bounds.min(), bounds.max(), value));
    view! {
        <div class="setting">
            <span aria-hidden="true">{label}</span>
            <Slide label range on_slide=Callback::new(move |text: String| entry.slide(&text)) on_release=setting.settle />
            <Field entry />
            <Alert message=entry.refusal />
        </div>
    }
}
