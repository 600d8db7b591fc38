//! Check, for all the puzzles: bring a grid, and see what is wrong with it.

mod assignment;
mod inbox;
mod reader;
mod regions;
mod results;
mod school;
mod students;
mod typing;

use assignment::{Compare, TestDriver};
use inbox::{Inbox, Lines};
use leptos::html::Div;
use leptos::prelude::*;
use reader::Reader;
use regions::{Doubts, Original, PlayHere};
use results::{Balance, BoardList, OutcomeCard};
use school::{SumAndRule, Worked, WorkingPanel};
use students::Students;
use typing::{EditableBoard, Typing};

use super::regions::Painter;
use crate::core::check::WhichReading;
use crate::core::puzzle::Puzzle;
use crate::core::read::Content;
use crate::present::check::{self, Card, Source, Submission};
use crate::present::{Judgement, Profile, Resizable, Shown, TextFile};
use crate::ui::board::Attention;
use crate::ui::browser;
use crate::ui::controls::{Button, Disclosure, HowItWorks, Note, Share, Slider, When};
use crate::ui::effect::effect;
use crate::ui::solver::{Solver, SolverPanel, Subject};
use crate::ui::undoable::Undoable;
use crate::ui::visit::Visit;

pub fn page(visit: &Visit) -> AnyView {
    let (puzzle, state) = (visit.params.route.puzzle, visit.state(Submission::from_link));
    let (profile, submission) = (Profile::of(puzzle), state.memo());
    let reader = Reader::new(state, submission, visit.keep(Default::default));
    let has_board = Memo::new(move |_| {
        let is_table = matches!(reader.entry().and_then(|entry| entry.content), Some(Content::Table(_)));
        !reader.is_busy() && reader.refusal().is_none() && !is_table && !submission.read().is_in_doubt()
    });
    // A memo, because leaving the box ends a gesture, and a card that was made anew would lose that click.
    let is_as_typed = Memo::new(move |_| state.is_as_typed());
    let enabled = Signal::derive(move || has_board.get() && is_as_typed.get());
    let position = move || submission.read().attempt.position.clone();
    let linked = Memo::new(move |_| {
        submission.read().link(has_board.get(), reader.report().is_none_or(|report| report.is_plain()))
    });
    let link = visit.follow(move || linked.read().link.clone());

    let is_solvable = Signal::derive(move || {
        enabled.get()
            && submission.read().attempt.position.as_regions().is_none_or(|board| board.map().is_ok())
    });
    let subject = move || {
        is_solvable.get().then(|| {
            submission
                .with(|Submission { attempt, terms, .. }| Subject { attempt: attempt.clone(), terms: *terms })
        })
    };
    let solver = Solver::new(
        Signal::derive(subject),
        Callback::new(move |(Subject { attempt, terms }, gesture)| {
            state.make(gesture, |submission| {
                submission.take_attempt(attempt);
                submission.terms = terms;
            })
        }),
    );
    let attention = Attention::default();
    let (typing, worked) = (Typing::new(state, submission, attention), Worked::new(submission));
    let shown = Memo::new(move |before: Option<&Shown>| {
        let report = reader.report();
        let mut shown = check::show(&submission.read(), report.as_deref().zip(reader.choice()));
        solver.draw(&mut shown.scene);
        typing.draw(&mut shown.scene);
        worked.draw(&mut shown);
        match before {
            // The last picture stays for the moment that it takes, so that typing does not flicker.
            _ if reader.is_busy() => Shown::new(
                before.map_or(shown.scene, |before| before.scene.clone()),
                Judgement::awaited("Reading…"),
            ),
            _ if reader.has_refused_files() || !is_as_typed.get() => {
                Shown::new(shown.scene, Judgement::unread())
            }
            _ => shown,
        }
    });

    let card = Memo::new(move |_| match reader.report() {
        _ if reader.is_busy() => Card::default(),
        _ if reader.has_refused_files() || !is_as_typed.get() => Card::unread(),
        report => Card::new(&submission.read(), report.as_deref().zip(reader.choice())),
    });

    // It keeps its value while a text is read again, so that typing does not make the page jump.
    let is_listed = Memo::new(move |before| match before {
        Some(&before) if reader.is_busy() => before,
        _ => reader.report().is_some_and(|report| report.is_list()),
    });
    // The way on from a refusal is beside it. It stays while the lines are being chosen.
    let is_stuck = Memo::new(move |before: Option<&bool>| {
        let Submission { source, selection, .. } = &*submission.read();
        let is_choosing = reader.is_busy()
            || selection.from.or(selection.to).is_some()
            || matches!(selection.choice, WhichReading::Index(_));
        *source == Source::Text && (reader.refusal().is_some() || is_choosing && before == Some(&true))
    });
    let is_compared = move || submission.read().is_compared;
    // What was pasted has its result straight under it. A board that is changed by hand has it after the board
    // and its controls, which must not move as it grows.
    let is_brought = move || submission.read().source != Source::Board || reader.is_busy();
    let painter = (puzzle == Puzzle::Regions).then(|| {
        let take =
            move |(attempt, gesture)| state.make(gesture, |submission| submission.take_attempt(attempt));
        let attempt = Memo::new(move |_| submission.read().attempt.clone());
        Painter::new(attempt, attention, Callback::new(take), Callback::new(move |()| state.settle()))
    });
    let (lead, how) = check::introduction(puzzle);
    let sizes = match profile.is_rectangle {
        true => state.sizes().into_any(),
        false => view! { <Slider setting=state.setting(Submission::ORDER) /> }.into_any(),
    };
    // On a phone the paste box is above the board, and whoever came for a board has no use for it.
    let stage = NodeRef::<Div>::new();
    if !visit.is_return && visit.params.complaint().is_none() && state.now().is_set_up() {
        browser::bring_into_view(stage);
    }
    let picture = Memo::new(move |_| {
        submission.with(|now| {
            now.screenshot.as_ref().filter(|_| !now.is_in_doubt()).map(|picture| picture.url.clone())
        })
    });
    effect(move || {
        if worked.has_answer() || picture.read().is_some() {
            browser::bring_into_view(stage);
        }
    });
    view! {
            <p class="lead" class:listed=is_listed>
    {lead}
            </p>
            <div class="inbox">
                {painter.is_none().then(|| view! { <Compare state submission /> })}
                <Inbox state submission reader typing />
                <Doubts state submission />
                <When is=is_stuck>
                    <Lines state submission reader is_open=true />
                </When>
            </div>
            <div class="outcome" class:brought=is_brought>
                <OutcomeCard card shown attention />
                <SolverPanel solver attention has_queens=profile.is_chequered />
                {painter.map(|_| view! { <PlayHere submission enabled=is_solvable /> })}
            </div>
            <div class="controls">
                {painter.map(Painter::palette)}
                {sizes}
                {profile.has_sums.then(|| view! { <SumAndRule state submission /> })}
                <div class="buttons quiet">
                    {state.buttons()}
                    <Button
                        label="Clear"
                        enabled=move || !submission.read().is_clear()
                        on_press=move || state.change(Submission::clear)
                    />
                </div>
            </div>
            <div
                class="stage"
                class:listed=is_listed
                class:compared=is_compared
                class:worked-through=move || worked.is_open()
                node_ref=stage
            >
                <Original submission />
                {match painter {
                    Some(painter) => painter.board(shown, false).into_any(),
                    None => view! { <EditableBoard typing shown position stage /> }.into_any(),
                }}
                <WorkingPanel worked shown />
                <When is=is_as_typed>
                    <Students reader />
                    <BoardList reader />
                    <Balance reader />
                </When>
            </div>
            <div class="extras">
                <Note class="note warning" text=move || linked.read().warning.map(str::to_owned) />
                <Share link shown enabled file=move || TextFile::from(&position()) />
                <When is=move || submission.read().source == Source::Text && !is_stuck.get()>
                    <Lines state submission reader is_open=false />
                </When>
                {(puzzle == Puzzle::Queens).then(|| view! { <TestDriver /> })}
                {gallery(state, puzzle)}
                <HowItWorks paragraphs=how />
            </div>
        }
    .into_any()
}

fn gallery(state: Undoable<Submission>, puzzle: Puzzle) -> Option<impl IntoView> {
    let exhibit = move |&(label, origin, rows): &(&'static str, &'static str, &'static str)| {
        view! {
            <li>
                <Button label on_press=move || state.change(|submission| submission.take_example(rows)) />
                <span class="note">{origin}</span>
            </li>
        }
    };
    let squares = check::gallery(puzzle);
    (!squares.is_empty()).then(|| {
        view! {
            <Disclosure summary="Famous squares to try">
                <ul class="gallery quiet">{squares.iter().map(exhibit).collect_view()}</ul>
            </Disclosure>
        }
    })
}
