//! A small picture of a board that scrolls: its pattern, and the part that is in view.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, PointerEvent};

use super::layout::{Axis, Layout};
use super::{Content, Look, Marks, Scene, Tint};
use crate::ui::effect::effect;

const CONFLICT: [u8; 4] = [226, 60, 50, 255];
const QUEEN: [u8; 4] = [40, 110, 230, 255];
const THREAT: [u8; 4] = [200, 140, 60, 90];

/// `scroll_to` is given a position on the whole board, in pixels from its left and top.
#[component]
pub fn Minimap(
    scene: Signal<Scene>,
    layout: Memo<Layout>,
    scrolled: RwSignal<(usize, usize)>,
    scroll_to: Callback<(usize, usize)>,
) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    effect(move || canvas.get().and_then(|canvas| draw(&canvas, &scene.read())));

    let drag = move |event: PointerEvent| {
        let Some(canvas) = canvas.get_untracked().filter(|_| event.buttons() == 1) else { return };
        let Layout { rows, cols, .. } = layout.get_untracked();
        let centre = |axis: Axis, offset: i32, length: i32| {
            (offset.max(0) as usize * axis.length() / length.max(1) as usize).saturating_sub(axis.view / 2)
        };
        scroll_to.run((
            centre(cols, event.offset_x(), canvas.client_width()),
            centre(rows, event.offset_y(), canvas.client_height()),
        ));
    };
    let inset = move || {
        let (Layout { rows, cols, .. }, (left, top)) = (layout.get(), scrolled.get());
        let before = |axis: Axis, scrolled| axis.clamp(scrolled) * 100 / axis.length();
        let after = |axis: Axis, scrolled| 100 - (axis.clamp(scrolled) + axis.view) * 100 / axis.length();
        format!("{}% {}% {}% {}%", before(rows, top), after(cols, left), after(rows, top), before(cols, left))
    };
    let aspect = move || format!("{} / {}", layout.get().rows.count, layout.get().cols.count);
    view! {
        <div class="minimap" style:--aspect=aspect aria-hidden="true" title="The whole board. Drag to move about.">
            <canvas node_ref=canvas on:pointerdown=drag on:pointermove=drag></canvas>
            <div style:inset=inset></div>
        </div>
    }
}

/// One pixel a cell.
fn draw(canvas: &HtmlCanvasElement, scene: &Scene) -> Option<()> {
    let looks = scene.looks.values();
    let (mut least, mut most) = (i64::MAX, i64::MIN);
    for look in looks {
        if let Content::Number(number) = look.content {
            (least, most) = (least.min(number), most.max(number));
        }
    }
    let scale = 1.0 / (most.saturating_sub(least).max(1)) as f32;
    let mut pixels = vec![[0; 4]; looks.len()];
    for (pixel, &Look { content, marks, tint }) in pixels.iter_mut().zip(looks) {
        let stronger = |Tint([red, green, blue, alpha])| [red, green, blue, alpha.saturating_add(alpha / 2)];
        *pixel = match content {
            _ if marks.contains(Marks::CONFLICT) => CONFLICT,
            Content::Queen => QUEEN,
            Content::Number(number) => stronger(Tint::of_share((number - least) as f32 * scale)),
            _ if marks.contains(Marks::THREATENED) => THREAT,
            _ => stronger(tint),
        };
    }
    let size = scene.size();
    canvas.set_width(size.cols as u32);
    canvas.set_height(size.rows as u32);
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size.cols as u32).ok()?;
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.put_image_data(&image, 0.0, 0.0).ok()
}
