//! The Medium rules, applied in waves: every rule at once, all to the same options.

use super::sign;
use super::single::Tally;
use crate::grid::{CellSet, LineSet};
use crate::puzzle::Options;
use crate::{Cell, Digits, Puzzle};

/// Some cell has no digit left, or some digit no place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Impossible;

/// One wave. Only rules that touch a `changed` cell can have anything new to say. Returns the
/// cells that it changes in turn.
#[inline]
fn wave(puzzle: &Puzzle, options: &mut Options, changed: CellSet) -> Result<CellSet, Impossible> {
    let (size, before) = (puzzle.size(), *options);
    let (mut narrowed, mut lines) = (CellSet::default(), LineSet::default());
    let mut rule_out = |cell: Cell, digits: Digits| {
        options[cell] -= digits;
        narrowed.insert(cell);
    };
    for holder in changed {
        lines |= holder;
        sign::find_from(puzzle, &before, holder, |bound| rule_out(bound.to, bound.excluded()));
        if before[holder].single().is_some() {
            for rival in before.rivals(holder) {
                rule_out(rival, before[holder]);
            }
        }
    }
    for line in lines {
        let tally = Tally::of(line, size, &before);
        if !tally.nowhere.is_empty() {
            return Err(Impossible);
        }
        for single in tally.only_places(line, size, &before) {
            rule_out(single.cell, Digits::ALL - Digits::only(single.digit));
        }
    }
    if { narrowed }.any(|cell| options[cell].is_empty()) { Err(Impossible) } else { Ok(narrowed) }
}

/// Waves until nothing changes, or `most` of them.
pub(crate) fn settle(
    puzzle: &Puzzle,
    options: &mut Options,
    mut changed: CellSet,
    most: usize,
) -> Result<(), Impossible> {
    for _ in 0..most {
        if changed.is_empty() {
            break;
        }
        changed = wave(puzzle, options, changed)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, digits, puzzle};

    #[test]
    fn a_bound_crosses_one_sign_a_wave() {
        let puzzle = puzzle([
            ".<.<. . .", //
            ". . . . .", //
            ". . . . .", //
            ". . . . .", //
            ". . . . .",
        ]);
        for (waves, expected) in [(1, "2345"), (2, "345")] {
            let mut options = puzzle.options();
            settle(&puzzle, &mut options, puzzle.size().cells().collect(), waves).unwrap();
            assert_eq!(options[cell(1, 3)], digits(expected));
        }
    }
}
