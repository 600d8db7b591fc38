//! Drawing a picture as pixels, without holding the page.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::files::{blob, save, temporary_url};

pub(super) fn blank(
    (width, height): (usize, usize),
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Ok((canvas, context))
}

/// Draws SVG layers one over another, and lets the page run between them. `progress` hears the percentage
/// that is done.
pub async fn rasterize(
    layers: &[String],
    (width, height): (usize, usize),
    progress: fn(usize),
) -> Result<HtmlCanvasElement, JsValue> {
    let (canvas, context) = blank((width, height))?;
    for (done, layer) in layers.iter().enumerate() {
        progress(100 * done / layers.len());
        let image = HtmlImageElement::new()?;
        image.set_src(&temporary_url(&blob("image/svg+xml", layer)?)?);
        image.decode().await?;
        context.draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            width as f64,
            height as f64,
        )?;
        // Reading a pixel makes the browser draw this layer now, and not all of them at the end.
        context.get_image_data(0.0, 0.0, 1.0, 1.0)?;
    }
    Ok(canvas)
}

pub async fn download_png(name: &str, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
    let png = Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve)).await?;
    save(name, &png.dyn_into()?)
}
