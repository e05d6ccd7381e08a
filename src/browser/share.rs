//! The clipboard and the share sheet.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

use super::navigator_has;
use crate::words::t;

/// Copies the text, or shows it to be copied by hand.
pub fn copy(text: String, on_copied: impl FnOnce() + 'static) {
    let written =
        navigator_has("clipboard").then(|| JsFuture::from(window().navigator().clipboard().write_text(&text)));
    spawn_local(async move {
        if let Some(written) = written
            && written.await.is_ok()
        {
            on_copied();
        } else {
            _ = window().prompt_with_message_and_default(&t!("share-copy-by-hand"), &text);
        }
    });
}

/// Opens the share sheet on a phone, and copies elsewhere.
pub fn share(text: String, on_copied: impl FnOnce() + 'static) {
    let is_touch =
        window().match_media("(pointer: coarse)").is_ok_and(|query| query.is_some_and(|query| query.matches()));
    if !is_touch || !navigator_has("share") {
        return copy(text, on_copied);
    }
    let data = ShareData::new();
    data.set_text(&text);
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async move {
        let was_closed = |error: &JsValue| Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError");
        if sheet.await.is_err_and(|error| !was_closed(&error)) {
            copy(text, on_copied);
        }
    });
}
