//! Queens, Build: a board to place queens on.

use leptos::prelude::*;

use super::lead::Lead;
use crate::core::puzzle::{Puzzle, Terms};
use crate::present::build::queens::{self, HOW};
use crate::present::build::{safety, search};
use crate::present::solver::Attempt;
use crate::present::{TextFile, links};
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{
    Button, CheckThis, Disclosure, HowItWorks, Note, Share, Switch, Verdict, WorksheetLink,
};
use crate::ui::solver::{Forecast, HeatMap, Solver, SolverPanel, Subject};
use crate::ui::visit::Visit;

pub fn page(visit: &Visit) -> AnyView {
    let state = visit.state(queens::from_link);
    let (threats, shows_heat) = (visit.switch("threats", true), visit.switch("heat", false));
    let attempt = state.memo();
    let board = Memo::new(move |_| queens::board(&attempt.read()).clone());
    let link = visit.follow(move || {
        links::to_board("queens", &board.read()).with_switch("threats", threats.get(), true).with_switch(
            "heat",
            shows_heat.get(),
            false,
        )
    });

    let enabled = Signal::derive(move || state.is_as_typed());
    let subject = Signal::derive(move || {
        enabled.get().then(|| Subject { attempt: attempt.get(), terms: Terms::default() })
    });
    let solver = Solver::new(
        subject,
        Callback::new(move |(Subject { attempt: next, .. }, gesture)| {
            state.make(gesture, |attempt| *attempt = next)
        }),
    );
    let heat = HeatMap::new(Signal::derive(move || shows_heat.get().then(|| board.get())));
    let shown = Memo::new(move |_| {
        let mut shown = queens::show(&attempt.read(), threats.get(), heat.counts().as_deref());
        solver.draw(&mut shown.scene);
        shown
    });

    let attention = Attention::default();
    let attacked =
        Callback::new(move |cell| if threats.get() { board.read().attacked_from(cell) } else { Vec::new() });
    let toggle = Callback::new(move |cell| state.change(|attempt| attempt.toggle(&[cell])));
    let left = StoredValue::new(visit.link_of(search::PATH));
    view! {
        <Lead text="Place queens so that none attacks another." puzzle=Puzzle::Queens />
        <div class="stage steady">
            <Board shown attention related=attacked on_press=toggle />
        </div>
        <div class="controls">
            {state.sizes()}
            <div class="buttons quiet">
                {state.buttons()}
                <Button
                    label="Clear"
                    enabled=move || !board.read().queens().is_empty()
                    on_press=move || state.change(Attempt::clear)
                />
            </div>
        </div>
        <div class="outcome">
            <Verdict judgement=move || shown.read().judgement.clone() attention />
            <Forecast solver board />
            <SolverPanel solver attention has_queens=true />
            <Note text=move || heat.note() />
        </div>
        <div class="extras">
            <p class="onward">
                <a href=move || safety::link(&board.read()).to_string()>"See the loop that tests for safety"</a>
            </p>
            <Share link shown enabled file=move || TextFile::from(&attempt.read().position) />
            <Disclosure summary="More: heat map, search, worksheets" open=shows_heat.get_untracked()>
                <div>
                    <Switch label="Highlight attacked squares" on=threats />
                    <Switch label="Heat map: solutions left for each square" on=shows_heat />
                </div>
                <div class="buttons quiet">
                    <a href=move || search::link(&board.read(), &left.read_value()).to_string()>"Watch a search"</a>
                    <WorksheetLink puzzle=Puzzle::Queens />
                    <CheckThis position=move || attempt.get().position enabled />
                </div>
                <HowItWorks paragraphs=HOW />
            </Disclosure>
        </div>
    }
    .into_any()
}
