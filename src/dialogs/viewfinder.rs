//! The camera's live view, which takes a puzzle by itself once its frames agree.

use futoshiki_state::photo::{CameraFault, Corners, PhotoAction};
use futoshiki_worker::reader::Tip;
use leptos::html::Video;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::picture::{GridOutline, PickButton};
use crate::browser::photos::{self, Camera, Photos, Picture};
use crate::handle::AppHandle;
use crate::words::{say, t};

#[component]
pub fn Viewfinder() -> impl IntoView {
    let app = AppHandle::get();
    let video = NodeRef::<Video>::new();
    let camera = StoredValue::new_local(None::<Camera>);
    wasm_bindgen_futures::spawn_local(async move {
        match (photos::load().await, video.try_get_untracked().flatten()) {
            (Some(photos), Some(video)) => camera.set_value(Some(open(app, &photos, &video))),
            (None, Some(_)) => app.send(PhotoAction::Failed),
            // The viewfinder has been closed meanwhile.
            (_, None) => {}
        }
    });
    on_cleanup(move || _ = camera.try_with_value(|camera| camera.as_ref().map(Camera::close)));
    let shutter = move |_| {
        if let Some(frame) = camera.with_value(|camera| camera.as_ref()?.frame()) {
            app.take_picture(frame, PhotoAction::Shutter);
        }
    };
    let points = app.watch(|state| state.photo.glimpse.grid.map(Corners::as_found).unwrap_or_default());
    view! {
        <div class="picture">
            <video aria-hidden="true" node_ref=video></video>
            <GridOutline points />
        </div>
        <p class="tip" aria-live="polite">{app.watch(|state| describe(state.photo.glimpse.tip))}</p>
        <div class="actions">
            <PickButton label=t!("photo-pick") />
            <button type="button" class="button primary" on:click=shutter>{t!("camera-shutter")}</button>
        </div>
    }
}

fn open(app: AppHandle, photos: &Photos, video: &Element) -> Camera {
    let on_frame = Closure::<dyn Fn(Picture)>::new(move |frame| app.take_picture(frame, PhotoAction::Frame));
    let wants_frame = Closure::<dyn Fn() -> bool>::new(move || app.peek(|state| state.photo.wants_a_frame()));
    let on_fault = Closure::<dyn Fn(bool)>::new(move |is_refused| {
        app.send(PhotoAction::CameraFailed(if is_refused {
            CameraFault::NotAllowed
        } else {
            CameraFault::Unavailable
        }));
    });
    photos.open_camera(video, on_frame.into_js_value(), wants_frame.into_js_value(), on_fault.into_js_value())
}

fn describe(tip: Tip) -> String {
    match tip {
        Tip::Aim => t!("camera-aim"),
        Tip::MoreLight => t!("camera-more-light"),
        Tip::WholeGrid => t!("camera-whole-grid"),
        Tip::Closer => t!("camera-closer"),
        Tip::Flatter => t!("camera-flatter"),
        Tip::HoldStill => t!("camera-hold-still"),
        Tip::UseShutter => t!("camera-use-shutter"),
        Tip::Refused(refusal) => say(&refusal.message()),
    }
}
