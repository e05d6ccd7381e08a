//! Own numbers that do not fit the copy, and the slips in copying that would make them right.

use std::sync::Arc;

use futoshiki::{Cell, Diagnosis, Position, Repair};
use serde::{Deserialize, Serialize};

use crate::board::BoardLook;

/// A few wrong numbers can be explained by many slips, most of them by chance, so only the likeliest are listed.
const MOST_REPAIRS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub cells: Vec<Cell>,
    pub shows_which: bool,
    /// The index of the repair that the board points at.
    pub picked: Option<usize>,
    /// None until the engine has looked for slips.
    #[serde(skip)]
    pub(super) diagnosis: Option<Arc<Diagnosis>>,
}

impl Mistake {
    pub(super) fn new(cells: Vec<Cell>) -> Self {
        Self { cells, shows_which: false, picked: None, diagnosis: None }
    }

    /// The changes to the copy that would each make all of the person's numbers right.
    pub fn repairs(&self) -> &[Repair] {
        self.diagnosis.as_deref().map_or(&[], repairs_of_proper_copy)
    }

    pub(super) fn board(&self, position: &Position) -> BoardLook {
        let mut board = BoardLook::of(position);
        board.has_rulers = true;
        if self.shows_which {
            board.mark_wrong(&self.cells);
        }
        if let Some(repair) = self.picked.and_then(|index| self.repairs().get(index)) {
            board.point_at(&repair.finding());
        }
        board
    }
}

/// The likeliest repairs, if the copy has one solution. Those of any other copy need not fit the person's numbers.
pub(super) fn repairs_of_proper_copy(diagnosis: &Diagnosis) -> &[Repair] {
    let count = if diagnosis.verdict.solutions().len() == 1 { MOST_REPAIRS } else { 0 };
    &diagnosis.repairs[..count.min(diagnosis.repairs.len())]
}
