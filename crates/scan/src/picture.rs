//! A picture's pixels, kept as a pyramid of ever smaller copies.

use glam::Vec2;

use crate::transparency::{ground_for, over};
use crate::{MOST_PIXELS, ScanError};

/// A picture whose longer side is over this is shrunk on arrival, as more pixels do not help.
pub const LONGEST_SIDE: u32 = 2560;
/// The pyramid stops at this many pixels across, as no grid fits in fewer.
const SHORTEST_SIDE: usize = 32;

/// A photo or screenshot, ready to be read.
#[derive(Clone)]
pub struct Picture {
    /// The picture in grey, with each image half as wide as the one before.
    pub(crate) pyramid: Vec<GreyImage>,
    /// The colour of each pixel of the pyramid's first image.
    colours: Vec<[u8; 3]>,
    extent: Vec2,
}

impl Picture {
    /// From red, green, blue and alpha bytes, row by row. What is transparent counts as white, unless light ink
    /// would be lost on that.
    pub fn from_rgba(width: u32, height: u32, pixels: &[u8]) -> Result<Self, ScanError> {
        let ground = ground_for(pixels.as_chunks().0, width as usize);
        Self::new(width, height, pixels, |[red, green, blue, alpha]| [red, green, blue].map(|c| over(ground, c, alpha)))
    }

    /// From red, green and blue bytes, row by row.
    pub fn from_rgb(width: u32, height: u32, pixels: &[u8]) -> Result<Self, ScanError> {
        Self::new(width, height, pixels, |colour| colour)
    }

    /// From one byte of brightness a pixel, row by row.
    pub fn from_luma(width: u32, height: u32, pixels: &[u8]) -> Result<Self, ScanError> {
        Self::new(width, height, pixels, |[grey]| [grey; 3])
    }

    fn new<const CHANNELS: usize>(
        width: u32,
        height: u32,
        bytes: &[u8],
        colour_of: impl Fn([u8; CHANNELS]) -> [u8; 3],
    ) -> Result<Self, ScanError> {
        let area = u64::from(width) * u64::from(height);
        if area > MOST_PIXELS {
            return Err(ScanError::TooManyPixels);
        }
        if area == 0 || bytes.len() as u64 != area * CHANNELS as u64 {
            return Err(ScanError::Damaged);
        }
        let extent = Vec2::new(width as f32, height as f32);
        let factor = width.max(height).div_ceil(LONGEST_SIDE).min(width).min(height) as usize;
        let colours = shrink(bytes.as_chunks().0, width as usize, factor, colour_of);
        let mut pyramid = vec![GreyImage {
            width: width as usize / factor,
            height: height as usize / factor,
            scale: factor as f32,
            greys: colours.iter().map(|&colour| brightness(colour)).collect(),
        }];
        while let Some(smaller) = pyramid.last().and_then(GreyImage::halved) {
            pyramid.push(smaller);
        }
        Ok(Self { pyramid, colours, extent })
    }

    /// The width and height that were given, in which all points are measured.
    pub(crate) fn extent(&self) -> Vec2 {
        self.extent
    }

    pub(crate) fn contains(&self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmple(self.extent).all()
    }

    /// The smallest image of the pyramid that loses nothing when it is sampled this far apart.
    pub(crate) fn image_for(&self, step: f32) -> &GreyImage {
        self.pyramid.iter().rfind(|image| image.scale <= step).unwrap_or(&self.pyramid[0])
    }

    pub(crate) fn colour_at(&self, point: Vec2) -> [u8; 3] {
        let GreyImage { width, height, scale, .. } = self.pyramid[0];
        let (x, y) = ((point.x / scale) as usize, (point.y / scale) as usize);
        self.colours[y.min(height - 1) * width + x.min(width - 1)]
    }
}

/// Green counts for less than it does to the eye, so that green and yellow ink show on white.
pub(crate) fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((u16::from(red) + 2 * u16::from(green) + u16::from(blue)) / 4) as u8
}

/// Averages each square of `factor` pixels a side.
fn shrink<P: Copy, const N: usize>(
    pixels: &[P],
    width: usize,
    factor: usize,
    channels: impl Fn(P) -> [u8; N],
) -> Vec<[u8; N]> {
    if factor == 1 {
        return pixels.iter().map(|&pixel| channels(pixel)).collect();
    }
    let mut shrunk = Vec::with_capacity(pixels.len() / factor / factor);
    let share = 1.0 / (factor * factor) as f32;
    // Adding down the columns first keeps the inner loop simple enough to vectorise.
    let mut columns = vec![[0u32; N]; width];
    for band in pixels.chunks_exact(width * factor) {
        columns.fill([0; N]);
        for row in band.chunks_exact(width) {
            for (column, &pixel) in columns.iter_mut().zip(row) {
                for (total, channel) in column.iter_mut().zip(channels(pixel)) {
                    *total += u32::from(channel);
                }
            }
        }
        let mean =
            |run: &[[u32; N]], channel: usize| run.iter().map(|column| column[channel]).sum::<u32>() as f32 * share;
        shrunk.extend(columns.chunks_exact(factor).map(|run| std::array::from_fn(|i| (mean(run, i) + 0.5) as u8)));
    }
    shrunk
}

/// The picture's brightness at one scale. It has at least one pixel.
#[derive(Clone)]
pub(crate) struct GreyImage {
    pub width: usize,
    pub height: usize,
    /// How many pixels of the original picture lie along one pixel of this image.
    pub scale: f32,
    pub greys: Vec<u8>,
}

impl GreyImage {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.width / 2, self.height / 2);
        (width.min(height) >= SHORTEST_SIDE).then(|| Self {
            width,
            height,
            scale: self.scale * 2.0,
            greys: shrink(&self.greys, self.width, 2, |grey| [grey]).into_flattened(),
        })
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.greys[y * self.width..][..self.width]
    }

    /// The brightness at a point of the original picture, interpolated. Beyond an edge it is that of the edge.
    pub fn at(&self, point: Vec2) -> f32 {
        let spot = (point / self.scale - 0.5).max(Vec2::ZERO);
        let (left, top) = ((spot.x as usize).min(self.width - 1), (spot.y as usize).min(self.height - 1));
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let past = (spot - Vec2::new(left as f32, top as f32)).min(Vec2::ONE);
        let along = |row: &[u8]| f32::from(row[left]) * (1.0 - past.x) + f32::from(row[right]) * past.x;
        along(self.row(top)) * (1.0 - past.y) + along(self.row(bottom)) * past.y
    }
}
