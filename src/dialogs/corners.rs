//! Saying where the grid is in a picture: by picking one of several, or by placing its corners.

use futoshiki::Size;
use futoshiki_scan::Refusal;
use futoshiki_state::photo::{Corners, PhotoAction};
use futoshiki_state::touch::Point;
use futoshiki_worker::reader::GridPlace;
use leptos::html::Canvas;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::picture::{GridOutline, draw_picture, inset_around};
use crate::browser;
use crate::components::{Button, Choices};
use crate::handle::AppHandle;
use crate::words::{say, t};

/// How far an arrow key moves a corner, as a share of the picture.
const NUDGE: f32 = 0.01;

#[component]
pub fn GridPicker() -> impl IntoView {
    let app = AppHandle::get();
    let grids = app.peek(|state| state.photo.grids.clone());
    let canvas = NodeRef::<Canvas>::new();
    draw_picture(canvas, app.watch(|_| 0));
    let choice = move |(index, &grid): (usize, &GridPlace)| {
        let points = Corners::as_found(grid);
        view! {
            <GridOutline points=app.watch(move |_| points) />
            <div class="grid-choice" style:inset=inset_around(&points)>
                <Button action=PhotoAction::PickGrid(index) class="" label=t!("grids-choice", number = index + 1, side = grid.size.get())>
                    <span>{grid.size.to_string()}</span>
                </Button>
            </div>
        }
    };
    view! {
        <p>{t!("grids-help", count = grids.len())}</p>
        <div class="picture">
            <canvas aria-hidden="true" node_ref=canvas></canvas>
            {grids.iter().enumerate().map(choice).collect_view()}
        </div>
    }
}

#[component]
pub fn CornerPlacer(refusal: Option<Refusal>) -> impl IntoView {
    let app = AppHandle::get();
    let points = app.watch(|state| state.photo.corners.map(|corners| corners.points).unwrap_or_default());
    let canvas = NodeRef::<Canvas>::new();
    draw_picture(canvas, app.watch(|state| state.photo.corners.map_or(0, |corners| corners.quarter_turns)));
    let names = [t!("corner-top-left"), t!("corner-top-right"), t!("corner-bottom-right"), t!("corner-bottom-left")];
    let size_button = move |size: Size| {
        let pressed = app.watch(move |state| state.photo.corners.is_some_and(|corners| corners.size == size));
        view! { <Button action=PhotoAction::SetSize(size) pressed>{size.to_string()}</Button> }
    };
    view! {
        {match refusal {
            Some(refusal) => view! { <p class="problem" role="alert">{say(&refusal.message())}</p> }.into_any(),
            None => view! { <p class="quiet">{t!("corners-help")}</p> }.into_any(),
        }}
        <div class="picture corners">
            <canvas aria-hidden="true" node_ref=canvas></canvas>
            <GridOutline points />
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
            style:inset=move || inset_around(&[points.get()[corner]])
            on:pointerdown=on_down
            on:pointermove=on_move
            on:keydown=on_key
        ></button>
    }
}
