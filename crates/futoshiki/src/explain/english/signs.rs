//! Sentences for signs and chains.

use super::grammar::*;
use crate::explain::signs::Source;
use crate::explain::text::{Text, text};
use crate::logic::chain::Chain;
use crate::{Cell, Digits, Line, Size};

pub fn chain(chain: Chain, source: Source, size: Size) -> Text {
    let route = chain.route;
    let (from, to, it) = (route.from, route.to, it(route.to));
    let (limit, reached) = (at_least(route.slope, chain.limit, size), at_least(route.slope, chain.reached(), size));
    match source {
        Source::Bare if route.steps == 1 => {
            text!("{to} is {beyond}, so it can't be {end}.", to, beyond = beyond_anything(route), end = chain.limit)
        }
        Source::Bare => text!("{to} is {beyond}, so it is {reached}.", to, beyond = beyond_anything(route), reached),
        Source::Placed => {
            text!("{to} is {beyond}, so {it} is {reached}.", to, beyond = beyond_digit(route, chain.limit), it, reached)
        }
        Source::Options { just_trimmed: true, held: [Digits::NONE, Digits::NONE] } => {
            text!("So {onward} is {reached}.", onward = onward(route), reached)
        }
        Source::Options { just_trimmed: false, held: [Digits::NONE, Digits::NONE] } => {
            text!("{from} is {limit}, so {onward} is {reached}.", from, limit, onward = onward(route), reached)
        }
        Source::Options { just_trimmed, held } => text!(
            "{from} is {limit}, as {held}. So {onward} is {reached}.",
            from = if just_trimmed {
                Text::either(text!("in fact it"), text!("in fact {from}", from))
            } else {
                from.into()
            },
            limit,
            held = its_lines_have(held),
            onward = onward(route),
            reached,
        ),
    }
}

/// Several cells of a line, each at the end of a sign like this one.
pub fn bare_signs(line: Line, cells: &[Cell], chain: Chain) -> Text {
    text!(
        "In {line}, {cells} are each {beyond}, so they can't be {end}.",
        line,
        cells = cells_in(line, cells.to_vec()),
        beyond = beyond_anything(chain.route),
        end = chain.limit,
    )
}
