//! Magic, Build: the square of any order.

use leptos::prelude::*;

use super::check::CheckThis;
use crate::core::link::Link;
use crate::core::magic::{Draft, MagicSquare, Order};
use crate::core::puzzle::Position;
use crate::ui::address::Params;
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{HowItWorks, Share, Slider, Verdict};
use crate::ui::undoable::Undoable;
use crate::ui::words;
use crate::ui::words::magic::{judge, scene};

const HOW: &[&str] = &[
    "In a magic square no number repeats, and every row, every column and both long diagonals add up to \
     the same number: the magic constant. With the numbers 1 to n² it is n × (n² + 1) ÷ 2.",
    "Odd orders use the Siamese method. Put 1 in the middle of the top row. Go up and right for each next \
     number, wrapping round the edges. If that cell is taken, go down one from where you were instead.",
];

pub fn page(params: &Params) -> AnyView {
    let order = params.count("order", Order::BOUNDS).and_then(|order| Order::new(order).ok());
    let history = Undoable::new(order.unwrap_or_default());
    let link = params.keep(move || Link::to("magic").with("order", history.state.get().get()));
    let draft = Memo::new(move |_| Draft::from(&MagicSquare::new(history.state.get())));
    let report = Memo::new(move |_| draft.read().check());
    let scene = Memo::new(move |_| scene(&draft.read(), &report.read()));
    let attention = Attention::default();
    let order = history.setting(
        |order| (Order::BOUNDS, order.get() as i64),
        |order, value| *order = Order::new(value as usize).unwrap_or(*order),
    );
    view! {
        <p class="lead">"Every row, column and diagonal has the same sum."</p>
        <div class="stage"><Board scene attention /></div>
        <div class="outcome"><Verdict judgement=Memo::new(move |_| judge(&draft.read(), &report.read())) attention /></div>
        <div class="controls">
            <Slider setting=order />
            <div class="buttons">{history.buttons()} <CheckThis position=move || Position::Magic(draft.get()) /></div>
        </div>
        <div class="extras">
            <Share link scene file=move || words::file(&Position::Magic(draft.get())) />
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}
