//! One file or folder a page.

mod check;
mod experiment;
mod latin;
mod lead;
mod lesson;
mod magic;
mod play;
mod playhead;
mod queens;
mod regions;
mod safety;
mod search;
mod worksheet;

use leptos::prelude::AnyView;

use super::visit::Visit;
use crate::present::route::Page;

pub fn open(visit: &Visit) -> AnyView {
    match visit.params.route.page {
        Page::Queens => queens::page(visit),
        Page::Search => search::page(visit),
        Page::Safety => safety::page(visit),
        Page::Regions => regions::page(visit),
        Page::Magic => magic::page(visit),
        Page::Latin => latin::page(visit),
        Page::Check => check::page(visit),
        Page::Play => play::page(visit),
        Page::Worksheet => worksheet::page(visit),
        Page::Experiment => experiment::page(visit),
    }
}
