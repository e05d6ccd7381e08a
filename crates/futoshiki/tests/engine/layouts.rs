//! Round trips through random mixes of the ways that people draw a grid.

use futoshiki::text::{draw, read, read_bytes};
use futoshiki::{Cell, Puzzle, Side};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

#[derive(Clone, Copy, Debug)]
enum Spacing {
    Columns(usize),
    /// Wide only where a sign needs room.
    Uneven,
    Fields(&'static str),
    /// One character a column in the sign rows.
    Packed,
    Table,
}

#[derive(Clone, Debug)]
struct Habits {
    blank: &'static str,
    filler: &'static str,
    signs: [&'static str; 4],
    spacing: Spacing,
    space: &'static str,
    trims: bool,
    frame: &'static str,
    prefix: &'static str,
    above: &'static str,
    below: &'static str,
    newline: &'static str,
}

prop_compose! {
    fn habits()(
        blank in select(&[".", "_", "0", "x", "-", "*", "?", "·", "□", " "][..]),
        filler in select(&[" ", " ", " ", " ", "-", "|", ".", "_", "0"][..]),
        signs in select(&[["<", ">", "^", "v"], ["<", ">", "A", "V"], ["<", ">", "∧", "∨"], ["<", ">", "Λ", "V"], ["<", ">", "˄", "˅"], ["＜", "＞", "＾", "ｖ"], ["<", ">", "<", ">"]][..]),
        spacing in select(&[Spacing::Columns(2), Spacing::Columns(4), Spacing::Columns(6), Spacing::Uneven, Spacing::Fields("\t"), Spacing::Fields(","), Spacing::Fields(";"), Spacing::Fields(", "), Spacing::Packed, Spacing::Table][..]),
        space in select(&[" ", " ", "\u{a0}"][..]),
        trims in any::<bool>(),
        frame in select(&["", "", "", "|", "│"][..]),
        prefix in select(&["", "", "", "    ", "> ", "# ", "// ", "-- "][..]),
        above in select(&["", "", "Futoshiki no. 412, 3 May 2027\n\n", "```\n", "2027-05-03\n", "\u{feff}", "# Hard\n", "Puzzle\n======\n"][..]),
        below in select(&["", "\n", "\n```\n", "\n\n-- \nSent from my phone\n", "\n\nThanks!"][..]),
        newline in select(&["\n", "\r\n"][..]),
    ) -> Habits {
        Habits { blank, filler, signs, spacing, space, trims, frame, prefix, above, below, newline }
    }
}

fn write(puzzle: &Puzzle, habits: &Habits) -> String {
    let (size, last) = (puzzle.size(), puzzle.size().get() - 1);
    let filler = match (habits.spacing, habits.filler) {
        _ if habits.blank == " " => " ",
        (Spacing::Packed, " " | "|") => "-",
        (Spacing::Table | Spacing::Uneven, _) => " ",
        (_, filler) => filler,
    };
    let sign = |cell: Cell, side: Side, empty: &'static str| match puzzle.sign(cell, side) {
        Some(sign) => habits.signs[2 * usize::from(side == Side::Down) + usize::from(sign.larger == cell)],
        None => empty,
    };
    let is_wide =
        |column: u8| size.cells().any(|cell| cell.column() == column && puzzle.sign(cell, Side::Right).is_some());
    let mut lines = Vec::new();
    for row in 0..=last {
        let (mut cells, mut signs) = (String::new(), String::new());
        for cell in size.cells().filter(|cell| cell.row() == row) {
            let digit = puzzle.given(cell).map_or(habits.blank.to_owned(), |digit| digit.to_string());
            let no_sign = if filler == "|" { "-" } else { filler };
            let (right, down, is_last) =
                (sign(cell, Side::Right, filler), sign(cell, Side::Down, no_sign), cell.column() == last);
            let (across, between) = match habits.spacing {
                Spacing::Table => {
                    cells += &format!(" {digit} {}", sign(cell, Side::Right, "|"));
                    signs += &format!("-{}-+", sign(cell, Side::Down, "-"));
                    continue;
                }
                _ if is_last => (String::new(), String::new()),
                Spacing::Columns(width) => (format!("{right:^0$}", width - 1), format!("{no_sign:^0$}", width - 1)),
                Spacing::Uneven if is_wide(cell.column()) => (format!(" {right} "), "   ".to_owned()),
                Spacing::Uneven => ("  ".to_owned(), "  ".to_owned()),
                Spacing::Fields(by) => (format!("{by}{}{by}", right.trim()), format!("{by}{}{by}", no_sign.trim())),
                Spacing::Packed => (right.to_owned(), String::new()),
            };
            cells += &(digit + &across);
            signs += &(down.to_owned() + &between);
        }
        match habits.spacing {
            Spacing::Table if row == 0 => {
                lines.extend(["+---".repeat(usize::from(last) + 1) + "+", format!("|{cells}"), format!("+{signs}")])
            }
            Spacing::Table => lines.extend([format!("|{cells}"), format!("+{signs}")]),
            _ => {
                let frame = if matches!(habits.spacing, Spacing::Fields(_)) { "" } else { habits.frame };
                lines.extend(
                    [cells, signs]
                        .into_iter()
                        .take(if row == last { 1 } else { 2 })
                        .map(|line| format!("{frame}{line}{frame}")),
                );
            }
        }
    }
    let finish = |line: &String| {
        let line = format!("{}{line}", habits.prefix);
        if habits.trims { line.trim_end_matches(' ') } else { &line }.replace(' ', habits.space)
    };
    format!("{}{}{}", habits.above, lines.iter().map(finish).collect::<Vec<_>>().join("\n"), habits.below)
        .replace('\n', habits.newline)
}

/// A sign on each edge shows a person where the grid ends, and one in the last column that no spaces were lost.
fn shows_its_shape(puzzle: &Puzzle) -> bool {
    let last = puzzle.size().get() - 1;
    let any = |is_on: &dyn Fn(Cell) -> bool| puzzle.signs().any(|sign| is_on(sign.smaller) && is_on(sign.larger));
    any(&|cell| cell.row() == 0)
        && any(&|cell| cell.row() == last)
        && any(&|cell| cell.column() == 0)
        && any(&|cell| cell.column() == last)
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_mix_of_habits_is_read_back_and_never_misread(puzzle in any_puzzle(3..=9, 0.12, 0.3), habits in habits()) {
        prop_assume!(puzzle.signs().count() >= 3 && !(habits.blank == " " && matches!(habits.spacing, Spacing::Packed | Spacing::Uneven)));
        let text = write(&puzzle, &habits);
        match read(&text) {
            Ok(read) => prop_assert_eq!(read, puzzle, "misread:\n{}", text),
            Err(error) => prop_assert!(!shows_its_shape(&puzzle), "{}\n{}", error, text),
        }
    }

    #[test]
    fn our_own_forms_are_read_back(puzzle in prop_oneof![any_puzzle(3..=9, 0.12, 0.3), any_puzzle(3..=5, 0.5, 0.75)]) {
        let (id, drawing) = (puzzle.to_string(), draw(&puzzle, |cell| puzzle.given(cell)));
        let link = format!("Try this: https://example.org/f/#/play/{} !", id.replace(':', "%3A").replace(',', "%2C"));
        let utf16: Vec<u8> = format!("\u{feff}{drawing}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        for text in [&id, id.trim_end_matches(','), &id[2..], &link, &drawing, &serde_json::to_string(&puzzle).unwrap()] {
            prop_assert_eq!(read(text), Ok(puzzle.clone()), "{}", text);
        }
        prop_assert_eq!(read_bytes(&utf16), Ok(puzzle));
    }
}
