//! Tables from a spreadsheet, in Markdown, or drawn with ruled lines.

use super::labels::is_label;
use super::token::spelling;
use super::{TextLine, Token};

/// Fields are aligned this many columns apart, so that a few tokens can share one.
pub const FIELD_WIDTH: usize = 8;
/// What programs write in an empty field.
const MISSING_VALUES: [&str; 5] = ["na", "n/a", "nan", "none", "null"];

#[derive(Clone, Copy, PartialEq)]
pub struct Table {
    pub delimiter: char,
    pub skips_empty_lines: bool,
}

impl Table {
    /// The ways to read the lines as a table. There are none if they are not one.
    pub fn all(lines: &[TextLine<'_>]) -> Vec<Self> {
        let tables = ['\t', ';', ',', '|'].map(|delimiter| Self { delimiter, skips_empty_lines: false });
        let Some(table) = tables.into_iter().find(|table| table.fits(lines)) else { return Vec::new() };
        // Where every row spells out all of its fields, an empty line need not be a row.
        let rows = table.rows(lines);
        if table.has_equal_rows(rows) && rows.iter().any(|line| table.is_empty(line)) {
            vec![table, Self { skips_empty_lines: true, ..table }]
        } else {
            vec![table]
        }
    }

    /// Gives each field its column, and drops the table's borders.
    pub fn align<'a>(self, lines: &[TextLine<'a>]) -> Vec<TextLine<'a>> {
        // A line of single dashes is a border only if no other row has dashes, as they may stand for empty cells or
        // gaps.
        let has_dashes = |line: &&TextLine<'_>| self.is_row(line) && line.has(|token| token.ascii == b'-');
        let has_one_rule = self.delimiter == '|' && lines.iter().filter(has_dashes).count() == 1;
        let is_border = |line: &TextLine<'_>| {
            let is_long = line.tokens.windows(2).any(|pair| pair.iter().all(|token| b"-=:".contains(&token.ascii)));
            self.delimiter == '|' && line.is_border() && (is_long || has_one_rule)
        };
        let is_kept = |line: &&TextLine<'a>| !(is_border(line) || self.skips_empty_lines && self.is_empty(line));
        lines.iter().filter(is_kept).map(|line| self.align_line(line)).collect()
    }

    fn align_line<'a>(self, line: &TextLine<'a>) -> TextLine<'a> {
        let (mut tokens, mut end) = (Vec::new(), 0);
        for (index, field) in self.fields(line).enumerate().filter(|_| !self.is_empty(line)) {
            let start = (index * FIELD_WIDTH).max(end);
            tokens.extend(
                (start..)
                    .zip(field)
                    .filter(|(_, token)| token.is_significant())
                    .map(|(x, &token)| Token { x, ..token }),
            );
            end = start + field.len().max(1);
        }
        TextLine { tokens, end, comment: line.comment.clone(), ..*line }
    }

    fn is_delimiter(self, token: &Token) -> bool {
        token.narrow() == self.delimiter || self.delimiter == '|' && token.is_bar()
    }

    /// Whether the line has no fields at all, as opposed to empty ones.
    fn is_empty(self, line: &TextLine<'_>) -> bool {
        line.is_all(|token| token.narrow() == ' ')
    }

    /// The content of each field. The bars at either end of a Markdown row do not make fields.
    fn fields<'a>(self, line: &'a TextLine<'_>) -> impl Iterator<Item = &'a [Token]> {
        let mut tokens = &line.tokens[..];
        if self.delimiter == '|' {
            tokens = trim(tokens);
            tokens = tokens.split_first().filter(|(first, _)| first.is_bar()).map_or(tokens, |(_, rest)| rest);
            tokens = tokens.split_last().filter(|(last, _)| last.is_bar()).map_or(tokens, |(_, rest)| rest);
        }
        tokens.split(move |token| self.is_delimiter(token)).map(content)
    }

    /// Whether the line has three or more fields and no prose. The first field is exempt, as it may be a label.
    fn is_row(self, line: &TextLine<'_>) -> bool {
        self.fields(line).nth(2).is_some() && !self.fields(line).skip(1).flatten().any(|token| token.is_prose())
    }

    /// The lines from the table's first row to its last.
    fn rows<'a, 'b>(self, lines: &'a [TextLine<'b>]) -> &'a [TextLine<'b>] {
        let first = lines.iter().position(|line| self.is_row(line)).unwrap_or(lines.len());
        let last = lines.iter().rposition(|line| self.is_row(line));
        &lines[first..last.map_or(first, |last| last + 1)]
    }

    /// Whether every row has the same number of fields.
    fn has_equal_rows(self, rows: &[TextLine<'_>]) -> bool {
        let mut counts = rows.iter().filter(|line| self.is_row(line)).map(|line| self.fields(line).count());
        counts.next().is_some_and(|first| counts.all(|count| count == first))
    }

    /// Whether the lines are a table with this delimiter. Tabs and bars need more evidence than commas, because
    /// drawings are indented with tabs and have bars in their gaps.
    fn fits(self, lines: &[TextLine<'_>]) -> bool {
        let span = self.rows(lines);
        let rows: Vec<&TextLine<'_>> = span.iter().filter(|line| self.is_row(line) && !line.is_border()).collect();
        let token_count = |field: &[Token]| field.iter().filter(|token| token.is_significant()).count();
        let most_in_a_field = rows
            .iter()
            .flat_map(|line| self.fields(line))
            .filter(|field| !is_label(field))
            .map(token_count)
            .max()
            .unwrap_or(0);
        match self.delimiter {
            '\t' => {
                let has_inner_tab = |line: &TextLine<'_>| {
                    line.tokens.iter().skip_while(|token| !token.is_significant()).any(|token| token.typed == '\t')
                };
                most_in_a_field <= 2 && rows.iter().filter(|line| has_inner_tab(line)).count() >= 2
            }
            '|' => {
                let is_markdown = span.iter().filter(|line| line.is_border()).count() == 1;
                let is_unbroken =
                    span.iter().all(|line| line.has(Token::is_bar) || line.is_border() || !line.is_drawn());
                rows.len() >= 2 && most_in_a_field <= 1 && is_unbroken && (is_markdown || self.has_equal_rows(span))
            }
            _ => span.iter().filter(|line| self.is_row(line)).count() >= 2,
        }
    }
}

fn trim(tokens: &[Token]) -> &[Token] {
    let start = tokens.iter().position(|token| token.is_significant()).unwrap_or(0);
    &tokens[start..tokens.iter().rposition(|token| token.is_significant()).map_or(0, |last| last + 1)]
}

/// A field without what programs and Markdown add: padding, quotes, the `.0` of `3.0`, `**` and `\`.
fn content(field: &[Token]) -> &[Token] {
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
        word if MISSING_VALUES.iter().any(|missing| word.eq_ignore_ascii_case(missing.as_bytes())) => &[],
        _ => field,
    }
}

/// Puts a blank in each empty box of a ruled table, so that it can be read like any drawing with blanks. The top border
/// shows where the boxes are.
pub fn fill_empty_boxes(lines: &mut [TextLine<'_>]) {
    let Some(top) = lines.iter().position(|line| boxes(line).len() >= 3) else { return };
    let boxes = boxes(&lines[top]);
    for line in lines[top..].iter_mut().filter(|line| !line.has(Token::is_vertical_sign)) {
        let wall = |x: usize| {
            let index = line.tokens.binary_search_by_key(&x, |token| token.x).ok()?;
            (line.tokens[index].is_bar() || line.tokens[index].is_horizontal_sign()).then_some(index)
        };
        let walls: Option<Vec<_>> = boxes.iter().map(|&(left, right)| wall(left).zip(wall(right))).collect();
        for (left, right) in walls.into_iter().flatten().filter(|&(left, right)| left + 1 == right) {
            let x = line.tokens[left].x.midpoint(line.tokens[right].x);
            line.tokens.push(Token { ascii: b'o', x, ..line.tokens[left] });
        }
        line.tokens.sort_by_key(|token| token.x);
    }
}

/// The columns of the left and right corners of each `+---+` or `+ - +` in a border.
fn boxes(line: &TextLine<'_>) -> Vec<(usize, usize)> {
    let corners = (0..line.tokens.len()).filter(|&index| line.tokens[index].ascii == b'+');
    let pairs = corners.clone().zip(corners.skip(1)).filter(|&(left, right)| left + 1 < right);
    if line.is_border() {
        pairs.map(|(left, right)| (line.tokens[left].x, line.tokens[right].x)).collect()
    } else {
        Vec::new()
    }
}
