//! Runs the networks over a grid, to find what each cell and gap may hold.

use futoshiki::{Gap, Size};

use crate::glyph::Glyph;
use crate::ink::Ink;
use crate::layout::BoxLayout;
use crate::network::{CellContent, GapContent, Network};
use crate::notes::NoteCheck;
use crate::patch::{GridPatches, ImagePatch};
use crate::picture::Picture;
use crate::typeface::print_log_odds;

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
    /// How like type the network finds the digit, taken alone, as a natural logarithm of the odds against handwriting.
    pub neatness: f32,
    /// The digit's measures, if the cell seems to hold one.
    pub glyph: Option<Glyph>,
}

impl CellEvidence {
    fn new(chances: Vec<f32>, ink: Ink) -> Self {
        let cell = Self { chances, ink, neatness: 0.0, glyph: None };
        let odds = cell.chance_of_any(CellContent::Printed) / cell.chance_of_any(CellContent::Written);
        Self { neatness: libm::logf(odds), ..cell }
    }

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
    let has_digit = |cell: &CellEvidence| cell.chance(CellContent::Blank) < 0.5;
    let darkest = cells.iter().filter(|cell| has_digit(cell)).map(|cell| cell.ink.strength).fold(0.0, f32::max);
    for (cell, patch) in cells.iter_mut().zip(patches).filter(|(cell, _)| has_digit(cell)) {
        cell.glyph = Some(Glyph::new(patch, cell.ink, darkest, cell.neatness));
    }
    let glyphs: Vec<Glyph> = cells.iter().filter_map(|cell| cell.glyph).collect();
    for (cell, log_odds) in cells.iter_mut().filter(|cell| has_digit(cell)).zip(print_log_odds(&glyphs)) {
        let print_share = 1.0 / (1.0 + libm::expf(-log_odds));
        for digit in 1..=9 {
            let [printed, written] = [CellContent::Printed(digit).class(), CellContent::Written(digit).class()];
            let either = cell.chances[printed] + cell.chances[written];
            (cell.chances[printed], cell.chances[written]) = (either * print_share, either * (1.0 - print_share));
        }
    }
}

/// Makes a blank likelier in each cell whose digit is as small as a note.
fn discount_notes(cells: &mut [CellEvidence], patches: &[ImagePatch]) {
    let is_printed: Vec<bool> = cells.iter().map(|cell| cell.chance_of_any(CellContent::Printed) > 0.5).collect();
    let written = cells.iter().filter(|cell| cell.chance_of_any(CellContent::Written) > 0.5).count();
    // Only an app has typed notes, and on paper a clue may be far smaller than a neat hand.
    if written > 1 && 4 * written > is_printed.iter().filter(|&&is_printed| is_printed).count() {
        return;
    }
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
        let cell = |(patch, frame)| {
            CellEvidence::new(chances_for(&self.cells, patch, CellContent::Blank.class()), Ink::within(picture, frame))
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
