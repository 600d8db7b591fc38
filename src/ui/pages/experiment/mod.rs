//! Latin, Experiment: a balanced order of conditions for each participant.

mod conditions;
mod downloads;

use conditions::Conditions;
use downloads::Downloads;
use leptos::prelude::*;

use crate::core::latin::Design;
use crate::present::Judgement;
use crate::present::experiment::tables::{self, Titled};
use crate::present::experiment::{self, HOW, Study};
use crate::ui::address;
use crate::ui::board::Attention;
use crate::ui::controls::{
    Button, CopyLink, Disclosure, HowItWorks, Note, NumberField, SeedField, Verdict, copy,
};
use crate::ui::visit::Visit;

/// With more conditions than this, the tables of counts are made only when they are asked for.
const TABLES_OPEN_TO: usize = 16;

pub fn page(visit: &Visit) -> AnyView {
    let state = visit.state(Study::from_link);
    let study = state.memo();
    let link = visit.follow(move || study.read().link());

    let design = Memo::new(move |_| study.read().design().ok().filter(|_| state.is_as_typed()));
    let enabled = Signal::derive(move || design.read().is_some());
    let note = move |text: fn(&Design) -> Option<String>| move || design.read().as_ref().and_then(text);
    let offers = move || {
        let offer = |nearest: usize| {
            view! {
                <Button
                    label=format!("Use {nearest}")
                    on_press=move || state.change(|study| study.participants = nearest)
                />
            }
        };
        design.read().iter().flat_map(Design::nearest_balanced).map(offer).collect_view()
    };
    let methods = move || {
        Some(experiment::methods(design.read().as_ref()?, study.read().seed, &address::url(&link.read())))
    };
    let is_small =
        Memo::new(move |_| design.read().as_ref().map(|design| design.conditions().len() <= TABLES_OPEN_TO));
    let orders = move || design.read().as_ref().map(tables::orders).unwrap_or_default();
    let evidence = move || {
        let table = |Titled { title, markup }| view! { <Table title markup /> };
        let set = |set: Vec<Titled>| {
            view! { <div class="side-by-side">{set.into_iter().map(table).collect_view()}</div> }
        };
        design.read().iter().flat_map(tables::evidence).map(set).collect_view()
    };
    let tables = move || {
        is_small.get().map(|open| {
            view! {
                <Table title="Who gets what, and when" markup=orders />
                <Note text=note(experiment::unlisted_note) />
                <Disclosure summary="The evidence" open>
                    <Note text=note(experiment::caveat) />
                    {evidence}
                </Disclosure>
            }
        })
    };
    view! {
        <p class="lead">"A balanced order of conditions for each participant."</p>
        <div class="controls">
            <Conditions state study />
            <NumberField setting=state.setting(Study::PARTICIPANTS) />
            <SeedField setting=state.setting(Study::SEED) />
        </div>
        <div class="outcome">
            <Verdict
                judgement=move || design.read().as_ref().map_or_else(Judgement::unread, experiment::judge)
                attention=Attention::default()
            />
            <div class="buttons">{offers}</div>
            <Downloads design enabled />
            <Note class="note warning" text=note(experiment::formula_note) />
            <div class="buttons">
                {state.buttons()}
                <CopyLink link enabled />
            </div>
        </div>
        <div class="stage flowing">{tables}</div>
        <div class="extras">
            <Disclosure summary="For your methods section" open=true>
                <Note text=methods />
                <div class="buttons quiet">
                    <Button
                        label="Copy the sentence"
                        enabled
                        on_press=move || copy("Sentence", methods().unwrap_or_default())
                    />
                </div>
            </Disclosure>
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}

#[component]
fn Table(#[prop(into)] title: String, #[prop(into)] markup: Signal<String>) -> impl IntoView {
    let label = title.clone();
    view! {
        <section>
            <h2 prop:textContent=title></h2>
            <div
                class="table"
                role="group"
                aria-label=label
                tabindex="0"
                translate="no"
                inner_html=move || markup.get()
            ></div>
        </section>
    }
}
