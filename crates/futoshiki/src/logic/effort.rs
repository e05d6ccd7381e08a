//! How much a person must hold in their head to follow some reasoning. Words play no part in it.

use super::Exclusions;
use crate::Position;

/// A cost that adds up over an argument. Hints and `pick` both choose by it.
pub(crate) type Effort = u32;

/// What there is to keep track of in one piece of reasoning.
#[derive(Clone, Copy)]
pub(crate) struct Load {
    /// The statements that follow one from another.
    pub moves: usize,
    /// The cells that are named, each of which takes a letter.
    pub cells: usize,
    /// The rows and columns that are looked along.
    pub lines: usize,
}

impl Load {
    pub const fn effort(self) -> Effort {
        (6 * self.moves + 2 * self.cells + 3 * self.lines) as Effort
    }
}

/// The effort of checking the premises against the rest of the board: one for each empty cell, and one for each
/// number that must be out of it.
///
/// It is the same whatever rules the number out. So following one idea never makes the next one cost more, and
/// hints keep heading for the same number.
pub(crate) fn of_facts(position: &Position, premises: &dyn Fn(Exclusions<'_>)) -> Effort {
    let mut effort = 0;
    premises(&mut |cell, digits| {
        let count = (digits & position.size().digits()).len() as Effort;
        if count > 0 && position.digit(cell).is_none() {
            effort += 1 + count;
        }
    });
    effort
}
