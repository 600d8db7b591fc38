//! The game on the table: how it is dealt, timed and saved.

use leptos::prelude::*;

use super::request::Request;
use super::shelf::Shelf;
use crate::core::play::{Filling, Game, Kind, Save};
use crate::core::solve::Count;
use crate::job::{Job, Problem, Reply};
use crate::ui::address::Params;
use crate::ui::browser::{self, Timer};
use crate::ui::effect::effect;
use crate::ui::solver::Crew;
use crate::ui::undoable::Undoable;

/// The whole puzzle is in the history, so Undo takes back a slip on New game too.
#[derive(Clone, PartialEq)]
pub struct Round {
    pub request: Request,
    pub game: Game,
    /// Until the worker has found it, the board takes no moves.
    pub solution: Option<Filling>,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub history: Undoable<Round>,
    pub seconds: RwSignal<u64>,
    /// The puzzle that the worker is busy with.
    pub dealing: RwSignal<Option<Request>>,
    /// The game as storage last had it, which tells another tab's moves from our own.
    stored: StoredValue<Option<Game>>,
    pub refusal: RwSignal<Option<String>>,
    pub shelf: Shelf,
    crew: Crew,
}

impl Session {
    /// Opens the link's givens, or else its seed. A bare link takes up the last game.
    pub fn open(params: &Params) -> Self {
        let (puzzle, mut request) = (params.route.puzzle, Request::from_link(params));
        let shelf = Shelf::new(puzzle);
        let mut givens = params.read("givens", |text| Filling::from_link(puzzle, request.kind.size(), text));
        if ["size", "level", "seed", "givens"].iter().all(|key| params.link.get(key).is_none())
            && let Some(save) = shelf.latest()
        {
            (request, givens) =
                (Request { kind: save.kind, seed: save.seed }, Some(save.game.givens().clone()));
        }
        if let Some(givens) = &givens {
            request.kind = Kind::nearest(puzzle, givens.side(), request.kind.level());
        }
        let game = Game::new(givens.clone().unwrap_or_else(|| Filling::blank(request.kind)));
        let session = Self {
            history: Undoable::new(Round { request, game, solution: None }),
            seconds: RwSignal::new(0),
            dealing: RwSignal::new(None),
            stored: StoredValue::new(None),
            refusal: RwSignal::new(None),
            shelf,
            crew: Crew::new(),
        };
        session.deal(request, givens);
        session.keep_saved();
        session.keep_time();
        session
    }

    /// Puts a puzzle on the table: these givens, or else the request's. A save of it is taken up.
    pub fn deal(self, request: Request, givens: Option<Filling>) {
        self.dealing.set(Some(request));
        self.refusal.set(None);
        let job = match givens {
            Some(givens) => Job::Confirm(Problem { position: givens.position(), sum: None }),
            None => Job::Generate { kind: request.kind, seed: request.seed, count: None },
        };
        self.crew.ask(&[job], move |heard| match heard {
            Ok(Reply::Dealt { givens, solution }) => {
                let game = self.shelf.find(&givens).map_or_else(|| Game::new(givens), |save| save.game);
                let round = Round { request, game, solution: Some(solution) };
                if self.history.state.with_untracked(|old| old.solution.is_some()) {
                    self.history.change(|old| *old = round);
                } else {
                    self.history.reset(round);
                }
            }
            Ok(Reply::Counted(count)) => {
                let how_many = if count == Count::Exactly(0) { "none" } else { "more than one" };
                self.refusal.set(Some(format!(
                    "The givens in this link have no single solution: they have {how_many}. Start a new game."
                )));
            }
            Ok(Reply::Undecided) => {
                self.refusal.set(Some("No single solution was found for the givens in this link.".to_owned()))
            }
            Ok(_) => self.dealing.set(None),
            Err(why) => {
                self.refusal.set(Some(why.to_owned()));
                self.dealing.set(None);
            }
        });
    }

    /// Changes the game, as one undo step or as part of a gesture.
    pub fn play(self, gesture: Option<&'static str>, change: impl FnOnce(&mut Game)) {
        if self.history.state.read_untracked().solution.is_some() {
            match gesture {
                Some(gesture) => self.history.adjust(gesture, |round| change(&mut round.game)),
                None => self.history.change(|round| change(&mut round.game)),
            }
        }
    }

    fn save(self) {
        let Round { request, game, .. } = self.history.state.get_untracked();
        let mut save = Save::new(request.kind, request.seed, game.clone());
        save.seconds = self.seconds.get_untracked();
        if self.shelf.put(save) {
            self.stored.set_value(Some(game));
        }
    }

    /// Takes up what another tab has done with this game since we last looked, and says whether it had.
    fn catch_up(self) -> bool {
        let ours = self.history.state.read_untracked().game.clone();
        let Some(save) = self.shelf.find(ours.givens()) else { return false };
        self.seconds.update(|seconds| *seconds = save.seconds.max(*seconds));
        let is_news = self.stored.write_value().replace(save.game.clone()).as_ref() != Some(&save.game)
            && save.game != ours;
        if is_news {
            self.play(None, |game| *game = save.game);
        }
        is_news
    }

    fn keep_saved(self) {
        let mut on_table = None;
        effect(move || {
            let Round { game, solution, .. } = self.history.state.get();
            solution?;
            if on_table.replace(game.givens().clone()).as_ref() != Some(game.givens()) {
                self.seconds.set(0);
                (!self.catch_up()).then(|| self.save())
            } else {
                self.stored.with_value(|stored| *stored != Some(game)).then(|| self.save())
            }
        });
        browser::listen(&window(), "storage", move |_: web_sys::Event| _ = self.catch_up());
    }

    /// The clock runs while the game is in view and unfinished.
    fn keep_time(self) {
        let (timer, tick) = (Timer::new(), Trigger::new());
        effect(move || {
            tick.track();
            timer.start(1000.0, move || {
                let is_open = |round: &Round| {
                    round.solution.as_ref().is_some_and(|solution| solution != round.game.entries())
                };
                if !document().hidden() && self.history.state.with_untracked(is_open) {
                    self.seconds.update(|seconds| *seconds += 1);
                    if self.seconds.get_untracked().is_multiple_of(5) {
                        self.save();
                    }
                }
                tick.notify();
            });
        });
    }
}
