//! A queen's lines, which spread from her for a moment when she is placed.

use leptos::prelude::*;

use crate::core::grid::Cell;
use crate::present::stroke::rays;
use crate::present::{Occupant, Shown};

/// `pressed` is the cell that was last pressed.
#[component]
pub fn Rays(shown: Memo<Shown>, pressed: RwSignal<Option<Cell>>) -> impl IntoView {
    let queen = Memo::new(move |_| {
        let is_queen = |&cell: &Cell| {
            shown.read().scene.looks.get(cell).is_some_and(|look| look.content == Occupant::Queen)
        };
        pressed.get().filter(is_queen)
    });
    // A new element for each queen, so that the animation starts again.
    let draw = move |cell: Cell| {
        let (col, row) = (cell.col.to_string(), cell.row.to_string());
        let path = rays(cell, shown.read_untracked().scene.size());
        view! {
            <svg
                class="rays"
                viewBox="0 0 100 100"
                aria-hidden="true"
                style:--col=col
                style:--row=row
                on:animationend=move |_| pressed.set(None)
            >
                <path d=path />
            </svg>
        }
    };
    view! { <For each=move || queen.get() key=|&cell| cell children=draw /> }
}
