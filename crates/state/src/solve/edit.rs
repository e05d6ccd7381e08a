//! The ways to change a grid.

use futoshiki::{Cell, Clue, Position, Side, Sign};
use serde::{Deserialize, Serialize};

use super::patch::{set_given, set_sign, sign_at};

/// Whose numbers are being entered. Signs are always the puzzle's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Clues,
    OwnNumbers,
}

impl Mode {
    /// The mode that suits a grid as it stands: whoever has entered numbers of their own has finished with the clues.
    pub(super) fn for_position(position: &Position) -> Self {
        if position.entries().next().is_some() { Self::OwnNumbers } else { Self::Clues }
    }

    pub fn other(self) -> Self {
        if self == Self::Clues { Self::OwnNumbers } else { Self::Clues }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Enters a digit in the selected cell.
    Digit(u8),
    Erase,
    /// Sets a sign beside the selected cell, or clears it if it is there already.
    ToggleSign {
        side: Side,
        is_less: bool,
    },
    /// Turns the gap on this side of the cell from empty to less, to greater, and back to empty.
    CycleSign(Cell, Side),
    /// Makes each cell greater than the next, or clears those signs if they are all there already.
    Swipe(Vec<Cell>),
}

impl Edit {
    /// The position after the edit. None if it would change a clue while the person is entering their own numbers.
    pub(super) fn applied_to(&self, position: &Position, mode: Mode, cursor: Cell) -> Option<Position> {
        let (mut position, mut puzzle) = (position.clone(), position.puzzle().clone());
        let is_free = puzzle.given(cursor).is_none();
        match (mode, self) {
            (_, &Self::Digit(digit)) if !puzzle.size().digits().contains(digit) => {}
            (Mode::OwnNumbers, &Self::Digit(digit)) if is_free => position.enter(cursor, Some(digit)),
            (_, Self::Erase) if is_free => position.enter(cursor, None),
            (Mode::OwnNumbers, _) => return None,
            (Mode::Clues, &Self::Digit(digit)) => set_given(&mut puzzle, cursor, Some(digit)),
            (Mode::Clues, Self::Erase) => set_given(&mut puzzle, cursor, None),
            (Mode::Clues, &Self::ToggleSign { side, is_less }) => {
                let is_there = sign_at(&puzzle, cursor, side) == Some(is_less);
                set_sign(&mut puzzle, cursor, side, (!is_there).then_some(is_less));
            }
            (Mode::Clues, &Self::CycleSign(cell, side)) => {
                let next = sign_at(&puzzle, cell, side).map_or(Some(true), |is_less| is_less.then_some(false));
                set_sign(&mut puzzle, cell, side, next);
            }
            (Mode::Clues, Self::Swipe(path)) => {
                let are_all_there = falling(path).all(|sign| puzzle.signs().any(|there| there == sign));
                for clue in falling(path).map(Clue::Sign) {
                    if are_all_there { puzzle.remove(clue) } else { _ = puzzle.set(clue) }
                }
            }
        }
        Some(position.with_puzzle(puzzle))
    }
}

/// The signs that make each cell of a swipe greater than the next.
pub(super) fn falling(path: &[Cell]) -> impl Iterator<Item = Sign> {
    path.windows(2).map(|pair| Sign { larger: pair[0], smaller: pair[1] })
}
