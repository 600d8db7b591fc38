//! Latin, Build: cyclic, random and orthogonal squares.

mod plan;
mod shuffle;
mod story;

use leptos::prelude::*;
use plan::{Kind, Plan};

use super::check::CheckThis;
use super::playhead::Playhead;
use crate::core::grid::Grid;
use crate::core::latin::{self, Draft, LatinSquare, Order};
use crate::core::puzzle::Position;
use crate::core::rng::SEED;
use crate::core::step::replay;
use crate::core::text::write;
use crate::ui::address::Params;
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{
    Alert, Disclosure, HowItWorks, Judgement, Moment, NamesBox, SeedField, Segments, Share, Slider, TextFile,
    Timeline, Tone, Verdict, read_names,
};
use crate::ui::undoable::Undoable;
use crate::ui::words;

const HOW: &[&str] = &[
    "A Latin square of order n has n symbols, each once in every row and once in every column.",
    "The cyclic square counts up from the first number along its top row, going on from 1 after the last. \
     Each other row is the one above, moved one place to the left.",
    "A random square is drawn almost evenly from all Latin squares, by Jacobson and Matthews’ walk. The same \
     seed always gives the same square.",
    "An orthogonal pair is two Latin squares, one inside the other, in which no pair of symbols appears twice. \
     At an odd order n, writing n × (a − 1) + b for each pair a,b gives the Siamese magic square.",
];

pub fn page(params: &Params) -> AnyView {
    let history = Undoable::new(Plan::from_link(params));
    let plan = history.state;
    let kind = Memo::new(move |_| plan.get().kind);
    let order = Signal::derive(move || plan.get().order.get());
    let playhead = Playhead::new(plan.get_untracked().read_step(params), order, order);
    let names = RwSignal::new(read_names(params, "symbols"));
    let link = params.keep(move || {
        let link = plan.get().link(playhead.watched());
        names.get().into_iter().fold(link, |link, names| link.with_list("symbols", names.get()))
    });

    let steps =
        Memo::new(move |_| latin::cyclic_steps(plan.get().order, plan.get().first).unwrap_or_default());
    let random = shuffle::shuffled(Memo::new(move |_| {
        (kind.get() == Kind::Random).then(|| (plan.get().order, plan.get().seed))
    }));
    let pair = Memo::new(move |_| plan.get().pair());
    let draft = Memo::new(move |_| {
        let size = plan.get().order.size();
        let whole = |square: Option<LatinSquare>| {
            square.map_or(Grid::filled(size, None), |square| square.grid().map(|&number| Some(number)))
        };
        let numbers = match kind.get() {
            Kind::Cyclic => replay(size, &steps.read()[..playhead.step()]),
            Kind::Random => whole(random.get()),
            Kind::Orthogonal => whole(pair.get().and_then(Result::ok).map(|[first, _]| first)),
        };
        names.read().iter().fold(Draft::from_numbers(&numbers), Draft::named)
    });
    let report = Memo::new(move |_| draft.read().check());
    let scene = Memo::new(move |_| {
        let mut scene = words::latin::scene(&draft.read(), &report.read());
        match (kind.get(), &*pair.read()) {
            (Kind::Cyclic, _) => story::draw_shift(&mut scene, playhead.watched().unwrap_or(0)),
            (_, Some(Ok([_, second]))) => story::draw_inside(&mut scene, second),
            _ => {}
        }
        scene
    });
    let judgement = Memo::new(move |_| match &*pair.read() {
        Some(Ok(pair)) => story::judge_pair(pair),
        Some(Err(_)) => Judgement::new("partial", Tone::Plain, "No pair can fill this square.".to_owned()),
        None if kind.get() == Kind::Random && !draft.read().is_full() => {
            Judgement::new("partial", Tone::Plain, "Shuffling…".to_owned())
        }
        None => words::latin::judge(&draft.read(), &report.read()),
    });
    let file = move || {
        let scene = scene.read();
        let table = scene.looks.map(|look| scene.text(look.content));
        TextFile { stem: plan.get().file_stem(), text: write::aligned(&table, latin::NUMBER_WIDTH), table }
    };

    let attention = Attention::default();
    let moment = Memo::new(move |_| {
        let sentence = match playhead.watched() {
            Some(step) => story::sentence(&steps.read()[..step], &draft.read()),
            None => "Press play to watch this square being built.".to_owned(),
        };
        Moment { step: playhead.step(), last: order.get(), goes_on: false, sentence }
    });
    let too_few = move || {
        let given = names.read().as_ref()?.get().len();
        (given < order.get()).then(|| {
            format!("Order {} needs {0} symbols and there are {given}, so numbers are shown.", order.get())
        })
    };

    view! {
        <p class="lead">"Each symbol is once in every row and column."</p>
        <div class="stage">
            <Board scene attention related=Callback::new(move |cell| words::latin::twins(&draft.read(), cell)) />
            {move || (kind.get() == Kind::Cyclic).then(|| view! { <Timeline moment seek=playhead.seek() /> })}
        </div>
        <div class="outcome">
            <Alert message=move || pair.get().and_then(Result::err) />
            <Verdict judgement attention />
        </div>
        <div class="controls">
            <Settings history kind />
            <div class="buttons">{history.buttons()} <CheckThis position=move || Position::Latin(draft.get()) /></div>
            <Disclosure summary="Your own symbols" open=names.read_untracked().is_some()>
                <NamesBox label="Symbols" placeholder="red, green, blue, gold, grey" names is_optional=true />
            </Disclosure>
            <Alert message=too_few />
        </div>
        <div class="extras">
            <Share link scene file />
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}

#[component]
fn Settings(history: Undoable<Plan>, kind: Memo<Kind>) -> impl IntoView {
    let order = history.setting(
        |plan| (Order::BOUNDS, plan.order.get() as i64),
        |plan, order| {
            plan.order = Order::new(order as usize).unwrap_or(plan.order);
            plan.first = plan.first.min(plan.order.get());
        },
    );
    let first = history.setting(
        |plan| (plan.order.first_numbers(), plan.first as i64),
        |plan, first| plan.first = first as usize,
    );
    let seed = history.setting(|plan| (SEED, plan.seed as i64), |plan, seed| plan.seed = seed as u64);
    view! {
        <Segments
            label="Kind"
            options=["Cyclic", "Random", "Orthogonal"].map(String::from).into()
            chosen=move || kind.get() as usize
            on_choose=Callback::new(move |index: usize| history.change(|plan| plan.kind = Kind::ALL[index]))
        />
        <Slider setting=order />
        {move || (kind.get() == Kind::Cyclic).then(|| view! { <Slider setting=first /> })}
        {move || (kind.get() == Kind::Random).then(|| view! { <SeedField setting=seed /> })}
    }
}
