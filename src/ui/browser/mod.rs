//! The browser's services, behind plain functions.

mod canvas;
mod events;
mod files;
pub mod folders;
mod pixels;
mod sliced;
mod storage;

use std::time::Duration;

pub use canvas::{download_png, rasterize};
pub use events::{Timer, listen, listen_first, now, on_resize, shortcut_letter};
pub use files::{copy, download, read};
use leptos::html::Div;
use leptos::prelude::*;
pub use pixels::Image;
pub use sliced::download_in_slices;
pub use storage::{LocalStore, keep_for_reload, kept_from_reload};
use wasm_bindgen::JsCast;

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
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

/// What `site/boot.js` has noted on the root element.
pub fn root_data(name: &str) -> String {
    document()
        .document_element()
        .and_then(|root| root.get_attribute(&format!("data-{name}")))
        .unwrap_or_default()
}

/// Call before taking controls away. If one of them has the focus, it goes to their part of the page.
pub fn hand_on_focus() {
    let Some(active) = document().active_element().filter(|active| active.tag_name() == "BUTTON") else {
        return;
    };
    let section = active.closest("main > div").ok().flatten();
    let rescue = move || {
        if let Some(section) = section.filter(|_| !active.is_connected()) {
            section.set_attribute("tabindex", "-1").ok();
            rescue_focus(section.unchecked_ref());
        }
    };
    set_timeout(rescue, Duration::ZERO);
}

/// Scrolls the page as little as it takes to show an element, once it has been drawn. The browser's own way
/// would also scroll a page that has this one in a frame.
pub fn bring_into_view(element: NodeRef<Div>) {
    const MARGIN: f64 = 8.0;
    request_animation_frame(move || {
        let Some(element) = element.try_get_untracked().flatten() else { return };
        let height = document().document_element().map_or(0, |root| root.client_height());
        let place = element.get_bounding_client_rect();
        let hidden_below = (place.bottom() + MARGIN - f64::from(height)).max(0.0);
        window().scroll_by_with_x_and_y(0.0, hidden_below.min(place.top() - MARGIN));
    });
}
