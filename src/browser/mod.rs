//! Thin wrappers around the browser. Listeners and timers end with the view that started them.

pub mod clock;
pub mod files;
pub mod focus;
pub mod location;
pub mod share;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

/// Listens on the window.
pub fn listen(event: &'static str, handler: impl Fn(Event) + 'static) {
    listen_boxed(event, Box::new(handler));
}

fn listen_boxed(event: &'static str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(event, handler);
    on_cleanup(move || listener.remove());
}

pub fn after(milliseconds: i32, action: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(Box::new(action) as Box<dyn FnOnce()>);
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), milliseconds);
}

pub fn before_paint(action: fn()) {
    _ = window().request_animation_frame(Closure::once_into_js(Box::new(action) as Box<dyn FnOnce()>).unchecked_ref());
}

pub fn every_second(action: impl Fn() + 'static) {
    if let Ok(interval) = set_interval_with_handle(Box::new(action) as Box<dyn Fn()>, std::time::Duration::from_secs(1))
    {
        on_cleanup(move || interval.clear());
    }
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// The element that the event happened on, or the nearest around it, that matches.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok().flatten()
}

/// A `<meta>` value that the build stamped into the page.
pub fn stamped(name: &str) -> String {
    find(&format!("meta[name={name}]")).and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::now())
}
