//! Every step of the Solve page's puzzle, opened at the one on show.

use futoshiki::{Ending, Hint, Step};
use futoshiki_state::solve::{SolveAction, Steps};
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use crate::browser;
use crate::components::{Button, Working};
use crate::handle::AppHandle;
use crate::words::say;

#[component]
pub fn AllStepsDialog() -> impl IntoView {
    let app = AppHandle::get();
    // The list grows as the steps are worked out.
    let known = app.watch(|state| state.solve.steps().map_or(0, |steps| steps.hints().len()));
    let ending = app.watch(|state| state.solve.steps().and_then(Steps::ending).map(Ending::message));
    browser::after_drawing(|| {
        if let Some(current) = browser::find(".all-steps [aria-pressed=true]") {
            browser::scroll_to(&current, ScrollLogicalPosition::Center);
        }
    });
    view! {
        <ol class="all-steps">
            {move || (0..known.get()).map(|index| view! { <StepItem index /> }).collect_view()}
        </ol>
        <p class="quiet">{move || ending.read().as_ref().map(say)}</p>
        <Show when=move || ending.read().is_none()>
            <Working />
        </Show>
    }
}

#[component]
fn StepItem(index: usize) -> impl IntoView {
    let app = AppHandle::get();
    let whole = |hint: &Hint| hint.steps.iter().map(Step::text).collect::<Vec<_>>().join(" ");
    let text = app.peek(|state| state.solve.steps()?.hints().get(index).map(|hint| whole(hint)));
    let is_current = app.watch(move |state| state.solve.steps().is_some_and(|steps| steps.step == index));
    view! {
        <li>
            <Button action=SolveAction::GoToStep(index) class="reason" pressed=is_current closes_dialog=true>{text}</Button>
        </li>
    }
}
