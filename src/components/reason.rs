//! A hint's words, and the buttons that walk through its moves.

use futoshiki_state::walk::{Part, Reason, Sentence, WalkAction};
use futoshiki_state::{Action, Page};
use leptos::prelude::*;

use super::icon::Glyph;
use super::{Button, Icon};
use crate::words::t;

/// `label` says which hint this is.
#[component]
pub fn ReasonText(#[prop(into)] label: String, reason: Reason) -> impl IntoView {
    let class = if reason.moves.is_some() && reason.move_number.is_none() { "reason-text idea" } else { "reason-text" };
    view! {
        <div class="reason-header">
            <strong>{label}</strong>
            <a class="technique" href=Page::Learn.at(&reason.technique.id()).to_string()>{reason.technique.to_string()}</a>
        </div>
        <div class=class>
            {reason.sentences.into_iter().map(|sentence| view! { <SentenceText sentence /> }).collect_view()}
        </div>
    }
}

/// Cells go by their letters on the screen, and by row and column for a screen reader.
#[component]
pub fn SentenceText(sentence: Sentence) -> impl IntoView {
    if sentence.parts == [Part::Words(sentence.spoken.clone())] {
        return view! { <p>{sentence.spoken}</p> }.into_any();
    }
    let part = |part: Part| match part {
        Part::Words(words) => words.into_any(),
        Part::Name(name) => view! { <b class="name">{name.to_string()}</b> }.into_any(),
    };
    view! {
        <p aria-hidden="true">{sentence.parts.into_iter().map(part).collect_view()}</p>
        <p class="unseen">{sentence.spoken}</p>
    }
    .into_any()
}

/// Nothing, for a hint of one move.
#[component]
pub fn WalkButtons(
    reason: Memo<Option<Reason>>,
    #[prop(into)] action_for: Callback<WalkAction, Action>,
) -> impl IntoView {
    let holds = move |test: fn(&Reason) -> bool| Signal::derive(move || reason.read().as_ref().is_some_and(test));
    let text = move |words: fn(&Reason) -> String| {
        Signal::derive(move || reason.read().as_ref().map(words).unwrap_or_default())
    };
    let (has_moves, has_trims) = (holds(|reason| reason.moves.is_some()), holds(|reason| reason.trims > 0));
    let trims = text(|reason| t!("hint-trims", count = reason.trims));
    let place = text(|reason| match (reason.move_number, reason.moves.unwrap_or(1)) {
        (Some(number), moves) => t!("hint-move", number, moves),
        (None, _) => t!("hint-show-how"),
    });
    view! {
        <div class="walk" hidden=move || !has_moves.get()>
            <span class="trims" hidden=move || !has_trims.get()>
                <Button action=action_for.run(WalkAction::ToggleTrims) pressed=holds(|reason| reason.shows_trims)>
                    {trims}
                </Button>
            </span>
            <Button
                action=action_for.run(WalkAction::Back)
                class="button square"
                icon=Icon::Previous
                label=t!("hint-previous-move")
                enabled=holds(|reason| reason.move_number.is_some())
            />
            <Button action=action_for.run(WalkAction::Forward) class="button onward" enabled=holds(|reason| reason.move_number < reason.moves)>
                {place}
                <Glyph icon=Icon::Next />
            </Button>
        </div>
    }
}
