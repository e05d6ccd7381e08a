//! Tells neat handwriting from print, by comparing a digit with the others in its grid.
//!
//! A grid's clues all have the same height, weight and colour, which says more than the shape of one digit can.

use crate::geometry::median;
use crate::ink::Ink;
use crate::patch::ImagePatch;

/// This many pixels are left out around a patch, as they hold its box's outline.
const MARGIN: usize = 4;
/// How much each of the [`GlyphMetrics`] varies among one grid's clues.
const PRINT_SPREAD: Measures = [0.7, 0.7, 0.09, 0.1, 9.0];
/// How much each varies among one person's digits.
const HAND_SPREAD: Measures = [2.0, 2.0, 0.14, 0.16, 11.0];
/// How much each varies among digits of any kind.
const ANY_SPREAD: Measures = [2.5, 2.5, 0.35, 0.35, 16.0];
/// The most that the comparison can count for print and against it, as natural logarithms of odds.
const MOST_FOR: f32 = 2.5;
const MOST_AGAINST: f32 = 7.0;

/// Five measures of a digit: the empty rows above it, the empty rows below it, the logarithm of its strokes' width, the
/// logarithm of their darkness, and how blue they are. They are an array because they are all treated alike.
type Measures = [f32; 5];

/// The [`Measures`] of one digit.
#[derive(Clone, Copy)]
pub struct GlyphMetrics(Measures);

impl GlyphMetrics {
    pub fn of(patch: &ImagePatch, colour: Ink) -> Self {
        let (side, darkness) = (patch.side, patch.strength().max(0.05));
        let ink = |x: usize, y: usize| (patch.ink[y * side + x] / darkness - 0.15).clamp(0.0, 1.0);
        let (mut mass, mut outline, mut rows) = (0.1, 0.1, Vec::new());
        for y in MARGIN..side - MARGIN {
            let mut darkest: f32 = 0.0;
            for x in MARGIN..side - MARGIN {
                let (right, down) = (ink(x + 1, y) - ink(x, y), ink(x, y + 1) - ink(x, y));
                mass += ink(x, y);
                outline += (right * right + down * down).sqrt();
                darkest = darkest.max(ink(x, y));
            }
            rows.push(darkest);
        }
        let clear =
            |rows: &mut dyn Iterator<Item = &f32>| rows.take_while(|&&ink| ink < 0.4).map(|ink| 1.0 - ink / 0.4).sum();
        // The area of the strokes divided by the length of their outline is in proportion to their width.
        Self([
            clear(&mut rows.iter()),
            clear(&mut rows.iter().rev()),
            libm::logf(mass / outline),
            libm::logf(darkness),
            colour.tint.y - colour.tint.x,
        ])
    }

    fn median_of(metrics: &[Self]) -> Option<Self> {
        (!metrics.is_empty()).then(|| Self(std::array::from_fn(|i| median(metrics.iter().map(|one| one.0[i])))))
    }

    /// How well the digit matches a typical one, under Student's t distribution, whose long tails forgive a shadow or a
    /// speck.
    fn log_likelihood(&self, typical: &Self, spread: Measures) -> f32 {
        let term = |i: usize| {
            let distance = (self.0[i] - typical.0[i]) / spread[i];
            -2.0 * libm::logf(1.0 + distance * distance / 3.0) - libm::logf(spread[i])
        };
        (0..spread.len()).map(term).sum()
    }

    /// How much likelier this digit is to be printed, given the grid's other printed and written digits.
    pub fn print_odds(&self, printed: &[Self], written: &[Self]) -> f32 {
        let log_odds = match (Self::median_of(printed), Self::median_of(written)) {
            (Some(print), Some(hand)) => {
                self.log_likelihood(&print, PRINT_SPREAD) - self.log_likelihood(&hand, HAND_SPREAD)
            }
            // Print is favoured here, as most grids have no handwriting, and a screen may mix weights and colours of
            // type.
            (Some(print), None) => {
                (self.log_likelihood(&print, PRINT_SPREAD) - self.log_likelihood(&print, ANY_SPREAD)).max(-3.0) + 1.0
            }
            (None, Some(hand)) => {
                (self.log_likelihood(&hand, ANY_SPREAD) - self.log_likelihood(&hand, HAND_SPREAD)).min(0.0)
            }
            (None, None) => 0.0,
        };
        libm::expf(log_odds.clamp(-MOST_AGAINST, MOST_FOR))
    }
}
