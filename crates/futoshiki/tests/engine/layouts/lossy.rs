//! Texts that hold clues in a form that the reader does not know. None may be read as another puzzle in silence.

use futoshiki::{Cell, Puzzle, Side};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{ReadOutcome, outcome};
use crate::support::*;

/// Ways to write a sign, in which `a` and `b` are the row and column of the smaller cell, and `y` and `z` the larger's.
const PAIRS: &[&str] = &[
    "{a} {b} {y} {z}",
    "(({a},{b}), ({y},{z})),",
    "({a}, {b}) < ({y}, {z})",
    "{a},{b}<{y},{z}",
    "{y}{z}>{a}{b}",
    "[{a}, {b}, \"<\", {y}, {z}]",
    "r{a}c{b} < r{y}c{z}",
    "Row {a}, column {b} is less than row {y}, column {z}.",
    "Rule 7: cell ({y},{z}) > cell ({a},{b})",
];

/// The codes for no sign, for a smaller first cell and for a larger one.
const CODES: &[[&str; 3]] =
    &[["0", "1", "2"], ["0", "1", "-1"], ["-3", "-2", "-1"], ["5", "6", "7"], ["0.0", "-1.0", "1.0"], [".", "1", "2"]];

fn puzzles() -> impl Strategy<Value = Puzzle> {
    any_puzzle(3..=5, 0.12, 0.2).prop_filter("no signs", |puzzle| puzzle.signs().next().is_some())
}

fn digit(puzzle: &Puzzle, cell: Cell) -> String {
    puzzle.given(cell).unwrap_or(0).to_string()
}

/// The signs that pass the test, one a line.
fn list(puzzle: &Puzzle, form: &str, first: u8, is_listed: fn(Cell, Cell) -> bool) -> String {
    let line = |sign: futoshiki::Sign| {
        let numbers = [sign.smaller.row(), sign.smaller.column(), sign.larger.row(), sign.larger.column()];
        let places = ["{a}", "{b}", "{y}", "{z}"].into_iter().zip(numbers);
        places.fold(format!("{form}\n"), |line, (name, number)| line.replace(name, &(number + first).to_string()))
    };
    puzzle.signs().filter(|sign| is_listed(sign.smaller, sign.larger)).map(line).collect()
}

/// The rows of digits, with or without the signs within them.
fn rows(puzzle: &Puzzle, has_signs: bool) -> String {
    let after = |cell: Cell| match puzzle.sign(cell, Side::Right).filter(|_| has_signs) {
        _ if cell.column() + 1 == puzzle.size().get() => "\n",
        Some(sign) if sign.smaller == cell => "<",
        Some(_) => ">",
        None => " ",
    };
    puzzle.size().cells().map(|cell| digit(puzzle, cell) + after(cell)).collect()
}

/// A number for each cell, gap and corner.
fn matrix(puzzle: &Puzzle, [none, smaller, larger]: [&str; 3], delimiter: &str) -> String {
    let field = |row: u8, column: u8| {
        let cell = puzzle.size().cell(row / 2, column / 2).unwrap();
        let sign = match (row % 2, column % 2) {
            (0, 0) => return digit(puzzle, cell),
            (0, _) => puzzle.sign(cell, Side::Right),
            (_, 0) => puzzle.sign(cell, Side::Down),
            _ => None,
        };
        sign.map_or(none, |sign| if sign.smaller == cell { smaller } else { larger }).to_owned()
    };
    let width = 2 * puzzle.size().get() - 1;
    (0..width)
        .map(|row| (0..width).map(|column| field(row, column)).collect::<Vec<_>>().join(delimiter) + "\n")
        .collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn signs_as_coordinates_are_never_lost(puzzle in puzzles(), form in select(PAIRS), first in 0..=1_u8) {
        let (all, down) = (list(&puzzle, form, first, |_, _| true), list(&puzzle, form, first, |a, b| a.row() != b.row()));
        let (digits, with_signs) = (rows(&puzzle, false), rows(&puzzle, true));
        for text in [format!("{digits}{all}"), format!("{all}\n{digits}"), format!("{with_signs}\n{down}"), all] {
            prop_assert_ne!(outcome(&text, &puzzle), ReadOutcome::SilentlyWrong, "{}", text);
        }
    }

    #[test]
    fn signs_as_numbers_are_never_lost(
        puzzle in puzzles(),
        codes in select(CODES),
        delimiter in select(&[" ", "\t", ",", ", ", ";", ""][..]),
    ) {
        let text = matrix(&puzzle, codes, delimiter);
        prop_assert_ne!(outcome(&text, &puzzle), ReadOutcome::SilentlyWrong, "{}", text);
    }

    #[test]
    fn a_letter_for_a_digit_of_a_game_id_loses_nothing(
        puzzle in puzzles(),
        place in any::<Index>(),
        letter in select(&["o", "O", "l", "I", "x", "p", "?"][..]),
    ) {
        let mut id = puzzle.to_string();
        let zeros: Vec<usize> = id.match_indices('0').map(|(at, _)| at).collect();
        let &at = place.get(&zeros);
        id.replace_range(at..=at, letter);
        for text in [&id, &id[2..], id.trim_end_matches(','), &format!("https://example.org/#/play/{id} is hard")] {
            prop_assert_ne!(outcome(text, &puzzle), ReadOutcome::SilentlyWrong, "{}", text);
        }
    }
}
