//! The board's skeleton, and the wiring between its parts.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::input::{cell_of, destination, sum_of};
use super::layout::Layout;
use super::minimap::Minimap;
use super::painter::{Frame, Painter};
use super::print::Printed;
use super::strokes::Strokes;
use super::{Attention, Scene};
use crate::core::grid::{Cell, Grid};
use crate::ui::browser::{self, Timer};
use crate::ui::effect::effect;

/// The view jumps to a far step only after this many milliseconds, so it keeps still during a scrub.
const REST_BEFORE_JUMP: f64 = 150.0;

#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    attention: Attention,
    /// The cells to light while this one is pointed at.
    #[prop(optional)]
    related: Option<Callback<Cell, Vec<Cell>>>,
    /// A click, a tap, Enter or Space. Without it the board is only to be read.
    #[prop(optional)]
    on_press: Option<Callback<Cell>>,
    /// A key typed at the cursor. It answers whether the key meant anything.
    #[prop(default = None)]
    on_key: Option<Callback<String, bool>>,
) -> impl IntoView {
    let (board, probe, scroller) = (NodeRef::<Div>::new(), NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let room = measure(probe);
    let layout = Memo::new(move |_| Layout::new(&scene.read(), room.get()));
    let scrolled = RwSignal::new((0, 0));
    let size = Memo::new(move |_| scene.read().size());
    let cursor = Memo::new(move |_| attention.cursor(size.get()));

    let window = Memo::new(move |_| {
        let (Layout { rows, cols, .. }, (left, top)) = (layout.get(), scrolled.get());
        (rows.window(top), cols.window(left))
    });
    effect(move || board.get().map(|board| set_variables(&board, layout.get())));
    let scroll_to = Callback::new(move |(left, top): (usize, usize)| {
        if let Some(scroller) = scroller.get_untracked() {
            scroller.scroll_to_with_x_and_y(left as f64, top as f64);
            scrolled.set(scroll_position(&scroller));
        }
    });
    // The window moves before the browser scrolls, so that only the cells that end up in view are painted.
    let scroll_target = RwSignal::new(None);
    effect(move || scroll_target.get().map(|position| scroll_to.run(position)));
    let reveal = move |cell: Cell| {
        let (Layout { rows, cols, .. }, (left, top)) = (layout.get_untracked(), scrolled.get_untracked());
        let wanted = (cols.clamp(cols.revealing(cell.col, left)), rows.clamp(rows.revealing(cell.row, top)));
        if wanted != (left, top) {
            scrolled.set(wanted);
            scroll_target.set(Some(wanted));
        }
    };
    effect(move || attention.revealed.get().map(reveal));

    let (mut painter, mut followed, rest) = (None, None, Timer::new());
    effect(move || {
        let board = board.get()?;
        let painter = painter.get_or_insert_with(|| Painter::new(&board));
        let latest = scene.read().latest.map(|cell| (cell, layout.get()));
        if std::mem::replace(&mut followed, latest) != latest {
            rest.stop();
            let (rows, cols) = window.get_untracked();
            match latest {
                Some((cell, _)) if rows.contains(&cell.row) && cols.contains(&cell.col) => reveal(cell),
                Some((cell, _)) => rest.start(REST_BEFORE_JUMP, move || reveal(cell)),
                None => {}
            }
        }
        let pointed = attention.pointed.get().filter(|&cell| size.get().contains(cell));
        let related = pointed.zip(related).map(|(cell, related)| related.run(cell));
        let mut lit = Grid::filled(size.get(), false);
        for cell in attention.spotlit.get().into_iter().chain(related.unwrap_or_default()) {
            if lit.size().contains(cell) {
                lit[cell] = true;
            }
        }
        let ((rows, cols), layout, cursor) = (window.get(), layout.get(), cursor.get());
        painter.paint(&Frame { scene: &scene.read(), layout, rows, cols, cursor, pointed, lit });
        Some(())
    });

    let press = move |cell| on_press.inspect(|press| press.run(cell));
    let move_to = move |cell| {
        if cell != attention.chosen.get_untracked() {
            attention.chosen.set(cell);
        }
    };
    // A click comes only from a tap that did not scroll or pinch.
    let on_click = move |event: MouseEvent| _ = cell_of(&event).inspect(|&cell| move_to(cell)).map(press);
    let is_typed = move |event: &KeyboardEvent| {
        !(event.ctrl_key() || event.meta_key() || event.alt_key())
            && on_key.is_some_and(|on_key| on_key.run(event.key()))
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
        let cell = cell_of(&event);
        cell.map(move_to);
        if event_target::<Element>(&event).matches(":focus-visible").unwrap_or(false) {
            attention.point(cell);
        }
    };
    let on_pointer = move |event: PointerEvent| {
        let sum = sum_of(&event).and_then(|place| scene.read_untracked().sums.get(place).copied());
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

    let overflows = Memo::new(move |_| layout.get().overflows());
    view! {
        <div
            class="board"
            class:chequered=move || scene.read().is_chequered
            class:heat=move || scene.read().is_heat_map
            class:won=move || scene.read().is_won
            class:wordy=move || { scene.read().widest > 5 }
            class:scrolls=move || overflows.get()
            node_ref=board
        >
            <div class="probe" node_ref=probe></div>
            <div
                class="scroller"
                tabindex="-1"
                node_ref=scroller
                style:width=move || pixels(layout.get().cols.frame())
                style:height=move || pixels(layout.get().rows.frame())
                on:scroll=move |event| _ = scrolled.try_set(scroll_position(&event_target(&event)))
            >
                <div class="sheet" on:pointerover=on_pointer on:pointerleave=on_leave>
                    <div class="cells" style:width=move || pixels(layout.get().cols.length()) style:height=move || pixels(layout.get().rows.length())>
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
                            on:focusout=move |_| attention.point(None)
                        ></div>
                        <Strokes scene />
                    </div>
                    <div class="margin top" aria-hidden="true"></div>
                    <div class="margin left" aria-hidden="true"></div>
                    <div class="margin right sums"></div>
                    <div class="margin bottom sums"></div>
                    <div class="corner origin"></div>
                    <div class="corner foot"></div>
                    <div class="corner rising sums"></div>
                    <div class="corner falling sums"></div>
                </div>
            </div>
            {move || overflows.get().then(|| view! { <Minimap scene layout scrolled scroll_to /> })}
            <Printed scene />
        </div>
    }
}

/// The width and height that the style sheet allows the board.
fn measure(probe: NodeRef<Div>) -> RwSignal<(usize, usize)> {
    let room = RwSignal::new((320, 320));
    effect(move || {
        let Some(probe) = probe.get() else { return };
        let update = {
            let probe = probe.clone();
            move || room.set((probe.client_width() as usize, probe.client_height() as usize))
        };
        update();
        browser::on_resize(&probe, update);
    });
    room
}

fn pixels(length: usize) -> String {
    format!("{length}px")
}

fn scroll_position(scroller: &Element) -> (usize, usize) {
    (scroller.scroll_left().max(0) as usize, scroller.scroll_top().max(0) as usize)
}

fn set_variables(board: &HtmlElement, layout: Layout) {
    for (name, length) in layout.variables() {
        HtmlElement::style(board).set_property(name, &pixels(length)).ok();
    }
}
