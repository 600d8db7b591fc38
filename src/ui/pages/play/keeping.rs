//! Timing the game on the table, and keeping storage in step with it.

use leptos::prelude::*;

use super::calendar;
use super::session::Session;
use crate::present::play::{Effort, Finish, Records, Request, Round, Sitting, board};
use crate::ui::browser::{self, LocalStore, Timer};
use crate::ui::effect::{effect, set_if_new};

/// The clock is saved this often, in seconds.
const SAVE_EVERY: u64 = 5;
/// Whoever has not had the page in view for this many milliseconds has been away.
const AWAY: u64 = 10 * 60 * 1000;

impl Session {
    /// `trouble` is what went wrong with storage while the link was being opened.
    pub(super) fn keep_saved(self, sitting: Memo<Sitting>, mut trouble: Option<&'static str>) {
        let mut on_table = None;
        effect(move || {
            let Round { request, game, solution } = sitting.get().round;
            let now_on_table = solution.map(|_| (request, game.givens().clone()));
            let has_arrived = std::mem::replace(&mut on_table, now_on_table.clone()) != now_on_table;
            if now_on_table.is_none() {
                return;
            }
            untrack(|| {
                calendar::leave(&self.round.read());
                if has_arrived {
                    self.arrive(trouble.take());
                } else if self.stored.read_value().as_ref() != Some(&game) {
                    self.save_move();
                }
            });
        });
        browser::listen(&window(), "storage", move |_: web_sys::Event| self.reread());
    }

    /// Takes up whatever something else has stored: another tab, or a file.
    pub fn reread(self) {
        self.catch_up();
        self.records.set(Records::load(&LocalStore));
        self.saves_changed.notify();
    }

    /// A game has come to the table, by a deal or by Undo.
    fn arrive(self, trouble: Option<&'static str>) {
        let Round { request, game, .. } = self.state.now().round;
        if self.catch_up() {
            return;
        }
        if game.is_fresh() {
            let saves = self.saves();
            saves.probe(request, game.givens());
            self.report(saves.trouble().or(trouble));
            self.stored.set_value(Some(game));
        } else {
            self.save_move();
        }
        self.saves_changed.notify();
    }

    fn save_move(self) {
        let round = self.state.now().round;
        if round.is_won() {
            // If this finds no room, it is held, and then saving the game reports the trouble.
            Finish::new(round.request, round.game.givens(), self.effort(), calendar::today())
                .keep(&LocalStore);
            self.records.set(Records::load(&LocalStore));
        }
        self.save();
        self.saves_changed.notify();
    }

    pub(super) fn save(self) {
        let (saves, sitting) = (self.saves(), self.state.now());
        let Round { request, game, .. } = &sitting.round;
        let before = self.stored.write_value().replace(game.clone());
        if let Some(save) = sitting.to_keep(untrack(|| self.effort())) {
            if saves.record(save, before.as_ref(), calendar::now()) && !game.is_fresh() {
                LocalStore.ask_to_keep();
            }
        } else {
            before
                .filter(|before| before.givens() == game.givens())
                .inspect(|before| saves.remove(*request, before));
            saves.probe(*request, game.givens());
        }
        self.report(saves.trouble());
    }

    /// The notice is always about the latest try, so it goes once saving works.
    fn report(self, trouble: Option<&str>) {
        set_if_new(self.storage_trouble, trouble.map(str::to_owned));
    }

    /// Takes up what another tab has done with this game since we last looked, and says whether it had.
    fn catch_up(self) -> bool {
        let Round { request, game: ours, solution } = self.state.now().round;
        let Some(save) = solution.and_then(|_| self.saves().find(request, ours.givens())) else {
            return false;
        };
        let (effort, theirs) = (Effort::of_save(&save, self.today.get_untracked()), board(&save));
        let is_news =
            self.stored.write_value().replace(theirs.clone()).as_ref() != Some(&theirs) && theirs != ours;
        self.spend(|ours| *ours = ours.with(effort));
        if is_news {
            let swept = save.is_restarted.then(|| Box::new(save));
            self.state.change(|sitting| (sitting.round.game, sitting.swept) = (theirs, swept));
        }
        is_news
    }

    /// The clock runs while the game is in view and unfinished. Each tick also looks for a new day.
    pub(super) fn keep_time(self, timer: Timer, last_seen: u64) {
        timer.start(1000.0, move || {
            if document().hidden() {
                return self.keep_time(timer, last_seen);
            }
            let (round, today, now) = (self.state.now().round, calendar::today(), calendar::now());
            let is_done_with = round.is_won() || now > last_seen + AWAY;
            if today != self.today.get_untracked() && is_done_with && calendar::was_left_behind(round.request)
            {
                self.deal(Request::daily(self.puzzle, today), None);
            }
            set_if_new(self.today, today);
            if round.is_on() {
                self.spend(|effort| effort.seconds += 1);
                let is_due = untrack(|| self.effort()).seconds.is_multiple_of(SAVE_EVERY);
                if is_due && self.state.now().to_keep(untrack(|| self.effort())).is_some() && !self.catch_up()
                {
                    self.save();
                }
            }
            self.keep_time(timer, now);
        });
    }
}
