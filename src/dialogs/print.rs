//! What to print.

use futoshiki_state::AppState;
use futoshiki_state::dialog::Dialog;
use futoshiki_state::print::{MOST_PAGES, MOST_TO_A_PAGE, PrintAction, PrintSetup};
use leptos::prelude::*;

use crate::components::{Button, Checkbox, Choices, KindChoices, Working};
use crate::store::Store;

fn setup(state: &AppState) -> Option<&PrintSetup> {
    if let Some(Dialog::Print(setup)) = &state.dialog { Some(setup) } else { None }
}

#[component]
pub fn Print() -> impl IntoView {
    let store = Store::get();
    let holds = move |test: fn(&PrintSetup) -> bool| store.watch(move |state| setup(state).is_some_and(test));
    let (has_puzzle, is_fresh) = (holds(|setup| setup.puzzle.is_some()), holds(|setup| setup.is_fresh));
    let is_working = holds(PrintSetup::is_working);
    view! {
        <Show when=move || has_puzzle.get()>
            <Choices label="What">
                <Button action=PrintAction::SetFresh(false) pressed=holds(|setup| !setup.is_fresh)>"This puzzle"</Button>
                <Button action=PrintAction::SetFresh(true) pressed=is_fresh>"Fresh puzzles"</Button>
            </Choices>
        </Show>
        <Show when=move || is_fresh.get()>
            <KindChoices
                chosen=|state| setup(state).map(|setup| setup.kind)
                set_size=|size| PrintAction::SetSize(size).into()
                set_level=|level| PrintAction::SetLevel(level).into()
            />
            <Count label="To a page" most=MOST_TO_A_PAGE chosen=|setup| setup.to_a_page set=PrintAction::SetToAPage />
            <Count label="Pages" most=MOST_PAGES chosen=|setup| setup.pages set=PrintAction::SetPages />
        </Show>
        <Checkbox
            label="Answers on a separate page"
            checked=holds(|setup| setup.with_answers)
            action_for=|with_answers| PrintAction::SetAnswers(with_answers).into()
        />
        <Show when=move || is_working.get()>
            <Working cancel=PrintAction::Cancel />
        </Show>
        <div class="actions">
            <Button action=PrintAction::Print class="button primary" enabled=holds(|setup| !setup.is_working())>"Print"</Button>
        </div>
    }
}

#[component]
fn Count(
    label: &'static str,
    most: usize,
    chosen: fn(&PrintSetup) -> usize,
    set: fn(usize) -> PrintAction,
) -> impl IntoView {
    let button = move |count: usize| {
        let pressed = Store::get().watch(move |state| setup(state).map(chosen) == Some(count));
        view! { <Button action=set(count) pressed>{count.to_string()}</Button> }
    };
    view! { <Choices label>{(1..=most).map(button).collect_view()}</Choices> }
}
