//! Saved games. Each has a key of its own, so no game, and no other tab, writes over another.

use leptos::prelude::*;

use crate::core::play::{Filling, Save};
use crate::core::puzzle::Puzzle;
use crate::ui::browser::storage;

/// The games kept for each puzzle. Untouched and finished ones go first, then the oldest.
const KEPT: usize = 20;

const UNAVAILABLE: &str =
    "This game cannot be saved, because the browser’s storage is blocked or full. You can still play it.";
const UNREADABLE: &str = "A saved game could not be read. It has been left as it is, and you can still play.";

#[derive(Clone, Copy)]
pub struct Shelf {
    puzzle: Puzzle,
    pub trouble: RwSignal<Option<String>>,
}

impl Shelf {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, trouble: RwSignal::new(None) }
    }

    fn prefix(self) -> String {
        format!("quadrille.game.{}.", self.puzzle.slug())
    }

    fn report(self, trouble: &str) {
        if self.trouble.read_untracked().as_deref() != Some(trouble) {
            self.trouble.set(Some(trouble.to_owned()));
        }
    }

    /// The key for these givens, and what is saved there. A key that cannot be read is stepped over.
    fn slot(self, givens: &Filling) -> (String, Option<Save>) {
        let mut key = format!("{}{}.{}", self.prefix(), givens.side(), givens.in_link());
        let mut has_stepped = false;
        while let Some(text) = storage::load(&key) {
            match Save::decode(&text).filter(|save| save.game.givens() == givens) {
                Some(save) => return (key, Some(save)),
                None => has_stepped = true,
            }
            key.push('~');
        }
        if has_stepped {
            self.report(UNREADABLE);
        }
        (key, None)
    }

    pub fn find(self, givens: &Filling) -> Option<Save> {
        self.slot(givens).1
    }

    fn readable(self) -> Vec<(String, Save)> {
        let read = |key: String| Some((Save::decode(&storage::load(&key)?)?, key));
        let mut saves: Vec<(String, Save)> = Vec::new();
        for (save, key) in storage::keys(&self.prefix()).into_iter().filter_map(read) {
            saves.insert(saves.partition_point(|(_, newer)| newer.saved_at > save.saved_at), (key, save));
        }
        saves
    }

    /// The games, newest first.
    pub fn all(self) -> Vec<Save> {
        self.readable().into_iter().map(|(_, save)| save).collect()
    }

    /// The game that was played last.
    pub fn latest(self) -> Option<Save> {
        let latest = self.all().into_iter().next();
        if latest.is_none() && !storage::keys(&self.prefix()).is_empty() {
            self.report(UNREADABLE);
        }
        latest
    }

    /// Saves a game, and says whether that worked.
    pub fn put(self, mut save: Save) -> bool {
        save.saved_at = js_sys::Date::now() as u64;
        let (key, earlier) = self.slot(save.game.givens());
        if earlier.is_none() {
            self.make_room();
        }
        storage::save(&key, &save.encode()).inspect_err(|_| self.report(UNAVAILABLE)).is_ok()
    }

    fn make_room(self) {
        let saves = self.readable();
        let least_missed = saves.iter().rev().find(|(_, save)| !is_under_way(save)).or(saves.last());
        if let Some((key, _)) = least_missed.filter(|_| saves.len() >= KEPT) {
            storage::remove(key);
        }
    }
}

pub fn is_under_way(save: &Save) -> bool {
    !save.game.is_fresh() && !save.game.entries().is_solved()
}
