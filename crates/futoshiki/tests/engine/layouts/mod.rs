//! Round trips through random mixes of the ways that people draw a grid.

mod habits;
mod lossy;

use std::collections::BTreeMap;

use futoshiki::text::{draw, parse, parse_without_guessing, read_bytes};
use futoshiki::{Cell, Puzzle, Side};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use self::habits::{Damage, Habits, habits};
use crate::support::*;

const TEXTS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ReadOutcome {
    Right,
    RightWithWarning,
    WrongWithWarning,
    Refused,
    SilentlyWrong,
}

fn outcome(text: &str, meant: &Puzzle) -> ReadOutcome {
    let Ok(parsed) = parse(text) else { return ReadOutcome::Refused };
    match (parsed.puzzle == *meant, parsed.warnings.is_empty()) {
        (true, true) => ReadOutcome::Right,
        (true, false) => ReadOutcome::RightWithWarning,
        (false, false) => ReadOutcome::WrongWithWarning,
        (false, true) => ReadOutcome::SilentlyWrong,
    }
}

/// How well a person could tell what a text means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Legibility {
    /// There is no doubt what it means.
    Clean,
    /// It is as written, but could pass for a damaged text, or depends on the font.
    Unclear,
    /// Something changed it after it was written.
    Damaged,
    /// With spaces for empty cells, it looks just like a smaller grid.
    Shrunken,
}

fn legibility(puzzle: &Puzzle, habits: &Habits) -> Legibility {
    let (size, last) = (puzzle.size(), puzzle.size().get() - 1);
    let is_used = |is_on: &dyn Fn(Cell) -> bool| puzzle.clues().any(|clue| clue.cells().into_iter().any(is_on));
    let rows = [0, last].map(|row| is_used(&|cell| cell.row() == row));
    let columns = [0, last].map(|column| is_used(&|cell| cell.column() == column));
    let hides = |edges: [bool; 2]| habits.blank == " " && edges.contains(&false);
    // One indented line of signs shows that no indents were lost.
    let has_indent = (0..last).any(|row| {
        let has_sign = |column| puzzle.sign(size.cell(row, column).unwrap(), Side::Down).is_some();
        !has_sign(0) && (1..=last).any(has_sign)
    });
    if hides(rows) && hides(columns) {
        Legibility::Shrunken
    } else if habits.damage != Damage::None {
        Legibility::Damaged
    } else if hides(rows) || hides(columns) || !has_indent || habits.has_wide_characters() {
        Legibility::Unclear
    } else {
        Legibility::Clean
    }
}

/// Run it with `--nocapture` to see the counts that docs/layouts.md gives.
#[test]
fn no_mix_of_habits_is_misread_in_silence_and_a_clean_one_gets_no_warning() {
    let mut runner = TestRunner::new(seeded(TEXTS));
    let puzzles = any_puzzle(3..=9, 0.12, 0.3).prop_filter("too few signs", |puzzle| puzzle.signs().count() >= 3);
    let cases = (puzzles, habits());
    let (mut counts, mut faults) = (BTreeMap::new(), Vec::new());
    for _ in 0..TEXTS {
        let (puzzle, habits) = cases.new_tree(&mut runner).unwrap().current();
        let text = habits.write(&puzzle);
        let (legibility, outcome) = (legibility(&puzzle, &habits), outcome(&text, &puzzle));
        *counts.entry((legibility, outcome)).or_insert(0) += 1;
        if outcome == ReadOutcome::SilentlyWrong && legibility != Legibility::Shrunken
            || legibility == Legibility::Clean && outcome != ReadOutcome::Right
        {
            faults.push(format!("{outcome:?}: {puzzle}\n{habits:?}\n{:?}\n{text}", parse(&text)));
        }
    }
    println!("{counts:?}");
    assert!(faults.is_empty(), "{} faults, such as {}", faults.len(), faults.iter().min_by_key(|it| it.len()).unwrap());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn our_own_forms_are_read_back(puzzle in prop_oneof![any_puzzle(3..=9, 0.12, 0.3), any_puzzle(3..=5, 0.5, 0.75)]) {
        let (id, drawing) = (puzzle.to_string(), draw(&puzzle, |cell| puzzle.given(cell)));
        let link = format!("Try this: https://example.org/f/#/play/{} !", id.replace(':', "%3A").replace(',', "%2C"));
        let utf16: Vec<u8> = format!("\u{feff}{drawing}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        for text in [&id, id.trim_end_matches(','), &id[2..], &link, &drawing, &serde_json::to_string(&puzzle).unwrap()] {
            prop_assert_eq!(parse_without_guessing(text), Ok(puzzle.clone()), "{}", text);
            prop_assert_eq!(outcome(text, &puzzle), ReadOutcome::Right, "{}", text);
        }
        prop_assert_eq!(read_bytes(&utf16), Ok(puzzle));
    }
}
