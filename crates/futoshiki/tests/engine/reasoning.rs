use std::collections::BTreeSet;

use futoshiki::{Ending, Hints, Level, Position, Puzzle, Step, Technique, generate, hint, next_idea, walkthrough};
use proptest::prelude::*;

use crate::support::*;

fn steps(puzzle: &Puzzle) -> Vec<Step> {
    walkthrough(&Position::new(puzzle.clone())).hints.into_iter().flat_map(|hint| hint.steps).collect()
}

fn assert_keeps_every_solution(puzzle: &Puzzle, steps: &[Step]) {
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
    for seed in 0..400 {
        let proper = generate(size(5), [Level::Hard, Level::Expert][seed as usize % 2], seed).unwrap();
        for puzzle in [without(&proper, proper.clues().last().unwrap()), proper] {
            let steps = steps(&puzzle);
            assert_keeps_every_solution(&puzzle, &steps);
            used.extend(steps.iter().map(|step| step.technique));
        }
    }
    let unused: Vec<_> = Technique::ALL.iter().filter(|technique| !used.contains(technique)).collect();
    assert_eq!(unused, [&Technique::Reveal]);
}

#[test]
fn a_chain_under_a_4_gives_its_whole_row() {
    let puzzle: Puzzle = ".<.<. .\n. . 4 .\n. . . .\n. . . .".parse().unwrap();
    let (steps, mut position) = (steps(&puzzle), Position::new(puzzle.clone()));
    for step in &steps {
        step.apply(&mut position);
    }
    assert_eq!(position.entries().map(|(_, digit)| digit).collect::<Vec<_>>(), [1, 2, 3, 4]);
    let (taken, chain) = (&steps[0].scenes[0], &steps[0].scenes[1]);
    assert_eq!(chain.signs, puzzle.signs().collect::<Vec<_>>());
    assert!(taken.cells.contains(&size(4).cell(1, 2).unwrap()), "the 4 is cited");
    assert_eq!(
        steps[0].text(),
        "Row 1 needs a 4 somewhere. \
         The 4 can't go in column 3, which already has a 4. \
         Columns 1 and 2 of row 1 are each smaller than a neighbour, so they can't be 4, the largest number. \
         That leaves only column 4 for the 4 of row 1."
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

#[test]
fn hints_keep_to_the_techniques_of_their_level() {
    for seed in 0..40 {
        let hardest = |level| steps(&generate(size(6), level, seed).unwrap()).iter().map(|step| step.technique).max();
        assert!(hardest(Level::Easy) <= Some(Technique::OnlyPlace), "seed {seed}");
        assert!(hardest(Level::Medium) <= Some(Technique::Chain), "seed {seed}");
        assert!(hardest(Level::Hard) < Some(Technique::Fish), "seed {seed}");
    }
}

#[test]
fn idea_after_idea_finishes_the_puzzle_and_each_stops_at_its_first_elimination() {
    let mut eliminations = 0;
    for seed in 0..60 {
        let puzzle = generate(size(5 + seed as usize % 3), Level::PLAYABLE[seed as usize % 4], seed).unwrap();
        let mut position = Position::new(puzzle);
        while let Ok(idea) = next_idea(&position) {
            let (last, trims) = idea.steps.split_last().unwrap();
            assert!(trims.iter().all(Step::is_routine) && !last.is_routine(), "seed {seed}");
            assert_eq!(idea.key, trims.len());
            assert_ne!(last.place.is_some(), !last.remove.is_empty(), "it either places or removes");
            eliminations += usize::from(last.place.is_none());
            for step in &idea.steps {
                assert!(step.place.is_some() || !step.remove.is_empty(), "seed {seed}");
                step.apply(&mut position);
            }
        }
        assert!(position.is_solved(), "seed {seed}");
    }
    assert!(eliminations >= 30, "every Hard and Expert puzzle needs one");
}

#[test]
fn what_the_notes_show_is_not_argued_again() {
    let mut position = Position::new("4:0,0R,0,0,4D,1,2,3,2,3,4,1,0,0RL,0,0".parse().unwrap());
    let [peak, single] = &hint(&position).unwrap().steps[..] else { panic!("two steps were expected") };
    for &(cell, digits) in &peak.remove {
        position.rule_out(cell, digits);
    }
    assert_eq!(next_idea(&position).unwrap().steps, std::slice::from_ref(single));
}

#[test]
fn hints_asked_for_one_at_a_time_know_the_level_and_keep_their_ending() {
    let mut hints = Hints::new(&Position::new(generate(size(4), Level::Hard, 1).unwrap()));
    assert_eq!(hints.level(), Some(Level::Hard));
    while hints.next_hint().is_ok() {}
    assert_eq!(hints.next_hint(), Err(Ending::Solved));

    let mut hints = Hints::new(&Position::new("1 1 .\n. . .\n. . .".parse().unwrap()));
    assert_eq!((hints.level(), hints.next_hint()), (None, Err(Ending::NoSolution)));
}
