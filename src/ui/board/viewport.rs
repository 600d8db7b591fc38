//! Which part of a board is in view, and how the view follows a step or the cursor.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

use super::Attention;
use crate::core::grid::{Cell, Size};
use crate::present::Shown;
use crate::present::layout::{Layout, Zoom};
use crate::ui::address::Address;
use crate::ui::browser::{self, Timer};
use crate::ui::effect::{effect, on_change};

/// The view jumps to a far step only after this many milliseconds, so it keeps still during a scrub.
const REST_BEFORE_JUMP: f64 = 150.0;

#[derive(Clone, Copy)]
pub struct Viewport {
    /// An empty element with the width and height that the style sheet allows the board.
    pub probe: NodeRef<Div>,
    pub scroller: NodeRef<Div>,
    pub size: Memo<Size>,
    pub zoom: RwSignal<Zoom>,
    pub layout: Memo<Layout>,
    /// Pixels from the left and the top.
    pub scrolled: RwSignal<(usize, usize)>,
    /// The rows and the columns in view.
    pub rows: Memo<Vec<usize>>,
    pub cols: Memo<Vec<usize>>,
    /// Where the browser has yet to scroll to.
    target: RwSignal<(usize, usize)>,
}

impl Viewport {
    pub fn new(shown: Memo<Shown>, attention: Attention) -> Self {
        let (probe, scrolled) = (NodeRef::new(), RwSignal::new((0, 0)));
        let room = measure(probe);
        let is_alone = Address::of_app().is_board_alone;
        let usual_zoom = move || if is_alone.get() { Zoom::Fitted } else { Zoom::Readable };
        let zoom = RwSignal::new(untrack(usual_zoom));
        on_change(usual_zoom, move |&usual| zoom.set(usual));
        let layout =
            Memo::new(move |_| Layout::new(&shown.read().scene, room.get(), zoom.get(), is_alone.get()));
        let viewport = Self {
            probe,
            scroller: NodeRef::new(),
            size: Memo::new(move |_| shown.read().scene.size()),
            zoom,
            layout,
            scrolled,
            rows: Memo::new(move |_| layout.get().rows.window(scrolled.get().1).collect()),
            cols: Memo::new(move |_| layout.get().cols.window(scrolled.get().0).collect()),
            target: RwSignal::new((0, 0)),
        };
        effect(move || viewport.scroll_to(viewport.target.get()));
        effect(move || {
            if let Some(cell) = attention.revealed.get() {
                viewport.reveal(cell);
            }
        });
        viewport.follow_steps(shown);
        viewport
    }

    pub fn scroll_to(self, (left, top): (usize, usize)) {
        if let Some(scroller) = self.scroller.get_untracked() {
            scroller.scroll_to_with_x_and_y(left as f64, top as f64);
            self.note_scroll(&scroller);
        }
    }

    pub fn note_scroll(self, scroller: &Element) {
        self.scrolled
            .try_set((scroller.scroll_left().max(0) as usize, scroller.scroll_top().max(0) as usize));
    }

    /// The window moves before the browser scrolls, so that only the cells that end up in view are made.
    fn reveal(self, cell: Cell) {
        let (Layout { rows, cols, .. }, (left, top)) =
            (self.layout.get_untracked(), self.scrolled.get_untracked());
        let wanted = (cols.clamp(cols.revealing(cell.col, left)), rows.clamp(rows.revealing(cell.row, top)));
        if wanted != (left, top) {
            self.scrolled.set(wanted);
            self.target.set(wanted);
        }
    }

    fn follow_steps(self, shown: Memo<Shown>) {
        let latest = Memo::new(move |_| shown.read().scene.latest.map(|cell| (cell, self.layout.get())));
        let rest = Timer::new();
        effect(move || {
            rest.stop();
            let Some((cell, _)) = latest.get() else { return };
            if self.is_in_view(cell) {
                self.reveal(cell);
            } else {
                rest.start(REST_BEFORE_JUMP, move || self.reveal(cell));
            }
        });
    }

    fn is_in_view(self, cell: Cell) -> bool {
        self.rows.read_untracked().contains(&cell.row) && self.cols.read_untracked().contains(&cell.col)
    }
}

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
