//! Text that changes. A browser's translator takes text nodes out of the page and puts its own in their
//! place, and Leptos would go on updating the ones that were taken out. So text that can change is never a
//! child in a view: it is its element's `textContent`, or else the whole view is made [`anew`].

use leptos::either::Either;
use leptos::prelude::*;

/// Text that changes, among other things.
#[component]
pub fn Words(#[prop(into)] text: Signal<String>) -> impl IntoView {
    // A screen reader would read the same text again.
    let text = Memo::new(move |_| text.get());
    view! { <span prop:textContent=move || text.get()></span> }
}

/// Refused input. There is no alert in the page while there is no message.
#[component]
pub fn Alert(#[prop(into)] message: Signal<Option<String>>) -> impl IntoView {
    paragraph(message, "alert", Some("alert"))
}

/// A line in small print, if there is one.
#[component]
pub fn Note(
    #[prop(into)] text: Signal<Option<String>>,
    #[prop(default = "note")] class: &'static str,
) -> impl IntoView {
    paragraph(text, class, None)
}

fn paragraph(text: Signal<Option<String>>, class: &'static str, role: Option<&'static str>) -> AnyView {
    let text = Memo::new(move |_| text.get());
    (move || text.get().map(|text| view! { <p class=class role=role prop:textContent=text></p> })).into_any()
}

/// A view that is thrown away and made again whenever what it read changes, so its text may be written plainly.
pub fn anew<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    alternate(Box::new(move || view().into_any()))
}

/// Leptos patches a view that keeps its type, and replaces one that does not.
fn alternate(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let mut is_left = false;
    let next = move || {
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }
    };
    next.into_any()
}
