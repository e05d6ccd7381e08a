//! A game's page, for Play and Daily alike.

mod advice;
mod finish;
mod pad;

use futoshiki_state::board::BoardLook;
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::play::{self, Advice, GameAction, HintStage};
use futoshiki_state::{Action, AppState, words};
use leptos::prelude::*;

use self::advice::{AdviceStatus, HintButtons, HintWalk, MistakeButtons};
use self::finish::{FinishButtons, FinishStatus};
use self::pad::{IdleStatus, Pad, PausedButtons};
use crate::components::{Button, Gesture, Icon, Keyed, MainBoard, Shortcuts, Status, Toolbar};
use crate::store::Store;

/// Part of the open game. The default stands in for the moment between the game's closing and its page's.
fn watch<T>(part: impl Fn(&play::GamePage) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    Store::get().watch(move |state| state.game().map(&part).unwrap_or_default())
}

/// Which buttons are on show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Controls {
    #[default]
    Pad,
    Mistake,
    WhereToLook,
    Why,
    Paused,
    Finished,
}

fn controls(page: &play::GamePage) -> Controls {
    match page.advice() {
        _ if page.open.finish().is_some() => Controls::Finished,
        _ if page.is_paused() => Controls::Paused,
        Advice::None | Advice::Remark(_) | Advice::Hint { hint: None, .. } => Controls::Pad,
        Advice::Mistake { .. } => Controls::Mistake,
        Advice::Hint { stage: HintStage::WhereToLook, .. } => Controls::WhereToLook,
        Advice::Hint { stage: HintStage::Why(_), .. } => Controls::Why,
    }
}

#[component]
pub fn GamePage() -> impl IntoView {
    let store = Store::get();
    let (deal, date) = store.peek(|state| state.game().map(|page| (page.open.deal.clone(), page.open.id.date())))?;
    let (size, is_daily) = (deal.puzzle.size(), date.is_some());
    let title = date.map_or_else(
        || format!("{size} {}", deal.level),
        |date| format!("{} · {}", words::short_date(date), deal.level),
    );
    let look = store.watch(move |state| {
        state.game().map_or_else(|| BoardLook::of_clues(&deal.puzzle), |page| page.board(state.settings()))
    });
    let on_gesture = move |gesture: Gesture| {
        store.send(match gesture {
            Gesture::Tap(_, nearest) => GameAction::Select(nearest),
            Gesture::TapToo(cell) => GameAction::SelectToo(cell),
            Gesture::Swiping(path) => GameAction::Sweeping(path),
            Gesture::Swiped(path) => GameAction::Swept(path),
        });
    };
    let controls_name = watch(|page| format!("{:?}", controls(page)));
    let buttons = move || match store.peek(|state| state.game().map(controls)).unwrap_or_default() {
        Controls::Pad => view! { <Pad size /> }.into_any(),
        Controls::Mistake => view! { <MistakeButtons /> }.into_any(),
        Controls::WhereToLook | Controls::Why => view! { <HintButtons /> }.into_any(),
        Controls::Paused => view! { <PausedButtons /> }.into_any(),
        Controls::Finished => view! { <FinishButtons is_daily /> }.into_any(),
    };
    Some(view! {
        <div
            class="stage"
            data-side=size.get().to_string()
            class:reading=watch(|page| controls(page) != Controls::Pad)
            class:paused=watch(play::GamePage::is_paused)
            class:finished=watch(|page| controls(page) == Controls::Finished)
        >
            <Toolbar title>
                <span class="timer" role="timer">{store.watch(timer)}</span>
                <Button action=GameAction::TogglePause class="button square pause" icon=Icon::Pause label="Pause" pressed=watch(play::GamePage::is_paused) />
                <OtherGamesButton is_daily />
            </Toolbar>
            <MainBoard look cursor=watch(play::GamePage::cursor) takes_swipes=watch(|page| page.held_digit().is_some()) on_gesture />
            <div class="panel">
                <Status topic=controls_name>
                    <GameReadout />
                    <IdleStatus />
                </Status>
                <Shortcuts keys=&[("1–9", "number"), ("Shift", "note"), ("H", "hint"), ("P", "pause"), ("?", "all keys")] />
                <HintWalk />
                <Keyed by=controls_name>{buttons()}</Keyed>
            </div>
        </div>
    })
}

#[component]
fn GameReadout() -> impl IntoView {
    view! {
        <FinishStatus />
        <AdviceStatus />
    }
}

fn timer(state: &AppState) -> String {
    let session = state.game().and_then(|page| page.open.session()).filter(|_| state.settings().show_timer);
    session.map(|session| words::duration(session.seconds)).unwrap_or_default()
}

#[component]
fn OtherGamesButton(is_daily: bool) -> impl IntoView {
    if is_daily {
        view! { <Button action=Action::Open(DialogKind::Calendar) class="button square" icon=Icon::Calendar label="Calendar" /> }
    } else {
        view! { <Button action=Action::Open(DialogKind::NewPuzzle) icon=Icon::Plus label="New puzzle">"New"</Button> }
    }
}
