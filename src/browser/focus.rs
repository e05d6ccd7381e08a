//! Keyboard focus.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

/// Where focus goes when its element is removed, best first.
const REFUGES: [&str; 5] = [
    "dialog[open] textarea",
    "dialog[open] button",
    ".actions.reading .primary",
    "[data-board] [tabindex='0']",
    "main h1",
];

pub fn move_to(element: &Element) {
    _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// Sees to it that focus never drops to the body because a panel or page was replaced.
pub fn keep() {
    let focused: Rc<Cell<Option<Element>>> = Rc::default();
    let remember = Rc::clone(&focused);
    super::listen("focusin", move |event| remember.set(super::target_within(&event, "*")));
    let rescue = Closure::<dyn Fn()>::new(move || {
        let last = focused.take();
        let is_lost = last.as_ref().is_some_and(|last| !last.is_connected()) && super::find("body :focus").is_none();
        focused.set(last);
        if is_lost && let Some(refuge) = REFUGES.into_iter().find_map(super::find) {
            move_to(&refuge);
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(rescue.into_js_value().unchecked_ref()) {
        _ = observer.observe_with_options(&document(), &options);
    }
}
