//! Latin, Build: the cyclic square.

use leptos::prelude::*;

use super::check::CheckThis;
use crate::core::latin::{Draft, LatinSquare, Order};
use crate::core::link::Link;
use crate::core::puzzle::Position;
use crate::ui::address::Params;
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{HowItWorks, Share, Slider, TextFile, Verdict};
use crate::ui::undoable::Undoable;
use crate::ui::words;
use crate::ui::words::latin::{judge, scene, twins};

const HOW: &[&str] = &[
    "A Latin square of order n has n symbols, each once in every row and once in every column.",
    "The cyclic square counts up from the first number along its top row, going on from 1 after the last. \
     Each other row is the one above, moved one place to the left.",
];

#[derive(Clone, Copy, PartialEq)]
struct Plan {
    order: Order,
    first: usize,
}

pub fn page(params: &Params) -> AnyView {
    let order =
        params.count("order", Order::BOUNDS).and_then(|order| Order::new(order).ok()).unwrap_or_default();
    let history =
        Undoable::new(Plan { order, first: params.count("first", order.first_numbers()).unwrap_or(1) });
    let plan = history.state;
    let link = params.keep(move || {
        Link::to("latin").with("order", plan.get().order.get()).with("first", plan.get().first)
    });
    let draft = Memo::new(move |_| {
        Draft::from(&LatinSquare::cyclic(plan.get().order, plan.get().first).expect("in range"))
    });
    let report = Memo::new(move |_| draft.read().check());
    let scene = Memo::new(move |_| scene(&draft.read(), &report.read()));
    let attention = Attention::default();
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
    let file = move || {
        let Plan { order, first } = plan.get();
        TextFile {
            stem: format!("latin_square_{}_{first}", order.get()),
            ..words::file(&Position::Latin(draft.get()))
        }
    };
    view! {
        <p class="lead">"Each symbol is once in every row and every column."</p>
        <div class="stage">
            <Board
                scene
                attention
                related=Callback::new(move |cell| twins(&draft.read(), cell))
            />
        </div>
        <div class="outcome"><Verdict judgement=Memo::new(move |_| judge(&draft.read(), &report.read())) attention /></div>
        <div class="controls">
            <Slider setting=order />
            <Slider setting=first />
            <div class="buttons">{history.buttons()} <CheckThis position=move || Position::Latin(draft.get()) /></div>
        </div>
        <div class="extras">
            <Share link scene file />
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}
