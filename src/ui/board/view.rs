//! The board's skeleton, and the wiring between its parts.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::Attention;
use super::grid::Rows;
use super::input::{cell_of, destination, is_shortcut, sum_of};
use super::margin::Margins;
use super::minimap::{Minimap, Overview};
use super::print::Printed;
use super::rays::Rays;
use super::strokes::Strokes;
use super::viewport::Viewport;
use crate::core::grid::Cell;
use crate::present::Shown;
use crate::present::layout::{Layout, Zoom};
use crate::ui::browser::{self, Timer};
use crate::ui::controls::{Button, When};
use crate::ui::effect::{effect, set_if_new};

#[component]
pub fn Board(
    shown: Memo<Shown>,
    attention: Attention,
    /// The cells to light while this one is pointed at. On a chessboard, a queen's lines are drawn through them.
    #[prop(optional)]
    related: Option<Callback<Cell, Vec<Cell>>>,
    /// A click, a tap, Enter or Space. Without it the board is only to be read.
    #[prop(optional)]
    on_press: Option<Callback<Cell>>,
    /// A key typed at the cursor. It answers whether the key meant anything.
    #[prop(default = None)]
    on_key: Option<Callback<String, bool>>,
) -> impl IntoView {
    let (board, grid) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let viewport = Viewport::new(shown, attention);
    let Viewport { size, layout, .. } = viewport;
    let cursor = Memo::new(move |_| attention.cursor(size.get()));
    effect(move || {
        if let Some(board) = board.get() {
            set_variables(&board, layout.get());
        }
    });

    // A cell that is removed or moved loses the focus, which is given to the cursor once the cells are in place.
    let (has_focus, blur) = (StoredValue::new(false), Timer::new());
    effect(move || {
        cursor.track();
        viewport.rows.track();
        viewport.cols.track();
        if let Some(grid) = grid.get().filter(|_| has_focus.get_value()) {
            spawn_local(async move { focus_cursor(&grid) });
        }
    });
    let on_blur = move |_| {
        attention.point(None);
        blur.start(0.0, move || has_focus.set_value(false));
    };

    // A finger has left by the time that it presses.
    let press = move |cell| {
        attention.point(Some(cell));
        if let Some(on_press) = on_press {
            on_press.run(cell);
        }
    };
    let is_chequered = shown.read_untracked().scene.is_chequered;
    let (lit, lined) = if is_chequered { (None, related) } else { (related, None) };
    let rays_from = move || {
        let cell = attention.pointed.get().filter(|&cell| size.get().contains(cell))?;
        (!lined?.run(cell).is_empty()).then_some(cell)
    };
    let move_to = move |cell| set_if_new(attention.chosen, cell);
    // A click comes only from a tap that did not scroll or pinch.
    let on_click = move |event: MouseEvent| {
        if let Some(cell) = cell_of(&event) {
            move_to(cell);
            press(cell);
        }
    };
    let is_typed = move |event: &KeyboardEvent| {
        !is_shortcut(event) && on_key.is_some_and(|on_key| on_key.run(event.key()))
    };
    let on_keydown = move |event: KeyboardEvent| {
        if let Some(cell) = destination(&event, cursor.get_untracked(), size.get_untracked()) {
            attention.go_to(cell);
        } else if is_typed(&event) {
            attention.reveal(cursor.get_untracked());
        } else if matches!(event.key().as_str(), "Enter" | " ") && on_press.is_some() {
            press(cursor.get_untracked());
        } else {
            return;
        }
        event.prevent_default();
    };
    let on_focus = move |event: FocusEvent| {
        blur.stop();
        has_focus.set_value(true);
        let cell = cell_of(&event);
        if let Some(cell) = cell {
            move_to(cell);
        }
        if event_target::<Element>(&event).matches(":focus-visible").unwrap_or(false) {
            attention.point(cell);
        }
    };
    let on_pointer = move |event: PointerEvent| {
        let sum = sum_of(&event).and_then(|place| shown.read_untracked().scene.sums.get(place).copied());
        attention.spotlight(sum.map_or(Vec::new(), |sum| sum.line.cells(size.get_untracked()).collect()));
        attention.point(cell_of(&event));
    };
    // A finger leaves as soon as it lifts, so what it lit stays lit.
    let on_leave = move |event: PointerEvent| {
        if event.pointer_type() != "touch" || on_press.is_some() {
            attention.spotlight(Vec::new());
            attention.point(None);
        }
    };

    let (overflows, is_shrunk) = (move || layout.get().overflows(), move || layout.get().is_shrunk);
    view! {
        <div
            class="board"
            class:chequered=is_chequered
            class:heat=move || shown.read().scene.is_heat_map
            class:won=move || shown.read().scene.is_won
            class:wordy=move || { shown.read().scene.widest > 5 }
            class:scrolls=overflows
            class:shrunk=is_shrunk
            class:narrow=move || layout.get().is_map_below
            node_ref=board
        >
            <div class="probe" node_ref=viewport.probe></div>
            <div
                class="scroller"
                translate="no"
                tabindex="-1"
                node_ref=viewport.scroller
                style:width=move || pixels(layout.get().cols.frame())
                style:height=move || pixels(layout.get().rows.frame())
                on:scroll=move |event| viewport.note_scroll(&event_target(&event))
            >
                <div class="sheet" on:pointerover=on_pointer on:pointerleave=on_leave>
                    <div
                        class="cells"
                        style:width=move || pixels(layout.get().cols.length())
                        style:height=move || pixels(layout.get().rows.length())
                    >
                        <div
                            role="grid"
                            aria-label="Board"
                            aria-rowcount=move || size.get().rows.to_string()
                            aria-colcount=move || size.get().cols.to_string()
                            class:pressable=on_press.is_some()
                            class:typable=on_key.is_some()
                            on:click=on_click
                            on:keydown=on_keydown
                            on:focusin=on_focus
                            on:focusout=on_blur
                            style:left=move || pixels(
                                viewport.cols.read().first().map_or(0, |first| first * layout.get().cols.cell),
                            )
                            node_ref=grid
                        >
                            <Rows shown viewport cursor attention related=lit />
                        </div>
                        <Strokes shown />
                        <Rays shown from=rays_from />
                    </div>
                    <Margins shown viewport attention />
                </div>
            </div>
            <When is=move || layout.get().overview.is_some()>
                <Overview shown viewport />
            </When>
            <When is=is_shrunk>
                <div class="zoom quiet">
                    <Button label="Zoom in" on_press=move || viewport.zoom.set(Zoom::Readable) />
                </div>
            </When>
            <When is=move || overflows() && !is_shrunk()>
                <Minimap shown viewport />
            </When>
            <Printed shown />
        </div>
    }
}

/// It leaves the focus alone if another control has taken it.
fn focus_cursor(grid: &Element) {
    let is_free = document()
        .active_element()
        .is_none_or(|active| active.tag_name() == "BODY" || grid.contains(Some(&active)));
    if let (Ok(Some(cursor)), true) = (grid.query_selector("[tabindex='0']"), is_free) {
        browser::focus(cursor.unchecked_ref());
    }
}

fn pixels(length: usize) -> String {
    format!("{length}px")
}

fn set_variables(board: &HtmlElement, layout: Layout) {
    for (name, length) in layout.variables() {
        HtmlElement::style(board).set_property(name, &pixels(length)).ok();
    }
}
