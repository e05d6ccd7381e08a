//! Cuts away what stands beside a grid: quote and comment prefixes on the left, remarks on the right.

use super::labels::is_label;
use super::mark::spelling;
use super::{Line, Mark};

const PREFIXES: [&str; 7] = ["#", "//", ">", "--", "%", ";", "*"];
const MOST_PREFIXES: usize = 3;
/// How much of a remark is quoted back.
const LONGEST_QUOTE: usize = 24;

/// The text's lines with more and then less cut away, as a prefix or a remark may turn out to be part of the grid.
pub fn versions(text: &str) -> Vec<Vec<Line<'_>>> {
    let as_line = |(number, text)| {
        let mut line = Line { number, text, marks: Mark::all(text, number), end: 0, remark: None };
        if text.contains("```") {
            set_aside(&mut line);
        }
        line
    };
    let mut versions: Vec<Vec<Line<'_>>> = vec![(1..).zip(text.lines()).map(as_line).collect()];
    for _ in 0..MOST_PREFIXES {
        let Some((prefix, lines)) = PREFIXES.iter().find_map(|&it| Some((it, without_prefix(&versions[0], it)?)))
        else {
            break;
        };
        // Two dashes left in place would pass for fillers, and hide any squeezing of spaces.
        if prefix == "--" {
            versions.remove(0);
        }
        versions.insert(0, lines);
    }
    versions.into_iter().flat_map(|lines| [without_remarks(&lines), Some(lines)]).flatten().collect()
}

/// Makes the line count as prose.
fn set_aside(line: &mut Line<'_>) {
    line.marks = vec![Mark::new('#', line.number, 1)];
}

/// None unless the whole grid is behind the prefix.
fn without_prefix<'a>(lines: &[Line<'a>], prefix: &str) -> Option<Vec<Line<'a>>> {
    let lengths: Vec<Option<usize>> = lines.iter().map(|line| prefix_length(&line.marks, prefix)).collect();
    let mut others = lines.iter().zip(&lengths).filter(|(line, length)| length.is_none() && line.has(Mark::has_ink));
    let count = lengths.iter().flatten().count();
    let is_grid_row = |line: &Line<'_>| {
        !line.is_prose() && (line.has(Mark::is_sign) || spelling(&line.marks).split_whitespace().count() >= 3)
    };
    if count == 0 || count < 3 && others.clone().next().is_some() || others.any(|(line, _)| is_grid_row(line)) {
        return None;
    }
    // A space after the prefix is part of it only if every line has one.
    let mut next = lines.iter().zip(&lengths).filter_map(|(line, &length)| line.marks.get(length?));
    let space = usize::from(next.all(|mark| mark.narrow() == ' '));
    let mut lines = lines.to_vec();
    for (line, length) in lines.iter_mut().zip(lengths) {
        match length {
            Some(length) => {
                line.marks.drain(..line.marks.len().min(length + space));
                line.text = line.text.trim_start().trim_start_matches(|mark| prefix.contains(mark));
            }
            None if line.has(Mark::has_ink) => set_aside(line),
            None => {}
        }
    }
    Some(lines)
}

/// How many marks the prefix takes, with its indent and any repeats, as in `  ///`.
fn prefix_length(marks: &[Mark], prefix: &str) -> Option<usize> {
    let text = spelling(marks);
    let rest = text.trim_start().strip_prefix(prefix)?.trim_start_matches(|mark| prefix.contains(mark) || mark == '!');
    let stands_apart = rest.is_empty() || rest.starts_with([' ', '\t']);
    let is_prefix = match prefix {
        "--" | "*" => stands_apart,
        ";" => stands_apart && !rest.contains(';'),
        _ => true,
    };
    is_prefix.then(|| text.len() - rest.len())
}

/// None if there are no remarks.
fn without_remarks<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let mut lines = lines.to_vec();
    let mut indent_above = 0;
    for line in &mut lines {
        let Some(indent) = line.marks.iter().position(|mark| mark.has_ink()) else { continue };
        if let Some(start) = remark_start(&line.marks, indent, indent_above) {
            line.remark = Some(quote(&line.marks.split_off(start)));
            while line.marks.pop_if(|mark| matches!(mark.narrow(), ' ' | '(' | '[')).is_some() {}
        }
        indent_above = indent;
    }
    lines.iter().any(|line| line.remark.is_some()).then_some(lines)
}

fn remark_start(marks: &[Mark], indent: usize, indent_above: usize) -> Option<usize> {
    let word = first_word(&marks[indent..]);
    let after_label = if is_label(word) { indent + word.len() } else { 0 };
    let last = marks.len() - 1;
    let first_prose = (after_label..last).find(|&index| marks[index].is_prose()).unwrap_or(last);
    // A remark may stand alone, beside an empty line of the grid. But at the left edge, `<---` is a row of signs.
    let earliest = if indent > indent_above + 1 { indent } else { indent + 1 };
    (earliest..=first_prose).find(|&start| {
        let (before, rest) = marks.split_at(start);
        !before[start - 1].has_ink() && rest[0].has_ink() && (is_arrow(rest) || is_aside(before, rest))
    })
}

fn quote(remark: &[Mark]) -> String {
    let quoted = remark.iter().take(LONGEST_QUOTE).map(|mark| mark.narrow()).filter(|mark| !mark.is_control());
    let more = if remark.len() > LONGEST_QUOTE { "…" } else { "" };
    quoted.collect::<String>().trim_end_matches([' ', ')', ']']).to_owned() + more
}

fn first_word(marks: &[Mark]) -> &[Mark] {
    marks.split(|mark| !mark.has_ink()).next().unwrap_or_default()
}

/// Such as `<--`, `<==` or `->`.
fn is_arrow(rest: &[Mark]) -> bool {
    let word = first_word(rest);
    let is_shaft = |marks: &[Mark]| {
        marks.iter().all(|mark| mark.plain == b'-') || marks.len() > 1 && marks.iter().all(|mark| mark.plain == b'=')
    };
    let shaft = word.iter().skip(1).take_while(|mark| b"-=".contains(&mark.plain)).count();
    match word {
        [head, tail @ ..] if head.plain == b'<' && shaft > 0 => {
            is_shaft(&tail[..shaft]) && tail.get(shaft).is_none_or(|next| next.is_prose())
        }
        [tail @ .., head] if head.plain == b'>' && !tail.is_empty() => is_shaft(tail),
        [head, ..] => "←⟵⇐⬅".contains(head.typed),
        [] => false,
    }
}

/// A comment as in source code, or words that are set apart: in brackets, after two spaces or in a last field.
fn is_aside(before: &[Mark], rest: &[Mark]) -> bool {
    let word = first_word(rest);
    let is_word = word.len() > 1 && word.iter().any(|mark| mark.is_prose() && mark.typed.is_alphabetic());
    let is_apart = match before {
        [.., last] if ",;\t".contains(last.typed) => is_word && !rest.iter().any(|mark| mark.typed == last.typed),
        [.., second_last, _] => !second_last.has_ink(),
        _ => false,
    };
    is_word && is_apart || matches!(spelling(word).as_str(), "#" | "//")
}
