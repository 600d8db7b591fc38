//! The ways into and out of the view that shows the board alone.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use super::{Button, Icon, copy};
use crate::core::link::Link;
use crate::present::framing;
use crate::ui::{address, browser};

#[component]
pub fn PresentButton(on_present: Callback<()>) -> impl IntoView {
    let present = move || {
        // Where the browser has no full screen, as on an iPhone, the board still fills the window.
        if let Some(root) = document().document_element() {
            root.request_fullscreen().ok();
        }
        on_present.run(());
    };
    view! {
        <Icon
            class="present"
            label="Present"
            shape="M1 1h5v1.5H2.5V6H1zm9 0h5v5h-1.5V2.5H10zM1 10h1.5v3.5H6V15H1zm12.5 0H15v5h-5v-1.5h3.5z"
            on_press=present
        />
    }
}

#[component]
pub fn CopyEmbedCode(
    link: Memo<Link>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
) -> impl IntoView {
    let code = move || {
        framing::embed_code(&address::url(&framing::alone(link.get_untracked())), &document().title())
    };
    view! { <Button label="Copy embed code" enabled on_press=move || copy("Embed code", code()) /> }
}

/// The way back, which Esc takes too. From a frame, the full page opens in a tab of its own.
#[component]
pub fn FullPage(#[prop(into)] link: Signal<Link>, on_leave: Callback<()>) -> impl IntoView {
    let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    let is_full_screen = || document().fullscreen_element().is_some();
    // In the full screen the browser keeps Esc to itself.
    browser::listen(&document(), "fullscreenchange", move |_: Event| {
        if !is_full_screen() {
            on_leave.run(());
        }
    });
    browser::listen(&window(), "keydown", move |event: KeyboardEvent| {
        if event.key() == "Escape" && !is_framed && !event.default_prevented() {
            on_leave.run(());
        }
    });
    on_cleanup(move || {
        if is_full_screen() {
            document().exit_fullscreen();
        }
    });
    let leave = move |event: MouseEvent| {
        if !is_framed || is_full_screen() {
            event.prevent_default();
            on_leave.run(());
        }
    };
    view! {
        <nav class="full-page" aria-label="View">
            <a href=move || link.get().to_string() target=is_framed.then_some("_blank") on:click=leave>
                "Full page"
            </a>
        </nav>
    }
}
