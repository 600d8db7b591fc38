//! Which pages there are, and where they live.

use crate::core::puzzle::Puzzle::{self, Latin, Magic, Queens, Regions};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Queens,
    Search,
    Safety,
    Regions,
    Magic,
    Latin,
    Check,
    Play,
    Worksheet,
    Experiment,
}

impl Page {
    /// The tab that is marked. A tab opens the first of the pages that share it.
    pub fn tab(self) -> &'static str {
        match self {
            Self::Queens | Self::Search | Self::Safety | Self::Regions | Self::Magic | Self::Latin => "Build",
            Self::Check => "Check",
            Self::Play | Self::Worksheet => "Play",
            Self::Experiment => "Experiment",
        }
    }

    pub fn has_board(self) -> bool {
        match self {
            Self::Queens
            | Self::Search
            | Self::Safety
            | Self::Regions
            | Self::Magic
            | Self::Latin
            | Self::Check
            | Self::Play => true,
            Self::Worksheet | Self::Experiment => false,
        }
    }
}

pub struct Route {
    pub path: &'static str,
    pub puzzle: Puzzle,
    pub page: Page,
    pub title: &'static str,
}

pub const HOME: &Route = &ROUTES[0];

const ROUTES: &[Route] = &[
    Route { path: "queens", puzzle: Queens, page: Page::Queens, title: "Queens" },
    Route { path: "queens/search", puzzle: Queens, page: Page::Search, title: "Backtracking" },
    Route { path: "queens/safety", puzzle: Queens, page: Page::Safety, title: "Are the queens safe?" },
    Route { path: "queens/check", puzzle: Queens, page: Page::Check, title: "Check a queens board" },
    Route { path: "queens/play", puzzle: Queens, page: Page::Play, title: "Play queens" },
    Route { path: "queens/worksheet", puzzle: Queens, page: Page::Worksheet, title: "Queens worksheet" },
    Route { path: "regions", puzzle: Regions, page: Page::Regions, title: "Regions" },
    Route { path: "regions/check", puzzle: Regions, page: Page::Check, title: "Check a regions board" },
    Route { path: "regions/play", puzzle: Regions, page: Page::Play, title: "Play regions" },
    Route { path: "regions/worksheet", puzzle: Regions, page: Page::Worksheet, title: "Regions worksheet" },
    Route { path: "magic", puzzle: Magic, page: Page::Magic, title: "Magic squares" },
    Route { path: "magic/check", puzzle: Magic, page: Page::Check, title: "Check a magic square" },
    Route { path: "magic/play", puzzle: Magic, page: Page::Play, title: "Play magic squares" },
    Route { path: "magic/worksheet", puzzle: Magic, page: Page::Worksheet, title: "Magic worksheet" },
    Route { path: "latin", puzzle: Latin, page: Page::Latin, title: "Latin squares" },
    Route { path: "latin/check", puzzle: Latin, page: Page::Check, title: "Check a Latin square" },
    Route { path: "latin/play", puzzle: Latin, page: Page::Play, title: "Play Latin squares" },
    Route { path: "latin/worksheet", puzzle: Latin, page: Page::Worksheet, title: "Latin worksheet" },
    Route { path: "latin/experiment", puzzle: Latin, page: Page::Experiment, title: "Plan an experiment" },
];

impl Route {
    pub fn find(path: &str) -> Option<&'static Self> {
        if path.is_empty() {
            Some(HOME)
        } else {
            ROUTES.iter().find(|route| route.path.eq_ignore_ascii_case(path))
        }
    }

    /// The page that a wrong path was most likely meant for: the longest one that it begins with.
    pub fn nearest(path: &str) -> &'static Self {
        let parents = path.rmatch_indices('/').map(|(end, _)| &path[..end]);
        [path].into_iter().chain(parents).find_map(Self::find).unwrap_or(HOME)
    }

    /// The page that each of a puzzle's tabs opens.
    pub fn tabs(puzzle: Puzzle) -> impl Iterator<Item = &'static Self> {
        Self::all(puzzle).filter(move |route| route.path == Self::under(puzzle, route.page.tab()).path)
    }

    fn all(puzzle: Puzzle) -> impl Iterator<Item = &'static Self> {
        ROUTES.iter().filter(move |route| route.puzzle == puzzle)
    }

    /// A puzzle's page under that tab, or else its first.
    pub fn under(puzzle: Puzzle, tab: &str) -> &'static Self {
        Self::all(puzzle).find(|route| route.page.tab() == tab).or(Self::all(puzzle).next()).unwrap_or(HOME)
    }
}
