//! What the networks make of a grid, and which way up it is.

use futoshiki::Size;

use crate::geometry::best_by;
use crate::ink::Ink;
use crate::layout::{Layout, gaps};
use crate::network::{Content, Network};
use crate::patch::{Patch, Patches};
use crate::picture::Picture;
use crate::typeface::Build;

/// So many digits settle which way is up.
const VOTERS: usize = 12;
/// How much likelier a picture is to be upright than turned, and how much likelier the best turn must be than the
/// next to be certain.
const UPRIGHT_LOG_ODDS: f32 = 2.5;
const CERTAIN_LOG_ODDS: f32 = 3.0;
/// Strokes fainter than this, beside the grid's print, are likely to be grain or to show through from overleaf.
const FAINT: f32 = 0.3;
/// The most that faintness divides a mark's odds by.
const FAINTEST_ODDS: f32 = 20.0;

/// A network's chances, of which the first is for nothing, with a faint mark counting for less.
fn look(network: &Network, patch: &Patch) -> Vec<f32> {
    let faintness = FAINT / patch.strength().max(f32::EPSILON);
    let mut chances = network.classify(patch);
    chances[0] *= (faintness * faintness).clamp(1.0, FAINTEST_ODDS);
    let total: f32 = chances.iter().sum();
    chances.iter().map(|chance| chance / total).collect()
}

/// The evidence about one cell.
pub struct CellMark {
    chances: Vec<f32>,
    pub ink: Ink,
}

impl CellMark {
    pub fn chance(&self, content: Content) -> f32 {
        self.chances[content.class()]
    }

    /// The chance of any digit of this kind.
    pub fn chance_of_any(&self, kind: fn(u8) -> Content) -> f32 {
        (1..=9).map(|digit| self.chance(kind(digit))).sum()
    }
}

/// Shifts each cell's chances between print and handwriting, toward the digits that it is built like.
fn compare_digits(cells: &mut [CellMark], patches: &[Patch]) {
    let builds: Vec<Build> = patches.iter().map(Build::of).collect();
    let plainly = |kind| (0..cells.len()).filter(|&i| cells[i].chance_of_any(kind) > 0.9).collect::<Vec<_>>();
    let (printed, written) = (plainly(Content::Printed), plainly(Content::Written));
    for (i, cell) in cells.iter_mut().enumerate() {
        let others = |group: &[usize]| group.iter().filter(|&&j| j != i).map(|&j| builds[j]).collect::<Vec<_>>();
        let odds = builds[i].print_odds(&others(&printed), &others(&written));
        let (print, hand) = (cell.chance_of_any(Content::Printed), cell.chance_of_any(Content::Written));
        let scale = (print + hand) / (print * odds + hand);
        for digit in 1..=9 {
            cell.chances[Content::Printed(digit).class()] *= scale * odds;
            cell.chances[Content::Written(digit).class()] *= scale;
        }
    }
}

/// The evidence about one gap.
pub struct GapMark {
    /// Of no sign, of the first cell being smaller, and of its being larger.
    pub chances: [f32; 3],
    pub ink: Ink,
}

/// The evidence about a grid.
pub struct Marks {
    pub size: Size,
    /// Row by row.
    pub cells: Vec<CellMark>,
    /// In the order of [`gaps`].
    pub gaps: Vec<GapMark>,
}

pub struct Eye {
    cells: Network,
    gaps: Network,
}

impl Eye {
    pub fn new() -> Self {
        Self { cells: Network::for_cells(), gaps: Network::for_gaps() }
    }

    pub fn marks(&self, picture: &Picture, layout: &Layout) -> Marks {
        let patches = Patches::cut(picture, layout);
        let cell = |(patch, frame)| CellMark { chances: look(&self.cells, patch), ink: Ink::within(picture, frame) };
        let gap = |(patch, cells): (&Patch, _)| {
            // A second look, in a mirror, evens out the network's quirks.
            let (plain, mirrored) = (look(&self.gaps, patch), look(&self.gaps, &patch.mirrored()));
            let chances = [plain[0] + mirrored[0], plain[1] + mirrored[2], plain[2] + mirrored[1]].map(|sum| sum / 2.0);
            GapMark { chances, ink: Ink::within(picture, &layout.gap(cells)) }
        };
        let mut cells: Vec<CellMark> = patches.cells.iter().zip(&layout.boxes).map(cell).collect();
        compare_digits(&mut cells, &patches.cells);
        Marks { size: layout.size, cells, gaps: patches.gaps.iter().zip(gaps(layout.size)).map(gap).collect() }
    }

    /// Turns the layout so that its digits stand upright, and says whether that is certain.
    /// With no digits any way up is the same puzzle, and the picture's own is kept.
    pub fn upright(&self, picture: &Picture, layout: &Layout) -> (Layout, bool) {
        let level = best_by(layout.clone().turns(), |turn| (turn.corners()[1] - turn.corners()[0]).normalize().x);
        let level = level.unwrap_or_else(|| layout.clone());
        let mut patches = Patches::cut(picture, &level).cells;
        patches.sort_by_cached_key(|patch| (-1000.0 * patch.strength()) as i32);

        let mut scores = [UPRIGHT_LOG_ODDS, 0.0, 0.0, 0.0];
        let mut voters = 0;
        for patch in patches.into_iter().take(3 * VOTERS) {
            let turns = std::iter::successors(Some(patch), |patch| Some(patch.turned()));
            let mut looks = turns.map(|patch| self.cells.classify(&patch)).peekable();
            if voters == VOTERS || looks.peek().is_some_and(|chances| chances[Content::Blank.class()] > 0.5) {
                continue;
            }
            voters += 1;
            for (score, chances) in scores.iter_mut().zip(looks) {
                let digits =
                    level.size.digits().iter().flat_map(|digit| [Content::Printed(digit), Content::Written(digit)]);
                *score += libm::logf(0.002 + digits.map(|content| chances[content.class()]).sum::<f32>());
            }
        }
        let best = best_by(0..4, |&turn| scores[turn]).unwrap_or(0);
        let is_certain =
            voters == 0 || (0..4).all(|turn| turn == best || scores[best] - scores[turn] > CERTAIN_LOG_ODDS);
        ((0..best).fold(level, |layout, _| layout.turned()), is_certain)
    }
}
