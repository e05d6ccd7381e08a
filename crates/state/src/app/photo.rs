//! A picture's way from the Photo dialog, through its worker, to the board.

use futoshiki_worker::ReaderReply;

use super::AppState;
use crate::dialog::Dialog;
use crate::photo::{PhotoAction, PhotoStep};
use crate::screen::Screen;

impl AppState {
    pub(super) fn use_photo(&mut self, action: PhotoAction) {
        if matches!((action, &self.screen), (PhotoAction::Chosen | PhotoAction::PlaceCorners, Screen::Solve)) {
            self.dialog = Some(Dialog::Photo);
        }
        if self.dialog == Some(Dialog::Photo) {
            self.photo.apply(action, self.solve.position().size());
        }
    }

    pub(super) fn receive_from_reader(&mut self, reply: ReaderReply) {
        match reply {
            ReaderReply::Reached(stage) => self.photo.step = PhotoStep::Reading(stage),
            ReaderReply::Done(Ok(reading)) => {
                self.photo.remember(&reading);
                self.solve.open_photo(&mut self.env, *reading);
                self.dialog = None;
            }
            ReaderReply::Done(Err(error)) => self.photo.refuse(error),
        }
    }
}
