//! The browser's services, behind plain functions.

mod events;
mod files;
pub mod storage;

pub use events::{Timer, listen, now, on_resize};
pub use files::{copy, download, download_png, read};
use leptos::prelude::document;

/// Focuses an element without scrolling to it.
pub fn focus(element: &web_sys::HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

/// Gives the focus to `fallback` if whatever had it is gone.
pub fn rescue_focus(fallback: &web_sys::HtmlElement) {
    if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
        focus(fallback);
    }
}

/// A seed that is short enough to read out.
pub fn fresh_seed() -> i64 {
    (js_sys::Math::random() * 1e6) as i64
}

/// What `site/boot.js` has noted on the root element.
pub fn root_data(name: &str) -> String {
    document()
        .document_element()
        .and_then(|root| root.get_attribute(&format!("data-{name}")))
        .unwrap_or_default()
}
