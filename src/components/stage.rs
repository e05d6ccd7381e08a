//! Parts of the layout that Solve, Play and Daily share: a toolbar, the board, and a panel.

use futoshiki_state::Action;
use futoshiki_state::dialog::DialogKind;
use leptos::html::Div;
use leptos::prelude::*;

use super::{Button, Icon};
use crate::browser;

#[component]
pub fn Toolbar(#[prop(into)] title: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="toolbar">
            <h1 tabindex="-1">{title}</h1>
            {children.map(|children| children())}
            <MenuButton />
        </div>
    }
}

#[component]
fn MenuButton() -> impl IntoView {
    view! { <Button action=Action::Open(DialogKind::Menu) class="button square" icon=Icon::Menu label="Menu" /> }
}

/// Verdicts and hints, which screen readers announce. It scrolls back to the top when `topic` changes.
#[component]
pub fn Status(topic: Memo<String>, children: Children) -> impl IntoView {
    let status = NodeRef::<Div>::new();
    Effect::new(move || {
        drop(topic.read());
        // Scrolling now would force a layout of a half-drawn page.
        browser::after_drawing(move || _ = status.try_get_untracked().flatten().map(|status| status.set_scroll_top(0)));
    });
    view! { <div class="status" role="status" tabindex="0" node_ref=status>{children()}</div> }
}

/// The style sheet holds it back for a moment, so that quick work shows nothing.
#[component]
pub fn Working(#[prop(optional, into)] cancel: Option<Action>) -> impl IntoView {
    view! {
        <div class="progress">
            <progress aria-label="Working"></progress>
            {cancel.map(|action| view! { <Button action>"Cancel"</Button> })}
        </div>
    }
}

/// The main keys, which only a wide screen has room for. The Keys dialog has them all.
#[component]
pub fn Shortcuts(keys: &'static [(&'static str, &'static str)]) -> impl IntoView {
    let shortcut = |&(key, meaning): &(&'static str, &'static str)| view! { <span><kbd>{key}</kbd>{meaning}</span> };
    view! { <p class="shortcuts">{keys.iter().map(shortcut).collect_view()}</p> }
}
