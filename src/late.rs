//! The views that the first board does not need. They are a wasm file of their own, fetched after the first frame.

use futoshiki_state::play::Advice;
use futoshiki_state::{Action, AppState, Screen};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser;
use crate::components::{DrawPart, LatePart, LateViews, Paper};
use crate::dialogs::Dialogs;
use crate::pages::{FullGridPage, GameReadout, LearnPage, LessonPage, ProblemPage, ProgressPage, SolveReadout};
use crate::store::Store;

const NOT_LOADED: &str = "Part of the app could not load. Check your connection, then reload the page.";

/// Provides [`LateViews`]. After a failure it tries again whenever one is needed.
pub fn fetch(store: Store) {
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
    let needed_on = store.watch(|state| is_needed(state).then(|| state.page()));
    Effect::new(move |last_run: Option<()>| {
        if needed_on.read().is_some() || last_run.is_none() {
            browser::after_drawing(move || wasm_bindgen_futures::spawn_local(fetch()));
        }
    });
    provide_context(LateViews(views));
}

fn is_needed(state: &AppState) -> bool {
    state.dialog.is_some()
        || match &state.screen {
            Screen::Solve => !state.solve.is_editing(),
            Screen::Game(page) => *page.advice() != Advice::None || page.open.finish().is_some(),
            _ => true,
        }
}

/// Whatever only this leads to is split off.
#[wasm_split(late, fallible)]
fn load() -> Result<DrawPart, SplitLoaderError> {
    Ok(|part| match part {
        LatePart::Overlays => view! { <Dialogs /><Paper class="printed" /> }.into_any(),
        LatePart::Page => page(),
        LatePart::SolveReadout => view! { <SolveReadout /> }.into_any(),
        LatePart::GameReadout => view! { <GameReadout /> }.into_any(),
    })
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
