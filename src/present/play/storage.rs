//! Where things are kept between visits.

use std::cell::RefCell;

use super::saved;

/// Text kept under keys, as in a browser's local storage.
pub trait Storage {
    fn load(&self, key: &str) -> Option<String>;
    /// Says whether there was room.
    fn save(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// The keys that begin this way.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// A storage that may be full. What it has no room for is held until it has, so nothing is lost while the page
/// is open. Saving succeeds only once nothing is held.
pub struct Holding<S> {
    storage: S,
    held: RefCell<Vec<Held>>,
}

struct Held {
    key: String,
    value: String,
    /// What it was meant to replace.
    over: Option<String>,
}

impl<S: Storage> Holding<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, held: RefCell::default() }
    }

    /// Nothing that is held may replace what another tab has stored since. A game moves to a key of its own, as
    /// one of two saves, and anything else gives way.
    fn held(&self) -> std::cell::RefMut<'_, Vec<Held>> {
        let mut all = self.held.borrow_mut();
        while let Some(index) = all.iter().position(|held| self.storage.load(&held.key) != held.over) {
            let Held { mut key, value, .. } = all.remove(index);
            if key.starts_with(saved::PREFIX) {
                while self.storage.load(&key).is_some() || all.iter().any(|held| held.key == key) {
                    key.push(saved::SPARE);
                }
                all.push(Held { key, value, over: None });
            }
        }
        all
    }
}

impl<S: Storage> Storage for Holding<S> {
    fn load(&self, key: &str) -> Option<String> {
        let held = self.held().iter().find(|held| held.key == key).map(|held| held.value.clone());
        held.or_else(|| self.storage.load(key))
    }

    fn save(&self, key: &str, value: &str) -> bool {
        let mut all = self.held();
        all.retain(|held| held.key != key);
        all.push(Held { key: key.to_owned(), value: value.to_owned(), over: self.storage.load(key) });
        all.retain(|held| !self.storage.save(&held.key, &held.value));
        all.is_empty()
    }

    fn remove(&self, key: &str) {
        self.held().retain(|held| held.key != key);
        self.storage.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let (all, mut keys) = (self.held(), self.storage.keys(prefix));
        let new = all.iter().filter(|held| held.over.is_none() && held.key.starts_with(prefix));
        keys.extend(new.map(|held| held.key.clone()));
        keys
    }
}
