//! Ways into and out of the page: files and the clipboard.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlDocument, HtmlElement, HtmlTextAreaElement, Url,
};

/// Puts text on the clipboard, and says whether that worked.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
        || copy_by_selection(text).unwrap_or(false)
}

/// Over plain HTTP, as on a classroom's own server, there is no clipboard API.
fn copy_by_selection(text: &str) -> Result<bool, JsValue> {
    let focused = document().active_element();
    let area: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    area.set_class_name("unseen");
    area.set_value(text);
    document().body().ok_or(JsValue::NULL)?.append_child(&area)?;
    area.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    area.remove();
    if let Some(focused) = focused {
        super::focus(focused.unchecked_ref::<HtmlElement>());
    }
    copied
}

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save(name, &blob(media_type, text)?)
}

pub async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    let buffer = file.array_buffer().await?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

pub(super) fn blob(media_type: &str, text: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(&format!("{media_type};charset=utf-8"));
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(text.as_bytes())), &options)
}

pub(super) fn save(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&temporary_url(blob)?);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

/// The browser reads a blob some time after it is given the URL.
pub(super) fn temporary_url(blob: &Blob) -> Result<String, JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let revoked = url.clone();
    set_timeout(move || drop(Url::revoke_object_url(&revoked)), Duration::from_secs(60));
    Ok(url)
}
