//! Decides which column each character appears in.

use super::table::{FIELD_WIDTH, Table};
use super::{TextLine, Token};
use crate::text::Ambiguity;

/// One assumption about what makes characters line up.
#[derive(Clone, Copy, PartialEq)]
pub enum ColumnModel {
    /// The text is a table, so its delimiters give the columns.
    Fields(Table),
    /// The text was lined up by eye in a fixed-width font, with tab stops `tab` columns apart.
    Characters { double_width: DoubleWidth, tab: usize },
}

/// Which characters take two columns.
#[derive(Clone, Copy, PartialEq)]
pub enum DoubleWidth {
    /// None do, as when a program counts characters.
    None,
    /// Emoji and full-width forms do, as in a terminal.
    Wide,
    /// So do `□`, `∧` and the like, as in East Asian fonts.
    Symbols,
}

impl ColumnModel {
    /// The model that assumes least.
    pub const FACE_VALUE: Self = Self::Characters { double_width: DoubleWidth::None, tab: 8 };

    /// The models that could give different columns for these lines, likeliest first.
    pub fn all(lines: &[TextLine<'_>]) -> Vec<Self> {
        let mut models: Vec<Self> = Table::all(lines).into_iter().map(Self::Fields).collect();
        // In a ruled table a sign may stand in for a bar, so the bars may be no delimiters after all.
        let is_ruled = lines.iter().any(|line| line.is_border() && line.has(|token| token.ascii == b'+'));
        if !models.is_empty() && !is_ruled {
            return models;
        }
        let is_used = |kind: fn(Token) -> bool| lines.iter().any(|line| line.has(kind));
        let widths = [
            (DoubleWidth::Wide, is_used(Token::is_wide)),
            (DoubleWidth::None, true),
            (DoubleWidth::Symbols, is_used(Token::may_be_wide)),
        ];
        // Someone whose tabs are four wide would not indent with four spaces, so such an indent favours tabs of eight.
        let has_four_spaces = |line: &TextLine<'_>| {
            let indent: String =
                line.tokens.iter().take_while(|token| !token.is_significant()).map(|token| token.narrow()).collect();
            line.is_drawn() && indent.contains("    ")
        };
        let tabs: &[usize] = match (is_used(|token| token.typed == '\t'), lines.iter().any(has_four_spaces)) {
            (false, _) => &[8],
            (true, false) => &[4, 8, 2],
            (true, true) => &[8, 4, 2],
        };
        for (double_width, _) in widths.into_iter().filter(|&(_, matters)| matters) {
            models.extend(tabs.iter().map(|&tab| Self::Characters { double_width, tab }));
        }
        models
    }

    pub fn is_table(self) -> bool {
        matches!(self, Self::Fields(_))
    }

    /// Whether a line's indent is white space, which can be lost, and not commas or bars.
    pub fn indents_with_spaces(self) -> bool {
        !matches!(self, Self::Fields(table) if table.delimiter != '\t')
    }

    /// The first place from `x` on where a column can start.
    pub fn next_column(self, x: usize) -> usize {
        if self.is_table() { x.next_multiple_of(FIELD_WIDTH) } else { x }
    }

    /// Whether it assumes nothing that a terminal would not.
    pub fn is_face_value(self) -> bool {
        match self {
            Self::Fields(table) => !table.skips_empty_lines,
            Self::Characters { .. } => !self.is_unusual(),
        }
    }

    /// Whether it assumes an uncommon font or tab width, and so is believed only if the grid fits it exactly.
    pub fn is_unusual(self) -> bool {
        matches!(self, Self::Characters { double_width, tab } if double_width == DoubleWidth::Symbols || tab != 8)
    }

    /// What this model assumes that the other does not.
    pub fn ambiguity_against(self, other: Self) -> Ambiguity {
        match (self, other) {
            (Self::Characters { tab, .. }, Self::Characters { tab: other, .. }) if tab != other => {
                Ambiguity::TabWidth { assumed: tab, other }
            }
            (Self::Characters { .. }, Self::Characters { .. }) => Ambiguity::CharacterWidth,
            (Self::Fields(_), Self::Fields(_)) => Ambiguity::EmptyTableLine,
            _ => Ambiguity::BarsAsDelimiters,
        }
    }

    pub fn align<'a>(self, lines: &[TextLine<'a>]) -> Vec<TextLine<'a>> {
        match self {
            Self::Fields(table) => table.align(lines),
            Self::Characters { double_width, tab } => {
                lines.iter().map(|line| align_by_width(line, double_width, tab)).collect()
            }
        }
    }
}

fn align_by_width<'a>(line: &TextLine<'a>, double_width: DoubleWidth, tab: usize) -> TextLine<'a> {
    // The quote and comma that close a string in source code are left out, as they would count as padding.
    let inside = match &line.tokens[..] {
        [inside @ .., quote, comma] if "\"'".contains(quote.typed) && comma.typed == ',' => inside,
        all => all,
    };
    let (mut tokens, mut x) = (Vec::new(), 0);
    for &token in inside {
        let width = match double_width {
            _ if token.typed == '\t' => tab - x % tab,
            DoubleWidth::Wide if token.is_wide() => 2,
            DoubleWidth::Symbols if token.may_be_wide() => 2,
            _ => 1,
        };
        if token.is_significant() {
            tokens.push(Token { x, width, ..token });
        }
        x += width;
    }
    TextLine { tokens, end: x, comment: line.comment.clone(), ..*line }
}
