//! A lesson's small live board.

use futoshiki::{Digits, Hint, Position};
use leptos::prelude::*;

use super::lessons::Lesson;
use crate::components::board::board;
use crate::components::button::{self, Button};
use crate::components::dialog::paragraph;
use crate::components::keypad::keypad;
use crate::components::picture::{Picture, Shade};
use crate::components::reason;
use crate::reactive::{Derived, Handler, State, live};
use crate::worker::{Reply, Request, Task};

#[derive(Clone)]
enum Progress {
    /// With what to say about the last try.
    Asking(String),
    Answered(&'static str, Hint),
}

pub fn exercise(lesson: &'static Lesson) -> Option<AnyView> {
    let position = Position::new(lesson.example.parse().ok()?);
    let (size, (row, column)) = (position.size(), lesson.asked);
    let (asked, position) = (size.cell(row, column)?, State::new(position));
    let question = format!("Which number goes in {asked}?");
    let (task, progress, scene) = (Task::new(), State::new(Progress::Asking(question.clone())), State::new(None));
    // None asks for the answer.
    let attempt = move |tried: Option<u8>| {
        task.start(Request::Hint(position.get_untracked()), move |reply| match reply {
            Reply::Hint(Ok(hint)) => progress.set(match tried {
                None => Progress::Answered("Answer", hint),
                Some(digit) if hint.steps.iter().any(|step| step.place == Some((asked, digit))) => {
                    Progress::Answered("Yes!", hint)
                }
                Some(digit) => Progress::Asking(format!("Not {digit}. Try again, or ask for the answer.")),
            }),
            Reply::Failed(cause) => progress.set(Progress::Asking(cause)),
            _ => {}
        });
    };
    let draw = move |position: &Position| {
        let mut picture = Picture::of(position);
        size.cells()
            .filter(|_| lesson.uses_notes)
            .for_each(|cell| picture.change(cell, |look| look.notes = position.options(cell)));
        picture
    };
    let picture = Derived::new(move || match progress.get() {
        Progress::Answered(_, hint) => reason::picture(&position.get_untracked(), &hint, scene.get(), &draw),
        Progress::Asking(_) => {
            let mut picture = draw(&position.get_untracked());
            picture.shade(asked, Shade::Target);
            picture
        }
    });
    let status = live(move || match progress.get() {
        Progress::Asking(text) => paragraph("nudge", &text),
        Progress::Answered(label, hint) => vec![paragraph("verdict", label), reason::list(&hint, scene)].into_any(),
    });
    let again = move || {
        scene.set(None);
        progress.set(Progress::Asking(question.clone()));
    };
    let is_answered = move || progress.with(|progress| matches!(progress, Progress::Answered(..)));
    let actions = vec![
        Button::new("Start again", again).enabled(is_answered).view(),
        Button::new("Show me", move || attempt(None)).enabled(move || !is_answered()).view(),
    ];
    let pad =
        keypad(Derived::fixed(size), Derived::fixed(Digits::NONE), Handler::new(move |digit: u8| attempt(Some(digit))));
    let panel = vec![view! { <div role="status">{status}</div> }.into_any(), pad, button::row("actions", actions)];
    Some(button::row("exercise", vec![board(lesson.title, picture, None), button::row("panel", panel)]))
}
