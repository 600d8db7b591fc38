//! Taking a board away: as a link, or as text.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, Disclosure, toast};
use crate::core::link::Link;
use crate::ui::{address, browser};

/// A board in its text form.
#[derive(Clone)]
pub struct TextFile {
    /// The file's name, without an extension.
    pub stem: String,
    pub text: String,
}

pub fn copy(what: &'static str, text: String) {
    spawn_local(async move {
        if browser::copy(&text).await {
            toast(&format!("{what} copied."));
        } else {
            toast("The browser did not allow copying. Select the text and copy it yourself.");
        }
    });
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    if browser::download(name, media_type, bytes).is_err() {
        toast("The browser did not allow the download.");
    }
}

/// `file` is read only when it is wanted, so a large board's text costs nothing until then.
#[component]
pub fn Share(link: Memo<Link>, #[prop(into)] file: Signal<TextFile>) -> impl IntoView {
    let download_text = move || {
        let TextFile { stem, text } = file.get_untracked();
        download(&format!("{stem}.txt"), "text/plain;charset=utf-8", text.as_bytes());
    };
    view! {
        <div class="buttons quiet">
            <Button label="Copy link" on_press=move || copy("Link", address::url(&link.get_untracked())) />
            <Button label="Copy text" on_press=move || copy("Text", file.get_untracked().text) />
            <Button label="Download text" on_press=download_text />
        </div>
        <Disclosure summary="As text">
            <pre tabindex="0">{move || file.get().text}</pre>
        </Disclosure>
    }
}
