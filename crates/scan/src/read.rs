//! From a picture to the one puzzle in it that the person most likely means.

use futoshiki::Size;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::choose::choose;
use crate::find::{self, Block, Grid, Sketch};
use crate::geometry::best_by;
use crate::layout::Outline;
use crate::look::{Eye, Marks};
use crate::network::Content;
use crate::{Picture, Scan, ScanError};

/// A page of puzzles is not read to the end.
const MOST_BLOCKS: usize = 6;
/// How much a grid counts for if it is mostly print, as last week's solution is; if it has no single solution; and if
/// its boxes touch, as a sudoku's do.
const SOLVED_WORTH: f32 = 0.3;
const IMPROPER_WORTH: f32 = 0.7;
const TOUCHING_WORTH: f32 = 0.1;
/// The same if it has a doubtful gap for each row, as when blocks of text are taken for boxes.
const MURKY_WORTH: f32 = 0.3;
/// Up to this size, a part of a larger grid can be a proper puzzle by luck.
const LUCKY_SIDE: u8 = 4;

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

/// Finds a futoshiki and reads it. Of several, it takes a large unsolved one near the middle.
///
/// `progress` hears of each stage at most once, in order.
pub fn read(picture: &Picture, progress: impl FnMut(ReadingStage)) -> Result<Scan, ScanError> {
    let mut reader = Reader::new(picture, progress);
    let prominence = |block: &Block| {
        let off_centre = (block.centre / picture.extent() - 0.5).length();
        block.area * (1.0 - off_centre) * if block.is_spaced { 1.0 } else { TOUCHING_WORTH }
    };
    let mut blocks = find::blocks(picture);
    blocks.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));

    let mut best: Option<(Candidate, f32)> = None;
    let mut refusals: Vec<(ScanError, &Block)> = Vec::new();
    for block in blocks.iter().take(MOST_BLOCKS) {
        let to_beat = best.as_ref().map_or(0.0, |&(_, worth)| worth);
        if to_beat >= prominence(block) {
            break;
        }
        match reader.block(block).map(|candidate| (candidate.worth() * prominence(block), candidate)) {
            Ok((worth, candidate)) if worth > to_beat => best = Some((candidate, worth)),
            Ok(_) => {}
            Err(error) => refusals.push((error, block)),
        }
    }

    let Some((mut candidate, worth)) = best else {
        return Err(match refusals.first() {
            Some(&(ScanError::CutOff, block)) if !block.is_spaced => ScanError::NotFutoshiki,
            Some(&(error, _)) => error,
            None => ScanError::NoGrid,
        });
    };
    // Something more prominent that could not be read may be what was meant.
    if let Some(&(error, _)) = refusals.iter().find(|(_, block)| block.is_spaced && prominence(block) > worth) {
        if error == ScanError::CutOff && candidate.is_solved() {
            return Err(error);
        }
        candidate.scan.sure = false;
    }
    Ok(candidate.scan)
}

/// Reads the grid whose corners a person has placed, to within about half a cell.
pub fn read_within(
    picture: &Picture,
    outline: Outline,
    size: Size,
    progress: impl FnMut(ReadingStage),
) -> Result<Scan, ScanError> {
    let sketch = Sketch::new(picture, outline.0.map(Vec2::from), size)?;
    let mut reader = Reader::new(picture, progress);
    let grids = find::blocks(picture).into_iter().flat_map(|block| block.grids.unwrap_or_default());
    let found = grids.flat_map(|grid| grid.layout.turns()).find(|layout| sketch.matches(layout));
    let layout = found.or_else(|| sketch.fit(picture)).ok_or(ScanError::BadOutline)?;
    reader.enter(ReadingStage::Reading);
    let marks = reader.eye.marks(picture, &layout);
    // The person's word on which way is up is taken, but the digits must agree for the reading to be sure.
    let has_digits = marks.cells.iter().any(|cell| cell.chance(Content::Blank) < 0.5);
    let is_turned = has_digits && reader.eye.upright(picture, &layout).0 != layout;
    reader.enter(ReadingStage::Checking);
    let scan = Scan::new(picture, layout, choose(&marks));
    Ok(Scan { sure: scan.sure && !is_turned, ..scan })
}

/// A grid that has been read.
struct Candidate {
    scan: Scan,
    is_proper: bool,
}

impl Candidate {
    fn is_solved(&self) -> bool {
        let puzzle = self.scan.position.puzzle();
        10 * puzzle.size().cells().filter(|&cell| puzzle.given(cell).is_some()).count() > 7 * puzzle.size().area()
    }

    fn worth(&self) -> f32 {
        let doubtful_gaps = self.scan.doubts.iter().filter(|[first, second]| first != second).count();
        let is_murky = doubtful_gaps >= self.scan.position.size().into();
        let faults = [(!self.is_proper, IMPROPER_WORTH), (self.is_solved(), SOLVED_WORTH), (is_murky, MURKY_WORTH)];
        faults.iter().filter(|(applies, _)| *applies).map(|(_, worth)| worth).product()
    }
}

struct Reader<'a, P> {
    picture: &'a Picture,
    eye: Eye,
    progress: P,
    stage: ReadingStage,
}

impl<'a, P: FnMut(ReadingStage)> Reader<'a, P> {
    fn new(picture: &'a Picture, mut progress: P) -> Self {
        progress(ReadingStage::Finding);
        Self { picture, eye: Eye::new(), progress, stage: ReadingStage::Finding }
    }

    fn enter(&mut self, stage: ReadingStage) {
        if stage > self.stage {
            self.stage = stage;
            (self.progress)(stage);
        }
    }

    /// The largest square in a block that is a proper puzzle, or else the smallest, which has nothing foreign in it.
    fn block(&mut self, block: &Block) -> Result<Candidate, ScanError> {
        let grids = block.grids.as_ref().map_err(|&error| error)?;
        let candidates = grids.iter().filter_map(|grid| self.grid(grid, block.is_spaced));
        let merit = |candidate: &Candidate| {
            f32::from(candidate.scan.position.size().get()) * if candidate.is_proper { 1.0 } else { -1.0 }
        };
        let mut best = best_by(candidates, merit).ok_or(ScanError::NotFutoshiki)?;
        let size = best.scan.position.size();
        if size.get() <= LUCKY_SIDE && grids.iter().filter(|grid| grid.layout.size == size).count() > 1 {
            best.scan.sure = false;
        }
        Ok(best)
    }

    /// None if it is some other kind of grid.
    fn grid(&mut self, grid: &Grid, is_spaced: bool) -> Option<Candidate> {
        self.enter(ReadingStage::Reading);
        let (layout, is_turn_certain) = self.eye.upright(self.picture, &grid.layout);
        let marks = self.eye.marks(self.picture, &layout);
        let (signs, side) = (marks.gaps.iter().filter(|gap| gap.chances[0] < 0.2).count(), usize::from(layout.size));
        if signs == 0 || 2 * digits_too_high(&marks) > side {
            return None;
        }

        self.enter(ReadingStage::Checking);
        let reading = choose(&marks);
        let is_proper = reading.is_proper;
        // A sudoku is often proper too, if a speck is taken for a sign.
        if !is_spaced && signs < if is_proper { side / 2 } else { side } {
            return None;
        }
        let scan = Scan::new(self.picture, layout, reading);
        Some(Candidate { scan: Scan { sure: scan.sure && grid.is_clear && is_turn_certain, ..scan }, is_proper })
    }
}

fn digits_too_high(marks: &Marks) -> usize {
    let too_high = marks.size.get() + 1..=9;
    marks.cells.iter().filter(|cell| too_high.clone().any(|digit| cell.chance(Content::Printed(digit)) > 0.9)).count()
}
