//! How the board stands, in words that point at it.

use leptos::prelude::*;

use super::Disclosure;
use crate::core::grid::Cell;
use crate::ui::board::Attention;

/// The findings that are shown, and read aloud, without asking.
const AT_ONCE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Won,
    Bad,
}

/// A sentence about some cells.
#[derive(Clone, PartialEq)]
pub struct Finding {
    pub text: String,
    pub cells: Vec<Cell>,
}

/// A verdict, put into words.
#[derive(Clone, PartialEq)]
pub struct Judgement {
    /// The value of `data-verdict`.
    pub code: &'static str,
    pub tone: Tone,
    pub headline: String,
    pub findings: Vec<Finding>,
    /// A magic square's constant.
    pub constant: Option<i64>,
}

impl Judgement {
    pub fn new(code: &'static str, tone: Tone, headline: String) -> Self {
        Self { code, tone, headline, findings: Vec::new(), constant: None }
    }
}

#[component]
pub fn Verdict(judgement: Memo<Judgement>, attention: Attention) -> impl IntoView {
    let class = move || match judgement.read().tone {
        Tone::Plain => "verdict",
        Tone::Good => "verdict good",
        Tone::Won => "verdict good won",
        Tone::Bad => "verdict bad",
    };
    let list = move |skip: usize, take: usize| {
        let findings = judgement.read().findings.iter().skip(skip).take(take).cloned().collect();
        view! { <Findings findings attention /> }
    };
    let further = Memo::new(move |_| judgement.read().findings.len().saturating_sub(AT_ONCE));
    let rest = move || {
        let summary = format!("{} more", further.get());
        (further.get() > 0)
            .then(|| view! { <Disclosure summary>{move || list(AT_ONCE, usize::MAX)}</Disclosure> })
    };
    view! {
        <div class=class>
            <div
                role="status"
                data-verdict=move || judgement.read().code
                data-constant=move || judgement.read().constant.map(|constant| constant.to_string())
            >
                <p class="headline">{move || judgement.read().headline.clone()}</p>
                {move || list(0, AT_ONCE)}
            </div>
            {rest}
        </div>
    }
}

/// Pointing at a sentence lights its cells, and pointing at a cell lights its sentences.
#[component]
pub fn Findings(findings: Vec<Finding>, attention: Attention) -> impl IntoView {
    let item = |Finding { text, cells }| {
        let cells = StoredValue::new(cells);
        let is_lit = move || attention.pointed.get().is_some_and(|cell| cells.read_value().contains(&cell));
        let light = move || attention.spotlight(cells.try_get_value().unwrap_or_default());
        let dim = move || attention.spotlight(Vec::new());
        let show = move |_| {
            light();
            cells.read_value().first().inspect(|&&cell| attention.reveal(cell));
        };
        view! {
            <li>
                <button
                    type="button"
                    class:lit=is_lit
                    on:pointerenter=move |_| light()
                    on:pointerleave=move |_| dim()
                    on:focus=move |_| light()
                    on:blur=move |_| dim()
                    on:click=show
                >
                    {text}
                </button>
            </li>
        }
    };
    view! { <ul class="findings">{findings.into_iter().map(item).collect_view()}</ul> }
}
