//! Gives each character of a text a column, in each way that its writer may have seen it.
//!
//! Tabs, wide characters and table delimiters all change what lines up with what.

mod column_model;
mod labels;
mod margins;
mod table;
mod token;

use std::ops::RangeInclusive;

pub use self::column_model::ColumnModel;
pub use self::labels::counts_up;
pub use self::margins::versions;
pub use self::token::{BLANKS, Token};
use super::{Ambiguity, TextError, TextFault, TextWarning};

/// One line of the text.
#[derive(Clone)]
pub struct TextLine<'a> {
    /// The line's number, counted from 1.
    pub number: usize,
    /// The line as typed, without any quote or comment prefix.
    pub text: &'a str,
    /// At first there is a token for each character. Aligning the line gives each its column, and drops those that are
    /// only spacing.
    pub tokens: Vec<Token>,
    /// The column at which the aligned line ends, trailing spaces and empty fields included.
    pub end: usize,
    /// The start of the comment that was cut from its end, if there was one.
    comment: Option<String>,
}

impl TextLine<'_> {
    pub fn has(&self, kind: impl Fn(Token) -> bool) -> bool {
        self.tokens.iter().any(|&token| kind(token))
    }

    pub fn is_all(&self, kind: impl Fn(Token) -> bool) -> bool {
        self.tokens.iter().all(|&token| kind(token))
    }

    /// Whether it has any character that cannot be part of a grid.
    pub fn is_prose(&self) -> bool {
        self.has(Token::is_prose)
    }

    /// Whether it has tokens, and they could all belong to a grid.
    pub fn is_drawn(&self) -> bool {
        self.has(Token::is_significant) && !self.is_prose()
    }

    /// Whether it is just a border, such as `+---+---+` or `|:-:|:-:|`.
    pub fn is_border(&self) -> bool {
        self.has(|token| b"-=".contains(&token.ascii)) && self.is_all(|token| b"-=+|: ".contains(&token.ascii))
    }

    /// Whether spaces or empty fields follow its last token.
    pub fn is_padded(&self) -> bool {
        self.end > self.tokens.last().map_or(0, |last| last.end())
    }

    /// The runs of tokens that touch. The line must have been aligned.
    pub fn words(&self) -> impl Iterator<Item = &[Token]> {
        self.tokens.chunk_by(|token, &next| token.touches(next))
    }

    pub fn error(&self, cause: impl Into<TextFault>) -> TextError {
        TextError::new(self.number, cause)
    }

    pub fn warning(&self, cause: Ambiguity) -> TextWarning {
        TextWarning::new(self.number, cause)
    }
}

/// The whole text, aligned in one way.
#[derive(Clone)]
pub struct AlignedText<'a> {
    pub lines: Vec<TextLine<'a>>,
    pub model: ColumnModel,
    /// The first column that a grid could use, which is after any row labels.
    pub left: usize,
    /// Whether some numbers or letters were taken for labels, and left out.
    pub omits_labels: bool,
}

/// The ways to align the lines, likeliest first.
pub fn alignments<'a>(lines: &[TextLine<'a>]) -> Vec<AlignedText<'a>> {
    let align = |model: ColumnModel| AlignedText { lines: model.align(lines), model, left: 0, omits_labels: false };
    let mut alignments: Vec<AlignedText<'a>> = ColumnModel::all(lines).into_iter().map(align).collect();
    for without_labels in [labels::without_column_labels, labels::without_row_labels] {
        alignments = alignments.iter().filter_map(without_labels).chain(alignments.iter().cloned()).collect();
    }
    for aligned in &mut alignments {
        table::fill_empty_boxes(&mut aligned.lines);
    }
    alignments
}

impl AlignedText<'_> {
    /// Whether this is the text as a terminal would show it, with nothing left out.
    pub fn is_face_value(&self) -> bool {
        self.model.is_face_value() && !self.omits_labels
    }

    /// What this alignment assumes that its rival does not.
    pub fn ambiguity_against(&self, rival: &Self) -> Ambiguity {
        if rival.model == self.model {
            return Ambiguity::LabelsOrClues;
        }
        self.model.ambiguity_against(rival.model)
    }

    /// A warning for each comment that was cut from the lines with these numbers.
    pub fn comment_warnings(&self, numbers: &RangeInclusive<usize>) -> impl Iterator<Item = TextWarning> {
        self.lines
            .iter()
            .filter(|line| numbers.contains(&line.number))
            .filter_map(|line| Some(line.warning(Ambiguity::TrailingComment(line.comment.clone()?))))
    }
}
