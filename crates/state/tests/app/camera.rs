//! The viewfinder, with the reader's replies made up.

use futoshiki_scan::ScanError;
use futoshiki_state::Action;
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::photo::{CameraFault, PhotoAction, PhotoStep};
use futoshiki_worker::ReaderReply;
use futoshiki_worker::reader::{Glimpse, ReaderTask, Tip};

use crate::browser::{Browser, Tab};
use crate::photos::{give_picture, sure_of, task};
use crate::support::{FOUND_AT, SOLVE_LINK};

const SEEN: &str = "3:0,0L,0L,2,0,0,0,0,0";

fn open_camera(tab: &mut Tab) {
    tab.send(Action::Open(DialogKind::Photo));
    tab.send(PhotoAction::OpenCamera);
}

fn having_seen_one_frame() -> Tab {
    let mut tab = Browser::new().open(SOLVE_LINK);
    open_camera(&mut tab);
    tab.send(PhotoAction::Frame);
    let glimpse = Glimpse { grid: Some(FOUND_AT), tip: Tip::HoldStill, readings: vec![sure_of(SEEN)] };
    tab.reply_as_reader(ReaderReply::KeepLooking(glimpse));
    tab
}

#[test]
fn frames_are_read_one_at_a_time_each_against_those_before_it() {
    let mut tab = having_seen_one_frame();
    assert_eq!((tab.state.photo.wants_a_frame(), task(&tab)), (true, None));
    tab.send(PhotoAction::Frame);
    assert_eq!((tab.state.photo.wants_a_frame(), task(&tab)), (false, Some(ReaderTask::Frame(vec![sure_of(SEEN)]))));
    tab.read_photo_as(sure_of(SEEN), &[FOUND_AT]);
    assert_eq!((tab.digits().as_str(), &tab.state.dialog), ("...2.....", &None));
    assert!(tab.state.photo.has_picture() && !tab.state.photo.wants_a_frame());
}

#[test]
fn the_shutter_reads_its_frame_as_a_photo_and_another_try_reopens_the_viewfinder() {
    let mut tab = having_seen_one_frame();
    tab.send(PhotoAction::Frame);
    tab.send(PhotoAction::Shutter);
    assert_eq!(task(&tab), Some(ReaderTask::Find));
    tab.finish_reading_photo(Err(ScanError::NoGrid));
    tab.send(PhotoAction::TryAgain);
    assert!(tab.state.photo.wants_a_frame() && tab.state.photo.glimpse.readings.is_empty());
}

#[test]
fn a_viewfinder_that_was_left_takes_nothing_and_starts_afresh() {
    let mut tab = having_seen_one_frame();
    tab.send(PhotoAction::Frame);
    tab.follow("#/learn");
    tab.read_photo_as(sure_of(SEEN), &[FOUND_AT]);
    tab.back();
    assert_eq!(tab.hash(), SOLVE_LINK);
    open_camera(&mut tab);
    tab.send(PhotoAction::Frame);
    assert_eq!(task(&tab), Some(ReaderTask::Frame(Vec::new())));
}

#[test]
fn a_fault_of_the_camera_is_told_only_while_it_is_in_use() {
    let mut tab = having_seen_one_frame();
    tab.send(PhotoAction::CameraFailed(CameraFault::NotAllowed));
    assert_eq!(tab.state.photo.step, PhotoStep::NoCamera(CameraFault::NotAllowed));
    give_picture(&mut tab);
    tab.send(PhotoAction::CameraFailed(CameraFault::Unavailable));
    tab.finish_reading_photo(Ok(()));
    assert_eq!(tab.digits(), "...3....1");
}

#[test]
fn a_reader_that_cannot_run_closes_the_viewfinder() {
    let mut tab = having_seen_one_frame();
    tab.browser.are_workers_broken.set(true);
    tab.send(PhotoAction::Frame);
    assert_eq!((tab.state.photo.step, tab.failed_jobs.len()), (PhotoStep::NoWorker, 1));
}
