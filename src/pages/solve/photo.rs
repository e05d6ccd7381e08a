//! The Photo button, and checking a grid against the photo that it was read from.

use futoshiki_state::solve::SolveAction;
use futoshiki_state::words::counted;
use futoshiki_worker::SolutionCount;
use futoshiki_worker::photo::STRAIGHT_SIDE;
use leptos::html::Canvas;
use leptos::prelude::*;

use crate::browser::{files, pictures};
use crate::components::{Button, Glyph, Icon};
use crate::store::Store;

/// Without `capture`, a phone offers both its camera and its gallery.
#[component]
pub fn PhotoButton() -> impl IntoView {
    let store = Store::get();
    let is_hidden = store.watch(|state| !state.solve.is_editing());
    let on_change = move |event| _ = files::picked(&event).map(|file| store.open_picture(file));
    view! {
        <label class="button" hidden=is_hidden>
            <Glyph icon=Icon::Camera />
            "Photo"
            <input id="photo" class="unseen" type="file" accept="image/*" on:change=on_change />
        </label>
    }
}

#[component]
pub fn OriginalPicture() -> impl IntoView {
    let greys = Store::get().watch(|state| state.solve.original().map(|original| original.greys.clone()));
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
    let store = Store::get();
    let advice = store.watch(|state| {
        let is_sure = state.solve.original().is_some_and(|original| original.is_sure);
        match (state.solve.doubt_count(), state.solve.solution_count()) {
            (0, Some(SolutionCount::None | SolutionCount::Several)) => {
                "A clue is off. Solve helps to find it.".to_owned()
            }
            (0, _) if is_sure => "Read from your photo.".to_owned(),
            (0, _) => "Check it against your photo.".to_owned(),
            (doubts, _) => format!("Check {}, then press Done.", counted(doubts, "ringed place")),
        }
    });
    let has_original = store.watch(|state| state.solve.original().is_some());
    let is_shown = store.watch(|state| state.solve.original().is_some_and(|original| original.is_shown));
    view! {
        <div class="checking">
            <p>{advice}</p>
            <Show when=move || has_original.get()>
                <Button action=SolveAction::ToggleOriginal class="button small" pressed=is_shown>"Compare"</Button>
            </Show>
            <Button action=SolveAction::DoneChecking class="button small">"Done"</Button>
        </div>
    }
}
