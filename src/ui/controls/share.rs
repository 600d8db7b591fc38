//! Taking a board away: as a link, as text, as a table or as a picture.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, CopyEmbedCode, Disclosure, Toggle, When, pictures, toast};
use crate::core::link::Link;
use crate::core::puzzle::{Position, Puzzle};
use crate::core::text::write;
use crate::present::svg::{Layers, picture};
use crate::present::{Scene, Shown, TextFile, links};
use crate::ui::{address, browser};

const REFUSED: &str = "The browser did not allow the download.";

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
pub fn CopyLink(
    link: Memo<Link>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <Button
            label="Copy link"
            enabled
            on_press=move || copy("Link", address::url(&link.get_untracked()))
        />
    }
}

/// The one button behind which a page keeps its ways to copy, download, print and embed.
#[component]
pub fn ShareMenu(children: ChildrenFn) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <div class="share">
            <Toggle label="Share" is_open />
            <div class="buttons">
                <When is=is_open children />
            </div>
        </div>
    }
}

/// Every way to share a board. `file` is read only when it is wanted, so a large board's text costs nothing until then.
#[component]
pub fn Share(
    link: Memo<Link>,
    #[prop(into)] file: Signal<TextFile>,
    shown: Memo<Shown>,
    /// Whether the board is what was asked for.
    #[prop(into)]
    enabled: Signal<bool>,
) -> impl IntoView {
    let saver = move |label,
                      extension: &'static str,
                      media_type: &'static str,
                      text: fn(&TextFile, &Scene) -> String| {
        let save = move || {
            let file = file.get_untracked();
            download(
                &format!("{}.{extension}", file.stem),
                media_type,
                &text(&file, &shown.read_untracked().scene),
            );
        };
        view! { <Button label enabled on_press=save /> }
    };
    let layers = move || Layers::of(&shown.read_untracked().scene);
    let save_png = move || {
        let (name, layers) = (format!("{}.png", file.get_untracked().stem), layers());
        spawn_local(
            async move { pictures::save_png(&name, layers).await.unwrap_or_else(|_| toast(REFUSED)) },
        );
    };
    let print = move || {
        let layers = layers();
        spawn_local(async move {
            pictures::print(layers).await.unwrap_or_else(|_| toast("The browser could not print."))
        });
    };
    view! {
        <ShareMenu>
            <CopyLink link enabled />
            <Button label="Copy text" enabled on_press=move || copy("Text", file.get_untracked().text) />
            {saver("Download text", "txt", "text/plain", |file, _| file.text.clone())}
            {saver("Download CSV", "csv", "text/csv", |file, _| write::csv(&file.table))}
            <CopyEmbedCode link enabled />
            <Button label="Print" enabled on_press=print />
            <div class="buttons quiet formats">
                <span>"Download as"</span>
                <Button label="PNG" enabled on_press=save_png />
                {saver("SVG", "svg", "image/svg+xml", |_, scene| picture(scene).markup)}
                {saver("Markdown", "md", "text/markdown", |file, _| write::markdown(&file.table))}
                {saver("LaTeX", "tex", "text/x-tex", TextFile::latex)}
            </div>
            <Disclosure summary="As text">
                <pre
                    tabindex="0"
                    translate="no"
                    prop:textContent=move || if enabled.get() { file.get().text } else { String::new() }
                ></pre>
            </Disclosure>
        </ShareMenu>
    }
}

#[component]
pub fn WorksheetLink(puzzle: Puzzle) -> impl IntoView {
    view! { <a href=Link::to(&format!("{}/worksheet", puzzle.slug())).to_string()>"Print worksheets"</a> }
}

/// Opens a Build page's position under Check.
#[component]
pub fn CheckThis(#[prop(into)] position: Signal<Position>, enabled: Signal<bool>) -> impl IntoView {
    view! {
        <Button
            label="Check this"
            enabled
            on_press=move || address::go_to(&links::to_check(&position.get()))
        />
    }
}
