//! The Solve page: copy a puzzle in, then have it solved, explained or diagnosed.

mod answer;
mod drop;
mod editor;
mod photo;
mod steps;

use futoshiki::Size;
use futoshiki_state::solve::{Direction, Edit, Mode, Showing, SolveAction};
use futoshiki_state::touch::Spot;
use futoshiki_state::{AppState, solve};
use leptos::prelude::*;

use self::answer::{AnswerButtons, AnswerStatus};
use self::editor::{EditorButtons, EditorStatus, Pad};
use self::photo::{OriginalPicture, PhotoButton};
use self::steps::{EarlierSteps, StepsButtons, StepsStatus, StepsWalk};
use crate::components::{Button, Gesture, Icon, Keyed, MainBoard, Shortcuts, Status, Toolbar};
use crate::store::Store;

#[component]
pub fn SolvePage() -> impl IntoView {
    let store = Store::get();
    drop::take_pastes_and_drops(store);
    let size = store.watch(|state| state.solve.position().size().get().to_string());
    let showing = store.watch(|state| showing_name(state).to_owned());
    let is_reading = store.watch(|state| !state.solve.is_editing());
    let is_own = store.watch(|state| state.solve.mode() == Mode::OwnNumbers);
    let is_comparing =
        store.watch(|state| state.solve.is_editing() && state.solve.original().is_some_and(|photo| photo.is_shown));
    let topic =
        store.watch(|state| format!("{} {}", showing_name(state), state.solve.steps().map_or(0, |steps| steps.step)));
    let can_step = store.watch(|state| !state.solve.steps().is_some_and(solve::Steps::is_at_the_end));
    let buttons = move || {
        store.peek(|state| match state.solve.showing() {
            Showing::Editor => view! { <EditorButtons /> }.into_any(),
            Showing::Answer(_) => view! { <AnswerButtons /> }.into_any(),
            Showing::Steps(_) => view! { <StepsButtons /> }.into_any(),
        })
    };
    view! {
        <div class="stage solve" data-side=size class:reading=is_reading class:own-numbers=is_own class:comparing=is_comparing>
            <Toolbar title="Your puzzle">
                <ModeSwitch />
                <SizePicker />
                <TravelButton direction=Direction::Undo icon=Icon::Undo label="Undo" />
                <TravelButton direction=Direction::Redo icon=Icon::Redo label="Redo" />
            </Toolbar>
            <Keyed by=size>
                <SolveBoard />
            </Keyed>
            <div class="panel">
                <Status topic>
                    <EditorStatus />
                    <SolveReadout />
                </Status>
                <Shortcuts keys=&[("1–9", "number"), ("< > ^ V", "signs"), ("S", "solve"), ("H", "next step"), ("?", "all keys")] />
                <StepsWalk />
                <EarlierSteps />
                <Show when=move || !is_reading.get()>
                    <Pad />
                </Show>
                // Next step is outside what changes, so that it stays under the finger.
                <div class="actions">
                    <PhotoButton />
                    <Keyed by=showing>{buttons()}</Keyed>
                    <Button action=SolveAction::NextStep class="button next-step" enabled=can_step>"Next step"</Button>
                </div>
            </div>
        </div>
    }
}

#[component]
fn SolveReadout() -> impl IntoView {
    view! {
        <AnswerStatus />
        <StepsStatus />
    }
}

fn showing_name(state: &AppState) -> &'static str {
    match state.solve.showing() {
        Showing::Editor => "editor",
        Showing::Answer(_) => "answer",
        Showing::Steps(_) => "steps",
    }
}

#[component]
fn SolveBoard() -> impl IntoView {
    let store = Store::get();
    let on_gesture = move |gesture: Gesture| {
        let (is_editing, edits_clues) = store.peek(|state| (state.solve.is_editing(), state.solve.is_editing_clues()));
        store.send(match gesture {
            Gesture::Tap(Some(Spot::Gap(cell, side)), _) if is_editing => {
                SolveAction::Edit(Edit::CycleSign(cell, side))
            }
            Gesture::Tap(None, _) if edits_clues => return,
            Gesture::Tap(_, cell) | Gesture::TapToo(cell) => SolveAction::Select(cell),
            Gesture::Swiping(path) => SolveAction::Swiping(path),
            Gesture::Swiped(path) => SolveAction::Edit(Edit::Swipe(path)),
        });
    };
    view! {
        <MainBoard
            look=store.watch(|state| state.solve.board())
            cursor=store.watch(|state| state.solve.cursor())
            takes_swipes=store.watch(|state| state.solve.is_editing_clues())
            on_gesture
        >
            <OriginalPicture />
        </MainBoard>
    }
}

#[component]
fn ModeSwitch() -> impl IntoView {
    let is_on = |mode: Mode| Store::get().watch(move |state| state.solve.mode() == mode);
    view! {
        <div class="modes" role="group" aria-label="What you are entering">
            <Button action=SolveAction::SetMode(Mode::Clues) class="mode clues" pressed=is_on(Mode::Clues)>"Clues"</Button>
            <Button action=SolveAction::SetMode(Mode::OwnNumbers) class="mode own" pressed=is_on(Mode::OwnNumbers)>
                "My numbers"
            </Button>
        </div>
    }
}

#[component]
fn SizePicker() -> impl IntoView {
    let store = Store::get();
    let option = move |size: Size| {
        let is_current = store.watch(move |state| state.solve.position().size() == size);
        view! { <option value=size.get().to_string() prop:selected=is_current>{size.to_string()}</option> }
    };
    let choose = move |event| {
        if let Some(size) = event_target_value(&event).parse().ok().and_then(|side| Size::new(side).ok()) {
            store.send(SolveAction::NewBlank(size));
        }
    };
    view! { <select aria-label="Size" on:change=choose>{Size::all().map(option).collect_view()}</select> }
}

#[component]
fn TravelButton(direction: Direction, icon: Icon, label: &'static str) -> impl IntoView {
    let enabled = Store::get().watch(move |state| state.solve.can_travel(direction));
    view! { <Button action=SolveAction::Travel(direction) class="button square" icon label enabled /> }
}
