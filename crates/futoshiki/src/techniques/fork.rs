//! A digit with two places in a line. In the first, signs would force a second digit into the same
//! line. So the other place cannot hold that second digit, whichever is right.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::logic::chain::{Chain, SignPath};
use crate::logic::{Exclusions, Grounds, Inference, Load};
use crate::puzzle::Options;
use crate::scene::Narrator;
use crate::{Cell, Digits, HintScene, Line, Position, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fork {
    /// It leads from the first place, with the digit as its limit, to the cell that would be forced.
    pub chain: Chain,
    /// What that cell would be.
    pub forced: u8,
    /// The line in which the digit has two places.
    pub line: Line,
    /// The other place.
    pub other: Cell,
}

impl Inference for Fork {
    fn premises(&self, size: Size, each: Exclusions<'_>) {
        for cell in self.line.cells(size).filter(|&cell| cell != self.chain.path.from && cell != self.other) {
            each(cell, Digits::only(self.chain.limit));
        }
        each(self.chain.path.to, Digits::ALL - self.chain.excluded() - Digits::only(self.forced));
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.other, Digits::only(self.forced));
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let path = self.chain.path;
        Grounds { cells: vec![path.from, path.to, self.other], lines: vec![self.line], signs: path.signs(puzzle) }
    }

    fn load(&self) -> Load {
        Load { moves: 4, cells: 2 + usize::from(self.chain.path.steps), lines: 1 }
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for from in size.cells().filter(|&cell| options[cell].has_several()) {
        for path in SignPath::both_ways(puzzle, from) {
            let Some(line) = path.line() else { continue };
            for digit in options[from].iter() {
                let chain = Chain::new(path, digit, size);
                let Some(forced) = (options[path.to] - chain.excluded()).single() else { continue };
                let Some(place) = (options.places(line, digit) - Digits::only(line.place_of(from))).single() else {
                    continue;
                };
                let other = line.cell(place - 1);
                if other != path.to && options[other].contains(forced) {
                    found(Deduction::Fork(Fork { chain, forced, line, other }));
                }
            }
        }
    }
}

impl Explained for Fork {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        Nudge::along(self.line, message!("where-fork", line = self.line.name(), digit = self.chain.limit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let (SignPath { from, to, .. }, digit) = (self.chain.path, self.chain.limit);
        narrator.seek(self.line, Digits::only(digit));
        narrator.show_places(self.line, Digits::only(digit), [from, self.other].into_iter().collect());
        narrator.say(message!("why-fork-first", digit, cell = narrator.names.cell(from)));
        narrator.suppose(from, Digits::only(digit));
        narrator.tell_chain(self.chain, Digits::NONE);
        narrator.follow_options(to, Digits::only(self.forced));
        narrator.show_out(self.other, Digits::only(self.forced));
        narrator.end_supposition();
        let other = narrator.names.cell(self.other);
        let same_cell = narrator.names.again(self.other, message!("name-that-cell"));
        narrator.say(message!("why-fork-second", digit, other, same_cell, forced = self.forced));
        narrator.stress([self.other], Digits::only(digit));
        narrator.conclude(self);
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_4_is_either_under_the_5_or_in_its_other_place() {
        let grid = [
            ".<. . . .", //
            ". 4 . . .", //
            ". . 4 . .", //
            ". . . 4 .", //
            ". . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c5 {5}"]);
    }
}
