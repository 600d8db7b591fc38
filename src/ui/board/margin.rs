//! The margins of a board: row and column numbers, and sums.

use leptos::prelude::*;

use super::{Attention, Sum};
use crate::core::grid::Size;
use crate::ui::words;

/// A row or column number, or a sum, at its distance along the margin.
#[derive(PartialEq)]
pub enum Label {
    Number { at: usize, is_pointed: bool },
    Sum { at: usize, sum: Sum, side: usize },
}

pub fn view(index: usize, label: &Label, attention: Attention) -> AnyView {
    match *label {
        Label::Number { at, is_pointed } => {
            view! { <span class:lit=is_pointed style:--at=format!("{at}px")>{(index + 1).to_string()}</span> }
                .into_any()
        }
        Label::Sum { at, sum, side } => {
            let total = sum.total.map(|total| total.to_string());
            let line = words::capital(words::line(sum.line));
            let name = match &total {
                Some(total) => format!("{line} adds up to {total}"),
                None => format!("{line} is not full"),
            };
            let light = move || attention.spotlight(sum.line.cells(Size::square(side)).collect());
            view! {
                <span
                    role="img"
                    aria-label=name.clone()
                    title=name
                    class:wrong=sum.is_wrong
                    style:--at=format!("{at}px")
                    on:pointerenter=move |_| light()
                    on:click=move |_| light()
                    on:pointerleave=move |_| attention.spotlight(Vec::new())
                >
                    {total.unwrap_or_else(|| "·".to_owned())}
                </span>
            }
            .into_any()
        }
    }
}
