use futoshiki::{Clue, Level, Repair, Sign, diagnose, generate};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_diagnosis_agrees_with_brute_force(puzzle in any_puzzle(3..=4, 0.12, 0.3)) {
        let (diagnosis, all) = (diagnose(&puzzle, |_| {}), all_solutions(&puzzle));
        prop_assert!(diagnosis.complete);
        prop_assert_eq!(diagnosis.clash.is_some(), all.is_empty());
        if let Some(clash) = &diagnosis.clash {
            prop_assert!(all_solutions(clash).is_empty());
            prop_assert!(clash.clues().all(|clue| puzzle.clues().any(|own| own == clue) && !all_solutions(&without(clash, clue)).is_empty()));
        }
        let is_open = |cell: &futoshiki::Cell| all.iter().any(|other| other[cell.index(puzzle.size())] != all[0][cell.index(puzzle.size())]);
        prop_assert_eq!(&diagnosis.open, &puzzle.size().cells().filter(is_open).collect::<Vec<_>>());
        prop_assert!(diagnosis.repairs.iter().all(|repair| all_solutions(&repair.applied_to(&puzzle)).len() == 1));
    }
}

#[test]
fn a_reversed_sign_or_changed_digit_is_among_the_repairs() {
    let mut broken_puzzles = 0;
    for seed in 0..8 {
        let meant = generate(size(6), Level::Hard, seed).unwrap();
        for clue in meant.clues() {
            let mut typed = meant.clone();
            let slip = match clue {
                Clue::Digit(cell, digit) => Clue::Digit(cell, digit % 6 + 1),
                Clue::Sign(sign) => Clue::Sign(sign.reversed()),
            };
            typed.set(slip).unwrap();
            let diagnosis = diagnose(&typed, |_| {});
            if diagnosis.verdict.solutions().len() != 1 {
                assert!(diagnosis.repairs.iter().any(|repair| repair.applied_to(&typed) == meant), "{typed}");
                broken_puzzles += 1;
            }
        }
    }
    assert!(broken_puzzles > 50);
}

#[test]
fn a_moved_sign_is_asked_about_by_direction_unless_it_turns() {
    let sign = |[smaller, larger]: [usize; 2]| {
        Clue::Sign(Sign { smaller: size(4).nth_cell(smaller).unwrap(), larger: size(4).nth_cell(larger).unwrap() })
    };
    for (cells, place) in [
        ([4, 5], "one column to the left"),
        ([6, 7], "one column to the right"),
        ([1, 2], "one row up"),
        ([9, 10], "one row down"),
        ([5, 4], "in row 2 between columns 1 and 2, pointing at row 2, column 2"),
        ([5, 9], "in column 2 between rows 2 and 3, pointing at row 2, column 2"),
    ] {
        let question = Repair { remove: sign([5, 6]), add: Some(sign(cells)) }.question();
        assert_eq!(question.text, format!("Does the sign in row 2 between columns 2 and 3 belong {place}?"));
    }
}
