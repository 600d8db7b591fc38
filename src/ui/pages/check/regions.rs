//! What Check has for Regions alone: the picture that was read, and the way on to Play.

use leptos::prelude::*;

use crate::core::puzzle::Position;
use crate::present::check::Submission;
use crate::present::links;
use crate::present::regions::miscount;
use crate::ui::address;
use crate::ui::controls::{Alert, Button, When};
use crate::ui::undoable::Undoable;

/// The part of the picture that the board was read from.
#[component]
pub fn Original(submission: Memo<Submission>) -> impl IntoView {
    let screenshot = Memo::new(move |_| submission.read().screenshot.clone());
    move || {
        let screenshot = screenshot.get()?;
        let [width, height] = screenshot.size;
        Some(view! {
            <svg class="screenshot" role="img" aria-label="The board in your picture" viewBox=screenshot.view_box()>
                <image href=screenshot.url.to_string() width=width height=height preserveAspectRatio="none" />
            </svg>
        })
    }
}

/// What stands between the board and a verdict.
#[component]
pub fn Doubts(state: Undoable<Submission>, submission: Memo<Submission>) -> impl IntoView {
    let message = move || {
        let Submission { screenshot, attempt, .. } = &*submission.read();
        let doubt = screenshot.as_ref().and_then(|screenshot| screenshot.alert());
        let all = Vec::from_iter(doubt.into_iter().chain(attempt.position.as_regions().and_then(miscount)));
        (!all.is_empty()).then(|| all.join(" "))
    };
    view! {
        <Alert message />
        <When is=move || submission.read().is_in_doubt()>
            <div class="buttons">
                <Button label="It matches the picture" on_press=move || state.change(Submission::confirm) />
            </div>
        </When>
    }
}

#[component]
pub fn PlayHere(submission: Memo<Submission>, #[prop(into)] enabled: Signal<bool>) -> impl IntoView {
    let play = move || {
        if let Position::Regions(board) = submission.read_untracked().attempt.givens() {
            address::go_to(&links::to_regions("regions/play", board));
        }
    };
    view! {
        <div class="buttons">
            <Button label="Play it here" enabled on_press=play />
        </div>
    }
}
