//! A picture's way to the board, with the reader's replies made up.

use futoshiki::{Position, Size};
use futoshiki_scan::ScanError;
use futoshiki_state::Action;
use futoshiki_state::dialog::Dialog;
use futoshiki_state::photo::{PhotoAction, PhotoStep};
use futoshiki_state::solve::{Direction, SolveAction};
use futoshiki_worker::reader::{GridPlace, ReaderTask, Reading};

use crate::browser::{Browser, Tab};
use crate::support::{FOUND_AT, SOLVE_LINK};

pub fn give_picture(tab: &mut Tab) {
    tab.send(PhotoAction::Chosen);
    tab.send(PhotoAction::Decoded(Ok(())));
}

pub fn with_a_picture_being_read() -> Tab {
    let mut tab = Browser::new().open(SOLVE_LINK);
    give_picture(&mut tab);
    tab
}

pub fn sure_of(id: &str) -> Reading {
    Reading { position: Position::new(id.parse().unwrap()), doubts: Vec::new(), is_sure: true }
}

pub fn task(tab: &Tab) -> Option<ReaderTask> {
    tab.photo_job.as_ref().map(|(_, request)| request.task.clone())
}

#[test]
fn a_reading_is_a_new_grid_that_undo_takes_back() {
    let mut tab = with_a_picture_being_read();
    tab.finish_reading_photo(Ok(()));
    assert_eq!((tab.digits().as_str(), &tab.state.dialog), ("...3....1", &None));
    tab.send(SolveAction::UndoOrRedo(Direction::Undo));
    assert_eq!(tab.hash(), SOLVE_LINK);
}

#[test]
fn a_reading_that_comes_after_cancel_is_dropped() {
    let mut tab = with_a_picture_being_read();
    tab.send(Action::CloseDialog);
    tab.finish_reading_photo(Ok(()));
    assert_eq!((tab.hash(), tab.browser.photos.borrow().len()), (SOLVE_LINK, 0));
}

#[test]
fn a_refusal_keeps_the_grid_and_leads_on_to_corners_by_hand_or_another_try() {
    let mut tab = with_a_picture_being_read();
    tab.finish_reading_photo(Err(ScanError::NoGrid));
    assert_eq!((tab.hash(), tab.state.photo.step), (SOLVE_LINK, PhotoStep::Refused(ScanError::NoGrid.into())));
    for action in [PhotoAction::PlaceCorners, PhotoAction::SetSize(Size::MIN), PhotoAction::Read] {
        tab.send(action);
    }
    let corners = [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]];
    let Some(ReaderTask::Within(place)) = task(&tab) else { panic!("the corners were not passed on") };
    assert_eq!(place.corners.map(|corner| corner.map(|share| (share * 10.0).round() / 10.0)), corners);
    assert_eq!(place.size, Size::MIN);
    tab.finish_reading_photo(Err(ScanError::BadOutline));
    assert_eq!(tab.state.photo.step, PhotoStep::PlacingCorners(Some(ScanError::BadOutline.into())));
    tab.send(PhotoAction::TryAgain);
    assert_eq!(tab.state.photo.step, PhotoStep::Choosing);
}

#[test]
fn corners_start_where_the_grid_was_found() {
    let mut tab = with_a_picture_being_read();
    tab.finish_reading_photo(Ok(()));
    tab.send(PhotoAction::PlaceCorners);
    tab.send(PhotoAction::Read);
    assert_eq!(task(&tab), Some(ReaderTask::Within(FOUND_AT)));
}

#[test]
fn of_several_grids_the_likeliest_is_opened_and_the_person_is_asked() {
    let other = GridPlace { corners: FOUND_AT.corners.map(|[x, y]| [x + 0.5, y]), ..FOUND_AT };
    let mut tab = with_a_picture_being_read();
    tab.read_photo_as(sure_of("3:1,0L,0,0,0,0,0,0,0"), &[FOUND_AT, other]);
    assert_eq!((tab.digits().as_str(), &tab.state.dialog), ("1........", &Some(Dialog::Photo)));
    assert_eq!(tab.state.photo.step, PhotoStep::PickingGrid);

    tab.send(PhotoAction::PickGrid(1));
    assert_eq!(task(&tab), Some(ReaderTask::Within(other)));
    tab.read_photo_as(sure_of("3:2,0L,0,0,0,0,0,0,0"), &[other]);
    assert_eq!((tab.digits().as_str(), &tab.state.dialog), ("2........", &None));

    tab.send(PhotoAction::ShowGrids);
    tab.send(PhotoAction::PickGrid(0));
    assert_eq!(task(&tab), Some(ReaderTask::Within(FOUND_AT)));
}
