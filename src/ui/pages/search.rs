//! Queens, watching the backtracking search.

use leptos::prelude::*;

use super::queens::{SizeSliders, link_to, read_size};
use crate::core::grid::{Cell, Line};
use crate::core::puzzle::Position;
use crate::core::queens::{Chessboard, Event, Goal, Recording, Search};
use crate::ui::address::Params;
use crate::ui::board::{Attention, Board, Content, Marks, Pen, Scene, Stroke};
use crate::ui::browser::Timer;
use crate::ui::controls::{Button, HowItWorks, Moment, Share, Timeline, Verdict};
use crate::ui::effect::effect;
use crate::ui::undoable::Undoable;
use crate::ui::words::{self, count, grouped};

/// Steps made between frames: a few milliseconds' worth.
const SLICE: usize = 200_000;
/// Steps made at the start, to find the end of a small board's search.
const HORIZON: usize = 50_000;

const HOW: &[&str] = &[
    "Backtracking places one queen in each row in turn. It tries each square from the left, rejects any that an \
     earlier queen attacks, and places a queen on the first safe one. When a row has no square left, it takes \
     back the queen before and tries her next square. A tall board is filled column by column.",
    "Space plays and pauses, and the left and right arrow keys take one step.",
];

/// Winds a recording a slice at a time, so that a far step does not stall the page.
#[derive(Clone, Copy)]
struct Player {
    recording: RwSignal<Recording>,
    /// Where it is still on its way to.
    goal: RwSignal<Option<Goal>>,
    timer: Timer,
}

impl Player {
    fn record(board: &Chessboard) -> Recording {
        let mut recording = Recording::new(board);
        recording.wind(Goal::Step(HORIZON), HORIZON);
        recording
    }

    fn wind(self, goal: Goal) {
        let is_done = self.recording.write().wind(goal, SLICE);
        self.head_for(Some(goal).filter(|_| !is_done));
    }

    fn head_for(self, goal: Option<Goal>) {
        self.goal.set(goal);
        match goal {
            Some(goal) => self.timer.start(0.0, move || self.wind(goal)),
            None => self.timer.stop(),
        }
    }
}

pub fn page(params: &Params) -> AnyView {
    let history = Undoable::new(read_size(params));
    let recording = RwSignal::new(Player::record(&history.state.read_untracked()));
    let player = Player { recording, goal: RwSignal::new(None), timer: Timer::new() };
    player.wind(Goal::Step(params.count("step", Recording::STEP).unwrap_or(0)));
    let search = Memo::new(move |_| recording.read().search().clone());
    let board = Memo::new(move |_| search.read().board());
    effect(move || {
        let wanted = history.state.get();
        if wanted.size() != board.read_untracked().size() {
            recording.set(Player::record(&wanted));
            player.wind(Goal::Step(0));
        }
    });
    let step = move || search.read().counters().steps;
    let link = params.keep(move || {
        let step = if let Some(Goal::Step(step)) = player.goal.get() { step } else { step() };
        link_to("queens/search", &history.state.read()).with("step", step)
    });

    let attention = Attention::default();
    let scene = Memo::new(move |_| scene(&search.read(), &board.read()));
    let moment = Memo::new(move |_| {
        let last = recording.read().furthest();
        let goes_on = !recording.read().is_finished() && last < Recording::STEP.max() as usize;
        Moment { step: step(), last, goes_on, sentence: sentence(&search.read()) }
    });
    let counters = move || {
        let counters = search.read().counters();
        let all = [
            ("Tried", counters.tried),
            ("Placed", counters.placed),
            ("Backed up", counters.backed_up),
            ("Solutions", counters.solutions),
        ];
        all.map(|(name, value)| view! { <div><dt>{name}</dt><dd>{grouped(value as u64)}</dd></div> })
    };

    view! {
        <p class="lead">"Try a square, place a queen, and back up when stuck."</p>
        <div class="stage">
            <Board scene attention />
            <Timeline moment seek=Callback::new(move |step| player.wind(Goal::Step(step))) />
        </div>
        <div class="outcome">
            <dl class="counters">{counters}</dl>
            <Verdict judgement=Memo::new(move |_| words::queens::judge(&board.read())) attention />
        </div>
        <div class="controls">
            <SizeSliders board=history />
            <div class="buttons">
                <Button
                    label="Skip to the next solution"
                    enabled=move || search.read().event() != Event::Finish
                    on_press=move || player.wind(Goal::SolutionAfter(step()))
                />
                <Button label="Cancel" enabled=move || player.goal.read().is_some() on_press=move || player.head_for(None) />
            </div>
            <a href=move || link_to("queens", &board.read()).to_string()>"Go on from here by hand"</a>
        </div>
        <div class="extras">
            <Share link scene file=move || words::file(&Position::Queens(board.get())) />
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}

fn square(event: Event) -> Option<Cell> {
    match event {
        Event::Try(cell) | Event::Reject { cell, .. } | Event::Place(cell) | Event::BackUp(cell) => {
            Some(cell)
        }
        Event::Start | Event::Finish => None,
    }
}

fn scene(search: &Search, board: &Chessboard) -> Scene {
    let mut scene = words::queens::scene(board, true);
    scene.latest = square(search.event());
    scene.mark(square(search.event()).as_slice(), Marks::CURRENT);
    match search.event() {
        Event::Try(cell) => scene.looks[cell].content = Content::Trial,
        Event::Reject { cell, by } => {
            scene.looks[cell].content = Content::Cross;
            scene.strokes.push(Stroke::arrow(Pen::Conflict, by, cell));
        }
        _ => {}
    }
    scene
}

fn sentence(search: &Search) -> String {
    let (rank, solutions) =
        (if search.is_by_columns() { "column" } else { "row" }, search.counters().solutions);
    match search.event() {
        Event::Start => format!("One queen goes in each {rank}. Press play to watch the search."),
        Event::Try(cell) => format!("Try {cell}."),
        Event::Reject { cell, by } => {
            let along = match cell.line_to(by) {
                Some(Line::Row(_)) => "its row",
                Some(Line::Column(_)) => "its column",
                _ => "a diagonal",
            };
            format!("Reject {cell}: the queen at {by} attacks it along {along}.")
        }
        Event::Place(cell) if search.is_solved() => {
            format!("Place the last queen at {cell}. That is solution {solutions}!")
        }
        Event::Place(cell) => format!("It is safe, so place a queen at {cell}."),
        Event::BackUp(cell) => format!("Nothing is left to try, so back up: take the queen off {cell}."),
        Event::Finish => {
            format!("Everything has been tried. The search found {}.", count(solutions, "solution"))
        }
    }
}
