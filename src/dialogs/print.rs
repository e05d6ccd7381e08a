//! What to print, and its preview.

use futoshiki::{Level, Size};
use futoshiki_state::dialog::Dialog;
use futoshiki_state::print::{LONGEST_TITLE, MOST_PAGES, PrintAction, PrintSetup, PrintStage, PuzzleSet, TO_A_PAGE};
use futoshiki_state::{Action, AppState};
use futoshiki_worker::Kind;
use leptos::prelude::*;

use crate::components::{Button, Checkbox, Choices, Keyed, Paper, Picker, TextField, Working};
use crate::store::Store;

fn setup(state: &AppState) -> Option<&PrintSetup> {
    if let Some(Dialog::Print(setup)) = &state.dialog { Some(setup) } else { None }
}

fn holds(test: fn(&PrintSetup) -> bool) -> Memo<bool> {
    Store::get().watch(move |state| setup(state).is_some_and(test))
}

#[component]
pub fn Print() -> impl IntoView {
    let is_ready = holds(|setup| matches!(setup.stage, PrintStage::Preview(_)));
    view! {
        <Keyed by=Memo::new(move |_| is_ready.get().to_string())>
            {if is_ready.get() { view! { <Preview /> }.into_any() } else { view! { <Options /> }.into_any() }}
        </Keyed>
    }
}

#[component]
fn Preview() -> impl IntoView {
    view! {
        <div class="previews" role="img" aria-label="The pages as they will print" tabindex="0">
            <Paper class="leaves" />
        </div>
        <div class="actions">
            <Button action=PrintAction::BackToChoices>"Change"</Button>
            <Button action=Action::SendToPrinter class="button primary">"Print"</Button>
        </div>
    }
}

#[component]
fn Options() -> impl IntoView {
    let title = Store::get().peek(|state| setup(state).map(|setup| setup.title.clone())).unwrap_or_default();
    let (has_puzzle, is_set) = (holds(|setup| setup.puzzle.is_some()), holds(|setup| setup.is_set));
    let (is_making, is_bad_code) =
        (holds(|setup| setup.stage == PrintStage::Making), holds(|setup| setup.stage == PrintStage::BadCode));
    view! {
        <Show when=move || has_puzzle.get()>
            <Choices label="What">
                <Button action=PrintAction::ChooseSet(false) pressed=holds(|setup| !setup.is_set)>"This puzzle"</Button>
                <Button action=PrintAction::ChooseSet(true) pressed=is_set>"Fresh puzzles"</Button>
            </Choices>
        </Show>
        <TextField label="Title" value=title longest=LONGEST_TITLE action_for=|title| PrintAction::SetTitle(title).into() />
        <Show when=move || is_set.get()>
            <SetOptions />
        </Show>
        <Checkbox
            label="Answers on separate pages"
            checked=holds(|setup| setup.with_answers)
            action_for=|with_answers| PrintAction::SetAnswers(with_answers).into()
        />
        <div class="actions">
            <Button action=PrintAction::Preview class="button primary">"Preview"</Button>
        </div>
        <Show when=move || is_making.get()>
            <Working cancel=PrintAction::BackToChoices />
        </Show>
        <TextField label="Or reprint a set, by the code at its foot" value=String::new() longest=24 action_for=|code| PrintAction::Reprint(code).into() />
        <p class="problem" aria-live="polite">{move || is_bad_code.get().then_some("That is no set's code. Check it against the paper.")}</p>
    }
}

#[component]
fn SetOptions() -> impl IntoView {
    let chosen = |place: fn(PuzzleSet) -> Option<usize>| {
        Store::get().watch(move |state| setup(state).and_then(|setup| place(setup.set)).unwrap_or(0))
    };
    let names: Vec<String> = kinds().map(|kind| kind.to_string()).collect();
    let kind = |index: usize| kinds().nth(index).unwrap_or(Kind { size: Size::MAX, level: Level::Easy });
    view! {
        <div class="fields">
            <Picker
                label="From"
                options=names.clone()
                chosen=chosen(|set| kinds().position(|kind| kind == set.first))
                action_for=move |index| PrintAction::SetFirst(kind(index)).into()
            />
            <Picker
                label="Rising to"
                options=names
                chosen=chosen(|set| kinds().position(|kind| kind == set.last))
                action_for=move |index| PrintAction::SetLast(kind(index)).into()
            />
            <Picker
                label="To a page"
                options=TO_A_PAGE.iter().map(usize::to_string).collect()
                chosen=chosen(|set| TO_A_PAGE.iter().position(|&count| count == set.to_a_page))
                action_for=|index: usize| PrintAction::SetToAPage(TO_A_PAGE[index]).into()
            />
            <Picker
                label="Pages"
                options=(1..=MOST_PAGES).map(|count| count.to_string()).collect()
                chosen=chosen(|set| Some(set.pages - 1))
                action_for=|index: usize| PrintAction::SetPages(index + 1).into()
            />
        </div>
    }
}

fn kinds() -> impl Iterator<Item = Kind> {
    Kind::sizes().flat_map(|size| Level::PLAYABLE.map(|level| Kind { size, level }))
}
