//! Reasons to come back: today's puzzles, past days, the streak and the times.

use leptos::prelude::*;

use super::session::Session;
use crate::core::puzzle::Puzzle;
use crate::present::Profile;
use crate::present::play::{Finish, Request, Times, clock};
use crate::ui::address;
use crate::ui::browser::LocalStore;
use crate::ui::controls::{Button, Note, anew, copy};

const WEEK: i32 = 7;

#[component]
pub fn Today(session: Session) -> impl IntoView {
    let Session { today, records, .. } = session;
    let of_today = move |puzzle| {
        let is_done = move || records.read().is_done(puzzle, today.get());
        let name = Profile::of(puzzle).name;
        view! {
            <a
                href=move || Request::daily(puzzle, today.get()).link("play").to_string()
                aria-label=move || format!("Today’s {name}: {}", if is_done() { "done" } else { "to do" })
                data-done=is_done
            >
                {name}
            </a>
        }
    };

    view! {
        <section class="today" aria-label="Daily puzzles">
            <p>"Today" {Puzzle::ALL.map(of_today)}</p>
            <p
                data-streak=move || records.read().streak(today.get()).to_string()
                prop:textContent=move || records.read().streak_text(today.get())
            ></p>
        </section>
    }
}

/// A week of days. Those that kept the streak are ticked, whichever puzzle did it.
#[component]
pub fn PastDays(session: Session) -> impl IntoView {
    let (Session { today, records, .. }, weeks_back) = (session, RwSignal::new(0));
    let of_week = move |back: i32| {
        let day = move || today.get().plus(-back - WEEK * weeks_back.get());
        view! {
            <button
                type="button"
                aria-label=move || records.read().day_text(session.puzzle, day())
                aria-current=move || (session.round.read().request.day() == Some(day())).then_some("date")
                data-done=move || records.read().is_kept(day())
                data-solved=move || records.read().is_done(session.puzzle, day())
                on:click=move |_| session.deal(Request::daily(session.puzzle, day()), None)
            >
                <small prop:textContent=move || day().weekday()></small>
                <span prop:textContent=move || day().of_month().to_string()></span>
            </button>
        }
    };
    let turn = move |label: &'static str, sign: &'static str, weeks: i32| {
        let is_past_today = move || weeks_back.get() + weeks < 0;
        view! {
            <button
                type="button"
                aria-label=label
                aria-disabled=move || is_past_today().then_some("true")
                on:click=move |_| weeks_back.update(|back| *back = (*back + weeks).max(0))
            >
                {sign}
            </button>
        }
    };
    view! {
        <div class="week" role="group" aria-label="Past days">
            {turn("Earlier days", "‹", 1)}
            {(0..WEEK).rev().map(of_week).collect_view()}
            {turn("Later days", "›", -1)}
        </div>
    }
}

/// What follows a solved puzzle. The next of today's comes first, while there is one.
#[component]
pub fn Finished(session: Session, on_next: Callback<()>) -> impl IntoView {
    let Session { round, records, today, .. } = session;
    let share = move || {
        let round = round.get();
        let (request, givens) = (round.request, round.game.givens());
        let finish = Finish::load(&LocalStore, request, givens)
            .unwrap_or_else(|| Finish::new(request, givens, session.effort(), today.get()));
        copy("Result", finish.to_share(&address::url(&request.game_link(givens))));
    };
    let standing = move || {
        let (records, request) = (records.read(), round.read().request);
        let streak = request.day().map(|_| records.streak_text(today.get()));
        let times = records.times(request.kind).filter(|times| times.solved > 1).map(Times::summary);
        Some(Vec::from_iter(streak.into_iter().chain(times)).join(" "))
    };
    let next_daily = Memo::new(move |_| records.read().next_daily(session.puzzle, today.get()));
    let onward = move || {
        let daily = next_daily.get().map(|puzzle| {
            let open = move || match Request::daily(puzzle, today.get()) {
                daily if puzzle == session.puzzle => session.deal(daily, None),
                daily => address::go_to(&daily.link("play")),
            };
            let label = format!("Next: today’s {}", Profile::of(puzzle).name);
            view! { <Button class="primary" label on_press=open /> }
        });
        let class = if daily.is_some() { "" } else { "primary" };
        (daily, view! { <Button class label="Next puzzle" on_press=on_next /> })
    };
    view! {
        <div class="buttons finished">
            {anew(onward)} <Button label="Share result" on_press=share /> <Note text=standing />
        </div>
    }
}

pub fn times(session: Session) -> AnyView {
    let all = session.records.read().all_times(session.puzzle);
    if all.is_empty() {
        return view! { <p class="note">"Solve a puzzle, and your time will be here."</p> }.into_any();
    }
    let row = |times: Times| {
        let name = Request { kind: times.kind, seed: 0 }.name();
        let cells = [times.solved.to_string(), times.best_text(), clock(times.usual)];
        view! {
            <tr>
                <th scope="row">{name}</th>
                {cells.map(|text| view! { <td>{text}</td> })}
            </tr>
        }
    };
    view! {
        <table class="times">
            <thead>
                <tr>
                    {["Puzzle", "Solved", "Best", "Usual"].map(|name| view! { <th scope="col">{name}</th> })}
                </tr>
            </thead>
            <tbody>{all.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
