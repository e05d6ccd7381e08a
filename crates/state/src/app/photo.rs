//! A picture's way from the Photo dialog, through its worker, to the board.

use futoshiki_worker::ReaderReply;
use futoshiki_worker::reader::PhotoReading;

use super::AppState;
use crate::action::SideEffect;
use crate::dialog::Dialog;
use crate::photo::{PhotoAction, PhotoStep};
use crate::screen::Screen;

impl AppState {
    pub(super) fn use_photo(&mut self, action: PhotoAction) {
        use PhotoAction::{Chosen, PlaceCorners, ShowGrids};
        if matches!((action, &self.screen), (Chosen | PlaceCorners | ShowGrids, Screen::Solve)) {
            self.dialog = Some(Dialog::Photo);
        }
        if self.dialog == Some(Dialog::Photo) {
            self.photo.apply(action, self.solve.position().size());
        }
    }

    pub(super) fn receive_from_reader(&mut self, reply: ReaderReply) {
        match reply {
            ReaderReply::Reached(stage) => self.photo.step = PhotoStep::Reading(stage),
            ReaderReply::KeepLooking(glimpse) => self.photo.keep_looking(glimpse),
            ReaderReply::Done(Ok(photo)) => {
                let PhotoReading { reading, grids, .. } = *photo;
                self.solve.open_photo(&mut self.env, reading);
                self.effects.push(SideEffect::KeepPhoto(self.solve.grid_id()));
                if !self.photo.finish(grids) {
                    self.dialog = None;
                }
            }
            ReaderReply::Done(Err(refusal)) => self.photo.refuse(refusal),
        }
    }
}
