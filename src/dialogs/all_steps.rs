//! Every step of the Solve page's puzzle, opened at the one on show.

use futoshiki::{Hint, Step, describe_ending};
use futoshiki_state::solve::{SolveAction, Steps};
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use crate::browser;
use crate::components::{Button, Working};
use crate::store::Store;

#[component]
pub fn AllSteps() -> impl IntoView {
    let store = Store::get();
    // The list grows as the steps are worked out.
    let known = store.watch(|state| state.solve.steps().map_or(0, |steps| steps.hints().len()));
    let ending =
        store.watch(|state| state.solve.steps().and_then(Steps::ending).map(describe_ending).unwrap_or_default());
    browser::after_drawing(|| {
        if let Some(current) = browser::find(".all-steps [aria-pressed=true]") {
            browser::scroll_to(&current, ScrollLogicalPosition::Center);
        }
    });
    view! {
        <ol class="all-steps">
            {move || (0..known.get()).map(|index| view! { <StepItem index /> }).collect_view()}
        </ol>
        <p class="quiet">{ending}</p>
        <Show when=move || ending.read().is_empty()>
            <Working />
        </Show>
    }
}

#[component]
fn StepItem(index: usize) -> impl IntoView {
    let store = Store::get();
    let whole = |hint: &Hint| hint.steps.iter().map(Step::text).collect::<Vec<_>>().join(" ");
    let text = store.peek(|state| state.solve.steps()?.hints().get(index).map(|hint| whole(hint)));
    let is_current = store.watch(move |state| state.solve.steps().is_some_and(|steps| steps.step == index));
    view! {
        <li>
            <Button action=SolveAction::GoToStep(index) class="reason" pressed=is_current closes_dialog=true>{text}</Button>
        </li>
    }
}
