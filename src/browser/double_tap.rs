//! Drops the second half of a double tap when the first has put something else under the finger.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent};

/// Two taps within this time, and within `PIXELS` of each other, are a double tap. New buttons take no tap for
/// the time `--settling` in the style sheets, which must be at least as long.
const MILLISECONDS: f64 = 400.0;
const PIXELS: i32 = 30;

struct Tap {
    control: Element,
    x: i32,
    y: i32,
    time: f64,
}

impl Tap {
    fn is_repeated_by(&self, event: &MouseEvent) -> bool {
        event.time_stamp() - self.time < MILLISECONDS
            && (event.client_x() - self.x).abs() <= PIXELS
            && (event.client_y() - self.y).abs() <= PIXELS
    }

    fn is_still_on_its_control(&self) -> bool {
        let there = document().element_from_point(self.x as f32, self.y as f32);
        self.control.contains(there.as_deref())
    }
}

pub fn guard() {
    let last: RefCell<Option<Tap>> = RefCell::default();
    let on_click = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        // A click from the keyboard, or from a label to its input, has no count.
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else { return };
        if last.borrow().as_ref().is_some_and(|last| last.is_repeated_by(click) && !last.is_still_on_its_control()) {
            event.prevent_default();
            event.stop_propagation();
            return;
        }
        let control = super::target_within(&event, "button, a, label, .board-frame, dialog");
        last.replace(control.map(|control| Tap {
            control,
            x: click.client_x(),
            y: click.client_y(),
            time: event.time_stamp(),
        }));
    });
    // Listening in the capture phase puts this before every other listener.
    _ = window().add_event_listener_with_callback_and_bool("click", on_click.into_js_value().unchecked_ref(), true);
}
