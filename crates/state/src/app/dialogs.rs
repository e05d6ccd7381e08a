//! Opening the dialogs, and what they do to the rest of the state.

use futoshiki::Position;

use super::AppState;
use crate::dialog::{Calendar, Dialog, DialogKind, UnfinishedList};
use crate::paste::{PasteAction, PasteBox};
use crate::play::{DailyHistory, GameId, history};
use crate::print::PrintSetup;
use crate::screen::Screen;
use crate::solve::recent;

impl AppState {
    pub(super) fn open_dialog(&mut self, kind: DialogKind) {
        let puzzle = self.puzzle().cloned();
        let shown_date = self.game().and_then(|page| page.open.id.date()).unwrap_or(self.today());
        let store = &mut self.device.store;
        self.dialog = Some(match kind {
            DialogKind::Menu => Dialog::Menu,
            DialogKind::Keys => Dialog::Keys,
            DialogKind::Photo => Dialog::Photo,
            DialogKind::AllSteps => Dialog::AllSteps,
            DialogKind::Settings => {
                self.import.take_if(|import| !import.as_ref().is_ok_and(|import| !import.is_done()));
                Dialog::Settings
            }
            DialogKind::Paste => {
                self.paste.forget_error();
                Dialog::Paste
            }
            DialogKind::Print => Dialog::Print(PrintSetup::new(puzzle, self.device.settings.kind()).into()),
            DialogKind::RecentGrids => Dialog::RecentGrids(recent::listed(store)),
            DialogKind::NewPuzzle => {
                let mut games = history::unfinished_games(store);
                games.retain(|game| Some(&game.puzzle) != puzzle.as_ref());
                Dialog::NewPuzzle(UnfinishedList { games, to_discard: None }.into())
            }
            DialogKind::Calendar => {
                Dialog::Calendar(Calendar { month: shown_date.first_of_month(), history: DailyHistory::load(store) })
            }
        });
    }

    pub(super) fn use_paste_box(&mut self, action: PasteAction) {
        if !matches!(self.screen, Screen::Solve) {
            return;
        }
        match action {
            PasteAction::Type(text) => self.paste.set_text(text),
            PasteAction::Take(bytes) => {
                self.open_dialog(DialogKind::Paste);
                self.paste.take(bytes.as_deref());
            }
            PasteAction::Accept => {
                if let Some(pasted) = self.paste.pasted() {
                    self.solve.open_new(&mut self.device, Position::new(pasted.puzzle.clone()), true);
                    (self.paste, self.dialog) = (PasteBox::default(), None);
                }
            }
        }
    }

    /// To the month that is so many days from the first of the one on show.
    pub(super) fn turn_calendar(&mut self, days: i32) {
        if let Some(Dialog::Calendar(Calendar { month, .. })) = &mut self.dialog {
            *month = month.plus_days(days).unwrap_or(*month).first_of_month();
        }
    }

    pub(super) fn discard_game(&mut self) {
        if let Some(Dialog::NewPuzzle(list)) = &mut self.dialog
            && let Some(puzzle) = list.to_discard.take()
        {
            history::discard(&mut self.device.store, &GameId::of(&puzzle));
            list.games.retain(|game| game.puzzle != puzzle);
        }
    }
}
