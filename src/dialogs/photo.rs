//! A picture while it is read, and what to do if it cannot be.

use futoshiki::Size;
use futoshiki_scan::{ScanError, Stage};
use futoshiki_state::Action;
use futoshiki_state::photo::{PhotoAction, PhotoStep};
use futoshiki_state::touch::Point;
use leptos::html::Canvas;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use crate::browser::{self, pictures};
use crate::components::{Button, Choices};
use crate::store::Store;

const CORNER_NAMES: [&str; 4] = ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];
/// How far an arrow key moves a corner, as a share of the picture.
const NUDGE: f32 = 0.01;

#[component]
pub fn Photo() -> impl IntoView {
    let step = Store::get().watch(|state| state.photo.step);
    move || {
        match step.get() {
        PhotoStep::Decoding => view! { <Progress done=0 doing="Opening the picture…" /> }.into_any(),
        PhotoStep::Reading(Stage::Finding) => view! { <Progress done=1 doing="Looking for the grid…" /> }.into_any(),
        PhotoStep::Reading(Stage::Reading) => view! { <Progress done=2 doing="Reading its numbers and signs…" /> }.into_any(),
        PhotoStep::Reading(Stage::Checking) => view! { <Progress done=3 doing="Checking them…" /> }.into_any(),
        PhotoStep::Refused(ScanError::Damaged) => {
            view! { <Refusal cause="This picture is damaged, or of a kind that this browser cannot open. Try a JPEG or PNG." /> }.into_any()
        }
        PhotoStep::Refused(error) => view! { <Refusal cause=error.to_string() /> }.into_any(),
        PhotoStep::NoWorker => view! { <Refusal cause="The reader could not run. Check your connection, then try again." /> }.into_any(),
        PhotoStep::PlacingCorners(error) => view! { <CornerPlacer error /> }.into_any(),
    }
    }
}

#[component]
fn Progress(done: u8, doing: &'static str) -> impl IntoView {
    view! {
        <p aria-live="polite">{doing}</p>
        <div class="progress">
            <progress aria-label="Reading" max="4" value=done.to_string()></progress>
            <Button action=Action::CloseDialog>"Cancel"</Button>
        </div>
        <p class="quiet">"It is read on this device, and is neither sent nor stored."</p>
    }
}

#[component]
fn Refusal(#[prop(into)] cause: String) -> impl IntoView {
    let is_decoded = Store::get().peek(|state| state.photo.is_decoded());
    view! {
        <p role="alert">{cause}</p>
        <p class="quiet">"Your grid is as it was."</p>
        <div class="actions">
            {is_decoded.then(|| view! { <Button action=PhotoAction::PlaceCorners>"Place the corners"</Button> })}
            <Button action=Action::CloseDialog class="button primary">"OK"</Button>
        </div>
    }
}

#[component]
fn CornerPlacer(error: Option<ScanError>) -> impl IntoView {
    let store = Store::get();
    let points = store.watch(|state| state.photo.corners.map(|corners| corners.points).unwrap_or_default());
    let quarter_turns = store.watch(|state| state.photo.corners.map_or(0, |corners| corners.quarter_turns));
    let canvas = NodeRef::<Canvas>::new();
    Effect::new(move || {
        if let Some((canvas, picture)) = canvas.get().zip(store.picture()) {
            _ = pictures::draw_turned(&canvas, &picture, quarter_turns.get());
        }
    });
    let outline = move || points.get().map(|point| format!("{},{}", percent(point.x), percent(point.y))).join(" ");
    let size_button = move |size: Size| {
        let pressed = store.watch(move |state| state.photo.corners.is_some_and(|corners| corners.size == size));
        view! { <Button action=PhotoAction::SetSize(size) pressed>{size.to_string()}</Button> }
    };
    view! {
        {match error {
            Some(error) => view! { <p class="problem" role="alert">{error.to_string()}</p> }.into_any(),
            None => view! { <p class="quiet">"Turn it upright, then drag a ring to each outer corner of the grid."</p> }.into_any(),
        }}
        <div class="corners">
            <canvas aria-hidden="true" node_ref=canvas></canvas>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><polygon points=outline /></svg>
            {(0..4).map(|corner| view! { <CornerHandle corner points canvas /> }).collect_view()}
        </div>
        <Choices label="Size">{Size::all().map(size_button).collect_view()}</Choices>
        <div class="actions">
            <Button action=PhotoAction::Turn>"Turn"</Button>
            <Button action=PhotoAction::Read class="button primary">"Read it"</Button>
        </div>
    }
}

#[component]
fn CornerHandle(corner: usize, points: Memo<[Point; 4]>, canvas: NodeRef<Canvas>) -> impl IntoView {
    let store = Store::get();
    let on_down = |event: PointerEvent| _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
    let on_move = move |event: PointerEvent| {
        if let Some(canvas) = canvas.get_untracked().filter(|_| event.buttons() != 0) {
            store.send(PhotoAction::MoveCorner(corner, browser::point_on(&canvas, &event)));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let Point { x, y } = points.get_untracked()[corner];
        let (x, y) = match event.key().as_str() {
            "ArrowUp" => (x, y - NUDGE),
            "ArrowRight" => (x + NUDGE, y),
            "ArrowDown" => (x, y + NUDGE),
            "ArrowLeft" => (x - NUDGE, y),
            _ => return,
        };
        event.prevent_default();
        store.send(PhotoAction::MoveCorner(corner, Point { x, y }));
    };
    view! {
        <button
            type="button"
            class="handle"
            aria-label=CORNER_NAMES[corner]
            style:left=move || format!("{}%", percent(points.get()[corner].x))
            style:top=move || format!("{}%", percent(points.get()[corner].y))
            on:pointerdown=on_down
            on:pointermove=on_move
            on:keydown=on_key
        ></button>
    }
}

fn percent(share: f32) -> String {
    let tenths = (share * 1000.0) as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}
