//! When to warn that a browser may delete what is stored.

use super::AppState;
use crate::screen::Screen;

const MOVES_WORTH_KEEPING: usize = 30;

impl AppState {
    /// Whether to tell the person, if their browser clears unused storage, that it does. That waits until they have
    /// something to lose: a finish, a game that is well under way, or a puzzle that they have copied in.
    pub fn needs_keeping_advice(&self) -> bool {
        let has_something_to_lose = match &self.screen {
            Screen::Game(screen) => screen.open.game().is_none_or(|game| game.moves_made() >= MOVES_WORTH_KEEPING),
            Screen::Solve => self.solve.is_own_complete_copy(),
            _ => false,
        };
        has_something_to_lose && !self.env.settings.knows_storage_may_go
    }
}
