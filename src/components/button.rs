//! A button that sends an action.

use futoshiki_state::Action;
use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use crate::handle::AppHandle;

#[component]
pub fn Button(
    #[prop(into)] action: Action,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// The accessible name, where the text is missing or too short to stand alone.
    #[prop(optional, into)]
    label: Option<String>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    /// Whether it is on. None while it is no toggle.
    #[prop(optional, into)]
    pressed: MaybeProp<bool>,
    #[prop(optional)] closes_dialog: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let app = AppHandle::get();
    let repeats = action.is_a_step();
    let press = move |_| {
        if enabled.is_none_or(|enabled| enabled.get_untracked()) {
            if closes_dialog {
                app.send(Action::CloseDialog);
            }
            app.send(action.clone());
        }
    };
    // The `disabled` attribute is avoided, as a button that gains it drops the focus.
    let aria_disabled = move || enabled.is_some_and(|enabled| !enabled.get()).then_some("true");
    let aria_pressed = move || pressed.get().map(|is_on| if is_on { "true" } else { "false" });
    view! {
        <button
            type="button"
            class=class
            aria-label=label.clone()
            title=label
            aria-disabled=aria_disabled
            aria-pressed=aria_pressed
            data-repeats=repeats
            on:click=press
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            {children.map(|children| children())}
        </button>
    }
}
