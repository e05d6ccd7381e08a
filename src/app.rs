//! The frame around every page, and the browser's events on their way to the state.

use futoshiki_state::keys::{Key, KeyPress};
use futoshiki_state::{Action, AppState, Event, PREFIX, Page, Screen, Trouble};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, StorageEvent};

use crate::browser::{self, device, double_tap, focus, history};
use crate::components::{Button, Glyph, Icon, Keyed, Paper};
use crate::dialogs::Dialogs;
use crate::pages::{FullGridPage, GamePage, LearnPage, LessonPage, ProblemPage, ProgressPage, SolvePage, WaitingPage};
use crate::store::Store;

#[component]
pub fn App() -> impl IntoView {
    let store = Store::provide();
    report_events(store);
    report_keys(store);
    guard_unsaved_work(store);
    follow_theme(store);
    keep_storage_after_a_win(store);
    focus::keep();
    double_tap::guard();

    let toast = store.watch(|state| state.toast().unwrap_or_default().to_owned());
    view! {
        <Masthead />
        <TroubleBanner />
        <main>
            <Keyed by=store.watch(screen_name)>{current_page(store)}</Keyed>
        </main>
        <Dialogs />
        <Paper class="printed" />
        <p class="toast" aria-live="polite">{toast}</p>
    }
}

/// A page is built afresh when this changes.
fn screen_name(state: &AppState) -> String {
    match &state.screen {
        Screen::Solve => "solve".to_owned(),
        Screen::Game(page) => page.open.id.route().to_string(),
        Screen::Learn(_) => "learn".to_owned(),
        Screen::Lesson(index) => format!("lesson {index}"),
        Screen::Progress(_) => "progress".to_owned(),
        Screen::ReadingLink(_) | Screen::Dealing(_) => {
            format!("waiting for {}", state.puzzle().map(ToString::to_string).unwrap_or_default())
        }
        Screen::FullGrid(puzzle) => puzzle.to_string(),
        Screen::Problem(problem) => format!("{problem:?}"),
    }
}

fn current_page(store: Store) -> AnyView {
    focus::release();
    window().scroll_to_with_x_and_y(0.0, 0.0);
    store.peek(|state| {
        document().set_title(&format!("{} · Futoshiki", state.page().map_or("Not found", Page::title)));
        match &state.screen {
            Screen::Solve => view! { <SolvePage /> }.into_any(),
            Screen::Game(_) => view! { <GamePage /> }.into_any(),
            Screen::Learn(_) => view! { <LearnPage /> }.into_any(),
            Screen::Lesson(_) => view! { <LessonPage /> }.into_any(),
            Screen::Progress(_) => view! { <ProgressPage /> }.into_any(),
            Screen::FullGrid(puzzle) => view! { <FullGridPage puzzle=*puzzle.clone() /> }.into_any(),
            Screen::Problem(problem) => view! { <ProblemPage problem=problem.clone() /> }.into_any(),
            Screen::ReadingLink(_) | Screen::Dealing(_) => view! { <WaitingPage /> }.into_any(),
        }
    })
}

#[component]
fn Masthead() -> impl IntoView {
    let tab = |page: Page| {
        let is_current = Store::get().watch(move |state| state.page() == Some(page));
        view! {
            <a href=page.route().to_string() aria-current=move || is_current.get().then_some("page")>
                {(page == Page::Progress).then(|| view! { <Glyph icon=Icon::Chart /> })}
                <span>{page.title()}</span>
            </a>
        }
    };
    view! {
        <header class="masthead">
            <span class="brand">"Futoshiki"</span>
            <nav aria-label="Pages">{Page::ALL.into_iter().map(tab).collect_view()}</nav>
        </header>
    }
}

#[component]
fn TroubleBanner() -> impl IntoView {
    let message = Store::get().watch(|state| state.trouble().map(describe_trouble).unwrap_or_default().to_owned());
    view! {
        <div class="banner trouble" role="alert" hidden=move || message.read().is_empty()>
            <p>{message}</p>
            <Button action=Action::DismissTrouble>"OK"</Button>
        </div>
    }
}

fn describe_trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Blocked => {
            "This browser blocks storage. You can play on, but nothing is saved once you close the page."
        }
        Trouble::Full => "Storage is full. You can play on, but new moves are not saved. Settings can export them.",
        Trouble::Unreadable => "A save could not be read. It is kept as it was, and this page starts afresh.",
        Trouble::Newer => "A save is from a newer version of this app. It is kept as it was: update to open it.",
    }
}

fn report_events(store: Store) {
    // Two entries in the history may differ in their grid alone, which only `popstate` reports.
    for event in ["popstate", "hashchange"] {
        browser::listen(event, move |_| store.send(Event::Visited(history::address())));
    }
    browser::every_second(move || store.send(Event::SecondPassed { is_visible: !document().hidden() }));
    browser::listen("pagehide", move |_| store.send(Event::Hidden));
    // A page that was frozen in the background has missed other tabs' changes.
    browser::listen("visibilitychange", move |_| {
        store.send(if document().hidden() { Event::Hidden } else { Event::StorageChanged(None) });
    });
    browser::listen("storage", move |event| match event.unchecked_ref::<StorageEvent>().key() {
        Some(key) => _ = key.strip_prefix(PREFIX).map(|name| store.send(Event::StorageChanged(Some(name.to_owned())))),
        None => store.send(Event::StorageChanged(None)),
    });
}

fn report_keys(store: Store) {
    browser::listen("keydown", move |event| {
        // Autofill sends this event without a key.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let press = KeyPress {
            key: key.key(),
            code: key.code(),
            shift: key.shift_key(),
            command: key.ctrl_key() || key.meta_key(),
            alt: key.alt_key(),
            is_repeat: key.repeat(),
        };
        let is_motion = matches!(press.meaning(false), Some(Key::Go(_) | Key::Extend(_)));
        // Arrows choose a size, and scroll a long reason.
        if is_motion && browser::target_within(&event, "select, .status").is_some() {
            return;
        }
        let Some(action) = store.peek(|state| state.action_for(&press)) else { return };
        event.prevent_default();
        store.send(action);
        if is_motion {
            browser::after_drawing(|| focus::move_to(focus::CURSOR));
        }
    });
}

fn follow_theme(store: Store) {
    let theme = store.watch(|state| state.settings().theme);
    Effect::new(move || device::set_theme(theme.get()));
}

/// Firefox puts the question to the person, so it waits until they have something to keep.
fn keep_storage_after_a_win(store: Store) {
    let has_won = store.watch(|state| state.game().is_some_and(|page| page.open.finish().is_some()));
    Effect::new(move || _ = has_won.get().then(device::keep_storage));
}

fn guard_unsaved_work(store: Store) {
    let is_at_risk = store.watch(AppState::has_unsaved_work);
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
