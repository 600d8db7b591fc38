//! Lines drawn over the cells.

use leptos::prelude::*;

use super::Scene;
use crate::core::grid::Cell;

/// Strokes are measured in hundredths of a cell.
pub const UNIT: isize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    /// Joins queens that attack each other.
    Conflict,
}

impl Pen {
    pub const ALL: [Self; 1] = [Self::Conflict];

    fn class(self) -> &'static str {
        match self {
            Self::Conflict => "conflict",
        }
    }
}

/// A straight line between the middles of two cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    pen: Pen,
    from: (isize, isize),
    to: (isize, isize),
}

impl Stroke {
    pub fn between(pen: Pen, from: Cell, to: Cell) -> Self {
        let middle = |cell: Cell| (cell.col as isize * UNIT + UNIT / 2, cell.row as isize * UNIT + UNIT / 2);
        Self { pen, from: middle(from), to: middle(to) }
    }
}

/// The SVG path of all that one pen draws.
pub fn path(strokes: &[Stroke], pen: Pen) -> String {
    let drawn = strokes.iter().filter(|stroke| stroke.pen == pen);
    drawn.map(|Stroke { from, to, .. }| format!("M{} {}L{} {}", from.0, from.1, to.0, to.1)).collect()
}

#[component]
pub fn Strokes(scene: Signal<Scene>) -> impl IntoView {
    let view_box = move || {
        let size = scene.read().size();
        format!("0 0 {} {}", size.cols as isize * UNIT, size.rows as isize * UNIT)
    };
    let paths =
        Pen::ALL.map(|pen| view! { <path class=pen.class() d=move || path(&scene.read().strokes, pen) /> });
    view! { <svg class="strokes" viewBox=view_box preserveAspectRatio="none" aria-hidden="true">{paths}</svg> }
}
