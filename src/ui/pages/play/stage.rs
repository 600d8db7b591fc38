//! The board, with what the hands need beside it.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::hints::Hints;
use super::input::PlayerInput;
use super::options::Options;
use super::session::Session;
use crate::core::play::Game;
use crate::present::play::aids;
use crate::present::{self, Input, Profile, Shown, play};
use crate::ui::board::{Attention, Board};
use crate::ui::browser;
use crate::ui::controls::{Button, Keypad, Note, Switch, When};

#[component]
pub fn Stage(
    session: Session,
    options: Options,
    hints: Hints,
    shown: Memo<Shown>,
    attention: Attention,
    stage: NodeRef<Div>,
) -> impl IntoView {
    let (profile, round) = (Profile::of(session.puzzle), session.round);
    let player = PlayerInput::new(session, attention, options);
    let related = move |cell| match profile.input {
        // A hint lights only its own cells.
        _ if hints.current().is_some() => Vec::new(),
        Input::Toggle => present::related(&round.read().game.entries().position(), cell),
        Input::Typing => aids::matching(&round.read().game, cell),
    };
    let keypad = match profile.input {
        Input::Toggle => None,
        Input::Typing => {
            let keys = Memo::new(move |_| {
                let game = &round.read().game;
                play::keys(game, attention.cursor(game.marks().size()))
            });
            Some(view! { <Keypad keys on_key=Callback::new(move |value: String| player.keypad(&value)) /> })
        }
    };
    let is_on = move || round.read().is_on();
    let hint = Memo::new(move |_| hints.current().map(|advice| advice.text(round.read().game.entries())));
    let fill = (profile.input == Input::Typing).then(|| {
        view! { <Button label="Fill in marks" enabled=is_on on_press=move || session.play(None, Game::pencil_in) /> }
    });

    // A click on a tool leaves the keys with the board. So does typing after one was reached with Tab.
    let keep_focus = move |event: MouseEvent| {
        event.prevent_default();
        focus_board(stage);
    };
    browser::listen(&window(), "keydown", move |event: KeyboardEvent| {
        let is_beside_board =
            event_target::<Element>(&event).matches("body, main, .tools *").unwrap_or(false);
        if is_beside_board
            && !(event.ctrl_key() || event.meta_key() || event.alt_key())
            && player.key(&event.key())
        {
            event.prevent_default();
            focus_board(stage);
        }
    });
    // What comes and goes is last, so that nothing moves under a finger.
    view! {
        <div
            class="stage game"
            node_ref=stage
            on:touchmove=move |event| player.claim_touch(&event)
            style:--side=move || round.read().request.kind.size().to_string()
        >
            <Board
                shown
                attention
                related=Callback::new(related)
                on_press=Callback::new(move |cell| player.press(cell))
                on_key=Some(Callback::new(move |key: String| player.key(&key)))
            />
            {keypad}
            <div class="tools" on:mousedown=keep_focus>
                <div class="buttons">
                    <Switch label=profile.notes on=player.is_pencil />
                    {fill}
                    <Button label="Hint" enabled=is_on on_press=move || hints.ask() />
                </div>
                <div class="buttons quiet">
                    {session.state.buttons()}
                    <Button
                        label="Restart"
                        enabled=move || !round.read().game.is_fresh()
                        on_press=move || session.restart()
                    />
                    <When is=move || !options.shows_mistakes.get()>
                        <Button label="Check for mistakes" enabled=is_on on_press=move || hints.check() />
                    </When>
                </div>
            </div>
            <div class="telling">
                <p class="hint" data-hint aria-live="polite" prop:textContent=move || hint.get().unwrap_or_default()></p>
                <Note class="rule" text=move || Some(round.read().request.rule()) />
            </div>
        </div>
    }
}

pub fn focus_board(stage: NodeRef<Div>) {
    let cursor =
        stage.get_untracked().and_then(|stage| stage.query_selector("[role=grid] [tabindex='0']").ok()?);
    if let Some(cursor) = cursor {
        browser::focus(cursor.unchecked_ref());
    }
}
