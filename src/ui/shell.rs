//! What surrounds every page: the masthead, the tabs, and the change from page to page.

use leptos::html;
use leptos::prelude::*;

use super::address::{self, Address};
use super::browser::{self, Timer};
use super::controls::{Alert, Each, FullPage, PresentButton, Queen, ThemeButton, Toasts, When, anew, toast};
use super::pages;
use super::visit::KeptPages;
use crate::core::link::Link;
use crate::core::puzzle::Puzzle;
use crate::present::route::{HOME, Route};
use crate::present::{Profile, framing};

#[derive(Clone, Copy)]
struct Shell {
    address: Address,
    kept: KeptPages,
    route: RwSignal<&'static Route>,
    /// How many pages have been opened.
    visits: RwSignal<usize>,
    /// The link that opened this one, and those at which it has gone from one view to the other.
    links: StoredValue<Vec<Link>>,
}

impl Shell {
    fn new() -> Self {
        let address = Address::of_app();
        Self {
            address,
            kept: KeptPages::new(),
            route: RwSignal::new(HOME),
            visits: RwSignal::new(0),
            links: StoredValue::new(vec![address.arrive().0]),
        }
    }

    /// The link of the open page, as it stands.
    fn link(self) -> Link {
        self.kept.link(self.route.get())
    }

    fn set_view(self, is_alone: bool) {
        let link = self.link();
        self.links.write_value().push(link.clone());
        address::go_to(&if is_alone { framing::alone(link) } else { link });
    }

    /// A change of view leaves the page open, with all that has been done on it. Any other link opens a new one.
    fn navigate(self) {
        let was_alone = self.address.is_board_alone.get();
        let (link, before) = self.address.arrive();
        let is_same_page = link == self.link() || self.links.read_value().contains(&link);
        if is_same_page && was_alone != self.address.is_board_alone.get() {
            self.links.write_value().push(before);
            self.address.show(self.link());
        } else {
            self.kept.leave(self.route.get(), before);
            self.links.set_value(vec![link]);
            *self.visits.write() += 1;
        }
    }

    /// A page reads its link once. Its state is kept between visits.
    fn open(self) -> AnyView {
        let visit = self.kept.visit(self.links.read_value()[0].clone());
        let (title, is_mended) = (visit.params.route.title, visit.is_mended);
        // A link far down one page must not land as far down the next.
        if !visit.is_return && visit.params.route.path != self.route.get().path && self.visits.get() > 0 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        self.route.set(visit.params.route);
        document().set_title(&format!("{title} · Quadrille"));
        let page = pages::open(&visit);
        let complaint = visit.params.complaint();
        view! {
            <div class="complaint">
                <Alert message=move || complaint.clone().filter(|_| !is_mended.get()) />
            </div>
            <h1>{title}</h1>
            {page}
        }
        .into_any()
    }
}

#[component]
pub fn App() -> impl IntoView {
    let (shell, main, timer) = (Shell::new(), NodeRef::<html::Main>::new(), Timer::new());
    browser::listen(&window(), "hashchange", move |_: web_sys::Event| {
        toast("");
        untrack(|| shell.navigate());
        timer.start(0.0, move || {
            if let Some(main) = main.get_untracked() {
                browser::rescue_focus(&main);
            }
        });
    });
    let is_alone = shell.address.is_board_alone;
    view! {
        <When is=move || !is_alone.get()>
            <Masthead shell />
        </When>
        <main node_ref=main tabindex="-1" class:alone=is_alone>
            <Each numbers=move || vec![shell.visits.get()] view=Callback::new(move |_| shell.open()) />
        </main>
        <When is=is_alone>
            <FullPage link=move || shell.link() on_leave=Callback::new(move |()| shell.set_view(false)) />
        </When>
        <Toasts />
    }
}

/// index.html has the same, for as long as the app is loading.
#[component]
fn Masthead(shell: Shell) -> impl IntoView {
    let Shell { route, kept, .. } = shell;
    // A link to the open puzzle and tab leads to the tab's first page. Any other leads back to where one was.
    let link = move |label: &'static str, puzzle: Puzzle, tab: Option<&'static str>| {
        let tab = move || tab.unwrap_or(route.get().page.tab());
        let is_current = move || (puzzle, tab()) == (route.get().puzzle, route.get().page.tab());
        let href = move || {
            let first = Route::under(puzzle, tab());
            kept.link(if is_current() { first } else { kept.last_beside(first) }).to_string()
        };
        view! {
            <a href=href aria-current=move || is_current().then_some("page")>
                {label}
            </a>
        }
    };
    let puzzle = Memo::new(move |_| route.get().puzzle);
    let tabs = move || {
        let tab = |tab: &Route| link(tab.page.tab(), tab.puzzle, Some(tab.page.tab()));
        Route::tabs(puzzle.get()).map(tab).collect_view()
    };
    view! {
        <header class="masthead">
            <span class="brand" translate="no">
                <Queen />
                <span>"Quadrille"</span>
            </span>
            <nav class="puzzles" aria-label="Puzzles">
                {Puzzle::ALL.map(|puzzle| link(Profile::of(puzzle).name, puzzle, None))}
            </nav>
            <nav class="tabs" aria-label="Tabs">
                {anew(tabs)}
            </nav>
            <div class="view">
                <When is=move || route.get().page.has_board()>
                    <PresentButton on_present=Callback::new(move |()| shell.set_view(true)) />
                </When>
                <ThemeButton />
            </div>
        </header>
    }
}
