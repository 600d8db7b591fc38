//! Which pages there are, and where they live.

use leptos::prelude::AnyView;

use super::address::Params;
use super::pages;
use crate::core::puzzle::Puzzle;

pub struct Route {
    pub puzzle: Puzzle,
    pub path: &'static str,
    /// The tab that is marked. A tab opens the first of the pages that share it.
    pub tab: &'static str,
    pub title: &'static str,
    pub page: fn(&Params) -> AnyView,
}

pub const HOME: &Route = &ROUTES[0];

#[rustfmt::skip]
const ROUTES: &[Route] = {
    use Puzzle::{Latin, Magic, Queens};
    const fn route(puzzle: Puzzle, path: &'static str, tab: &'static str, title: &'static str, page: fn(&Params) -> AnyView) -> Route {
        Route { puzzle, path, tab, title, page }
    }
    &[
        route(Queens, "queens", "Build", "Queens", pages::queens::page),
        route(Magic, "magic", "Build", "Magic squares", pages::magic::page),
        route(Latin, "latin", "Build", "Latin squares", pages::latin::page),
        route(Queens, "queens/search", "Build", "Backtracking", pages::search::page),
        route(Queens, "queens/check", "Check", "Check a queens board", pages::check::page),
        route(Magic, "magic/check", "Check", "Check a magic square", pages::check::page),
        route(Latin, "latin/check", "Check", "Check a Latin square", pages::check::page),
        route(Queens, "queens/play", "Play", "Play queens", pages::play::page),
        route(Magic, "magic/play", "Play", "Play magic squares", pages::play::page),
        route(Latin, "latin/play", "Play", "Play Latin squares", pages::play::page),
        route(Queens, "queens/worksheet", "Play", "Queens worksheet", pages::worksheet::page),
        route(Magic, "magic/worksheet", "Play", "Magic worksheet", pages::worksheet::page),
        route(Latin, "latin/worksheet", "Play", "Latin worksheet", pages::worksheet::page),
        route(Latin, "latin/experiment", "Experiment", "Plan an experiment", pages::experiment::page),
    ]
};

impl Route {
    /// The pages of a puzzle, in the order of their tabs.
    pub fn all(puzzle: Puzzle) -> impl Iterator<Item = &'static Self> {
        ROUTES.iter().filter(move |route| route.puzzle == puzzle)
    }

    /// A puzzle's page under that tab, or else its first.
    pub fn under(puzzle: Puzzle, tab: &str) -> &'static Self {
        Self::all(puzzle).find(|route| route.tab == tab).or(Self::all(puzzle).next()).unwrap_or(HOME)
    }

    pub fn find(path: &str) -> Option<&'static Self> {
        if path.is_empty() { Some(HOME) } else { ROUTES.iter().find(|route| route.path == path) }
    }
}
