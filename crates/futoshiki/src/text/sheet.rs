//! Text laid out as on squared paper, with each mark in its plain form.

use super::ReadError;
use crate::{Cell, Clue, Puzzle, Sign};

/// What people write for an empty cell.
pub const BLANKS: &[u8] = b"._0x-*?o";
/// What people write in a gap that has no sign.
pub const FILLERS: &[u8] = b"-|._0+=:*";
/// Stands for any character that has no place in a grid.
pub const OTHER: u8 = b'~';
/// Tabs, commas and semicolons move on to a multiple of this, so that fields line up.
const FIELD_WIDTH: usize = 8;

pub fn is_digit(mark: u8) -> bool {
    matches!(mark, b'1'..=b'9')
}

pub fn is_sign(mark: u8) -> bool {
    matches!(mark, b'<' | b'>' | b'^' | b'v')
}

/// One line of the text.
#[derive(Clone)]
pub struct Row {
    /// From 1.
    pub number: usize,
    /// As it was typed.
    pub text: String,
    /// One plain mark for each column of the paper.
    pub marks: Vec<u8>,
    /// The typed column, from 1, behind each mark.
    columns: Vec<usize>,
}

impl Row {
    pub fn of_marks(number: usize, marks: Vec<u8>) -> Self {
        Self { number, text: String::new(), marks, columns: Vec::new() }
    }

    /// The marks that are not spaces, with their columns.
    pub fn tokens(&self) -> impl DoubleEndedIterator<Item = (usize, u8)> + Clone {
        self.marks.iter().copied().enumerate().filter(|&(_, mark)| mark != b' ')
    }

    pub fn is_prose(&self) -> bool {
        self.marks.contains(&OTHER)
    }

    pub fn has_sign(&self) -> bool {
        self.marks.iter().copied().any(is_sign)
    }

    pub fn has_digit(&self) -> bool {
        self.marks.iter().copied().any(is_digit)
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> ReadError {
        ReadError::new(self.number, cause)
    }

    pub fn error_at(&self, x: usize, cause: impl std::fmt::Display) -> ReadError {
        self.error(cause).at(self.columns.get(x).copied().unwrap_or(x + 1))
    }

    /// Puts the mark in column `x` into the cell, if it is a digit.
    pub fn put_digit(&self, x: usize, puzzle: &mut Puzzle, cell: Cell) -> Result<(), ReadError> {
        match self.marks.get(x) {
            Some(&mark) if is_digit(mark) => {
                puzzle.set(Clue::Digit(cell, mark - b'0')).map_err(|error| self.error_at(x, error))
            }
            _ => Ok(()),
        }
    }

    /// Puts the mark in column `x` between the left or upper cell and the other, if it is a sign.
    pub fn put_sign(&self, x: usize, puzzle: &mut Puzzle, first: Cell, second: Cell) -> Result<(), ReadError> {
        let sign = match self.marks.get(x) {
            Some(b'<' | b'^') => Sign { smaller: first, larger: second },
            Some(b'>' | b'v') => Sign { smaller: second, larger: first },
            _ => return Ok(()),
        };
        puzzle.add_sign(sign).map_err(|error| self.error_at(x, error))
    }
}

pub struct Sheet {
    pub rows: Vec<Row>,
    /// Whether full-width characters take two columns.
    pub is_widened: bool,
}

impl Sheet {
    /// The ways to lay the text out, likeliest first.
    pub fn readings(text: &str) -> impl Iterator<Item = Self> {
        let lines: Vec<&str> = text.lines().collect();
        let mut margins = vec![indents_before_tabs(&lines)];
        while let Some(wider) = without_prefix(&lines, &margins[0]).filter(|_| margins.len() < 4) {
            margins.insert(0, wider);
        }
        // Full-width signs among narrow marks line up by eye as two columns, by program as one.
        let widths = if text.contains(is_wide) { 2 } else { 1 };
        let layouts =
            margins.into_iter().flat_map(move |margins| (1..=widths).map(move |wide| (margins.clone(), wide)));
        layouts.filter(|_| !text.trim().is_empty()).map(move |(margins, wide)| {
            let rows = lines
                .iter()
                .zip(margins)
                .enumerate()
                .map(|(index, (line, margin))| lay_out(index + 1, line, margin, wide));
            let mut sheet = Self { rows: rows.collect(), is_widened: wide > 1 };
            sheet.mark_empty_boxes();
            sheet
        })
    }

    /// In a ruled table, the top border shows where the cells are. The empty ones get a mark.
    fn mark_empty_boxes(&mut self) {
        let Some(top) = self.rows.iter().position(|row| boxes(row).len() >= 3) else { return };
        let boxes = boxes(&self.rows[top]);
        let is_wall = |mark: Option<&u8>| matches!(mark, Some(b'|' | b'<' | b'>'));
        for row in &mut self.rows[top..] {
            let walled =
                boxes.iter().all(|&(left, right)| is_wall(row.marks.get(left)) && is_wall(row.marks.get(right)));
            if walled && !row.marks.iter().any(|mark| b"^v".contains(mark)) {
                for &(left, right) in &boxes {
                    if row.marks[left + 1..right].iter().all(|&mark| mark == b' ') {
                        row.marks[left.midpoint(right)] = b'o';
                    }
                }
            }
        }
    }
}

/// The two corners of each `+---+` in a border.
fn boxes(row: &Row) -> Vec<(usize, usize)> {
    if !row.tokens().all(|(_, mark)| b"+-=".contains(&mark)) {
        return Vec::new();
    }
    let corners: Vec<usize> = row.tokens().filter(|&(_, mark)| mark == b'+').map(|(x, _)| x).collect();
    corners
        .windows(2)
        .map(|pair| (pair[0], pair[1]))
        .filter(|&(left, _)| b"-=".contains(&row.marks[left + 1]))
        .collect()
}

fn is_wide(mark: char) -> bool {
    matches!(mark, '\u{3000}' | '\u{ff01}'..='\u{ff5e}')
}

/// Full-width forms and odd spaces as their ASCII twins.
fn narrow(mark: char) -> char {
    match mark {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(mark as u32 - 0xfee0).unwrap_or(mark),
        '\t' => mark,
        _ if mark.is_whitespace() => ' ',
        _ => mark,
    }
}

fn plain(mark: char) -> u8 {
    match mark {
        '^' | 'A' | 'Λ' | 'ʌ' | '∧' | '˄' | '⋀' | '⌃' | 'ˆ' | '︿' => b'^',
        'v' | 'V' | '∨' | '˅' | '⋁' | '⌄' | 'ˇ' | '﹀' => b'v',
        '<' | '‹' | '˂' | '﹤' | '〈' => b'<',
        '>' | '›' | '˃' | '﹥' | '〉' => b'>',
        '·' | '•' | '∙' | '⋅' | '・' => b'.',
        'o' | 'O' | '□' | '☐' | '▢' | '◻' | '⬜' | '○' => b'o',
        'x' | 'X' | '×' => b'x',
        '–' | '—' | '−' | '─' | '━' | '═' | '┄' | '╌' => b'-',
        '│' | '┃' | '║' | '¦' | '┆' | '╎' => b'|',
        '\u{2500}'..='\u{257f}' => b'+',
        '[' | ']' | '(' | ')' | '"' | '\'' | '`' => b' ',
        '0'..='9' | ' ' | '.' | '_' | '-' | '*' | '?' | '|' | '+' | '=' | ':' => mark as u8,
        _ => OTHER,
    }
}

/// `margin` is how many characters of prefix to leave out; `usize::MAX` makes the line prose.
fn lay_out(number: usize, line: &str, margin: usize, wide: usize) -> Row {
    let mut row = Row { number, text: line.to_owned(), marks: Vec::new(), columns: Vec::new() };
    let typed: Vec<char> = line.chars().collect();
    let Some(kept) = typed.get(margin..).filter(|_| !line.contains("```")) else {
        return Row { marks: vec![OTHER], columns: vec![1], ..row };
    };
    // The comma after a quoted line of source code parts no fields.
    let kept = kept.strip_suffix(&['"', ',']).or(kept.strip_suffix(&['\'', ','])).unwrap_or(kept);
    let has_fields = kept.iter().any(|&mark| matches!(narrow(mark), ',' | ';'));
    let mut field_start = 0;
    for (index, &mark) in kept.iter().enumerate() {
        let drawn_with_neighbours = match (kept.get(index.wrapping_sub(1)), &kept[index..]) {
            (Some('[' | '('), [' ', ']' | ')', ..] | [']' | ')', ..]) => Some(b'o'),
            (_, ['/', '\\', ..]) => Some(b'^'),
            (_, ['\\', '/', ..]) => Some(b'v'),
            (Some('/'), ['\\', ..]) | (Some('\\'), ['/', ..]) => Some(b' '),
            _ => None,
        };
        match narrow(mark) {
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' => {}
            '\t' | ',' | ';' => {
                field_start = (row.marks.len() / FIELD_WIDTH + 1) * FIELD_WIDTH;
                row.marks.resize(field_start, b' ');
            }
            _ if drawn_with_neighbours.is_some() => row.marks.extend(drawn_with_neighbours),
            narrowed if has_fields && plain(narrowed) == b' ' && row.marks.len() == field_start => {}
            narrowed => {
                row.marks.push(plain(narrowed));
                row.marks.resize(row.marks.len() + if is_wide(mark) { wide - 1 } else { 0 }, b' ');
            }
        }
        row.columns.resize(row.marks.len(), margin + index + 1);
    }
    // An empty last field still counts toward the row's width.
    if field_start > 0 && row.marks.len() == field_start {
        row.marks.push(b' ');
    }
    row
}

/// An indent of spaces would push the first of a line's tab-separated fields out of step with the rest.
fn indents_before_tabs(lines: &[&str]) -> Vec<usize> {
    let indent = |line: &&str| line.chars().take_while(|&mark| narrow(mark) == ' ').count();
    let common = lines.iter().filter(|line| line.contains('\t')).map(indent).min().unwrap_or(0);
    lines.iter().map(|line| indent(line).min(common)).collect()
}

/// Wider margins that leave out a quote or comment prefix, if the whole grid is behind one.
fn without_prefix(lines: &[&str], margins: &[usize]) -> Option<Vec<usize>> {
    let rests: Vec<String> =
        lines.iter().zip(margins).map(|(line, &margin)| line.chars().skip(margin).map(narrow).collect()).collect();
    ["#", "//", ">", "--", "%", ";", "*"].into_iter().find_map(|prefix| {
        let width = |rest: &String| {
            let after =
                rest.trim_start().strip_prefix(prefix)?.trim_start_matches(|mark| prefix.contains(mark) || mark == '!');
            let is_prefix = "#//%>".contains(prefix) || after.is_empty() || after.starts_with([' ', '\t']);
            (is_prefix && !(prefix == ";" && after.contains(';'))).then(|| rest.len() - after.len())
        };
        let is_grid_row = |rest: &String| {
            let row = lay_out(0, rest, 0, 1);
            !row.is_prose() && (row.has_sign() || rest.split_whitespace().count() >= 3)
        };
        let behind = rests.iter().filter_map(width).count() >= 3
            || rests.iter().filter(|rest| !rest.trim().is_empty()).all(|rest| width(rest).is_some());
        // A space after the prefix is part of it only if every line has one.
        let space = rests
            .iter()
            .all(|rest| width(rest).is_none_or(|width| rest[width..].is_empty() || rest[width..].starts_with(' ')));
        let widen = |(rest, &margin): (&String, &usize)| match width(rest) {
            Some(width) => margin.saturating_add(width + usize::from(space && width < rest.len())),
            None if rest.trim().is_empty() => margin,
            None => usize::MAX,
        };
        let applies = behind
            && rests.iter().any(|rest| width(rest).is_some())
            && !rests.iter().any(|rest| width(rest).is_none() && is_grid_row(rest));
        applies.then(|| rests.iter().zip(margins).map(widen).collect())
    })
}
