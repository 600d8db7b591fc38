//! Compare, and the form behind it that says what was asked for.

use leptos::prelude::*;

use crate::core::check::queens::driver;
use crate::core::puzzle::Puzzle;
use crate::present::check::Submission;
use crate::present::check::assignment::{self, SHIFTS};
use crate::present::feedback::driver::HOW_TO_RUN;
use crate::ui::address;
use crate::ui::controls::{Button, Disclosure, Labelled, NumberField, Select, Tick, When, copy, download};
use crate::ui::undoable::Undoable;

#[component]
pub fn Compare(state: Undoable<Submission>, submission: Memo<Submission>) -> impl IntoView {
    let on_change = Callback::new(move |is_on| {
        // A refusal must not be hidden with its field.
        state.forget_typing();
        state.amend(|submission| submission.is_compared = is_on);
    });
    let is_on = move || submission.read().is_compared;
    view! {
        <Tick label="Compare with the expected output" is_on on_change />
        <When is=is_on>
            <Disclosure summary="What was asked for">
                <Form state submission />
            </Disclosure>
        </When>
    }
}

#[component]
fn Form(state: Undoable<Submission>, submission: Memo<Submission>) -> impl IntoView {
    let field = move |field| view! { <NumberField setting=state.setting(field) is_optional=true /> };
    let tick = move |label, get: fn(&Submission) -> bool, set: fn(&mut Submission, bool)| {
        let on_change = Callback::new(move |is_on| state.change(|submission| set(submission, is_on)));
        view! { <Tick label is_on=move || get(&submission.read()) on_change /> }
    };
    let select =
        move |label, options: Vec<&str>, get: fn(&Submission) -> usize, set: fn(&mut Submission, usize)| {
            let options: Vec<String> = options.into_iter().map(str::to_owned).collect();
            let on_choose = Callback::new(move |index| state.change(|submission| set(submission, index)));
            view! {
                <Labelled label>
                    <Select label options chosen=move || get(&submission.read()) on_choose />
                </Labelled>
            }
        };
    let own_fields = move || match state.now().puzzle() {
        Puzzle::Queens | Puzzle::Regions => Vec::new(),
        Puzzle::Magic => vec![
            select(
                "Expected square",
                assignment::variants().into_iter().map(|(.., way)| way).collect(),
                |now| {
                    assignment::variants().iter().position(|way| way.0 == now.assignment.variant).unwrap_or(0)
                },
                |now, index| now.assignment.variant = assignment::variants()[index].0,
            )
            .into_any(),
            tick(
                "The magic number must be printed",
                |now| now.assignment.needs_sum,
                |now, is_on| {
                    now.assignment.needs_sum = is_on;
                },
            )
            .into_any(),
        ],
        Puzzle::Latin => vec![
            field(Submission::EXPECTED_FIRST).into_any(),
            select(
                "Each row moves",
                SHIFTS.map(|(.., way)| way).into(),
                |now| usize::from(now.assignment.shift != SHIFTS[0].0),
                |now, index| now.assignment.shift = SHIFTS[index].0,
            )
            .into_any(),
            tick(
                "The spacing counts",
                |now| now.assignment.needs_spacing,
                |now, is_on| {
                    now.assignment.needs_spacing = is_on;
                },
            )
            .into_any(),
        ],
    };
    let copy_link = move || copy("Assignment link", address::url(&assignment::link(&state.now().judge())));
    view! {
        <div class="expected">
            {field(Submission::EXPECTED_ORDER)} {own_fields()}
            <Disclosure summary="Set it for a class">
                <NumberField setting=state.setting(Submission::POINTS) />
                <Labelled label="Files to hand in">
                    <input
                        type="text"
                        aria-label="Files to hand in"
                        placeholder="optional, with commas between"
                        prop:value=move || submission.read().assignment.files.join(", ")
                        on:change=move |event| state.change(|now| now.expect_files(&event_target_value(&event)))
                    />
                </Labelled>
                <p class="note">"Give the link to the class, and to the command as --assignment."</p>
                <div class="buttons">
                    <Button label="Copy assignment link" enabled=move || state.is_as_typed() on_press=copy_link />
                </div>
            </Disclosure>
        </div>
    }
}

/// How to run it is said once it has been fetched.
#[component]
pub fn TestDriver() -> impl IntoView {
    let (is_fetched, (how, commands)) = (RwSignal::new(false), HOW_TO_RUN);
    let save = move || {
        download("QueensCheck.java", "text/x-java", &driver::source());
        is_fetched.set(true);
    };
    view! {
        <div class="buttons quiet">
            <Button label="Download test driver" on_press=save />
        </div>
        <When is=is_fetched>
            <p class="note">{how}</p>
            <pre tabindex="0" translate="no">{commands}</pre>
        </When>
    }
}
