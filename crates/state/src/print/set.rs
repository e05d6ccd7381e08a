//! A set of fresh puzzles for paper, and the code that makes it again.

use std::fmt;

use futoshiki::{Level, Size};
use futoshiki_worker::{Kind, Order, fingerprint};

pub const TO_A_PAGE: [usize; 4] = [1, 2, 4, 6];
pub const MOST_PAGES: usize = 20;
pub(super) const NUMBERS: u64 = 100_000;
const LEVEL_LETTERS: [char; 4] = ['E', 'M', 'H', 'X'];

/// What a code gives never changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleSet {
    /// The puzzles ramp evenly from one to the other.
    pub first: Kind,
    pub last: Kind,
    pub to_a_page: usize,
    pub pages: usize,
    pub(super) number: u64,
}

impl PuzzleSet {
    pub(super) fn orders(self) -> Vec<Order> {
        let count = self.to_a_page * self.pages;
        let order = |index: usize| {
            // Each stage of the ramp gets an equal share, and the last puzzle is of the last kind.
            let ramp = |first: usize, last: usize| {
                let steps = last.abs_diff(first);
                let climbed = if index > 0 && index + 1 == count { steps } else { index * (steps + 1) / count };
                if last < first { first - climbed } else { first + climbed }
            };
            let side = ramp(self.first.size.get().into(), self.last.size.get().into());
            let level = Level::PLAYABLE[ramp(self.first.level as usize, self.last.level as usize)];
            let kind = Kind { size: Size::new(side).unwrap_or(self.first.size), level };
            Order::Seeded { kind, seed: self.number * 1000 + index as u64 }
        };
        (0..count).map(order).collect()
    }

    /// Case and what parts the groups do not matter. A mistyped code is None, 99 times in 100.
    pub(super) fn from_code(code: &str) -> Option<Self> {
        let bare =
            |code: &str| code.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_uppercase();
        let code = bare(code);
        let number = |from: usize, to: usize| code.get(from..to)?.parse::<usize>().ok();
        let kind = |at: usize| {
            let level = LEVEL_LETTERS.iter().position(|&letter| code.chars().nth(at + 1) == Some(letter))?;
            let size = Size::new(number(at, at + 1)?).ok().filter(|&size| Kind::sizes().any(|made| made == size))?;
            Some(Kind { size, level: Level::PLAYABLE[level] })
        };
        let set = Self {
            first: kind(0)?,
            last: kind(2)?,
            to_a_page: number(4, 5)?,
            pages: number(5, 7)?,
            number: number(7, 12)? as u64,
        };
        (TO_A_PAGE.contains(&set.to_a_page) && (1..=MOST_PAGES).contains(&set.pages) && bare(&set.to_string()) == code)
            .then_some(set)
    }
}

impl fmt::Display for PuzzleSet {
    /// The code, such as `5E7H-403-48213-07`: the two kinds, the layout, the set's number and a check.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = |kind: Kind| format!("{}{}", kind.size.get(), LEVEL_LETTERS[kind.level as usize]);
        let body =
            format!("{}{}-{}{:02}-{:05}", short(self.first), short(self.last), self.to_a_page, self.pages, self.number);
        write!(f, "{body}-{:02}", fingerprint(&body) % 100)
    }
}
