//! The solver's buttons, and its answer.

use leptos::prelude::*;

use super::questions::{FIRST_BUDGET, Solver};
use crate::core::solve::Count;
use crate::present::solver::Offer;
use crate::ui::board::Attention;
use crate::ui::controls::{Alert, Button, Switch, When, Words, anew};
use crate::ui::effect::{effect, on_change};

/// Which buttons an answer has. They are kept while that stays the same, and so keep the focus.
#[derive(Clone, Copy, PartialEq)]
enum Buttons {
    None,
    Cancel,
    KeepGoing,
    Toggle,
    Allow,
    Browse,
}

#[component]
pub fn SolverPanel(solver: Solver, attention: Attention, has_queens: bool) -> impl IntoView {
    let (notice, enabled) = (solver.notice, Signal::derive(move || solver.subject.read().is_some()));
    let offer = move || notice.read().offer.clone();
    effect(move || {
        if let Some(&first) = notice.read().cells.first() {
            attention.reveal(first);
        }
    });

    let up_to_symmetry = RwSignal::new(false);
    let browse = move |index| solver.browse(index, up_to_symmetry.get_untracked());
    let place =
        move || if let Offer::Browse { index, total } = offer() { Some((index, total)) } else { None };
    on_change(move || up_to_symmetry.get(), move |_| browse(0));
    let previous = move || place().and_then(|(index, _)| index.checked_sub(1));
    let go_back = move || {
        if let Some(index) = previous() {
            browse(index);
        }
    };
    let has_next = move || place().is_some_and(|(index, total)| total != Count::Exactly(index as u64 + 1));
    let go_on = move || match untrack(offer) {
        Offer::CompleteAgain(budget) => solver.complete(budget),
        Offer::CountAgain(budget) => solver.count(budget),
        Offer::Toggle(cells) => solver.toggle(&cells),
        Offer::Allow(rule, found) => solver.allow(rule, found),
        Offer::Browse { index, .. } => browse(index + 1),
        Offer::Cancel(_) | Offer::Nothing => solver.stop(false),
    };

    let kind = Memo::new(move |_| match offer() {
        Offer::Nothing => Buttons::None,
        Offer::Cancel(_) => Buttons::Cancel,
        Offer::CompleteAgain(_) | Offer::CountAgain(_) => Buttons::KeepGoing,
        Offer::Toggle(_) => Buttons::Toggle,
        Offer::Allow(..) => Buttons::Allow,
        Offer::Browse { .. } => Buttons::Browse,
    });
    let percent =
        move || if let Offer::Cancel(Some(percent)) = offer() { Some(percent.to_string()) } else { None };
    let go_on_button =
        move |label: &'static str, class| view! { <Button label class on_press=go_on /> }.into_any();
    let is_symmetric =
        move || untrack(|| solver.problem()).is_some_and(|problem| problem.givens.as_queens().is_some());
    let buttons = move || match kind.get() {
        Buttons::None => ().into_any(),
        Buttons::Cancel => view! {
            <progress aria-label="Progress" max="100" value=percent></progress>
            {go_on_button("Cancel", "")}
        }
        .into_any(),
        Buttons::KeepGoing => go_on_button("Keep going", ""),
        Buttons::Toggle => go_on_button("Do it", ""),
        Buttons::Allow => go_on_button("Allow other numbers", "primary"),
        Buttons::Browse => view! {
            <Button label="Previous" enabled=move || previous().is_some() on_press=go_back />
            <Button label="Next" enabled=has_next on_press=go_on />
            {is_symmetric().then(|| view! { <Switch label="Up to symmetry" on=up_to_symmetry /> })}
        }
        .into_any(),
    };
    let has_spoken = move || !notice.read().text.is_empty();
    let has_givens = move || solver.problem().is_some_and(|problem| !problem.givens.filled().is_empty());
    let number = |number: Option<u64>| number.map(|number| number.to_string());

    view! {
        <div class="buttons">
            {has_queens.then(|| view! { <Button label="Hint" enabled on_press=move || solver.hint() /> })}
            <Button label="Count" enabled on_press=move || solver.count(FIRST_BUDGET) />
            <Button label="Complete" enabled on_press=move || solver.complete(FIRST_BUDGET) />
            <When is=move || has_spoken() || has_givens()>
                <Button label="Browse" enabled on_press=move || browse(0) />
            </When>
        </div>
        <div
            class="answer"
            class:card=has_spoken
            class:browsing=move || kind.get() == Buttons::Browse
            class:hopeful=move || kind.get() == Buttons::Allow
            data-result=move || notice.read().result
            data-count=move || number(notice.read().count)
            data-ms=move || number(notice.read().millis)
        >
            <p aria-live=move || {
                if percent().is_some() { "off" } else { "polite" }
            }>
                <Words text=move || {
                    notice.with(|notice| if notice.is_failure { String::new() } else { notice.text.clone() })
                } />
            </p>
            <Alert message=move || notice.with(|notice| notice.is_failure.then(|| notice.text.clone())) />
            <div class="buttons">{anew(buttons)}</div>
        </div>
    }
}
