//! The ways to a photo, and the loading of one that is kept.

use futoshiki_state::Action;
use futoshiki_state::dialog::{Dialog, DialogKind};
use futoshiki_state::solve::SolveAction;
use leptos::prelude::*;

use crate::browser::{self, files, photos};
use crate::components::Button;
use crate::handle::AppHandle;
use crate::words::t;

/// Keeps the open grid's photo where the style sheets can draw it.
pub fn follow_photo(app: AppHandle) {
    let grid = app.watch(|state| state.solve.has_photo().then(|| state.solve.grid_id()));
    Effect::new(move || {
        let Some(grid) = grid.get() else { return };
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(photos) = photos::load().await
                && !photos.show(grid.0).await
            {
                app.send(SolveAction::PhotoLost(grid));
            }
        });
    });
}

/// Fetches the style sheet for pictures when it is first of use, so that the board does not wait for it.
#[component]
pub fn PhotoStyles() -> impl IntoView {
    let is_needed = AppHandle::get().watch(|state| state.solve.has_photo() || state.dialog == Some(Dialog::Photo));
    let address = format!("photo.css?build={}", browser::build_id());
    move || is_needed.get().then(|| view! { <link rel="stylesheet" href=address.clone() /> })
}

/// The one input through which the system's picker and the system's camera give a picture.
#[component]
pub fn PictureInput() -> impl IntoView {
    let app = AppHandle::get();
    let on_change = move |event| _ = files::picked(&event).map(|file| app.open_picture(file));
    view! { <input id=files::PICTURE_INPUT type="file" accept="image/*" hidden on:change=on_change /> }
}

#[component]
pub fn PhotoButton(class: &'static str) -> impl IntoView {
    view! { <Button action=Action::Open(DialogKind::Photo) class>{t!("solve-photo")}</Button> }
}
