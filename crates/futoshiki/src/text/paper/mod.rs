//! Lays text out as on squared paper, in each way that its writer may have seen it.

mod labels;
mod margins;
mod mark;
mod ruler;
mod table;

use std::ops::RangeInclusive;

pub use self::margins::versions;
pub use self::mark::{BLANKS, Mark};
pub use self::ruler::Ruler;
use super::{Ambiguity, TextError, TextFault, TextWarning};

#[derive(Clone)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// As typed, after any quote or comment prefix.
    pub text: &'a str,
    /// Laying the line out gives each of these its place, and drops those with no ink.
    pub marks: Vec<Mark>,
    /// How far it reaches on the sheet, trailing spaces and empty fields included.
    pub end: usize,
    /// The words that were cut from its end.
    remark: Option<String>,
}

impl Line<'_> {
    pub fn has(&self, kind: impl Fn(Mark) -> bool) -> bool {
        self.marks.iter().any(|&mark| kind(mark))
    }

    pub fn is_all(&self, kind: impl Fn(Mark) -> bool) -> bool {
        self.marks.iter().all(|&mark| kind(mark))
    }

    pub fn is_prose(&self) -> bool {
        self.has(Mark::is_prose)
    }

    /// Whether it has marks, and they could all belong to a grid.
    pub fn is_drawn(&self) -> bool {
        self.has(Mark::has_ink) && !self.is_prose()
    }

    /// Whether it is just a border, such as `+---+---+` or `|:-:|:-:|`.
    pub fn is_rule(&self) -> bool {
        self.has(|mark| b"-=".contains(&mark.plain)) && self.is_all(|mark| b"-=+|: ".contains(&mark.plain))
    }

    /// Whether spaces or empty fields follow its last mark.
    pub fn is_padded(&self) -> bool {
        self.end > self.marks.last().map_or(0, |last| last.end())
    }

    /// The runs of marks that touch, once it is laid out.
    pub fn words(&self) -> impl Iterator<Item = &[Mark]> {
        self.marks.chunk_by(|mark, &next| mark.touches(next))
    }

    pub fn error(&self, cause: impl Into<TextFault>) -> TextError {
        TextError::new(self.number, cause)
    }

    pub fn warning(&self, cause: Ambiguity) -> TextWarning {
        TextWarning::new(self.number, cause)
    }
}

#[derive(Clone)]
pub struct Sheet<'a> {
    pub lines: Vec<Line<'a>>,
    pub ruler: Ruler,
    /// Where the room for a grid starts, after any row labels.
    pub left: usize,
    /// Whether some numbers or letters were taken for labels, and left out.
    pub omits_labels: bool,
}

/// The ways to lay the lines out, likeliest first.
pub fn sheets<'a>(lines: &[Line<'a>]) -> Vec<Sheet<'a>> {
    let lay_out = |ruler: Ruler| Sheet { lines: ruler.lay_out(lines), ruler, left: 0, omits_labels: false };
    let mut sheets: Vec<Sheet<'a>> = Ruler::all(lines).into_iter().map(lay_out).collect();
    for without_labels in [labels::without_column_labels, labels::without_row_labels] {
        sheets = sheets.iter().filter_map(without_labels).chain(sheets.iter().cloned()).collect();
    }
    for sheet in &mut sheets {
        table::mark_empty_boxes(&mut sheet.lines);
    }
    sheets
}

impl Sheet<'_> {
    /// Whether this is the text as it stands.
    pub fn is_face_value(&self) -> bool {
        self.ruler.is_face_value() && !self.omits_labels
    }

    /// What was assumed for this sheet, and not for its rival.
    pub fn doubt_against(&self, rival: &Self) -> Ambiguity {
        if rival.ruler == self.ruler {
            return Ambiguity::LabelsOrClues;
        }
        self.ruler.doubt_against(rival.ruler)
    }

    /// A doubt for each remark that was cut from these lines.
    pub fn remarks(&self, numbers: &RangeInclusive<usize>) -> impl Iterator<Item = TextWarning> {
        self.lines
            .iter()
            .filter(|line| numbers.contains(&line.number))
            .filter_map(|line| Some(line.warning(Ambiguity::TrailingComment(line.remark.clone()?))))
    }
}
