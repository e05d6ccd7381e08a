//! The jobs that read a puzzle from a picture, or from the camera's frames.

mod agreement;
mod straighten;
mod tip;

use futoshiki::{Position, Size, Target};
use futoshiki_scan::{Outline, Picture, ReadingStage, Refusal, Scan, ScanError};
use serde::{Deserialize, Serialize};

use self::agreement::Agreement;
pub use self::straighten::STRAIGHT_SIDE;
pub use self::tip::Tip;

/// The [`Pixels`] are posted beside this, so that they never pass through the page's wasm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReaderRequest {
    pub task: ReaderTask,
    /// For each size, the width of the board's gaps as a share of a cell's. The picture is straightened to match.
    pub gap_ratios: Vec<(Size, f32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReaderTask {
    /// Finds a grid and reads it.
    Find,
    /// Reads the grid that the person has pointed out.
    Within(GridPlace),
    /// Reads a frame from the camera. This holds the readings of the frames just before it, oldest first.
    Frame(Vec<Reading>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ReaderReply {
    Reached(ReadingStage),
    /// The frames do not agree on a puzzle yet.
    KeepLooking(Glimpse),
    Done(Result<Box<PhotoReading>, Refusal>),
}

/// Where a grid lies in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridPlace {
    /// Its outer corners, clockwise from its top left, as shares of the picture's width and height.
    pub corners: [[f32; 2]; 4],
    pub size: Size,
}

/// What a grid was read as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub position: Position,
    pub doubts: Vec<Target>,
    pub is_sure: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PhotoReading {
    pub reading: Reading,
    /// The grid that was read, and then the picture's other puzzles.
    pub grids: Vec<GridPlace>,
    /// The grid in the form of [`Pixels::bytes`], stretched to lie exactly under the board. It is posted beside the reply.
    #[serde(skip)]
    pub straightened: Vec<u8>,
}

/// What the camera has seen so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glimpse {
    /// The grid in the latest frame.
    pub grid: Option<GridPlace>,
    pub tip: Tip,
    /// The readings that the next frame is to be held against.
    pub readings: Vec<Reading>,
}

/// A picture as a canvas gives it.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha bytes, row by row.
    pub bytes: &'a [u8],
}

impl Pixels<'_> {
    fn picture(self) -> Result<Picture, ScanError> {
        Picture::from_rgba(self.width, self.height, self.bytes)
    }

    fn place(self, outline: Outline, size: Size) -> GridPlace {
        GridPlace { corners: outline.0.map(|[x, y]| [x / self.width as f32, y / self.height as f32]), size }
    }

    fn outline(self, place: GridPlace) -> Outline {
        Outline(place.corners.map(|[x, y]| [x * self.width as f32, y * self.height as f32]))
    }
}

impl GridPlace {
    /// Whether the middle of the picture lies within the grid's extent.
    fn holds_the_middle(self) -> bool {
        (0..2).all(|axis| {
            let along = self.corners.map(|corner| corner[axis]);
            along.iter().any(|&share| share < 0.5) && along.iter().any(|&share| share > 0.5)
        })
    }
}

impl Reading {
    fn of(scan: &Scan) -> Self {
        Self { position: scan.position.clone(), doubts: scan.doubted(), is_sure: scan.sure }
    }
}

pub fn answer(request: &ReaderRequest, pixels: Pixels, send: &mut dyn FnMut(ReaderReply)) {
    let progress = |stage| send(ReaderReply::Reached(stage));
    let finish = |scan: Scan| request.finish(pixels, &scan, Reading::of(&scan));
    let last = match &request.task {
        ReaderTask::Find => ReaderReply::Done(find(pixels, progress).map(finish)),
        ReaderTask::Within(place) => ReaderReply::Done(read_within(pixels, *place, progress).map(finish)),
        ReaderTask::Frame(earlier) => read_frame(request, pixels, earlier),
    };
    send(last);
}

fn find(pixels: Pixels, progress: impl FnMut(ReadingStage)) -> Result<Scan, Refusal> {
    futoshiki_scan::read_puzzle(&pixels.picture()?, progress)
}

fn read_within(pixels: Pixels, place: GridPlace, progress: impl FnMut(ReadingStage)) -> Result<Scan, Refusal> {
    Ok(futoshiki_scan::read_within(&pixels.picture()?, pixels.outline(place), place.size, progress)?)
}

fn read_frame(request: &ReaderRequest, pixels: Pixels, earlier: &[Reading]) -> ReaderReply {
    let mut scan = match find(pixels, |_| {}) {
        Ok(scan) => scan,
        Err(refusal) => {
            return ReaderReply::KeepLooking(Glimpse { tip: tip::to_find(pixels, refusal), ..Glimpse::default() });
        }
    };
    // A grid beside the one that the person aims at may be whole while theirs is not.
    if !scan.sure && !pixels.place(scan.outline, scan.position.size()).holds_the_middle() {
        return ReaderReply::KeepLooking(Glimpse { tip: Tip::WholeGrid, ..Glimpse::default() });
    }
    let readings = agreement::run_ending_in(earlier, Reading::of(&scan));
    let improvement = tip::to_read_better(pixels, scan.outline, scan.position.size());
    let tip = match agreement::of(&readings, improvement.is_some()) {
        Agreement::Reached(reading) => {
            // The person has aimed at this grid, and need not be asked about the others.
            scan.others.clear();
            return ReaderReply::Done(Ok(request.finish(pixels, &scan, *reading)));
        }
        Agreement::Pending => improvement.unwrap_or(Tip::HoldStill),
        Agreement::Improper => improvement.unwrap_or(Tip::UseShutter),
    };
    ReaderReply::KeepLooking(Glimpse { grid: Some(pixels.place(scan.outline, scan.position.size())), tip, readings })
}

impl ReaderRequest {
    fn finish(&self, pixels: Pixels, scan: &Scan, reading: Reading) -> Box<PhotoReading> {
        let size = scan.position.size();
        let gap_ratio = self.gap_ratios.iter().find(|&&(of, _)| of == size).map_or(0.0, |&(_, ratio)| ratio);
        let others = scan.others.iter().map(|other| pixels.place(other.outline, other.size));
        Box::new(PhotoReading {
            reading,
            grids: [pixels.place(scan.outline, size)].into_iter().chain(others).collect(),
            straightened: straighten::in_colour(pixels, scan, gap_ratio),
        })
    }
}
