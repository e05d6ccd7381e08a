//! A picture's way from the Photo dialog, through its worker, to the board.

use futoshiki_worker::photo::PhotoReply;

use super::AppState;
use crate::action::Effect;
use crate::dialog::Dialog;
use crate::jobs::{JobChange, JobId};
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

    pub(super) fn settle_photo_job(&mut self) {
        let wanted = self.photo.wanted().filter(|_| self.dialog == Some(Dialog::Photo));
        self.effects.extend(self.photo_jobs.run_only(wanted.as_slice()).into_iter().map(|change| match change {
            JobChange::Cancel(job) => Effect::CancelPhotoJob(job),
            JobChange::Start(job, request) => Effect::StartPhotoJob(job, request),
        }));
    }

    /// None if the worker failed.
    pub(super) fn receive_photo(&mut self, job: JobId, reply: Option<PhotoReply>) {
        if !self.photo_jobs.is_running(job) {
            return;
        }
        match reply {
            Some(PhotoReply::Reached(stage)) => return self.photo.step = PhotoStep::Reading(stage),
            Some(PhotoReply::Done(Ok(reading))) => {
                self.photo.remember(&reading);
                self.solve.open_photo(&mut self.device, *reading);
                self.dialog = None;
            }
            Some(PhotoReply::Done(Err(error))) => self.photo.refuse(error),
            None => self.photo.step = PhotoStep::NoWorker,
        }
        self.photo_jobs.finish(job);
    }
}
