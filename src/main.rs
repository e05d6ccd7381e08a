//! The futoshiki web app: Leptos components that draw `futoshiki-state` and send it actions.
//!
//! Each module uses only those below it: `app`, `pages`, `dialogs`, `components`, `store`, `browser`, `words`.

mod app;
mod browser;
mod components;
mod dialogs;
mod pages;
mod store;
#[allow(dead_code, unused_imports, unused_macros, reason = "the views do not take their words from here yet")]
mod words;

use futoshiki_messages::Catalogue;
use wasm_bindgen::prelude::*;

/// Runs as soon as the wasm has loaded, before [`start`].
fn main() {
    if cfg!(debug_assertions) {
        console_error_panic_hook::set_once();
    }
}

/// Draws the app. `public/boot.js` calls this with the Fluent source that it has fetched for the page's language.
#[wasm_bindgen]
pub fn start(language: &str, catalogue: String) -> Result<(), JsError> {
    words::set_catalogue(Catalogue::new(language, catalogue)?);
    leptos::mount::mount_to_body(app::App);
    Ok(())
}
