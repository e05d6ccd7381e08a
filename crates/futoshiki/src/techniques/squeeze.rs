//! A cell with two options can spare only one of them, and so can two cells with three between
//! them. So another cell in their line cannot take one, if signs would then make a further cell
//! take a second.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::logic::chain::{Chain, SignPath};
use crate::logic::{Exclusions, Grounds, Inference, Load};
use crate::puzzle::Options;
use crate::scene::{Narrator, all_of};
use crate::{Cell, Contradiction, Digits, HintScene, Line, Position, Puzzle, Size};

const LARGEST_POOL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Squeeze {
    /// It leads from the cell that loses a digit, which is the chain's limit, to the cell that would take a second.
    pub chain: Chain,
    /// What that second digit could be.
    pub forced: Digits,
    /// The places along the line, from 1, of the cells that would be left short.
    pub victims: Digits,
    /// The options of those cells, which number one more than the cells do.
    pub pool: Digits,
}

impl Squeeze {
    pub fn line(&self) -> Line {
        self.chain.path.from.line_with(self.chain.path.to)
    }

    pub fn victims(&self) -> impl Iterator<Item = Cell> + use<> {
        self.line().cells_at(self.victims)
    }
}

impl Inference for Squeeze {
    fn premises(&self, _: Size, each: Exclusions<'_>) {
        for victim in self.victims() {
            each(victim, Digits::ALL - self.pool);
        }
        each(self.chain.path.to, Digits::ALL - self.chain.excluded() - self.forced);
    }

    fn conclusions(&self, _: Size, each: Exclusions<'_>) {
        each(self.chain.path.from, Digits::only(self.chain.limit));
    }

    fn grounds(&self, puzzle: &Puzzle) -> Grounds {
        let path = self.chain.path;
        Grounds {
            cells: self.victims().chain([path.to]).collect(),
            lines: vec![self.line()],
            signs: path.signs(puzzle),
        }
    }

    fn load(&self) -> Load {
        let victims = self.victims.len();
        Load { moves: 1 + 2 * victims, cells: 1 + victims + usize::from(self.chain.path.steps), lines: 1 }
    }
}

pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for from in size.cells().filter(|&cell| options[cell].has_several()) {
        for path in SignPath::both_ways(puzzle, from) {
            let Some(line) = path.line() else { continue };
            let is_tight =
                |&cell: &Cell| cell != from && cell != path.to && (2..=LARGEST_POOL).contains(&options[cell].len());
            let tight: Digits = line.cells(size).filter(is_tight).map(|cell| line.place_of(cell)).collect();
            for victims in tight.subsets().filter(|victims| victims.len() < LARGEST_POOL) {
                let pool = line.cells_at(victims).fold(Digits::NONE, |pool, cell| pool | options[cell]);
                if pool.len() != victims.len() + 1 {
                    continue;
                }
                for digit in (options[from] & pool).iter() {
                    let chain = Chain::new(path, digit, size);
                    let forced = options[path.to] - chain.excluded();
                    if !forced.is_empty() && (forced - pool).is_empty() {
                        found(Deduction::Squeeze(Squeeze { chain, forced, victims, pool }));
                    }
                }
            }
        }
    }
}

impl Explained for Squeeze {
    fn nudge(&self, _: &Position, _: &[HintScene]) -> Nudge {
        Nudge::along(self.line(), message!("where-squeeze", line = self.line().name(), digit = self.chain.limit))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        let (SignPath { from, to, .. }, digit, line) = (self.chain.path, self.chain.limit, self.line());
        let (cell, victims) = (narrator.names.cell(from), narrator.names.all(self.victims()));
        narrator.foretell(message!("aim-squeeze", count = self.victims.len(), digit, cell, victims), line);
        for victim in self.victims() {
            narrator.narrow_to(victim, self.pool & narrator.position.options(victim));
        }
        narrator.begin_move();
        narrator.say(message!("why-suppose-next", cell = narrator.names.cell(from), digit));
        narrator.suppose(from, Digits::only(digit));
        narrator.tell_chain(self.chain, Digits::NONE);
        narrator.follow_options(to, self.forced);
        narrator.end_scene();
        narrator.say(message!(
            "why-squeeze",
            count = self.victims.len(),
            takers = narrator.names.all([from, to]),
            pool = all_of(self.pool.iter()),
            victims = narrator.names.all(self.victims()),
            line = line.name(),
        ));
        narrator.rest_on(self);
        for victim in self.victims() {
            narrator.strike_held_in(line, victim, self.pool);
            narrator.target(victim);
        }
        narrator.contradict(Contradiction::NoNumber(self.victims().collect()));
        narrator.refute(from, Digits::only(digit));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::removals;

    #[test]
    fn a_sign_cannot_take_both_4_and_5_from_a_cell_that_has_nothing_else() {
        let grid = [
            ".<. . . .", //
            ". . . . 1", //
            ". . . . 2", //
            ". . . . 3", //
            ". . . . .",
        ];
        assert_eq!(removals(grid, super::find), ["r1c1 {4}"]);
    }
}
