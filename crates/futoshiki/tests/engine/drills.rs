//! Each lesson's drills, example and puzzle.

use std::collections::HashSet;
use std::sync::LazyLock;

use futoshiki::{
    Cell, Digits, Drill, Lesson, Position, Solution, Step, Technique, Verdict, drill, hardest_technique, hint,
    lesson_example, lessons, next_idea, puzzle_needing, solve, walkthrough,
};

use crate::support::size;

const SEEDS: u64 = 4;

static DRILLS: LazyLock<Vec<(Lesson, Drill)>> = LazyLock::new(|| {
    lessons().flat_map(|lesson| (0..SEEDS).map(move |seed| (lesson, drill(lesson.id, seed).unwrap()))).collect()
});

fn drills_of(id: &str) -> impl Iterator<Item = &'static Drill> {
    DRILLS.iter().filter(move |(lesson, _)| lesson.id == id).map(|(_, drill)| drill)
}

fn solution(position: &Position) -> Solution {
    let Verdict::Unique(solution) = solve(position.puzzle()) else { panic!("not a proper puzzle") };
    solution
}

fn tries(drill: &Drill) -> impl Iterator<Item = (Cell, u8)> {
    let size = drill.position.size();
    size.cells().flat_map(move |cell| size.digits().iter().map(move |digit| (cell, digit)))
}

fn accepted(drill: &Drill) -> HashSet<(Cell, u8)> {
    tries(drill).filter(|&(cell, digit)| drill.try_digit(cell, digit).is_ok()).collect()
}

#[test]
fn a_guess_at_a_cell_misses_more_often_than_not_in_every_lesson() {
    for topic in futoshiki::Topic::all() {
        let (mut right, mut empty) = (0, 0);
        for exercise in (0..SEEDS).map(|seed| futoshiki::exercise(topic, seed).unwrap()) {
            let cells = empty_cells(&exercise.position);
            right += cells.iter().filter(|&&cell| exercise.try_cell(cell).is_ok()).count();
            empty += cells.len();
        }
        assert!(2 * right < empty, "{topic:?}: {right} of {empty}");
    }
}

fn empty_cells(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.digit(cell).is_none()).collect()
}

fn teaches(lesson: Lesson, step: &Step, position: &Position) -> bool {
    let places_by_signs = |digit: u8| {
        step.technique == Technique::OnlyPlace
            && step.place.is_some_and(|(_, placed)| placed == digit)
            && step.scenes.iter().any(|scene| !scene.signs.is_empty())
    };
    match lesson.id {
        "small-end" => places_by_signs(position.size().get()),
        "big-end" => places_by_signs(1),
        id => step.technique.id() == id,
    }
}

#[test]
fn a_drill_is_a_true_position_with_notes_only_where_they_show() {
    for (lesson, drill) in DRILLS.iter() {
        let (position, solution) = (&drill.position, solution(&drill.position));
        assert!((4..=6).contains(&position.size().get()), "{}", lesson.id);
        assert_eq!(drill.uses_notes, lesson.uses_notes);
        for cell in position.size().cells() {
            assert!(position.options(cell).contains(solution.digit(cell)), "{}", lesson.id);
            assert!(drill.uses_notes || position.ruled_out(cell).is_empty(), "{}", lesson.id);
        }
    }
}

#[test]
fn each_accepted_answer_is_true_and_comes_with_the_lessons_idea() {
    for (lesson, drill) in DRILLS.iter() {
        let (solution, accepted) = (solution(&drill.position), accepted(drill));
        assert!(accepted.contains(&drill.answer()), "{}", lesson.id);
        for (cell, digit) in accepted {
            let hint = drill.try_digit(cell, digit).unwrap();
            let step = &hint.steps[hint.key];
            assert!(teaches(*lesson, step, &drill.position), "{}: {}", lesson.id, step.text());
            assert!(hint.idea.targets.contains(&cell), "{}: {}", lesson.id, hint.idea.text);
            if lesson.uses_notes {
                assert_eq!(drill.try_cell(cell).unwrap(), "Which number can it not be?");
                assert!(step.remove.iter().any(|&(from, digits)| from == cell && digits.contains(digit)));
                assert_ne!(solution.digit(cell), digit, "{}", step.text());
            } else {
                assert_eq!(drill.try_cell(cell).unwrap(), "Which number goes there?");
                assert_eq!((step.place, solution.digit(cell)), (Some((cell, digit)), digit));
            }
        }
    }
}

#[test]
fn each_wrong_try_gets_whole_sentences_and_no_true_elimination_is_denied() {
    for (lesson, drill) in DRILLS.iter() {
        let (solution, accepted) = (solution(&drill.position), accepted(drill));
        for (cell, digit) in tries(drill) {
            let Err(reason) = drill.try_digit(cell, digit) else { continue };
            assert!(reason.starts_with(char::is_uppercase) && reason.ends_with('.'), "{reason}");
            assert!(!["  ", " ,", " .", " 0"].iter().any(|flaw| reason.contains(flaw)), "{reason}");
            if drill.try_cell(cell).is_err() {
                assert_eq!(drill.try_cell(cell), Err(reason));
                continue;
            }
            assert!(accepted.iter().any(|&(right, _)| right == cell), "a cell with no right digit");
            assert!(reason.contains(&digit.to_string()), "{reason}");
            let concedes = reason.starts_with("True") || reason.contains("does turn out not to be");
            assert_eq!(concedes, lesson.uses_notes && solution.digit(cell) != digit, "{}: {reason}", lesson.id);
        }
    }
}

#[test]
fn what_a_hint_would_do_with_the_idea_is_accepted() {
    let mut checked = 0;
    for (lesson, drill) in DRILLS.iter() {
        let first = next_idea(&drill.position).unwrap().steps.swap_remove(0);
        if teaches(*lesson, &first, &drill.position) && first.scenes.len() < 3 && !first.is_routine() {
            let removed = first.remove.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit)));
            assert!(accepted(drill).is_superset(&removed.chain(first.place).collect()), "{}", first.text());
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn just_the_notes_that_no_neighbour_can_match_are_accepted_for_a_sign() {
    for drill in drills_of("sign") {
        let (position, mut expected) = (&drill.position, HashSet::new());
        for sign in position.puzzle().signs() {
            let (low, high) = (position.options(sign.smaller).iter(), position.options(sign.larger).iter());
            let (least, most) = (low.clone().min().unwrap(), high.clone().max().unwrap());
            expected.extend(low.filter(|&digit| digit >= most).map(|digit| (sign.smaller, digit)));
            expected.extend(high.filter(|&digit| digit <= least).map(|digit| (sign.larger, digit)));
        }
        assert_eq!(accepted(drill), expected);
    }
}

/// In a line of at most six cells, each naked set has a hidden twin that rules out the same.
#[test]
fn every_set_is_accepted_whichever_way_round_it_is_seen() {
    for drill in drills_of("naked-set").chain(drills_of("hidden-set")) {
        let (position, empty, mut expected) = (&drill.position, empty_cells(&drill.position), HashSet::new());
        for line in position.size().lines() {
            let cells: Vec<Cell> = empty.iter().copied().filter(|&cell| line.contains(cell)).collect();
            for members in 0..1 << cells.len() {
                let (inside, outside): (Vec<_>, Vec<_>) = (0..cells.len()).partition(|index| members >> index & 1 == 1);
                let digits: Digits = inside.iter().flat_map(|&index| position.options(cells[index]).iter()).collect();
                for cell in outside.iter().map(|&index| cells[index]).filter(|_| digits.len() == inside.len()) {
                    expected.extend((position.options(cell) & digits).iter().map(|digit| (cell, digit)));
                }
            }
        }
        assert_eq!(accepted(drill), expected);
    }
}

#[test]
fn an_elimination_by_another_idea_is_credited_to_it() {
    let reasons = DRILLS
        .iter()
        .flat_map(|(_, drill)| tries(drill).filter_map(|(cell, digit)| drill.try_digit(cell, digit).err()));
    let credits: Vec<String> = reasons.filter(|reason| reason.contains("another idea")).collect();
    for credit in ["It does lose its", "True, it can't be", "You can fill it in"] {
        assert!(credits.iter().any(|reason| reason.contains(credit)), "{credit}");
    }
}

#[test]
fn tries_off_the_board_and_unknown_lessons_are_refused() {
    let drill = drills_of("peak").next().unwrap();
    let refusal = format!("This board's rows, columns and numbers run from 1 to {}.", drill.position.size().get());
    assert_eq!(drill.try_cell(size(9).cell(0, 6).unwrap()), Err(refusal.clone()));
    for digit in [0, 7, 255] {
        assert_eq!(drill.try_digit(drill.answer().0, digit), Err(refusal.clone()));
    }
    for id in ["", "reveal", "Peak"] {
        assert_eq!((futoshiki::drill(id, 0), lesson_example(id), puzzle_needing(id, 0)), (None, None, None));
    }
}

#[test]
fn drills_vary_by_seed_repeat_for_one_and_survive_postcard() {
    for lesson in lessons() {
        let puzzles: HashSet<_> = drills_of(lesson.id).map(|drill| drill.position.puzzle()).collect();
        assert_eq!(puzzles.len() as u64, SEEDS, "{}", lesson.id);
    }
    assert_eq!(drill("peak", 0).as_ref(), drills_of("peak").next());
    for (_, drill) in DRILLS.iter() {
        assert_eq!(&postcard::from_bytes::<Drill>(&postcard::to_allocvec(drill).unwrap()).unwrap(), drill);
    }
}

#[test]
fn an_example_starts_with_its_own_pattern_and_ends_in_the_cell_asked_for() {
    for lesson in lessons() {
        let (mut position, example) = lesson_example(lesson.id).unwrap();
        assert!(example.key == 0 && teaches(lesson, &example.steps[0], &position), "{}", lesson.id);
        for &(cell, digits) in &example.steps[0].remove {
            assert!(example.idea.ruled_out.contains(&(cell, digits)), "{}", lesson.id);
        }
        let (mut whole, before) = (Position::new(lesson.example.parse().unwrap()), position.entries().count());
        hint(&whole).unwrap().steps.iter().for_each(|step| step.apply(&mut whole));
        example.steps.iter().for_each(|step| step.apply(&mut position));
        assert_eq!((before, &position), (0, &whole), "{}", lesson.id);
        let filled: Vec<_> = position.entries().map(|(cell, _)| (cell.row(), cell.column())).collect();
        assert_eq!(filled, [lesson.asked]);
    }
}

#[test]
fn a_lessons_puzzle_is_proper_and_its_hints_use_the_idea_and_nothing_later() {
    for lesson in lessons() {
        let position = Position::new(puzzle_needing(lesson.id, 1).unwrap());
        let hardest = hardest_technique(position.puzzle()).unwrap();
        assert!(hardest.id() == lesson.id || !lesson.uses_notes && hardest <= Technique::OnlyPlace, "{}", lesson.id);
        let hints = walkthrough(&position).hints;
        assert!(
            hints.iter().flat_map(|hint| &hint.steps).any(|step| teaches(lesson, step, &position)),
            "{}",
            lesson.id
        );
    }
}
