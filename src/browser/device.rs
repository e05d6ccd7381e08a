//! What depends on the device: its colours, and how it keeps storage.

use futoshiki_state::{StorageBackend, Theme};
use js_sys::Reflect;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::storage::WebStorage;

/// `boot.js` reads this, to show the theme before the app has started.
const DARK_MEDIA_KEY: &str = "futoshiki-dark-media";

/// The dark style sheet, and the colour of the browser's own bar, each apply by a media query.
pub fn set_theme(theme: Theme) {
    let media = match theme {
        Theme::System => "screen and (prefers-color-scheme: dark)",
        Theme::Light => "not all",
        Theme::Dark => "screen",
    };
    _ = WebStorage::Local.set(DARK_MEDIA_KEY, media);
    let Ok(links) = document().query_selector_all("[data-dark]") else { return };
    for link in (0..links.length()).filter_map(|index| links.get(index)) {
        _ = link.unchecked_ref::<Element>().set_attribute("media", media);
    }
}

/// Asks the browser not to clear storage when it is short of room.
pub fn keep_storage() {
    if super::navigator_has("storage") {
        _ = window().navigator().storage().persist();
    }
}

/// Where Safari is running. It clears a site's storage after seven days of use without a visit, unless the site has
/// been added to the Home Screen or the Dock.
#[derive(Clone, Copy)]
pub enum SafariTab {
    OnPhoneOrTablet,
    OnMac,
}

/// None in an app that has been added, and in other browsers, as none of those sets `navigator.standalone` to false.
pub fn safari_tab() -> Option<SafariTab> {
    let navigator = window().navigator();
    let is_safari = Reflect::get(&navigator, &"standalone".into()).is_ok_and(|standalone| standalone == false);
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    is_safari.then(|| if navigator.max_touch_points() > 0 { SafariTab::OnPhoneOrTablet } else { SafariTab::OnMac })
}
