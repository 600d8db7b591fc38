//! Pictures of a large board, one pixel a cell: a small one to move about by, and a whole one.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, MouseEvent, PointerEvent};

use super::viewport::Viewport;
use crate::present::layout::{Axis, Layout, Zoom};
use crate::present::overview::pixels;
use crate::present::{Scene, Shown};
use crate::ui::controls::Button;
use crate::ui::effect::effect;

#[component]
pub fn Minimap(shown: Memo<Shown>, viewport: Viewport) -> impl IntoView {
    let Viewport { layout, scrolled, zoom, .. } = viewport;
    let canvas = drawn(shown);
    let drag = move |event: PointerEvent| {
        if event.buttons() == 1 {
            viewport.scroll_to(centred_on(&event, layout.get_untracked()));
        }
    };
    let inset = move || {
        let (Layout { rows, cols, .. }, (left, top)) = (layout.get(), scrolled.get());
        let before = |axis: Axis, scrolled| axis.clamp(scrolled) * 100 / axis.length();
        let after = |axis: Axis, scrolled| 100 - (axis.clamp(scrolled) + axis.view) * 100 / axis.length();
        format!("{}% {}% {}% {}%", before(rows, top), after(cols, left), after(rows, top), before(cols, left))
    };
    let aspect = move || format!("{} / {}", layout.get().rows.count, layout.get().cols.count);
    view! {
        <div class="zoom quiet">
            <div
                class="minimap"
                style:--aspect=aspect
                aria-hidden="true"
                title="The whole board. Drag to move about."
            >
                <canvas node_ref=canvas on:pointerdown=drag on:pointermove=drag></canvas>
                <div style:inset=inset></div>
            </div>
            <Button label="Zoom out" on_press=move || zoom.set(Zoom::Whole) />
        </div>
    }
}

/// Stands in for cells that would be too small to tell apart. A click zooms in on that place.
#[component]
pub fn Overview(shown: Memo<Shown>, viewport: Viewport) -> impl IntoView {
    let Viewport { layout, zoom, .. } = viewport;
    let zoom_in = move |event: MouseEvent| {
        let place = centred_on(&event, layout.get_untracked());
        zoom.set(Zoom::Readable);
        request_animation_frame(move || viewport.scroll_to(place));
    };
    let side = move |count: usize| format!("{}px", count * layout.get().overview.unwrap_or(0));
    view! {
        <canvas
            class="overview"
            role="img"
            aria-label="The whole board"
            node_ref=drawn(shown)
            style:width=move || side(layout.get().cols.count)
            style:height=move || side(layout.get().rows.count)
            on:click=zoom_in
        ></canvas>
    }
}

/// The scroll position that puts the place pointed at, in a picture, in the middle of the view.
fn centred_on(event: &MouseEvent, Layout { rows, cols, .. }: Layout) -> (usize, usize) {
    let canvas = event_target::<HtmlCanvasElement>(event);
    let centre = |axis: Axis, offset: i32, length: i32| {
        (offset.max(0) as usize * axis.length() / length.max(1) as usize).saturating_sub(axis.view / 2)
    };
    (
        centre(cols, event.offset_x(), canvas.client_width()),
        centre(rows, event.offset_y(), canvas.client_height()),
    )
}

fn drawn(shown: Memo<Shown>) -> NodeRef<html::Canvas> {
    let canvas = NodeRef::<html::Canvas>::new();
    effect(move || {
        if let Some(canvas) = canvas.get() {
            draw(&canvas, &shown.read().scene);
        }
    });
    canvas
}

fn draw(canvas: &HtmlCanvasElement, scene: &Scene) -> Option<()> {
    let pixels = pixels(scene);
    let size = scene.size();
    // Even the same size would make the browser start a new canvas.
    if (canvas.width(), canvas.height()) != (size.cols as u32, size.rows as u32) {
        canvas.set_width(size.cols as u32);
        canvas.set_height(size.rows as u32);
    }
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size.cols as u32).ok()?;
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.put_image_data(&image, 0.0, 0.0).ok()
}
