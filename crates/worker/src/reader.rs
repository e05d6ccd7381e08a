//! The job that reads a puzzle from a picture.

use futoshiki::{Position, Size, Target};
use futoshiki_scan::{Outline, Picture, ReadingStage, ScanError};
use serde::{Deserialize, Serialize};

/// The side of the straightened picture, in pixels.
pub const STRAIGHT_SIDE: u32 = 720;

/// The pixels are posted beside this, so that they never pass through the page's wasm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReaderRequest {
    pub width: u32,
    pub height: u32,
    /// Where the person says that the grid is.
    pub by_hand: Option<(Outline, Size)>,
    /// For each size, the width of the board's gaps as a share of a cell's. The picture is straightened to match.
    pub gap_ratios: Vec<(Size, f32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ReaderReply {
    Reached(ReadingStage),
    Done(Result<Box<PhotoReading>, ScanError>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PhotoReading {
    pub position: Position,
    pub doubts: Vec<Target>,
    pub is_sure: bool,
    pub outline: Outline,
    /// The grid in shades of grey, stretched to lie exactly under the board.
    pub straightened: Vec<u8>,
}

/// `pixels` are red, green, blue and alpha bytes, row by row.
pub fn answer(request: &ReaderRequest, pixels: &[u8], send: &mut dyn FnMut(ReaderReply)) {
    let reading = read(request, pixels, |stage| send(ReaderReply::Reached(stage)));
    send(ReaderReply::Done(reading.map(Box::new)));
}

fn read(request: &ReaderRequest, pixels: &[u8], progress: impl FnMut(ReadingStage)) -> Result<PhotoReading, ScanError> {
    let picture = Picture::from_rgba(request.width, request.height, pixels)?;
    let scan = match request.by_hand {
        Some((outline, size)) => futoshiki_scan::read_within(&picture, outline, size, progress),
        None => futoshiki_scan::read(&picture, progress),
    }?;
    // Corners can be put round anything, and what is mostly doubts is no grid.
    if scan.doubts.len() > scan.position.size().area() {
        return Err(ScanError::NoGrid);
    }
    let gap_ratio = request.gap_ratios.iter().find(|&&(size, _)| size == scan.position.size());
    let straightened = scan.straightened(&picture, STRAIGHT_SIDE, gap_ratio.map_or(0.0, |&(_, ratio)| ratio));
    Ok(PhotoReading {
        doubts: scan.doubted(),
        position: scan.position,
        is_sure: scan.sure,
        outline: scan.outline,
        straightened,
    })
}
