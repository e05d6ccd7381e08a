use futoshiki::{
    Cell, Clue, Diagnosis, Level, Position, Puzzle, Repair, Side, Sign, Suspect, Target, diagnose, diagnose_copy,
    generate, solve,
};
use proptest::prelude::*;

use crate::support::*;

/// Every sign and digit that fits an empty gap or cell.
fn absent_clues(puzzle: &Puzzle) -> Vec<Clue> {
    let (size, mut clues) = (puzzle.size(), Vec::new());
    for cell in size.cells() {
        let digits = (1..=size.get()).filter(|_| puzzle.given(cell).is_none());
        clues.extend(digits.map(|digit| Clue::Digit(cell, digit)));
        let free = Side::ALL.into_iter().filter(|&side| puzzle.sign(cell, side).is_none());
        let neighbours = free.filter_map(|side| cell.neighbour(side, size));
        clues.extend(neighbours.map(|larger| Clue::Sign(Sign { smaller: cell, larger })));
    }
    clues
}

/// Every clue dropped, reversed, changed, or slid by one cell into an empty place.
fn common_repairs(puzzle: &Puzzle) -> Vec<Repair> {
    let (size, absent, mut repairs) = (puzzle.size(), absent_clues(puzzle), Vec::new());
    for remove in puzzle.clues() {
        let mut meant: Vec<Clue> = match remove {
            Clue::Digit(cell, typed) => {
                (1..=size.get()).filter(|&digit| digit != typed).map(|digit| Clue::Digit(cell, digit)).collect()
            }
            Clue::Sign(sign) => vec![Clue::Sign(sign.reversed())],
        };
        let slid = |side: Side| {
            let [smaller, larger] = remove.cells().map(|cell| cell.neighbour(side, size));
            Some(match remove {
                Clue::Digit(_, digit) => Clue::Digit(smaller?, digit),
                Clue::Sign(_) => Clue::Sign(Sign { smaller: smaller?, larger: larger? }),
            })
        };
        meant.extend(Side::ALL.into_iter().filter_map(slid).filter(|clue| absent.contains(clue)));
        repairs.extend(meant.into_iter().map(Some).chain([None]).map(|add| Repair { remove, add }));
    }
    repairs
}

fn with(puzzle: &Puzzle, clue: Clue) -> Puzzle {
    let mut more = puzzle.clone();
    more.set(clue).unwrap();
    more
}

/// Holds the lists against trying each change in turn.
fn assert_lists_are_exact(puzzle: &Puzzle, diagnosis: &Diagnosis, count: impl Fn(&Puzzle) -> usize) {
    assert!(diagnosis.complete, "{puzzle}");
    if count(puzzle) == 1 {
        return assert_eq!(diagnosis.suspects(), [], "{puzzle}");
    }
    let additions: Vec<Clue> =
        absent_clues(puzzle).into_iter().filter(|&clue| count(&with(puzzle, clue)) == 1).collect();
    assert_eq!(diagnosis.additions.len(), additions.len(), "{puzzle}");
    assert!(additions.iter().all(|clue| diagnosis.additions.contains(clue)), "{puzzle}");
    let mends = |repair: &Repair| count(&repair.applied_to(puzzle)) == 1;
    assert!(diagnosis.repairs.iter().all(mends), "{puzzle}");
    assert!(
        common_repairs(puzzle).into_iter().filter(mends).all(|repair| diagnosis.repairs.contains(&repair)),
        "{puzzle}"
    );
}

fn place_of(clue: Clue) -> [Cell; 2] {
    let [a, b] = clue.cells();
    [a.min(b), a.max(b)]
}

/// The places that a suspect sends a person to.
fn places(suspect: &Suspect) -> Vec<[Cell; 2]> {
    match suspect {
        Suspect::MissedSign(gaps) => gaps.clone(),
        Suspect::MissedDigit(cells) => cells.iter().map(|&cell| [cell, cell]).collect(),
        Suspect::Slip(repair) => [repair.remove].into_iter().chain(repair.add).map(place_of).collect(),
    }
}

/// It lacks the sign under row 3, column 2.
fn copy_with_a_missed_sign() -> Puzzle {
    "5:0,0R,0D,0,0L,0,0,0,0,0U,0R,0,0,0D,3,0D,0,0,0D,0,0,4,0,0,0,".parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_diagnosis_agrees_with_brute_force(puzzle in any_puzzle(3..=4, 0.12, 0.3)) {
        let (diagnosis, all) = (diagnose(&puzzle, |_| {}), all_solutions(&puzzle));
        prop_assert_eq!(diagnosis.clash.is_some(), all.is_empty());
        if let Some(clash) = &diagnosis.clash {
            prop_assert!(all_solutions(clash).is_empty());
            prop_assert!(clash.clues().all(|clue| puzzle.clues().any(|own| own == clue) && !all_solutions(&without(clash, clue)).is_empty()));
        }
        let is_open = |cell: &Cell| all.iter().any(|other| other[cell.index(puzzle.size())] != all[0][cell.index(puzzle.size())]);
        prop_assert_eq!(&diagnosis.open, &puzzle.size().cells().filter(is_open).collect::<Vec<_>>());
        assert_lists_are_exact(&puzzle, &diagnosis, |puzzle| all_solutions(puzzle).len());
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

/// Too large for brute force, and with enough solutions that they cannot just be listed.
#[test]
fn a_larger_diagnosis_agrees_with_solving_each_change() {
    for seed in 0..12 {
        let meant = generate(size(6 + seed % 2), Level::Hard, seed as u64).unwrap();
        let signs: Vec<Sign> = meant.signs().collect();
        let missed = without(&meant, Clue::Sign(signs[seed % signs.len()]));
        let reversed = with(&meant, Clue::Sign(signs[0].reversed()));
        for copy in [without(&missed, Clue::Sign(signs[1])), missed, reversed] {
            assert_lists_are_exact(&copy, &diagnose(&copy, |_| {}), |puzzle| solve(puzzle).solutions().len());
        }
    }
}

#[test]
fn a_missed_sign_is_the_first_suspect() {
    let gap = [2, 3].map(|row| size(5).cell(row, 1).unwrap());
    let suspects = diagnose(&copy_with_a_missed_sign(), |_| {}).suspects();
    assert!(matches!(&suspects[0], Suspect::MissedSign(gaps) if gaps.contains(&gap)), "{suspects:?}");
}

#[test]
fn the_suspects_name_each_repair_and_each_place_of_an_addition_once() {
    let diagnosis = diagnose(&copy_with_a_missed_sign(), |_| {});
    let (mut repairs, mut named, mut groups) = (Vec::new(), Vec::new(), 0);
    for suspect in diagnosis.suspects() {
        if let Suspect::Slip(repair) = suspect {
            repairs.push(repair);
        } else {
            named.extend(places(&suspect));
            groups += 1;
        }
    }
    let mut expected: Vec<[Cell; 2]> = diagnosis.additions.iter().copied().map(place_of).collect();
    expected.sort();
    expected.dedup();
    named.sort();
    assert_eq!((repairs, named, groups), (diagnosis.repairs, expected, 2));
}

/// Reversing or moving a stray sign mends the puzzle too, but leaves a clue that no setter would have printed.
#[test]
fn a_stray_sign_is_usually_the_first_suspect() {
    let (mut cases, mut first) = (0, 0);
    for seed in 0..6 {
        let meant = generate(size(5), Level::Hard, seed).unwrap();
        for stray in absent_clues(&meant).into_iter().filter(|clue| matches!(clue, Clue::Sign(_))) {
            if let Some(suspect) = diagnose(&with(&meant, stray), |_| {}).suspects().first() {
                cases += 1;
                first += usize::from(*suspect == Suspect::Slip(Repair { remove: stray, add: None }));
            }
        }
    }
    assert!(cases > 100 && 3 * first > 2 * cases, "{first} of {cases}");
}

#[test]
fn suspects_in_a_doubted_place_come_first() {
    let copy = copy_with_a_missed_sign();
    let plain = diagnose(&copy, |_| {});
    for [a, b] in plain.suspects().iter().flat_map(places) {
        let doubting = diagnose_copy(&Position::new(copy.clone()), &[Target::from_pair([b, a]).unwrap()], |_| {});
        let is_there: Vec<bool> = doubting.suspects().iter().map(|suspect| places(suspect).contains(&[a, b])).collect();
        assert!(is_there[0] && is_there.is_sorted_by(|one, next| one >= next), "{a:?} {b:?}");
        assert_eq!((doubting.additions.len(), doubting.repairs.len()), (plain.additions.len(), plain.repairs.len()));
    }
}

#[test]
fn a_doubt_that_is_no_place_on_the_board_changes_nothing() {
    let (copy, cell) = (copy_with_a_missed_sign(), |index| size(9).nth_cell(index).unwrap());
    #[expect(deprecated, reason = "only the released form can name a place that the board lacks")]
    let off_the_board = futoshiki::diagnose_doubting(&copy, &[[cell(80), cell(80)], [cell(0), cell(2)]], |_| {});
    assert_eq!(off_the_board, diagnose(&copy, |_| {}));
}

#[test]
fn progress_starts_with_the_verdict_and_keeps_the_final_order() {
    let mut seen = Vec::new();
    let last = diagnose(&copy_with_a_missed_sign(), |so_far| seen.push(so_far.clone()));
    assert!(seen[0].verdict == last.verdict && seen[0].suspects().is_empty() && seen.len() > 2);
    for so_far in &seen {
        let mut in_order = last.suspects();
        in_order.retain(|suspect| so_far.suspects().contains(suspect));
        assert!(so_far.suspects() == in_order && !so_far.complete);
    }
}

#[test]
fn only_a_grid_far_from_proper_is_sparse() {
    for side in 3..=9 {
        let diagnosis = diagnose(&Puzzle::empty(size(side)), |_| {});
        assert!(diagnosis.is_sparse && diagnosis.complete && diagnosis.open.len() == side * side);
    }
    let full = "3:1,2,3,2,3,1,3,1,2".parse().unwrap();
    let contradictory = "3:1,1,0,0,0,0,2,2,0".parse().unwrap();
    // Two pairs of digits can each be swapped, so no one clue mends it.
    let nearly_full = "6:0,0,3,4,5,6,0,0,4,3,6,5,3,4,5,6,1,2,4,3,6,5,2,1,5,6,1,2,0,0,6,5,2,1,0,0".parse().unwrap();
    for puzzle in [copy_with_a_missed_sign(), full, contradictory, nearly_full] {
        assert!(!diagnose(&puzzle, |_| {}).is_sparse, "{puzzle}");
    }
}

#[test]
fn json_keeps_a_diagnosis_and_needs_only_its_repairs() {
    let diagnosis = diagnose(&copy_with_a_missed_sign(), |_| {});
    let mut json = serde_json::to_value(&diagnosis).unwrap();
    assert_eq!(serde_json::from_value::<Diagnosis>(json.clone()).unwrap(), diagnosis);
    let fields = ["verdict", "clash", "open", "repairs", "complete"];
    json.as_object_mut().unwrap().retain(|field, _| fields.contains(&field.as_str()));
    let repairs: Vec<Suspect> = diagnosis.repairs.into_iter().map(Suspect::Slip).collect();
    assert_eq!(serde_json::from_value::<Diagnosis>(json).unwrap().suspects(), repairs);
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
        ([5, 4], "really in row 2 between columns 1 and 2, pointing at row 2, column 2"),
        ([5, 9], "really in column 2 between rows 2 and 3, pointing at row 2, column 2"),
    ] {
        let question = Repair { remove: sign([5, 6]), add: Some(sign(cells)) }.question();
        assert_eq!(question.text, format!("On your paper, is the sign in row 2 between columns 2 and 3 {place}?"));
    }
}

/// The copy, with the paper's own digits entered in its first empty cells.
fn half_solved(copy: &Puzzle, paper: &Puzzle) -> Position {
    let (mut position, verdict) = (Position::new(copy.clone()), solve(paper));
    for cell in copy.size().cells().take(copy.size().area() / 2) {
        position.enter(cell, Some(verdict.solutions()[0].digit(cell)));
    }
    position
}

fn makes_right(repair: Repair, position: &Position) -> bool {
    let verdict = solve(&repair.applied_to(position.puzzle()));
    let [solution] = verdict.solutions() else { panic!("a repair leaves one solution") };
    position.entries().all(|(cell, digit)| solution.digit(cell) == digit)
}

#[test]
fn a_repair_that_makes_the_persons_digits_right_comes_first_even_for_a_proper_copy() {
    let (mut reordered, mut proper_copies) = (0, 0);
    for seed in 0..20 {
        let paper = generate(futoshiki::Size::new(5).unwrap(), Level::Medium, seed).unwrap();
        for sign in paper.signs() {
            let slip = Repair { remove: Clue::Sign(sign), add: Some(Clue::Sign(sign.reversed())) };
            let copy = slip.applied_to(&paper);
            let position = half_solved(&copy, &paper);
            let (plain, informed) = (diagnose(&copy, |_| {}), diagnose_copy(&position, &[], |_| {}));
            let fitting: Vec<bool> = informed.repairs.iter().map(|&repair| makes_right(repair, &position)).collect();
            assert!(fitting.is_sorted_by(|earlier, later| earlier >= later), "{copy}");
            let is_true_slip_listed = informed.repairs.iter().any(|repair| repair.applied_to(&copy) == paper);
            if let [solution] = plain.verdict.solutions() {
                let has_wrong_digit = position.entries().any(|(cell, digit)| solution.digit(cell) != digit);
                assert!(is_true_slip_listed == has_wrong_digit && !fitting.contains(&false), "{copy}");
                proper_copies += usize::from(has_wrong_digit);
            } else {
                assert!(is_true_slip_listed && informed.repairs.len() == plain.repairs.len(), "{copy}");
                reordered += usize::from(informed.repairs != plain.repairs);
            }
        }
    }
    assert!(reordered > 5 && proper_copies > 0, "{reordered}, {proper_copies}");
}
