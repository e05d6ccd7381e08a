//! Round trips through random mixes of the ways that people draw a grid.

mod habits;

use std::collections::BTreeMap;

use futoshiki::text::{draw, read, read_bytes, read_with_warnings};
use futoshiki::{Cell, Puzzle, Side};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use self::habits::{Habits, Mishap, habits};
use crate::support::*;

const TEXTS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Right,
    RightWithWarning,
    WrongWithWarning,
    Refused,
    SilentlyWrong,
}

fn outcome(text: &str, meant: &Puzzle) -> Outcome {
    match read_with_warnings(text).map(|reading| (reading.puzzle == *meant, reading.warnings.is_empty())) {
        Ok((true, true)) => Outcome::Right,
        Ok((true, false)) => Outcome::RightWithWarning,
        Ok((false, false)) => Outcome::WrongWithWarning,
        Ok((false, true)) => Outcome::SilentlyWrong,
        Err(_) => Outcome::Refused,
    }
}

/// What a person could make of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// There is no doubt what it means.
    Clean,
    /// It is as written, but could pass for a damaged text, or depends on the font.
    Unclear,
    Damaged,
    /// With spaces for empty cells, it looks just like a smaller grid.
    Shrunken,
}

fn kind(puzzle: &Puzzle, habits: &Habits) -> Kind {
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
        Kind::Shrunken
    } else if habits.mishap != Mishap::None {
        Kind::Damaged
    } else if hides(rows) || hides(columns) || !has_indent || habits.has_wide_marks() {
        Kind::Unclear
    } else {
        Kind::Clean
    }
}

/// Run with `--nocapture` for the counts.
#[test]
fn no_mix_of_habits_is_misread_in_silence_and_a_clean_one_gets_no_warning() {
    let mut runner = TestRunner::new(seeded(TEXTS));
    let puzzles = any_puzzle(3..=9, 0.12, 0.3).prop_filter("too few signs", |puzzle| puzzle.signs().count() >= 3);
    let cases = (puzzles, habits());
    let (mut counts, mut faults) = (BTreeMap::new(), Vec::new());
    for _ in 0..TEXTS {
        let (puzzle, habits) = cases.new_tree(&mut runner).unwrap().current();
        let text = habits.write(&puzzle);
        let (kind, outcome) = (kind(&puzzle, &habits), outcome(&text, &puzzle));
        *counts.entry((kind, outcome)).or_insert(0) += 1;
        if outcome == Outcome::SilentlyWrong && kind != Kind::Shrunken
            || kind == Kind::Clean && outcome != Outcome::Right
        {
            faults.push(format!("{outcome:?}: {puzzle}\n{habits:?}\n{:?}\n{text}", read_with_warnings(&text)));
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
            prop_assert_eq!(read(text), Ok(puzzle.clone()), "{}", text);
            prop_assert_eq!(outcome(text, &puzzle), Outcome::Right, "{}", text);
        }
        prop_assert_eq!(read_bytes(&utf16), Ok(puzzle));
    }
}
