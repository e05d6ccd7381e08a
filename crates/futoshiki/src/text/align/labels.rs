//! Row and column labels: numbers or letters that count up along an edge of the grid.

use super::token::spelling;
use super::{AlignedText, TextLine, Token};

/// The number that a label stands for: `2`, `B`, `b` and `r2` are all 2.
fn ordinal(label: &[Token]) -> Option<usize> {
    let label = spelling(Some(label).filter(|label| label.len() <= 3)?).to_ascii_lowercase();
    match label.as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        _ => label.strip_prefix(['r', 'c']).unwrap_or(&label).parse().ok(),
    }
}

pub fn is_label(tokens: &[Token]) -> bool {
    ordinal(tokens).is_some()
}

/// Whether at least three numbers count up by one, from 0 or 1.
pub fn counts_up(ordinals: &[usize]) -> bool {
    ordinals.len() >= 3 && ordinals[0] <= 1 && ordinals.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// The text without a line such as `1 2 3 4` above or below the grid, if it has one. A line of letters can stay, as it
/// is ignored as prose.
pub fn without_column_labels<'a>(aligned: &AlignedText<'a>) -> Option<AlignedText<'a>> {
    let is_labels = |line: &TextLine<'_>| {
        let words = line.words().flat_map(|word| word.split(|token| !token.narrow().is_ascii_digit()));
        let ordinals: Vec<usize> = words.filter_map(ordinal).collect();
        !line.has(Token::is_sign) && counts_up(&ordinals)
    };
    let is_wide = |line: &TextLine<'_>| {
        line.is_drawn() && !line.is_border() && (line.words().count() >= 3 || line.has(Token::is_bar))
    };
    let ends = [aligned.lines.iter().position(is_wide)?, aligned.lines.iter().rposition(is_wide)?];
    let numbers: Vec<usize> =
        ends.iter().map(|&end| &aligned.lines[end]).filter(|line| is_labels(line)).map(|line| line.number).collect();
    let lines = aligned.lines.iter().filter(|line| !numbers.contains(&line.number));
    (!numbers.is_empty()).then(|| AlignedText { lines: lines.cloned().collect(), omits_labels: true, ..*aligned })
}

/// The text without the labels at the start of its rows, if at least three of them count up.
pub fn without_row_labels<'a>(aligned: &AlignedText<'a>) -> Option<AlignedText<'a>> {
    let mut labels: Vec<RowLabel> = Vec::new();
    for label in aligned.lines.iter().enumerate().filter_map(|(index, line)| RowLabel::of(index, line)) {
        match labels.last() {
            Some(last) if label.ordinal == last.ordinal + 1 && label.start.abs_diff(last.start) <= 1 => {
                labels.push(label)
            }
            // An `A` or `V` to the right of the labels is a sign, and does not interrupt the count.
            Some(last) if label.start > last.end => {}
            _ if labels.len() < 3 && label.ordinal <= 1 => labels = vec![label],
            _ => {}
        }
    }
    let (first, last) = (labels.first()?.index, labels.get(2..)?.last()?.index);
    let left = labels.iter().map(|label| label.end).max()?;
    // A first column of clues may count up by chance, but then other lines of the grid have tokens in that column too.
    let is_in_the_way = |index: usize| {
        let Some(line) = aligned.lines.get(index).filter(|line| line.is_drawn() && !line.is_border()) else {
            return false;
        };
        let is_in_grid = (first..=last).contains(&index) || line.words().count() >= 3;
        is_in_grid && line.tokens[0].x < left && labels.iter().all(|label| label.index != index)
    };
    if (first.saturating_sub(2)..=last + 2).any(is_in_the_way) {
        return None;
    }
    let mut lines = aligned.lines.clone();
    for label in &labels {
        lines[label.index].tokens.retain(|token| token.x >= left);
    }
    Some(AlignedText { lines, left: aligned.model.next_column(left), omits_labels: true, ..*aligned })
}

struct RowLabel {
    /// The index of its line in the text.
    index: usize,
    ordinal: usize,
    /// The text columns at which it starts and ends.
    start: usize,
    end: usize,
}

impl RowLabel {
    /// The line's first word, if that is a label. It may stand alone, or be written as `2:`, `2.` or `B|`.
    fn of(index: usize, line: &TextLine<'_>) -> Option<Self> {
        let word = line.words().next()?;
        let label = leading_label(word);
        let last = match &word[label.len()..] {
            [stop] if b":.".contains(&stop.ascii) => stop,
            [next, ..] if !next.is_bar() => return None,
            _ => label.last()?,
        };
        let is_prose = line.tokens[label.len()..].iter().any(|token| token.is_prose());
        Some(Self { index, ordinal: ordinal(label).filter(|_| !is_prose)?, start: word[0].x, end: last.end() })
    }
}

/// The letters and digits at the start of a word.
fn leading_label(word: &[Token]) -> &[Token] {
    word.split(|token| !token.narrow().is_ascii_alphanumeric()).next().unwrap_or_default()
}
