//! Long random visits, in two tabs of each of two devices that trade backups.

mod reachable;
mod user_actions;

use fastrand::Rng;
use futoshiki::Position;
use futoshiki_state::paste::PasteAction;
use futoshiki_state::photo::PhotoAction;
use futoshiki_state::solve::{Direction, SolveAction};
use futoshiki_state::{Action, Screen};

use self::reachable::{Reachable, marks};
use self::user_actions::UserAction;
use crate::browser::{Browser, Tab};

/// `FUTOSHIKI_SESSIONS=1000` makes a longer run.
const SESSIONS: u64 = 8;
const ACTIONS: usize = 300;

struct Device {
    tabs: [Tab; 2],
    /// The grids, as they stand, that the person has worked on.
    entered: Vec<Position>,
    reachable: Reachable,
}

#[test]
fn nothing_entered_is_lost_clues_change_only_by_editing_and_a_reload_changes_nothing() {
    for seed in 0..std::env::var("FUTOSHIKI_SESSIONS").map_or(SESSIONS, |count| count.parse().unwrap()) {
        let mut rng = Rng::with_seed(seed);
        let [mut here, mut there] = [1, 2].map(Device::new);
        let (mut tab, mut seen) = (0, Vec::new());
        for _ in 0..ACTIONS {
            match rng.u8(..30) {
                0 => std::mem::swap(&mut here, &mut there),
                1..4 => tab = 1 - tab,
                _ => {}
            }
            let action = user_actions::pick(&mut rng, &mut here.tabs[tab], &seen);
            // Shown only if the test fails.
            println!("seed {seed}, tab {tab}, at {}: {action:?}", here.tabs[tab].hash());
            here.check(tab, &action, &mut there.tabs[tab]);
            seen.push(here.tabs[tab].hash().to_owned());
        }
    }
}

impl Device {
    fn new(seed: u64) -> Self {
        let browser = Browser::seeded(seed);
        Self { tabs: [browser.open(""), browser.open("#/daily")], entered: Vec::new(), reachable: Reachable::default() }
    }

    fn check(&mut self, index: usize, action: &UserAction, other_device: &mut Tab) {
        let was_all_saved = !self.tabs.iter().any(|tab| tab.state.has_unsaved_work());
        let edit = self.edit_in(index, action);
        self.carry_out(index, action, other_device);
        let before = std::mem::replace(&mut self.reachable, Reachable::of(&mut self.tabs));

        let tab = &mut self.tabs[index];
        if let Some((old, _)) = &edit {
            self.entered.retain(|entered| entered != old);
            self.entered.extend(
                Some(tab.state.solve.position().clone()).filter(|new| new != old && !tab.state.solve.is_blank()),
            );
        }
        for position in &self.entered {
            assert!(self.reachable.has_grid(position), "a grid was lost: {}", position.as_puzzle());
        }
        for game in &before.games {
            assert!(self.reachable.reaches(game, &before), "a game was lost: {game:?}");
        }
        assert!(self.reachable.keeps_the_finishes_of(&before), "a finish was lost");
        if let (UserAction::Act(Action::Game(_)), Some(game)) =
            (action, tab.state.game().and_then(|page| page.open.game()))
        {
            let is_held = self.reachable.games.iter().any(|(_, held)| *held == marks(game));
            assert!(is_held || game.moves_done() == 0, "a move was not kept");
        }

        // An edit that had to wait for room reaches storage during some other action.
        let may_change = edit.is_some_and(|(_, edits_clues)| edits_clues).then(|| tab.state.solve.grid_id());
        for old in before.grids.iter().filter(|old| was_all_saved && Some(old.id) != may_change) {
            let is_changed = self
                .reachable
                .grids
                .iter()
                .any(|new| new.id == old.id && new.position.puzzle() != old.position.puzzle());
            assert!(!is_changed, "clues changed by themselves: {}", old.position.puzzle());
        }
    }

    /// The open grid and whether its clues are being edited, if the action may edit it.
    fn edit_in(&mut self, index: usize, action: &UserAction) -> Option<(Position, bool)> {
        use SolveAction::{Edit, GoOnAnyway, Help, Hint, UndoOrRedo};
        let (UserAction::Act(Action::Solve(Edit(_) | UndoOrRedo(_) | Hint | Help(_) | GoOnAnyway)), tab) =
            (action, &mut self.tabs[index])
        else {
            return None;
        };
        tab.hear_of_other_tabs();
        Some((tab.state.solve.position().clone(), tab.state.solve.is_editing_clues()))
    }

    fn carry_out(&mut self, index: usize, action: &UserAction, other_device: &mut Tab) {
        let tab = &mut self.tabs[index];
        match action {
            UserAction::Act(Action::Solve(edit @ SolveAction::Edit(_))) => edit_undo_and_redo(tab, edit),
            UserAction::Act(action) => tab.send(action.clone()),
            UserAction::Paste(text) => {
                tab.send(PasteAction::Take(Some(text.as_bytes().to_vec())));
                tab.send(PasteAction::Accept);
                tab.send(Action::CloseDialog);
            }
            UserAction::Photograph(outcome) if matches!(tab.state.screen, Screen::Solve) => {
                tab.send(PhotoAction::Chosen);
                tab.send(PhotoAction::Decoded(Ok(())));
                tab.finish_reading_photo(*outcome);
                tab.send(Action::CloseDialog);
                self.entered.extend(outcome.ok().map(|()| tab.state.solve.position().clone()));
            }
            UserAction::Photograph(_) => {}
            UserAction::Follow(link) => tab.follow(link),
            UserAction::Back => tab.back(),
            UserAction::Forward => tab.forward(),
            UserAction::Reload => reload(tab),
            UserAction::Wait => tab.wait(7),
            UserAction::HearOfOtherTabs => tab.hear_of_other_tabs(),
            UserAction::ImportFromTheOtherDevice => self.import(index, other_device),
            UserAction::PassMidnight => {
                tab.browser.pass_midnight();
                self.tabs.iter_mut().for_each(|tab| tab.wait(1));
            }
            UserAction::FillStorage => tab.browser.storage.fill(40),
            UserAction::MakeRoom => tab.browser.storage.contents().quota = None,
        }
    }

    fn import(&mut self, index: usize, other_device: &mut Tab) {
        let mut theirs = Reachable::default();
        theirs.add(other_device);
        let report = self.tabs[index].import(other_device.export());
        let ours = Reachable::of(&mut self.tabs);
        assert!(
            report.games_without_room > 0 || theirs.games.iter().all(|game| ours.reaches(game, &theirs)),
            "a game was left out"
        );
        assert!(
            report.grids_without_room > 0 || theirs.grids.iter().all(|grid| ours.has_grid(&grid.position)),
            "a grid was left out"
        );
    }
}

fn edit_undo_and_redo(tab: &mut Tab, edit: &SolveAction) {
    let before = tab.state.solve.position().clone();
    tab.send(edit.clone());
    let after = tab.state.solve.position().clone();
    for (direction, expected) in
        [(Direction::Undo, &before), (Direction::Redo, &after)].into_iter().filter(|_| before != after)
    {
        tab.send(SolveAction::UndoOrRedo(direction));
        assert_eq!(tab.state.solve.position(), expected, "{direction:?} went astray");
    }
}

fn reload(tab: &mut Tab) {
    tab.hear_of_other_tabs();
    // The browser asks first, and the person stays.
    if !tab.state.has_unsaved_work() {
        let before = sight(tab);
        tab.reload();
        assert_eq!(sight(tab), before, "a reload changed something");
    }
}

fn sight(tab: &Tab) -> String {
    let doing = match &tab.state.screen {
        Screen::Solve => {
            let page = &tab.state.solve;
            format!(
                "{:?}",
                (
                    page.grid_id(),
                    page.mode(),
                    page.cursor(),
                    page.answer(),
                    page.steps_report(),
                    page.help(),
                    page.mistake()
                )
            )
        }
        Screen::Game(page) => {
            let counts = page.open.session().map(|session| (session.seconds, session.hints));
            format!("{:?}", (page.is_jotting(), page.cursor(), page.advice(), page.open.game(), counts))
        }
        Screen::Lesson(_) => format!("{:?}", tab.state.lesson().map(|lesson| (lesson.status(), lesson.transcript()))),
        _ => String::new(),
    };
    format!("{} {doing} {:?}", tab.hash(), tab.board())
}
