//! Files in and out.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};

/// The id of the Solve page's input for pictures.
pub const PICTURE_INPUT: &str = "photo";

/// Reads at most one byte more than `most`, which is enough to tell that the file is too large.
/// `then` gets None if the browser cannot read it.
pub fn read(file: &File, most: usize, then: Box<dyn FnOnce(Option<Vec<u8>>)>) {
    let start = file.slice_with_f64_and_f64(0.0, most as f64 + 1.0);
    spawn_local(async move {
        let buffer = async { JsFuture::from(start?.array_buffer()).await }.await;
        then(buffer.ok().map(|buffer| Uint8Array::new(&buffer).to_vec()));
    });
}

/// The file just picked in an input, which is emptied so that the same file can be picked again.
pub fn picked(event: &web_sys::Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Asks the system for a picture: a new one from its camera if `captures`, and otherwise one from its picker.
pub fn pick_picture(captures: bool) {
    if let Some(input) = document().get_element_by_id(PICTURE_INPUT) {
        _ = if captures { input.set_attribute("capture", "environment") } else { input.remove_attribute("capture") };
        input.unchecked_ref::<HtmlInputElement>().click();
    }
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    super::after(60_000, move || _ = Url::revoke_object_url(&url));
    Ok(())
}
