//! Sentences for drills: the questions, and why a try fails.

use super::grammar::*;
use crate::drill::{CellMiss, DigitMiss, OtherIdea, Topic};
use crate::explain::text::{Text, text};
use crate::logic::Slope;
use crate::{Cell, Digits, Size, Technique};

pub fn cell_question(topic: Topic) -> Option<&'static str> {
    let technique = match topic {
        Topic::End(Slope::Falling) => {
            return Some(
                "Find a row or column where the signs leave one place for the largest number, and tap that cell.",
            );
        }
        Topic::End(Slope::Rising) => {
            return Some(
                "Find a row or column where the signs leave one place for the smallest number, and tap that cell.",
            );
        }
        Topic::Technique(technique) => technique,
    };
    Some(match technique {
        Technique::OnlyNumber => "Find a cell that has only one number left, and tap it.",
        Technique::OnlyPlace => "Find a number that has only one place in a row or column, and tap that place.",
        Technique::Sign => "Find a sign that rules out a note, and tap the cell that loses it.",
        Technique::Chain => "Find a chain of signs that rules out a note, and tap the cell that loses it.",
        Technique::Peak => "Find a peak or valley that rules out a note, and tap the cell that loses it.",
        Technique::LockedDigit => "Find a number locked under a sign, and tap a cell that loses a note to it.",
        Technique::NakedSet => "Find a naked set, and tap a cell outside it that loses a note.",
        Technique::HiddenSet => "Find a hidden set, and tap one of its cells that loses a note.",
        Technique::WidePeak => "Find a wide peak or valley that rules out a note, and tap the cell that loses it.",
        Technique::TrappedDigit => "Find a trapped number, and tap the cell that loses a note to it.",
        Technique::Squeeze => "Find a note that would squeeze other cells of its row or column, and tap its cell.",
        Technique::Fork => "Find a fork, and tap the cell that loses a note either way.",
        Technique::Fish => "Find a fish, and tap a cell outside it that loses a note.",
        Technique::Wing => "Find a wing, and tap its fourth corner.",
        Technique::WhatIf => "No pattern helps here. Find a note that goes wrong if you suppose it, and tap its cell.",
        Technique::Reveal => return None,
    })
}

pub fn digit_question(topic: Topic) -> &'static str {
    if topic.places_a_digit() { "Which number goes there?" } else { "Which number can it not be?" }
}

pub fn off_board(size: Size) -> Text {
    text!("This board's rows, columns and numbers run from 1 to {largest}.", largest = size.get())
}

pub fn cell_miss(topic: Topic, miss: CellMiss) -> Text {
    match miss {
        CellMiss::Filled(digit) => text!("That cell already holds {digit}. Look for an empty one.", digit = a(digit)),
        CellMiss::Digit(digit, miss) => digit_miss(topic, digit, miss),
        CellMiss::SeveralFit(digits) => {
            text!("That cell still has room for {digits}, so counting can't settle it yet.", digits = or(digits))
        }
        CellMiss::OtherPlaces(digits) if digits.has_several() => text!(
            "That cell has room for {digits}, but each has another place in its row, and in its column too.",
            digits = or(digits)
        ),
        CellMiss::OtherPlaces(digit) => digit_miss(topic, digit.lowest(), DigitMiss::OtherPlaces),
        CellMiss::InPattern => text!("You are close. That cell is part of the pattern, but loses no note to it."),
        CellMiss::NoSign => text!("No sign touches that cell, and this idea works through a cell's own signs."),
        CellMiss::NoChain => text!("No chain ends at that cell. Look for two or more signs that run the same way."),
        CellMiss::ChainObeyed(chain) => text!(
            "A chain does make that cell {least} {reached}, but its notes allow for that already.",
            least = least(chain.route.slope),
            reached = chain.reached(),
        ),
        CellMiss::NoPeak => {
            text!("That cell is no peak or valley. Those have signs on opposite sides that both point in, or both out.")
        }
        CellMiss::PeakObeyed(slope) => text!(
            "That is a {peak}, but each of its notes already leaves room for two different {smaller} numbers.",
            peak = if slope == Slope::Rising { "peak" } else { "valley" },
            smaller = greater(slope.reversed()),
        ),
        CellMiss::NotLocked => text!("No number has its only two places at the ends of one of that cell's signs."),
        CellMiss::LockObeyed(line, digit) => {
            text!("{line}'s {digit} is locked there, but that cell's notes allow for it already.", line, digit)
        }
        CellMiss::Keeps(notes) => keeps(topic.technique(), or(notes)),
    }
}

/// Why the technique takes none of these notes from a cell.
fn keeps(technique: Technique, notes: Text) -> Text {
    match technique {
        Technique::Sign => text!("Whether that cell is {notes}, each of its signs can still be obeyed.", notes),
        Technique::NakedSet => text!("No naked set in that cell's row or column uses up its {notes}.", notes),
        Technique::HiddenSet => text!("That cell is in no hidden set that pushes out its {notes}.", notes),
        Technique::WidePeak => {
            text!("The signs don't put that cell above or below enough of one line to rule out its {notes}.", notes)
        }
        Technique::TrappedDigit => text!("That cell's signs trap no number that would rule out its {notes}.", notes),
        Technique::Squeeze => {
            text!("Whether that cell is {notes}, its signs squeeze no other cell in its lines.", notes)
        }
        Technique::Fork => text!("No fork in that cell's row or column takes away its {notes}.", notes),
        Technique::Fish => text!("No fish crosses that cell's row or column and takes away its {notes}.", notes),
        Technique::Wing => text!("That cell is not the fourth corner of a wing that takes away its {notes}.", notes),
        // Only a what-if comes here: the others have misses of their own.
        Technique::WhatIf
        | Technique::OnlyNumber
        | Technique::OnlyPlace
        | Technique::Chain
        | Technique::Peak
        | Technique::LockedDigit
        | Technique::Reveal => {
            text!("Suppose {notes} there, and the simple moves run out before anything goes wrong.", notes)
        }
    }
}

pub fn other_idea(topic: Topic, OtherIdea { technique, digit }: OtherIdea) -> Text {
    let idea = idea(technique);
    if topic.places_a_digit() {
        text!("You can fill it in, but by another idea: {idea}.", idea)
    } else {
        text!("It does lose its {digit}, but to another idea: {idea}.", digit, idea)
    }
}

pub fn digit_miss(topic: Topic, digit: u8, miss: DigitMiss) -> Text {
    let (spared, a_digit) = (spares(topic.technique(), digit), a(digit));
    match miss {
        DigitMiss::Held(line) if topic.places_a_digit() => text!("{line} already has {a_digit}.", line, a_digit),
        DigitMiss::Held(line) => {
            text!("True, but only because {line} already has {a_digit}. Choose one of the cell's notes.", line, a_digit)
        }
        DigitMiss::Barred(chain) => {
            text!("That cell is {beyond}, so it can't be {digit}.", beyond = beyond(chain), digit)
        }
        DigitMiss::OtherPlaces => {
            text!("That cell's row has another place for {a_digit}, and so has its column.", a_digit)
        }
        DigitMiss::NotNoted(notes) => {
            text!("True, but the {digit} is out already. Choose one of its notes: {notes}.", digit, notes = or(notes))
        }
        DigitMiss::OtherIdea(other) => text!(
            "True, it can't be {digit}, but that follows from another idea: {other}. Try its other notes.",
            digit,
            other = idea(other)
        ),
        DigitMiss::Unproved => {
            text!("{spared} The cell does turn out not to be {digit}, but that takes more reasoning.", spared, digit)
        }
        DigitMiss::Spared => spared,
    }
}

/// Why a use that takes other notes from a cell leaves this one.
fn spares(technique: Technique, digit: u8) -> Text {
    let a_digit = a(digit);
    match technique {
        Technique::Sign => text!("With {a_digit} there, each of that cell's signs can still be obeyed.", a_digit),
        Technique::Chain => text!("With {a_digit} there, the chain still has room for its other numbers.", a_digit),
        Technique::Peak => text!("With {a_digit} there, its two neighbours still have room to differ.", a_digit),
        Technique::LockedDigit => text!("The {digit} is within the limit that the locked number sets there.", digit),
        Technique::NakedSet => text!("The {digit} is not one of the numbers that the set uses up.", digit),
        Technique::HiddenSet => text!("The {digit} is one of the set's own numbers, so the set keeps it.", digit),
        Technique::WidePeak => {
            text!("With {a_digit} there, the cells that its signs lead to still have room to differ.", a_digit)
        }
        Technique::TrappedDigit => text!("The {digit} is within the limit that the trapped number sets there.", digit),
        Technique::Squeeze => text!("With {a_digit} there, no other cell would be squeezed.", a_digit),
        Technique::Fork => text!("The fork keeps another number out of that cell, not the {digit}.", digit),
        Technique::Fish => text!("The fish uses up another number, not the {digit}.", digit),
        Technique::Wing => text!("The {digit} is not the number that the wing's two outer corners share.", digit),
        Technique::WhatIf | Technique::OnlyNumber | Technique::OnlyPlace | Technique::Reveal => {
            keeps(technique, a_digit)
        }
    }
}

/// A technique, as a sentence names it.
fn idea(technique: Technique) -> &'static str {
    match technique {
        Technique::OnlyNumber => "counting what is left for it",
        Technique::OnlyPlace => "finding a number's only place",
        Technique::Sign => "a single sign",
        Technique::Chain => "a chain of signs",
        Technique::Peak => "a peak or valley",
        Technique::LockedDigit => "a locked number",
        Technique::NakedSet => "a naked set",
        Technique::HiddenSet => "a hidden set",
        Technique::WidePeak => "a wide peak or valley",
        Technique::TrappedDigit => "a trapped number",
        Technique::Squeeze => "a squeeze",
        Technique::Fork => "a fork",
        Technique::Fish => "a fish",
        Technique::Wing => "a wing",
        Technique::WhatIf => "a what-if",
        Technique::Reveal => "a look at the solution",
    }
}

pub fn trim_nudge(technique: Technique) -> Text {
    if technique == Technique::Chain {
        text!("Follow the signs that run the same way, and see what limit they pass on.")
    } else {
        text!("Compare the notes at the two ends of a sign.")
    }
}

pub fn trim_idea(technique: Technique, remove: &[(Cell, Digits)]) -> Text {
    let sign = if technique == Technique::Chain { "chain" } else { "sign" };
    match *remove {
        [(cell, digits)] => {
            text!("The {sign} passes a limit on, so {cell} can't be {digits}.", sign, cell, digits = or(digits))
        }
        _ => text!("The signs pass limits on to {cells}.", cells = list(remove.iter().map(|&(cell, _)| cell), "and")),
    }
}
