//! One cell.

use leptos::prelude::*;

use super::numeral::numeral;
use super::signals::{CellSignals, Drawing, Writing};
use crate::core::grid::Cell;
use crate::core::queens::Square;
use crate::present::{Look, Marks, Occupant};
use crate::ui::controls::Queen;

#[component]
pub fn GridCell(cell: Cell, signals: CellSignals, is_chequered: bool) -> impl IntoView {
    let CellSignals { writing, tint, threat, pose } = signals;
    let has = move |mark| move || pose.get().marks.contains(mark);
    let name = move || {
        let Writing { content, ref text } = *writing.read();
        Look { marks: pose.get().marks | threat.get(), region: pose.get().region, ..content.into() }
            .name(cell, text)
    };
    let written = move || {
        let Writing { content, ref text } = *writing.read();
        numeral(text, matches!(content, Occupant::Number(_)))
    };
    let inner = move || if let Drawing::Disc(tint) = pose.get().drawing { tint.css() } else { None };
    let queen =
        move || matches!(pose.get().drawing, Drawing::Queen | Drawing::Trial).then(|| view! { <Queen /> });
    view! {
        <div
            role="gridcell"
            aria-colindex=cell.col + 1
            data-row=cell.row + 1
            data-col=cell.col + 1
            data-shade=if Square::shade(cell) == Square::Dark { "dark" } else { "light" }
            aria-label=name
            tabindex=move || if pose.get().standing.is_cursor { "0" } else { "-1" }
            class=move || pose.get().class()
            data-queen=is_chequered.then_some(move || pose.get().drawing == Drawing::Queen)
            data-threatened=is_chequered.then_some(move || !threat.get().is_empty())
            data-region=move || pose.get().region.map(|region| region.letter())
            data-conflict=has(Marks::CONFLICT)
            data-given=has(Marks::GIVEN)
            data-current=has(Marks::CURRENT)
            data-lit=move || pose.get().standing.is_lit
            style:background-color=move || tint.get().css()
            style:--inner=inner
        >
            {written}
            {is_chequered.then_some(queen)}
        </div>
    }
}
