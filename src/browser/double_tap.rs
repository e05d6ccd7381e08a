//! Drops the second half of a double tap, for every control at once.
//!
//! It goes by target and time. A click's own count is no use: Android counts a quick tap on the next key as the second,
//! and iOS counts every tap as the first.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent};

/// Two taps within this time may be a double tap. New buttons take no tap for the time `--settling` in the style
/// sheets, which must be at least as long.
const MILLISECONDS: f64 = 400.0;
/// A finger that means to tap one spot twice lands within this distance.
const PIXELS: i32 = 30;
/// Whatever a tap acts on.
const CONTROLS: &str = "button, a, label, [data-cell], [data-gap], .board-frame, dialog";

struct Tap {
    control: Element,
    /// Whether the control was meant to be tapped in quick succession, as Undo is.
    repeats: bool,
    x: i32,
    y: i32,
    time: f64,
}

impl Tap {
    fn of(click: &MouseEvent) -> Option<Self> {
        let control = super::target_within(click, CONTROLS)?;
        let repeats = control.matches("dialog, [data-repeats], [data-repeats] *").unwrap_or(false);
        Some(Self { control, repeats, x: click.client_x(), y: click.client_y(), time: click.time_stamp() })
    }

    /// Whether the click lands on the same control again, or on whatever this tap has put in its place.
    fn is_doubled_by(&self, click: &MouseEvent) -> bool {
        let is_near = (click.client_x() - self.x).abs() <= PIXELS && (click.client_y() - self.y).abs() <= PIXELS;
        let is_on_it = super::target_within(click, CONTROLS).as_ref() == Some(&self.control);
        click.time_stamp() - self.time < MILLISECONDS
            && if is_on_it { !self.repeats } else { is_near && !self.is_still_on_its_control() }
    }

    fn is_still_on_its_control(&self) -> bool {
        let there = document().element_from_point(self.x as f32, self.y as f32);
        let on_the_board = |element: &Element| element.closest(".board-frame").ok().flatten();
        // A browser moves a tap onto a cell nearby, so anywhere on the board will do for that.
        on_the_board(&self.control).as_ref().unwrap_or(&self.control).contains(there.as_deref())
    }
}

pub fn guard() {
    let last: RefCell<Option<Tap>> = RefCell::default();
    let on_click = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        // A click from the keyboard has no count, and a label passes its own click on to its input.
        let is_a_tap = |click: &&MouseEvent| click.detail() > 0 && super::target_within(click, "label input").is_none();
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(is_a_tap) else { return };
        if last.borrow().as_ref().is_some_and(|last| last.is_doubled_by(click)) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            last.replace(Tap::of(click));
        }
    });
    // Listening in the capture phase puts this before every other listener.
    _ = window().add_event_listener_with_callback_and_bool("click", on_click.into_js_value().unchecked_ref(), true);
}
