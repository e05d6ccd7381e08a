//! Joins the state to the window: the browser's events go in, and the theme and unsaved work are kept in step.

use futoshiki_state::keys::{KeyCommand, KeyPress};
use futoshiki_state::{AppState, Event, PREFIX};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, StorageEvent};

use crate::browser::wake_lock::WakeLock;
use crate::browser::{self, device, focus, history};
use crate::handle::AppHandle;

pub fn connect(app: AppHandle) {
    report_events(app);
    report_keys(app);
    guard_unsaved_work(app);
    follow_theme(app);
    keep_screen_awake(app);
    keep_storage_after_a_win(app);
}

fn report_events(app: AppHandle) {
    // Two entries in the history may differ in their grid alone, which only `popstate` reports.
    for event in ["popstate", "hashchange"] {
        browser::listen(event, move |_| app.send(Event::Visited(history::address())));
    }
    browser::every_second(move || app.send(Event::SecondPassed { is_visible: !document().hidden() }));
    browser::listen("pagehide", move |_| app.send(Event::Hidden));
    // A page that was frozen in the background has missed other tabs' changes.
    browser::listen("visibilitychange", move |_| {
        app.send(if document().hidden() { Event::Hidden } else { Event::StorageChanged(None) });
    });
    browser::listen("storage", move |event| match event.unchecked_ref::<StorageEvent>().key() {
        Some(key) => _ = key.strip_prefix(PREFIX).map(|name| app.send(Event::StorageChanged(Some(name.to_owned())))),
        None => app.send(Event::StorageChanged(None)),
    });
}

fn report_keys(app: AppHandle) {
    browser::listen("keydown", move |event| {
        // Autofill sends this event without a key.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let press = KeyPress {
            key: key.key(),
            code: key.code(),
            shift: key.shift_key(),
            command: key.ctrl_key() || key.meta_key(),
            alt: key.alt_key(),
            num_lock: key.get_modifier_state("NumLock"),
            is_repeat: key.repeat(),
        };
        let is_motion = matches!(press.meaning(false), Some(KeyCommand::Go(_) | KeyCommand::Extend(_)));
        // In these places the arrows are left to the browser, to choose a size or to scroll a long reason.
        if is_motion && browser::target_within(&event, "select, .status").is_some() {
            return;
        }
        let Some(action) = app.peek(|state| state.action_for(&press)) else { return };
        event.prevent_default();
        app.send(action);
        if is_motion {
            browser::after_drawing(|| focus::move_to(focus::CURSOR));
        }
    });
}

fn follow_theme(app: AppHandle) {
    let theme = app.watch(|state| state.settings().theme);
    Effect::new(move || device::set_theme(theme.get()));
}

fn keep_screen_awake(app: AppHandle) {
    let is_wanted = app.watch(AppState::keeps_screen_awake);
    // An effect holds its last value until it runs again.
    Effect::new(move |_| is_wanted.get().then(WakeLock::request));
}

/// Asks the browser to keep storage for good. Firefox asks the person in turn, so this waits until they have won a game.
fn keep_storage_after_a_win(app: AppHandle) {
    let has_won = app.watch(|state| state.game().is_some_and(|page| page.open.finish().is_some()));
    Effect::new(move || _ = has_won.get().then(device::keep_storage));
}

fn guard_unsaved_work(app: AppHandle) {
    let is_at_risk = app.watch(AppState::has_unsaved_work);
    // `boot.js` asks before an update reloads the page.
    Effect::new(move |_| {
        if let Some(body) = document().body() {
            _ = body.toggle_attribute_with_force("data-unsaved", is_at_risk.get());
        }
    });
    browser::listen("beforeunload", move |event| {
        if browser::find("body[data-unsaved]:not([data-leaving])").is_some() {
            event.prevent_default();
        }
    });
}
