//! Assume a digit, and follow the Medium rules to a contradiction.

use super::sign::Bound;
use super::wave::{self, Contradiction, Effect};
use super::{Deduction, Found};
use crate::grid::CellSet;
use crate::puzzle::Options;
use crate::{Cell, Digits, Puzzle, Size};

/// The most waves that an Expert what-if takes.
pub(crate) const SHORT: usize = 3;
pub(crate) const ANY_LENGTH: usize = usize::MAX;

/// `cell` is not `digit`, because these moves would follow.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WhatIf {
    pub cell: Cell,
    pub digit: u8,
    /// Just the moves that the contradiction needs, in order.
    pub moves: Vec<Effect>,
    pub contradiction: Contradiction,
    pub premises: Vec<(Cell, Digits)>,
}

/// Whether the assumption fails within this many waves. The options must be settled.
pub(crate) fn fails(puzzle: &Puzzle, options: &Options, cell: Cell, digit: u8, waves: usize) -> bool {
    let mut supposed = *options;
    supposed[cell] = Digits::only(digit);
    wave::settle(puzzle, &mut supposed, CellSet::from_iter([cell]), waves).is_err()
}

/// Every assumption that fails within this many waves, with its story. The options must be settled.
pub(crate) fn find(puzzle: &Puzzle, options: &Options, waves: usize, found: Found<'_>) {
    for cell in puzzle.size().cells().filter(|&cell| options[cell].has_several()) {
        for digit in options[cell].iter().filter(|&digit| fails(puzzle, options, cell, digit, waves)) {
            trace(puzzle, options, cell, digit).into_iter().for_each(|what_if| found(Deduction::WhatIf(what_if)));
        }
    }
}

fn trace(puzzle: &Puzzle, options: &Options, cell: Cell, digit: u8) -> Option<WhatIf> {
    let (size, mut supposed) = (puzzle.size(), *options);
    supposed[cell] = Digits::only(digit);
    let mut story = Story { size, options, assumed: (cell, digit), log: Vec::new(), premises: Options::default() };
    let (mut changed, mut wave) = (CellSet::from_iter([cell]), 0);
    let contradiction = loop {
        wave += 1;
        match wave::wave(puzzle, &mut supposed, changed, |effect| {
            story.log.push(Entry { wave, effect, used_for: Digits::NONE })
        }) {
            Ok(narrowed) if narrowed.is_empty() => return None,
            Ok(narrowed) => changed = narrowed,
            Err(contradiction) => break contradiction,
        }
    };
    match contradiction {
        Contradiction::NoDigit(empty) => story.require(empty, size.digits(), wave + 1),
        Contradiction::NoPlace(line, lost) => {
            line.cells(size).for_each(|cell| story.require(cell, Digits::only(lost), wave))
        }
    }
    let premises =
        size.cells().map(|cell| (cell, story.premises[cell])).filter(|(_, digits)| !digits.is_empty()).collect();
    let moves = story.log.iter().filter(|entry| !entry.used_for.is_empty()).map(Entry::as_used).collect();
    Some(WhatIf { cell, digit, moves, contradiction, premises })
}

struct Entry {
    wave: usize,
    effect: Effect,
    /// The digits that the contradiction needs it to rule out.
    used_for: Digits,
}

impl Entry {
    /// A sign says no more than is needed of it, so that it needs less in turn.
    fn as_used(&self) -> Effect {
        match self.effect {
            Effect::Sign(bound) => Effect::Sign(Bound { limit: bound.slope.reversed().first(self.used_for), ..bound }),
            other => other,
        }
    }
}

/// Works back from a contradiction to the moves and premises that it needs.
struct Story<'a> {
    size: Size,
    options: &'a Options,
    assumed: (Cell, u8),
    log: Vec<Entry>,
    premises: Options,
}

impl Story<'_> {
    /// Accounts for the cell having lost these digits before the wave.
    fn require(&mut self, cell: Cell, digits: Digits, wave: usize) {
        let mut digits = digits & self.size.digits();
        if cell == self.assumed.0 {
            digits &= Digits::only(self.assumed.1);
        }
        while digits.meets(self.options[cell]) {
            // Best is a move that is told anyway, then the earliest, which needs least itself.
            let gain = |entry: &Entry| match entry.effect.conclusion() {
                (narrowed, lost) if narrowed == cell => (lost & digits & self.options[cell]).len(),
                _ => 0,
            };
            let earlier = self.log.iter().enumerate().take_while(|(_, entry)| entry.wave < wave);
            let best = earlier
                .filter(|(_, entry)| gain(entry) > 0)
                .min_by_key(|(_, entry)| (entry.used_for.is_empty(), entry.wave, 9 - gain(entry)));
            let Some((index, _)) = best else { break };
            self.rely_on(index, digits & self.options[cell]);
            digits -= self.log[index].as_used().conclusion().1;
        }
        self.premises[cell] |= digits;
    }

    fn rely_on(&mut self, index: usize, digits: Digits) {
        let entry = &mut self.log[index];
        let wanted = digits & entry.effect.conclusion().1;
        if (wanted - entry.used_for).is_empty() {
            return;
        }
        entry.used_for |= wanted;
        let (wave, size) = (entry.wave, self.size);
        match entry.as_used() {
            Effect::Taken { holder, digit, .. } => self.require(holder, Digits::ALL - Digits::only(digit), wave),
            Effect::OnlyPlace(single) => single.premises(size, &mut |cell, digits| self.require(cell, digits, wave)),
            Effect::Sign(bound) => self.require(bound.from, bound.premise(), wave),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, puzzle, settled};

    #[test]
    fn a_2_between_two_smaller_cells_leaves_no_place_for_the_3() {
        let puzzle = puzzle([
            ".<.>. .", //
            ". . . .", //
            ". . . .", //
            ". . . .",
        ]);
        let options = settled(&puzzle);
        assert!(!fails(&puzzle, &options, cell(1, 2), 2, 1));
        assert!(!fails(&puzzle, &options, cell(1, 2), 3, ANY_LENGTH));
        let what_if = trace(&puzzle, &options, cell(1, 2), 2).unwrap();
        let narrowed: Vec<Cell> = what_if.moves.iter().map(|effect| effect.conclusion().0).collect();
        assert_eq!(narrowed, [cell(1, 3), cell(1, 1), cell(1, 4)], "the 2 leaving its column plays no part");
        assert_eq!(what_if.contradiction, Contradiction::NoPlace(crate::Line::Row(0), 3));
    }
}
