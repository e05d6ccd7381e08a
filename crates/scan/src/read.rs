//! Finds and reads the one puzzle in a picture that the person most likely means.

use futoshiki::Size;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::choose::choose;
use crate::classify::{Classifier, GridEvidence};
use crate::find::{self, BoxCluster, PlacedGrid, RoughGrid, SquareGrid};
use crate::layout::{BoxLayout, Outline};
use crate::network::{CellContent, GapContent};
use crate::orient::Orientation;
use crate::scanned_grid::{LUCKY_SIDE, ScannedGrid};
use crate::{OtherGrid, Picture, Refusal, Scan, ScanError};

/// At most this many clusters of boxes are read, so that a page full of puzzles is not slow.
const MOST_CLUSTERS: usize = 8;
/// A cluster's prominence is multiplied by this if its boxes touch, as a sudoku's do.
const TOUCHING_PENALTY: f32 = 0.1;
const CUT_OFF: Refusal = Refusal::Unreadable(ScanError::CutOff);

/// What the reader is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ReadingStage {
    /// Look for the grid.
    Finding,
    /// Read its digits and signs.
    Reading,
    /// Check them with the solver.
    Checking,
}

/// [`read_puzzle`] with the errors that earlier releases had. A grid that is too large is [`ScanError::NotFutoshiki`].
pub fn read(picture: &Picture, progress: impl FnMut(ReadingStage)) -> Result<Scan, ScanError> {
    read_puzzle(picture, progress).map_err(Refusal::as_scan_error)
}

/// Finds a futoshiki and reads it. Of several, it takes a large unsolved one near the middle, and says where the
/// [others](Scan::others) are.
///
/// `progress` hears of each stage at most once, in order.
pub fn read_puzzle(picture: &Picture, progress: impl FnMut(ReadingStage)) -> Result<Scan, Refusal> {
    let mut reader = PictureReader::new(picture, progress);
    let prominence = |cluster: &BoxCluster| {
        let off_centre = (cluster.centre / picture.extent() - 0.5).length();
        cluster.area * (1.0 - off_centre) * if cluster.is_spaced { 1.0 } else { TOUCHING_PENALTY }
    };
    let mut clusters = find::clusters(picture);
    clusters.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));

    let mut candidates: Vec<(ScannedGrid, f32)> = Vec::new();
    let mut refusals: Vec<(Refusal, &BoxCluster)> = Vec::new();
    for cluster in clusters.iter().take(MOST_CLUSTERS) {
        // Boxes that touch are nearly always a sudoku, so they are read only if they could win.
        if !cluster.is_spaced && candidates.iter().any(|&(_, score)| score >= prominence(cluster)) {
            continue;
        }
        match reader.read_cluster(cluster).map(|scanned| (scanned.quality() * prominence(cluster), scanned)) {
            Ok((_, scanned)) if scanned.is_piece_of_table(&clusters) => {}
            Ok((score, scanned)) => candidates.push((scanned, score)),
            Err(refusal) => refusals.push((refusal, cluster)),
        }
    }
    candidates.sort_by(|(_, a), (_, b)| b.total_cmp(a));

    let mut candidates = candidates.into_iter();
    let Some((mut scanned, score)) = candidates.next() else {
        return Err(match refusals.first() {
            Some(&(CUT_OFF, cluster)) if !cluster.is_spaced => ScanError::NotFutoshiki.into(),
            Some(&(refusal, _)) => refusal,
            None => ScanError::NoGrid.into(),
        });
    };
    // Something more prominent that could not be read may be what was meant.
    let is_rival =
        |cluster: &BoxCluster| cluster.is_spaced && prominence(cluster) > score && !scanned.explains(cluster);
    if let Some(&(refusal, _)) = refusals.iter().find(|(_, cluster)| is_rival(cluster)) {
        if refusal == Refusal::GridTooLarge || refusal == CUT_OFF && scanned.is_solved() {
            return Err(refusal);
        }
        scanned.scan.sure = false;
    }
    scanned.scan.others = other_grids(&scanned, candidates.map(|(other, _)| other));
    Ok(scanned.scan)
}

/// The grids that a person might have meant in place of the chosen one. One grid may have been found twice.
fn other_grids(chosen: &ScannedGrid, rest: impl Iterator<Item = ScannedGrid>) -> Vec<OtherGrid> {
    let mut layouts = vec![chosen.scan.layout.clone()];
    for other in rest.filter(|other| other.is_plainly_a_puzzle()) {
        if !layouts.iter().any(|layout| layout.overlaps(&other.scan.layout)) {
            layouts.push(other.scan.layout);
        }
    }
    layouts[1..].iter().map(|layout| OtherGrid { outline: layout.outline(), size: layout.size }).collect()
}

/// Reads the grid whose corners a person has placed, to within about half a cell. Corners round anything but
/// a futoshiki of this size are refused, or at worst give a reading that is full of doubts.
pub fn read_within(
    picture: &Picture,
    outline: Outline,
    size: Size,
    progress: impl FnMut(ReadingStage),
) -> Result<Scan, ScanError> {
    let rough = RoughGrid::new(picture, outline.0.map(Vec2::from), size)?;
    let mut reader = PictureReader::new(picture, progress);
    let outlined = rough.found_grids(&find::clusters(picture));
    // The lines of a sudoku of another size would pass for signs.
    let is_ruled = outlined.iter().any(|grid| !grid.is_spaced && grid.layout.size != size);
    let found = outlined.into_iter().find(|grid| grid.layout.size == size);
    let PlacedGrid { layout, is_spaced, is_visible, is_clear } =
        found.or_else(|| rough.fit(picture)).ok_or(ScanError::BadOutline)?;
    reader.enter(ReadingStage::Reading);
    // The order of the corners says which way is up. If the digits disagree, the scan is not sure.
    let Orientation { layout: upright, is_certain } = Orientation::of(&layout, picture, &reader.classifier);
    let may_not_be_mirrored = upright.is_mirrored() && !is_certain;
    let layout = if upright.is_mirrored() { layout.mirrored() } else { layout };
    let is_turned = upright != layout;
    let scan = match reader.read_layout(layout, is_spaced) {
        // Boxes too faint to see are taken on trust, if what stands in them is a proper puzzle.
        Some(scanned) if is_visible && !is_ruled || scanned.is_proper => scanned.scan,
        _ if is_visible => return Err(ScanError::NotFutoshiki),
        _ => return Err(ScanError::BadOutline),
    };
    if scan.doubts.len() > size.area() {
        return Err(ScanError::BadOutline);
    }
    let has_digits = size.cells().any(|cell| scan.position.digit(cell).is_some());
    Ok(Scan { sure: scan.sure && is_visible && is_clear && !may_not_be_mirrored && !(is_turned && has_digits), ..scan })
}

/// What is shared while one picture is read.
struct PictureReader<'a, P> {
    picture: &'a Picture,
    classifier: Classifier,
    progress: P,
    stage: ReadingStage,
}

impl<'a, P: FnMut(ReadingStage)> PictureReader<'a, P> {
    fn new(picture: &'a Picture, mut progress: P) -> Self {
        progress(ReadingStage::Finding);
        Self { picture, classifier: Classifier::new(), progress, stage: ReadingStage::Finding }
    }

    /// Reports a stage, unless reading an earlier grid has reached it already.
    fn enter(&mut self, stage: ReadingStage) {
        if stage > self.stage {
            self.stage = stage;
            (self.progress)(stage);
        }
    }

    /// Reads the largest square in a cluster that is a proper puzzle. Failing that it reads the smallest that spans the
    /// cluster, which is the least likely either to be a piece of the grid or to include boxes of something else.
    fn read_cluster(&mut self, cluster: &BoxCluster) -> Result<ScannedGrid, Refusal> {
        let grids = cluster.grids.as_ref().map_err(|&refusal| refusal)?;
        let scanned_grids = grids.iter().filter_map(|grid| Some((grid, self.read_grid(grid, cluster.is_spaced)?)));
        let preferred = scanned_grids.max_by_key(|(grid, scanned)| {
            let side = i16::from(grid.layout.size.get());
            if scanned.is_proper { (true, true, side) } else { (false, grid.is_clear, -side) }
        });
        let (_, mut best) = preferred.ok_or(ScanError::NotFutoshiki)?;
        let size = best.scan.position.size();
        if size.get() <= LUCKY_SIDE && grids.iter().filter(|grid| grid.layout.size == size).count() > 1 {
            best.scan.sure = false;
        }
        Ok(best)
    }

    /// Reads one square of boxes, or gives None if it is not a futoshiki.
    fn read_grid(&mut self, grid: &SquareGrid, is_spaced: bool) -> Option<ScannedGrid> {
        self.enter(ReadingStage::Reading);
        let Orientation { layout, is_certain } = Orientation::of(&grid.layout, self.picture, &self.classifier);
        let mut scanned = self.read_layout(layout, is_spaced)?;
        scanned.scan.sure &= grid.is_clear && is_certain;
        Some(scanned)
    }

    /// Reads boxes that are the right way up, or gives None if they are not a futoshiki.
    fn read_layout(&mut self, layout: BoxLayout, is_spaced: bool) -> Option<ScannedGrid> {
        let grid_evidence = self.classifier.grid_evidence(self.picture, &layout);
        let side = usize::from(layout.size);
        let signs = grid_evidence.gaps.iter().filter(|gap| gap.chance(GapContent::Blank) < 0.2).count();
        if signs == 0 && !is_spaced || 2 * digits_too_high(&grid_evidence) > side {
            return None;
        }

        self.enter(ReadingStage::Checking);
        let chosen = choose(&grid_evidence);
        let is_proper = chosen.is_proper;
        let fewest_signs = match (is_spaced, is_proper) {
            // An easy puzzle may have no signs at all.
            (true, true) => 0,
            (true, false) => 1,
            // A sudoku is often a proper futoshiki too, once a speck is taken for a sign.
            (false, true) => side / 2,
            (false, false) => side,
        };
        (signs >= fewest_signs).then(|| ScannedGrid {
            scan: Scan::new(self.picture, layout, chosen),
            is_proper,
            is_spaced,
        })
    }
}

/// How many cells clearly hold a printed digit above the grid's size. Many of them mean a part of some larger puzzle.
fn digits_too_high(grid_evidence: &GridEvidence) -> usize {
    let too_high = grid_evidence.size.get() + 1..=9;
    grid_evidence
        .cells
        .iter()
        .filter(|cell| too_high.clone().any(|digit| cell.chance(CellContent::Printed(digit)) > 0.9))
        .count()
}
