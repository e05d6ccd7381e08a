//! Whether the camera's latest frames agree on a puzzle.
//!
//! A run is a series of consecutive frames that read nearly alike. Its frames vote on each cell and gap, so that a
//! glint or a blur in one of them is outvoted.

use futoshiki::{Cell, Clue, Gap, Position, Puzzle, Size, SolutionCount, Target};

use super::Reading;

/// A vote needs this many frames, unless two are sure of the same reading.
const SHORTEST_RUN: usize = 3;
/// Older frames are forgotten. It is also how long a person is given to improve a view that leaves doubts.
const LONGEST_RUN: usize = 7;

#[derive(Debug, PartialEq)]
pub enum Agreement {
    Reached(Box<Reading>),
    Pending,
    /// A whole run has voted for clues that have no solution, or several.
    Improper,
}

/// What one frame read in a cell or gap.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Blank,
    Clue(Clue),
    Own(Cell, u8),
}

/// The run that the latest frame belongs to, oldest first.
pub fn run_ending_in(earlier: &[Reading], latest: Reading) -> Vec<Reading> {
    let alike = earlier.iter().rev().take(LONGEST_RUN - 1).take_while(|reading| is_alike(reading, &latest)).count();
    earlier[earlier.len() - alike..].iter().cloned().chain([latest]).collect()
}

/// `could_be_better` says that a better view can be had, which is then worth a short wait.
pub fn of(run: &[Reading], could_be_better: bool) -> Agreement {
    let size = match run {
        [first, second] if first.is_sure && first == second => return Agreement::Reached(first.clone().into()),
        [first, ..] if run.len() >= SHORTEST_RUN => first.position.size(),
        _ => return Agreement::Pending,
    };
    let (reading, is_whole_run) = (voted(run, size), run.len() >= LONGEST_RUN);
    let is_proper = futoshiki::solve(reading.position.puzzle()).count() == SolutionCount::One;
    if is_proper && (reading.doubts.is_empty() || !could_be_better || is_whole_run) {
        Agreement::Reached(reading.into())
    } else if is_whole_run {
        Agreement::Improper
    } else {
        Agreement::Pending
    }
}

/// Each place holds what most frames read there. It is in doubt unless over half of the frames had no doubt of that,
/// and none was certain of something else.
fn voted(run: &[Reading], size: Size) -> Reading {
    let (mut puzzle, mut own, mut doubts) = (Puzzle::empty(size), Vec::new(), Vec::new());
    for place in places(size) {
        let marks: Vec<Mark> = run.iter().map(|reading| mark_at(reading, place)).collect();
        let certain: Vec<Mark> = run
            .iter()
            .filter(|reading| !reading.doubts.contains(&place))
            .map(|reading| mark_at(reading, place))
            .collect();
        let votes = |mark: &Mark| marks.iter().filter(|other| *other == mark).count();
        let winner = marks.iter().copied().max_by_key(votes).unwrap_or(Mark::Blank);
        match winner {
            Mark::Blank => {}
            Mark::Clue(clue) => _ = puzzle.set(clue),
            Mark::Own(cell, digit) => own.push((cell, digit)),
        }
        if 2 * certain.len() <= run.len() || certain.iter().any(|&mark| mark != winner) {
            doubts.push(place);
        }
    }
    let mut position = Position::new(puzzle);
    for (cell, digit) in own {
        position.enter(cell, Some(digit));
    }
    doubts.sort_by_key(|doubt| doubt.to_pair());
    // A frame can be unsure of more than its places, such as which way is up, and no vote settles that.
    let is_sure = doubts.is_empty() && 2 * run.iter().filter(|reading| reading.is_sure).count() > run.len();
    Reading { position, doubts, is_sure }
}

/// Whether two readings differ in few enough places to be of the same grid.
fn is_alike(one: &Reading, other: &Reading) -> bool {
    let size = one.position.size();
    let differences = places(size).filter(|&place| mark_at(one, place) != mark_at(other, place));
    size == other.position.size() && differences.count() < size.into()
}

fn places(size: Size) -> impl Iterator<Item = Target> {
    size.cells().map(Target::Cell).chain(Gap::all(size).map(Target::Gap))
}

fn mark_at(Reading { position, .. }: &Reading, place: Target) -> Mark {
    let mark = match place {
        Target::Cell(cell) => match position.puzzle().given(cell) {
            Some(digit) => Some(Mark::Clue(Clue::Digit(cell, digit))),
            None => position.digit(cell).map(|digit| Mark::Own(cell, digit)),
        },
        Target::Gap(gap) => position.puzzle().sign(gap.cells()[0], gap.side()).map(Clue::Sign).map(Mark::Clue),
    };
    mark.unwrap_or(Mark::Blank)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROPER: &str = "3:0,0L,0L,2,0,0,0,0,0";
    const MISREAD: &str = "3:0,0L,0L,3,0,0,0,0,0";
    const WITHOUT_ITS_DIGIT: &str = "3:0,0L,0L,0,0,0,0,0,0";

    fn digit_place() -> Target {
        Target::Cell(Size::MIN.cell(1, 0).unwrap())
    }

    fn sure(id: &str) -> Reading {
        Reading { position: Position::new(id.parse().unwrap()), doubts: Vec::new(), is_sure: true }
    }

    fn doubting_the_digit(id: &str) -> Reading {
        Reading { doubts: vec![digit_place()], is_sure: false, ..sure(id) }
    }

    fn after(frames: impl IntoIterator<Item = Reading>, could_be_better: bool) -> Agreement {
        of(&frames.into_iter().fold(Vec::new(), |run, frame| run_ending_in(&run, frame)), could_be_better)
    }

    #[test]
    fn one_frame_is_never_enough_and_two_are_if_both_are_sure() {
        assert_eq!(after([sure(PROPER)], false), Agreement::Pending);
        assert_eq!(after([sure(PROPER), doubting_the_digit(PROPER)], false), Agreement::Pending);
        assert_eq!(after([sure(PROPER), sure(MISREAD)], false), Agreement::Pending);
        assert_eq!(after([sure(PROPER), sure(PROPER)], true), Agreement::Reached(sure(PROPER).into()));
    }

    #[test]
    fn a_doubtful_frame_is_outvoted() {
        let frames = [sure(PROPER), doubting_the_digit(MISREAD), sure(PROPER)];
        assert_eq!(after(frames, false), Agreement::Reached(sure(PROPER).into()));
    }

    #[test]
    fn a_doubt_stays_if_most_frames_have_it_or_if_certain_frames_differ() {
        let doubted = Agreement::Reached(doubting_the_digit(PROPER).into());
        assert_eq!(after([doubting_the_digit(PROPER), doubting_the_digit(PROPER), sure(PROPER)], false), doubted);
        assert_eq!(after([sure(MISREAD), sure(PROPER), sure(PROPER)], false), doubted);
    }

    #[test]
    fn frames_that_are_unsure_of_the_whole_do_not_add_up_to_a_sure_one() {
        let unsure = Reading { is_sure: false, ..sure(PROPER) };
        assert_eq!(after(vec![unsure.clone(); 3], false), Agreement::Reached(unsure.into()));
    }

    #[test]
    fn a_poor_view_with_doubts_is_given_a_while_to_improve() {
        let frames = |count| vec![doubting_the_digit(PROPER); count];
        assert_eq!(after(frames(LONGEST_RUN - 1), true), Agreement::Pending);
        assert_eq!(after(frames(LONGEST_RUN), true), Agreement::Reached(doubting_the_digit(PROPER).into()));
    }

    #[test]
    fn clues_without_one_solution_are_never_taken() {
        assert_eq!(after(vec![doubting_the_digit(WITHOUT_ITS_DIGIT); 20], false), Agreement::Improper);
    }

    #[test]
    fn another_grid_starts_another_run() {
        for other in ["3:0D,0,1,0,0R,0,0,0,0U", "4:0,0,1,0D,0R,1,0U,0,1,0,0D,0,3,4,2R,1"] {
            assert_eq!(run_ending_in(&[sure(PROPER), sure(PROPER)], sure(other)), [sure(other)]);
        }
    }

    #[test]
    fn the_persons_own_digits_are_voted_on_too() {
        let mut written = sure(PROPER);
        written.position.enter(Cell::default(), Some(1));
        let missed = Reading { doubts: vec![Target::Cell(Cell::default())], is_sure: false, ..sure(PROPER) };
        assert_eq!(after([written.clone(), missed, written.clone()], false), Agreement::Reached(written.into()));
    }
}
