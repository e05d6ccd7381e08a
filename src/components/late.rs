//! A place for a view that the first board does not need, and whose code is fetched after it.

use leptos::either::Either;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum LatePart {
    /// The dialogs, and the sheets that paper shows.
    Overlays,
    /// The open page, unless it is Solve or a game.
    Page,
    /// The answer or the step on Solve. Like the next, it waits for the engine anyway.
    SolveReadout,
    GameReadout,
}

pub type DrawPart = fn(LatePart) -> AnyView;

/// A context: what draws each part, once it has come.
#[derive(Clone, Copy)]
pub struct LateViews(pub ReadSignal<Option<DrawPart>>);

/// Its children stand in meanwhile.
#[component]
pub fn Late(part: LatePart, #[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let LateViews(draw) = expect_context();
    move || match draw.get() {
        Some(draw) => Either::Left(untrack(|| draw(part))),
        None => Either::Right(children.as_ref().map(|children| children())),
    }
}
