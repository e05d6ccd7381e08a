//! The views that the first board does not need. They are a wasm file of their own, fetched once it is drawn.

use futoshiki_state::{Action, Screen};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser;
use crate::components::Paper;
use crate::dialogs::Dialogs;
use crate::pages::{LearnPage, LessonPage, ProgressPage};
use crate::store::Store;

const NOT_LOADED: &str = "Part of the app could not load. Check your connection, then reload the page.";

#[derive(Clone, Copy)]
pub struct LateViews {
    /// The dialogs, and the sheets that paper shows.
    pub overlays: fn() -> AnyView,
    /// Learn, a lesson or Progress, whichever is open.
    pub page: fn() -> AnyView,
}

/// None until they have come.
pub fn fetch(store: Store) -> ReadSignal<Option<LateViews>> {
    let (views, set_views) = signal(None);
    browser::after_drawing(move || {
        wasm_bindgen_futures::spawn_local(async move {
            match load().await {
                Ok(loaded) => set_views.set(Some(loaded)),
                Err(_) => store.send(Action::Toast(NOT_LOADED.to_owned())),
            }
        });
    });
    views
}

/// Whatever only this leads to is split off.
#[wasm_split(late, fallible)]
fn load() -> Result<LateViews, SplitLoaderError> {
    Ok(LateViews { overlays: || view! { <Dialogs /><Paper class="printed" /> }.into_any(), page })
}

fn page() -> AnyView {
    Store::get().peek(|state| match state.screen {
        Screen::Lesson(_) => view! { <LessonPage /> }.into_any(),
        Screen::Progress(_) => view! { <ProgressPage /> }.into_any(),
        _ => view! { <LearnPage /> }.into_any(),
    })
}
