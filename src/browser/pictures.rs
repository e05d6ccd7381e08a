//! Decoding a picture, which the browser does, and drawing one.

use futoshiki_scan::{LONGEST_SIDE, MOST_BYTES, MOST_PIXELS, ScanError};
use js_sys::{Promise, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, ImageBitmap, ImageData, Url};

/// Decodes a picture upright, and no larger than the reader can use.
pub async fn decode(file: &File) -> Result<HtmlCanvasElement, ScanError> {
    if file.size() > MOST_BYTES as f64 {
        return Err(ScanError::TooManyBytes);
    }
    if count_pixels(file).await.map_err(|_| ScanError::Damaged)? > MOST_PIXELS {
        return Err(ScanError::TooManyPixels);
    }
    shrunk(file).await.map_err(|_| ScanError::Damaged)
}

/// An image that is never shown is measured without being decoded.
async fn count_pixels(file: &File) -> Result<u64, JsValue> {
    let (image, url) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(file)?);
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&url);
    let outcome = JsFuture::from(loaded).await;
    Url::revoke_object_url(&url)?;
    outcome.map(|_| u64::from(image.natural_width()) * u64::from(image.natural_height()))
}

async fn shrunk(file: &File) -> Result<HtmlCanvasElement, JsValue> {
    let bitmap: ImageBitmap = JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    // It shrinks by a whole factor, as the reader itself would, so that each pixel is a plain average.
    let factor = bitmap.width().max(bitmap.height()).div_ceil(LONGEST_SIDE);
    let [width, height] = [bitmap.width(), bitmap.height()].map(|side| side.div_ceil(factor));
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    blank(&canvas, width, height)?.draw_image_with_image_bitmap_and_dw_and_dh(
        &bitmap,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    bitmap.close();
    Ok(canvas)
}

/// The picture's red, green, blue and alpha bytes. They stay outside the page's wasm memory, which never shrinks.
pub fn pixels(picture: &HtmlCanvasElement) -> Result<Uint8Array, JsValue> {
    let image = context(picture)?.get_image_data(0.0, 0.0, picture.width().into(), picture.height().into())?;
    Ok(js_sys::Reflect::get(&image, &"data".into())?.unchecked_into())
}

pub fn draw_turned(target: &HtmlCanvasElement, picture: &HtmlCanvasElement, quarter_turns: u8) -> Result<(), JsValue> {
    let upright = [picture.width(), picture.height()];
    let [width, height] = if quarter_turns.is_multiple_of(2) { upright } else { [upright[1], upright[0]] };
    let context = blank(target, width, height)?;
    context.translate(f64::from(width) / 2.0, f64::from(height) / 2.0)?;
    context.rotate(f64::from(quarter_turns) * std::f64::consts::FRAC_PI_2)?;
    context.draw_image_with_html_canvas_element(picture, f64::from(upright[0]) / -2.0, f64::from(upright[1]) / -2.0)
}

pub fn draw_greys(target: &HtmlCanvasElement, greys: &[u8], side: u32) -> Result<(), JsValue> {
    let mut pixels = vec![[u8::MAX; 4]; greys.len()];
    for (pixel, &grey) in pixels.iter_mut().zip(greys) {
        *pixel = [grey, grey, grey, u8::MAX];
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), side)?;
    blank(target, side, side)?.put_image_data(&image, 0.0, 0.0)
}

fn blank(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    context(canvas)
}

fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}
