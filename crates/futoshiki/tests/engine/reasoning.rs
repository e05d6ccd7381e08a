use std::collections::BTreeSet;

use futoshiki::{Ending, Level, Position, Puzzle, Technique, generate, hint, walkthrough};
use proptest::prelude::*;

use crate::support::*;

fn steps(puzzle: &Puzzle) -> Vec<futoshiki::Step> {
    walkthrough(&Position::new(puzzle.clone())).hints.into_iter().flat_map(|hint| hint.steps).collect()
}

fn assert_keeps_every_solution(puzzle: &Puzzle, steps: &[futoshiki::Step]) {
    for solution in all_solutions(puzzle) {
        let at = |cell: futoshiki::Cell| solution[cell.index(puzzle.size())];
        for step in steps {
            assert!(step.remove.iter().all(|&(cell, digits)| !digits.contains(at(cell))), "{puzzle}: {}", step.text());
            assert!(step.place.is_none_or(|(cell, digit)| at(cell) == digit), "{puzzle}: {}", step.text());
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_deduction_removes_a_digit_of_any_solution(puzzle in any_puzzle(3..=5, 0.07, 0.27)) {
        assert_keeps_every_solution(&puzzle, &steps(&puzzle));
    }
}

#[test]
fn every_technique_is_sound_on_puzzles_with_a_clue_missing() {
    let mut used = BTreeSet::new();
    for seed in 0..150 {
        let proper = generate(size(5), [Level::Hard, Level::Expert][seed as usize % 2], seed).unwrap();
        for puzzle in [without(&proper, proper.clues().last().unwrap()), proper] {
            let steps = steps(&puzzle);
            assert_keeps_every_solution(&puzzle, &steps);
            used.extend(steps.iter().map(|step| step.technique));
        }
    }
    assert_eq!(used.len(), 10, "all but the reveal: {used:?}");
    assert!(!used.contains(&Technique::Reveal));
}

#[test]
fn a_chain_under_a_4_gives_its_whole_row() {
    let puzzle: Puzzle = ".<.<. .\n. . 4 .\n. . . .\n. . . .".parse().unwrap();
    let (steps, mut position) = (steps(&puzzle), Position::new(puzzle.clone()));
    steps.iter().for_each(|step| step.apply(&mut position));
    assert_eq!(position.entries().map(|(_, digit)| digit).collect::<Vec<_>>(), [1, 2, 3, 4]);
    let first = &steps[0].scenes[0];
    assert_eq!(first.signs, puzzle.signs().collect::<Vec<_>>());
    assert!(first.cells.contains(&size(4).cell(1, 2).unwrap()), "the 4 is cited");
    assert_eq!(
        first.text,
        "Row 1 still needs a 4. Column 3 already has one. It can't go in column 1 or 2, as each of those cells is smaller than a neighbour. So it goes in row 1, column 4."
    );
    assert_eq!(hint(&position), Err(Ending::Open));
}

#[test]
fn a_hint_depends_on_the_position_alone_and_never_repeats_a_note() {
    let mut position = Position::new(generate(size(6), Level::Expert, 3).unwrap());
    for expected in walkthrough(&position).hints {
        let reloaded: Position = serde_json::from_str(&serde_json::to_string(&position).unwrap()).unwrap();
        assert_eq!(hint(&reloaded).as_ref(), Ok(&expected));
        for step in expected.steps {
            assert!(step.remove.iter().all(|&(cell, digits)| (digits - position.options(cell)).is_empty()));
            step.apply(&mut position);
        }
    }
    assert!(position.is_solved());
}

#[test]
fn a_wrong_entry_comes_before_any_hint() {
    let mut position = Position::new(".<.<.\n2 . .\n. . .".parse().unwrap());
    let cell = size(3).cell(2, 1).unwrap();
    position.enter(cell, Some(3));
    assert_eq!(hint(&position), Err(Ending::Mistake(vec![cell])));
}

#[test]
fn where_logic_fails_a_reveal_says_so() {
    let puzzles =
        include_str!("../../../bench/data/9x9-recursive.txt").lines().map(|line| line[2..].parse::<Puzzle>().unwrap());
    let reveal = puzzles.flat_map(|puzzle| steps(&puzzle)).find(|step| step.technique == Technique::Reveal).unwrap();
    assert!(reveal.text().contains("taken from the solution"));
}
