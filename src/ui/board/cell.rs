//! One cell, as HTML.

use leptos::prelude::*;

use super::{Content, Look, Marks, Scene};
use crate::core::grid::Cell;
use crate::core::queens::Square;

/// The queen's outline, in a box of 100 by 100.
pub const QUEEN: &str = "M24 69 14 33l17 20 1-28 12 25 6-31 6 31 12-25 1 28 17-20-10 36q-26-6-52 0z\
    m1 4q25-6 50 0l-1 5q5 2 5 8H21q0-6 5-8zM13 23a5 5 0 1 0 .1 0zm18.5-8a5 5 0 1 0 .1 0z\
    M50 9a5 5 0 1 0 .1 0zm18.5 6a5 5 0 1 0 .1 0zM87 23a5 5 0 1 0 .1 0z";

#[component]
pub fn QueenIcon() -> impl IntoView {
    view! { <svg class="queen" viewBox="0 0 100 100" aria-hidden="true"><path d=QUEEN /></svg> }
}

/// Everything that a cell's element depends on, but for what the whole board shares.
#[derive(PartialEq)]
pub struct Face {
    pub look: Look,
    pub left: usize,
    pub is_cursor: bool,
}

pub fn view(scene: &Scene, cell: Cell, face: &Face) -> AnyView {
    let Look { content, marks, tint } = face.look;
    let has = |mark| marks.contains(mark);
    let text = scene.text(content);
    let (row, col) = ((cell.row + 1).to_string(), (cell.col + 1).to_string());
    let name = name(&row, &col, &text, face.look);
    let shade = if Square::shade(cell) == Square::Dark { "dark" } else { "light" };
    view! {
        <div
            role="gridcell"
            aria-colindex=col.clone()
            aria-label=name
            tabindex=if face.is_cursor { "0" } else { "-1" }
            data-row=row
            data-col=col
            data-shade=shade
            data-queen=content == Content::Queen
            data-threatened=has(Marks::THREATENED)
            data-conflict=has(Marks::CONFLICT)
            data-lit=has(Marks::LIT)
            style:left=format!("{}px", face.left)
            style:--tint=tint.css()
        >
            {if content == Content::Queen { QueenIcon().into_any() } else { text.into_any() }}
        </div>
    }
    .into_any()
}

/// What a screen reader says.
fn name(row: &str, col: &str, text: &str, look: Look) -> String {
    const SPOKEN: [(Marks, &str); 2] =
        [(Marks::THREATENED, ", under attack"), (Marks::CONFLICT, ", in conflict")];
    let content = match look.content {
        Content::Empty => "empty",
        Content::Queen => "queen",
        _ => text,
    };
    let mut name = ["Row ", row, ", column ", col, ": ", content].concat();
    name.extend(SPOKEN.iter().filter(|(mark, _)| look.marks.contains(*mark)).map(|(_, words)| *words));
    name
}
