//! The browser's local storage, which may be blocked or full.

use std::sync::Once;

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use crate::present::play::{Holding, Storage};

/// Local storage, with whatever it had no room for.
pub struct LocalStore;

struct Browser;

thread_local! {
    static STORE: Holding<Browser> = Holding::new(Browser);
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for Browser {
    fn load(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn save(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter(|key| key.starts_with(prefix)).collect()
    }
}

impl Storage for LocalStore {
    fn load(&self, key: &str) -> Option<String> {
        STORE.with(|store| store.load(key))
    }

    fn save(&self, key: &str, value: &str) -> bool {
        STORE.with(|store| store.save(key, value))
    }

    fn remove(&self, key: &str) {
        STORE.with(|store| store.remove(key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        STORE.with(|store| store.keys(prefix))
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
