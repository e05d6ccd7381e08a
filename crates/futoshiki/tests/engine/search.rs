use futoshiki::{Cell, Clue, Position, Puzzle, Sign, Verdict, solve};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_search_agrees_with_brute_force(puzzle in any_puzzle(3..=5, 0.07, 0.25)) {
        let all = all_solutions(&puzzle);
        let found: Vec<Vec<u8>> = solve(&puzzle).solutions().iter().map(|solution| puzzle.size().cells().map(|cell| solution.digit(cell)).collect()).collect();
        prop_assert_eq!(found.len(), all.len().min(2));
        prop_assert!(found.iter().all(|solution| all.contains(solution)));
        prop_assert!(found.len() < 2 || found[0] != found[1]);
    }
}

/// These take many dead ends, so they are where a wrongly learned rule would show.
#[test]
fn the_hard_grids_get_the_verdicts_that_a_sat_solver_gave() {
    let sets = [
        include_str!("../../../bench/data/stalls.txt"),
        include_str!("../../../bench/data/hunted.txt"),
        include_str!("../../../bench/data/9x9-recursive.txt"),
    ];
    for line in sets.iter().flat_map(|set| set.lines()) {
        let (count, id) = line.split_once(' ').unwrap();
        let puzzle: Puzzle = id.parse().unwrap();
        let verdict = solve(&puzzle);
        assert_eq!(verdict.solutions().len().to_string(), count, "{id}");
        for solution in verdict.solutions() {
            let mut position = Position::new(puzzle.clone());
            puzzle.size().cells().for_each(|cell| position.enter(cell, Some(solution.digit(cell))));
            assert!(position.is_solved(), "{id}");
        }
    }
}

#[test]
fn a_crowd_that_predates_every_guess_means_no_solution() {
    let id = "9:0,0,0,0,0D,0D,0R,0R,0,0U,0,0UR,0,0,0,0D,0L,0,0D,0,0L,0R,0U,0R,0R,0,0,0,0R,0U,0U,0,0,0R,0D,0,0,0,0,0U,0L,0R,0,\
              0DL,0UDL,0,5U,0UD,0D,0L,0D,0,0D,0,7R,0UD,0L,0D,0RD,0,0,0DL,0,0,0,0,0,0D,0,0R,0R,0,0,0,0RL,0,0,0,0UL,0,0,";
    assert_eq!(solve(&id.parse().unwrap()), Verdict::None);
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Too large for brute force. The mirror image has as many solutions, but is searched quite differently.
    #[test]
    fn a_large_grid_and_its_mirror_image_get_the_same_verdict(puzzle in any_puzzle(7..=9, 0.02, 0.33)) {
        let (size, mut mirrored) = (puzzle.size(), Puzzle::empty(puzzle.size()));
        let flip = |cell: Cell| size.cell(cell.column(), size.get() - 1 - cell.row()).unwrap();
        for clue in puzzle.clues() {
            mirrored.set(match clue {
                Clue::Digit(cell, digit) => Clue::Digit(flip(cell), size.get() + 1 - digit),
                Clue::Sign(sign) => Clue::Sign(Sign { smaller: flip(sign.larger), larger: flip(sign.smaller) }),
            }).unwrap();
        }
        prop_assert_eq!(solve(&puzzle).solutions().len(), solve(&mirrored).solutions().len());
    }
}
