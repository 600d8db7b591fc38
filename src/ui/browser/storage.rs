//! The browser's local storage, which may be blocked or full.

use std::cell::RefCell;
use std::sync::Once;

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use crate::present::play::Storage;

/// What the browser has no room for is held here until it has, so that nothing is lost while the page is open.
pub struct LocalStore;

thread_local! {
    static HELD: RefCell<Vec<(String, String)>> = RefCell::default();
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn stored_keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
}

fn held(key: &str) -> Option<String> {
    HELD.with_borrow(|all| all.iter().find(|(other, _)| other == key).map(|(_, value)| value.clone()))
}

impl Storage for LocalStore {
    fn load(&self, key: &str) -> Option<String> {
        held(key).or_else(|| storage()?.get_item(key).ok()?)
    }

    fn save(&self, key: &str, value: &str) -> bool {
        HELD.with_borrow_mut(|all| {
            all.retain(|(other, _)| other != key);
            all.push((key.to_owned(), value.to_owned()));
            all.retain(|(key, value)| storage().is_none_or(|storage| storage.set_item(key, value).is_err()));
        });
        held(key).is_none()
    }

    fn remove(&self, key: &str) {
        HELD.with_borrow_mut(|all| all.retain(|(other, _)| other != key));
        if let Some(storage) = storage() {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = stored_keys();
        keys.retain(|key| held(key).is_none());
        HELD.with_borrow(|all| keys.extend(all.iter().map(|(key, _)| key.clone())));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }
}

/// Keeps a text in this tab alone, in place of the last, and says whether there was room.
pub fn keep_for_reload(key: &str, text: &str) -> bool {
    window().session_storage().ok().flatten().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

pub fn kept_from_reload(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?.filter(|text| !text.is_empty())
}

#[wasm_bindgen]
extern "C" {
    /// It throws over plain HTTP, where there is no `navigator.storage`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

impl LocalStore {
    /// Asks the browser not to clear the storage. It asks only once, because Firefox asks the person in turn.
    pub fn ask_to_keep(&self) {
        static ASKED: Once = Once::new();
        ASKED.call_once(|| {
            if let Ok(answer) = persist() {
                // A refusal changes nothing, but must be heard, or the browser reports it.
                spawn_local(async { _ = answer.await });
            }
        });
    }
}
