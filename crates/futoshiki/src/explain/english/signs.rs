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
    let end = route.slope.first(size.digits());
    match source {
        Source::Bare if route.steps == 1 => {
            text!("{to} is {beyond}, so it can't be {end}.", to, beyond = beyond(chain), end)
        }
        Source::Bare => text!("{to} is {beyond}, so it is {reached}.", to, beyond = beyond(chain), reached),
        Source::Placed => {
            text!("{to} is {beyond}, so {it} is {reached}.", to, beyond = beyond_digit(route, chain.limit), it, reached)
        }
        Source::Likewise => text!("Likewise, {from} makes {onward} {reached}.", from, onward = onward(route), reached),
        Source::Options { just_trimmed: true, held: [Digits::NONE, Digits::NONE] } => {
            text!("That makes {onward} {reached}.", onward = onward(route), reached)
        }
        Source::Options { just_trimmed: false, held: [Digits::NONE, Digits::NONE] } => {
            text!("{from} is {limit}, so {onward} is {reached}.", from, limit, onward = onward(route), reached)
        }
        Source::Options { just_trimmed: false, held: [row, column] } if row | column == Digits::only(end) => {
            let (noun, onward) = (noun(from.lines()[usize::from(row.is_empty())]), onward(route));
            Text::either(
                text!(
                    "{from} can't repeat its {noun}'s {end}, so {onward} is {reached}.",
                    from,
                    noun,
                    end,
                    onward,
                    reached
                ),
                text!(
                    "{from} can't repeat its {noun}'s {end}, making it {limit}. So {onward} is {reached}.",
                    from,
                    noun,
                    end,
                    limit,
                    onward,
                    reached,
                ),
            )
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
        Source::Tightened { gone, held } => text!(
            "With {gone} ruled out, {from} is {limit}, as {held}. So {onward} is {reached}.",
            gone = all_of(gone),
            from,
            limit,
            held = its_lines_have(held),
            onward = onward(route),
            reached,
        ),
    }
}

/// Cells of one line, or any two, each at the end of a chain like this one.
pub fn alike_chains(line: Option<Line>, cells: &[Cell], chain: Chain, size: Size) -> Text {
    let (beyond, end) = (beyond_in_common(chain), chain.limit);
    let reached = at_least(chain.route.slope, chain.reached(), size);
    let cells = cells.to_vec();
    match (line, chain.is_one_bare_sign()) {
        (Some(line), true) => {
            text!(
                "{line}'s {end} can't go in {places}, as each is {beyond}.",
                line,
                end,
                places = places(line, cells, "or"),
                beyond
            )
        }
        (Some(line), false) => text!(
            "In {line}, {places} are each {beyond}. So they are {reached}.",
            line,
            places = places(line, cells, "and"),
            beyond,
            reached,
        ),
        (None, true) => {
            text!("{cells} are each {beyond}, so they can't be {end}.", cells = list(cells, "and"), beyond, end)
        }
        (None, false) => {
            text!("{cells} are each {beyond}, so they are {reached}.", cells = list(cells, "and"), beyond, reached)
        }
    }
}
