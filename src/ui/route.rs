//! Which pages there are, and where they live.

use leptos::prelude::AnyView;

use super::address::Params;
use super::pages;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Queens,
    Magic,
    Latin,
}

impl Puzzle {
    pub const ALL: [Self; 3] = [Self::Queens, Self::Magic, Self::Latin];

    pub fn name(self) -> &'static str {
        match self {
            Self::Queens => "Queens",
            Self::Magic => "Magic",
            Self::Latin => "Latin",
        }
    }

    /// The pages of this puzzle, in the order of their tabs.
    pub fn routes(self) -> impl Iterator<Item = &'static Route> {
        ROUTES.iter().filter(move |route| route.puzzle == self)
    }

    /// This puzzle's page under that tab, or else its first.
    pub fn route(self, tab: &str) -> &'static Route {
        let found = self.routes().find(|route| route.tab == tab);
        found.or(self.routes().next()).unwrap_or(HOME)
    }
}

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
    ]
};

impl Route {
    pub fn find(path: &str) -> Option<&'static Self> {
        if path.is_empty() { Some(HOME) } else { ROUTES.iter().find(|route| route.path == path) }
    }
}
