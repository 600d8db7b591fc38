//! The advice that stands, and asking for more.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::session::Session;
use crate::core::play::Filling;
use crate::present::play::Advice;
use crate::ui::board::Attention;
use crate::ui::browser;

#[derive(Clone, Copy)]
pub struct Hints {
    session: Session,
    attention: Attention,
    /// With the entries that it is about.
    said: RwSignal<Option<(Filling, Advice)>>,
}

impl Hints {
    pub fn new(session: Session, attention: Attention) -> Self {
        let hints = Self { session, attention, said: RwSignal::new(None) };
        browser::listen(&window(), "keydown", move |event: KeyboardEvent| {
            let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
            let is_for_list = event_target::<Element>(&event).tag_name() == "SELECT";
            if browser::shortcut_letter(&event) == Some('h') && !is_modified && !is_for_list {
                hints.ask();
            }
        });
        hints
    }

    /// Pencil marks leave advice standing. Any other move ends it.
    pub fn current(self) -> Option<Advice> {
        let (round, (entries, advice)) = (self.session.round.read(), self.said.get()?);
        (round.is_on() && entries == *round.game.entries() && advice.is_true_of(&round)).then_some(advice)
    }

    pub fn ask(self) {
        let (round, last) = (self.session.state.now().round, untrack(|| self.current()));
        let Some(advice) = Advice::after(last.clone(), &round).filter(|_| round.is_on()) else { return };
        if advice.is_new_after(last.as_ref()) {
            self.session.spend(|effort| effort.hints += 1);
            self.session.save();
        }
        self.say(advice);
    }

    pub fn check(self) {
        self.say(Advice::Mistakes(Advice::wrong(&self.session.state.now().round)));
    }

    fn say(self, advice: Advice) {
        if let Some(cell) = advice.target() {
            self.attention.go_to(cell);
        }
        self.session.play(None, |game| advice.act(game));
        self.said.set(Some((self.session.state.now().round.game.entries().clone(), advice)));
    }
}
