//! Queens, watching the backtracking search.

use leptos::prelude::*;

use super::playhead::Playhead;
use crate::core::puzzle::Position;
use crate::core::queens::{Event, Goal, Recording};
use crate::present::build::search::{self, HOW, PATH};
use crate::present::{TextFile, links};
use crate::ui::address::Address;
use crate::ui::board::{Attention, Board};
use crate::ui::browser::Timer;
use crate::ui::controls::{Button, HowItWorks, Share, Timeline, Verdict};
use crate::ui::effect::on_change;
use crate::ui::visit::Visit;

/// Steps made between frames: a few milliseconds' worth.
const SLICE: usize = 200_000;

/// Winds a recording a slice at a time, so that a far step does not stall the page.
#[derive(Clone, Copy)]
struct Winder {
    recording: RwSignal<Recording>,
    /// Where it is still on its way to.
    goal: RwSignal<Option<Goal>>,
    playhead: Playhead,
    timer: Timer,
}

impl Winder {
    fn step(self) -> usize {
        self.recording.read().search().counters().steps
    }

    fn wind(self, goal: Goal) {
        if self.recording.write().wind(goal, SLICE) {
            return self.stop();
        }
        self.goal.set(Some(goal));
        self.timer.start(0.0, move || self.wind(goal));
    }

    fn stop(self) {
        self.goal.set(None);
        self.timer.stop();
        // Step 0 is where every size begins, so a size that is only passed through does not take the playhead.
        let (step, chosen) = untrack(|| (self.step(), self.playhead.step()));
        if step > 0 || chosen.is_some() {
            self.playhead.seek(step);
        }
    }
}

pub fn page(visit: &Visit) -> AnyView {
    let state = visit.state(|params| links::read_size(params).size());
    let size = state.memo();
    let playhead = Playhead::new(visit.params.count("step", Recording::STEP), size.into());
    let recording = RwSignal::new(search::record(size.get_untracked()));
    let winder = Winder { recording, goal: RwSignal::new(None), playhead, timer: Timer::new() };
    let resume = move || winder.wind(Goal::Step(untrack(|| playhead.step()).unwrap_or(0)));
    resume();
    on_change(
        move || size.get(),
        move |&size| {
            recording.set(search::record(size));
            resume();
        },
    );

    let board = move || recording.read().search().board();
    let is_winding = Signal::derive(move || winder.goal.read().is_some());
    Address::of_app().hold_while(is_winding);
    let link = visit.follow(move || {
        let step = if let Some(Goal::Step(step)) = winder.goal.get() { step } else { winder.step() };
        links::to_board(PATH, &board().with_queens([])).with("step", step)
    });

    let (shown, attention) = (Memo::new(move |_| search::show(&recording.read())), Attention::default());
    let counters = move || {
        search::counters(recording.read().search()).map(|(name, value)| {
            view! {
                <div>
                    <dt>{name}</dt>
                    <dd prop:textContent=value></dd>
                </div>
            }
        })
    };
    view! {
        <p class="lead">"Try a square, place a queen, and back up when stuck."</p>
        <div class="stage steady stepped">
            <Board shown attention />
            <Timeline shown seek=Callback::new(move |step| winder.wind(search::goal(step))) speed=visit.keep(Default::default) />
        </div>
        <div class="controls">{state.sizes()} <div class="buttons quiet">{state.buttons()}</div></div>
        <div class="outcome">
            <Verdict judgement=move || shown.read().judgement.clone() attention />
            <dl class="counters">{counters}</dl>
            <div class="buttons">
                <Button
                    label="Skip to the next solution"
                    enabled=move || recording.read().search().event() != Event::Finish
                    on_press=move || winder.wind(Goal::SolutionAfter(winder.step()))
                />
                <Button label="Cancel" enabled=is_winding on_press=move || winder.stop() />
            </div>
        </div>
        <div class="extras">
            <p class="onward">
                <a href=move || links::to_board("queens", &board()).to_string()>"Go on from here by hand"</a>
            </p>
            <Share
                link
                shown
                enabled=move || state.is_as_typed()
                file=move || TextFile::from(&Position::Queens(board()))
            />
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}
