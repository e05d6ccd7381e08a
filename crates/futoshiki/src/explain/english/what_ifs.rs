//! Sentences for what-ifs.

use super::grammar::*;
use crate::explain::text::{Text, text};
use crate::explain::what_if::{Effect, Failure, Origin};
use crate::logic::Slope;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::logic::what_if::{Contradiction, Supposition};
use crate::{Cell, Digits, Line, Size};

/// A longer list of the places that a digit has lost is harder to follow than none.
const MOST_PLACES_LISTED: usize = 2;

pub fn what_if_nudge(cell: Cell) -> Text {
    text!("Look at {cell}. Suppose each of its options in turn, and see what goes wrong.", cell)
}

pub fn what_if_idea(supposition: Supposition, contradiction: Contradiction, failure: Failure) -> Text {
    let (cell, digits) = (supposition.cell, supposed(supposition));
    match (failure, contradiction) {
        (Failure::Both { cell: torn, holds, digit, .. }, _) => {
            text!(
                "If {cell} were {digits}, {torn} would have to be both {holds} and {digit}.",
                cell,
                digits,
                torn,
                holds,
                digit
            )
        }
        (Failure::Repeat(_, line, digit), _) => {
            text!("If {cell} were {digits}, {line} would have two {digit}s.", cell, digits, line, digit)
        }
        (_, Contradiction::NoDigit(empty)) => {
            text!("If {cell} were {digits}, no number would be left for {empty}.", cell, digits, empty)
        }
        (_, Contradiction::NoPlace(line, digit)) => {
            text!("If {cell} were {digits}, {line} would have no place for its {digit}.", cell, digits, line, digit)
        }
    }
}

fn supposed(Supposition { digit, or_beyond, .. }: Supposition) -> Text {
    match or_beyond {
        None => digit.into(),
        Some(Slope::Rising) => text!("{digit} or more", digit),
        Some(Slope::Falling) => text!("{digit} or less", digit),
    }
}

pub fn suppose(supposition: Supposition) -> Text {
    text!("What if {cell} were {digits}?", cell = supposition.cell, digits = supposed(supposition))
}

/// The only number left for a cell, which cannot repeat these.
pub fn would_be(Single { cell, digit, .. }: Single, is_subject: bool, repeats: Digits) -> Text {
    let cell = subject(cell, is_subject);
    if repeats.is_empty() {
        text!("{cell} could then only be {digit}.", cell, digit)
    } else {
        text!("{cell} couldn't repeat the {repeats}, leaving {digit}.", cell, repeats = or(repeats), digit)
    }
}

/// The only place left in a line, now that these places are shut.
pub fn would_go(Single { cell, digit, .. }: Single, line: Line, shut: Digits) -> Text {
    let place = places(line, [cell], "or");
    if shut.is_empty() {
        return text!("{line}'s {digit} can only go in {place}.", line, digit, place);
    }
    if shut.len() > MOST_PLACES_LISTED {
        return text!("{line}'s {digit} would be shut out of all but {place}.", line, digit, place);
    }
    let shut = places(line, line.cells_at(shut), "or");
    text!("{line}'s {digit} couldn't go in {shut}, only in {place}.", line, digit, shut, place)
}

pub fn would_follow(chain: Chain, origin: Origin, effect: Effect, size: Size) -> Text {
    let (route, limit) = (chain.route, at_least(chain.route.slope, chain.limit, size));
    let onward = onward(route);
    let outcome = match effect {
        Effect::Limits => text!("would be {reached}", reached = at_least(route.slope, chain.reached(), size)),
        Effect::Forces(digit) => text!("could only be {digit}", digit),
        Effect::Overshoots => text!("would have no number left"),
    };
    match origin {
        Origin::JustTold => text!("{onward} {outcome}.", onward, outcome),
        Origin::Filled => {
            text!(
                "{to} is {beyond}, so it {outcome}.",
                to = route.to,
                beyond = beyond_digit(route, chain.limit),
                outcome
            )
        }
        Origin::Limited => {
            text!("{from} would be {limit}, so {onward} {outcome}.", from = route.from, limit, onward, outcome)
        }
        Origin::Narrowed { is_subject, repeats, left } => {
            let from = subject(route.from, is_subject);
            // A bare limit would do only if nothing lies between it and the digits just lost.
            let is_plain = left.len() > 2 && repeats.contains(route.slope.reversed().advance(chain.limit, 1));
            let (repeats_none, repeats, left) = (repeats.is_empty(), or(repeats), or(left));
            let start = match (repeats_none, is_plain) {
                (true, _) => text!("{from} could then only be {left}.", from, left),
                (false, true) => {
                    text!("{from} couldn't repeat the {repeats}, making it {limit}.", from, repeats, limit)
                }
                (false, false) => text!("{from} couldn't repeat the {repeats}, leaving {left}.", from, repeats, left),
            };
            text!("{start} So {onward} {outcome}.", start, onward, outcome)
        }
    }
}

pub fn failure(failure: Failure) -> Text {
    match failure {
        Failure::OutOfReach(cell, options) => {
            text!("But {cell} has to be {options}.", cell = it(cell), options = or(options))
        }
        Failure::Repeat(_, line, digit) => text!("But {line} would already have its {digit}.", line, digit),
        Failure::NoDigit { cell, is_subject, repeats: Digits::NONE } => {
            text!("That leaves no number for {cell}.", cell = subject(cell, is_subject))
        }
        Failure::NoDigit { cell, is_subject, repeats } => {
            text!(
                "But {cell} couldn't repeat the {repeats}, leaving nothing.",
                cell = subject(cell, is_subject),
                repeats = or(repeats)
            )
        }
        Failure::Both { cell, line, digit, .. } => text!(
            "But {line}'s {digit} would need {cell} too, having nowhere else to go.",
            line,
            digit,
            cell = Text::cell(cell, "that cell"),
        ),
        Failure::NoPlace { line, digit, places } if places.len() > MOST_PLACES_LISTED => {
            text!("That leaves {line} with no place for its {digit}.", line, digit)
        }
        Failure::NoPlace { line, digit, places: shut } => text!(
            "{line}'s {digit} couldn't go in {shut}, leaving it nowhere.",
            line,
            digit,
            shut = places(line, line.cells_at(shut), "or"),
        ),
    }
}

pub fn refuted(cell: Cell, digits: Digits) -> Text {
    text!("So {cell} can't be {digits}.", cell, digits = or(digits))
}
