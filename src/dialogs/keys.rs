//! The list of keys.

use leptos::prelude::*;

const KEYS: [(&str, &str); 14] = [
    ("Arrows", "Move; Home and End go to the row's ends"),
    ("1 to 9", "Enter a number"),
    ("0, Backspace, Delete", "Erase"),
    ("< >", "Solve: set or clear the sign to the right"),
    ("^ or A, V", "Solve: set or clear the sign below"),
    ("S", "Solve the puzzle"),
    ("H", "Next step, or a hint"),
    ("N", "Play: notes on or off. Solve: clues or my numbers"),
    ("Shift + 1 to 9", "Play: jot a note"),
    ("Shift + arrows", "Play: select several cells, as a drag or Shift + click does"),
    ("P", "Pause"),
    ("Ctrl + Z, Ctrl + Y", "Undo, redo"),
    ("Ctrl + V", "Solve: paste a puzzle"),
    ("Esc", "Close a reason or a dialog"),
];

#[component]
pub fn Keys() -> impl IntoView {
    let row = |(keys, meaning): (&'static str, &'static str)| {
        view! {
            <dt>{keys}</dt>
            <dd>{meaning}</dd>
        }
    };
    view! { <dl class="keys">{KEYS.into_iter().map(row).collect_view()}</dl> }
}
