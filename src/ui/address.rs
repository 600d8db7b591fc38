//! The address bar: a page reads its state from the link once, and keeps the link up to date.

use std::fmt::Display;

use js_sys::{Map, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use super::browser::{self, Timer};
use super::effect::effect;
use super::route::Route;
use crate::core::bounds::Bounds;
use crate::core::link::Link;
use crate::core::text::excerpt;

/// Browsers ignore or refuse more than 100 to 200 rewrites in ten seconds. So a burst goes through
/// at once, and a longer run is slowed to one rewrite in this many milliseconds.
const PACE: f64 = 110.0;
const BURST: f64 = 60.0;

/// The address bar, and the last link that each page had.
#[derive(Clone, Copy)]
pub struct Address {
    /// The links are kept on the window, where every part of the app finds them.
    last_links: Trigger,
    /// The time by which the rewrites so far would have been made at the slow pace.
    paid_until: StoredValue<f64>,
}

impl Address {
    pub fn new() -> Self {
        Self { last_links: Trigger::new(), paid_until: StoredValue::new(0.0) }
    }

    pub fn current() -> Link {
        Link::parse(&location().hash().unwrap_or_default())
    }

    /// Where to go to find a page as it was left.
    pub fn last_link(self, path: &str) -> Link {
        self.last_links.track();
        last_links().get(&path.into()).as_string().map_or_else(|| Link::to(path), |link| Link::parse(&link))
    }

    /// Whether any page has been open yet.
    pub fn has_been_used(self) -> bool {
        last_links().size() > 0
    }

    fn remember(self, link: &Link) {
        last_links().set(&link.path().into(), &link.to_string().into());
        self.last_links.notify();
    }

    fn rewrite(self, link: Link, retry: Timer) {
        let now = browser::now();
        let paid_until = self.paid_until.get_value().max(now);
        let replace = |history: web_sys::History| {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&link.to_string()))
        };
        if paid_until - now < PACE * BURST && window().history().and_then(replace).is_ok() {
            self.paid_until.set_value(paid_until + PACE);
            retry.stop();
        } else {
            retry.start(PACE, move || self.rewrite(link, retry));
        }
    }
}

fn last_links() -> Map {
    let key = JsValue::from("quadrilleLinks");
    Reflect::get(&window(), &key).and_then(JsCast::dyn_into).unwrap_or_else(|_| {
        let links = Map::new();
        Reflect::set(&window(), &key, &links).ok();
        links
    })
}

/// The whole URL of a link, to hand to someone else.
pub fn url(link: &Link) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}

/// What a page is opened with.
pub struct Params {
    pub route: &'static Route,
    pub link: Link,
    /// What is wrong with the link.
    pub complaint: RwSignal<Option<String>>,
    address: Address,
}

impl Params {
    pub fn new(address: Address, route: &'static Route, link: Link) -> Self {
        Self { route, link, complaint: RwSignal::new(None), address }
    }

    /// A bare link stands for the page's last one, if that was too long for the address bar.
    pub fn unshortened(&self, longest: usize) -> Self {
        let last = self.address.last_link(self.route.path);
        let was_shortened = self.link == Link::to(self.route.path) && last.to_string().len() > longest;
        Self { link: if was_shortened { last } else { self.link.clone() }, ..*self }
    }

    /// A parameter's value. A bad one is complained of, and the page's last good one stands in.
    pub fn read<T, E: Display>(&self, key: &str, parse: impl Fn(&str) -> Result<T, E>) -> Option<T> {
        let fall_back = |error: E| {
            self.complain(&error);
            parse(&self.address.last_link(self.route.path).get(key)?).ok()
        };
        parse(&self.link.get(key)?).map_or_else(fall_back, Some)
    }

    pub fn number(&self, key: &str, bounds: Bounds) -> Option<i64> {
        self.read(key, |text| bounds.parse(text))
    }

    /// As [`Params::number`], for bounds that are never negative.
    pub fn count(&self, key: &str, bounds: Bounds) -> Option<usize> {
        self.number(key, bounds).map(|count| count as usize)
    }

    /// A parameter that is `on` or `off`.
    pub fn switch(&self, key: &str) -> Option<bool> {
        self.choice(key, &["off", "on"]).map(|index| index == 1)
    }

    /// Which of the names a parameter is.
    pub fn choice(&self, key: &str, names: &[&str]) -> Option<usize> {
        self.read(key, |text| {
            let refusal = || format!("“{key}” must be {}, not “{}”.", names.join(" or "), excerpt(text));
            names.iter().position(|name| name.eq_ignore_ascii_case(text)).ok_or_else(refusal)
        })
    }

    pub fn complain(&self, problem: &dyn Display) {
        let earlier = self.complaint.get_untracked().unwrap_or_else(|| "This link needs mending.".to_owned());
        self.complaint.set(Some(format!("{earlier} {problem}")));
    }

    /// Keeps the address bar equal to the page's state. A bad link stays there, to be mended,
    /// until the state first changes.
    pub fn keep(&self, link: impl Fn() -> Link + Send + Sync + 'static) -> Memo<Link> {
        let link = Memo::new(move |_| link());
        self.keep_shortened(link, link);
        link
    }

    /// The tabs lead back to the `whole` state, though the address bar may show less of it.
    pub fn keep_shortened(&self, whole: Memo<Link>, shown: Memo<Link>) {
        let (address, complaint, retry) = (self.address, self.complaint, Timer::new());
        let mut has_run = false;
        effect(move || {
            address.remember(&whole.get());
            if std::mem::replace(&mut has_run, true) {
                complaint.set(None);
            }
            if complaint.read_untracked().is_none() {
                address.rewrite(shown.get(), retry);
            }
        });
    }
}
