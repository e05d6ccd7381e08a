//! A game's page: the board, the panel under it, and its menu and keys.

use futoshiki::{Cell, Digits, Ending, Game, Move, describe_ending, describe_wrong_entries};
use leptos::prelude::*;

use super::drawing;
use super::table::{Advice, Table};
use crate::browser::clock;
use crate::components::board::{Controls, board};
use crate::components::button::{self, Button};
use crate::components::dialog::{Dialog, paragraph};
use crate::components::keypad::keypad;
use crate::components::keys::{self, Key};
use crate::components::stage::Stage;
use crate::components::{icon, menu, reason};
use crate::reactive::{Derived, Handler, Live, live};
use crate::route::Page;
use crate::storage::Record;

/// What Play and Daily each add around a game.
pub struct Setting {
    pub title: String,
    pub tool: AnyView,
    /// A line of news for when there is no advice.
    pub news: Box<dyn Fn() -> Option<AnyView> + Send + Sync>,
    /// What follows the time and hints of a finished game, and the buttons under that.
    pub praise: Live,
    pub next: Live,
}

/// Which buttons are on show. They stay put, and keep the focus, while only the status changes.
#[derive(Clone, Copy, PartialEq)]
enum Buttons {
    Pad,
    Mistake,
    WhereToLook,
    Why,
    Finished,
}

pub fn game_view(table: Table, dialog: Dialog, setting: Setting) -> AnyView {
    let Setting { title, tool, news, praise, next } = setting;
    keys::listen(false, Handler::new(move |key: Key| press(table, dialog, key)));
    let on_cell = Handler::new(move |cell: Cell| {
        table.cursor.set(cell);
        table.advise(Advice::None);
    });
    let picture = Derived::new(move || drawing::picture(table));
    let buttons = Derived::new(move || {
        table.advice.with(|advice| match advice {
            _ if table.result.with(Option::is_some) => Buttons::Finished,
            Advice::None | Advice::Remark(_) => Buttons::Pad,
            Advice::Mistake(_) => Buttons::Mistake,
            Advice::WhereToLook(_) => Buttons::WhereToLook,
            Advice::Why(_) => Buttons::Why,
        })
    });
    let is_timed = move || table.shared.settings.get().show_timer && buttons.get() != Buttons::Finished;
    let timer = move || if is_timed() { clock::duration(table.seconds.get()) } else { String::new() };
    let timer = view! { <span class="timer" role="timer">{timer}</span> }.into_any();
    let close = move || button::text("Close", move || table.advise(Advice::None));
    let more = move |label: &str| button::primary(label, move || table.hint());
    let controls = move || match buttons.get() {
        Buttons::Pad => pad(table),
        Buttons::Mistake => {
            let point = Button::new("Show me", move || table.hint()).enabled(move || !table.pointing.get());
            button::row(
                "actions reading",
                vec![close(), point.view(), button::primary("Rewind", move || table.rewind())],
            )
        }
        Buttons::WhereToLook => button::row("actions reading", vec![close(), more("Why?")]),
        Buttons::Why => button::row("actions reading", vec![close(), more("Place it")]),
        Buttons::Finished => next(),
    };
    let status = move || match table.result.get() {
        Some(result) => {
            button::row("finish", vec![paragraph("cheer", "Solved!"), paragraph("", &summary(&result)), praise()])
        }
        None => advice(table).or_else(&news).unwrap_or_else(|| idle(table)),
    };
    Stage {
        title,
        tools: vec![timer, tool, menu::button(dialog, move || (Some(table.puzzle()), menu_items(table, dialog)))],
        board: board("Puzzle", picture, Some(Controls { cursor: table.cursor, on_cell, on_gap: None })),
        status: Box::new(status),
        controls: Box::new(controls),
        task: table.task,
        dialog,
    }
    .view()
}

/// "5×5 Easy in 3:21, with no hints."
pub fn summary(result: &Record) -> String {
    let hints = match result.hints {
        0 => "no hints".to_owned(),
        1 => "1 hint".to_owned(),
        hints => format!("{hints} hints"),
    };
    format!("{} {} in {}, with {hints}.", result.size, result.level, clock::duration(result.seconds))
}

fn advice(table: Table) -> Option<AnyView> {
    table.advice.with(|advice| {
        Some(match advice {
            Advice::None => return None,
            Advice::Remark(text) => paragraph("live strong", text),
            Advice::WhereToLook(hint) => paragraph("nudge", &hint.nudge.text),
            Advice::Why(hint) => reason::reasons("Hint".to_owned(), hint, table.scene),
            Advice::Mistake(mistakes) => {
                let (what, which) = match &mistakes.digits[..] {
                    [] => (
                        "You have struck a right number out of your notes.".to_owned(),
                        "Check the notes in the marked cells.".to_owned(),
                    ),
                    cells => (describe_ending(&Ending::Mistake(cells.to_vec())), describe_wrong_entries(cells)),
                };
                let detail = if table.pointing.get() {
                    &which
                } else {
                    "Rewind goes back to just before the mistake, and Redo can undo that."
                };
                vec![paragraph("verdict", &what), paragraph("", detail)].into_any()
            }
        })
    })
}

fn idle(table: Table) -> AnyView {
    let shared = table.shared;
    let line = Derived::new(move || match table.game.with(|game| (game.position().is_full(), game.moves_made())) {
        (true, _) => Some("The grid is full, but something is wrong."),
        _ if table.jotting.get() => Some("Numbers now go in as notes."),
        (_, 0..3) if !shared.settings.get().knows_rules => None,
        _ => Some(""),
    });
    live(move || match line.get() {
        Some(text) => paragraph("live", text),
        None => {
            let rules = format!(
                "1 to {} once in each row and column. Signs point at the smaller number. ",
                table.puzzle().size().get()
            );
            view! { <p class="live">{rules}{button::link("More", Page::Learn.link(), "")}</p> }.into_any()
        }
    })
}

fn pad(table: Table) -> AnyView {
    let size = untrack(|| table.puzzle().size());
    let finished = Derived::new(move || {
        let position = table.game.with(Game::position);
        let is_finished =
            |&digit: &u8| size.cells().filter(|&cell| position.digit(cell) == Some(digit)).count() >= size.get().into();
        size.digits().iter().filter(is_finished).collect::<Digits>()
    });
    let undo = Button::new("Undo", move || table.undo()).enabled(move || table.game.with(Game::moves_done) > 0);
    let redo = Button::new("Redo", move || table.redo())
        .enabled(move || table.game.with(|game| game.moves_done() < game.moves_made()));
    let notes = Button::new("Notes", move || table.jotting.update(|jotting| *jotting ^= true))
        .pressed(move || table.jotting.get());
    let tools = vec![
        undo.icon_only(icon::UNDO).view(),
        redo.icon_only(icon::REDO).view(),
        Button::new("Erase", move || table.erase()).icon_only(icon::ERASE).view(),
        notes.icon(icon::PENCIL).class("button wide").view(),
    ];
    vec![
        keypad(
            Derived::fixed(size),
            finished,
            Handler::new(move |digit: u8| table.enter(digit, table.jotting.get_untracked())),
        ),
        button::row("tools", tools),
        button::row(
            "actions",
            vec![button::text("Check", move || table.check()), button::text("Hint", move || table.hint())],
        ),
    ]
    .into_any()
}

fn menu_items(table: Table, dialog: Dialog) -> Vec<Button> {
    if table.result.get_untracked().is_some() {
        return vec![menu::item(dialog, "Play again", move || table.play_again())];
    }
    let set_checkpoint = move || {
        table.change(&|session| session.game.set_checkpoint());
        table.advise(Advice::Remark("Checkpoint set. The menu brings you back here.".to_owned()));
    };
    let to_checkpoint = move || table.travel(&|game| game.checkpoint().unwrap_or(game.moves_done()));
    vec![
        menu::item(dialog, "Set checkpoint", set_checkpoint),
        menu::item(dialog, "Back to checkpoint", to_checkpoint)
            .enabled(move || table.game.with(Game::checkpoint).is_some()),
        menu::item(dialog, "Fill in all notes", move || table.play(&Move::FillNotes)),
        menu::item(dialog, "Restart", move || table.play(&Move::Restart)),
    ]
}

fn press(table: Table, dialog: Dialog, key: Key) {
    match key {
        Key::Go(side, steps) => keys::go(table.cursor, table.puzzle().size(), side, steps),
        Key::Digit(digit) => table.enter(digit, table.jotting.get_untracked()),
        Key::Note(digit) => table.enter(digit, true),
        Key::Erase => table.erase(),
        Key::Undo => table.undo(),
        Key::Redo => table.redo(),
        Key::SwitchMode => table.jotting.update(|jotting| *jotting ^= true),
        Key::Hint => table.hint(),
        Key::Escape => table.advise(Advice::None),
        Key::Help => menu::show_keys(dialog),
        Key::Sign(..) | Key::Solve => {}
    }
}
