//! Keeping the state in step with storage: other tabs, writes that had to wait, and imports.

use super::AppState;
use crate::action::Effect;
use crate::backup::{Entry, Import, Refusal};
use crate::learn::Mastery;
use crate::play::GamePage;
use crate::progress::{GAMES_AT_A_TIME, Progress};
use crate::screen::Screen;

/// Few enough to read between two frames.
const GAMES_READ_AT_A_TIME: usize = 100;

impl AppState {
    /// Takes up what another tab, or an import, has stored.
    pub(super) fn sync(&mut self) {
        self.device.reload_settings();
        self.solve.sync(&mut self.device);
        self.with_game(GamePage::sync);
        self.mastery = Mastery::load(&mut self.device.store);
        if let Screen::Progress(progress) = &mut self.screen {
            *progress = Progress::of(&mut self.device, progress.past.len().max(GAMES_AT_A_TIME));
        }
    }

    pub(super) fn read_more_games(&mut self) {
        if self.device.index.read(&mut self.device.store, GAMES_READ_AT_A_TIME) {
            self.effects.push(Effect::Yield);
        }
    }

    pub(super) fn save_what_is_owed(&mut self) {
        let overtaken = self.device.store.retry();
        for (name, text) in &overtaken {
            if let Some(entry) = Entry::read(name, text) {
                entry.keep_beside_stored(&mut self.device);
            }
        }
        if !overtaken.is_empty() {
            self.sync();
        }
    }

    pub(super) fn begin_import(&mut self, file: Option<Vec<u8>>) {
        if self.is_importing() {
            return self.show_toast("Wait for this import to end.".to_owned());
        }
        self.import = Some(file.ok_or(Refusal::CouldNotOpen).and_then(|file| Import::begin(&file)));
        self.proceed_with_import();
    }

    pub(super) fn is_importing(&self) -> bool {
        matches!(&self.import, Some(Ok(import)) if !import.is_done())
    }

    pub(super) fn proceed_with_import(&mut self) {
        let Some(Ok(import)) = &mut self.import else { return };
        import.proceed(&mut self.device);
        if !import.is_done() {
            self.effects.push(Effect::Yield);
        } else if let Some(grid) = import.latest_grid().filter(|_| self.solve.is_blank()) {
            self.solve.reopen(&mut self.device, grid);
        }
        self.sync();
    }
}
