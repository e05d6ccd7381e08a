//! The Solve page: copy a puzzle in, then have it solved, explained or diagnosed.

mod desk;
mod drawing;
mod history;
mod panel;
mod paste;

use futoshiki::{Cell, Puzzle, Side, Size};
use leptos::prelude::*;

use self::desk::{Desk, Showing};
use self::history::History;
use self::panel::Buttons;
use self::paste::PasteBox;
use crate::browser::location;
use crate::components::board::{Controls, board};
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::keys::{self, Key};
use crate::components::stage::Stage;
use crate::components::{icon, menu};
use crate::reactive::{Derived, Handler};
use crate::route::{Page, Route};
use crate::storage::{self, Settings};

pub fn page(route: &Route) -> AnyView {
    let linked = route.puzzle();
    let blank = Puzzle::empty(Settings::default().size);
    let desk = Desk::new(History::open(storage::load(&storage::DRAFT), linked.clone().and_then(Result::ok), blank));
    match linked {
        Some(Ok(_)) => desk.save(),
        Some(Err(damage)) => desk.show(Showing::Failure(damage)),
        None => {}
    }
    let dialog = Dialog::new();
    let paste = PasteBox::new(desk, dialog);
    keys::listen(true, Handler::new(move |key: Key| press(desk, dialog, key)));

    let controls = Controls {
        cursor: desk.cursor,
        on_cell: Handler::new(move |cell: Cell| {
            desk.cursor.set(cell);
            desk.back_to_editor();
        }),
        on_gap: Some(Handler::new(move |(cell, side): (Cell, Side)| match desk.showing.with_untracked(Buttons::of) {
            Buttons::Editor => desk.cycle_sign(cell, side),
            // A stray tap on an answer changes no clue.
            _ => desk.back_to_editor(),
        })),
    };
    let buttons = Derived::new(move || desk.showing.with(Buttons::of));
    let undo =
        Button::new("Undo", move || desk.change(&History::undo)).enabled(move || desk.history.with(History::can_undo));
    let redo =
        Button::new("Redo", move || desk.change(&History::redo)).enabled(move || desk.history.with(History::can_redo));
    let items = move || {
        let puzzle = desk.puzzle();
        let (blank, play) = (Puzzle::empty(puzzle.size()), Page::Play.link_to(&puzzle));
        let items = vec![
            Button::new("Paste a puzzle", move || paste.open()),
            menu::item(dialog, "Example", move || panel::show_example(desk)),
            menu::item(dialog, "Clear", move || desk.replace(&blank)),
            menu::item(dialog, "Play this", move || location::go(&play))
                .enabled(move || desk.solutions.get() == Some(1)),
        ];
        (Some(puzzle), items)
    };
    Stage {
        title: "Your puzzle".to_owned(),
        tools: vec![
            size_picker(desk),
            undo.icon_only(icon::UNDO).view(),
            redo.icon_only(icon::REDO).view(),
            menu::button(dialog, items),
        ],
        board: board("Puzzle", Derived::new(move || drawing::picture(desk)), Some(controls)),
        status: Box::new(move || panel::status(desk)),
        controls: Box::new(move || buttons.get().view(desk, dialog, paste)),
        task: desk.task,
        dialog,
    }
    .view()
}

fn size_picker(desk: Desk) -> AnyView {
    let option = move |size: Size| {
        let is_current = move || desk.position.with(|position| position.size() == size);
        view! { <option value=size.get().to_string() prop:selected=is_current>{size.to_string()}</option> }
    };
    let choose = move |event: web_sys::Event| {
        if let Some(size) = event_target_value(&event).parse().ok().and_then(|side| Size::new(side).ok()) {
            desk.replace(&Puzzle::empty(size));
        }
    };
    view! { <select aria-label="Size" on:change=choose>{Size::all().map(option).collect::<Vec<_>>()}</select> }
        .into_any()
}

fn press(desk: Desk, dialog: Dialog, key: Key) {
    match key {
        // The answer stays, so that it can be read cell by cell.
        Key::Go(side, steps) => keys::go(desk.cursor, desk.puzzle().size(), side, steps),
        Key::Digit(digit) => desk.enter(Some(digit)),
        Key::Erase => desk.enter(None),
        Key::Sign(side, is_less) => desk.toggle_sign(side, is_less),
        Key::Undo => desk.change(&History::undo),
        Key::Redo => desk.change(&History::redo),
        Key::SwitchMode => desk.entering_own.update(|own| *own ^= true),
        Key::Hint => desk.next_step(),
        Key::Solve => desk.solve(),
        Key::Escape => desk.back_to_editor(),
        Key::Help => menu::show_keys(dialog),
        Key::Note(_) => {}
    }
}
