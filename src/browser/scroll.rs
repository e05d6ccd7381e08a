//! Brings a long page back to where it was scrolled to.

use futoshiki_state::{Page, StorageBackend};
use leptos::prelude::window;

use super::storage::WebStorage;

/// The browser cannot do this itself, because the page is not drawn yet when it tries.
pub fn keep(page: Page) {
    let name = format!("futoshiki-scroll-{}", page.id());
    if let Some(top) = WebStorage::Session.get(&name).ok().flatten().and_then(|top| top.parse().ok()) {
        super::after_drawing(move || window().scroll_to_with_x_and_y(0.0, top));
    }
    super::listen("scroll", move |_| {
        _ = WebStorage::Session.set(&name, &window().scroll_y().unwrap_or_default().to_string());
    });
}
