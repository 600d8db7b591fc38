//! The margins of a board: row and column numbers, and sums.

use leptos::prelude::*;

use super::Attention;
use super::numeral::numeral;
use super::viewport::Viewport;
use crate::core::grid::Cell;
use crate::present::{Scene, Shown};

#[component]
pub fn Margins(shown: Memo<Shown>, viewport: Viewport, attention: Attention) -> impl IntoView {
    let Viewport { rows, cols, .. } = viewport;
    let first = Memo::new(move |_| usize::from(!shown.read().scene.counts_from_zero));
    let numbers = move |indexes: Memo<Vec<usize>>, line: fn(Cell) -> usize| {
        let number = move |index: usize| {
            view! {
                <div style:--at=index.to_string() data-pointed=attention.pointed.get().map(line) == Some(index)>
                    {(first.get() + index).to_string()}
                </div>
            }
        };
        move || indexes.get().into_iter().map(number).collect_view()
    };
    // The scene's sums are those of the rows, then the columns, then the two diagonals.
    let along = move |indexes: Memo<Vec<usize>>, sides_before: usize| {
        move || {
            let scene = &shown.read().scene;
            let total = |index| total(scene, index, sides_before * scene.size().rows + index);
            indexes.get().into_iter().map(total).collect_view()
        }
    };
    let diagonal = move |which: usize| {
        move || shown.with(|Shown { scene, .. }| total(scene, 0, 2 * scene.size().rows + which))
    };
    let sums = (!shown.read_untracked().scene.sums.is_empty()).then(|| {
        view! {
            <div class="margin right sums">{along(rows, 0)}</div>
            <div class="margin bottom sums">{along(cols, 1)}</div>
            <div class="corner falling sums">{diagonal(0)}</div>
            <div class="corner rising sums">{diagonal(1)}</div>
            <div class="corner foot"></div>
        }
    });
    view! {
        <div class="margin top" aria-hidden="true">{numbers(cols, |cell| cell.col)}</div>
        <div class="margin left" aria-hidden="true">{numbers(rows, |cell| cell.row)}</div>
        <div class="corner origin"></div>
        {sums}
    }
}

/// `index` is its place along the margin, and `place` among the scene's sums.
fn total(scene: &Scene, index: usize, place: usize) -> Option<impl IntoView + use<>> {
    let sum = *scene.sums.get(place)?;
    Some(view! {
        <div
            role="img"
            style:--at=index.to_string()
            title=sum.name(scene.notation)
            data-sum=place.to_string()
            data-lacks=sum.lack.is_some()
            data-wrong=sum.is_wrong
        >
            {numeral(&sum.text(scene.notation), true)}
        </div>
    })
}
