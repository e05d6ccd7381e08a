//! What a diagnosis tells a person, and what it points at on the board.

use futoshiki_messages::{Argument, Message, message};

use super::{Diagnosis, Repair, Suspect};
use crate::{Cell, Clue, Gap, Side, Sign, Target};

/// A clash of more clues than this is most of the puzzle, so pointing at it would show nothing.
const LARGEST_CLASH_SHOWN: usize = 8;

/// One thing that a diagnosis has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What to read.
    pub message: Message,
    /// The clues that it speaks of.
    pub clues: Vec<Clue>,
    /// Other cells to look at.
    pub cells: Vec<Cell>,
}

impl Finding {
    fn saying(message: Message) -> Self {
        Self { message, clues: Vec::new(), cells: Vec::new() }
    }
}

impl Diagnosis {
    /// What to look at: a small clash, or the open cells. None for a proper puzzle, or while that is unknown.
    pub fn finding(&self) -> Option<Finding> {
        if let Some(clash) = &self.clash {
            let clues: Vec<Clue> = clash.clues().collect();
            if clues.len() > LARGEST_CLASH_SHOWN {
                return Some(Finding::saying(message!("clash-large", count = clues.len())));
            }
            return Some(Finding { message: describe_clash(&clues), clues, cells: Vec::new() });
        }
        if self.is_sparse {
            return Some(Finding::saying(message!("open-needs-more-clues")));
        }
        let message = message!("open-cells", count = self.open.len());
        (!self.open.is_empty()).then(|| Finding { cells: self.open.clone(), ..Finding::saying(message) })
    }

    /// Why the suspects of a puzzle that is not proper may not include the true slip.
    pub fn limitation(&self) -> Option<Message> {
        match (self.complete, self.suspects().is_empty()) {
            (false, true) => Some(message!("diagnosis-stopped-without-suspect")),
            (false, false) => Some(message!("diagnosis-stopped-early")),
            (true, true) if !self.is_sparse => Some(message!("diagnosis-no-one-slip")),
            (true, _) => None,
        }
    }
}

impl Suspect {
    /// The suspect as a question to check against the paper.
    pub fn finding(&self) -> Finding {
        match self {
            Self::Slip(repair) => repair.finding(),
            Self::MissedSign(gaps) => Finding::saying(match self.missed_at()[..] {
                [Target::Gap(gap)] => message!("suspect-missed-sign", gap = gap.name()),
                _ => message!("suspect-missed-sign-somewhere", count = gaps.len()),
            }),
            Self::MissedDigit(cells) => Finding::saying(match cells[..] {
                [cell] => message!("suspect-missed-digit", cell = cell.name()),
                _ => message!("suspect-missed-digit-somewhere", count = cells.len()),
            }),
        }
    }

    /// Where a clue may have been missed. Marking only the place gives nothing of the solution away.
    pub fn missed_at(&self) -> Vec<Target> {
        match self {
            Self::MissedSign(gaps) => gaps.iter().filter_map(|&[a, b]| Gap::between(a, b)).map(Target::Gap).collect(),
            Self::MissedDigit(cells) => cells.iter().copied().map(Target::Cell).collect(),
            Self::Slip(_) => Vec::new(),
        }
    }
}

impl Repair {
    /// The repair as a question to check against the paper.
    pub fn finding(self) -> Finding {
        let message = match (self.remove, self.add) {
            (Clue::Sign(old), Some(Clue::Sign(new))) => ask_about_changed_sign(old, new),
            (Clue::Sign(old), _) => message!("suspect-stray-sign", gap = old.gap().name()),
            (Clue::Digit(cell, old), Some(Clue::Digit(same, new))) if cell == same => {
                message!("suspect-changed-digit", cell = cell.name(), old = a_digit(old), new = a_digit(new))
            }
            (Clue::Digit(cell, digit), Some(Clue::Digit(other, _))) => {
                message!("suspect-moved-digit", digit, cell = cell.name(), other = other.name())
            }
            (Clue::Digit(cell, old), _) => message!("suspect-stray-digit", cell = cell.name(), old = a_digit(old)),
        };
        Finding { message, clues: vec![self.remove], cells: self.add.iter().flat_map(|clue| clue.cells()).collect() }
    }
}

fn a_digit(digit: u8) -> Message {
    message!("a-digit", digit)
}

/// The clues come as [`Puzzle::clues`](crate::Puzzle::clues) gives them, with the digits before the signs.
fn describe_clash(clues: &[Clue]) -> Message {
    if let [Clue::Digit(one, digit), Clue::Digit(other, same)] = *clues
        && digit == same
    {
        return message!("clash-repeat", line = one.line_with(other).name(), digit);
    }
    let (mut digits, mut signs) = (Vec::new(), Vec::new());
    for &clue in clues {
        match clue {
            Clue::Digit(cell, digit) => digits.push(message!("clash-digit", digit, cell = cell.name())),
            Clue::Sign(sign) => signs.push(sign),
        }
    }
    let signs = match signs[..] {
        [] => None,
        [sign] => Some(message!("clash-sign", gap = sign.gap().name())),
        _ => Some(message!("clash-signs", count = signs.len())),
    };
    message!("clash", clues = Argument::all_of(signs.into_iter().chain(digits)))
}

fn ask_about_changed_sign(old: Sign, new: Sign) -> Message {
    let slide = old.smaller.side_of(new.smaller).filter(|&side| old.larger.side_of(new.larger) == Some(side));
    let gap = old.gap().name();
    match slide {
        _ if new == old.reversed() => message!("suspect-reversed-sign", gap),
        Some(Side::Up) => message!("suspect-sign-up", gap),
        Some(Side::Down) => message!("suspect-sign-down", gap),
        Some(Side::Left) => message!("suspect-sign-left", gap),
        Some(Side::Right) => message!("suspect-sign-right", gap),
        None => message!("suspect-moved-sign", gap, other = new.gap().name(), cell = new.smaller.name()),
    }
}
