//! The fonts and handwriting that pictures are drawn with.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::SeededRng;
use crate::simulate::handwriting::Strokes;
use crate::skeleton;

/// The file of MNIST digits. Each line has one digit's pixels, and then its value.
pub(crate) const HANDWRITING: &str = "mnist.csv";
/// This font is skipped, because its glyphs for the digits are ornaments.
const DINGBATS: &str = "D050000L";
/// One of MNIST's digits in this many is kept for testing.
const HELD_OUT: usize = 5;

/// What materials are used for. Training and testing share no font family and no MNIST digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DataSplit {
    Training,
    Testing,
}

impl DataSplit {
    /// Where its fonts are, in a folder of materials.
    pub(crate) fn fonts(self, folder: &Path) -> PathBuf {
        folder.join(if self == Self::Training { "training" } else { "testing" })
    }
}

pub struct Materials {
    /// The fonts are grouped by package, so that a family with many weights is picked no more often than another.
    families: Vec<Vec<Font>>,
    /// Samples of real handwriting, for each of the digits 1 to 9.
    written: [Vec<Strokes>; 9],
}

impl Materials {
    /// Materials that need no download: the DejaVu fonts, and no real handwriting.
    pub fn built_in() -> Self {
        let files = [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::serif::regular()];
        Self { families: vec![files.into_iter().filter_map(Font::new).collect()], written: Default::default() }
    }

    /// Reads a folder that [`fetch`](crate::fetch) has filled.
    pub fn load(folder: &Path, split: DataSplit) -> io::Result<Self> {
        let mut families = Vec::new();
        for package in entries(&split.fonts(folder))? {
            let mut fonts = Vec::new();
            for file in entries(&package)?.iter().filter(|file| file.file_stem().is_some_and(|name| name != DINGBATS)) {
                fonts.extend(Font::new(&fs::read(file)?));
            }
            families.push(fonts);
        }
        families.retain(|fonts| !fonts.is_empty());

        let mut written: [Vec<Strokes>; 9] = Default::default();
        for (i, line) in fs::read_to_string(folder.join(HANDWRITING))?.lines().enumerate() {
            if (i % HELD_OUT == 0) == (split == DataSplit::Testing) {
                let values: Vec<u8> =
                    line.split(',').map(str::parse).collect::<Result<_, _>>().map_err(io::Error::other)?;
                if let [pixels @ .., digit @ 1..=9] = &values[..] {
                    written[usize::from(digit - 1)].push(skeleton::strokes(pixels));
                }
            }
        }
        Ok(Self { families, written })
    }

    pub(crate) fn font(&self, rng: &mut SeededRng) -> &Font {
        let family = rng.pick(&self.families);
        rng.pick(family)
    }

    pub(crate) fn written(&self, digit: u8) -> &[Strokes] {
        &self.written[usize::from(digit - 1)]
    }
}

/// The paths in a folder. They are sorted, so that a seed gives the same pictures on every file system.
pub(crate) fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Outlines of letters and digits, centred on the origin and scaled so that an 8 is one unit tall.
pub(crate) struct Font(HashMap<char, tiny_skia::Path>);

impl Font {
    /// Gives None for an italic or hairline font, as no puzzle is set in one.
    fn new(file: &[u8]) -> Option<Self> {
        let face = Face::parse(file, 0).ok()?;
        if face.is_italic() || face.italic_angle() != 0.0 || face.weight().to_number() < 300 {
            return None;
        }
        let eight = face.glyph_bounding_box(face.glyph_index('8')?)?;
        let (scale, middle) = (1.0 / f32::from(eight.height()), f32::from(eight.y_min + eight.y_max) / 2.0);
        let outline = |letter: char| {
            let (glyph, mut pen) = (face.glyph_index(letter)?, Outliner(PathBuilder::new()));
            face.outline_glyph(glyph, &mut pen)?;
            let centre = f32::from(face.glyph_hor_advance(glyph)?) / 2.0;
            let centred = Transform::from_translate(-centre, -middle).post_scale(scale, -scale);
            Some((letter, pen.0.finish()?.transform(centred)?))
        };
        ('0'..='9').chain('a'..='z').chain(['<', 'V']).map(outline).collect::<Option<_>>().map(Self)
    }

    pub fn glyph(&self, letter: char) -> &tiny_skia::Path {
        &self.0[&letter]
    }

    pub fn digit(&self, digit: u8) -> &tiny_skia::Path {
        self.glyph(char::from(b'0' + digit))
    }
}

/// Collects a glyph's outline as a path.
struct Outliner(PathBuilder);

impl OutlineBuilder for Outliner {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
