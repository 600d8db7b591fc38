//! Magic, Build: the square of any order, step by step.

mod numbers;
pub mod plan;
mod story;

use leptos::prelude::*;
use numbers::Numbers;
use plan::{Plan, with_turn};

use super::check::CheckThis;
use super::playhead::Playhead;
use crate::core::link::Link;
use crate::core::magic::{self, Draft, Method, Order, Report};
use crate::core::puzzle::Position;
use crate::core::step::replay;
use crate::ui::address::Params;
use crate::ui::board::{Attention, Board, digits};
use crate::ui::controls::{
    Disclosure, HowItWorks, Judgement, Moment, Share, Slider, Switch, Timeline, Tone, Verdict,
};
use crate::ui::undoable::Undoable;
use crate::ui::words;

const HOW: &[&str] = &[
    "In a magic square no number repeats, and every row, every column and both long diagonals add up to \
     the same number: the magic constant. With the numbers 1 to n² it is n × (n² + 1) ÷ 2.",
    "Odd orders use the Siamese method. Put 1 in the middle of the top row. Go up and right for each next \
     number, wrapping round the edges. If that cell is taken, go down one from where you were instead.",
    "Multiples of 4 count forwards in half of the cells and backwards in the rest. The other even orders join \
     four Siamese squares and swap some cells, as Strachey showed. Order 2 has no magic square: its top row \
     and left column share a corner, so their other two numbers would be the same.",
    "Space plays and pauses the steps, and the left and right arrow keys take one.",
];

pub fn page(params: &Params) -> AnyView {
    let history = Undoable::new(Plan::from_link(params));
    let plan = history.state;
    let order = Memo::new(move |_| plan.get().order);
    let steps = Memo::new(move |_| magic::steps(order.get()));
    let last = Signal::derive(move || steps.read().len());
    let step = plan.get_untracked().read_step(params, last.get_untracked());
    let playhead = Playhead::new(step, Signal::derive(move || order.get().get()), last);
    let [shading, path] = ["shade", "path"].map(|key| RwSignal::new(params.switch(key).unwrap_or(false)));
    let link = params.keep(move || {
        let link = plan.get().link(playhead.watched(), last.get());
        link.with_some("shade", shading.get().then_some("on")).with_some("path", path.get().then_some("on"))
    });

    let normal = Memo::new(move |_| {
        plan.get().turn.of_grid(&replay(order.get().size(), &steps.read()[..playhead.step()]))
    });
    let draft = Memo::new(move |_| plan.get().draft(&normal.read()));
    let report = Memo::new(move |_| draft.read().check_against(Some(plan.get().constant())));
    let scene = Memo::new(move |_| {
        let plan = plan.get();
        let mut scene = words::magic::scene(&draft.read(), &report.read());
        // The cells are as wide from the first step as they will be at the last.
        scene.widest =
            digits(plan.numbers.start()).max(digits(plan.numbers.number(plan.order.size().area() as i64)));
        if let Some(step) = playhead.watched() {
            story::draw(&mut scene, plan, &steps.read()[..step]);
        }
        if shading.get() {
            story::shade(&mut scene, &normal.read(), plan.numbers.by() < 0);
        }
        if path.get() {
            story::trace(&mut scene, &normal.read());
        }
        scene
    });
    let moment = Memo::new(move |_| {
        let sentence = match playhead.watched() {
            Some(step) => story::sentence(plan.get(), &steps.read()[..step], &draft.read()),
            None => "Press play to watch this square being built.".to_owned(),
        };
        Moment { step: playhead.step(), last: last.get(), goes_on: false, sentence }
    });
    let attention = Attention::default();

    let order_setting = history.setting(
        |plan| (Order::BOUNDS, plan.order.get() as i64),
        |plan, order| plan.order = Order::new(order as usize).unwrap_or(plan.order),
    );
    let is_varied = plan.with_untracked(|plan| (plan.numbers, plan.turn) != Default::default());
    view! {
        <p class="lead">{move || format!("Order {}, by {}.", order.get().get(), words::magic::method(Method::of(order.get())))}</p>
        <div class="stage">
            <Board scene attention />
            <Timeline moment seek=playhead.seek() />
        </div>
        <div class="outcome">
            <Verdict judgement=Memo::new(move |_| judge(&draft.read(), &report.read())) attention />
            {move || split_link(plan.get()).map(|href| view! { <a href=href>"Split it into two Latin squares"</a> })}
        </div>
        <div class="controls">
            <Slider setting=order_setting />
            <div class="buttons">{history.buttons()} <CheckThis position=move || Position::Magic(draft.get()) /></div>
            <div class="switches"><Switch label="Shade by value" on=shading /> <Switch label="Draw the path" on=path /></div>
            <Disclosure summary="Other numbers, sums and turns" open=is_varied><Numbers history /></Disclosure>
        </div>
        <div class="extras">
            <Share link scene file=move || words::file(&Position::Magic(draft.get())) />
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}

/// Strachey's lines are wrong until the swaps, which is the method and not a fault to list.
fn judge(draft: &Draft, report: &Report) -> Judgement {
    let judgement = words::magic::judge(draft, report);
    let constant = report.constant.unwrap_or_default();
    match judgement.tone {
        Tone::Bad => Judgement::new(
            judgement.code,
            Tone::Plain,
            format!("Not magic yet: the swaps will bring every line to {constant}."),
        ),
        _ => Judgement { constant: report.constant, ..judgement },
    }
}

fn split_link(Plan { order, turn, .. }: Plan) -> Option<String> {
    let link = Link::to("latin").with("order", order.get()).with("kind", "orthogonal");
    (Method::of(order) == Method::Siamese && order.get() > 1).then(|| with_turn(link, turn).to_string())
}
