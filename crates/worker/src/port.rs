//! Messages between a Web Worker and the page.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &Array);
}

/// In a development build, makes a panic print its message and place in the browser's console.
pub fn report_panics() {
    if cfg!(debug_assertions) {
        console_error_panic_hook::set_once();
    }
}

/// Reads a request that the page has sent.
pub fn decode<T: DeserializeOwned>(request: &[u8]) -> Result<T, JsError> {
    postcard::from_bytes(request).map_err(|_| JsError::new("the request was garbled"))
}

/// Sends a reply to the page.
pub fn post(reply: impl Serialize) {
    post_message(&Array::of1(&encode(reply)));
}

/// Sends a reply, followed by a picture's width and its pixels, which the page's wasm then never has to hold.
pub fn post_with_picture(reply: impl Serialize, width: u32, pixels: &[u8]) {
    post_message(&Array::of3(&encode(reply), &width.into(), &Uint8Array::from(pixels)));
}

fn encode(reply: impl Serialize) -> Uint8Array {
    postcard::to_allocvec(&reply).unwrap_or_default().as_slice().into()
}
