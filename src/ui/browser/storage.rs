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
