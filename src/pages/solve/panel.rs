//! What the Solve page says under its board, and the buttons that go with that.

use futoshiki::{
    Diagnosis, Digits, Ending, Side, Verdict, Walkthrough, describe_ending, describe_verdict, describe_wrong_entries,
};
use leptos::prelude::*;

use super::desk::{Desk, Showing};
use super::paste::PasteBox;
use crate::components::button::{self, Button};
use crate::components::dialog::{Dialog, paragraph};
use crate::components::keypad::keypad;
use crate::components::{icon, reason};
use crate::reactive::{Derived, Handler, live};
use crate::route::Page;

/// Made by `futoshiki generate --size 5 --level hard --seed 4`.
const EXAMPLE: &str = "5:0,0,0,0,2,0UD,0,0,0,0L,0,0,0L,0,0U,0D,0,0D,0,0D,0R,0,0,0,0,";

pub fn status(desk: Desk) -> AnyView {
    desk.showing.with(|showing| match showing {
        Showing::Editor => editor_status(desk),
        Showing::Failure(cause) => paragraph("problem", cause),
        Showing::Solution(solution) => {
            let wrong =
                desk.position.with(|position| position.entries().any(|(cell, digit)| digit != solution.digit(cell)));
            let key = if wrong {
                "Marked cells differ from your own numbers."
            } else {
                "Your clues are bold. The rest is the answer."
            };
            vec![paragraph("verdict", describe_verdict(&Verdict::Unique(solution.clone()))), paragraph("quiet", key)]
                .into_any()
        }
        Showing::Broken(diagnosis) => broken(desk, diagnosis),
        Showing::Mistake(cells) => {
            let which = desk.turned.get().then(|| paragraph("", &describe_wrong_entries(cells)));
            vec![paragraph("verdict", &describe_ending(&Ending::Mistake(cells.clone()))), which.into_any()].into_any()
        }
        Showing::Steps(walkthrough) => {
            let step = desk.step.get();
            let level = walkthrough.level.map(|level| format!(" · {level}")).unwrap_or_default();
            match walkthrough.hints.get(step) {
                Some(hint) => {
                    reason::reasons(format!("{}/{}{level}", step + 1, walkthrough.hints.len()), hint, desk.detail)
                }
                None => {
                    let level = walkthrough.level.map(|level| paragraph("quiet", &format!("Its level is {level}.")));
                    vec![paragraph("verdict", &describe_ending(&walkthrough.ending)), level.into_any()].into_any()
                }
            }
        }
    })
}

/// Says whether the copy is finished, and never a digit.
fn editor_status(desk: Desk) -> AnyView {
    let line = Derived::new(move || match desk.solutions.get() {
        _ if desk.entering_own.get() => ("live", "Entering your own numbers, apart from the clues"),
        _ if is_blank(desk) => ("live", "Tap cells for numbers, and gaps for signs"),
        Some(0) => ("live contradiction", "Contradiction: these clues have no solution"),
        Some(1) => ("live complete", "Complete: these clues have one solution"),
        Some(_) => ("live", "Needs more clues"),
        None => ("live", ""),
    });
    live(move || paragraph(line.get().0, line.get().1))
}

fn is_blank(desk: Desk) -> bool {
    desk.position.with(|position| position.puzzle().clues().next().is_none())
}

fn broken(desk: Desk, diagnosis: &Diagnosis) -> AnyView {
    let mut parts = vec![paragraph("verdict", describe_verdict(&diagnosis.verdict))];
    // A summary with nothing to point at lets the repairs lead.
    let (leading, trailing): (Vec<_>, Vec<_>) = diagnosis
        .summary()
        .into_iter()
        .partition(|summary| summary.cells.len() + summary.targets.len() + summary.signs.len() > 0);
    parts.extend(leading.iter().map(|summary| paragraph("", &summary.text)));
    if !diagnosis.repairs.is_empty() {
        parts.push(paragraph("subhead", "Check your puzzle:"));
    }
    for (index, &repair) in diagnosis.repairs.iter().enumerate() {
        let question = repair.question().text;
        let look = move || desk.detail.update(|detail| *detail = (*detail != Some(index)).then_some(index));
        let fix = Button::new("Fix", move || desk.set_clues(&repair.applied_to(&desk.puzzle())))
            .named(format!("Fix: {question}"));
        let look = Button::new(&question, look).class("reason").pressed(move || desk.detail.get() == Some(index));
        parts.push(button::row("repair", vec![look.view(), fix.view()]));
    }
    parts.extend(trailing.iter().map(|summary| paragraph("quiet", &summary.text)));
    if let Verdict::Multiple(_) = diagnosis.verdict {
        parts
            .push(paragraph("quiet", "The open cells are shaded. Small numbers show where a second solution differs."));
    }
    parts.push(match (diagnosis.complete, diagnosis.repairs.is_empty()) {
        (false, _) => live(move || {
            paragraph(
                "quiet",
                if desk.task.is_busy() {
                    "Looking for the slip…"
                } else {
                    "The search stopped early, so this list is partial."
                },
            )
        }),
        (true, true) => paragraph("quiet", "No single change to a clue leaves exactly one solution."),
        (true, false) => ().into_any(),
    });
    parts.into_any()
}

/// Which buttons are on show. They stay put, and keep the focus, while only the status changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Buttons {
    Editor,
    Solution,
    NoSolution,
    Several,
    Mistake,
    Steps,
}

impl Buttons {
    pub fn of(showing: &Showing) -> Self {
        match showing {
            Showing::Editor | Showing::Failure(_) => Self::Editor,
            Showing::Solution(_) => Self::Solution,
            Showing::Broken(diagnosis) if diagnosis.verdict == Verdict::None => Self::NoSolution,
            Showing::Broken(_) => Self::Several,
            Showing::Mistake(_) => Self::Mistake,
            Showing::Steps(_) => Self::Steps,
        }
    }

    pub fn view(self, desk: Desk, dialog: Dialog, paste: PasteBox) -> AnyView {
        let edit = || Button::new("Edit", move || desk.back_to_editor());
        let next = || Button::new("Next step", move || desk.next_step());
        let turn = move || {
            desk.detail.set(None);
            desk.turned.update(|turned| *turned ^= true);
        };
        let buttons = match self {
            Self::Editor => return editor(desk, paste),
            Self::Solution => vec![
                edit().view(),
                button::link("Play this", Page::Play.link_to(&desk.puzzle()), "button"),
                next().primary().view(),
            ],
            Self::NoSolution => vec![edit().primary().view()],
            Self::Several => vec![button::text("Other solution", turn), next().view(), edit().primary().view()],
            Self::Mistake => vec![
                edit().view(),
                Button::new("Show which", turn).primary().enabled(move || !desk.turned.get()).view(),
            ],
            Self::Steps => vec![
                edit().view(),
                Button::new("All steps", move || dialog.open("All steps", move || all_steps(desk, dialog)))
                    .icon_only(icon::LIST)
                    .view(),
                Button::new("Back", move || desk.go_to_step(desk.step.get_untracked() - 1))
                    .named("Step back".to_owned())
                    .enabled(move || desk.step.get() > 0)
                    .view(),
                next().primary().enabled(move || desk.step.get() < desk.step_count()).view(),
            ],
        };
        button::row("actions reading", buttons)
    }
}

fn editor(desk: Desk, paste: PasteBox) -> AnyView {
    let size = Derived::new(move || desk.position.with(|position| position.size()));
    let sign = move |(side, is_less, name, class): (Side, bool, &str, &'static str)| {
        let button = Button::new(name, move || desk.toggle_sign(side, is_less)).icon_only(icon::SIGN).class(class);
        let button = button.enabled(move || desk.cursor.get().neighbour(side, size.get()).is_some());
        button.pressed(move || desk.sign(desk.cursor.get(), side) == Some(is_less)).view()
    };
    let signs = [
        (Side::Right, true, "Less than the cell to the right", "button sign"),
        (Side::Right, false, "Greater than the cell to the right", "button sign greater"),
        (Side::Down, true, "Less than the cell below", "button sign down"),
        (Side::Down, false, "Greater than the cell below", "button sign down greater"),
    ];
    let mut tools: Vec<AnyView> = signs.map(sign).into();
    tools.push(Button::new("Erase", move || desk.enter(None)).icon_only(icon::ERASE).view());
    let own = Button::new("Mine", move || desk.entering_own.update(|own| *own ^= true))
        .named("Mine: enter my own numbers".to_owned());
    tools.push(own.pressed(move || desk.entering_own.get()).view());

    let is_blank = Derived::new(move || is_blank(desk));
    let starters =
        move || vec![button::text("Example", move || show_example(desk)), button::text("Paste", move || paste.open())];
    let example = live(move || is_blank.get().then(starters).into_any());
    let actions = vec![
        example,
        button::text("Next step", move || desk.next_step()),
        button::primary("Solve", move || desk.solve()),
    ];
    let pad = keypad(size, Derived::fixed(Digits::NONE), Handler::new(move |digit: u8| desk.enter(Some(digit))));
    vec![pad, button::row("tools", tools), button::row("actions", actions)].into_any()
}

pub fn show_example(desk: Desk) {
    EXAMPLE.parse().iter().for_each(|example| desk.replace(example));
}

fn all_steps(desk: Desk, dialog: Dialog) -> AnyView {
    let Showing::Steps(Walkthrough { hints, ending, .. }) = desk.showing.get_untracked() else { return ().into_any() };
    let item = |(index, hint): (usize, &futoshiki::Hint)| {
        let text = hint.steps.iter().map(futoshiki::Step::text).collect::<Vec<_>>().join(" ");
        let go = crate::components::menu::item(dialog, &text, move || desk.go_to_step(index));
        view! { <li>{go.class("reason").pressed(move || desk.step.get() == index).view()}</li> }
    };
    let items: Vec<_> = hints.iter().enumerate().map(item).collect();
    view! { <ol class="all-steps">{items}</ol> {paragraph("quiet", &describe_ending(&ending))} }.into_any()
}
