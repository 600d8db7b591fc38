//! The app is built as four programs, so that a page loads only the code of its own part.
//! `site/boot.js` chooses the part for a link, loads it, and tells them all whose turn it is.

use leptos::prelude::AnyView;

use super::address::Params;
use super::route::Page;
use super::{pages, shell};

/// What a part draws for each of its pages.
pub(super) type Pages = fn(Page) -> Option<fn(&Params) -> AnyView>;

/// Starts the part with the queens board and its search, where the app opens.
pub fn app() {
    shell::start("app", |page| match page {
        Page::Queens => Some(pages::queens::page),
        Page::Search => Some(pages::search::page),
        _ => None,
    });
}

/// Starts the part that builds magic and Latin squares.
pub fn squares() {
    shell::start("squares", |page| match page {
        Page::Magic => Some(pages::magic::page),
        Page::Latin => Some(pages::latin::page),
        Page::Experiment => Some(pages::experiment::page),
        _ => None,
    });
}

/// Starts the part that reads and checks grids.
pub fn check() {
    shell::start("check", |page| (page == Page::Check).then_some(pages::check::page));
}

/// Starts the part with games and worksheets.
pub fn play() {
    shell::start("play", |page| match page {
        Page::Play => Some(pages::play::page),
        Page::Worksheet => Some(pages::worksheet::page),
        _ => None,
    });
}
