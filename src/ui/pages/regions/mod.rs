//! Regions, Build: a map to paint.

mod painter;

use leptos::prelude::*;
pub use painter::Painter;

use super::lead::Lead;
use crate::core::puzzle::{Puzzle, Terms};
use crate::core::regions::Map;
use crate::job::SurveyMap;
use crate::present::build::regions::{self, HOW};
use crate::present::regions::{Survey, examine, miscount};
use crate::present::solver::Attempt;
use crate::present::{Resizable, TextFile, links};
use crate::ui::address;
use crate::ui::board::Attention;
use crate::ui::browser::Timer;
use crate::ui::controls::{
    Alert, Button, CheckThis, Disclosure, HowItWorks, Share, Slider, Switch, Verdict, Words, WorksheetLink,
    copy,
};
use crate::ui::effect::effect;
use crate::ui::solver::{Solver, SolverPanel, Subject};
use crate::ui::visit::Visit;
use crate::ui::workers::WorkerPool;

/// Milliseconds of rest before a map is surveyed, so that a drag does not start and end a worker at each step.
const PAUSE: f64 = 80.0;

pub fn page(visit: &Visit) -> AnyView {
    let (state, threats) = (visit.state(regions::from_link), visit.switch("threats", true));
    let attempt = state.memo();
    let board = Memo::new(move |_| regions::board(&attempt.read()).clone());
    let link = visit.follow(move || {
        links::to_regions("regions", &board.read()).with_switch("threats", threats.get(), true)
    });
    let enabled = Signal::derive(move || state.is_as_typed());
    let map = Memo::new(move |_| board.read().map().ok().filter(|_| enabled.get()));
    let surveyed = surveyed(map);
    let survey = move || surveyed.get()?.ok();

    let subject =
        move || map.read().is_some().then(|| Subject { attempt: attempt.get(), terms: Terms::default() });
    let take = move |next, gesture| state.make(gesture, |attempt| *attempt = next);
    let solver = Solver::new(
        Signal::derive(subject),
        Callback::new(move |(Subject { attempt, .. }, gesture)| take(attempt, gesture)),
    );
    let shown = Memo::new(move |_| {
        let mut shown = examine(&board.read(), threats.get());
        attempt.read().draw(&mut shown.scene);
        if let Some(survey) = survey().filter(|_| board.read().queens().is_empty() && !solver.has_tip()) {
            survey.draw(&mut shown.scene);
        }
        solver.draw(&mut shown.scene);
        shown
    });

    let attention = Attention::default();
    let painter = Painter::new(
        attempt,
        attention,
        Callback::new(move |(attempt, gesture)| take(attempt, gesture)),
        Callback::new(move |()| state.settle()),
    );
    let is_puzzle = Signal::derive(move || matches!(survey(), Some(Survey::One(_))));
    let to_play = move || links::to_regions("regions/play", &board.read_untracked().with_queens([]));
    let said = move || match surveyed.get() {
        Some(heard) => heard.map_or_else(str::to_owned, |survey| survey.text()),
        None => String::new(),
    };
    view! {
        <Lead text="Drag to paint your own." puzzle=Puzzle::Regions />
        <div class="stage steady">{painter.board(shown, true)}</div>
        <div class="controls">
            {painter.palette()}
            <Slider setting=state.setting(Attempt::ORDER) />
            <div class="buttons quiet">
                {state.buttons()}
                <Button label="Clear" enabled=move || !board.read().is_blank() on_press=move || state.change(regions::clear) />
            </div>
        </div>
        <div class="outcome mapped">
            <Alert message=move || miscount(&board.read()) />
            <p class="survey" aria-live="polite" data-solutions=move || survey().map(|survey| survey.slug())>
                <Words text=said />
            </p>
            <div class="buttons">
                <Button
                    label="Copy link for a friend"
                    class="primary"
                    enabled=is_puzzle
                    on_press=move || copy("Link", address::url(&to_play()))
                />
                <Button label="Play it" enabled=is_puzzle on_press=move || address::go_to(&to_play()) />
            </div>
            <Verdict judgement=move || shown.read().judgement.clone() attention />
            <SolverPanel solver attention has_queens=true />
        </div>
        <div class="extras">
            <Share link shown enabled file=move || TextFile::from(&attempt.read().position) />
            <Disclosure summary="More: how it works, worksheets">
                <Switch label="Mark the squares that queens rule out" on=threats />
                <div class="buttons quiet">
                    <WorksheetLink puzzle=Puzzle::Regions />
                    <CheckThis position=move || attempt.get().position enabled />
                </div>
                <HowItWorks paragraphs=HOW />
            </Disclosure>
        </div>
    }
    .into_any()
}

/// What the worker says of the map as it now is, once it has spoken.
fn surveyed(map: Memo<Option<Map>>) -> Memo<Option<Result<Survey, &'static str>>> {
    let (pool, timer, latest) = (WorkerPool::new(), Timer::new(), RwSignal::new(None));
    effect(move || {
        let Some(map) = map.get() else { return timer.stop() };
        timer.start(PAUSE, move || {
            pool.ask(&SurveyMap(map.clone()), move |heard| {
                latest.set(Some((map.clone(), heard.map(|(survey, _)| survey))))
            });
        });
    });
    Memo::new(move |_| latest.get().filter(|(of, _)| Some(of) == map.read().as_ref()).map(|(_, heard)| heard))
}
