//! A named pattern, as scenes.

use super::tell::Lead;
use super::text::Text;
use super::{Scene, catalogue};
use crate::logic::Deduction;
use crate::{Cell, Digits, Position};

/// All that the catalogue says of one use of a pattern.
pub struct Wording {
    /// Where to look, with nothing given away.
    pub nudge: Text,
    /// The point, in one sentence.
    pub idea: Text,
    /// What there is to notice.
    pub sight: Text,
    /// What follows from it.
    pub upshot: Text,
}

pub fn tell(position: &Position, deduction: &Deduction, remove: &[(Cell, Digits)]) -> (Vec<Scene>, Lead) {
    let Some(wording) = catalogue::pattern(deduction, remove, position.size()) else {
        unreachable!("signs and what-ifs are told move by move")
    };
    let grounds = deduction.reason().grounds(position.puzzle());
    let seen = |text: Text| Scene::saying(text).on(grounds.clone());
    let settled = |text: Text| seen(text).about(remove.iter().map(|&(cell, _)| cell)).striking(remove.to_vec());
    let nudge = Scene::saying(wording.nudge).along(grounds.lines.clone());
    (vec![seen(wording.sight), settled(wording.upshot)], Lead { nudge, idea: settled(wording.idea) })
}
