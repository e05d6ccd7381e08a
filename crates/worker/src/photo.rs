//! Reading a picture, which has a worker of its own so that it is no part of the engine's download.

use futoshiki::{Cell, Position, Size};
use futoshiki_scan::{Outline, Picture, ScanError, Stage};
use serde::{Deserialize, Serialize};

/// The side of the straightened picture, in pixels.
pub const STRAIGHT_SIDE: u32 = 720;

/// The pixels go beside it, so that they never pass through the page's wasm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PhotoRequest {
    pub width: u32,
    pub height: u32,
    /// Where the person says that the grid is.
    pub by_hand: Option<(Outline, Size)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PhotoReply {
    Reached(Stage),
    Done(Result<Box<Reading>, ScanError>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub position: Position,
    pub doubts: Vec<[Cell; 2]>,
    pub is_sure: bool,
    pub outline: Outline,
    /// The grid in shades of grey, stretched to lie exactly under the board.
    pub straightened: Vec<u8>,
}

/// A gap's width on the board, as a percentage of a cell's.
pub fn gap_percent(size: Size) -> u8 {
    match size.get() {
        ..=6 => 40,
        7 => 38,
        8 => 37,
        _ => 36,
    }
}

pub fn gap_ratio(size: Size) -> f32 {
    f32::from(gap_percent(size)) / 100.0
}

/// `pixels` are red, green, blue and alpha bytes, row by row.
pub fn answer(request: &PhotoRequest, pixels: &[u8], send: &mut dyn FnMut(PhotoReply)) {
    let reading = read(request, pixels, |stage| send(PhotoReply::Reached(stage)));
    send(PhotoReply::Done(reading.map(Box::new)));
}

fn read(request: &PhotoRequest, pixels: &[u8], progress: impl FnMut(Stage)) -> Result<Reading, ScanError> {
    let picture = Picture::from_rgba(request.width, request.height, pixels)?;
    let scan = match request.by_hand {
        Some((outline, size)) => futoshiki_scan::read_within(&picture, outline, size, progress),
        None => futoshiki_scan::read(&picture, progress),
    }?;
    // Corners can be put round anything, and what is mostly doubts is no grid.
    if scan.doubts.len() > scan.position.size().area() {
        return Err(ScanError::NoGrid);
    }
    let straightened = scan.straightened(&picture, STRAIGHT_SIDE, gap_ratio(scan.position.size()));
    Ok(Reading {
        position: scan.position,
        doubts: scan.doubts,
        is_sure: scan.sure,
        outline: scan.outline,
        straightened,
    })
}
