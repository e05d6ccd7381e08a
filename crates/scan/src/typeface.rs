//! A grid's clues are all set alike. That tells a neat hand from print where the shape of one digit cannot.

use crate::geometry::median;
use crate::patch::Patch;

/// Pixels left out round a patch, for its box's outline.
const RIM: usize = 4;
/// How much each measure varies among one grid's clues, among one person's digits, and among digits of any kind.
const PRINT_SPREAD: [f32; 4] = [0.7, 0.7, 0.09, 0.1];
const HAND_SPREAD: [f32; 4] = [2.0, 2.0, 0.14, 0.16];
const ANY_SPREAD: [f32; 4] = [2.5, 2.5, 0.35, 0.35];
/// The most that likeness counts for and against print, as natural logarithms of odds.
const MOST_FOR: f32 = 2.5;
const MOST_AGAINST: f32 = 7.0;

/// The clear rows above and below a digit, and the logarithms of its strokes' width and darkness.
#[derive(Clone, Copy)]
pub struct Build([f32; 4]);

impl Build {
    pub fn of(patch: &Patch) -> Self {
        let (side, darkness) = (patch.side, patch.strength().max(0.05));
        let ink = |x: usize, y: usize| (patch.ink[y * side + x] / darkness - 0.15).clamp(0.0, 1.0);
        let (mut mass, mut outline, mut rows) = (0.1, 0.1, Vec::new());
        for y in RIM..side - RIM {
            let mut darkest: f32 = 0.0;
            for x in RIM..side - RIM {
                let (right, down) = (ink(x + 1, y) - ink(x, y), ink(x, y + 1) - ink(x, y));
                mass += ink(x, y);
                outline += (right * right + down * down).sqrt();
                darkest = darkest.max(ink(x, y));
            }
            rows.push(darkest);
        }
        let clear =
            |rows: &mut dyn Iterator<Item = &f32>| rows.take_while(|&&ink| ink < 0.4).map(|ink| 1.0 - ink / 0.4).sum();
        Self([clear(&mut rows.iter()), clear(&mut rows.iter().rev()), libm::logf(mass / outline), libm::logf(darkness)])
    }

    fn usual(builds: &[Self]) -> Option<Self> {
        (!builds.is_empty()).then(|| Self(std::array::from_fn(|i| median(builds.iter().map(|build| build.0[i])))))
    }

    /// The log likelihood under Student's t, whose long tails forgive a shadow or a speck.
    fn fit(&self, usual: &Self, spread: [f32; 4]) -> f32 {
        let term = |i: usize| {
            let distance = (self.0[i] - usual.0[i]) / spread[i];
            -2.0 * libm::logf(1.0 + distance * distance / 3.0) - libm::logf(spread[i])
        };
        (0..4).map(term).sum()
    }

    /// How much likelier this digit is to be printed, given the grid's other printed and written digits.
    pub fn print_odds(&self, printed: &[Self], written: &[Self]) -> f32 {
        let log_odds = match (Self::usual(printed), Self::usual(written)) {
            (Some(print), Some(hand)) => self.fit(&print, PRINT_SPREAD) - self.fit(&hand, HAND_SPREAD),
            // Most grids have no handwriting, and a screen may mix weights and colours of type.
            (Some(print), None) => (self.fit(&print, PRINT_SPREAD) - self.fit(&print, ANY_SPREAD)).max(-3.0) + 1.0,
            (None, Some(hand)) => (self.fit(&hand, ANY_SPREAD) - self.fit(&hand, HAND_SPREAD)).min(0.0),
            (None, None) => 0.0,
        };
        libm::expf(log_odds.clamp(-MOST_AGAINST, MOST_FOR))
    }
}
