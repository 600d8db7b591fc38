//! The browser's local storage, which may be blocked or full.

use leptos::prelude::window;

/// Storage is blocked, or has no room.
#[derive(Debug)]
pub struct Unavailable;

fn storage() -> Result<web_sys::Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

pub fn save(key: &str, value: &str) -> Result<(), Unavailable> {
    storage()?.set_item(key, value).map_err(|_| Unavailable)
}

pub fn load(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}

pub fn remove(key: &str) {
    storage().map(|storage| storage.remove_item(key)).ok();
}

/// The keys that begin this way.
pub fn keys(prefix: &str) -> Vec<String> {
    let Ok(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter(|key| key.starts_with(prefix)).collect()
}
