//! Check, for all three puzzles: bring a grid, and see what is wrong with it.

mod entry;
mod expected;
mod gallery;
mod inbox;
mod typing;

use entry::{Entry, LONGEST_LINK, Outcome, link_to_check};
use expected::{Expectation, Expected};
use gallery::Gallery;
use inbox::Inbox;
use leptos::prelude::*;
use typing::Typing;

use super::queens::{Resizable, SizeSliders};
use crate::core::bounds::Bounds;
use crate::core::grid::{MAX_SIDE, Size};
use crate::core::link::Link;
use crate::core::magic::Progression;
use crate::core::puzzle::{Position, Puzzle};
use crate::ui::address::Params;
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{Button, Finding, HowItWorks, Keypad, OptionalField, Share, Slider, Verdict};
use crate::ui::solver::{Solver, SolverPanel};
use crate::ui::undoable::Undoable;
use crate::ui::words;

const ORDER: Bounds = Bounds::new("Order", 1, MAX_SIDE as i64);

const HOW: &[&str] = &[
    "Paste what your program printed, prompts and all, or open or drop a text or CSV file. Brackets, table \
     rules and labels are skipped. A dot or an empty field is an empty cell. Nothing leaves your device.",
    "You can also change the board itself: click for a queen, or choose a cell and type, with Space or Enter \
     to go on. Point at a fault to light its cells.",
];

pub fn page(params: &Params) -> AnyView {
    let params = &params.unshortened(LONGEST_LINK);
    let puzzle = params.route.puzzle;
    let history = Undoable::new(Entry::from_link(params));
    let entry = history.state;
    let position = Memo::new(move |_| entry.read().position.clone());
    let expectation = Expectation::from_link(params);
    let sum = RwSignal::new(params.number("sum", Progression::SUM).filter(|_| puzzle == Puzzle::Magic));
    let show = move |(position, is_browsing)| history.replace(Entry::of(position), is_browsing);
    let solver = Solver::new(position, sum.into(), Callback::new(show));

    let whole_link = Memo::new(move |_| {
        expectation.add_to(entry.read().link(expectation.is_on.get()).with_some("sum", sum.get()))
    });
    let is_too_long = Memo::new(move |_| whole_link.read().to_string().len() > LONGEST_LINK);
    let link =
        Memo::new(
            move |_| if is_too_long.get() { Link::to(whole_link.read().path()) } else { whole_link.get() },
        );
    params.keep_shortened(whole_link, link);

    let attention = Attention::default();
    let shown = Memo::new(move |_| words::examine(&position.read(), sum.get()));
    let scene = Memo::new(move |_| {
        let mut scene = shown.read().0.clone();
        solver.draw(&mut scene);
        scene
    });
    let judgement = Memo::new(move |_| {
        let mut judgement = shown.read().1.clone();
        if matches!(entry.read().outcome, Outcome::Refused(_)) {
            let stale = "This is the grid from before: the new text could not be read.";
            judgement.findings.insert(0, Finding::new("", stale.to_owned(), Vec::new()));
        }
        judgement
    });

    let is_square = puzzle != Puzzle::Queens;
    let typing = Typing::new(history, attention);
    let press = Callback::new(move |cell| match position.get_untracked() {
        Position::Queens(board) => {
            history.change(|entry| *entry = Entry::of(Position::Queens(board.toggled(cell))))
        }
        _ => typing.finish(),
    });
    let keypad = is_square.then(|| {
        let keys = Memo::new(move |_| typing::keys(&position.read()));
        view! { <Keypad class="touch-only" keys on_key=Callback::new(move |key: String| typing.keypad(&key)) /> }
    });
    let too_long = move || {
        let note = "This grid is too long for a link, which holds 8,000 characters. Use Download text to keep it or pass it on.";
        is_too_long.get().then(|| view! { <p class="note warning">{note}</p> })
    };

    view! {
        <p class="lead">"Paste, open or type a grid, and see what is wrong."</p>
        <div class="stage">
            <Board
                scene
                attention
                related=Callback::new(move |cell| words::related(&position.read(), cell))
                on_press=press
                on_key=is_square.then(|| Callback::new(move |key: String| typing.key(&key)))
            />
            {keypad}
        </div>
        <div class="outcome">
            <Verdict judgement attention />
            {is_square.then(|| view! { <Expected expectation entry attention /> })}
            <SolverPanel solver attention />
        </div>
        <div class="controls">
            <Inbox history>
                {history.buttons()}
                <Button
                    label="Clear"
                    enabled=move || !entry.read().text.is_empty()
                    on_press=move || history.change(|entry| *entry = entry.cleared())
                />
            </Inbox>
            {sizes(history)}
            {(puzzle == Puzzle::Magic).then(|| view! { <OptionalField bounds=Progression::SUM value=sum /> })}
        </div>
        <div class="extras">
            {too_long}
            <Share link scene file=move || words::file(&position.read()) />
            {(puzzle == Puzzle::Magic).then(|| view! { <Gallery history /> })}
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}

impl Resizable for Entry {
    fn size(&self) -> Size {
        self.position.size()
    }

    fn resize(&mut self, size: Size) {
        if let Some(resized) = self.position.resized(size).ok().filter(|_| size != self.size()) {
            *self = Self::of(resized);
        }
    }
}

fn sizes(history: Undoable<Entry>) -> AnyView {
    if history.state.read_untracked().position.puzzle() == Puzzle::Queens {
        return view! { <SizeSliders board=history /> }.into_any();
    }
    let order = history.setting(
        |entry| (ORDER, entry.size().rows as i64),
        |entry, order| entry.resize(Size::square(order as usize)),
    );
    view! { <Slider setting=order /> }.into_any()
}

/// Opens a Build page's position under Check.
#[component]
pub fn CheckThis(#[prop(into)] position: Signal<Position>) -> impl IntoView {
    let open = move || _ = location().set_hash(&link_to_check(&position.get_untracked()).to_string());
    view! { <Button label="Check this" on_press=open /> }
}
