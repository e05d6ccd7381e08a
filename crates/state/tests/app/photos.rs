//! A picture's way to the board, with the reader's replies made up.

use futoshiki::{Side, Size};
use futoshiki_scan::ScanError;
use futoshiki_state::Action;
use futoshiki_state::photo::{PhotoAction, PhotoStep};
use futoshiki_state::solve::{Direction, Edit, SolveAction};

use crate::browser::{Browser, Tab};
use crate::support::{SOLVE_LINK, cell};

fn with_a_picture_being_read() -> Tab {
    let mut tab = Browser::new().open(SOLVE_LINK);
    tab.send(PhotoAction::Chosen);
    tab.send(PhotoAction::Decoded(Ok([1000, 500])));
    tab
}

#[test]
fn a_reading_is_a_new_grid_that_undo_takes_back_and_its_photo_is_not_stored() {
    let mut tab = with_a_picture_being_read();
    tab.finish_reading_photo(Ok(()));
    assert_eq!((tab.digits().as_str(), &tab.state.dialog), ("...3....1", &None));
    assert!(tab.state.solve.source_photo().unwrap().is_shown);
    tab.send(SolveAction::UndoOrRedo(Direction::Undo));
    assert_eq!((tab.hash(), tab.state.solve.source_photo()), (SOLVE_LINK, None));
    tab.send(SolveAction::UndoOrRedo(Direction::Redo));
    tab.reload();
    assert_eq!((tab.state.solve.doubt_count(), tab.state.solve.source_photo()), (2, None));
}

#[test]
fn a_doubt_stays_ringed_until_its_own_place_is_changed() {
    let mut tab = with_a_picture_being_read();
    tab.finish_reading_photo(Ok(()));
    tab.send(SolveAction::Edit(Edit::CycleSign(cell(2, 1), Side::Right)));
    assert!(tab.board().unwrap().cell(cell(2, 1)).is_doubted);
    tab.press("2");
    assert_eq!((tab.board().unwrap().cell(cell(2, 1)).is_doubted, tab.state.solve.doubt_count()), (false, 1));
}

#[test]
fn a_reading_that_comes_after_cancel_is_dropped() {
    let mut tab = with_a_picture_being_read();
    tab.send(Action::CloseDialog);
    tab.finish_reading_photo(Ok(()));
    assert_eq!(tab.hash(), SOLVE_LINK);
}

#[test]
fn a_refusal_keeps_the_grid_and_leads_on_to_corners_by_hand() {
    let mut tab = with_a_picture_being_read();
    tab.finish_reading_photo(Err(ScanError::NoGrid));
    assert_eq!((tab.hash(), tab.state.photo.step), (SOLVE_LINK, PhotoStep::Refused(ScanError::NoGrid)));
    for action in [PhotoAction::PlaceCorners, PhotoAction::SetSize(Size::MIN), PhotoAction::Read] {
        tab.send(action);
    }
    let (outline, size) = tab.photo_job.as_ref().unwrap().1.by_hand.unwrap();
    assert_eq!((outline.0[2], size), ([800.0, 400.0], Size::MIN));
}

#[test]
fn correcting_handwriting_makes_no_clue_and_corners_start_where_the_grid_was_found() {
    let mut tab = with_a_picture_being_read();
    tab.finish_reading_photo(Ok(()));
    tab.enter(cell(3, 3), 2);
    assert_eq!(tab.state.solve.position().entries().collect::<Vec<_>>(), [(cell(3, 3), 2)]);
    tab.send(PhotoAction::PlaceCorners);
    tab.send(PhotoAction::Read);
    let (outline, size) = tab.photo_job.unwrap().1.by_hand.unwrap();
    assert_eq!((outline.0[2], size), ([500.0, 450.0], Size::MIN));
}
