//! Play, for all three puzzles.

mod coach;
mod hands;
pub mod request;
mod session;
mod shelf;
pub mod show;

use coach::Coach;
use hands::Hands;
use leptos::prelude::*;
use request::{KindPicker, Request};
use session::Session;

use crate::core::play::{Game, Save};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SEED;
use crate::ui::address::Params;
use crate::ui::board::{Attention, Board};
use crate::ui::browser::{self, storage};
use crate::ui::controls::{
    Alert, Button, CopyLink, Disclosure, Findings, HowItWorks, Keypad, Switch, Tone, Verdict,
};
use crate::ui::effect::effect;
use crate::ui::words;

const HOW_QUEENS: &[&str] = &[
    "Click a square, or press Enter on it, to place a queen or take her back. To cross out a square, press X, or \
     switch on Crosses and click.",
    LEVELS,
];
const HOW_SQUARES: &[&str] = &[
    "Choose a cell, then type a number or press it on the keypad. Backspace erases. Press P, or switch on Pencil \
     marks, to note what a cell might be.",
    LEVELS,
];
const LEVELS: &str = "Every puzzle has one solution, and needs no guessing. The level is the hardest kind of reasoning that \
     it takes. A hint first says where to look, then why, and only then makes the move. Games save themselves.";

pub fn page(params: &Params) -> AnyView {
    let puzzle = params.route.puzzle;
    let session = Session::open(params);
    let round = session.history.state;
    let request = Memo::new(move |_| round.read().request);
    let complaint = params.complaint;
    let link = params.keep(move || {
        let game = &round.read().game;
        // The first deal is no move of the player's, and must not sweep a complaint away.
        let is_shown =
            !(game.givens().filled().is_empty() || game.is_fresh() && complaint.read_untracked().is_some());
        request.get().link("play").with_some("givens", is_shown.then(|| game.givens().in_link()))
    });
    let wanted = move || session.dealing.get().unwrap_or(request.get()).kind;
    let (shows_mistakes, shows_timer) =
        (preference("quadrille.v1.mistakes"), preference("quadrille.v1.timer"));

    let attention = Attention::default();
    let (coach, hands) = (Coach::new(session, attention), Hands::new(session, attention));
    let scene = Memo::new(move |_| {
        let mut scene = show::scene(&round.read(), shows_mistakes.get());
        coach.draw(&mut scene);
        scene
    });
    let time = move || shows_timer.get().then(|| show::clock(session.seconds.get()));
    let judgement = Memo::new(move |_| {
        let mut judgement = show::judge(&round.read(), shows_mistakes.get(), time);
        if session.dealing.read().is_some() {
            judgement.headline = "Making a puzzle…".to_owned();
        }
        judgement
    });
    let is_won = Memo::new(move |_| judgement.read().tone == Tone::Won);
    let advice = Memo::new(move |_| if is_won.get() { Vec::new() } else { coach.findings() });

    // On a phone the advice is under the keypad, out of sight.
    let advice_card = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        advice_card
            .get()
            .filter(|_| is_won.get() || !advice.read().is_empty())
            .map(|card| browser::bring_into_view(&card))
    });

    // And a new game is asked for from further down still.
    let stage = NodeRef::<leptos::html::Div>::new();
    let mut shown = request.get_untracked();
    effect(move || {
        let is_new = std::mem::replace(&mut shown, request.get()) != shown;
        stage.get_untracked().filter(|_| is_new).map(|stage| browser::bring_into_view(&stage))
    });

    let is_queens = puzzle == Puzzle::Queens;
    let keypad = (!is_queens).then(|| {
        let keys = Memo::new(move |_| hands::keys(&round.read().game));
        view! { <Keypad keys on_key=Callback::new(move |value: String| hands.keypad(&value)) /> }
    });
    let deal = move |request| session.deal(request, None);
    let fresh = move |kind| deal(Request { kind, seed: browser::fresh_seed() as u64 });
    let next = move || {
        deal(Request {
            seed: (request.get_untracked().seed + 1) % (SEED.max() as u64 + 1),
            ..request.get_untracked()
        })
    };
    let restart = move || session.play(None, |game| *game = Game::new(game.givens().clone()));

    view! {
        <p class="lead">{move || request.get().rule()}</p>
        <div class="stage" node_ref=stage>
            <Board
                scene
                attention
                related=Callback::new(move |cell| words::related(&round.read().game.entries().position(), cell))
                on_press=Callback::new(move |cell| hands.press(cell))
                on_key=Some(Callback::new(move |key: String| hands.key(&key)))
            />
            {keypad}
            <div class="buttons tools">
                <Switch label=if is_queens { "Crosses" } else { "Pencil marks" } on=hands.is_pencil />
                {session.history.buttons()}
                <Button label="Hint" enabled=move || !is_won.get() && round.read().solution.is_some() on_press=move || coach.hint() />
            </div>
        </div>
        <div class="outcome">
            <Alert message=session.refusal />
            <div class="timed">
                <Verdict judgement attention />
                <span role="timer" aria-label="Time">{move || time().filter(|_| !is_won.get())}</span>
            </div>
            <div class="answer advice" node_ref=advice_card class:card=move || !advice.read().is_empty() aria-live="polite">
                {move || view! { <Findings findings=advice.get() attention /> }}
            </div>
            {move || is_won.get().then(|| view! { <Button class="primary" label="Next puzzle" on_press=next /> })}
            <Alert message=session.shelf.trouble />
        </div>
        <div class="controls">
            <KindPicker kind=wanted on_pick=Callback::new(fresh) />
            <div class="buttons">
                <Button label="New game" on_press=move || fresh(untrack(wanted)) />
                <Button label="Puzzle of the day" on_press=move || deal(Request::daily(puzzle)) />
                <Button label="Restart" enabled=move || !round.read().game.is_fresh() on_press=restart />
            </div>
            <div class="switches">
                <Switch label="Show mistakes at once" on=shows_mistakes />
                <Switch label="Show timer" on=shows_timer />
            </div>
            {move || (!shows_mistakes.get()).then(|| view! { <Button label="Check for mistakes" on_press=move || coach.check() /> })}
        </div>
        <div class="extras">
            <div class="buttons quiet">
                <CopyLink link />
                <a href=move || request.get().link("worksheet").to_string()>"Make a worksheet"</a>
            </div>
            <Disclosure summary="Unfinished games">{move || unfinished(session, request.get())}</Disclosure>
            <HowItWorks paragraphs=if is_queens { HOW_QUEENS } else { HOW_SQUARES } />
        </div>
    }
    .into_any()
}

/// A switch that is on until it is switched off, and is then remembered.
fn preference(key: &'static str) -> RwSignal<bool> {
    let is_on = RwSignal::new(storage::load(key).is_none_or(|value| value != "off"));
    let mut kept = is_on.get_untracked();
    effect(move || {
        if std::mem::replace(&mut kept, is_on.get()) != kept {
            storage::save(key, if kept { "on" } else { "off" }).ok();
        }
    });
    is_on
}

fn unfinished(session: Session, current: Request) -> AnyView {
    let item = |save: Save| {
        let request = Request { kind: save.kind, seed: save.seed };
        let label = format!("{}: {} to go", request.name(), save.game.entries().to_go());
        let resume = move || session.deal(request, Some(save.game.givens().clone()));
        (request != current).then(|| view! { <Button label on_press=resume /> })
    };
    let items: Vec<_> =
        session.shelf.all().into_iter().filter(shelf::is_under_way).filter_map(item).collect();
    if items.is_empty() {
        return view! { <p class="note">"There are no others."</p> }.into_any();
    }
    view! { <div class="buttons">{items}</div> }.into_any()
}
