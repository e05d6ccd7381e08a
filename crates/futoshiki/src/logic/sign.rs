//! A sign trims each of its cells by the other's options.

use super::SignDirection;
use crate::puzzle::Options;
use crate::{Cell, Digits, Puzzle};

/// A neighbour is at least `limit`, so `to` is above that; or, falling, at most and below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bound {
    pub to: Cell,
    pub direction: SignDirection,
    pub limit: u8,
}

impl Bound {
    /// The digits that `to` does not hold.
    #[inline]
    pub fn excluded(self) -> Digits {
        self.direction.through(self.limit)
    }
}

/// What the signs around one cell say about its neighbours.
#[inline]
pub(crate) fn find_from(puzzle: &Puzzle, options: &Options, from: Cell, mut found: impl FnMut(Bound)) {
    for direction in SignDirection::BOTH {
        for to in direction.onward(puzzle, from) {
            let bound = Bound { to, direction, limit: direction.first(options[from]) };
            if options[to].meets(bound.excluded()) {
                found(bound);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::testing::{cell, digits, puzzle};

    #[test]
    fn a_cell_above_one_that_is_at_least_2_is_at_least_3() {
        let position = Position::new(puzzle([
            ".<. . .", //
            "1 . . .", //
            ". . . .", //
            ". . . .",
        ]));
        let mut found = Vec::new();
        find_from(position.puzzle(), &position.all_options(), cell(1, 1), |bound| {
            found.push((bound.to, bound.excluded()))
        });
        assert_eq!(found, [(cell(1, 2), digits("12"))]);
    }
}
