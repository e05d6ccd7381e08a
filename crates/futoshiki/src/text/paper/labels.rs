//! Row and column labels: numbers or letters that count up along an edge of the grid.

use super::mark::spelling;
use super::{Line, Mark, Sheet};

/// The place in a count that a label stands for: `2`, `B`, `b` and `r2` are all 2.
fn place(label: &[Mark]) -> Option<usize> {
    let label = spelling(Some(label).filter(|label| label.len() <= 3)?).to_ascii_lowercase();
    match label.as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        _ => label.strip_prefix(['r', 'c']).unwrap_or(&label).parse().ok(),
    }
}

pub fn is_label(marks: &[Mark]) -> bool {
    place(marks).is_some()
}

fn counts_up(places: &[usize]) -> bool {
    places.len() >= 3 && places[0] <= 1 && places.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// Without a line such as `1 2 3 4` above or below the grid. Letters need no help, as they are prose.
pub fn without_column_labels<'a>(sheet: &Sheet<'a>) -> Option<Sheet<'a>> {
    let is_labels = |line: &Line<'_>| {
        let words = line.words().flat_map(|word| word.split(|mark| !mark.narrow().is_ascii_digit()));
        let places: Vec<usize> = words.filter_map(place).collect();
        !line.has(Mark::is_sign) && counts_up(&places)
    };
    let is_wide =
        |line: &Line<'_>| line.is_drawn() && !line.is_rule() && (line.words().count() >= 3 || line.has(Mark::is_bar));
    let ends = [sheet.lines.iter().position(is_wide)?, sheet.lines.iter().rposition(is_wide)?];
    let numbers: Vec<usize> =
        ends.iter().map(|&end| &sheet.lines[end]).filter(|line| is_labels(line)).map(|line| line.number).collect();
    let lines = sheet.lines.iter().filter(|line| !numbers.contains(&line.number));
    (!numbers.is_empty()).then(|| Sheet { lines: lines.cloned().collect(), omits_labels: true, ..*sheet })
}

/// Without the labels at the start of the rows.
pub fn without_row_labels<'a>(sheet: &Sheet<'a>) -> Option<Sheet<'a>> {
    let mut labels: Vec<RowLabel> = Vec::new();
    for label in sheet.lines.iter().enumerate().filter_map(|(index, line)| RowLabel::of(index, line)) {
        match labels.last() {
            Some(last) if label.place == last.place + 1 && label.start.abs_diff(last.start) <= 1 => labels.push(label),
            // `A` and `V` are also signs.
            Some(last) if label.start > last.end => {}
            _ if labels.len() < 3 && label.place <= 1 => labels = vec![label],
            _ => {}
        }
    }
    let (first, last) = (labels.first()?.index, labels.get(2..)?.last()?.index);
    let left = labels.iter().map(|label| label.end).max()?;
    // A first column of clues may count up for a while, but then the grid has other marks in that column.
    let is_in_the_way = |index: usize| {
        let Some(line) = sheet.lines.get(index).filter(|line| line.is_drawn() && !line.is_rule()) else { return false };
        let is_in_grid = (first..=last).contains(&index) || line.words().count() >= 3;
        is_in_grid && line.marks[0].x < left && labels.iter().all(|label| label.index != index)
    };
    if (first.saturating_sub(2)..=last + 2).any(is_in_the_way) {
        return None;
    }
    let mut lines = sheet.lines.clone();
    for label in &labels {
        lines[label.index].marks.retain(|mark| mark.x >= left);
    }
    Some(Sheet { lines, left: sheet.ruler.next_column(left), omits_labels: true, ..*sheet })
}

struct RowLabel {
    /// Of its line in the sheet.
    index: usize,
    place: usize,
    start: usize,
    end: usize,
}

impl RowLabel {
    /// A line's first word, if that is a label, alone or as in `2:`, `2.` or `B|`.
    fn of(index: usize, line: &Line<'_>) -> Option<Self> {
        let word = line.words().next()?;
        let label = leading_label(word);
        let last = match &word[label.len()..] {
            [stop] if b":.".contains(&stop.plain) => stop,
            [next, ..] if !next.is_bar() => return None,
            _ => label.last()?,
        };
        let is_prose = line.marks[label.len()..].iter().any(|mark| mark.is_prose());
        Some(Self { index, place: place(label).filter(|_| !is_prose)?, start: word[0].x, end: last.end() })
    }
}

/// The letters and digits at the start of a word.
fn leading_label(word: &[Mark]) -> &[Mark] {
    word.split(|mark| !mark.narrow().is_ascii_alphanumeric()).next().unwrap_or_default()
}
