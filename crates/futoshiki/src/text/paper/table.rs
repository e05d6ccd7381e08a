//! Tables: from a spreadsheet, in Markdown, or ruled.

use super::labels::is_label;
use super::mark::spelling;
use super::{Line, Mark};

/// Fields are laid out this far apart, so that a few marks can share one.
pub const FIELD_WIDTH: usize = 8;
/// What programs write in an empty field.
const NOTHINGS: [&str; 5] = ["na", "n/a", "nan", "none", "null"];

#[derive(Clone, Copy, PartialEq)]
pub struct Table {
    pub delimiter: char,
    pub skips_empty_lines: bool,
}

impl Table {
    /// The ways that the lines are a table, if any.
    pub fn all(lines: &[Line<'_>]) -> Vec<Self> {
        let tables = ['\t', ';', ',', '|'].map(|delimiter| Self { delimiter, skips_empty_lines: false });
        let Some(table) = tables.into_iter().find(|table| table.fits(lines)) else { return Vec::new() };
        // Where every row spells out all of its fields, an empty line need not be a row.
        let rows = table.rows(lines);
        if table.is_even(rows) && rows.iter().any(|line| table.is_empty(line)) {
            vec![table, Self { skips_empty_lines: true, ..table }]
        } else {
            vec![table]
        }
    }

    pub fn lay_out<'a>(self, lines: &[Line<'a>]) -> Vec<Line<'a>> {
        // A line of single dashes is a row, if dashes stand for empty cells or gaps.
        let has_dashes = |line: &&Line<'_>| self.is_row(line) && line.has(|mark| mark.plain == b'-');
        let has_one_rule = self.delimiter == '|' && lines.iter().filter(has_dashes).count() == 1;
        let is_border = |line: &Line<'_>| {
            let is_long = line.marks.windows(2).any(|pair| pair.iter().all(|mark| b"-=:".contains(&mark.plain)));
            self.delimiter == '|' && line.is_rule() && (is_long || has_one_rule)
        };
        let is_kept = |line: &&Line<'a>| !(is_border(line) || self.skips_empty_lines && self.is_empty(line));
        lines.iter().filter(is_kept).map(|line| self.place(line)).collect()
    }

    fn place<'a>(self, line: &Line<'a>) -> Line<'a> {
        let (mut marks, mut end) = (Vec::new(), 0);
        for (index, field) in self.fields(line).enumerate().filter(|_| !self.is_empty(line)) {
            let start = (index * FIELD_WIDTH).max(end);
            marks.extend((start..).zip(field).filter(|(_, mark)| mark.has_ink()).map(|(x, &mark)| Mark { x, ..mark }));
            end = start + field.len().max(1);
        }
        Line { marks, end, remark: line.remark.clone(), ..*line }
    }

    fn is_delimiter(self, mark: &Mark) -> bool {
        mark.narrow() == self.delimiter || self.delimiter == '|' && mark.is_bar()
    }

    /// Whether it has no fields, as opposed to empty ones.
    fn is_empty(self, line: &Line<'_>) -> bool {
        line.is_all(|mark| mark.narrow() == ' ')
    }

    /// What each field holds.
    fn fields<'a>(self, line: &'a Line<'_>) -> impl Iterator<Item = &'a [Mark]> {
        let mut marks = &line.marks[..];
        if self.delimiter == '|' {
            marks = trim(marks);
            marks = marks.split_first().filter(|(first, _)| first.is_bar()).map_or(marks, |(_, rest)| rest);
            marks = marks.split_last().filter(|(last, _)| last.is_bar()).map_or(marks, |(_, rest)| rest);
        }
        marks.split(move |mark| self.is_delimiter(mark)).map(content)
    }

    /// Its first field may be a label.
    fn is_row(self, line: &Line<'_>) -> bool {
        self.fields(line).nth(2).is_some() && !self.fields(line).skip(1).flatten().any(|mark| mark.is_prose())
    }

    /// From the first row to the last.
    fn rows<'a, 'b>(self, lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
        let first = lines.iter().position(|line| self.is_row(line)).unwrap_or(lines.len());
        let last = lines.iter().rposition(|line| self.is_row(line));
        &lines[first..last.map_or(first, |last| last + 1)]
    }

    fn is_even(self, rows: &[Line<'_>]) -> bool {
        let mut counts = rows.iter().filter(|line| self.is_row(line)).map(|line| self.fields(line).count());
        counts.next().is_some_and(|first| counts.all(|count| count == first))
    }

    /// Tabs also indent drawings, and bars also fill their gaps, so those two have more to show.
    fn fits(self, lines: &[Line<'_>]) -> bool {
        let span = self.rows(lines);
        let rows: Vec<&Line<'_>> = span.iter().filter(|line| self.is_row(line) && !line.is_rule()).collect();
        let ink = |field: &[Mark]| field.iter().filter(|mark| mark.has_ink()).count();
        let fullest =
            rows.iter().flat_map(|line| self.fields(line)).filter(|field| !is_label(field)).map(ink).max().unwrap_or(0);
        match self.delimiter {
            '\t' => {
                let has_inner_tab = |line: &Line<'_>| {
                    line.marks.iter().skip_while(|mark| !mark.has_ink()).any(|mark| mark.typed == '\t')
                };
                fullest <= 2 && rows.iter().filter(|line| has_inner_tab(line)).count() >= 2
            }
            '|' => {
                let is_markdown = span.iter().filter(|line| line.is_rule()).count() == 1;
                let is_unbroken = span.iter().all(|line| line.has(Mark::is_bar) || line.is_rule() || !line.is_drawn());
                rows.len() >= 2 && fullest <= 1 && is_unbroken && (is_markdown || self.is_even(span))
            }
            _ => span.iter().filter(|line| self.is_row(line)).count() >= 2,
        }
    }
}

fn trim(marks: &[Mark]) -> &[Mark] {
    let start = marks.iter().position(|mark| mark.has_ink()).unwrap_or(0);
    &marks[start..marks.iter().rposition(|mark| mark.has_ink()).map_or(0, |last| last + 1)]
}

/// A field without what programs and Markdown add: padding, quotes, the `.0` of `3.0`, `**` and `\`.
fn content(field: &[Mark]) -> &[Mark] {
    let field = trim(field);
    if field.len() < 2 {
        return field;
    }
    match spelling(field).as_bytes() {
        [b'0'..=b'9', b'.' | b',', zeros @ ..] if !zeros.is_empty() && zeros.iter().all(|&zero| zero == b'0') => {
            &field[..1]
        }
        [b'*', b'*', _, b'*', b'*'] => &field[2..3],
        [b'\\', b'<' | b'>' | b'^' | b'_' | b'*' | b'-' | b'.'] => &field[1..],
        word if NOTHINGS.iter().any(|nothing| word.eq_ignore_ascii_case(nothing.as_bytes())) => &[],
        _ => field,
    }
}

/// In a ruled table, the top border shows where the cells are. The empty ones get a mark.
pub fn mark_empty_boxes(lines: &mut [Line<'_>]) {
    let Some(top) = lines.iter().position(|line| boxes(line).len() >= 3) else { return };
    let boxes = boxes(&lines[top]);
    for line in lines[top..].iter_mut().filter(|line| !line.has(Mark::is_sign_down)) {
        let wall = |x: usize| {
            let index = line.marks.binary_search_by_key(&x, |mark| mark.x).ok()?;
            (line.marks[index].is_bar() || line.marks[index].is_sign_across()).then_some(index)
        };
        let walls: Option<Vec<_>> = boxes.iter().map(|&(left, right)| wall(left).zip(wall(right))).collect();
        for (left, right) in walls.into_iter().flatten().filter(|&(left, right)| left + 1 == right) {
            let x = line.marks[left].x.midpoint(line.marks[right].x);
            line.marks.push(Mark { plain: b'o', x, ..line.marks[left] });
        }
        line.marks.sort_by_key(|mark| mark.x);
    }
}

/// Where the two corners of each `+---+` or `+ - +` in a border are.
fn boxes(line: &Line<'_>) -> Vec<(usize, usize)> {
    let corners = (0..line.marks.len()).filter(|&index| line.marks[index].plain == b'+');
    let pairs = corners.clone().zip(corners.skip(1)).filter(|&(left, right)| left + 1 < right);
    if line.is_rule() {
        pairs.map(|(left, right)| (line.marks[left].x, line.marks[right].x)).collect()
    } else {
        Vec::new()
    }
}
