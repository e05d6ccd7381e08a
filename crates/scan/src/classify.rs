//! Runs the networks over a grid, to find what each cell and gap may hold.

use futoshiki::{Gap, Size};

use crate::ink::Ink;
use crate::layout::BoxLayout;
use crate::network::{CellContent, GapContent, Network};
use crate::notes::NoteCheck;
use crate::patch::{GridPatches, ImagePatch};
use crate::picture::Picture;
use crate::typeface::GlyphMetrics;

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
    pub ink: Ink,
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
    let metrics: Vec<GlyphMetrics> =
        patches.iter().zip(&*cells).map(|(patch, cell)| GlyphMetrics::of(patch, cell.ink)).collect();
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

/// Makes a blank likelier in each cell whose digit is as small as a note.
fn discount_notes(cells: &mut [CellEvidence], patches: &[ImagePatch]) {
    let is_printed: Vec<bool> = cells.iter().map(|cell| cell.chance_of_any(CellContent::Printed) > 0.5).collect();
    let is_blank: Vec<bool> = cells.iter().map(|cell| cell.chance(CellContent::Blank) > 0.5).collect();
    let check = NoteCheck::new(patches, &is_printed, &is_blank);
    for (cell, patch) in
        cells.iter_mut().zip(patches).filter(|(cell, _)| cell.chance_of_any(CellContent::Written) < 0.5)
    {
        let note = check.chance_of_note(patch);
        for chance in &mut cell.chances {
            *chance *= 1.0 - note;
        }
        cell.chances[CellContent::Blank.class()] += note;
    }
}

/// The evidence about one gap.
pub struct GapEvidence {
    chances: [f32; GapContent::ALL.len()],
    pub ink: Ink,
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
            ink: Ink::within(picture, frame),
        };
        let gap = |(patch, gap): (&ImagePatch, Gap)| {
            // Averaging with the mirror image cancels any bias that the network has toward one sign.
            let [direct, mirrored] =
                [patch, &patch.mirrored()].map(|patch| chances_for(&self.gaps, patch, GapContent::Blank.class()));
            let chances =
                GapContent::ALL.map(|content| (direct[content.class()] + mirrored[content.mirrored().class()]) / 2.0);
            GapEvidence { chances, ink: Ink::within(picture, &layout.gap(gap)) }
        };
        let mut cells: Vec<CellEvidence> = patches.cells.iter().zip(&layout.boxes).map(cell).collect();
        discount_notes(&mut cells, &patches.cells);
        compare_digits(&mut cells, &patches.cells);
        GridEvidence {
            size: layout.size,
            cells,
            gaps: patches.gaps.iter().zip(Gap::all(layout.size)).map(gap).collect(),
        }
    }

    /// The chance of each [`CellContent`], from the network alone.
    pub fn cell_chances(&self, patch: &ImagePatch) -> Vec<f32> {
        self.cells.classify(patch)
    }
}
