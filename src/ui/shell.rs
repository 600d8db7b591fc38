//! What surrounds every page: the masthead, the tabs, and the change from page to page.

use std::any::Any;
use std::cell::RefCell;

use leptos::html;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::address::{Address, Params};
use super::board::queen_icon;
use super::browser::{self, Timer};
use super::controls::{Alert, ThemeButton, Toasts};
use super::effect::effect;
use super::parts::Pages;
use super::route::Route;
use super::words;
use crate::core::puzzle::Puzzle;
use crate::core::text::excerpt;

/// The event by which `site/boot.js` says that the link has changed.
const OPEN: &str = "quadrille:open";

/// Shows this part while it has the page in the link, and nothing while another has.
pub fn start(part: &'static str, pages: Pages) {
    console_error_panic_hook::set_once();
    let shell = RefCell::new(None);
    let take_turn = move || {
        let show = || mount_to(body(), move || view! { <Shell part pages /> });
        let shown = shell.take();
        shell.replace((browser::root_data("part") == part).then(|| shown.unwrap_or_else(show)));
    };
    take_turn();
    let listener = Closure::<dyn Fn()>::new(take_turn).into_js_value();
    window().add_event_listener_with_callback(OPEN, listener.unchecked_ref()).ok();
}

fn body() -> web_sys::HtmlElement {
    document().body().expect("index.html has a body")
}

#[component]
fn Shell(part: &'static str, pages: Pages) -> impl IntoView {
    let address = Address::new();
    let route = RwSignal::new(Route::nearest(Address::current().path()));
    let main = NodeRef::<html::Main>::new();
    let mounted = StoredValue::new_local(None::<Box<dyn Any>>);
    let (visits, timer) = (Trigger::new(), Timer::new());
    let owner = Owner::current().map(|owner| owner.child());

    // Each link gets a new page, so a page reads its link once and owns its state from then on.
    effect(move || {
        visits.track();
        let main = main.get().filter(|_| browser::root_data("part") == part)?;
        drop(mounted.write_value().take());
        let is_later_page = address.has_been_used();
        let page =
            owner.as_ref()?.with(|| untrack(|| mount_to(main.clone(), move || page(address, route, pages))));
        mounted.set_value(Some(Box::new(page)));
        // The part that had the last page may not have gone yet.
        if is_later_page {
            timer.start(0.0, move || browser::rescue_focus(&main));
        }
        Some(())
    });
    browser::listen(&window(), OPEN, move |_: web_sys::Event| visits.notify());

    let puzzles = Puzzle::ALL.map(|puzzle| {
        let target = Signal::derive(move || Route::under(puzzle, route.get().page.tab()));
        let is_current = Signal::derive(move || route.get().puzzle == puzzle);
        view! { <NavLink address label=words::name(puzzle) target is_current /> }
    });
    let puzzle = Memo::new(move |_| route.get().puzzle);
    let tabs = move || {
        let puzzle = puzzle.get();
        let tabs = Route::all(puzzle).filter(|tab| tab.path == Route::under(puzzle, tab.page.tab()).path);
        let tab = |tab: &'static Route| {
            let is_current = Signal::derive(move || route.get().page.tab() == tab.page.tab());
            view! { <NavLink address label=tab.page.tab() target=Signal::stored(tab) is_current /> }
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

fn page(address: Address, route: RwSignal<&'static Route>, pages: Pages) -> impl IntoView {
    let link = Address::current();
    let params = Params::new(address, Route::nearest(link.path()), link);
    if Route::find(params.link.path()).is_none() {
        params.complain(&format!(
            "There is no page “{}”, so this is the nearest.",
            excerpt(params.link.path())
        ));
    }
    route.set(params.route);
    document().set_title(&format!("{} · Quadrille", params.route.title));
    let page = pages(params.route.page).map(|page| page(&params));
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
