//! Play, for all the puzzles.

mod backup;
pub(super) mod calendar;
mod daily;
mod dealing;
mod hints;
mod input;
mod keeping;
mod options;
mod session;
mod stage;
mod unfinished;

use backup::Backup;
use daily::{Finished, PastDays, Today};
use hints::Hints;
use leptos::prelude::*;
use options::Options;
use session::Session;
use stage::Stage;
use unfinished::Unfinished;

use crate::core::link::Link;
use crate::present::play::{self, Request, aids};
use crate::present::{Input, Judgement, Profile, Shown};
use crate::ui::board::Attention;
use crate::ui::browser;
use crate::ui::controls::{
    Alert, Button, CopyEmbedCode, CopyLink, Disclosure, KindPicker, ShareMenu, Verdict, When, anew,
};
use crate::ui::effect::on_change;
use crate::ui::visit::Visit;

pub fn page(visit: &Visit) -> AnyView {
    let puzzle = visit.params.route.puzzle;
    let (session, options, attention) = (Session::open(visit), Options::load(puzzle), Attention::default());
    let (profile, round) = (Profile::of(puzzle), session.round);
    let request = Memo::new(move |_| round.read().request);
    let link = follow(visit, session);
    let hints = Hints::new(session, attention);
    let shown = Memo::new(move |_| show(session, options, hints, attention));
    let is_won = Memo::new(move |_| round.read().is_won());
    let removed = visit.keep(RwSignal::default);

    // On a phone a new game is asked for from far below the board.
    let stage = NodeRef::<leptos::html::Div>::new();
    on_change(move || request.get(), move |_| browser::bring_into_view(stage));
    let on_next = Callback::new(move |()| {
        stage::focus_board(stage);
        session.deal_fresh(request.get().next(browser::fresh_seed()));
    });
    let done_today = move || {
        let today = request.get().day().filter(|&day| day == session.today.get())?;
        Some(session.records.read().done_text(today))
    };

    view! {
        <p class="lead which">
            <strong prop:textContent=move || request.get().title(session.today.get())></strong>
            <small prop:textContent=move || done_today().unwrap_or_default()></small>
        </p>
        <Stage session options hints shown attention stage />
        <div class="outcome">
            <Alert message=session.refusal />
            <div class="timed">
                <Verdict judgement=move || shown.read().judgement.clone() attention />
                <span role="timer" aria-label="Time" translate="no">
                    {move || time(session, options).filter(|_| !is_won.get())}
                </span>
            </div>
            <When is=is_won>
                <Finished session on_next />
            </When>
            <Alert message=session.storage_trouble />
        </div>
        <NewGame session />
        <div class="extras">
            <Today session />
            <ShareMenu>
                <CopyLink link />
                <CopyEmbedCode link />
                <a href=move || request.get().worksheet().to_string()>"Make a worksheet"</a>
            </ShareMenu>
            <Disclosure summary="Options, and how to play">
                {options.switches(profile)} {play::how(puzzle).map(|text| view! { <p>{text}</p> })}
            </Disclosure>
            <Disclosure summary="Past days, and your times">
                <PastDays session />
                {anew(move || daily::times(session))}
            </Disclosure>
            <Disclosure summary="Unfinished games">
                <Unfinished session removed />
            </Disclosure>
            <Disclosure summary="Save or load everything">
                <Backup session />
            </Disclosure>
        </div>
    }
    .into_any()
}

#[component]
fn NewGame(session: Session) -> impl IntoView {
    let Session { round, puzzle, today, .. } = session;
    let wanted = move || session.dealing.get().unwrap_or(round.read().request);
    let kind = move || wanted().kind.offered();
    let daily = move || Request::daily(puzzle, today.get());
    view! {
        <div class="controls new-game">
            <KindPicker kind on_pick=Callback::new(move |kind| session.deal_any(kind)) />
            <div class="buttons">
                <Button label="New game" on_press=move || session.deal_any(untrack(kind)) />
                <When is=move || wanted() != daily()>
                    <Button label="Puzzle of the day" on_press=move || session.deal(untrack(daily), None) />
                </When>
            </div>
        </div>
    }
}

fn follow(visit: &Visit, session: Session) -> Memo<Link> {
    let is_bad = visit.params.complaint().is_some();
    let opened = session.round.read_untracked().request;
    visit.follow(move || {
        let round = session.round.read();
        // A change of link sweeps a complaint away, and the first deal is no move of the player's.
        let is_held = is_bad && !session.has_acted.get() && round.request == opened;
        let givens = round.game.givens();
        if is_held || givens.position().is_blank() {
            round.request.link("play")
        } else {
            round.request.game_link(givens)
        }
    })
}

fn time(session: Session, options: Options) -> Option<String> {
    session.round.track();
    options.shows_timer.get().then(|| play::clock(session.effort().seconds))
}

fn show(session: Session, options: Options, hints: Hints, attention: Attention) -> Shown {
    let round = session.round.get();
    let mut shown = round.show(options.shows_mistakes.get(), || time(session, options));
    let (scene, game) = (&mut shown.scene, &round.game);
    match (Profile::of(session.puzzle).input, hints.current()) {
        _ if !round.is_on() => {}
        (Input::Toggle, _) if options.shades_attacks.get() => aids::shade_attacks(scene, game.entries()),
        // A hint lights only its own cells.
        (Input::Typing, None) => aids::light_matching(scene, game, attention.cursor(game.marks().size())),
        (Input::Toggle | Input::Typing, _) => {}
    }
    if options.shows_lacks.get() {
        aids::note_lacks(scene, game.entries());
    }
    if let Some(advice) = hints.current() {
        advice.draw(scene, game.entries());
    }
    if session.dealing.read().is_some() {
        shown.judgement = Judgement::awaited("Making a puzzle…");
    }
    shown
}
