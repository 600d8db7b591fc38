//! The box of conditions, with how it was read and the choices that follow from that.

use leptos::prelude::*;

use crate::present::experiment::{PLANS, Reading, Study};
use crate::ui::controls::{Alert, Button, Each, Note, Segments, TextBox, When};
use crate::ui::undoable::Undoable;

#[component]
pub fn Conditions(state: Undoable<Study>, study: Memo<Study>) -> impl IntoView {
    let reading = Memo::new(move |_| Reading::of(&study.read().conditions));
    let factor = Callback::new(move |index| view! { <FactorRow state reading index /> }.into_any());
    let other = move || {
        let take = move || state.change(Study::take_other_reading);
        reading.read().other.clone().map(|label| view! { <Button label on_press=take /> })
    };
    view! {
        <TextBox
            label="Conditions"
            rows=4
            placeholder="One on each line, or with commas between"
            text=move || study.read().conditions.clone()
            on_input=Callback::new(move |text| state.adjust("conditions", |study| study.conditions = text))
            on_settle=move || state.settle()
        />
        <Alert message=move || reading.read().summary.clone().err() />
        <div class="understood">
            <div aria-live="polite">
                <Note text=move || reading.read().note() />
            </div>
            <Each numbers=move || Vec::from_iter(0..reading.read().factors.len()) view=factor />
            <div class="buttons quiet">{other}</div>
        </div>
        <When is=move || reading.read().has_choice_of_plan>
            <Segments
                label="Plan"
                options=PLANS.map(|(_, name)| name.to_owned()).into()
                chosen=move || study.read().plan as usize
                on_choose=Callback::new(move |index: usize| state.change(|study| study.plan = PLANS[index].0))
            />
        </When>
    }
}

/// A factor's levels as they were understood. It outlives changes to the text, and so keeps the focus.
#[component]
fn FactorRow(state: Undoable<Study>, reading: Memo<Reading>, index: usize) -> impl IntoView {
    let factor = move || reading.read().factors.get(index).cloned();
    let name = move || factor().map(|factor| factor.name).unwrap_or_default();
    let levels = move || {
        let level = |level: &String| view! { <li>{level.clone()}</li> };
        factor().iter().flat_map(|factor| factor.levels.get()).map(level).collect_view()
    };
    let scrolls = move || factor().is_some_and(|factor| Reading::is_long(&factor));
    view! {
        <div class="factor">
            <When is=move || !name().is_empty()>
                <b translate="no" prop:textContent=name></b>
                <label class="switch">
                    <input
                        type="checkbox"
                        aria-label=move || format!("{}: between subjects", name())
                        prop:checked=move || factor().is_some_and(|factor| factor.is_between)
                        on:change=move |event| {
                            state.change(|study| study.set_between(index, event_target_checked(&event)))
                        }
                    />
                    "Between subjects"
                </label>
            </When>
            <ul translate="no" tabindex=move || scrolls().then_some("0")>{levels}</ul>
        </div>
    }
}
