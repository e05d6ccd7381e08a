//! Whether the person is at a game, which decides if its clock runs and if the screen stays on.

use super::AppState;
use crate::action::{Action, Event};
use crate::play::GameScreen;

/// The screen may sleep after this long with no tap or key. A hard puzzle can take minutes of staring.
const IDLE_MILLISECONDS: u64 = 5 * 60 * 1000;

#[derive(Default)]
pub(super) struct Presence {
    is_hidden: bool,
    /// The moment of the last tap or key.
    last_input: Option<u64>,
}

impl Presence {
    pub fn follow(&mut self, action: &Action, now: u64) {
        match *action {
            Action::Browser(Event::Hidden) => self.is_hidden = true,
            Action::Browser(Event::SecondPassed { is_visible }) => self.is_hidden = !is_visible,
            Action::Browser(_) => {}
            _ => (self.is_hidden, self.last_input) = (false, Some(now)),
        }
    }
}

impl AppState {
    /// It waits for a first tap or key, as Safari refuses to keep the screen on without one.
    pub fn keeps_screen_awake(&self) -> bool {
        let is_recent = |moment: u64| self.env.now.milliseconds.saturating_sub(moment) < IDLE_MILLISECONDS;
        self.env.settings.keep_awake && self.is_playing() && self.presence.last_input.is_some_and(is_recent)
    }

    pub(super) fn settle_clock(&mut self) {
        let is_running = self.is_playing();
        self.with_game(|screen, env| screen.run_clock(env, is_running));
    }

    fn is_playing(&self) -> bool {
        !self.presence.is_hidden && self.dialog.is_none() && self.game().is_some_and(GameScreen::is_timed)
    }
}
