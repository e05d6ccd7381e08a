//! One lesson: its idea on an example, then drills.

use futoshiki::Size;
use futoshiki_state::board::BoardLook;
use futoshiki_state::learn::{self, LessonAction, RUN_TO_MASTER, Said};
use futoshiki_state::walk::Reason;
use futoshiki_state::{Action, AppState, Page};
use leptos::prelude::*;

use crate::components::{
    Button, Gesture, Glyph, Icon, Keyed, Keypad, MainBoard, SentenceText, Status, WalkButtons, Working,
};
use crate::store::Store;

#[component]
pub fn LessonPage() -> impl IntoView {
    let store = Store::get();
    let (title, way_back) = store.peek(|state| Some((state.lesson()?.lesson.title, state.way_back())))?;
    let (back, route) = way_back.map_or(("Lessons", Page::Learn.route()), |route| ("Your puzzle", route));
    let size = store.watch(|state| size(state).map(|size| size.to_string()).unwrap_or_default());
    let phase = store.watch(|state| phase(state).to_owned());
    let reason = store.watch(|state| state.lesson()?.reason());
    let buttons = move || match store.peek(|state| state.lesson().map(learn::LessonPage::said)) {
        Some(Said::Lesson) => view! { <OnwardButtons next="Practise" /> }.into_any(),
        Some(Said::Answer { .. }) => view! { <OnwardButtons next="Next drill" /> }.into_any(),
        _ => view! { <DrillButtons /> }.into_any(),
    };
    Some(view! {
        <div class="stage lesson reading" class:example=move || phase.read() == "example">
            <div class="toolbar">
                <h1 tabindex="-1">{title}</h1>
                <a class="button" href=route.to_string()><Glyph icon=Icon::Previous />{back}</a>
            </div>
            <Keyed by=size><LessonBoard /></Keyed>
            <div class="panel">
                <Status topic=phase><LessonStatus reason /></Status>
                <WalkButtons reason action_for=|action| LessonAction::Walk(action).into() />
                <Keyed by=Memo::new(move |_| phase.get() + &size.get())>{buttons()}</Keyed>
            </div>
        </div>
    })
}

fn size(state: &AppState) -> Option<Size> {
    Some(state.lesson()?.board()?.size)
}

fn phase(state: &AppState) -> &'static str {
    match state.lesson().map(learn::LessonPage::said) {
        Some(Said::Lesson) | None => "example",
        Some(Said::Working | Said::Question(_) | Said::Objection(_)) => "drill",
        Some(Said::Answer { .. }) => "answer",
    }
}

#[component]
fn LessonBoard() -> impl IntoView {
    let store = Store::get();
    let board = |state: &AppState| -> Option<BoardLook> { state.lesson()?.board() };
    let Some(first) = store.peek(board) else {
        return view! { <div class="board-frame placeholder"></div> }.into_any();
    };
    let on_gesture = move |gesture: Gesture| {
        if let Gesture::Tap(_, cell) = gesture {
            store.send(LessonAction::Select(cell));
        }
    };
    view! {
        <MainBoard
            look=store.watch(move |state| board(state).unwrap_or_else(|| first.clone()))
            cursor=store.watch(|state| state.lesson().map(learn::LessonPage::cursor).unwrap_or_default())
            takes_swipes=store.watch(|_| false)
            on_gesture
        />
    }
    .into_any()
}

#[component]
fn LessonStatus(reason: Memo<Option<Reason>>) -> impl IntoView {
    let store = Store::get();
    let lead = store.watch(|state| state.lesson().map(|page| lead(state, page)).unwrap_or_default());
    let is_working = store.watch(|state| size(state).is_none());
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
        <p class="quiet">{store.watch(|state| state.lesson().and_then(learn::LessonPage::reminder).unwrap_or_default().to_owned())}</p>
        <div class="reason-text">{sentences}</div>
        <Show when=move || is_working.get()>
            <Working />
        </Show>
    }
}

fn lead(state: &AppState, page: &learn::LessonPage) -> String {
    match (page.said(), state.mastery.run(page.lesson.id)) {
        _ if page.reason().is_some_and(|reason| reason.move_number.is_some()) => String::new(),
        (Said::Working, _) => String::new(),
        (Said::Lesson, _) => page.lesson.text.to_owned(),
        (Said::Question(text) | Said::Objection(text), _) => text,
        (Said::Answer { by_reader: false, .. }, _) => "Here is one.".to_owned(),
        (Said::Answer { .. }, RUN_TO_MASTER) => "Yes! You have mastered this.".to_owned(),
        (Said::Answer { .. }, 0) => format!("Yes! Get {RUN_TO_MASTER} in a row without a slip to master it."),
        (Said::Answer { .. }, run) => format!("Yes! That is {run} of {RUN_TO_MASTER} in a row."),
    }
}

#[component]
fn DrillButtons() -> impl IntoView {
    view! {
        {Store::get().peek(size).map(|size| view! { <Keypad size on_press=|digit| LessonAction::Digit(digit).into() /> })}
        <div class="actions">
            <Button action=LessonAction::ShowExample>"The lesson"</Button>
            <Button action=LessonAction::ShowMe>"Show me"</Button>
        </div>
    }
}

#[component]
fn OnwardButtons(next: &'static str) -> impl IntoView {
    view! {
        <div class="actions">
            <Button action=Action::PlayLesson>"Play a puzzle that needs this"</Button>
            <Button action=LessonAction::NextDrill class="button primary">{next}</Button>
        </div>
    }
}
