//! The loop behind a timeline: pseudocode with its current line lit, and its variables.

use leptos::prelude::*;

use super::playhead::Playhead;
use crate::core::link::Link;
use crate::present::Scene;
use crate::present::build::listing::{CodeLine, LINE, Listing};
use crate::ui::controls::{Note, Switch, When, anew};
use crate::ui::effect::on_change;
use crate::ui::visit::Visit;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub is_open: RwSignal<bool>,
    is_usually_open: bool,
    counts_from_zero: RwSignal<bool>,
    /// The line at which a diagnosis says that a program goes wrong. It is about the link's step alone.
    suspect: RwSignal<Option<usize>>,
}

impl Lesson {
    pub fn new(visit: &Visit, playhead: Playhead, is_usually_open: bool) -> Self {
        let suspect = RwSignal::new(visit.params.count("line", LINE));
        on_change(move || playhead.step(), move |_| suspect.set(None));
        let (is_open, counts_from_zero) =
            (visit.switch("loop", is_usually_open), visit.switch("zero", false));
        Self { is_open, is_usually_open, counts_from_zero, suspect }
    }

    pub fn add_to(self, link: Link) -> Link {
        link.with_switch("loop", self.is_open.get(), self.is_usually_open)
            .with_some("line", self.suspect.get())
            .with_switch("zero", self.counts_from_zero.get(), false)
    }

    pub fn draw(self, scene: &mut Scene) {
        scene.counts_from_zero = self.is_open.get() && self.counts_from_zero.get();
    }
}

/// There is no `listing` while what is shown has no steps.
#[component]
pub fn Loop(lesson: Lesson, #[prop(into)] listing: Signal<Option<Listing>>) -> impl IntoView {
    let Lesson { is_open, counts_from_zero, suspect, .. } = lesson;
    let listing = Memo::new(move |_| is_open.get().then(|| listing.get()).flatten());
    let suspect =
        move || suspect.get().filter(|&line| listing.read().iter().any(|all| line <= all.lines.len()));
    let code = move || {
        let (Listing { lines, current, values, .. }, suspect) = (listing.get()?, suspect());
        let line = |(CodeLine { code, worked }, number)| {
            let has_run = worked.is_some();
            view! {
                <li
                    aria-current=(suspect.or(current) == Some(number)).then_some("step")
                    class:ran=has_run
                    class:suspect=suspect == Some(number)
                >
                    <code>{code}</code>
                    <span>{worked}</span>
                </li>
            }
        };
        let value = |(name, value)| view! { <li>{format!("{name} = ")}<b>{value}</b></li> };
        Some(view! {
            <ol aria-label="Pseudocode">{lines.into_iter().zip(1..).map(line).collect_view()}</ol>
            <ul aria-label="Variables">{values.into_iter().map(value).collect_view()}</ul>
        })
    };
    let blame = move || suspect().map(|line| format!("Look at what your program does for line {line}."));
    view! {
        <When is=move || listing.read().is_some()>
            <section class="loop" aria-label="The loop">
                <div translate="no">{anew(code)}</div>
                <Note class="note warning" text=blame />
                <Switch label="Label the board from 0" on=counts_from_zero />
                <Note text=move || Some(listing.read().as_ref()?.note.to_owned()) />
            </section>
        </When>
    }
}
