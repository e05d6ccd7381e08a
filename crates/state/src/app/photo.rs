//! A picture's way from the Photo dialog, through its worker, to the board.

use futoshiki_worker::ReaderReply;
use futoshiki_worker::reader::PhotoReading;

use super::AppState;
use crate::action::SideEffect;
use crate::dialog::Dialog;
use crate::photo::{Photo, PhotoAction, PhotoStep};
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

    /// Lets the whole picture go once the photo that was cut from it has been deleted.
    pub(super) fn settle_photos(&mut self) {
        let Some(kept) = self.solve.take_photos_to_keep() else { return };
        if self.photo.read_into.is_some_and(|grid| !kept.contains(&grid)) {
            self.photo = Photo::default();
            self.effects.push(SideEffect::ReleasePicture);
        }
        self.effects.push(SideEffect::KeepOnlyPhotos(kept));
    }

    pub(super) fn receive_from_reader(&mut self, reply: ReaderReply) {
        match reply {
            ReaderReply::Reached(stage) => self.photo.step = PhotoStep::Reading(stage),
            ReaderReply::KeepLooking(glimpse) => self.photo.keep_looking(glimpse),
            ReaderReply::Done(Ok(photo)) => {
                let PhotoReading { reading, grids, .. } = *photo;
                self.solve.open_photo(&mut self.env, reading);
                let grid = self.solve.grid_id();
                self.effects.push(SideEffect::KeepPhoto(grid));
                // The person has picked another puzzle or moved the corners, so the first reading was not what they meant.
                if let Some(replaced) = self.photo.read_into.replace(grid).filter(|&replaced| replaced != grid) {
                    self.solve.delete_photo(&mut self.env, replaced);
                }
                if !self.photo.finish(grids) {
                    self.dialog = None;
                }
            }
            ReaderReply::Done(Err(refusal)) => self.photo.refuse(refusal),
        }
    }
}
