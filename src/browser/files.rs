//! Files in and out.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};

/// A file's bytes, or what to say about the failure.
pub type Contents = Result<Vec<u8>, &'static str>;

/// Reads at most one byte more than `most`, which is enough to tell that the file is too large.
pub fn read(file: &File, most: usize, then: Box<dyn FnOnce(Contents)>) {
    let start = file.slice_with_i32_and_i32(0, most as i32 + 1);
    wasm_bindgen_futures::spawn_local(async move {
        let buffer = async { wasm_bindgen_futures::JsFuture::from(start?.array_buffer()).await }.await;
        then(
            buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| "The browser could not read that file."),
        );
    });
}

/// The file just picked in an input, which is emptied so that the same file can be picked again.
pub fn picked(event: &web_sys::Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let (url, link) = (
        Url::create_object_url_with_blob(&blob)?,
        document().create_element("a")?.unchecked_into::<HtmlAnchorElement>(),
    );
    link.set_href(&url);
    link.set_download(name);
    link.click();
    super::after(60_000, move || _ = Url::revoke_object_url(&url));
    Ok(())
}
