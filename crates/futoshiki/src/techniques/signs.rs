//! A sign, or a chain of signs, trims the cell at its end. Most uses are routine moves inside a bigger idea.

use futoshiki_messages::message;

use super::{Deduction, Explained, Found, Nudge};
use crate::logic::SignDirection;
use crate::logic::chain::{Chain, SignPath};
use crate::puzzle::Options;
use crate::scene::Narrator;
use crate::{Cell, Digits, HintScene, Position, Puzzle};

impl From<Chain> for Deduction {
    fn from(chain: Chain) -> Self {
        if chain.path.steps == 1 { Self::Sign(chain) } else { Self::Chain(chain) }
    }
}

/// Finds single signs as well as longer chains.
pub(crate) fn find(puzzle: &Puzzle, options: &Options, found: Found<'_>) {
    let size = puzzle.size();
    for from in size.cells() {
        for direction in SignDirection::BOTH {
            for path in SignPath::all_from(puzzle, from, direction) {
                // A looser limit takes less to establish, and may be all that is needed.
                let (loosest, tightest) = (direction.first(size.digits()), direction.first(options[from]));
                for limit in [loosest, tightest] {
                    let chain = Chain::new(path, limit, size);
                    if options[path.to].meets(chain.excluded()) {
                        found(chain.into());
                    }
                }
            }
        }
    }
}

impl Explained for Chain {
    fn nudge(&self, position: &Position, _: &[HintScene]) -> Nudge {
        let line = self.path.signs(position.puzzle()).last().map(|sign| sign.smaller.line_with(sign.larger));
        let line = line.unwrap_or(self.path.to.lines()[0]);
        Nudge::along(line, message!("where-signs", line = line.name(), direction = self.path.direction.id()))
    }

    fn limit_on(&self, _: Cell) -> Option<(SignDirection, u8)> {
        Some((self.path.direction, self.reached()))
    }

    fn why(&self, narrator: &mut Narrator<'_>) {
        narrator.tell_chain(*self, Digits::NONE);
    }
}
