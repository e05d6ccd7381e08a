//! Parts of the layout that Solve, Play and Daily share: a toolbar, the board, and a panel.

use futoshiki_state::Action;
use futoshiki_state::dialog::DialogKind;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::{Button, Icon};
use crate::browser;
use crate::words::t;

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
    view! { <Button action=Action::Open(DialogKind::Menu) class="button square" icon=Icon::Menu label=t!("menu") /> }
}

/// Verdicts and hints, which screen readers announce. When `scroll_on` changes it scrolls to what is new: the causes for
/// a tapped cell, the move on show, or else the top.
#[component]
pub fn Status<T: Send + Sync + 'static>(scroll_on: Memo<T>, children: Children) -> impl IntoView {
    let status = NodeRef::<Div>::new();
    let scroll =
        move || match browser::find(".status .causes").or_else(|| browser::find(".status .move[aria-pressed=true]")) {
            Some(news) => browser::scroll_to(&news, ScrollLogicalPosition::Nearest),
            None => _ = status.try_get_untracked().flatten().map(|status| status.set_scroll_top(0)),
        };
    Effect::new(move || {
        drop(scroll_on.read());
        // Scrolling now would force a layout of a half-drawn page.
        browser::after_drawing(scroll);
    });
    view! { <div class="status" role="status" aria-atomic="false" tabindex="0" node_ref=status>{children()}</div> }
}

/// A progress bar. The style sheet holds it back for a moment, so that quick work shows nothing.
#[component]
pub fn Working(#[prop(optional, into)] cancel: Option<Action>) -> impl IntoView {
    view! {
        <div class="progress">
            <progress aria-label=t!("working")></progress>
            {cancel.map(|action| view! { <Button action>{t!("cancel")}</Button> })}
        </div>
    }
}

/// The main keys, which only a wide screen has room for. The Keys dialog has them all.
#[component]
pub fn Shortcuts(keys: Vec<(String, String)>) -> impl IntoView {
    let shortcut = |(key, meaning): (String, String)| view! { <span><kbd>{key}</kbd>{meaning}</span> };
    view! { <p class="shortcuts">{keys.into_iter().map(shortcut).collect_view()}</p> }
}
