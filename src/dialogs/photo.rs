//! A picture while it is read, and what to do if it cannot be.

use futoshiki::Size;
use futoshiki_scan::{ReadingStage, ScanError};
use futoshiki_state::Action;
use futoshiki_state::photo::{PhotoAction, PhotoStep};
use futoshiki_state::touch::Point;
use leptos::html::Canvas;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use crate::browser::{self, pictures};
use crate::components::{Button, Choices};
use crate::handle::AppHandle;
use crate::words::{say, t};

/// How far an arrow key moves a corner, as a share of the picture.
const NUDGE: f32 = 0.01;

#[component]
pub fn PhotoDialog() -> impl IntoView {
    let step = AppHandle::get().watch(|state| state.photo.step);
    let progress = |done: u8, doing: String| view! { <ReadingProgress done doing /> }.into_any();
    let refusal = |cause: String| view! { <PhotoRefusal cause /> }.into_any();
    move || match step.get() {
        PhotoStep::Decoding => progress(0, t!("photo-opening")),
        PhotoStep::Reading(ReadingStage::Finding) => progress(1, t!("photo-finding")),
        PhotoStep::Reading(ReadingStage::Reading) => progress(2, t!("photo-reading")),
        PhotoStep::Reading(ReadingStage::Checking) => progress(3, t!("photo-checking")),
        PhotoStep::Refused(ScanError::Damaged) => refusal(t!("photo-undecodable")),
        PhotoStep::Refused(error) => refusal(say(&error.message())),
        PhotoStep::NoWorker => refusal(t!("photo-no-worker")),
        PhotoStep::PlacingCorners(error) => view! { <CornerPlacer error /> }.into_any(),
    }
}

#[component]
fn ReadingProgress(done: u8, doing: String) -> impl IntoView {
    view! {
        <p aria-live="polite">{doing}</p>
        <div class="progress">
            <progress aria-label=t!("photo-progress-label") max="4" value=done.to_string()></progress>
            <Button action=Action::CloseDialog>{t!("cancel")}</Button>
        </div>
        <p class="quiet">{t!("photo-private")}</p>
    }
}

#[component]
fn PhotoRefusal(cause: String) -> impl IntoView {
    let is_decoded = AppHandle::get().peek(|state| state.photo.is_decoded());
    view! {
        <p role="alert">{cause}</p>
        <p class="quiet">{t!("photo-grid-kept")}</p>
        <div class="actions">
            {is_decoded.then(|| view! { <Button action=PhotoAction::PlaceCorners>{t!("photo-place-corners")}</Button> })}
            <Button action=Action::CloseDialog class="button primary">{t!("ok")}</Button>
        </div>
    }
}

#[component]
fn CornerPlacer(error: Option<ScanError>) -> impl IntoView {
    let app = AppHandle::get();
    let points = app.watch(|state| state.photo.corners.map(|corners| corners.points).unwrap_or_default());
    let quarter_turns = app.watch(|state| state.photo.corners.map_or(0, |corners| corners.quarter_turns));
    let canvas = NodeRef::<Canvas>::new();
    Effect::new(move || {
        if let Some((canvas, picture)) = canvas.get().zip(app.picture()) {
            _ = pictures::draw_turned(&canvas, &picture, quarter_turns.get());
        }
    });
    let outline = move || points.get().map(|point| format!("{},{}", percent(point.x), percent(point.y))).join(" ");
    let names = [t!("corner-top-left"), t!("corner-top-right"), t!("corner-bottom-right"), t!("corner-bottom-left")];
    let size_button = move |size: Size| {
        let pressed = app.watch(move |state| state.photo.corners.is_some_and(|corners| corners.size == size));
        view! { <Button action=PhotoAction::SetSize(size) pressed>{size.to_string()}</Button> }
    };
    view! {
        {match error {
            Some(error) => view! { <p class="problem" role="alert">{say(&error.message())}</p> }.into_any(),
            None => view! { <p class="quiet">{t!("corners-help")}</p> }.into_any(),
        }}
        <div class="corners">
            <canvas aria-hidden="true" node_ref=canvas></canvas>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><polygon points=outline /></svg>
            {names.into_iter().enumerate().map(|(corner, label)| view! { <CornerHandle corner label points canvas /> }).collect_view()}
        </div>
        <Choices label=t!("size")>{Size::all().map(size_button).collect_view()}</Choices>
        <div class="actions">
            <Button action=PhotoAction::Turn>{t!("corners-turn")}</Button>
            <Button action=PhotoAction::Read class="button primary">{t!("corners-read")}</Button>
        </div>
    }
}

#[component]
fn CornerHandle(corner: usize, label: String, points: Memo<[Point; 4]>, canvas: NodeRef<Canvas>) -> impl IntoView {
    let app = AppHandle::get();
    let on_down = |event: PointerEvent| _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
    let on_move = move |event: PointerEvent| {
        if let Some(canvas) = canvas.get_untracked().filter(|_| event.buttons() != 0) {
            app.send(PhotoAction::MoveCorner(corner, browser::point_on(&canvas, &event)));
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
        app.send(PhotoAction::MoveCorner(corner, Point { x, y }));
    };
    view! {
        <button
            type="button"
            class="handle"
            aria-label=label
            style:left=move || format!("{}%", percent(points.get()[corner].x))
            style:top=move || format!("{}%", percent(points.get()[corner].y))
            on:pointerdown=on_down
            on:pointermove=on_move
            on:keydown=on_key
        ></button>
    }
}

/// A share as a percentage, written to a tenth of a per cent, which is finer than a pixel.
fn percent(share: f32) -> String {
    let tenths = (share * 1000.0) as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}
