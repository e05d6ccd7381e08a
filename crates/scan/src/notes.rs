//! Tells a lone note from a digit by its height.
//!
//! An app puts the note 5 in the middle of its cell. Seen alone, that is a clue in small type, so the network cannot
//! know. The rest of the grid can: a note is far smaller than its digits, and as tall as its other notes.

use crate::geometry::median;
use crate::marks::Mark;
use crate::patch::ImagePatch;

/// No note is taller than this share of its box.
const TALLEST_NOTE: f32 = 0.35;
/// A note is shorter than this share of the grid's tallest printed digit. An old-style 1 or 2 is a little taller.
const FAR_SMALLER: f32 = 0.63;
/// Up to this share it may be either.
const SMALLER: f32 = 0.75;
/// Two marks are of one type size if their heights differ by less than this factor.
const SAME_SIZE: f32 = 1.2;
/// A mark shorter than this share of its box is a speck.
const SHORTEST_NOTE: f32 = 0.12;
/// The chance that a small digit is a note, if the rest of the grid says so. What is left lets the solver overrule it.
const PLAIN_NOTE: f32 = 0.985;
/// The same, if its height leaves that open but the grid has notes of that size. It is low enough to be doubted.
const LIKELY_NOTE: f32 = 0.75;
/// The same, if the grid has no such notes either. It is doubted if the puzzle does not need it.
const POSSIBLE_NOTE: f32 = 0.1;
/// A grid with more small digits than this, and no large one, is set in small type.
const FEW_DIGITS: usize = 5;

/// The heights that a grid's digits and notes have, as shares of a box.
pub struct NoteCheck {
    tallest_digit: f32,
    /// It is 0 if no cell has notes.
    typical_note: f32,
    digit_count: usize,
}

impl NoteCheck {
    /// The slices have an item for each cell.
    pub fn new(patches: &[ImagePatch], is_printed: &[bool], is_blank: &[bool]) -> Self {
        let heights_where = |is_wanted: &[bool]| -> Vec<f32> {
            let wanted = patches.iter().zip(is_wanted).filter(|&(_, &is_wanted)| is_wanted);
            wanted.flat_map(|(patch, _)| Mark::all_in(patch)).map(|mark| mark.height()).collect()
        };
        let notes = heights_where(is_blank).into_iter().filter(|height| (SHORTEST_NOTE..TALLEST_NOTE).contains(height));
        Self {
            tallest_digit: heights_where(is_printed).into_iter().fold(0.0, f32::max),
            typical_note: median(notes),
            digit_count: is_printed.iter().filter(|&&is_printed| is_printed).count(),
        }
    }

    /// The chance that what a cell's patch shows is a note, to judge by its height alone.
    pub fn chance_of_note(&self, patch: &ImagePatch) -> f32 {
        match Mark::joint_height(&Mark::all_in(patch)) {
            height if !(SHORTEST_NOTE..TALLEST_NOTE).contains(&height) => 0.0,
            height if height < FAR_SMALLER * self.tallest_digit => PLAIN_NOTE,
            height if height < SMALLER * self.tallest_digit && self.is_like_notes(height) => LIKELY_NOTE,
            height if height < SMALLER * self.tallest_digit => POSSIBLE_NOTE,
            _ if self.tallest_digit >= TALLEST_NOTE || self.digit_count > FEW_DIGITS => 0.0,
            height if self.is_like_notes(height) => LIKELY_NOTE,
            _ => POSSIBLE_NOTE,
        }
    }

    fn is_like_notes(&self, height: f32) -> bool {
        height < SAME_SIZE * self.typical_note
    }
}
