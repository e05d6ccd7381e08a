//! Pictures: knowing one, decoding it, and saying what was read from it.

use std::error::Error;
use std::io::{self, Cursor, Write};

use futoshiki::{Cell, Verdict, text};
use futoshiki_scan::{MOST_BYTES, MOST_PIXELS, Picture, Scan, ScanError};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use serde_json::json;

use crate::reading::Reading;
use crate::{Out, json, plain, warn};

/// One byte more than is allowed shows that there is too much.
pub const READ_LIMIT: u64 = MOST_BYTES as u64 + 1;

enum Kind {
    Readable(ImageFormat),
    /// A picture that has to be converted first.
    Other(&'static str),
}

fn kind(start: &[u8]) -> Option<Kind> {
    Some(match image::guess_format(start) {
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => Kind::Readable(format),
        Ok(ImageFormat::Gif) => Kind::Other("GIF"),
        Ok(ImageFormat::Tiff) => Kind::Other("TIFF"),
        Ok(ImageFormat::Avif) => Kind::Other("AVIF"),
        _ if matches!(start.get(4..11), Some(b"ftyphei" | b"ftypmif")) => Kind::Other("HEIC"),
        _ => return None,
    })
}

/// Whether a file that starts like this is a picture.
pub fn is_picture(start: &[u8]) -> bool {
    kind(start).is_some()
}

pub fn scan(file: &[u8]) -> Result<Scan, Box<dyn Error>> {
    match kind(file) {
        Some(Kind::Readable(format)) => Ok(futoshiki_scan::read(&decode(file, format)?, |_| {})?),
        Some(Kind::Other(name)) => {
            Err(format!("{name} pictures cannot be read here. Save it as JPEG, PNG or WebP.").into())
        }
        None => Err("This is not a JPEG, PNG or WebP picture. For a puzzle in text, use `futoshiki solve`.".into()),
    }
}

fn decode(file: &[u8], format: ImageFormat) -> Result<Picture, ScanError> {
    if file.len() > MOST_BYTES {
        return Err(ScanError::TooManyBytes);
    }
    let mut decoder =
        ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(|_| ScanError::Damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(ScanError::TooManyPixels);
    }
    if format == ImageFormat::Jpeg && !is_whole_jpeg(file) {
        return Err(ScanError::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|_| ScanError::Damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width(), image.height());
    if image.color().has_alpha() {
        Picture::from_rgba(width, height, &image.into_rgba8())
    } else {
        Picture::from_rgb(width, height, &image.into_rgb8())
    }
}

/// The decoder fills in whatever a JPEG lacks with grey. The segments before the picture's own data are skipped,
/// because a thumbnail in them has an end marker too.
fn is_whole_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = file.get(2..).unwrap_or_default();
    loop {
        rest = match *rest {
            [0xff, 0xff, ..] => &rest[1..],
            [0xff, marker, high, low, ..] if marker != START_OF_SCAN => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            _ => return rest.windows(2).any(|pair| pair == END_OF_IMAGE),
        };
    }
}

/// The clues in a picture, for the commands that take any puzzle.
pub fn reading(file: &[u8]) -> Result<Reading, Box<dyn Error>> {
    let scan = scan(file)?;
    Ok(Reading { puzzle: scan.position.puzzle().clone(), warnings: warnings(&scan), doubts: scan.doubts })
}

fn warnings(scan: &Scan) -> Vec<String> {
    let check = |&[first, second]: &[Cell; 2]| match (first == second, first.row() == second.row()) {
        (true, _) => format!("Check {first} against the picture."),
        (false, true) => format!("Check the gap to the right of {first} against the picture."),
        (false, false) => format!("Check the gap below {first} against the picture."),
    };
    let overall = match futoshiki::solve(scan.position.puzzle()) {
        Verdict::None => Some("As read, the puzzle has no solution, so a clue may have been misread."),
        Verdict::Multiple(_) => Some("As read, the puzzle has more than one solution, so a clue may have been missed."),
        Verdict::Unique(_) if scan.sure || !scan.doubts.is_empty() => None,
        Verdict::Unique(_) => Some("Check that this is the grid that you meant, and the right way up."),
    };
    overall.map(String::from).into_iter().chain(scan.doubts.iter().map(check)).collect()
}

pub fn print_json(out: &mut Out, scan: &Scan) -> io::Result<()> {
    let (puzzle, size) = (scan.position.puzzle(), scan.position.size());
    let entry = |cell| scan.position.digit(cell).filter(|_| puzzle.given(cell).is_none());
    let entered: String = size.cells().map(|cell| entry(cell).map_or('.', |digit| char::from(b'0' + digit))).collect();
    let doubts: Vec<_> = scan.doubts.iter().map(|cells| cells.map(|cell| cell.index(size))).collect();
    let outline = scan.outline.0.map(|corner| corner.map(|at| at.round() as i32));
    json::print(
        out,
        puzzle,
        &warnings(scan),
        json!({ "entered": entered, "sure": scan.sure, "doubts": doubts, "outline": outline }),
    )
}

/// The clues as a drawing that the other commands read. All else is in comments.
pub fn print_plain(out: &mut Out, scan: &Scan) -> io::Result<()> {
    let (position, puzzle) = (&scan.position, scan.position.puzzle());
    write!(out, "{}", plain::clues(puzzle))?;
    if position.entries().next().is_some() {
        writeln!(out, "\n# With your own digits:")?;
        for line in text::draw(puzzle, |cell| position.digit(cell)).lines() {
            writeln!(out, "{}", format!("# {line}").trim_end())?;
        }
    }
    warn(out, &warnings(scan))
}
