//! Checkboxes, rows of choices and file pickers.

use futoshiki::{Level, Size};
use futoshiki_state::{Action, AppState};
use futoshiki_worker::Kind;
use leptos::prelude::*;

use super::Button;
use crate::browser::files;
use crate::store::Store;

#[component]
pub fn Checkbox(
    label: &'static str,
    checked: Memo<bool>,
    #[prop(into)] action_for: Callback<bool, Action>,
) -> impl IntoView {
    let store = Store::get();
    let on_change = move |event| store.send(action_for.run(event_target_checked(&event)));
    view! {
        <label class="switch">{label}<input type="checkbox" prop:checked=checked on:change=on_change /></label>
    }
}

/// A labelled row of buttons, of which one is pressed.
#[component]
pub fn Choices(label: &'static str, children: Children) -> impl IntoView {
    view! {
        <fieldset>
            <legend>{label}</legend>
            <div class="choices">{children()}</div>
        </fieldset>
    }
}

#[component]
pub fn KindChoices(
    chosen: fn(&AppState) -> Option<Kind>,
    set_size: fn(Size) -> Action,
    set_level: fn(Level) -> Action,
) -> impl IntoView {
    let store = Store::get();
    let size_button = move |size: Size| {
        let pressed = store.watch(move |state| chosen(state).is_some_and(|kind| kind.size == size));
        view! { <Button action=set_size(size) pressed>{size.to_string()}</Button> }
    };
    let level_button = move |level: Level| {
        let pressed = store.watch(move |state| chosen(state).is_some_and(|kind| kind.level == level));
        view! { <Button action=set_level(level) pressed>{level.to_string()}</Button> }
    };
    // A 3×3 can be solved, but is not generated.
    view! {
        <Choices label="Size">{Size::all().skip(1).map(size_button).collect_view()}</Choices>
        <Choices label="Level">{Level::PLAYABLE.into_iter().map(level_button).collect_view()}</Choices>
    }
}

/// Sends the picked file's bytes, up to one more than `most_bytes`.
#[component]
pub fn FileButton(label: &'static str, most_bytes: usize, action_for: fn(Option<Vec<u8>>) -> Action) -> impl IntoView {
    let store = Store::get();
    let on_change = move |event| {
        if let Some(file) = files::picked(&event) {
            files::read(&file, most_bytes, Box::new(move |bytes| store.send(action_for(bytes))));
        }
    };
    view! { <label class="button">{label}<input class="unseen" type="file" on:change=on_change /></label> }
}
