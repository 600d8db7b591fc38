//! Saved games.
//!
//! Two saves of one game can come from two tabs, or from a file. There is one rule for them: the later is the game,
//! and the earlier is kept beside it, unless the later has all its moves.

use std::cell::Cell;

use super::{Finish, Request, Storage};
use crate::core::play::{Filling, Game, Save};
use crate::core::puzzle::Puzzle;
use crate::present::Profile;
use crate::present::words::count;

pub(super) const PREFIX: &str = "quadrille.game.";
/// Added to a key that is taken.
pub(super) const SPARE: char = '~';
/// The boards that are kept for each puzzle once they are solved, and again of those that have no move.
const IDLE_KEPT: usize = 20;

const UNAVAILABLE: &str = "This game cannot be saved, because the browser’s storage is blocked or full. You can still play it, but your \
    moves, times and streak last only until this page is closed. “Save to a file” keeps them.";
const UNREADABLE: &str = "A saved game could not be read. It has been left as it is, and you can still play.";

pub struct SavedGames<'a> {
    puzzle: Puzzle,
    storage: &'a dyn Storage,
    trouble: Cell<Option<&'static str>>,
}

impl<'a> SavedGames<'a> {
    pub fn new(puzzle: Puzzle, storage: &'a dyn Storage) -> Self {
        Self { puzzle, storage, trouble: Cell::new(None) }
    }

    /// What went wrong in the calls so far.
    pub fn trouble(&self) -> Option<&'static str> {
        self.trouble.get()
    }

    fn prefix(&self) -> String {
        format!("{PREFIX}{}.", self.puzzle.slug())
    }

    fn key(&self, givens: &Filling) -> String {
        format!("{}{}.{}", self.prefix(), givens.side(), givens.in_link())
    }

    /// The saves under these keys, with the keys, from the latest.
    fn read(&self, keys: impl IntoIterator<Item = String>) -> Vec<(String, Save)> {
        let (mut saves, mut has_skipped) = (Vec::<(String, Save)>::new(), false);
        for key in keys {
            match self.storage.load(&key).and_then(|text| Save::decode(&text)) {
                Some(save) => {
                    saves.insert(saves.partition_point(|(_, later)| rank(later) > rank(&save)), (key, save))
                }
                None => has_skipped = true,
            }
        }
        if has_skipped && saves.is_empty() {
            self.trouble.set(Some(UNREADABLE));
        }
        saves
    }

    fn versions(&self, request: Request, givens: &Filling) -> Vec<(String, Save)> {
        let key = self.key(givens);
        let keys = self.storage.keys(&key).into_iter().filter(|other| other.trim_end_matches(SPARE) == key);
        let mut saves = self.read(keys);
        saves.retain(|(_, save)| is_of(save, request, givens));
        saves
    }

    /// The save to take up. Seeds can share givens, and a solved board belongs only to its own seed.
    pub fn find(&self, request: Request, givens: &Filling) -> Option<Save> {
        let mut saves = self.versions(request, givens).into_iter().map(|(_, save)| save);
        saves.find(|save| save.seed == request.seed || !is_solved(save))
    }

    /// Whether this game has more saves than one.
    pub fn has_two(&self, save: &Save) -> bool {
        self.versions(save.into(), save.game.givens()).len() > 1
    }

    /// Every save, from the latest.
    pub fn all(&self) -> Vec<Save> {
        self.read(self.storage.keys(&self.prefix())).into_iter().map(|(_, save)| save).collect()
    }

    /// The unfinished game that was played last.
    pub fn latest(&self) -> Option<Save> {
        let is_the_game = |save: &Save| self.find(save.into(), save.game.givens()).as_ref() == Some(save);
        self.all().into_iter().filter(is_under_way).find(is_the_game)
    }

    /// Saves a game that has gone on from `before`, in that one's place. Only a move makes it the later.
    pub fn record(&self, mut save: Save, before: Option<&Game>, now: u64) -> bool {
        let others = self.versions((&save).into(), save.game.givens());
        let same =
            others.iter().find(|(_, old)| (&old.game, old.is_restarted) == (&save.game, save.is_restarted));
        save.saved_at = match same.filter(|(_, old)| Some(&board(old)) == before) {
            Some((_, old)) => old.saved_at,
            None => after(&others, now),
        };
        self.put(&save, &others, before)
    }

    /// Makes one of a game's saves the later, so that it is the one to open.
    pub fn prefer(&self, save: &Save, now: u64) -> bool {
        let (mut save, others) = (save.clone(), self.versions(save.into(), save.game.givens()));
        save.saved_at = after(&others, now);
        self.put(&save, &others, Some(&save.game))
    }

    /// Adds a save that was made elsewhere, or earlier.
    pub fn merge(&self, save: &Save) -> bool {
        let others = self.versions(save.into(), save.game.givens());
        others.iter().any(|(_, old)| supersedes(old, save)) || self.put(save, &others, None)
    }

    /// It says whether there was room, and never makes room at another game's cost.
    fn put(&self, save: &Save, others: &[(String, Save)], before: Option<&Game>) -> bool {
        let is_replaced = |old: &Save| Some(&board(old)) == before || supersedes(save, old);
        let mut replaced = others.iter().filter(|(_, old)| is_replaced(old)).map(|(key, _)| key);
        let key = replaced.next().cloned().unwrap_or_else(|| {
            let mut key = self.key(save.game.givens());
            while self.storage.load(&key).is_some() {
                key.push(SPARE);
            }
            key
        });
        let is_saved = self.write(&key, &save.encode());
        replaced.filter(|_| is_saved).for_each(|key| self.storage.remove(key));
        is_saved
    }

    /// Removes the save that has this board, and no other.
    pub fn remove(&self, request: Request, game: &Game) {
        let saves = self.versions(request, game.givens());
        saves.iter().filter(|(_, save)| board(save) == *game).for_each(|(key, _)| self.storage.remove(key));
    }

    /// Finds out whether these givens could be saved, before there is a move to lose.
    pub fn probe(&self, request: Request, givens: &Filling) {
        const PROBE: &str = "quadrille.probe";
        self.versions(request, givens);
        self.write(PROBE, &givens.in_link());
        self.storage.remove(PROBE);
    }

    /// Drops what nobody can miss: old boards with no move, and old solved ones, which their finishes rebuild.
    pub fn sweep(&self) {
        let saves = self.read(self.storage.keys(&self.prefix()));
        let has_finish = |save: &Save| Finish::load(self.storage, save.into(), save.game.givens()).is_some();
        let solved = saves.iter().filter(|(_, save)| is_solved(save)).skip(IDLE_KEPT);
        let untouched = saves.iter().filter(|(_, save)| save.game.is_fresh()).skip(IDLE_KEPT);
        for (key, _) in solved.filter(|(_, save)| has_finish(save)).chain(untouched) {
            self.storage.remove(key);
        }
    }

    fn write(&self, key: &str, value: &str) -> bool {
        let is_saved = self.storage.save(key, value);
        if !is_saved {
            self.trouble.set(Some(UNAVAILABLE));
        }
        is_saved
    }
}

/// Two days that happen to have the same givens are still two games.
fn is_of(save: &Save, request: Request, givens: &Filling) -> bool {
    save.game.givens() == givens && Request::from(save).day() == request.day()
}

/// Which of two saves is the later. One with no move is never that.
fn rank(save: &Save) -> (bool, u64) {
    (!save.game.is_fresh(), save.saved_at)
}

/// Now, unless another device's clock was ahead.
fn after(others: &[(String, Save)], now: u64) -> u64 {
    others.iter().map(|(_, old)| old.saved_at.saturating_add(1)).fold(now, u64::max)
}

fn supersedes(later: &Save, earlier: &Save) -> bool {
    rank(later) >= rank(earlier) && later.game.includes(&earlier.game)
}

/// What the player would see.
pub fn board(save: &Save) -> Game {
    if save.is_restarted { Game::new(save.game.givens().clone()) } else { save.game.clone() }
}

fn is_solved(save: &Save) -> bool {
    save.game.entries().to_go() == 0 && save.game.entries().is_solved()
}

pub fn is_under_way(save: &Save) -> bool {
    !save.is_restarted && !save.game.is_fresh() && !is_solved(save)
}

/// "2 of 9 cells".
pub fn progress(save: &Save) -> String {
    let (all, left) = (save.game.givens().to_go(), save.game.entries().to_go());
    format!("{} of {}", all - left, count(all, Profile::of(save.kind.puzzle()).piece))
}

impl From<&Save> for Request {
    fn from(save: &Save) -> Self {
        Self { kind: save.kind, seed: save.seed }
    }
}
