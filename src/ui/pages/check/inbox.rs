//! The ways in for text: paste it, open a file, or drop one anywhere on the page.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DragEvent, File, FileList, HtmlInputElement};

use super::entry::{Entry, Outcome};
use crate::core::puzzle::Puzzle;
use crate::core::text::read;
use crate::ui::browser;
use crate::ui::controls::{Alert, Button, TextBox};
use crate::ui::effect::effect;
use crate::ui::undoable::Undoable;

#[component]
pub fn Inbox(history: Undoable<Entry>, children: Children) -> impl IntoView {
    let entry = history.state;
    let bad_file = RwSignal::new(None::<String>);
    let open = move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            let text = text_of(&file).await;
            match text {
                _ if bad_file.is_disposed() => {}
                Ok(text) => history.change(|entry| entry.read(text.into(), 0)),
                Err(refusal) => bad_file.set(Some(format!("{}: {refusal}", file.name()))),
            }
        });
    };
    let dropped =
        |event: &DragEvent| event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0));
    browser::listen(&window(), "dragover", move |event: DragEvent| {
        _ = dropped(&event).map(|_| event.prevent_default())
    });
    browser::listen(&window(), "drop", move |event: DragEvent| {
        if let Some(data) = dropped(&event) {
            event.prevent_default();
            open(data.files());
        }
    });
    let on_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        open(input.files());
        // Without this, the same file could not be opened again once it has been mended.
        input.set_value("");
    };

    effect(move || {
        entry.track();
        bad_file.set(None);
    });
    // Text that cannot be read leaves the board as it last was, and not as it was before the typing.
    let on_input = move |text: String| {
        let mut next = entry.get_untracked();
        next.read(text.into(), 0);
        history.adjust("text", |entry| *entry = next);
    };
    let refusal = Memo::new(move |_| match &entry.read().outcome {
        Outcome::Refused(refusal) => bad_file.get().or(Some(refusal.clone())),
        _ => bad_file.get(),
    });
    let placeholder = match entry.read_untracked().position.puzzle() {
        Puzzle::Queens => ". Q . .\n. . . Q\nQ . . .\n. . Q .",
        Puzzle::Magic => "8 1 6\n3 5 7\n4 9 2",
        Puzzle::Latin => "A B C\nB C A\nC A B",
    };

    view! {
        <TextBox
            label="Paste a grid"
            rows=5
            placeholder
            text=move || entry.read().text.to_string()
            on_input=Callback::new(on_input)
            on_settle=move || history.settle()
        />
        <Alert message=refusal />
        {move || how_read(history)}
        <div class="buttons">
            <label class="button">"Open a file" <input type="file" on:change=on_file /></label>
            {children()}
        </div>
    }
}

fn how_read(history: Undoable<Entry>) -> Option<impl IntoView> {
    let Outcome::Read { summary, offers } = history.state.read().outcome.clone() else { return None };
    let offer = |(index, label): (usize, String)| {
        view! { <Button label on_press=move || history.change(|entry| entry.read(entry.text.clone(), index)) /> }
    };
    let offers = offers.into_iter().map(offer).collect_view();
    Some(
        view! { <p class="note reading">{format!("Read as {summary}.")} <span class="quiet">{offers}</span></p> },
    )
}

async fn text_of(file: &File) -> Result<String, String> {
    // One byte past the limit is enough to be refused.
    let bytes =
        browser::read(file, read::MAX_BYTES + 1).await.map_err(|_| "The browser could not open it.")?;
    read::decode(&bytes).map_err(|refusal| refusal.to_string())
}
