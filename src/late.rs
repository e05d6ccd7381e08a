//! The views that the first board does not need. They are a wasm file of their own, fetched once it is drawn.

use futoshiki_state::{Action, Screen};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser;
use crate::components::Paper;
use crate::dialogs::Dialogs;
use crate::pages::{FullGridPage, LearnPage, LessonPage, ProblemPage, ProgressPage};
use crate::store::Store;

const NOT_LOADED: &str = "Part of the app could not load. Check your connection, then reload the page.";

#[derive(Clone, Copy)]
pub struct LateViews {
    /// The dialogs, and the sheets that paper shows.
    pub overlays: fn() -> AnyView,
    /// The open page, unless it is Solve or a game.
    pub page: fn() -> AnyView,
}

/// None until they have come. After a failure it tries again whenever one is needed.
pub fn fetch(store: Store) -> ReadSignal<Option<LateViews>> {
    let (views, set_views) = signal(None);
    let fetch = move || async move {
        match load().await {
            Ok(loaded) if views.read_untracked().is_none() => set_views.set(Some(loaded)),
            Ok(_) => {}
            Err(_) => {
                store.send(Action::CloseDialog);
                store.send(Action::Toast(NOT_LOADED.to_owned()));
            }
        }
    };
    let is_needed =
        store.watch(|state| state.dialog.is_some() || !matches!(state.screen, Screen::Solve | Screen::Game(_)));
    Effect::new(move |last_run: Option<()>| {
        if is_needed.get() || last_run.is_none() {
            browser::after_drawing(move || wasm_bindgen_futures::spawn_local(fetch()));
        }
    });
    views
}

/// Whatever only this leads to is split off.
#[wasm_split(late, fallible)]
fn load() -> Result<LateViews, SplitLoaderError> {
    Ok(LateViews { overlays: || view! { <Dialogs /><Paper class="printed" /> }.into_any(), page })
}

fn page() -> AnyView {
    Store::get().peek(|state| match &state.screen {
        Screen::FullGrid(puzzle) => view! { <FullGridPage puzzle=*puzzle.clone() /> }.into_any(),
        Screen::Problem(problem) => view! { <ProblemPage problem=problem.clone() /> }.into_any(),
        Screen::Lesson(_) => view! { <LessonPage /> }.into_any(),
        Screen::Progress(_) => view! { <ProgressPage /> }.into_any(),
        _ => view! { <LearnPage /> }.into_any(),
    })
}
