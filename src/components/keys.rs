//! The keyboard: what each key means, and the list that tells people so.

use futoshiki::{Cell, Side, Size};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::browser::{self, focus};
use crate::reactive::{Handler, State};

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Go(Side, u8),
    Digit(u8),
    Note(u8),
    Erase,
    /// The side of the selected cell, and whether that cell is the smaller.
    Sign(Side, bool),
    Undo,
    Redo,
    SwitchMode,
    Hint,
    Solve,
    Escape,
    Help,
}

const HELP: [(&str, &str); 12] = [
    ("Arrows", "Move; Home and End go to the row's ends"),
    ("1 to 9", "Enter a number"),
    ("0, Backspace, Delete", "Erase"),
    ("< >", "Solve: set or clear the sign to the right"),
    ("^ v", "Solve: set or clear the sign below"),
    ("S", "Solve the puzzle"),
    ("H", "Next step, or a hint"),
    ("N", "Play: notes on or off. Solve: clues or your own numbers"),
    ("Shift + 1 to 9", "Play: jot a note"),
    ("Ctrl + Z, Ctrl + Y", "Undo, redo"),
    ("Ctrl + V", "Solve: paste a puzzle"),
    ("Esc", "Close a reason or a dialog"),
];

pub fn help() -> AnyView {
    let rows = Vec::from(HELP.map(|(keys, meaning)| view! { <dt>{keys}</dt><dd>{meaning}</dd> }));
    view! { <dl class="keys">{rows}</dl> }.into_any()
}

/// Where signs cannot be changed, Shift + 6 is a note rather than `^`.
pub fn listen(edits_signs: bool, on_key: Handler<Key>) {
    browser::listen("keydown", move |event| {
        // Letters act only from within the board and its panel, so speech input cannot set them off.
        let is_on_stage = browser::target_within(&event, ".stage").is_some();
        let is_elsewhere =
            browser::find("dialog[open]").is_some() || browser::target_within(&event, "select, textarea").is_some();
        // Arrows scroll a long reason.
        let is_reading = browser::target_within(&event, ".status").is_some();
        match event.dyn_ref().and_then(|event| read(event, edits_signs)).filter(|_| !is_elsewhere) {
            Some(Key::SwitchMode | Key::Hint | Key::Solve) if !is_on_stage => {}
            Some(Key::Go(..)) if is_reading => {}
            Some(key) => {
                event.prevent_default();
                on_key.run(key);
            }
            None => {}
        }
    });
}

/// For a page that leaves every other key to the browser.
pub fn listen_for(key: Key, action: Handler<()>) {
    browser::listen("keydown", move |event| {
        if event.dyn_ref().and_then(|event| read(event, false)) == Some(key) {
            action.run(());
        }
    });
}

fn read(event: &KeyboardEvent, edits_signs: bool) -> Option<Key> {
    let key = event.key().to_ascii_lowercase();
    // AltGr, which some layouts need for signs, reports as Ctrl and Alt.
    if (event.ctrl_key() || event.meta_key()) && !event.alt_key() {
        return match key.as_str() {
            "z" if !event.shift_key() => Some(Key::Undo),
            "z" | "y" => Some(Key::Redo),
            _ => None,
        };
    }
    if event.alt_key() && !event.ctrl_key() {
        return None;
    }
    Some(match key.as_str() {
        "arrowup" => Key::Go(Side::Up, 1),
        "arrowright" => Key::Go(Side::Right, 1),
        "arrowdown" => Key::Go(Side::Down, 1),
        "arrowleft" => Key::Go(Side::Left, 1),
        "home" => Key::Go(Side::Left, u8::MAX),
        "end" => Key::Go(Side::Right, u8::MAX),
        "0" | "backspace" | "delete" => Key::Erase,
        "<" => Key::Sign(Side::Right, true),
        ">" => Key::Sign(Side::Right, false),
        // On many layouts ^ is a dead key.
        "^" | "dead" if edits_signs => Key::Sign(Side::Down, true),
        "v" => Key::Sign(Side::Down, false),
        "n" => Key::SwitchMode,
        "h" => Key::Hint,
        "s" => Key::Solve,
        "escape" => Key::Escape,
        "?" => Key::Help,
        _ => return key.parse().ok().map(Key::Digit).or_else(|| shifted_digit(event).map(Key::Note)),
    })
}

/// The digit on the key, when Shift has turned it into something else.
fn shifted_digit(event: &KeyboardEvent) -> Option<u8> {
    event.code().strip_prefix("Digit")?.parse().ok().filter(|_| event.shift_key())
}

/// Moves the cursor up to `steps` cells, and the focus with it.
pub fn go(cursor: State<Cell>, size: Size, side: Side, steps: u8) {
    let cell = (0..steps).fold(cursor.get_untracked(), |cell, _| cell.neighbour(side, size).unwrap_or(cell));
    cursor.set(cell);
    browser::find(&format!("[data-board] [data-cell='{}']", cell.index(size))).iter().for_each(focus::move_to);
}
