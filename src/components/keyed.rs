//! Content that is built afresh when its key changes.

use leptos::prelude::*;

/// Leptos otherwise reuses an old view's elements, and with them their focus, scroll and finished animations.
#[component]
pub fn Keyed(#[prop(into)] by: Signal<String>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [by.get()] key=String::clone children=move |_| untrack(|| children()) /> }
}
