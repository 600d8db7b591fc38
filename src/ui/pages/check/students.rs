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
        let report = reader.report()?;
        let command = report.command.clone().map(|command| {
            view! {
                <div class="card">
                    <p>"This page never runs a program. To build and mark the source, use the command:"</p>
                    <pre tabindex="0" translate="no">{command}</pre>
                </div>
            }
        });
        let class = report.class.clone().map(|class| {
            let (tally, items) = (class.tally(), class.by_need().take(LISTED).map(item).collect_view());
            let count = class.rows.len();
            view! {
                <div class="card" data-students=count>
                    <p>{tally}</p>
                    <ul class="students" aria-label="Students" tabindex="0">{items}</ul>
                    <div class="buttons">
                        <Button label="Download grades" on_press=move || download("grades.csv", "text/csv", &class.csv()) />
                    </div>
                </div>
            }
        });
        Some(view! { {command} {class} })
    })
}
