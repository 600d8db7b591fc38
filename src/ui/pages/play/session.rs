//! The game on the table. `dealing` puts it there, and `keeping` times and saves it.

use leptos::prelude::*;

use super::calendar;
use crate::core::grid::Cell;
use crate::core::play::{Filling, Game};
use crate::core::puzzle::Puzzle;
use crate::present::play::{Day, Effort, Givens, Opening, Records, Request, Round, SavedGames, Sitting};
use crate::ui::browser::{LocalStore, Timer};
use crate::ui::effect::effect;
use crate::ui::undoable::Undoable;
use crate::ui::visit::Visit;
use crate::ui::workers::WorkerPool;

#[derive(Clone, Copy)]
pub struct Session {
    pub puzzle: Puzzle,
    pub state: Undoable<Sitting>,
    pub round: Memo<Round>,
    /// One for each sitting, by its number.
    efforts: RwSignal<Vec<Effort>>,
    /// The game as storage last had it, which tells another tab's moves from our own.
    pub(super) stored: StoredValue<Option<Game>>,
    /// The puzzle that the worker is busy with.
    pub dealing: RwSignal<Option<Request>>,
    pub refusal: RwSignal<Option<String>>,
    pub storage_trouble: RwSignal<Option<String>>,
    /// The player has done something since the link was opened.
    pub has_acted: RwSignal<bool>,
    pub today: RwSignal<Day>,
    pub records: RwSignal<Records>,
    /// The saved games may have changed.
    pub saves_changed: Trigger,
    pub(super) pool: WorkerPool,
}

impl Session {
    pub fn open(visit: &Visit) -> Self {
        let (puzzle, today) = (visit.params.route.puzzle, calendar::today());
        let saves = SavedGames::new(puzzle, &LocalStore);
        let mut opening = Opening::from_link(&visit.params, &saves, today);
        let is_new_day = !opening.is_bare && calendar::was_left_behind(opening.request);
        if is_new_day {
            opening = Opening::of(Request::daily(puzzle, today), Givens::OfSeed);
        }
        let request = opening.board().map_or(opening.request, |givens| opening.request.sized_for(givens));
        let givens = opening.board().cloned().unwrap_or_else(|| Filling::blank(request.kind));
        let undealt = Sitting::new(Round { request, game: Game::new(givens), solution: None }, 0);

        let (state, efforts, stored) = visit.keep(|| {
            saves.sweep();
            (Undoable::new(undealt.clone()), RwSignal::new(vec![Effort::default()]), StoredValue::new(None))
        });
        let sitting = state.memo();
        let session = Self {
            puzzle,
            state,
            round: Memo::new(move |_| sitting.read().round.clone()),
            efforts,
            stored,
            dealing: RwSignal::new(None),
            refusal: RwSignal::new(None),
            storage_trouble: RwSignal::new(None),
            has_acted: RwSignal::new(false),
            today: RwSignal::new(today),
            records: RwSignal::new(Records::load(&LocalStore)),
            saves_changed: Trigger::new(),
            pool: WorkerPool::new(),
        };

        let kept = state.now().round;
        let is_same = kept.request == request && Some(kept.game.givens()) == opening.board();
        let is_under_way = kept.is_on() && !kept.game.is_fresh();
        let stays = visit.is_return && !is_new_day || is_same || opening.is_bare && is_under_way;
        session.place_once_dealt(std::mem::take(&mut opening.queens));
        if kept.solution.is_none() || !stays {
            session.put(undealt);
            session.deal_opening(opening);
        }
        session.keep_saved(sitting, saves.trouble());
        session.keep_time(Timer::new(), calendar::now());
        session
    }

    fn place_once_dealt(self, mut queens: Vec<Cell>) {
        effect(move || {
            if !queens.is_empty() && self.round.read().solution.is_some() {
                untrack(|| self.play(None, |game| queens.iter().for_each(|&queen| game.enter(queen, 1))));
                queens.clear();
            }
        });
    }

    pub fn saves(self) -> SavedGames<'static> {
        SavedGames::new(self.puzzle, &LocalStore)
    }

    /// The present sitting's. It does not follow a change of sitting, so read the round as well.
    pub fn effort(self) -> Effort {
        self.efforts.read()[self.state.now().number]
    }

    pub fn spend(self, change: impl FnOnce(&mut Effort)) {
        change(&mut self.efforts.write()[self.state.now().number]);
    }

    /// A number for a new sitting, which begins with this effort.
    pub(super) fn number(self, effort: Effort) -> usize {
        let mut efforts = self.efforts.write();
        efforts.push(effort);
        efforts.len() - 1
    }

    /// A round that is not yet dealt leaves no trace in the history.
    pub(super) fn put(self, sitting: Sitting) {
        if self.state.now().round.solution.is_some() {
            self.state.change(|old| *old = sitting);
        } else {
            self.state.amend(|old| *old = sitting);
        }
    }

    /// Changes the game, as one undo step or as part of a gesture. A finished board takes no moves.
    pub fn play(self, gesture: Option<&'static str>, change: impl FnOnce(&mut Game)) {
        if self.state.now().round.is_on() {
            self.act();
            self.state.make(gesture, |sitting| change(&mut sitting.round.game));
        }
    }

    /// What was wrong with the link no longer matters.
    pub(super) fn act(self) {
        self.has_acted.set(true);
        self.refusal.set(None);
    }

    /// Clears the board, as one undo step. What has been worked out is not forgotten, so the clock goes on,
    /// unless the game was over.
    pub fn restart(self) {
        let (sitting, effort) = (self.state.now(), untrack(|| self.effort()));
        let is_over = sitting.round.is_won();
        let number = if is_over { self.number(Effort { seconds: 0, ..effort }) } else { sitting.number };
        self.put(sitting.restarted(effort, number));
    }
}
