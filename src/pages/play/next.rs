//! The next puzzle: chosen in a dialog, and made ahead so that it is there at once.

use futoshiki::Puzzle;
use leptos::prelude::*;

use crate::app::Shared;
use crate::browser::{self, clock, location};
use crate::components::button::{self, Button};
use crate::components::dialog::{Dialog, paragraph};
use crate::components::kind::{self, Kind};
use crate::components::{icon, stage};
use crate::reactive::{Derived, Handler, State, effect};
use crate::route::Page;
use crate::storage::{self, Key, Session};
use crate::worker::{Reply, Request, Task};

/// A puzzle of the size and level in the settings.
#[derive(Clone, Copy)]
pub struct Upcoming {
    shared: Shared,
    kind: Derived<Kind>,
    task: Task,
    ready: State<Option<Puzzle>>,
    /// Whether to open it as soon as it is made.
    is_awaited: State<bool>,
}

impl Upcoming {
    pub fn new(shared: Shared) -> Self {
        let kind = Derived::new(move || shared.settings.with(|settings| (settings.size, settings.level)));
        let upcoming = Self { shared, kind, task: Task::new(), ready: State::new(None), is_awaited: State::new(false) };
        effect(move || {
            kind.get();
            untrack(|| upcoming.prepare());
        });
        upcoming
    }

    fn prepare(self) {
        let (size, level) = self.kind.get_untracked();
        self.ready.set(None);
        self.task.start(Request::Generate(size, level, browser::random_seed()), move |reply| match reply {
            Reply::Graded(puzzle, ..) if self.is_awaited.get_untracked() => location::go(&Page::Play.link_to(&puzzle)),
            Reply::Graded(puzzle, ..) => self.ready.set(Some(puzzle)),
            Reply::Failed(cause) if self.is_awaited.get_untracked() => self.shared.toast(&cause),
            _ => {}
        });
    }

    pub fn start(self) {
        self.shared.change_settings(&|settings| settings.knows_rules = true);
        if let Some(puzzle) = self.ready.get_untracked() {
            return location::go(&Page::Play.link_to(&puzzle));
        }
        self.is_awaited.set(true);
        if !untrack(|| self.task.is_busy()) {
            self.prepare();
        }
    }

    fn cancel(self) {
        self.is_awaited.set(false);
        self.task.cancel();
    }
}

pub fn chooser(upcoming: Upcoming, dialog: Dialog, current: &Puzzle) -> AnyView {
    let choose = move |kind: Kind| upcoming.shared.change_settings(&|settings| (settings.size, settings.level) = kind);
    let mut parts = vec![
        kind::choices(upcoming.kind, Handler::new(choose)),
        stage::progress(upcoming.task, Handler::new(move |()| upcoming.cancel())),
        button::row("actions", vec![button::primary("Start", move || upcoming.start())]),
    ];
    let games =
        storage::slots().into_iter().filter(|(key, _)| key.date().is_none()).filter_map(|(_, slot)| slot.session);
    let mut unfinished: Vec<Session> =
        games.filter(|session| session.game.puzzle() != current && session.game.moves_made() > 0).collect();
    if !unfinished.is_empty() {
        parts.push(paragraph("subhead", "Unfinished games"));
    }
    while let Some(latest) = (0..unfinished.len()).max_by_key(|&index| unfinished[index].played) {
        parts.push(unfinished_game(upcoming.shared, dialog, unfinished.swap_remove(latest)));
    }
    parts.into_any()
}

fn unfinished_game(shared: Shared, dialog: Dialog, session: Session) -> AnyView {
    let puzzle = session.game.puzzle().clone();
    let filled = session.game.position().entries().count();
    let label = format!("{} {} · {filled} filled · {}", puzzle.size(), session.level, clock::duration(session.seconds));
    let resume = button::link(&label, Page::Play.link_to(&puzzle), "button");
    let discard = move || {
        if window().confirm_with_message("Discard this game for good?").unwrap_or(false) {
            let key = Key::game(&puzzle);
            match storage::load(&key).and_then(|slot| slot.record) {
                Some(record) => storage::save(&key, &storage::Slot { session: None, record: Some(record) }),
                None => storage::remove(&key),
            }
            dialog.close();
            shared.toast("Game discarded.");
        }
    };
    button::row(
        "unfinished",
        vec![resume, Button::new(&format!("Discard {label}"), discard).icon_only(icon::CLOSE).view()],
    )
}
