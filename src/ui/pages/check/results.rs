//! What the worker found: the card, the list of boards, and a plan's tables.

use leptos::prelude::*;

use super::reader::Reader;
use crate::core::check::{Code, Outcome};
use crate::core::queens::Chessboard;
use crate::core::read::Content;
use crate::present::check::{Card, ListedBoard};
use crate::present::{Shown, links, orders, queens, svg};
use crate::ui::board::Attention;
use crate::ui::controls::{Button, Verdict, Words, anew, download};

/// The one card: how the whole input stands, and why.
#[component]
pub fn OutcomeCard(card: Memo<Card>, shown: Memo<Shown>, attention: Attention) -> impl IntoView {
    let details = move || {
        let Card { excerpt, link, notes, .. } = card.get();
        view! {
            {excerpt.map(|lines| view! { <pre tabindex="0" translate="no">{lines}</pre> })}
            {link.map(|href| view! { <a href=href>"See that step in the loop"</a> })}
            {notes.into_iter().map(|note| view! { <p class="note">{note}</p> }).collect_view()}
        }
    };
    view! {
        <div
            data-outcome=move || card.read().outcome.map(Outcome::slug)
            data-match=move || card.read().is_match.map(|is_match| if is_match { "yes" } else { "no" })
            data-mistakes=move || card.read().mistakes.clone()
        >
            <Verdict
                judgement=move || shown.read().judgement.clone()
                stamp=Signal::derive(move || card.read().word())
                attention
            >
                {anew(details)}
            </Verdict>
        </div>
    }
}

#[component]
pub fn BoardList(reader: Reader) -> impl IntoView {
    let item = move |ListedBoard { index, name, verdict, label, outcome }| {
        view! {
            <li data-board-verdict=verdict class=if outcome.needs_attention() { "wrong" } else { "" }>
                <button
                    type="button"
                    aria-current=move || (reader.chosen.get() == index).then_some("true")
                    on:click=move |_| reader.choose(index)
                >
                    <span translate="no">{name}</span>
                    <span>{label}</span>
                </button>
            </li>
        }
    };
    anew(move || {
        let report = reader.report().filter(|report| report.is_list())?;
        let (overview, (items, note)) = (&report.overview, report.items());
        let missing = overview.examples.clone();
        let is_class = report.entries.iter().any(|entry| entry.file != report.entries[0].file);
        let marked = report.clone();
        let save = move || download("marks.csv", "text/csv", &marked.csv());
        Some(view! {
            <div
                class="card"
                data-boards=report.listed().count()
                data-repeats=overview.repeats
                data-missing=overview.missing
            >
                <p class="overview" tabindex="0">{overview.sentences.join(" ")}</p>
                {(!missing.is_empty()).then(|| view! { <Missing missing /> })}
                <ul class=if is_class { "boards faults-first" } else { "boards" } aria-label="Boards">
                    {items.into_iter().map(item).collect_view()}
                </ul>
                {note.map(|note| view! { <p class="note">{note}</p> })}
                <div class="buttons">
                    <Button label="Download marks" on_press=save />
                </div>
            </div>
        })
    })
}

/// The solutions that a list lacks, one at a time.
#[component]
fn Missing(missing: Vec<Chessboard>) -> impl IntoView {
    let (all, missing, place) = (missing.len(), StoredValue::new(missing), RwSignal::new(0));
    let board = move || missing.read_value()[place.get()].clone();
    let step = move |label, by: usize| {
        view! { <Button label enabled={ all > 1 } on_press=move || place.update(|place| *place = (*place + by) % all) /> }
    };
    view! {
        <div class="missing">
            <div aria-hidden="true" inner_html=move || svg::picture(&queens::scene(&board(), false)).markup></div>
            <p aria-live="polite"><Words text=move || queens::missing(&board(), place.get()) /></p>
            <div class="buttons quiet">
                {step("Previous missing", all - 1)} {step("Next missing", 1)}
                <a href=move || links::to_board("queens", &board()).to_string()>"Show a missing one"</a>
            </div>
        </div>
    }
}

#[component]
pub fn Balance(reader: Reader) -> impl IntoView {
    move || {
        let entry = reader.entry().filter(|entry| !entry.codes.contains(&Code::Size))?;
        let Content::Table(table) = entry.content? else { return None };
        let table = orders::evidence(&table)?.map(|(title, markup)| {
            view! {
                <section>
                    <h2>{title}</h2>
                    <div class="table" role="group" aria-label=title tabindex="0" translate="no" inner_html=markup></div>
                </section>
            }
        });
        Some(view! { <div class="side-by-side">{table}</div> })
    }
}
