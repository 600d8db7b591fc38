//! The list of games that are under way.

use leptos::prelude::*;

use super::calendar;
use super::session::Session;
use crate::core::play::{Game, Save};
use crate::present::play::{self, Request};
use crate::present::svg;
use crate::ui::controls::{Button, anew};

/// `removed` is what Undo can bring back, the latest last.
#[component]
pub fn Unfinished(session: Session, removed: RwSignal<Vec<Save>>) -> impl IntoView {
    let list = move || {
        session.saves_changed.track();
        let saves = session.saves().all().into_iter().filter(play::is_under_way);
        let items: Vec<_> = saves.map(|save| item(session, save, removed)).collect();
        if items.is_empty() {
            return view! { <p class="note">"There are none. A game is kept from its first move."</p> }
                .into_any();
        }
        view! { <ul class="games">{items}</ul> }.into_any()
    };
    let put_back = move || {
        let Some(save) = removed.write().pop() else { return };
        session.saves().merge(&save);
        session.reread();
    };
    let undo = move || {
        let name = Request::from(removed.read().last()?).name();
        Some(view! {
            <div class="buttons">
                <span class="note">{format!("Removed: {name}.")}</span>
                <Button label="Undo removal" on_press=put_back />
            </div>
        })
    };
    (anew(undo), anew(list))
}

fn item(session: Session, save: Save, removed: RwSignal<Vec<Save>>) -> AnyView {
    let request = Request::from(&save);
    let label = format!("{}: {} to go", request.name(), save.game.entries().to_go());
    let daily = request.day().map(|day| format!("The puzzle of {day}. ")).unwrap_or_default();
    let (progress, time) = (play::progress(&save), play::clock(save.seconds));
    let about = format!("{daily}{progress} in {time}, played {}.", calendar::day_at(save.saved_at));
    let picture = svg::picture(&play::plain(&save.game)).markup;
    let is_on_table = session.state.now().round.game == save.game;
    let chosen = save.clone();
    let open = move || {
        session.saves().prefer(&chosen, calendar::now());
        session.reread();
        session.deal(request, Some(chosen.game.givens().clone()));
    };
    let remove = move || {
        session.saves().remove(request, &save.game);
        if is_on_table {
            // Or else it would only be saved again.
            session
                .state
                .change(|now| (now.round.game, now.swept) = (Game::new(save.game.givens().clone()), None));
        }
        removed.write().push(save.clone());
        session.saves_changed.notify();
    };
    view! {
        <li>
            <span class="picture" aria-hidden="true" translate="no" inner_html=picture></span>
            <div class="buttons">
                <Button label on_press=open />
                <Button label="Remove" on_press=remove />
                <p class="note">{about} {is_on_table.then_some(" It is on the board now.")}</p>
            </div>
        </li>
    }
    .into_any()
}
