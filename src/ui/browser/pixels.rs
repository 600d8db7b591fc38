//! Having the browser decode a picture.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlImageElement, Url};

/// A picture whose size is known. It is not decoded until its pixels are wanted.
pub struct Image(HtmlImageElement);

impl Image {
    pub async fn open(file: &File) -> Result<Self, JsValue> {
        let (image, url) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(file)?);
        let loading = Promise::new(&mut |resolve, reject| {
            image.set_onload(Some(&resolve));
            image.set_onerror(Some(&reject));
        });
        image.set_src(&url);
        loading.await.map(|_| Self(image))
    }

    /// It lasts as long as the page, since Undo may bring the picture back.
    pub fn url(&self) -> String {
        self.0.src()
    }

    pub fn area(&self) -> f64 {
        f64::from(self.0.natural_width()) * f64::from(self.0.natural_height())
    }

    /// Its width, its height and its pixels on white, scaled down if it has more than `most`.
    pub async fn pixels(&self, most: usize) -> Result<([usize; 2], Vec<u8>), JsValue> {
        let scale = (most as f64 / self.area()).sqrt().min(1.0);
        let size =
            [self.0.natural_width(), self.0.natural_height()].map(|side| (f64::from(side) * scale) as usize);
        let ((_, context), [width, height]) =
            (super::canvas::blank(size.into())?, size.map(|side| side as f64));
        self.0.decode().await?;
        // Without this, thin lines are lost in scaling.
        Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
        context.set_fill_style_str("#fff");
        context.fill_rect(0.0, 0.0, width, height);
        context.draw_image_with_html_image_element_and_dw_and_dh(&self.0, 0.0, 0.0, width, height)?;
        Ok((size, context.get_image_data(0.0, 0.0, width, height)?.data().0))
    }
}
