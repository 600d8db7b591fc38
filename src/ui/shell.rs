//! What surrounds every page: the masthead, the tabs, and the change from page to page.

use std::any::Any;

use leptos::html;
use leptos::mount::mount_to;
use leptos::prelude::*;

use super::address::{Address, Params};
use super::board::queen_icon;
use super::browser;
use super::controls::{Alert, ThemeButton, Toasts};
use super::route::{HOME, Route};
use super::words;
use crate::core::puzzle::Puzzle;
use crate::core::text::excerpt;

#[component]
pub fn Shell() -> impl IntoView {
    let address = Address::new();
    let route = RwSignal::new(HOME);
    let main = NodeRef::<html::Main>::new();
    let mounted = StoredValue::new_local(None::<Box<dyn Any>>);
    let owner = Owner::current().unwrap_or_default();

    // Each link gets a new page, so a page reads its link once and owns its state from then on.
    let open = move || {
        let Some(main) = main.get_untracked() else { return };
        let was_open = mounted.write_value().take().is_some();
        let page = owner.with(|| untrack(|| mount_to(main.clone(), move || page(address, route))));
        mounted.set_value(Some(Box::new(page)));
        if was_open {
            browser::rescue_focus(&main);
        }
    };
    browser::listen(&window(), "hashchange", {
        let open = open.clone();
        move |_: web_sys::Event| open()
    });
    main.on_load(move |_| open());

    let puzzles = Puzzle::ALL.map(|puzzle| {
        let target = Signal::derive(move || Route::under(puzzle, route.get().tab));
        let is_current = Signal::derive(move || route.get().puzzle == puzzle);
        view! { <NavLink address label=words::name(puzzle) target is_current /> }
    });
    let puzzle = Memo::new(move |_| route.get().puzzle);
    let tabs = move || {
        let puzzle = puzzle.get();
        let tabs = Route::all(puzzle).filter(|tab| tab.path == Route::under(puzzle, tab.tab).path);
        let tab = |tab: &'static Route| {
            let is_current = Signal::derive(move || route.get().tab == tab.tab);
            view! { <NavLink address label=tab.tab target=Signal::stored(tab) is_current /> }
        };
        tabs.map(tab).collect_view()
    };

    view! {
        <header class="masthead">
            <span class="brand"><span inner_html=queen_icon()></span><span>"Quadrille"</span></span>
            <nav class="puzzles" aria-label="Puzzles">{puzzles}</nav>
            <nav class="tabs" aria-label="Tabs">{tabs}</nav>
            <ThemeButton />
        </header>
        <main node_ref=main tabindex="-1"></main>
        <Toasts />
    }
}

fn page(address: Address, route: RwSignal<&'static Route>) -> impl IntoView {
    let link = Address::current();
    let found = Route::find(link.path());
    let params = Params::new(address, found.unwrap_or(HOME), link);
    if found.is_none() {
        let path = excerpt(params.link.path());
        params.complain(&format!("There is no page “{path}”: try queens, magic or latin."));
    }
    route.set(params.route);
    document().set_title(&format!("{} · Quadrille", params.route.title));
    let page = (params.route.page)(&params);
    view! {
        <div class="complaint"><Alert message=params.complaint /></div>
        <h1>{params.route.title}</h1>
        {page}
    }
}

#[component]
fn NavLink(
    address: Address,
    label: &'static str,
    target: Signal<&'static Route>,
    is_current: Signal<bool>,
) -> impl IntoView {
    let href = move || address.last_link(target.get().path).to_string();
    view! { <a href=href aria-current=move || is_current.get().then_some("page")>{label}</a> }
}
