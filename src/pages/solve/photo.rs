//! The Photo button, and checking a grid against the photo that it was read from.

use futoshiki::SolutionCount;
use futoshiki_state::solve::SolveAction;
use futoshiki_worker::reader::STRAIGHT_SIDE;
use leptos::html::Canvas;
use leptos::prelude::*;

use crate::browser::{files, pictures};
use crate::components::Button;
use crate::handle::AppHandle;
use crate::words::t;

/// Without `capture`, a phone offers both its camera and its gallery.
#[component]
pub fn PhotoButton() -> impl IntoView {
    let app = AppHandle::get();
    let is_hidden = app.watch(|state| !state.solve.is_editing());
    let on_change = move |event| _ = files::picked(&event).map(|file| app.open_picture(file));
    view! {
        <label class="button" hidden=is_hidden>
            {t!("solve-photo")}
            <input id="photo" class="unseen" type="file" accept="image/*" on:change=on_change />
        </label>
    }
}

#[component]
pub fn SourcePhotoCanvas() -> impl IntoView {
    let greys = AppHandle::get().watch(|state| state.solve.source_photo().map(|photo| photo.greys.clone()));
    let canvas = NodeRef::<Canvas>::new();
    Effect::new(move || {
        if let Some((canvas, greys)) = canvas.get().zip(greys.get()) {
            _ = pictures::draw_greys(&canvas, &greys, STRAIGHT_SIDE);
        }
    });
    view! { <canvas class="original" width="1" height="1" aria-hidden="true" node_ref=canvas></canvas> }
}

#[component]
pub fn PhotoStatus() -> impl IntoView {
    let app = AppHandle::get();
    let advice = app.watch(|state| {
        let is_sure = state.solve.source_photo().is_some_and(|photo| photo.is_sure);
        match (state.solve.doubt_count(), state.solve.solution_count()) {
            (0, Some(SolutionCount::None | SolutionCount::Several)) => {
                t!("check-clue-off")
            }
            (0, _) if is_sure => t!("check-sure"),
            (0, _) => t!("check-unsure"),
            (count, _) => t!("check-ringed", count),
        }
    });
    let has_photo = app.watch(|state| state.solve.source_photo().is_some());
    let is_shown = app.watch(|state| state.solve.source_photo().is_some_and(|photo| photo.is_shown));
    view! {
        <div class="checking">
            <p>{advice}</p>
            <Show when=move || has_photo.get()>
                <Button action=SolveAction::ToggleSourcePhoto class="button small" pressed=is_shown>{t!("check-compare")}</Button>
            </Show>
            <Button action=SolveAction::DoneChecking class="button small">{t!("check-done")}</Button>
        </div>
    }
}
