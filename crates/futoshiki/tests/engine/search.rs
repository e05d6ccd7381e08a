use futoshiki::{Position, Puzzle, solve};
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
