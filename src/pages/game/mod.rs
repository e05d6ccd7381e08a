//! A game's page, for Play and Daily alike.

mod advice;
mod finish;
mod pad;

use futoshiki_state::board::BoardLook;
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::play::{self, Advice, GameAction};
use futoshiki_state::{Action, AppState};
use leptos::prelude::*;

use self::advice::{AdviceStatus, HintButtons, MistakeButtons, help_panel};
use self::finish::{FinishButtons, FinishStatus};
use self::pad::{GameKeypad, GamePad, IdleStatus, PausedButtons};
use crate::components::{Button, Gesture, Icon, Keyed, MainBoard, Shortcuts, Status, Toolbar};
use crate::dates;
use crate::handle::AppHandle;
use crate::words::{say, t};

/// Part of the open game. The default stands in for the moment between the game's closing and its page's.
fn watch_game<T>(part: impl Fn(&play::GameScreen) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    AppHandle::get().watch(move |state| state.game().map(&part).unwrap_or_default())
}

/// Which buttons are on show.
#[derive(Clone, Copy, Default, PartialEq)]
enum Controls {
    #[default]
    Pad,
    Mistake,
    Help,
    Paused,
    Finished,
}

fn controls(screen: &play::GameScreen) -> Controls {
    match screen.advice() {
        _ if screen.open.finish().is_some() => Controls::Finished,
        _ if screen.is_paused() => Controls::Paused,
        Advice::None | Advice::Notice(_) => Controls::Pad,
        Advice::Mistake { .. } => Controls::Mistake,
        Advice::Help(_) => Controls::Help,
    }
}

#[component]
pub fn GamePage() -> impl IntoView {
    let app = AppHandle::get();
    let (proper, date) =
        app.peek(|state| state.game().map(|screen| (screen.open.proper.clone(), screen.open.id.date())))?;
    let (size, is_daily) = (proper.puzzle.size(), date.is_some());
    let title = match date {
        Some(date) => t!("game-daily-title", date = dates::short(date), level = proper.level.name()),
        None => say(&proper.kind().name()),
    };
    let look = app.watch(move |state| {
        state.game().map_or_else(|| BoardLook::of_clues(&proper.puzzle), |screen| screen.board(state.settings()))
    });
    let on_gesture = move |gesture: Gesture| {
        app.send(match gesture {
            Gesture::Tap(_, nearest) => GameAction::Select(nearest),
            Gesture::TapStruckNote(cell, digit) => GameAction::SelectStruckNote(cell, digit),
            Gesture::TapToo(cell) => GameAction::SelectToo(cell),
            Gesture::Swiping(path) => GameAction::Sweeping(path),
            Gesture::Swiped(path) => GameAction::Swept(path),
        });
    };
    let shown_controls = watch_game(controls);
    let keys = vec![
        (t!("shortcut-digits"), t!("shortcut-digits-does")),
        (t!("shortcut-note"), t!("shortcut-note-does")),
        (t!("key-hint"), t!("shortcut-hint-does")),
        (t!("key-pause"), t!("shortcut-pause-does")),
        (t!("shortcut-help"), t!("shortcut-help-does")),
    ];
    let buttons = move || match shown_controls.get() {
        Controls::Pad => view! { <GamePad size /> }.into_any(),
        Controls::Mistake => view! { <MistakeButtons /> }.into_any(),
        Controls::Help => view! { <GameKeypad size /><HintButtons /> }.into_any(),
        Controls::Paused => view! { <PausedButtons /> }.into_any(),
        Controls::Finished => view! { <FinishButtons is_daily /> }.into_any(),
    };
    Some(view! {
        <div
            class="stage"
            data-side=size.get().to_string()
            class:reading=watch_game(|screen| controls(screen) != Controls::Pad)
            class:helping=watch_game(|screen| controls(screen) == Controls::Help)
            class:paused=watch_game(play::GameScreen::is_paused)
            class:finished=watch_game(|screen| controls(screen) == Controls::Finished)
        >
            <Toolbar title>
                <span class="timer" role="timer">{app.watch(timer)}</span>
                <Button action=GameAction::TogglePause class="button square pause" icon=Icon::Pause label=t!("game-pause") pressed=watch_game(play::GameScreen::is_paused) />
                <OtherGamesButton is_daily />
            </Toolbar>
            <MainBoard look cursor=watch_game(play::GameScreen::cursor) takes_swipes=watch_game(|screen| screen.held().is_some()) on_gesture>
                <p class="paused-label" hidden=watch_game(|screen| !screen.is_paused())>{t!("game-paused")}</p>
            </MainBoard>
            <div class="panel">
                <Status scroll_on=watch_game(|screen| (controls(screen), help_panel(screen)))>
                    <FinishStatus />
                    <AdviceStatus />
                    <IdleStatus />
                </Status>
                <Shortcuts keys />
                <Keyed by=shown_controls>{buttons()}</Keyed>
            </div>
        </div>
    })
}

fn timer(state: &AppState) -> String {
    let session = state.game().and_then(|screen| screen.open.session()).filter(|_| state.settings().show_timer);
    session.map(|session| dates::duration(session.time())).unwrap_or_default()
}

#[component]
fn OtherGamesButton(is_daily: bool) -> impl IntoView {
    if is_daily {
        view! { <Button action=Action::Open(DialogKind::Calendar) class="button square" icon=Icon::Calendar label=t!("dialog-calendar") /> }
    } else {
        view! { <Button action=Action::Open(DialogKind::NewPuzzle) icon=Icon::Plus label=t!("dialog-new-puzzle")>{t!("game-new")}</Button> }
    }
}
