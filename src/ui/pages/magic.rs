//! Magic, Build: the square of any order, step by step.

use leptos::prelude::*;

use super::lead::Lead;
use super::lesson::{Lesson, Loop};
use super::playhead::Playhead;
use crate::core::puzzle::Puzzle;
use crate::core::symmetry::Symmetry;
use crate::present::build::magic::{HOW, MagicSettings, Overlays};
use crate::present::build::turn::TURNS;
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{
    CheckThis, Disclosure, HowItWorks, Labelled, NumberField, Select, Share, Slider, Switch, Timeline,
    Verdict, Words, WorksheetLink,
};
use crate::ui::visit::Visit;

/// Check, with an empty 3×3.
const HOMEWORK: &str = "#/magic/check?grid=,,/,,/,,";

pub fn page(visit: &Visit) -> AnyView {
    let state = visit.state(MagicSettings::from_link);
    let (settings, first) = (state.memo(), state.now());
    let playhead =
        Playhead::new(first.read_step(&visit.params), Signal::derive(move || settings.get().order.size()));
    let (shading, path) = (visit.switch("shade", false), visit.switch("path", false));
    let lesson = Lesson::new(visit, playhead, false);
    let link = visit.follow(move || {
        let link = settings.get().link(playhead.step());
        lesson.add_to(link.with_switch("shade", shading.get(), false).with_switch("path", path.get(), false))
    });

    let shown = Memo::new(move |_| {
        let overlays = Overlays { shading: shading.get(), path: path.get() };
        let mut shown = settings.get().show(playhead.step(), overlays);
        lesson.draw(&mut shown.scene);
        shown
    });
    let (attention, enabled) = (Attention::default(), Signal::derive(move || state.is_as_typed()));
    let split = move || {
        settings
            .get()
            .split_link()
            .map(|link| view! { <a href=link.to_string()>"Split it into two Latin squares"</a> })
    };
    let is_usual =
        (first.numbers, first.turn) == Default::default() && !untrack(|| shading.get() || path.get());
    view! {
        <Lead text="Every row, column and diagonal adds up to the same." puzzle=Puzzle::Magic />
        <div class="stage steady stepped">
            <Board shown attention />
            <Timeline
                shown
                seek=Callback::new(move |step| playhead.seek(step))
                speed=visit.keep(Default::default)
                shows_loop=lesson.is_open
            />
        </div>
        <Loop lesson listing=move || Some(settings.get().listing(playhead.step())) />
        <div class="controls">
            <Slider setting=state.setting(MagicSettings::ORDER) />
            <div class="buttons quiet">{state.buttons()}</div>
        </div>
        <div class="outcome">
            <Verdict judgement=move || shown.read().judgement.clone() attention />
            <p class="note">
                <Words text=move || settings.get().method() />
            </p>
        </div>
        <div class="extras">
            <p class="onward">
                <a href=HOMEWORK>"Solve a homework square"</a>
            </p>
            <Share link shown enabled file=move || settings.get().file(playhead.step()) />
            <Disclosure summary="More: other numbers, turns, worksheets" open=!is_usual>
                <div class="switches">
                    <Switch label="Shade by value" on=shading />
                    <Switch label="Draw the path" on=path />
                </div>
                <NumberField setting=state.setting(MagicSettings::START) />
                <NumberField setting=state.setting(MagicSettings::BY) />
                <NumberField setting=state.setting(MagicSettings::SUM) />
                <Labelled label="Turn">
                    <Select
                        label="Turn"
                        options=TURNS.map(|(_, name)| name.to_owned()).into()
                        chosen=move || settings.get().turn as usize
                        on_choose=Callback::new(move |index: usize| {
                            state.change(|settings| settings.turn = Symmetry::ALL[index])
                        })
                    />
                </Labelled>
                <div class="buttons quiet">
                    <WorksheetLink puzzle=Puzzle::Magic />
                    <CheckThis position=move || settings.get().position(playhead.step()) enabled />
                    {split}
                </div>
                <HowItWorks paragraphs=HOW />
            </Disclosure>
        </div>
    }
    .into_any()
}
