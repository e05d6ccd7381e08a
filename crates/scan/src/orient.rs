//! Finds which way up a grid is, and whether the picture is mirrored, from the digits in it.

use crate::classify::Classifier;
use crate::geometry::best_by;
use crate::layout::BoxLayout;
use crate::network::CellContent;
use crate::patch::{GridPatches, ImagePatch};
use crate::picture::Picture;

/// At most this many digits vote on which way is up.
const MOST_VOTERS: usize = 12;
/// How likely each view is before the digits are looked at, as a natural logarithm of odds. A view is a number of
/// quarter turns, and the last four views are then mirrored.
const PRIOR_LOG_ODDS: [f32; 8] = [2.5, 0.0, 0.0, 0.0, -1.5, -5.0, -5.0, -5.0];
/// How much likelier the best view must be than the next, to be certain.
const CERTAIN_LOG_ODDS: f32 = 3.0;
/// A digit's vote counts as at least this chance, so that one blot cannot rule out a view.
const LEAST_VOTE: f32 = 0.002;

/// Which way up a grid is.
pub struct Orientation {
    /// The grid, turned and mirrored so that its digits stand upright.
    pub layout: BoxLayout,
    pub is_certain: bool,
}

impl Orientation {
    /// Finds the view in which the network is surest that it sees upright digits. A grid with no digits is the same
    /// puzzle any way up, so it is left as the picture shows it.
    pub fn of(layout: &BoxLayout, picture: &Picture, classifier: &Classifier) -> Self {
        let as_shown = best_by(layout.clone().turns(), |turn| (turn.corners()[1] - turn.corners()[0]).normalize().x);
        let as_shown = as_shown.unwrap_or_else(|| layout.clone());
        let mut patches = GridPatches::cut(picture, &as_shown).cells;
        // The darkest cells vote first.
        patches.sort_by_cached_key(|patch| (-1000.0 * patch.strength()) as i32);
        let has_digit = |patch: &ImagePatch| classifier.cell_chances(patch)[CellContent::Blank.class()] <= 0.5;
        let voters: Vec<_> = patches.into_iter().take(3 * MOST_VOTERS).filter(has_digit).take(MOST_VOTERS).collect();

        let vote = |patch: &ImagePatch| {
            let chances = classifier.cell_chances(patch);
            let kinds = |digit| [CellContent::Printed(digit), CellContent::Written(digit)];
            let upright = layout.size.digits().iter().flat_map(kinds).map(|content| chances[content.class()]);
            libm::logf(LEAST_VOTE + upright.sum::<f32>())
        };
        let mut scores = PRIOR_LOG_ODDS;
        for voter in &voters {
            let turns = std::iter::successors(Some(voter.clone()), |patch| Some(patch.turned()));
            for (turn, patch) in turns.take(4).enumerate() {
                scores[turn] += vote(&patch);
                scores[turn + 4] += vote(&patch.mirrored());
            }
        }
        let best = best_by(0..scores.len(), |&view| scores[view]).unwrap_or(0);
        let is_clear_winner =
            (0..scores.len()).all(|view| view == best || scores[best] - scores[view] > CERTAIN_LOG_ODDS);
        let turned = (0..best % 4).fold(as_shown, |layout, _| layout.turned());
        Self {
            layout: if best < 4 { turned } else { turned.mirrored() },
            is_certain: voters.is_empty() || is_clear_winner,
        }
    }
}
