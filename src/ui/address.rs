//! The address bar, which follows the open page without ever undoing a navigation.

use std::cell::OnceCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::browser::{self, Timer};
use super::effect::{effect, set_if_new};
use crate::core::link::Link;
use crate::present::framing;

/// WebKit allows 100 rewrites in ten seconds. So a burst goes through at once, and a longer run is
/// slowed to one rewrite in this many milliseconds.
const PACE: f64 = 160.0;
const BURST: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Address {
    bar: StoredValue<Bar>,
    retry: Timer,
    /// Whether the link asks for the board alone. Pages know nothing of this part of it.
    pub is_board_alone: RwSignal<bool>,
}

#[derive(Default)]
struct Bar {
    /// The fragment as the page last knew it. Any other belongs to a navigation that is on its way.
    known: String,
    /// The link that has yet to be written.
    wanted: Option<Link>,
    holds: usize,
    /// The time by which the rewrites so far would have been made at the slow pace.
    paid_until: f64,
}

fn fragment() -> String {
    location().hash().unwrap_or_default()
}

impl Address {
    /// There is one, and the shell is the first to ask for it.
    pub fn of_app() -> Self {
        thread_local! {
            static ADDRESS: OnceCell<Address> = const { OnceCell::new() };
        }
        let new = || Self {
            bar: StoredValue::new(Bar::default()),
            retry: Timer::new(),
            is_board_alone: RwSignal::new(false),
        };
        ADDRESS.with(|address| *address.get_or_init(new))
    }

    /// Takes up the link that is there now. It also gives what the bar showed before.
    pub fn arrive(self) -> (Link, Link) {
        let mut bar = self.bar.write_value();
        bar.wanted = None;
        let before = std::mem::replace(&mut bar.known, fragment());
        let (link, is_alone) = framing::split(Link::parse(&bar.known));
        set_if_new(self.is_board_alone, is_alone);
        (link, framing::split(Link::parse(&before)).0)
    }

    pub fn show(self, link: Link) {
        let link = if self.is_board_alone.get_untracked() { framing::alone(link) } else { link };
        self.bar.write_value().wanted = Some(link);
        self.write();
    }

    /// A rewrite cancels a Back that the browser has begun, and the page cannot see that coming. So
    /// whatever changes the state by itself, time after time, holds the link still until it stops.
    pub fn hold_while(self, is_running: Signal<bool>) {
        effect(move || {
            if is_running.get() {
                self.bar.write_value().holds += 1;
                on_cleanup(move || {
                    self.bar.write_value().holds -= 1;
                    self.retry.start(0.0, move || self.write());
                });
            }
        });
    }

    fn write(self) {
        let (mut bar, now) = (self.bar.write_value(), browser::now());
        let Some(wanted) = bar.wanted.as_ref().map(Link::to_string) else { return };
        if bar.holds > 0 || bar.known != fragment() || bar.known == wanted {
            return;
        }
        let paid_until = bar.paid_until.max(now);
        let replace =
            |history: web_sys::History| history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted));
        if paid_until - now < PACE * BURST && window().history().and_then(replace).is_ok() {
            (bar.known, bar.wanted, bar.paid_until) = (fragment(), None, paid_until + PACE);
        } else {
            self.retry.start(PACE, move || self.write());
        }
    }
}

pub fn go_to(link: &Link) {
    location().set_hash(&link.to_string()).ok();
}

/// The whole URL of a link, to hand to someone else.
pub fn url(link: &Link) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}
