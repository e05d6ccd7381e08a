//! One lesson: its idea on an example, then drills.

use futoshiki::Size;
use futoshiki_state::board::BoardLook;
use futoshiki_state::learn::{self, LessonAction, LessonStatus, RUN_TO_MASTER};
use futoshiki_state::walk::Reason;
use futoshiki_state::{Action, AppState, Page};
use leptos::prelude::*;

use crate::components::{
    Button, Gesture, Glyph, Icon, Keyed, Keypad, MainBoard, SentenceText, Status, WalkButtons, Working,
};
use crate::handle::AppHandle;
use crate::words::t;

#[component]
pub fn LessonPage() -> impl IntoView {
    let app = AppHandle::get();
    let (title, way_back) = app.peek(|state| Some((state.lesson()?.lesson.title, state.way_back())))?;
    let (back, route) =
        way_back.map_or((t!("lesson-back-to-list"), Page::Learn.route()), |route| (t!("lesson-back-to-puzzle"), route));
    let size = app.watch(size);
    let phase = app.watch(phase);
    let reason = app.watch(|state| state.lesson()?.reason());
    let buttons = move || match app.peek(|state| state.lesson().map(learn::LessonScreen::status)) {
        Some(LessonStatus::Lesson) => view! { <OnwardButtons next=t!("lesson-practise") /> }.into_any(),
        Some(LessonStatus::Answer { .. }) => view! { <OnwardButtons next=t!("drill-next") /> }.into_any(),
        _ => view! { <DrillButtons /> }.into_any(),
    };
    Some(view! {
        <div class="stage lesson reading" class:example=move || phase.get() == LessonPhase::Example>
            <div class="toolbar">
                <h1 tabindex="-1">{title}</h1>
                <a class="button" href=route.to_string()><Glyph icon=Icon::Previous />{back}</a>
            </div>
            <Keyed by=size><LessonBoard /></Keyed>
            <div class="panel">
                <Status topic=phase><LessonText reason /></Status>
                <WalkButtons reason action_for=|action| LessonAction::Walk(action).into() />
                <Keyed by=Memo::new(move |_| (phase.get(), size.get()))>{buttons()}</Keyed>
            </div>
        </div>
    })
}

fn size(state: &AppState) -> Option<Size> {
    Some(state.lesson()?.board()?.size)
}

#[derive(Clone, Copy, PartialEq)]
enum LessonPhase {
    Example,
    Drill,
    Answer,
}

fn phase(state: &AppState) -> LessonPhase {
    match state.lesson().map(learn::LessonScreen::status) {
        Some(LessonStatus::Lesson) | None => LessonPhase::Example,
        Some(LessonStatus::Working | LessonStatus::Question(_) | LessonStatus::Objection(_)) => LessonPhase::Drill,
        Some(LessonStatus::Answer { .. }) => LessonPhase::Answer,
    }
}

#[component]
fn LessonBoard() -> impl IntoView {
    let app = AppHandle::get();
    let board = |state: &AppState| -> Option<BoardLook> { state.lesson()?.board() };
    let Some(first) = app.peek(board) else {
        return view! { <div class="board-frame placeholder"></div> }.into_any();
    };
    let on_gesture = move |gesture: Gesture| {
        if let Gesture::Tap(_, cell) = gesture {
            app.send(LessonAction::Select(cell));
        }
    };
    view! {
        <MainBoard
            look=app.watch(move |state| board(state).unwrap_or_else(|| first.clone()))
            cursor=app.watch(|state| state.lesson().map(learn::LessonScreen::cursor).unwrap_or_default())
            takes_swipes=app.watch(|_| false)
            on_gesture
        />
    }
    .into_any()
}

#[component]
fn LessonText(reason: Memo<Option<Reason>>) -> impl IntoView {
    let app = AppHandle::get();
    let lead = app.watch(|state| state.lesson().map(|page| lead(state, page)).unwrap_or_default());
    let is_working = app.watch(|state| size(state).is_none());
    let sentences = move || {
        reason
            .get()
            .into_iter()
            .flat_map(|reason| reason.sentences)
            .map(|sentence| view! { <SentenceText sentence /> })
            .collect_view()
    };
    view! {
        <p class="lead">{lead}</p>
        <p class="quiet">{app.watch(|state| state.lesson().and_then(learn::LessonScreen::reminder).unwrap_or_default().to_owned())}</p>
        <div class="reason-text">{sentences}</div>
        <Show when=move || is_working.get()>
            <Working />
        </Show>
    }
}

fn lead(state: &AppState, page: &learn::LessonScreen) -> String {
    match (page.status(), state.mastery.run(page.lesson.id)) {
        _ if page.reason().is_some_and(|reason| reason.move_number.is_some()) => String::new(),
        (LessonStatus::Working, _) => String::new(),
        (LessonStatus::Lesson, _) => page.lesson.text.to_owned(),
        (LessonStatus::Question(text) | LessonStatus::Objection(text), _) => text,
        (LessonStatus::Answer { by_reader: false, .. }, _) => t!("drill-shown"),
        (LessonStatus::Answer { .. }, RUN_TO_MASTER) => t!("drill-mastered"),
        (LessonStatus::Answer { .. }, 0) => t!("drill-right-after-slip", needed = RUN_TO_MASTER),
        (LessonStatus::Answer { .. }, run) => t!("drill-right", run, needed = RUN_TO_MASTER),
    }
}

#[component]
fn DrillButtons() -> impl IntoView {
    view! {
        {AppHandle::get().peek(size).map(|size| view! { <Keypad size on_press=|digit| LessonAction::Digit(digit).into() /> })}
        <div class="actions">
            <Button action=LessonAction::ShowExample>{t!("drill-back-to-lesson")}</Button>
            <Button action=LessonAction::ShowMe>{t!("drill-show-me")}</Button>
        </div>
    }
}

#[component]
fn OnwardButtons(next: String) -> impl IntoView {
    view! {
        <div class="actions">
            <Button action=Action::PlayLesson>{t!("lesson-play")}</Button>
            <Button action=LessonAction::NextDrill class="button primary">{next}</Button>
        </div>
    }
}
