//! A worksheet to print: numbered puzzles, then their key.

use leptos::prelude::*;

use super::play::request::{KindPicker, Request};
use super::play::show;
use crate::core::bounds::Bounds;
use crate::core::play::{Filling, Game};
use crate::core::puzzle::Puzzle;
use crate::core::rng::SEED;
use crate::job::{Job, Reply};
use crate::ui::address::Params;
use crate::ui::board::picture;
use crate::ui::controls::{Alert, Button, CopyLink, Labelled, NumberField, SeedField, Setting};
use crate::ui::effect::effect;
use crate::ui::solver::Crew;
use crate::ui::words::count;

const COUNT: Bounds = Bounds::new("Puzzles", 1, 60);
const LONGEST_TITLE: usize = 80;

/// A puzzle and its solution.
type Pair = (Filling, Filling);

pub fn page(params: &Params) -> AnyView {
    let request = RwSignal::new(Request::from_link(params));
    let wanted = RwSignal::new(params.number("count", COUNT).unwrap_or(6));
    let title = RwSignal::new(
        params.link.get("title").unwrap_or_default().chars().take(LONGEST_TITLE).collect::<String>(),
    );
    let link = params.keep(move || {
        let title = Some(title.get()).filter(|title| !title.is_empty());
        request.get().link("worksheet").with("count", wanted.get()).with_some("title", title)
    });

    let (pairs, progress, trouble) =
        (RwSignal::new(Vec::<Pair>::new()), RwSignal::new(None), RwSignal::new(None));
    let crew = Crew::new();
    effect(move || {
        let (Request { kind, seed }, wanted) = (request.get(), wanted.get() as usize);
        let made = std::cell::RefCell::new(Vec::new());
        pairs.set(Vec::new());
        trouble.set(None);
        progress.set(Some(0));
        crew.ask(&[Job::Generate { kind, seed, count: Some(wanted) }], move |heard| {
            if let Ok(Reply::Dealt { givens, solution }) = heard {
                made.borrow_mut().push((givens, solution));
                return progress.set(Some(made.borrow().len()));
            }
            let found = made.borrow().len();
            let too_few = || format!("Only {found} different puzzles were found at this size and level. A larger size has more.");
            trouble.set(heard.err().map(str::to_owned).or_else(|| (found < wanted).then(too_few)));
            pairs.set(made.take());
            progress.set(None);
        });
    });

    let heading = Signal::derive(move || match (title.get(), request.get().kind.puzzle()) {
        (title, _) if !title.trim().is_empty() => title,
        (_, Puzzle::Queens) => "Queens".to_owned(),
        (_, Puzzle::Magic) => "Magic squares".to_owned(),
        (_, Puzzle::Latin) => "Latin squares".to_owned(),
    });
    let sheets = move || {
        let pairs = pairs.read();
        let request = request.get_untracked();
        [false, true].map(|is_key| {
            let size = per_sheet(request, is_key);
            let sheet = |(index, pairs): (usize, &[Pair])| view! { <Sheet request heading is_key first=index * size + 1 pairs=pairs.to_vec() /> };
            pairs.chunks(size).enumerate().map(sheet).collect_view()
        })
    };
    let status = move || match progress.get() {
        Some(made) => format!("Making puzzle {} of {}…", (made + 1).min(wanted.get() as usize), wanted.get()),
        None if pairs.read().is_empty() => "No puzzles yet.".to_owned(),
        None => {
            let pages = |is_key| count(pairs.read().len().div_ceil(per_sheet(request.get(), is_key)), "page");
            format!(
                "{} on {}, then the key on {}.",
                count(pairs.read().len(), "puzzle"),
                pages(false),
                pages(true)
            )
        }
    };

    view! {
        <p class="lead">"Puzzles to print, with a key on its own pages."</p>
        <div class="controls">
            <KindPicker kind=move || request.get().kind on_pick=Callback::new(move |kind| request.write().kind = kind) />
            <NumberField setting=Setting::plain(move || (COUNT, wanted.get()), move |count| wanted.set(count)) />
            <SeedField setting=Setting::plain(move || (SEED, request.get().seed as i64), move |seed| request.write().seed = seed as u64) />
            <Labelled label="Title">
                <input
                    type="text"
                    aria-label="Title"
                    maxlength=LONGEST_TITLE.to_string()
                    value=title.get_untracked()
                    on:input=move |event| title.set(event_target_value(&event))
                />
            </Labelled>
        </div>
        <div class="outcome">
            <p role="status">{status}</p>
            <Alert message=trouble />
            <div class="buttons">
                <Button class="primary" label="Print" enabled=move || !pairs.read().is_empty() on_press=|| _ = window().print() />
                <CopyLink link />
            </div>
        </div>
        <div class="stage flowing worksheet">{sheets}</div>
    }
    .into_any()
}

/// What fits on both A4 and Letter, with cells large enough to write in.
fn per_sheet(request: Request, is_key: bool) -> usize {
    match (is_key, request.kind.size() > 9) {
        (false, true) => 4,
        (false, false) | (true, true) => 6,
        (true, false) => 12,
    }
}

#[component]
fn Sheet(
    request: Request,
    heading: Signal<String>,
    is_key: bool,
    first: usize,
    pairs: Vec<Pair>,
) -> impl IntoView {
    let figure = |((givens, solution), number): (Pair, usize)| {
        let unused = (1..=givens.greatest())
            .filter(|&value| !givens.is_used_up(value))
            .map(|value| format!("{value} "));
        let tray = (givens.puzzle() == Puzzle::Magic && !is_key)
            .then(|| format!("Use: {}", unused.collect::<String>()));
        let mut game = Game::new(givens);
        if is_key {
            solution.values().iter().for_each(|(cell, &value)| game.enter(cell, value));
        }
        let name = format!("{} {number}", if is_key { "Answer" } else { "Puzzle" });
        view! {
            <figure>
                <figcaption>{name.clone()}</figcaption>
                <div role="img" aria-label=format!("{name}: {}", game.entries().in_link()) inner_html=picture(&show::plain(&game)).markup></div>
                <small>{tray}</small>
            </figure>
        }
    };
    view! {
        <article class=format!("paper holds-{}", per_sheet(request, is_key))>
            <header>
                <h2>{if is_key { "Answer key: " } else { "" }} {heading}</h2>
                {(!is_key).then(|| view! { <span class="name">"Name:"</span> })}
            </header>
            <p>{if is_key { format!("{}, seed {}.", request.name(), request.seed) } else { request.rule() }}</p>
            <div class="figures">{pairs.into_iter().zip(first..).map(figure).collect_view()}</div>
        </article>
    }
}
