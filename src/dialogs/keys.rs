//! The list of keys.

use leptos::prelude::*;

use crate::words::t;

#[component]
pub fn KeysDialog() -> impl IntoView {
    let keys = [
        (t!("key-move"), t!("key-move-does")),
        (t!("key-digit"), t!("key-digit-does")),
        (t!("key-erase"), t!("key-erase-does")),
        (t!("key-sign-right"), t!("key-sign-right-does")),
        (t!("key-sign-below"), t!("key-sign-below-does")),
        (t!("key-solve"), t!("key-solve-does")),
        (t!("key-hint"), t!("key-hint-does")),
        (t!("key-step"), t!("key-step-does")),
        (t!("key-mode"), t!("key-mode-does")),
        (t!("key-note"), t!("key-note-does")),
        (t!("key-select"), t!("key-select-does")),
        (t!("key-pause"), t!("key-pause-does")),
        (t!("key-undo"), t!("key-undo-does")),
        (t!("key-paste"), t!("key-paste-does")),
        (t!("key-close"), t!("key-close-does")),
    ];
    let row = |(keys, meaning): (String, String)| {
        view! {
            <dt>{keys}</dt>
            <dd>{meaning}</dd>
        }
    };
    view! { <dl class="keys">{keys.into_iter().map(row).collect_view()}</dl> }
}
