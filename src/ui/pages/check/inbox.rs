//! The ways in for text: paste it, open files, or drop them anywhere on the page.

use leptos::prelude::*;
use web_sys::{ClipboardEvent, DragEvent, Element, HtmlInputElement};

use super::reader::Reader;
use super::students::CommandToRun;
use super::typing::Typing;
use crate::core::check::WhichReading;
use crate::core::check::archive::MOST_NAMES;
use crate::present::Profile;
use crate::present::check::{Submission, TextLine, text_lines};
use crate::ui::browser::{self, folders};
use crate::ui::controls::{Alert, Button, Disclosure, Note, NumberField, TextBox, When, anew};
use crate::ui::undoable::Undoable;

/// A browser takes seconds to lay out a box with much more text than this, so it is kept out of the box.
const MOST_IN_BOX: usize = 150_000;
const OUTSIDE_BOX: &str =
    "Your text is too long for the box, and is read from outside it. Paste again to replace it.";

#[component]
pub fn Inbox(
    state: Undoable<Submission>,
    submission: Memo<Submission>,
    reader: Reader,
    typing: Typing,
) -> impl IntoView {
    let with_files =
        |event: &DragEvent| event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0));
    browser::listen(&window(), "dragover", move |event: DragEvent| {
        if with_files(&event).is_some() {
            event.prevent_default();
        }
    });
    browser::listen(&window(), "drop", move |event: DragEvent| {
        if let Some(data) = with_files(&event) {
            event.prevent_default();
            reader.open(folders::dropped(&data, MOST_NAMES));
        }
    });
    // A paste goes to the box from anywhere but another field.
    browser::listen(&window(), "paste", move |event: ClipboardEvent| {
        let text =
            event.clipboard_data().and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        let is_in = |selector| event_target::<Element>(&event).matches(selector).unwrap_or(false);
        let files = folders::chosen(event.clipboard_data().and_then(|data| data.files()));
        // A spreadsheet copies its cells both as text and as a picture.
        if reader.wants_as_pictures(&files) && !text.trim().contains('\n') {
            event.prevent_default();
            reader.open(std::future::ready(files));
        } else if is_in("[role=grid], [role=grid] *") && typing.paste(&text) {
            event.prevent_default();
        } else if !is_in("input:is([type=text], [type=number])")
            && (text.len() > MOST_IN_BOX || !is_in("textarea") && !text.trim().is_empty())
        {
            event.prevent_default();
            state.change(|submission| submission.take_text(text.into()));
        }
    });
    let on_files = move |event| {
        let input: HtmlInputElement = event_target(&event);
        reader.open(std::future::ready(folders::chosen(input.files())));
        // Without this, the same file could not be opened again once it has been mended.
        input.set_value("");
    };

    let is_long = move || submission.read().text.len() > MOST_IN_BOX;
    let offer = move |(index, label): (usize, String)| {
        view! {
            <Button
                label
                on_press=move || state.change(|submission| submission.selection.choice = WhichReading::Index(index))
            />
        }
    };
    let how_read = move || {
        let report = reader.report()?;
        let readout = Some(&report.readout)
            .filter(|readout| readout.summary.is_some() || !readout.offers.is_empty())?;
        let offers = readout.offers.iter().cloned().map(offer).collect_view();
        Some(
            view! { <p class="note reading">{readout.summary.clone()} <span class="quiet">{offers}</span></p> },
        )
    };
    view! {
        <div class="buttons quiet openers">
            <label class="button">"Open a file" <input type="file" multiple on:change=on_files /></label>
            <label class="button">
                "A folder" <input type="file" prop:webkitdirectory=true on:change=on_files />
            </label>
        </div>
        <TextBox
            label="Paste a grid"
            rows=4
            placeholder=Profile::of(state.now().puzzle()).example
            text=move || if is_long() { String::new() } else { submission.read().text.to_string() }
            on_input=Callback::new(move |text: String| {
                state.adjust("text", |submission| submission.edit_text(text.into()))
            })
            on_settle=move || state.settle()
        />
        <Note text=move || is_long().then(|| OUTSIDE_BOX.to_owned()) />
        <Note text=move || submission.read().set_aside() />
        <Alert message=move || reader.refusal() />
        <CommandToRun reader />
        {anew(how_read)}
        <When is=move || reader.progress.read().is_some()>
            <div class="buttons">
                <progress aria-label="Progress"></progress>
                <Note text=reader.progress />
                <Button label="Cancel" on_press=move || reader.cancel() />
            </div>
        </When>
    }
}

/// The person's own text, with what became of each line, and a way to choose other lines.
#[component]
pub fn Lines(
    state: Undoable<Submission>,
    submission: Memo<Submission>,
    reader: Reader,
    is_open: bool,
) -> impl IntoView {
    let line = |TextLine { number, text, class, word }| {
        view! {
            <li class=class>
                <span translate="no">{number.to_string()}</span>
                <span prop:textContent=word></span>
                <code translate="no">{text}</code>
            </li>
        }
    };
    let lines = move || {
        Some(
            text_lines(&submission.read().text, &reader.report()?.readout.roles, &reader.entry()?)
                .into_iter()
                .map(line)
                .collect_view(),
        )
    };
    view! {
        <Disclosure summary="See and choose the lines that are read" open=is_open>
            <ul class="lines" tabindex="0" aria-label="Your text">
                {lines}
            </ul>
            <NumberField setting=state.setting(Submission::FROM_LINE) is_optional=true />
            <NumberField setting=state.setting(Submission::TO_LINE) is_optional=true />
        </Disclosure>
    }
}
