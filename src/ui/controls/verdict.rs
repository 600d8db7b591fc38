//! How the board stands, in words that point at it.

use leptos::prelude::*;

use super::{Disclosure, Words, anew};
use crate::present::{Judgement, Observation, Tone};
use crate::ui::board::Attention;

/// The findings that are shown, and read aloud, without asking.
const AT_ONCE: usize = 5;
/// No group lists more than this. By then the pattern is plain.
const LONGEST_GROUP: usize = 200;

#[component]
pub fn Verdict(
    #[prop(into)] judgement: Signal<Judgement>,
    attention: Attention,
    /// A word before the headline.
    #[prop(into, default = Signal::stored(None))]
    stamp: Signal<Option<&'static str>>,
    /// What comes after the findings.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let judgement = Memo::new(move |_| judgement.get());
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
        let group = |(name, mut findings): (&str, Vec<Observation>)| {
            let summary = format!("More {name} ({})", findings.len());
            findings.truncate(LONGEST_GROUP);
            view! {
                <Disclosure summary>
                    <Findings findings=findings.clone() attention />
                </Disclosure>
            }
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
                data-verdict=move || Some(judgement.read().code).filter(|code| !code.is_empty())
                data-orthogonal=move || {
                    judgement.read().orthogonal.map(|is_orthogonal| if is_orthogonal { "yes" } else { "no" })
                }
                data-constant=move || judgement.read().constant.map(|constant| constant.plain().to_string())
            >
                <p class="headline">
                    {anew(move || stamp.get().map(|word| view! { <span class="stamp">{word}" "</span> }))}
                    <Words text=move || judgement.read().headline.clone() />
                </p>
                {first}
            </div>
            {rest}
            {children.map(|children| children())}
        </div>
    }
}

fn grouped(findings: &[Observation]) -> Vec<(&'static str, Vec<Observation>)> {
    let mut groups: Vec<(&str, Vec<Observation>)> = Vec::new();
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
fn Findings(findings: Vec<Observation>, attention: Attention) -> impl IntoView {
    let item = |Observation { text, cells, .. }| {
        let cells = StoredValue::new(cells);
        let is_lit = move || attention.is_on(&cells.read_value());
        let light = move || attention.spotlight(cells.try_get_value().unwrap_or_default());
        let dim = move || attention.spotlight(Vec::new());
        let show = move |_| {
            light();
            if let Some(&first) = cells.read_value().first() {
                attention.reveal(first);
            }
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
                    prop:textContent=text
                ></button>
            </li>
        }
    };
    view! { <ul class="findings">{findings.into_iter().map(item).collect_view()}</ul> }
}
