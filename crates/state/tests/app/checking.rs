//! Putting a reading right, and how long its photo is kept.

use futoshiki::{Gap, Side, Target};
use futoshiki_state::photo::PhotoAction;
use futoshiki_state::solve::{Direction, Edit, Mode, SolveAction};
use futoshiki_worker::reader::Reading;

use crate::browser::Tab;
use crate::photos::{give_picture, sure_of, with_a_picture_being_read};
use crate::support::{FOUND_AT, cell};

/// Row 2 starts with a doubted clue, row 3 has a doubted gap, and it ends with one of the person's own numbers.
fn with_a_doubtful_reading() -> Tab {
    let mut tab = with_a_picture_being_read();
    tab.finish_reading_photo(Ok(()));
    tab
}

fn photos_on_device(tab: &Tab) -> usize {
    tab.browser.photos.borrow().len()
}

#[test]
fn a_half_finished_photo_opens_on_my_numbers_and_correcting_one_makes_no_clue() {
    let mut tab = with_a_doubtful_reading();
    assert_eq!(tab.state.solve.mode(), Mode::OwnNumbers);
    tab.enter(cell(3, 3), 2);
    assert_eq!(tab.state.solve.position().entries().collect::<Vec<_>>(), [(cell(3, 3), 2)]);
}

#[test]
fn under_my_numbers_clues_can_be_put_right_only_while_the_photo_shows() {
    let mut tab = with_a_doubtful_reading();
    tab.send(SolveAction::ToggleCompare);
    tab.enter(cell(2, 1), 2);
    assert_eq!((tab.state.solve.puzzle().given(cell(2, 1)), tab.state.solve.doubt_count()), (Some(3), 2));
    tab.send(SolveAction::ToggleCompare);
    tab.enter(cell(2, 1), 2);
    assert_eq!((tab.state.solve.puzzle().given(cell(2, 1)), tab.state.solve.doubt_count()), (Some(2), 1));
    tab.send(SolveAction::UndoOrRedo(Direction::Undo));
    assert_eq!(tab.state.solve.puzzle().given(cell(2, 1)), Some(3));
}

#[test]
fn a_clue_that_was_taken_for_handwriting_can_be_retyped_or_switched_and_switched_back() {
    let mut tab = with_a_doubtful_reading();
    let (as_read, corner) = (tab.state.solve.position().clone(), cell(3, 3));
    tab.send(SolveAction::Select(corner));
    tab.send(SolveAction::SwitchOwner);
    assert_eq!((tab.state.solve.puzzle().given(corner), tab.state.solve.position().entries().count()), (Some(1), 0));
    tab.send(SolveAction::SwitchOwner);
    assert_eq!(tab.state.solve.position(), &as_read);
    tab.send(SolveAction::SetMode(Mode::Clues));
    tab.press("1");
    assert_eq!(tab.state.solve.puzzle().given(corner), Some(1));
}

#[test]
fn a_doubt_stays_ringed_until_its_own_place_is_changed() {
    let mut tab = with_a_doubtful_reading();
    tab.send(SolveAction::Edit(Edit::CycleSign(cell(2, 1), Side::Right)));
    assert!(tab.board().unwrap().cell(cell(2, 1)).is_doubted);
    tab.send(SolveAction::Edit(Edit::CycleSign(cell(3, 1), Side::Right)));
    assert_eq!(tab.state.solve.doubt_count(), 1);
}

#[test]
fn rings_that_are_right_are_ticked_off_in_turn_and_change_nothing() {
    let mut tab = with_a_doubtful_reading();
    let as_read = tab.state.solve.position().clone();
    tab.send(SolveAction::TickOffDoubt);
    let gap = Gap::between(cell(3, 1), cell(3, 2)).map(Target::Gap);
    assert_eq!((tab.state.solve.doubt_in_question(), tab.state.solve.cursor()), (gap, cell(3, 1)));
    tab.send(SolveAction::TickOffDoubt);
    assert_eq!((tab.state.solve.doubt_count(), tab.state.solve.position()), (0, &as_read));
}

#[test]
fn compare_outlasts_undo_a_later_photo_a_reload_and_the_diagnosis() {
    let mut tab = with_a_doubtful_reading();
    give_picture(&mut tab);
    tab.read_photo_as(sure_of("3:1,0L,0,0,0,0,0,0,0"), &[FOUND_AT]);
    assert!(tab.state.solve.has_photo() && !tab.state.solve.is_comparing());
    tab.send(SolveAction::UndoOrRedo(Direction::Undo));
    tab.reload();
    tab.enter(cell(2, 1), 1);
    tab.send(SolveAction::Solve);
    assert!(tab.state.solve.is_comparing() && tab.state.solve.answer().is_some());
}

#[test]
fn done_deletes_the_photo_for_every_tab_and_no_backup_names_it() {
    let mut tab = with_a_doubtful_reading();
    let mut other = tab.browser.open("#/solve");
    assert!(other.state.solve.has_photo() && !tab.export().contains("photos"));
    tab.send(SolveAction::DoneChecking);
    other.hear_of_other_tabs();
    assert_eq!((photos_on_device(&tab), other.state.solve.has_photo()), (0, false));
}

#[test]
fn only_the_latest_photos_are_kept() {
    let mut tab = with_a_doubtful_reading();
    let first = tab.state.solve.grid_id();
    for digit in 1..=5 {
        give_picture(&mut tab);
        tab.read_photo_as(sure_of(&format!("5:{digit}{}", ",0".repeat(24))), &[FOUND_AT]);
    }
    assert_eq!((photos_on_device(&tab), tab.browser.photos.borrow().contains(&first)), (5, false));
}

#[test]
fn a_photo_goes_once_its_grid_has_gone() {
    let mut tab = with_a_doubtful_reading();
    let name = format!("grid:{}", tab.state.solve.grid_id());
    tab.send(SolveAction::Clear);
    tab.browser.storage.contents().texts.retain(|stored, _| !stored.ends_with(&name));
    tab.reload();
    assert_eq!(photos_on_device(&tab), 0);
}

#[test]
fn a_photo_that_storage_has_lost_track_of_goes_when_the_next_comes() {
    let mut tab = with_a_doubtful_reading();
    tab.browser.storage.contents().texts.retain(|name, _| !name.ends_with("photos"));
    tab.reload();
    give_picture(&mut tab);
    tab.read_photo_as(sure_of("3:1,0L,0,0,0,0,0,0,0"), &[FOUND_AT]);
    assert_eq!(*tab.browser.photos.borrow(), [tab.state.solve.grid_id()]);
}

#[test]
fn a_photo_that_the_browser_has_lost_leaves_the_rings() {
    let mut tab = with_a_doubtful_reading();
    tab.send(SolveAction::PhotoLost(tab.state.solve.grid_id()));
    assert_eq!((tab.state.solve.is_comparing(), tab.state.solve.doubt_count()), (false, 2));
}

#[test]
fn the_one_solution_is_shown_without_the_photo() {
    let mut tab = with_a_picture_being_read();
    tab.read_photo_as(Reading { is_sure: false, ..sure_of("3:0,0L,0L,2,0,0,0,0,0") }, &[FOUND_AT]);
    tab.send(SolveAction::Solve);
    assert!(!tab.state.solve.is_comparing());
    tab.send(SolveAction::BackToEditor);
    assert!(tab.state.solve.is_comparing());
}

#[test]
fn done_leaves_nothing_of_a_picture_that_had_several_puzzles() {
    let mut tab = with_a_picture_being_read();
    tab.read_photo_as(sure_of("3:1,0L,0,0,0,0,0,0,0"), &[FOUND_AT, FOUND_AT]);
    tab.send(PhotoAction::PickGrid(1));
    tab.read_photo_as(sure_of("3:2,0L,0,0,0,0,0,0,0"), &[FOUND_AT]);
    assert_eq!((photos_on_device(&tab), tab.state.photo.has_picture()), (1, true));
    tab.send(SolveAction::DoneChecking);
    assert_eq!((photos_on_device(&tab), tab.state.photo.has_picture()), (0, false));
}

#[test]
fn a_clue_that_is_erased_and_typed_again_is_still_a_clue() {
    let mut tab = with_a_doubtful_reading();
    tab.send(SolveAction::Edit(Edit::Erase));
    tab.send(SolveAction::Edit(Edit::Digit(2)));
    assert_eq!(tab.state.solve.puzzle().given(cell(2, 1)), Some(2));
}
