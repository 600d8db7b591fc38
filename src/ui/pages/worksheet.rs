//! A worksheet to print: numbered puzzles, then their key.

use leptos::prelude::*;

use crate::job::{GenerateMany, Reply};
use crate::present::Profile;
use crate::present::worksheet::{Figure, Made, NUMBERS, Phrase, Printed, School, Sheet, Worksheet};
use crate::ui::controls::{
    Alert, Button, CopyLink, Disclosure, KindPicker, Labelled, NumberField, SeedField, Select, Tick, When,
    Words, anew,
};
use crate::ui::effect::effect;
use crate::ui::undoable::Undoable;
use crate::ui::visit::Visit;
use crate::ui::workers::WorkerPool;

pub fn page(visit: &Visit) -> AnyView {
    let state = visit.state(Worksheet::from_link);
    let worksheet = state.memo();
    let link = visit.follow(move || worksheet.read().link());

    // A seed for another generator would give another sheet than the one that was shared.
    let (is_foreign, is_mended) = (visit.params.unknown_version().is_some(), visit.is_mended);
    let job = Memo::new(move |_| {
        let Worksheet { request, count, school, .. } = *worksheet.read();
        (!is_foreign || is_mended.get()).then_some(GenerateMany {
            kind: request.kind,
            homework: school.homework(request.kind),
            seed: request.seed,
            count,
        })
    });
    let (deals, progress, trouble) =
        (RwSignal::new(Vec::<Made>::new()), RwSignal::new(None), RwSignal::new(None));
    let pool = WorkerPool::new();
    effect(move || {
        let Some(job) = job.get() else { return };
        deals.set(Vec::new());
        trouble.set(None);
        progress.set(Some(0));
        pool.ask_each(&[job], move |heard| {
            progress.set(None);
            match heard {
                Ok(Reply::Progress(made)) => progress.set(Some(made)),
                Ok(Reply::Answer(made, _)) => {
                    trouble.set(state.now().shortfall(made.len()));
                    deals.set(made);
                }
                Err(why) => trouble.set(Some(why.to_owned())),
            }
        });
    });

    let has_sums = Profile::of(visit.params.route.puzzle).has_sums;
    let sheets = move || worksheet.read().sheets(&deals.read()).into_iter().map(paper).collect_view();
    let phrase = move |phrase| view! { <PhraseField state worksheet phrase /> };
    let status = move || {
        worksheet.with(|sheet| {
            progress.get().map_or_else(|| sheet.summary(deals.read().len()), |made| sheet.progress(made))
        })
    };
    let enabled = Signal::derive(move || state.is_as_typed() && !deals.read().is_empty());
    view! {
        <p class="lead">"Puzzles to print, with a key on its own pages."</p>
        <div class="controls">
            <KindPicker
                kind=move || worksheet.read().request.kind
                on_pick=Callback::new(move |kind| state.change(|sheet| sheet.set_kind(kind)))
            />
            {has_sums.then(|| view! { <SchoolChoices state worksheet /> })}
            <NumberField setting=state.setting(Worksheet::COUNT) />
            <SeedField setting=state.setting(Worksheet::SEED) />
            {phrase(Phrase::Title)}
            <Disclosure summary="Change the wording, or the language" open=!state.now().wording.is_usual()>
                {Phrase::ALL[1..].iter().copied().map(phrase).collect_view()}
                <p class="note">"# stands for the number, or the title."</p>
                <When is=has_sums>
                    <Tick
                        label="Decimal comma: 1,5"
                        is_on=move || worksheet.read().wording.has_decimal_comma
                        on_change=Callback::new(move |is_on| state.change(|sheet| sheet.wording.has_decimal_comma = is_on))
                    />
                </When>
            </Disclosure>
        </div>
        <div class="outcome">
            <p role="status">
                <Words text=status />
            </p>
            <Alert message=trouble />
            <div class="buttons">
                <Button class="primary" label="Print" enabled on_press=|| _ = window().print() />
                <CopyLink link enabled />
            </div>
        </div>
        <div class="stage flowing worksheet">{anew(sheets)}</div>
    }
    .into_any()
}

#[component]
fn SchoolChoices(state: Undoable<Worksheet>, worksheet: Memo<Worksheet>) -> impl IntoView {
    let school = move || worksheet.read().school;
    let tick = move |label, field: fn(&mut School) -> &mut bool| {
        let on_change = Callback::new(move |is_on| state.change(|sheet| *field(&mut sheet.school) = is_on));
        view! { <Tick label is_on=move || *field(&mut school()) on_change /> }
    };
    view! {
        <Labelled label="Numbers">
            <Select
                label="Numbers"
                options=NUMBERS.map(|(.., name)| name.to_owned()).into()
                chosen=move || school().choice
                on_choose=Callback::new(move |choice| state.change(|sheet| sheet.school.choice = choice))
            />
        </Labelled>
        <When is=move || school().has_largest()>
            <NumberField setting=state.setting(Worksheet::LARGEST) />
        </When>
        <div class="switches">
            <When is=move || {
                school().numbers().is_some()
            }>{tick("Leave the total to be found", |school| &mut school.hides_sum)}</When>
            {tick("Working in the key", |school| &mut school.shows_working)}
        </div>
    }
}

/// There is no field for a phrase that the sheets do not have.
#[component]
fn PhraseField(state: Undoable<Worksheet>, worksheet: Memo<Worksheet>, phrase: Phrase) -> impl IntoView {
    let ((key, label), usual) = (phrase.names(), move || worksheet.read().usual(phrase));
    view! {
        <When is=move || usual().is_some()>
            <Labelled label>
                <input
                    type="text"
                    aria-label=label
                    maxlength=phrase.longest()
                    placeholder=usual
                    value=state.now().wording.own(phrase).to_owned()
                    on:input=move |event| state.adjust(key, |sheet| sheet.wording.set(phrase, event_target_value(&event)))
                    on:change=move |_| state.settle()
                />
            </Labelled>
        </When>
    }
}

fn printed(Printed { text, is_own }: Printed) -> impl IntoView {
    view! { <span dir="auto" translate=is_own.then_some("no")>{text}</span> }
}

fn paper(Sheet { heading, name, holds, has_working, instruction, figures }: Sheet) -> impl IntoView {
    let figure = |Figure { name, description, svg, footnote, working, puzzle, solution, sum }| {
        let steps = working.into_iter().map(|step| view! { <li>{step}</li> });
        view! {
            <figure data-puzzle=puzzle data-sum=sum data-solution=solution>
                <figcaption>{printed(name)}</figcaption>
                <div role="img" aria-label=description translate="no" inner_html=svg></div>
                <small>{printed(footnote)}</small>
                {has_working.then(|| view! { <ol>{steps.collect_view()}</ol> })}
            </figure>
        }
    };
    view! {
        <article class=format!("paper holds-{holds}") class:worked=has_working>
            <header>
                <h2>{printed(heading)}</h2>
                {name.map(|name| view! { <span class="name">{printed(name)}</span> })}
            </header>
            <p>{printed(instruction)}</p>
            <div class="figures">{figures.into_iter().map(figure).collect_view()}</div>
        </article>
    }
}
