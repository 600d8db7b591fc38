//! Taking a board away: as a link, as text, as a table or as a picture.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, Disclosure, toast};
use crate::core::grid::Grid;
use crate::core::link::Link;
use crate::core::text::write;
use crate::ui::board::{Scene, picture};
use crate::ui::{address, browser};

const REFUSED: &str = "The browser did not allow the download.";

/// A board in its text forms.
#[derive(Clone)]
pub struct TextFile {
    /// The file's name, without an extension.
    pub stem: String,
    pub text: String,
    pub table: Grid<String>,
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

pub fn download(name: &str, media_type: &str, text: &str) {
    if browser::download(name, media_type, text).is_err() {
        toast(REFUSED);
    }
}

#[component]
pub fn CopyLink(link: Memo<Link>) -> impl IntoView {
    view! { <Button label="Copy link" on_press=move || copy("Link", address::url(&link.get_untracked())) /> }
}

/// `file` is read only when it is wanted, so a large board's text costs nothing until then.
#[component]
pub fn Share(link: Memo<Link>, #[prop(into)] file: Signal<TextFile>, scene: Memo<Scene>) -> impl IntoView {
    let saver = move |label,
                      extension: &'static str,
                      media_type: &'static str,
                      text: fn(&TextFile, &Scene) -> String| {
        let save = move || {
            let file = file.get_untracked();
            download(
                &format!("{}.{extension}", file.stem),
                media_type,
                &text(&file, &scene.read_untracked()),
            );
        };
        view! { <Button label on_press=save /> }
    };
    let save_png = move || {
        let (name, picture) =
            (format!("{}.png", file.get_untracked().stem), picture(&scene.read_untracked()));
        spawn_local(async move {
            if browser::download_png(&name, &picture.markup, picture.width, picture.height).await.is_err() {
                toast(REFUSED);
            }
        });
    };
    view! {
        <div class="buttons quiet">
            <CopyLink link />
            <Button label="Copy text" on_press=move || copy("Text", file.get_untracked().text) />
            {saver("Download text", "txt", "text/plain", |file, _| file.text.clone())}
            {saver("Download CSV", "csv", "text/csv", |file, _| write::csv(&file.table))}
        </div>
        <Disclosure summary="More ways to save">
            <div class="buttons">
                {saver("Markdown", "md", "text/markdown", |file, _| write::markdown(&file.table))}
                {saver("LaTeX", "tex", "text/x-tex", |file, _| write::latex(&file.table))}
                {saver("SVG", "svg", "image/svg+xml", |_, scene| picture(scene).markup)}
                <Button label="PNG" on_press=save_png />
                <Button label="Print" on_press=|| _ = window().print() />
            </div>
        </Disclosure>
        <Disclosure summary="As text">
            <pre tabindex="0">{move || file.get().text}</pre>
        </Disclosure>
    }
}
