//! How the board stands, in words that point at it.

use leptos::prelude::*;

use super::Disclosure;
use crate::core::grid::Cell;
use crate::ui::board::Attention;

/// The findings that are shown, and read aloud, without asking.
const AT_ONCE: usize = 5;
/// No group lists more than this. By then the pattern is plain.
const LONGEST_GROUP: usize = 200;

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
    /// What it and others of its kind are called: "wrong sums".
    group: &'static str,
    text: String,
    cells: Vec<Cell>,
}

impl Finding {
    pub fn new(group: &'static str, text: String, cells: Vec<Cell>) -> Self {
        Self { group, text, cells }
    }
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
    let first = move || {
        let findings = judgement.read().findings.iter().take(AT_ONCE).cloned().collect();
        view! { <Findings findings attention /> }
    };
    let rest = move || {
        let group = |(name, mut findings): (&str, Vec<Finding>)| {
            let summary = format!("More {name} ({})", findings.len());
            findings.truncate(LONGEST_GROUP);
            view! { <Disclosure summary><Findings findings=findings.clone() attention /></Disclosure> }
        };
        grouped(judgement.read().findings.get(AT_ONCE..).unwrap_or_default())
            .into_iter()
            .map(group)
            .collect_view()
    };
    view! {
        <div class=class>
            <div
                role="status"
                data-verdict=move || judgement.read().code
                data-constant=move || judgement.read().constant.map(|constant| constant.to_string())
            >
                <p class="headline">{move || judgement.read().headline.clone()}</p>
                {first}
            </div>
            {rest}
        </div>
    }
}

fn grouped(findings: &[Finding]) -> Vec<(&'static str, Vec<Finding>)> {
    let mut groups: Vec<(&str, Vec<Finding>)> = Vec::new();
    for finding in findings {
        match groups.iter_mut().find(|(name, _)| *name == finding.group) {
            Some((_, group)) => group.push(finding.clone()),
            None => groups.push((finding.group, vec![finding.clone()])),
        }
    }
    groups
}

/// Pointing at a sentence lights its cells, and pointing at a cell lights its sentences.
#[component]
pub fn Findings(findings: Vec<Finding>, attention: Attention) -> impl IntoView {
    let item = |Finding { text, cells, .. }| {
        let cells = StoredValue::new(cells);
        let is_lit = move || attention.is_on(&cells.read_value());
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
