//! Runs the networks over a grid, to find what each cell and gap may hold and which way up the grid is.

use futoshiki::{Gap, Size};

use crate::geometry::best_by;
use crate::ink::InkColour;
use crate::layout::BoxLayout;
use crate::network::{CellContent, GapContent, Network};
use crate::patch::{GridPatches, ImagePatch};
use crate::picture::Picture;
use crate::typeface::GlyphMetrics;

/// At most this many digits vote on which way is up.
const MOST_VOTERS: usize = 12;
/// How much likelier a picture is to be upright than turned, before its digits are looked at.
const UPRIGHT_LOG_ODDS: f32 = 2.5;
/// How much likelier the best turn must be than the next, to be certain.
const CERTAIN_LOG_ODDS: f32 = 3.0;
/// Strokes fainter than this share of the grid's print are likely to be grain, or to show through from the back of the
/// page.
const FAINT: f32 = 0.3;
/// The most that faintness can multiply the odds of a blank by.
const FAINTEST_ODDS: f32 = 20.0;

/// A network's chances for a patch, with a blank made likelier if the strokes are faint.
fn chances_for(network: &Network, patch: &ImagePatch, blank_class: usize) -> Vec<f32> {
    let faintness = FAINT / patch.strength().max(f32::EPSILON);
    let mut chances = network.classify(patch);
    chances[blank_class] *= (faintness * faintness).clamp(1.0, FAINTEST_ODDS);
    let total: f32 = chances.iter().sum();
    chances.iter().map(|chance| chance / total).collect()
}

/// The evidence about one cell.
pub struct CellEvidence {
    chances: Vec<f32>,
    pub ink: InkColour,
}

impl CellEvidence {
    pub fn chance(&self, content: CellContent) -> f32 {
        self.chances[content.class()]
    }

    /// The chance of any digit of one kind, which is `CellContent::Printed` or `CellContent::Written`.
    pub fn chance_of_any(&self, kind: fn(u8) -> CellContent) -> f32 {
        (1..=9).map(|digit| self.chance(kind(digit))).sum()
    }
}

/// Shifts each cell's chances between print and handwriting, toward whichever of the grid's digits it is more like.
fn compare_digits(cells: &mut [CellEvidence], patches: &[ImagePatch]) {
    let metrics: Vec<GlyphMetrics> = patches.iter().map(GlyphMetrics::of).collect();
    let plainly = |kind| (0..cells.len()).filter(|&i| cells[i].chance_of_any(kind) > 0.9).collect::<Vec<_>>();
    let (printed, written) = (plainly(CellContent::Printed), plainly(CellContent::Written));
    for (i, cell) in cells.iter_mut().enumerate() {
        let others = |group: &[usize]| group.iter().filter(|&&j| j != i).map(|&j| metrics[j]).collect::<Vec<_>>();
        let odds = metrics[i].print_odds(&others(&printed), &others(&written));
        let (print, hand) = (cell.chance_of_any(CellContent::Printed), cell.chance_of_any(CellContent::Written));
        let scale = (print + hand) / (print * odds + hand);
        for digit in 1..=9 {
            cell.chances[CellContent::Printed(digit).class()] *= scale * odds;
            cell.chances[CellContent::Written(digit).class()] *= scale;
        }
    }
}

/// The evidence about one gap.
pub struct GapEvidence {
    chances: [f32; GapContent::ALL.len()],
    pub ink: InkColour,
}

impl GapEvidence {
    pub fn chance(&self, content: GapContent) -> f32 {
        self.chances[content.class()]
    }
}

/// The evidence about a grid.
pub struct GridEvidence {
    pub size: Size,
    /// One for each cell, row by row.
    pub cells: Vec<CellEvidence>,
    /// One for each gap, in the order of [`Gap::all`].
    pub gaps: Vec<GapEvidence>,
}

/// Which way up a grid is.
pub struct Orientation {
    /// The grid, turned so that its digits stand upright.
    pub layout: BoxLayout,
    pub is_certain: bool,
}

/// The two networks.
pub struct Classifier {
    cells: Network,
    gaps: Network,
}

impl Classifier {
    pub fn new() -> Self {
        Self { cells: Network::for_cells(), gaps: Network::for_gaps() }
    }

    pub fn grid_evidence(&self, picture: &Picture, layout: &BoxLayout) -> GridEvidence {
        let patches = GridPatches::cut(picture, layout);
        let cell = |(patch, frame)| CellEvidence {
            chances: chances_for(&self.cells, patch, CellContent::Blank.class()),
            ink: InkColour::within(picture, frame),
        };
        let gap = |(patch, gap): (&ImagePatch, Gap)| {
            // Averaging with the mirror image cancels any bias that the network has toward one sign.
            let [direct, mirrored] =
                [patch, &patch.mirrored()].map(|patch| chances_for(&self.gaps, patch, GapContent::Blank.class()));
            let chances =
                GapContent::ALL.map(|content| (direct[content.class()] + mirrored[content.mirrored().class()]) / 2.0);
            GapEvidence { chances, ink: InkColour::within(picture, &layout.gap(gap)) }
        };
        let mut cells: Vec<CellEvidence> = patches.cells.iter().zip(&layout.boxes).map(cell).collect();
        compare_digits(&mut cells, &patches.cells);
        GridEvidence {
            size: layout.size,
            cells,
            gaps: patches.gaps.iter().zip(Gap::all(layout.size)).map(gap).collect(),
        }
    }

    /// Finds the turn at which the network is surest that it sees upright digits. A grid with no digits is the same
    /// puzzle any way up, so it is left as the picture shows it.
    pub fn upright(&self, picture: &Picture, layout: &BoxLayout) -> Orientation {
        let as_shown = best_by(layout.clone().turns(), |turn| (turn.corners()[1] - turn.corners()[0]).normalize().x);
        let as_shown = as_shown.unwrap_or_else(|| layout.clone());
        let mut patches = GridPatches::cut(picture, &as_shown).cells;
        patches.sort_by_cached_key(|patch| (-1000.0 * patch.strength()) as i32);

        // There is a score for each number of quarter turns. The darkest cells vote first.
        let mut scores = [UPRIGHT_LOG_ODDS, 0.0, 0.0, 0.0];
        let mut voters = 0;
        for patch in patches.into_iter().take(3 * MOST_VOTERS) {
            let turns = std::iter::successors(Some(patch), |patch| Some(patch.turned()));
            let mut chances_by_turn = turns.map(|patch| self.cells.classify(&patch)).peekable();
            if voters == MOST_VOTERS
                || chances_by_turn.peek().is_some_and(|chances| chances[CellContent::Blank.class()] > 0.5)
            {
                continue;
            }
            voters += 1;
            for (score, chances) in scores.iter_mut().zip(chances_by_turn) {
                let digits = as_shown
                    .size
                    .digits()
                    .iter()
                    .flat_map(|digit| [CellContent::Printed(digit), CellContent::Written(digit)]);
                *score += libm::logf(0.002 + digits.map(|content| chances[content.class()]).sum::<f32>());
            }
        }
        let best = best_by(0..4, |&turn| scores[turn]).unwrap_or(0);
        let is_certain =
            voters == 0 || (0..4).all(|turn| turn == best || scores[best] - scores[turn] > CERTAIN_LOG_ODDS);
        Orientation { layout: (0..best).fold(as_shown, |layout, _| layout.turned()), is_certain }
    }
}
