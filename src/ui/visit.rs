//! What the shell keeps of each page, and hands back when the page is opened again.

use std::any::Any;
use std::sync::Arc;

use leptos::prelude::*;

use super::address::Address;
use super::effect::effect;
use super::undoable::Undoable;
use crate::core::link::Link;
use crate::present::Params;
use crate::present::route::{Page, Route};

#[derive(Clone)]
struct KeptPage {
    route: &'static Route,
    /// The link of its state.
    link: Link,
    /// What the address bar showed when it was left, which may have lagged behind.
    left_at: Option<Link>,
    /// Its signals, at most one value of each type.
    signals: Vec<Arc<dyn Any + Send + Sync>>,
}

/// Every page that has been open, the latest last.
#[derive(Clone, Copy)]
pub struct KeptPages {
    pages: RwSignal<Vec<KeptPage>>,
    /// It outlives the pages, and so do the signals that are made under it.
    owner: StoredValue<Owner>,
}

impl KeptPages {
    pub fn new() -> Self {
        Self { pages: RwSignal::default(), owner: StoredValue::new(Owner::new()) }
    }

    /// Where to go to find a page as it was left.
    pub fn link(self, route: &Route) -> Link {
        let pages = self.pages.read();
        pages
            .iter()
            .find(|page| page.route.path == route.path)
            .map_or_else(|| Link::to(route.path), |page| page.link.clone())
    }

    /// The page that was last open of those that share a tab's first page. A worksheet is an errand, not a place.
    pub fn last_beside(self, first: &'static Route) -> &'static Route {
        let is_beside = |route: &&Route| {
            (route.puzzle, route.page.tab()) == (first.puzzle, first.page.tab())
                && route.page != Page::Worksheet
        };
        self.pages.read().iter().rev().map(|page| page.route).find(is_beside).unwrap_or(first)
    }

    pub fn leave(self, route: &'static Route, at: Link) {
        self.with(route, |page| page.left_at = Some(at));
        let mut pages = self.pages.write();
        if let Some(place) = pages.iter().position(|page| page.route.path == route.path) {
            let page = pages.remove(place);
            pages.push(page);
        }
    }

    pub fn visit(self, link: Link) -> Visit {
        let route = Route::nearest(link.path());
        let (last, is_return) = self.with(route, |page| {
            let is_return =
                page.left_at.as_ref().is_some_and(|left_at| [left_at, &page.link].contains(&&link));
            (page.link.clone(), is_return)
        });
        let params = Params::new(if is_return { last.clone() } else { link }, last);
        Visit { params, is_return, is_mended: RwSignal::new(false), kept: self }
    }

    fn with<T>(self, route: &'static Route, action: impl FnOnce(&mut KeptPage) -> T) -> T {
        let mut pages = self.pages.write();
        let place = pages.iter().position(|page| page.route.path == route.path).unwrap_or_else(|| {
            pages.push(KeptPage { route, link: Link::to(route.path), left_at: None, signals: Vec::new() });
            pages.len() - 1
        });
        action(&mut pages[place])
    }
}

/// One opening of a page.
pub struct Visit {
    pub params: Params,
    /// Whether the link is the one at which the page was left.
    pub is_return: bool,
    /// The state has changed, so what was wrong with the link no longer matters.
    pub is_mended: RwSignal<bool>,
    kept: KeptPages,
}

impl Visit {
    /// Signals that are made at the first visit, and are the same ones at each later visit.
    pub fn keep<T: Copy + Send + Sync + 'static>(&self, make: impl FnOnce() -> T) -> T {
        let route = self.params.route;
        let found =
            self.kept.with(route, |page| page.signals.iter().find_map(|kept| kept.downcast_ref().copied()));
        found.unwrap_or_else(|| {
            let signals = self.kept.owner.get_value().with(make);
            self.kept.with(route, |page| page.signals.push(Arc::new(signals)));
            signals
        })
    }

    /// The page's state as it was left. Any other link is a move, which Undo takes back.
    pub fn state<T: Clone + PartialEq + Send + Sync>(&self, from_link: fn(&Params) -> T) -> Undoable<T> {
        let linked = from_link(&self.params);
        let state = self.keep(|| Undoable::new(linked.clone()));
        if self.is_return {
            state.forget_typing();
        } else {
            state.change(|state| *state = linked);
        }
        state
    }

    /// Where another page was left.
    pub fn link_of(&self, path: &str) -> Link {
        untrack(|| self.kept.link(Route::nearest(path)))
    }

    /// A switch of the page's that is in the link, and not in the history.
    pub fn switch(&self, key: &str, default: bool) -> RwSignal<bool> {
        RwSignal::new(self.params.switch(key).unwrap_or(default))
    }

    /// Keeps the address bar and the tabs at the link of the page's state. Call it once the whole link has
    /// been read: a bad one stays there, to be mended, until the state first changes.
    pub fn follow(&self, link: impl Fn() -> Link + Send + Sync + 'static) -> Memo<Link> {
        self.follow_signal(Signal::derive(link))
    }

    fn follow_signal(&self, link: Signal<Link>) -> Memo<Link> {
        let link = Memo::new(move |_| link.get());
        let (address, kept, route, is_mended) =
            (Address::of_app(), self.kept, self.params.route, self.is_mended);
        let (is_bad, mut has_run) = (self.params.complaint().is_some(), false);
        effect(move || {
            kept.with(route, |page| page.link = link.get());
            if std::mem::replace(&mut has_run, true) && !is_mended.get_untracked() {
                is_mended.set(true);
            }
            if !is_bad || is_mended.get_untracked() {
                address.show(link.get());
            }
        });
        link
    }
}
