//! A class's students, and the command for source that the page cannot run.

use leptos::prelude::*;

use super::reader::Reader;
use crate::present::class::StudentRow;
use crate::ui::controls::{Button, anew, download};

/// Those who need attention come first, and the download has everyone.
const LISTED: usize = 500;

#[component]
pub fn Students(reader: Reader) -> impl IntoView {
    let item = |row: &StudentRow| {
        view! {
            <li data-status=row.word()>
                <b translate="no">{row.student.name.clone()}</b>
                <span>{row.standing()}</span>
                {row.needs_attention().then(|| view! { <p>{row.comment.clone()}</p> })}
            </li>
        }
    };
    anew(move || {
        let class = reader.report()?.class.clone()?;
        let (tally, items) = (class.tally(), class.by_need().take(LISTED).map(item).collect_view());
        let count = class.rows.len();
        Some(view! {
            <div class="card" data-students=count>
                <p>{tally}</p>
                <ul class="students" aria-label="Students" tabindex="0">{items}</ul>
                <div class="buttons">
                    <Button label="Download grades" on_press=move || download("grades.csv", "text/csv", &class.csv()) />
                </div>
            </div>
        })
    })
}

#[component]
pub fn CommandToRun(reader: Reader) -> impl IntoView {
    anew(move || {
        let command = reader.report()?.command.clone()?;
        Some(view! {
            <p class="note">"This page never runs a program. To build and mark the source, use the command:"</p>
            <pre class="command" translate="no">{command}</pre>
        })
    })
}
