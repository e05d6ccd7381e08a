//! The Medium rules, applied in waves: every rule at once, all to the same options.

use super::sign::{self, Bound};
use super::single::{Single, Tally};
use crate::grid::{CellSet, LineSet};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Puzzle};

/// One use of a Medium rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    /// `holder` has only this digit left, so `cell`, in its row or column, loses it.
    Taken {
        holder: Cell,
        cell: Cell,
        digit: u8,
    },
    OnlyPlace(Single),
    Sign(Bound),
}

impl Effect {
    /// The cell that it narrows, and the digits that it rules out there.
    #[inline]
    pub fn conclusion(self) -> (Cell, Digits) {
        match self {
            Self::Taken { cell, digit, .. } => (cell, Digits::only(digit)),
            Self::OnlyPlace(single) => (single.cell, Digits::ALL - Digits::only(single.digit)),
            Self::Sign(bound) => (bound.to, bound.excluded()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Contradiction {
    NoDigit(Cell),
    NoPlace(Line, u8),
}

/// One wave. Only rules that touch a `changed` cell can have anything new to say. Returns the
/// cells that it changes in turn.
#[inline]
pub(crate) fn wave(
    puzzle: &Puzzle,
    options: &mut Options,
    changed: CellSet,
    mut observe: impl FnMut(Effect),
) -> Result<CellSet, Contradiction> {
    let (size, before) = (puzzle.size(), *options);
    let (mut narrowed, mut lines) = (CellSet::default(), LineSet::default());
    let mut apply = |effect: Effect| {
        let (cell, digits) = effect.conclusion();
        options[cell] -= digits;
        narrowed.insert(cell);
        observe(effect);
    };
    for holder in changed {
        lines |= holder;
        sign::find_from(puzzle, &before, holder, |bound| apply(Effect::Sign(bound)));
        let Some(digit) = before[holder].single() else { continue };
        before.rivals(holder).for_each(|cell| apply(Effect::Taken { holder, cell, digit }));
    }
    for line in lines {
        let tally = Tally::of(line, size, &before);
        if !tally.nowhere.is_empty() {
            return Err(Contradiction::NoPlace(line, tally.nowhere.lowest()));
        }
        tally.only_places(line, size, &before).for_each(|single| apply(Effect::OnlyPlace(single)));
    }
    let emptied = { narrowed }.find(|&cell| options[cell].is_empty());
    emptied.map_or(Ok(narrowed), |cell| Err(Contradiction::NoDigit(cell)))
}

/// Waves until nothing changes, or `most` of them.
pub(crate) fn settle(
    puzzle: &Puzzle,
    options: &mut Options,
    mut changed: CellSet,
    most: usize,
) -> Result<(), Contradiction> {
    for _ in 0..most {
        if changed.is_empty() {
            break;
        }
        changed = wave(puzzle, options, changed, |_| {})?;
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
