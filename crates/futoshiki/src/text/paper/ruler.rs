//! Decides which column of the paper each character is in.

use super::table::{FIELD_WIDTH, Table};
use super::{Line, Mark};
use crate::text::Ambiguity;

#[derive(Clone, Copy, PartialEq)]
pub enum Ruler {
    /// Delimiters give the columns.
    Fields(Table),
    /// The eye does, in a fixed-width font.
    Characters { doubled: Doubled, tab: usize },
}

/// The characters that take two columns.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubled {
    /// As a program counts.
    None,
    /// Emoji and full-width forms.
    Wide,
    /// Also `□`, `∧` and the like, as in East Asian fonts.
    Symbols,
}

impl Ruler {
    pub const FACE_VALUE: Self = Self::Characters { doubled: Doubled::None, tab: 8 };

    /// Those that could make a difference to these lines, likeliest first.
    pub fn all(lines: &[Line<'_>]) -> Vec<Self> {
        let mut rulers: Vec<Self> = Table::all(lines).into_iter().map(Self::Fields).collect();
        // In a ruled table a sign may stand in for a bar, so the bars may be no delimiters after all.
        let is_ruled = lines.iter().any(|line| line.is_rule() && line.has(|mark| mark.plain == b'+'));
        if !rulers.is_empty() && !is_ruled {
            return rulers;
        }
        let is_used = |kind: fn(Mark) -> bool| lines.iter().any(|line| line.has(kind));
        let widths = [
            (Doubled::Wide, is_used(Mark::is_wide)),
            (Doubled::None, true),
            (Doubled::Symbols, is_used(Mark::is_symbol)),
        ];
        // Whoever has tabs of four does not indent with four spaces.
        let has_four_spaces = |line: &Line<'_>| {
            let indent: String =
                line.marks.iter().take_while(|mark| !mark.has_ink()).map(|mark| mark.narrow()).collect();
            line.is_drawn() && indent.contains("    ")
        };
        let tabs: &[usize] = match (is_used(|mark| mark.typed == '\t'), lines.iter().any(has_four_spaces)) {
            (false, _) => &[8],
            (true, false) => &[4, 8, 2],
            (true, true) => &[8, 4, 2],
        };
        for (doubled, _) in widths.into_iter().filter(|&(_, matters)| matters) {
            rulers.extend(tabs.iter().map(|&tab| Self::Characters { doubled, tab }));
        }
        rulers
    }

    pub fn is_table(self) -> bool {
        matches!(self, Self::Fields(_))
    }

    /// Whether it is spaces or tabs that keep a line's first mark from the left edge.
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
            Self::Characters { .. } => !self.is_far_fetched(),
        }
    }

    /// Whether only a good fit can vouch for it.
    pub fn is_far_fetched(self) -> bool {
        matches!(self, Self::Characters { doubled, tab } if doubled == Doubled::Symbols || tab != 8)
    }

    /// What this ruler assumes, and the other does not.
    pub fn doubt_against(self, other: Self) -> Ambiguity {
        match (self, other) {
            (Self::Characters { tab, .. }, Self::Characters { tab: other, .. }) if tab != other => {
                Ambiguity::TabWidth { assumed: tab, other }
            }
            (Self::Characters { .. }, Self::Characters { .. }) => Ambiguity::CharacterWidth,
            (Self::Fields(_), Self::Fields(_)) => Ambiguity::EmptyTableLine,
            _ => Ambiguity::BarsAsDelimiters,
        }
    }

    pub fn lay_out<'a>(self, lines: &[Line<'a>]) -> Vec<Line<'a>> {
        match self {
            Self::Fields(table) => table.lay_out(lines),
            Self::Characters { doubled, tab } => lines.iter().map(|line| measure(line, doubled, tab)).collect(),
        }
    }
}

fn measure<'a>(line: &Line<'a>, doubled: Doubled, tab: usize) -> Line<'a> {
    // The quote and comma that close a line of source code are no padding.
    let inside = match &line.marks[..] {
        [inside @ .., quote, comma] if "\"'".contains(quote.typed) && comma.typed == ',' => inside,
        all => all,
    };
    let (mut marks, mut x) = (Vec::new(), 0);
    for &mark in inside {
        let width = match doubled {
            _ if mark.typed == '\t' => tab - x % tab,
            Doubled::Wide if mark.is_wide() => 2,
            Doubled::Symbols if mark.is_symbol() => 2,
            _ => 1,
        };
        if mark.has_ink() {
            marks.push(Mark { x, width, ..mark });
        }
        x += width;
    }
    Line { marks, end: x, remark: line.remark.clone(), ..*line }
}
