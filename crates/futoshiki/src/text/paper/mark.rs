//! Characters, as what they may mean in a grid.

use crate::text::{TextError, TextFault};

/// What people write for an empty cell.
pub const BLANKS: &[u8] = b"._0x-*?o";
/// What people write in a gap that has no sign.
const FILLERS: &[u8] = b"-|._0+=:*";
/// Stands for any character that has no place in a grid.
const PROSE: u8 = b'~';

#[derive(Clone, Copy)]
pub struct Mark {
    pub typed: char,
    /// One ASCII character stands for all that look like it.
    pub plain: u8,
    /// Where it was typed, from 1.
    pub line: usize,
    pub column: usize,
    /// Where it lies on a sheet, from 0, once a ruler has placed it.
    pub x: usize,
    pub width: usize,
}

impl Mark {
    pub fn new(typed: char, line: usize, column: usize) -> Self {
        let mark = Self { typed, plain: PROSE, line, column, x: 0, width: 1 };
        Self { plain: plain(mark.narrow()), ..mark }
    }

    /// Every character of a line that takes up room, spaces included.
    pub fn all(text: &str, line: usize) -> Vec<Self> {
        let is_invisible = |typed| matches!(typed, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}');
        let visible = (1..).zip(text.chars()).filter(|&(_, typed)| !is_invisible(typed));
        let mut marks: Vec<Self> = visible.map(|(column, typed)| Self::new(typed, line, column)).collect();
        // Some marks are drawn with two or three characters.
        for index in 1..marks.len() {
            match (marks[index - 1].typed, marks[index].typed, marks.get(index + 1).map(|next| next.narrow())) {
                ('[' | '(', ']' | ')', _) => marks[index].plain = b'o',
                ('[' | '(', inside, Some(']' | ')')) if inside.is_whitespace() => marks[index].plain = b'o',
                ('/', '\\', _) if marks[index - 1].is_prose() => {
                    (marks[index - 1].plain, marks[index].plain) = (b'^', b' ')
                }
                ('\\', '/', _) if marks[index - 1].is_prose() => {
                    (marks[index - 1].plain, marks[index].plain) = (b'v', b' ')
                }
                _ => {}
            }
        }
        marks
    }

    /// As typed, but with full-width forms and odd spaces as their ASCII twins.
    pub fn narrow(self) -> char {
        match self.typed {
            '\u{ff01}'..='\u{ff5e}' => char::from_u32(self.typed as u32 - 0xfee0).unwrap_or(self.typed),
            space if space.is_whitespace() && space != '\t' => ' ',
            other => other,
        }
    }

    /// Whether it takes two columns in any fixed-width font.
    pub fn is_wide(self) -> bool {
        matches!(self.typed, '\u{3000}'..='\u{30ff}' | '\u{fe30}'..='\u{fe6f}' | '\u{ff01}'..='\u{ff5e}')
            || "⬜⬛⚪🔲🔳".contains(self.typed)
    }

    /// Whether it takes two columns in East Asian fonts, as `□` and `∧` do.
    pub fn is_symbol(self) -> bool {
        self.is_wide() || self.typed > '\u{ff}' && self.has_ink()
    }

    /// Spaces, and what merely surrounds or parts other marks, have no ink.
    pub fn has_ink(self) -> bool {
        self.plain != b' '
    }

    pub fn is_digit(self) -> bool {
        matches!(self.plain, b'1'..=b'9')
    }

    fn is_blank(self) -> bool {
        BLANKS.contains(&self.plain)
    }

    pub fn may_be_cell(self) -> bool {
        self.is_digit() || self.is_blank()
    }

    pub fn may_be_gap(self) -> bool {
        self.is_sign() || self.is_filler() || self.is_blank()
    }

    pub fn is_filler(self) -> bool {
        FILLERS.contains(&self.plain)
    }

    pub fn is_sign(self) -> bool {
        matches!(self.plain, b'<' | b'>' | b'^' | b'v')
    }

    pub fn is_sign_across(self) -> bool {
        matches!(self.plain, b'<' | b'>')
    }

    pub fn is_sign_down(self) -> bool {
        matches!(self.plain, b'^' | b'v')
    }

    pub fn is_bar(self) -> bool {
        self.plain == b'|'
    }

    pub fn is_prose(self) -> bool {
        self.plain == PROSE
    }

    /// Where it ends on a sheet.
    pub fn end(self) -> usize {
        self.x + self.width
    }

    /// Whether `next` follows with no space between.
    pub fn touches(self, next: Self) -> bool {
        self.end() == next.x
    }

    /// Whether it starts where the cell does, or lies within it.
    pub fn lines_up_with(self, cell: Self) -> bool {
        self.x == cell.x || self.x > cell.x && self.end() <= cell.end()
    }

    /// In half columns.
    pub fn middle(self) -> usize {
        2 * self.x + self.width
    }

    pub fn error(self, cause: impl Into<TextFault>) -> TextError {
        TextError::new(self.line, cause).at(self.column)
    }
}

/// The marks as typed, in their narrow forms.
pub fn spelling(marks: &[Mark]) -> String {
    marks.iter().map(|mark| mark.narrow()).collect()
}

fn plain(typed: char) -> u8 {
    match typed {
        '^' | 'A' | 'Λ' | 'ʌ' | '∧' | '˄' | '⋀' | '⌃' | 'ˆ' | '︿' => b'^',
        'v' | 'V' | '∨' | '˅' | '⋁' | '⌄' | 'ˇ' | '﹀' => b'v',
        '<' | '‹' | '˂' | '﹤' | '\u{2329}' | '\u{3008}' => b'<',
        '>' | '›' | '˃' | '﹥' | '\u{232a}' | '\u{3009}' => b'>',
        '·' | '•' | '∙' | '⋅' | '・' => b'.',
        'o' | 'O' | '□' | '☐' | '▢' | '◻' | '○' | '⬜' | '⬛' | '⚪' | '🔲' | '🔳' => b'o',
        'x' | 'X' | '×' => b'x',
        '–' | '—' | '−' | '─' | '━' | '═' | '┄' | '╌' => b'-',
        '│' | '┃' | '║' | '¦' | '┆' | '╎' => b'|',
        '\u{2500}'..='\u{257f}' => b'+',
        // The last is the keycap around an emoji digit, which makes it two columns wide.
        ' ' | '\t' | ',' | ';' | '[' | ']' | '(' | ')' | '"' | '\'' | '`' | '\u{20e3}' => b' ',
        '0'..='9' | '.' | '_' | '-' | '*' | '?' | '|' | '+' | '=' | ':' => typed as u8,
        _ => PROSE,
    }
}
