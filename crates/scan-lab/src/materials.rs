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

/// What a font is used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FontKind {
    Type,
    /// It imitates handwriting, and stands for a person with a neat hand.
    Hand,
}

impl DataSplit {
    /// Where its fonts of this kind are, in a folder of materials.
    pub(crate) fn fonts(self, kind: FontKind, folder: &Path) -> PathBuf {
        let split = if self == Self::Training { "training" } else { "testing" };
        folder.join(if kind == FontKind::Type { "type" } else { "hand" }).join(split)
    }
}

/// Fonts grouped by package, so that a family with many weights is picked no more often than another.
#[derive(Default)]
struct Families(Vec<Vec<Font>>);

impl Families {
    fn load(folder: &Path) -> io::Result<Self> {
        let mut families = Self::default();
        for package in entries(folder)? {
            let mut fonts = Vec::new();
            for file in entries(&package)?.iter().filter(|file| file.file_stem().is_some_and(|name| name != DINGBATS)) {
                fonts.extend(Font::new(&fs::read(file)?));
            }
            families.add(fonts);
        }
        Ok(families)
    }

    fn add(&mut self, fonts: Vec<Font>) {
        self.0.extend((!fonts.is_empty()).then_some(fonts));
    }

    /// The upright fonts, and the italic ones.
    fn split_by_slant(self) -> (Self, Self) {
        let (mut upright, mut italic) = (Self::default(), Self::default());
        for family in self.0 {
            let (slanted, straight) = family.into_iter().partition(|font| font.is_italic);
            upright.add(straight);
            italic.add(slanted);
        }
        (upright, italic)
    }

    fn pick(&self, rng: &mut SeededRng) -> &Font {
        let family = rng.pick(&self.0);
        rng.pick(family)
    }
}

pub struct Materials {
    upright: Families,
    italic: Families,
    hands: Families,
    /// Samples of real handwriting, for each of the digits 1 to 9.
    written: [Vec<Strokes>; 9],
}

impl Materials {
    /// Materials that need no download: the DejaVu fonts, and no real handwriting.
    pub fn built_in() -> Self {
        use dejavu::{sans, serif};
        let files = [sans::regular(), sans::bold(), serif::regular(), sans::oblique(), serif::italic()];
        let (upright, italic) = Families(vec![files.into_iter().filter_map(Font::new).collect()]).split_by_slant();
        Self { upright, italic, hands: Families::default(), written: Default::default() }
    }

    /// Reads a folder that [`fetch`](crate::fetch) has filled.
    pub fn load(folder: &Path, split: DataSplit) -> io::Result<Self> {
        let (upright, italic) = Families::load(&split.fonts(FontKind::Type, folder))?.split_by_slant();
        let hands = Families::load(&split.fonts(FontKind::Hand, folder))?;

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
        Ok(Self { upright, italic, hands, written })
    }

    pub(crate) fn font(&self, rng: &mut SeededRng) -> &Font {
        self.upright.pick(rng)
    }

    pub(crate) fn italic_font(&self, rng: &mut SeededRng) -> &Font {
        self.italic.pick(rng)
    }

    pub(crate) fn hand_font(&self, rng: &mut SeededRng) -> Option<&Font> {
        (!self.hands.0.is_empty()).then(|| self.hands.pick(rng))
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
pub(crate) struct Font {
    glyphs: HashMap<char, tiny_skia::Path>,
    is_italic: bool,
}

impl Font {
    /// Gives None for a hairline font, as no puzzle is set in one.
    fn new(file: &[u8]) -> Option<Self> {
        let face = Face::parse(file, 0).ok()?;
        if face.weight().to_number() < 300 {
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
        let glyphs = ('0'..='9').chain('a'..='z').chain(['<', 'V']).map(outline).collect::<Option<_>>()?;
        Some(Self { glyphs, is_italic: face.is_italic() || face.italic_angle() != 0.0 })
    }

    pub fn glyph(&self, letter: char) -> &tiny_skia::Path {
        &self.glyphs[&letter]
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
