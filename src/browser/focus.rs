//! Keyboard focus.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

/// The main board's one tab stop.
pub const CURSOR: &str = "[data-board] [tabindex='0']";
/// Where focus goes when its element is removed, best first. These take it at once, as Enter may follow.
const BUTTON_REFUGES: [&str; 3] = ["dialog[open] textarea", "dialog[open] button", ".reading .actions > :last-child"];
/// These wait for the frame, as focusing would lay out a new page in the task that built it.
const PAGE_REFUGES: [&str; 2] = [CURSOR, "main h1"];

pub fn move_to(selector: &str) {
    if let Some(element) = super::find(selector) {
        _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// For a page that is about to go: removing a focused element forces a layout too.
pub fn release() {
    if let Some(element) = super::find("main :focus") {
        _ = element.unchecked_ref::<HtmlElement>().blur();
    }
}

fn rescue(refuges: &[&str]) {
    for refuge in refuges {
        if super::find("body :focus").is_none() {
            move_to(refuge);
        }
    }
}

/// Sees to it that focus never drops to the body because a panel or page was replaced.
pub fn keep() {
    let focused: Rc<Cell<Option<Element>>> = Rc::default();
    let remember = Rc::clone(&focused);
    super::listen("focusin", move |event| remember.set(super::target_within(&event, "*")));
    let on_change = Closure::<dyn Fn()>::new(move || {
        let last = focused.take();
        let is_lost = last.as_ref().is_some_and(|last| !last.is_connected());
        focused.set(last);
        if is_lost {
            rescue(&BUTTON_REFUGES);
            super::after_drawing(|| rescue(&PAGE_REFUGES));
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(on_change.into_js_value().unchecked_ref()) {
        _ = observer.observe_with_options(&document(), &options);
    }
}
