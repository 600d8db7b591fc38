//! The controls for other numbers and other ways round.

use leptos::prelude::*;

use super::plan::{Plan, TURNS};
use crate::core::magic::Progression;
use crate::core::symmetry::Symmetry;
use crate::ui::browser::Timer;
use crate::ui::controls::{Alert, Labelled, NumberField, Select, Setting};
use crate::ui::effect::effect;
use crate::ui::undoable::Undoable;

/// A sum is not refused until the typing has paused this long: 10 may be on its way to 100.
const PAUSE: f64 = 700.0;

#[component]
pub fn Numbers(history: Undoable<Plan>) -> impl IntoView {
    fn renumber(plan: &mut Plan, start: i64, by: i64) {
        plan.numbers = Progression::new(start, by).unwrap_or(plan.numbers);
    }
    let plan = history.state;
    let start = history.setting(
        |plan| (Progression::START, plan.numbers.start()),
        |plan, start| renumber(plan, start, plan.numbers.by()),
    );
    let by = history.setting(
        |plan| (Progression::BY, plan.numbers.by()),
        |plan, by| renumber(plan, plan.numbers.start(), by),
    );
    let reach = history.setting(
        |plan| (Progression::SUM, plan.constant()),
        |plan, sum| plan.numbers = plan.numbers.with_constant(plan.order, sum).unwrap_or(plan.numbers),
    );

    let (refusal, pause) = (RwSignal::new(None), Timer::new());
    effect(move || {
        plan.track();
        refusal.set(None);
    });
    let ask_for = move |sum| {
        let Plan { order, numbers, .. } = plan.get_untracked();
        refusal.set(None);
        pause.stop();
        match numbers.with_constant(order, sum) {
            Ok(_) => reach.adjust.run(sum),
            Err(why) => pause.start(PAUSE, move || refusal.set(Some(why.to_string()))),
        }
    };

    view! {
        <NumberField setting=start />
        <NumberField setting=by />
        <NumberField setting=Setting { adjust: Callback::new(ask_for), ..reach } />
        <Alert message=refusal />
        <Labelled label="Turn">
            <Select
                label="Turn"
                options=TURNS.map(|(_, name)| name.to_owned()).into()
                chosen=move || plan.get().turn as usize
                on_choose=Callback::new(move |index: usize| history.change(|plan| plan.turn = Symmetry::ALL[index]))
            />
        </Labelled>
    }
}
