//! Getting a puzzle from the worker onto the table.

use leptos::prelude::*;

use super::session::Session;
use crate::core::play::{Deal, Filling, Kind};
use crate::job::{Confirm, DealFresh, Generate};
use crate::present::play::{
    ALL_UNDER_WAY, Finish, Givens, Opening, Request, Sitting, is_under_way, unplayable,
};
use crate::ui::browser::{self, LocalStore};

/// No new game has the givens of a daily that is due within this many days.
const DAYS_AHEAD: i32 = 7;

impl Session {
    pub(super) fn deal_opening(self, Opening { request, givens, .. }: Opening) {
        match givens {
            Givens::OfSeed => self.generate(request, move |deal| self.take(request, deal)),
            Givens::These(givens) => self.confirm(request, givens),
            Givens::Doubtful(text, read) => self.generate(request, move |deal| match &read {
                _ if deal.givens.in_link().starts_with(&text) => self.take(request, deal),
                Ok(givens) => self.confirm(request, givens.clone()),
                Err(why) => {
                    self.take(request, deal);
                    self.refusal
                        .set(Some(format!("This link needs mending. {why} This is its seed’s puzzle.")));
                }
            }),
            Givens::Unknown => {}
        }
    }

    /// Deals a seed's puzzle, or these givens. A save of it is taken up.
    pub fn deal(self, request: Request, givens: Option<Filling>) {
        self.act();
        self.deal_opening(Opening::of(request, givens.map_or(Givens::OfSeed, Givens::These)));
    }

    /// Deals the first puzzle from this seed on that the player has not met.
    pub fn deal_fresh(self, Request { kind, seed }: Request) {
        self.act();
        self.dealing.set(Some(Request { kind, seed }));
        self.pool.ask(&self.fresh_job(kind, seed), move |heard| match heard {
            Ok((Some((seed, deal)), _)) => self.take(Request { kind, seed }, deal),
            Ok((None, _)) => self.refuse(ALL_UNDER_WAY),
            Err(why) => self.refuse(why),
        });
    }

    pub fn deal_any(self, kind: Kind) {
        self.deal_fresh(Request { kind: kind.offered(), seed: 1 + browser::fresh_seed() });
    }

    fn fresh_job(self, kind: Kind, seed: u64) -> DealFresh {
        let on_table = self.state.now().round.game.givens().in_link();
        let mut job =
            DealFresh { kind, seed, busy: vec![on_table], solved: Vec::new(), reserved: Vec::new() };
        for save in self.saves().all().iter().filter(|save| save.kind.size() == kind.size()) {
            let givens = save.game.givens().in_link();
            if is_under_way(save) || save.is_restarted {
                job.busy.push(givens);
            } else {
                job.solved.push((save.seed, givens));
            }
        }
        for finish in
            self.records.read_untracked().finishes.iter().filter(|finish| finish.request.kind == kind)
        {
            job.solved.push((finish.request.seed, finish.givens.clone()));
        }
        let coming =
            (0..=DAYS_AHEAD).map(|days| Request::daily(self.puzzle, self.today.get_untracked().plus(days)));
        job.reserved.extend(coming.filter(|daily| daily.kind == kind).map(|daily| daily.seed));
        job
    }

    fn generate(self, request: Request, then: impl Fn(Deal) + 'static) {
        self.dealing.set(Some(request));
        self.pool.ask(&Generate(request.kind, request.seed), move |heard| match heard {
            Ok((deal, _)) => then(deal),
            Err(why) => self.refuse(why),
        });
    }

    fn confirm(self, request: Request, givens: Filling) {
        let request = request.sized_for(&givens);
        self.dealing.set(Some(request));
        self.pool.ask(&Confirm(givens), move |heard| match heard {
            Ok((Ok((deal, level)), _)) if request.seed == Request::BROUGHT => {
                self.take(Request { kind: Kind::of(&deal.givens, level), ..request }, deal);
            }
            Ok((Ok((deal, _)), _)) => self.take(request, deal),
            Ok((Err(solutions), _)) => self.refuse(&unplayable(self.puzzle, solutions)),
            Err(why) => self.refuse(why),
        });
    }

    fn refuse(self, why: &str) {
        self.dealing.set(None);
        self.refusal.set(Some(why.to_owned()));
    }

    fn take(self, request: Request, deal: Deal) {
        self.dealing.set(None);
        let on_table = self.state.now().round;
        // Storage may lack the latest moves of the game that is already here.
        if on_table.request == request
            && on_table.solution.is_some()
            && on_table.game.givens() == &deal.givens
        {
            return;
        }
        let save = self.saves().find(request, &deal.givens);
        let finish = Finish::load(&LocalStore, request, &deal.givens);
        let (round, effort) =
            Sitting::take_up(request, deal, save.as_ref(), finish, self.today.get_untracked());
        self.put(Sitting::new(round, self.number(effort)));
        if save.is_some_and(|save| save.is_restarted) {
            self.restart();
        }
    }
}
