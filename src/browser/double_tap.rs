//! Drops the second half of a double tap, for every control at once.
//!
//! It goes by target and time. A click's own count is no use: Android counts a quick tap on the next key as the second,
//! and iOS counts every tap as the first.

use std::cell::RefCell;
use std::mem::take;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent};

/// Two taps within this time may be a double tap. New buttons take no tap for the time `--settling` in the style
/// sheets, which must be at least as long.
const MILLISECONDS: f64 = 400.0;
/// A finger that means to tap one spot twice lands within this distance.
const PIXELS: i32 = 30;
/// Two taps this close on a board mean the same cell, even if one of them has landed in the gap beside it.
const PIXELS_ON_A_BOARD: i32 = 12;
/// Whatever a tap acts on.
const CONTROLS: &str = "button, a, label, [data-cell], [data-gap], .board-frame, dialog";

struct Tap {
    control: Element,
    /// Whether the control was meant to be tapped in quick succession, as Undo is.
    repeats: bool,
    /// Whether it was on a label, which has yet to pass the click on to its input.
    will_be_passed_on: bool,
    x: i32,
    y: i32,
    time: f64,
}

impl Tap {
    fn of(click: &MouseEvent) -> Option<Self> {
        let control = super::target_within(click, CONTROLS)?;
        let repeats = control.matches("dialog, [data-repeats], [data-repeats] *").unwrap_or(false);
        let will_be_passed_on = control.tag_name() == "LABEL" && !is_on_an_input(click);
        let (x, y, time) = (click.client_x(), click.client_y(), click.time_stamp());
        Some(Self { control, repeats, will_be_passed_on, x, y, time })
    }

    /// Whether the click lands on the same control again, or on whatever this tap has put in its place.
    fn is_doubled_by(&self, click: &MouseEvent) -> bool {
        let distance = (click.client_x() - self.x).abs().max((click.client_y() - self.y).abs());
        let is_on_it = super::target_within(click, CONTROLS).as_ref() == Some(&self.control)
            || self.board().is_some() && distance <= PIXELS_ON_A_BOARD;
        click.time_stamp() - self.time < MILLISECONDS
            && if is_on_it { !self.repeats } else { distance <= PIXELS && !self.is_still_on_its_control() }
    }

    fn board(&self) -> Option<Element> {
        self.control.closest(".board-frame").ok().flatten()
    }

    fn is_still_on_its_control(&self) -> bool {
        let there = document().element_from_point(self.x as f32, self.y as f32);
        // A browser moves a tap onto a cell nearby, so anywhere on the board will do for that.
        self.board().as_ref().unwrap_or(&self.control).contains(there.as_deref())
    }
}

fn is_on_an_input(click: &Event) -> bool {
    super::target_within(click, "label input, label select").is_some()
}

pub fn guard() {
    let last: RefCell<Option<Tap>> = RefCell::default();
    let on_click = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        if is_on_an_input(&event) && last.borrow_mut().as_mut().is_some_and(|tap| take(&mut tap.will_be_passed_on)) {
            return;
        }
        // A click from the keyboard has no count.
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else { return };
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
