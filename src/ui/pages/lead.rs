//! The line under a Build page's title.

use leptos::prelude::*;

use super::play::calendar;
use crate::core::puzzle::Puzzle;
use crate::present::play::Request;

/// What the page is for, and the way to today's puzzle.
#[component]
pub fn Lead(text: &'static str, puzzle: Puzzle) -> impl IntoView {
    let today = Request::daily(puzzle, calendar::today()).link("play");
    view! {
        <p class="lead">
            {text} " " <a href=today.to_string()>"Play today’s puzzle"</a>
        </p>
    }
}
