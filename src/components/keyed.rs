//! Content that is built afresh when its key changes.

use leptos::either::Either;
use leptos::prelude::*;

/// Builds its children afresh whenever `by` changes.
///
/// Leptos otherwise reuses an old view's elements, and with them their focus, scroll and finished animations.
/// It reuses nothing between the two sides of an `Either`, so this component changes sides with each key.
#[component]
pub fn Keyed<T: Send + Sync + 'static>(by: Memo<T>, children: ChildrenFn) -> impl IntoView {
    let mut is_left = false;
    move || {
        drop(by.read());
        is_left = !is_left;
        let content = untrack(|| children());
        if is_left { Either::Left(content) } else { Either::Right(content) }
    }
}
