//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::route::Route;

const RETRY_MS: i32 = 1000;

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn route() -> Route {
    Route::parse(&hash())
}

pub fn go(link: &str) {
    _ = window().location().set_hash(link);
}

/// Changes the address without opening it or adding to the history.
pub fn replace(link: String) {
    let before = hash();
    if window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link))).is_err() {
        // Safari refuses a burst of changes. Only the latest is worth another try.
        PENDING.set(Some(link));
        super::after(RETRY_MS, move || PENDING.take().filter(|_| hash() == before).into_iter().for_each(replace));
    } else {
        PENDING.take();
    }
}

thread_local! {
    static PENDING: std::cell::Cell<Option<String>> = const { std::cell::Cell::new(None) };
}

/// The full address of a link within the app.
pub fn absolute(link: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{link}", here.split(['#', '?']).next().unwrap_or_default())
}
