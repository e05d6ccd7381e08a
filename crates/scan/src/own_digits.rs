//! Tells a player's typed digits from the clues, by their ink.
//!
//! The printed digits are sorted into groups that look alike. One group is the clues: those on discs, or else the
//! nearest to plain black or white. The solver is asked where the look leaves room for doubt.

use futoshiki::{Cell, Size};

use crate::geometry::best_by;
use crate::ink::Ink;

/// Two digits are in one group if their inks are nearer than this, or a chain of such digits joins them.
const ALIKE: f32 = 0.65;

/// A printed digit's cell and ink.
pub type InkedCell = (Cell, Ink);

/// Which of a grid's printed digits are not clues.
#[derive(Default)]
pub struct OwnDigits {
    pub cells: Vec<Cell>,
    /// The digits, a player's or not, that may be the other kind.
    pub doubts: Vec<Cell>,
}

/// Digits that look alike.
struct InkGroup {
    cells: Vec<Cell>,
    ink: Ink,
}

impl InkGroup {
    fn all(digits: &[InkedCell]) -> Vec<Self> {
        let mut groups: Vec<Vec<InkedCell>> = Vec::new();
        for &(cell, ink) in digits {
            let is_near = |group: &Vec<InkedCell>| group.iter().any(|&(_, other)| ink.distance(other) < ALIKE);
            let (near, far): (Vec<_>, Vec<_>) = groups.into_iter().partition(is_near);
            groups = far;
            groups.push(near.into_iter().flatten().chain([(cell, ink)]).collect());
        }
        let summary = |group: Vec<InkedCell>| {
            let (cells, inks): (Vec<_>, Vec<_>) = group.into_iter().unzip();
            Self { cells, ink: Ink::median_of(&inks) }
        };
        groups.into_iter().map(summary).collect()
    }
}

fn cells_of<'a>(groups: impl IntoIterator<Item = &'a InkGroup>) -> Vec<Cell> {
    groups.into_iter().flat_map(|group| group.cells.iter().copied()).collect()
}

impl OwnDigits {
    /// `signs` is the typical ink of the grid's signs, if it has any. `is_proper_without` says whether the puzzle has
    /// exactly one solution once the digits in some cells are taken out.
    pub fn among(
        digits: &[InkedCell],
        signs: Option<Ink>,
        size: Size,
        is_proper_without: impl Fn(&[Cell]) -> bool,
    ) -> Self {
        let mut groups = InkGroup::all(digits);
        let is_on_disc = |group: &InkGroup| signs.is_some_and(|signs| signs.is_light != group.ink.is_light);
        let likeness_to_clues = |group: &InkGroup| {
            // One digit in reverse is as likely to be under the cursor as on a disc.
            let disc = if is_on_disc(group) && group.cells.len() > 1 { 10.0 } else { 0.0 };
            let colourfulness = if is_on_disc(group) { 0.5 } else { group.ink.colourfulness() };
            disc + group.ink.strength - colourfulness
        };
        let Some(first) = best_by(0..groups.len(), |&i| likeness_to_clues(&groups[i])) else { return Self::default() };
        let clues = groups.swap_remove(first);
        let all: Vec<Cell> = digits.iter().map(|&(cell, _)| cell).collect();

        // A puzzle may have no digits for clues, and then every digit is in the player's colour.
        let is_accent =
            clues.ink.colourfulness() > 1.0 && signs.is_some_and(|signs| clues.ink.tint_distance(signs) > 1.0);
        if is_accent
            && !is_on_disc(&clues)
            && groups.iter().all(|group| group.ink.colourfulness() > 1.0)
            && is_proper_without(&all)
        {
            let smallest = groups.iter().chain([&clues]).min_by_key(|group| group.cells.len());
            let few = smallest.filter(|group| !groups.is_empty() || group.cells.len() <= size.into());
            return Self { cells: all, doubts: cells_of(few) };
        }

        // Clues are usually few, so a smaller group that makes a proper puzzle by itself may be the clues after all.
        let all_but = |group: &InkGroup| -> Vec<Cell> {
            all.iter().copied().filter(|cell| !group.cells.contains(cell)).collect()
        };
        let suffices = |group: &InkGroup| is_proper_without(&all_but(group));
        let clues_suffice = !groups.is_empty() && suffices(&clues);
        let rival = groups.iter().find(|group| group.cells.len() < clues.cells.len() && suffices(group));
        if let Some(rival) = rival.filter(|_| !clues_suffice) {
            return Self { cells: all_but(rival), doubts: rival.cells.clone() };
        }

        let is_plainly_other = |group: &&InkGroup| match (is_on_disc(&clues), is_on_disc(group)) {
            (true, false) => true,
            (false, true) => false,
            _ => {
                group.ink.tint_distance(clues.ink) > 1.0 && group.ink.colourfulness() > clues.ink.colourfulness() + 0.5
            }
        };
        let (plain, unclear): (Vec<&InkGroup>, Vec<&InkGroup>) = groups.iter().partition(is_plainly_other);
        let (mut cells, unclear) = (cells_of(plain), cells_of(unclear));
        // Glare or a highlight can change the look of one clue, but hardly of several in the same way.
        if clues_suffice && unclear.len() > 1 {
            cells.extend(&unclear);
        }
        let mut doubts = if unclear.len() <= clues.cells.len() { unclear } else { clues.cells };
        doubts.extend(cells_of(rival));
        Self { cells, doubts }
    }
}
