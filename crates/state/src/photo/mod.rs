//! A picture on its way to the Solve page. The browser holds its pixels, and nothing stores them.

mod corners;

use futoshiki::Size;
use futoshiki_scan::{ReadingStage, ScanError};
use futoshiki_worker::reader::{PhotoReading, ReaderRequest};

pub use self::corners::Corners;
use crate::touch::{Point, gap_ratio};

#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    pub step: PhotoStep,
    /// The picture's width and height in pixels, once the browser has decoded it.
    extent: Option<[u32; 2]>,
    /// Set once the grid has been found, or the person has asked to place them.
    pub corners: Option<Corners>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PhotoStep {
    Decoding,
    Reading(ReadingStage),
    Refused(ScanError),
    /// The person is placing the corners, perhaps after a try that failed with this error.
    PlacingCorners(Option<ScanError>),
    NoWorker,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PhotoAction {
    /// The browser has begun to decode a picture.
    Chosen,
    /// The browser has decoded the picture to this width and height, or could not.
    Decoded(Result<[u32; 2], ScanError>),
    PlaceCorners,
    MoveCorner(usize, Point),
    Turn,
    SetSize(Size),
    Read,
}

impl Default for Photo {
    fn default() -> Self {
        Self { step: PhotoStep::Decoding, extent: None, corners: None }
    }
}

impl Photo {
    /// Whether there is a picture to place corners on.
    pub fn is_decoded(&self) -> bool {
        self.extent.is_some()
    }

    /// `size` is the one to offer for corners placed by hand.
    pub(crate) fn apply(&mut self, action: PhotoAction, size: Size) {
        match (action, &mut self.corners) {
            (PhotoAction::Chosen, _) => *self = Self::default(),
            (PhotoAction::Decoded(extent), _) => {
                let step = extent.map_or_else(PhotoStep::Refused, |_| PhotoStep::Reading(ReadingStage::Finding));
                *self = Self { step, extent: extent.ok(), corners: None };
            }
            (PhotoAction::PlaceCorners, corners) if self.extent.is_some() => {
                corners.get_or_insert(Corners::new(size));
                self.step = PhotoStep::PlacingCorners(None);
            }
            (PhotoAction::MoveCorner(corner, to), Some(corners)) => corners.move_corner(corner, to),
            (PhotoAction::Turn, Some(corners)) => corners.turn(),
            (PhotoAction::SetSize(size), Some(corners)) => corners.size = size,
            (PhotoAction::Read, Some(_)) => self.step = PhotoStep::Reading(ReadingStage::Finding),
            (PhotoAction::PlaceCorners, _) | (_, None) => {}
        }
    }

    pub(crate) fn wanted(&self) -> Option<ReaderRequest> {
        let extent @ [width, height] = self.extent.filter(|_| matches!(self.step, PhotoStep::Reading(_)))?;
        Some(ReaderRequest {
            width,
            height,
            by_hand: self.corners.map(|corners| (corners.outline(extent), corners.size)),
            gap_ratios: Size::all().map(|size| (size, gap_ratio(size))).collect(),
        })
    }

    /// Keeps where the grid was found, so that placing the corners by hand starts from there.
    pub(crate) fn remember(&mut self, reading: &PhotoReading) {
        let found = self.extent.map(|extent| Corners::found(reading.outline, extent, reading.position.size()));
        self.corners = self.corners.or(found);
    }

    pub(crate) fn refuse(&mut self, error: ScanError) {
        self.step =
            if self.corners.is_some() { PhotoStep::PlacingCorners(Some(error)) } else { PhotoStep::Refused(error) };
    }
}
