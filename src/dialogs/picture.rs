//! Parts that the Photo dialog's steps share: the picture, a grid's outline on it, and the way to another picture.

use futoshiki_state::touch::Point;
use leptos::html::Canvas;
use leptos::prelude::*;

use crate::browser::files;
use crate::handle::AppHandle;

/// Draws the picture that the browser holds, whenever the canvas or the turn changes.
pub fn draw_picture(canvas: NodeRef<Canvas>, quarter_turns: Memo<u8>) {
    let app = AppHandle::get();
    Effect::new(move || {
        if let Some((canvas, picture)) = canvas.get().zip(app.picture()) {
            picture.draw_turned(&canvas, quarter_turns.get());
        }
    });
}

#[component]
pub fn GridOutline(points: Memo<[Point; 4]>) -> impl IntoView {
    let outline = move || points.get().map(|point| format!("{},{}", percent(point.x), percent(point.y))).join(" ");
    view! { <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><polygon points=outline /></svg> }
}

/// Opens the system's picker, or with `captures` the system's own camera.
#[component]
pub fn PickButton(label: String, #[prop(optional)] captures: bool) -> impl IntoView {
    view! { <button type="button" class="button" on:click=move |_| files::pick_picture(captures)>{label}</button> }
}

/// The CSS `inset` of the smallest box that holds these points of the picture.
pub fn inset_around(points: &[Point]) -> String {
    let least = |distance: fn(&Point) -> f32| percent(points.iter().map(distance).fold(1.0, f32::min)) + "%";
    [least(|it| it.y), least(|it| 1.0 - it.x), least(|it| 1.0 - it.y), least(|it| it.x)].join(" ")
}

/// A share as a percentage, written to a tenth of a per cent, which is finer than a pixel.
fn percent(share: f32) -> String {
    let tenths = (share * 1000.0) as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}
