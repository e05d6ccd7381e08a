//! The layout that Solve, Play and Daily share: a toolbar, the board, and a panel.

use leptos::prelude::*;

use super::button;
use super::dialog::Dialog;
use crate::browser::{self, focus};
use crate::reactive::{Handler, Live, live, replaced};
use crate::worker::Task;

pub struct Stage {
    pub title: String,
    pub tools: Vec<AnyView>,
    pub board: AnyView,
    /// Verdicts and hints, which screen readers announce.
    pub status: Live,
    pub controls: Live,
    pub task: Task,
    pub dialog: Dialog,
}

impl Stage {
    pub fn view(self) -> AnyView {
        let Self { title, tools, board, status, controls, task, dialog } = self;
        focus::release();
        let status = live(move || {
            // Scrolling now would force a layout of a half-drawn page.
            browser::before_paint(|| browser::find(".status").iter().for_each(|status| status.set_scroll_top(0)));
            status()
        });
        view! {
            <div class="stage">
                <div class="toolbar">{heading(title)}{tools}</div>
                {board}
                <div class="panel">
                    <div class="status" role="status" tabindex="0">{status}</div>
                    {replaced(controls)}
                    {progress(task, Handler::new(move |()| task.cancel()))}
                </div>
            </div>
            {dialog.view()}
        }
        .into_any()
    }
}

pub fn heading(title: String) -> AnyView {
    view! { <h1 tabindex="-1">{title}</h1> }.into_any()
}

/// The style sheet holds it back for a moment, so that quick work shows nothing.
pub fn progress(task: Task, cancel: Handler<()>) -> AnyView {
    live(move || {
        let cancel = || button::text("Cancel", move || cancel.run(()));
        task.is_busy()
            .then(|| view! { <div class="progress"><progress aria-label="Working"></progress>{cancel()}</div> })
            .into_any()
    })
}
