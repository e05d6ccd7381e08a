//! Checkboxes, choices, text fields and file pickers.

use futoshiki_state::Action;
use leptos::prelude::*;
use web_sys::File;

use crate::browser::files;
use crate::handle::AppHandle;

#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    #[prop(optional)] name: Option<&'static str>,
    checked: Memo<bool>,
    #[prop(into)] action_for: Callback<bool, Action>,
) -> impl IntoView {
    let app = AppHandle::get();
    let on_change = move |event| app.send(action_for.run(event_target_checked(&event)));
    view! {
        <label class="switch">{label}<input type="checkbox" name=name prop:checked=checked on:change=on_change /></label>
    }
}

/// A labelled row of buttons, of which one is pressed.
#[component]
pub fn Choices(#[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <fieldset>
            <legend>{label}</legend>
            <div class="choices">{children()}</div>
        </fieldset>
    }
}

/// A list to pick from. `chosen` and `action_for` go by place in it.
#[component]
pub fn Picker(
    #[prop(into)] label: String,
    options: Vec<String>,
    chosen: Memo<usize>,
    #[prop(into)] action_for: Callback<usize, Action>,
) -> impl IntoView {
    let app = AppHandle::get();
    let option = move |(index, text): (usize, String)| {
        view! { <option value=index.to_string() prop:selected=move || chosen.get() == index>{text}</option> }
    };
    let on_change = move |event| _ = event_target_value(&event).parse().map(|index| app.send(action_for.run(index)));
    view! {
        <label class="field">
            {label.clone()}
            <select aria-label=label on:change=on_change>{options.into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
}

/// A line of text. It acts once its text has been entered, and not on each key.
#[component]
pub fn TextField(
    #[prop(into)] label: String,
    value: String,
    longest: usize,
    action_for: fn(String) -> Action,
) -> impl IntoView {
    let app = AppHandle::get();
    let on_change = move |event| app.send(action_for(event_target_value(&event)));
    view! {
        <label class="field">
            {label}
            <input type="text" maxlength=longest.to_string() autocomplete="off" value=value on:change=on_change />
        </label>
    }
}

#[component]
pub fn FileButton(#[prop(into)] label: String, on_pick: fn(AppHandle, File)) -> impl IntoView {
    let app = AppHandle::get();
    let on_change = move |event| _ = files::picked(&event).map(|file| on_pick(app, file));
    view! { <label class="button">{label}<input class="unseen" type="file" on:change=on_change /></label> }
}
