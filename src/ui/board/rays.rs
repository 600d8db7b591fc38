//! The lines of a queen on the square that is pointed at.

use leptos::prelude::*;

use crate::core::grid::Cell;
use crate::present::stroke::rays;
use crate::present::{Occupant, Shown};
use crate::ui::controls::anew;

/// On a square with no queen they are a preview.
#[component]
pub fn Rays(shown: Memo<Shown>, #[prop(into)] from: Signal<Option<Cell>>) -> impl IntoView {
    let source = Memo::new(move |_| {
        let (cell, scene) = (from.get()?, &shown.read().scene);
        let has_queen = scene.looks.get(cell)?.content == Occupant::Queen;
        Some((cell, has_queen, scene.size()))
    });
    // A new element each time, so that a preview waits again.
    anew(move || {
        let (cell, has_queen, size) = source.get()?;
        Some(view! {
            <svg
                class=if has_queen { "rays" } else { "rays preview" }
                viewBox="0 0 100 100"
                aria-hidden="true"
                style:--col=cell.col.to_string()
                style:--row=cell.row.to_string()
            >
                <path d=rays(cell, size) />
            </svg>
        })
    })
}
