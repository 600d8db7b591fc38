//! Latin, Build: cyclic, random and orthogonal squares.

mod shuffle;

use leptos::prelude::*;

use super::lead::Lead;
use super::lesson::{Lesson, Loop};
use super::playhead::Playhead;
use crate::core::puzzle::{Position, Puzzle};
use crate::present::build::latin::{Construction, HOW, LatinSettings};
use crate::present::latin::twins;
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{
    Alert, CheckThis, Disclosure, HowItWorks, SeedField, Segments, Share, Slider, TextBox, Timeline, Verdict,
    When, WorksheetLink,
};
use crate::ui::visit::Visit;

pub fn page(visit: &Visit) -> AnyView {
    let state = visit.state(LatinSettings::from_link);
    let (settings, first) = (state.memo(), state.now());
    let playhead =
        Playhead::new(first.read_step(&visit.params), Signal::derive(move || settings.read().order.size()));
    let (lesson, speed) = (Lesson::new(visit, playhead, false), visit.keep(Default::default));
    let link = visit.follow(move || lesson.add_to(settings.read().link(playhead.step())));

    let random = shuffle::shuffled(Memo::new(move |_| {
        settings.with(|settings| {
            (settings.kind == Construction::Random).then_some((settings.order, settings.seed))
        })
    }));
    let draft = move || settings.read().draft(playhead.step(), random.get().as_ref());
    let shown = Memo::new(move |_| {
        let mut shown = settings.read().show(playhead.step(), random.get().as_ref());
        if shown.moment.is_some() {
            lesson.draw(&mut shown.scene);
        }
        shown
    });
    let enabled = Signal::derive(move || state.is_as_typed() && shown.read().judgement.is_given());

    let attention = Attention::default();
    let is = move |kind| move || settings.read().kind == kind;
    view! {
        <Lead text="Each symbol is once in every row and column." puzzle=Puzzle::Latin />
        <div class="stage steady stepped">
            <Board shown attention related=Callback::new(move |cell| twins(&draft(), cell)) />
            <When is=is(Construction::Cyclic)>
                <Timeline shown seek=Callback::new(move |step| playhead.seek(step)) speed shows_loop=lesson.is_open />
            </When>
        </div>
        <Loop
            lesson
            listing=move || is(Construction::Cyclic)().then(|| settings.read().listing(playhead.step()))
        />
        <div class="controls">
            <Segments
                label="Kind"
                options=["Cyclic", "Random", "Orthogonal"].map(String::from).into()
                chosen=move || settings.read().kind as usize
                on_choose=Callback::new(move |index: usize| {
                    state.change(|settings| settings.kind = Construction::ALL[index])
                })
            />
            <Slider setting=state.setting(LatinSettings::ORDER) />
            <When is=is(Construction::Cyclic)>
                <Slider setting=state.setting(LatinSettings::FIRST) />
            </When>
            <When is=is(Construction::Random)>
                <SeedField setting=state.setting(LatinSettings::SEED) />
            </When>
        </div>
        <div class="outcome">
            <Alert message=move || settings.read().refusal().or_else(|| settings.read().too_few_symbols()) />
            <Verdict judgement=move || shown.read().judgement.clone() attention />
        </div>
        <div class="extras">
            <div class="buttons quiet">{state.buttons()}</div>
            <Share link shown enabled file=move || settings.read().file(&shown.read().scene) />
            <Disclosure summary="More: your own symbols, worksheets" open=!first.symbols.is_empty()>
                <TextBox
                    label="Symbols"
                    rows=4
                    placeholder="red, green, blue, gold, grey"
                    text=move || settings.read().symbols.clone()
                    on_input=Callback::new(move |text| {
                        state.adjust("symbols", |settings| settings.symbols = text)
                    })
                    on_settle=move || state.settle()
                />
                <div class="buttons quiet">
                    <WorksheetLink puzzle=Puzzle::Latin />
                    <CheckThis position=move || Position::Latin(draft()) enabled />
                </div>
                <HowItWorks paragraphs=HOW />
            </Disclosure>
        </div>
    }
    .into_any()
}
