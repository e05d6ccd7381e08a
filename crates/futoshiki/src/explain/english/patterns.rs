//! Sentences for the named patterns.

use super::grammar::*;
use crate::explain::pattern::Wording;
use crate::explain::text::{Text, text};
use crate::logic::fish::Fish;
use crate::logic::locked::Locked;
use crate::logic::peak::Peak;
use crate::logic::squeeze::Squeeze;
use crate::logic::subset::Subset;
use crate::logic::trapped::Trapped;
use crate::logic::wide_peak::WidePeak;
use crate::logic::wing::Wing;
use crate::logic::{Deduction, Slope};
use crate::{Cell, Digits, Line, Size};

/// None for the deductions that are told move by move.
pub fn pattern(deduction: &Deduction, remove: &[(Cell, Digits)], size: Size) -> Option<Wording> {
    let lost = remove.iter().fold(Digits::NONE, |lost, &(_, digits)| lost | digits);
    Some(match deduction {
        Deduction::Sign(_) | Deduction::Chain(_) | Deduction::WhatIf(_) => return None,
        Deduction::Peak(found) => peak(found, size),
        Deduction::LockedDigit(found) => locked(found, remove),
        Deduction::NakedSet(found) => naked_set(found),
        Deduction::HiddenSet(found) => hidden_set(found, lost),
        Deduction::WidePeak(found) => wide_peak(found, size),
        Deduction::TrappedDigit(found) => trapped(found, size),
        Deduction::Squeeze(found) => squeeze(found),
        Deduction::Fish(found) => fish(found),
        Deduction::Wing(found) => wing(found),
    })
}

/// Cells of one line, whose best options are these, put a limit on the cell beyond them all.
fn must_differ(best: Digits, slope: Slope, top: Cell, size: Size) -> Text {
    text!(
        "Those must differ, so one is {least} {worst}, making {top} {limit}.",
        least = least(slope),
        worst = slope.reversed().first(best),
        top = it(top),
        limit = at_least(slope, slope.advance(slope.reversed().first(best), 1), size),
    )
}

fn peak(peak: &Peak, size: Size) -> Wording {
    let (middle, line, greater) = (peak.middle, peak.line(), greater(peak.slope));
    let sides = if matches!(line, Line::Row(_)) { "the cells on either side" } else { "the cells above and below" };
    let sides = Text::either(sides.into(), text!("both {sides}", sides = list(peak.sides, "and")));
    Wording {
        nudge: text!("Look along {line} for a cell that is {greater} than both of its neighbours.", line, greater),
        idea: text!("{middle} must be {greater} than two different numbers at once.", middle, greater),
        sight: text!("{middle} is {greater} than {sides}.", middle, greater, sides),
        upshot: must_differ(peak.best.into_iter().collect(), peak.slope, middle, size),
    }
}

fn wide_peak(peak: &WidePeak, size: Size) -> Wording {
    let (top, line, greater) = (peak.top, peak.line, greater(peak.slope));
    let (count, cells) = (count(peak.places.len()), cells_in(line, peak.cells()));
    Wording {
        nudge: text!(
            "Look for a cell that the signs make {greater} than {count} cells of {line}.",
            greater,
            count,
            line
        ),
        idea: text!("{top} must be {greater} than {count} different numbers at once.", top, greater, count),
        sight: if line.contains(top) {
            text!(
                "Along {line}, the signs make {top} {greater} than {others}.",
                line,
                top = cells_in(line, [top]),
                greater,
                others = Text::either(text!("those in {places}", places = places(line, peak.cells(), "and")), cells)
            )
        } else {
            text!("The signs make {top} {greater} than {cells} of {line}.", top, greater, cells, line)
        },
        upshot: must_differ(peak.best, peak.slope, top, size),
    }
}

fn locked(locked: &Locked, remove: &[(Cell, Digits)]) -> Wording {
    let Locked { smaller, larger, digit } = *locked;
    let line = locked.line();
    let end = |cell: Cell, word: &str| {
        Text::either(text!("the {word} of those cells", word), text!("the {word} cell {cell}", word, cell))
    };
    Wording {
        nudge: text!("Look along {line} for a number with only two places, joined by a sign.", line),
        idea: text!("{line}'s {digit} is locked under a sign, which limits the cells at its ends.", line, digit),
        sight: text!(
            "{line}'s {digit} can only go in {places}.",
            line,
            digit,
            places = places(line, [smaller, larger], "or")
        ),
        upshot: match *remove {
            [(cell, _)] if cell == smaller => {
                text!("Either way, {cell} is at most {digit}.", cell = end(cell, "smaller"), digit)
            }
            [(cell, _)] => text!("Either way, {cell} is at least {digit}.", cell = end(cell, "greater"), digit),
            _ => text!(
                "Either way, {smaller} is at most {digit}, and {larger} at least {digit}.",
                smaller = end(smaller, "smaller"),
                larger = Text::cell(larger, "the greater"),
                digit,
            ),
        },
    }
}

fn trapped(trapped: &Trapped, size: Size) -> Wording {
    let Trapped { digit, line, top, slope, .. } = *trapped;
    let (smaller, greater, limit) = (greater(slope.reversed()), greater(slope), at_least(slope, trapped.limit(), size));
    Wording {
        nudge: text!("Look along {line} for a number whose places are all tied by signs to one cell.", line),
        idea: text!("Wherever {line}'s {digit} goes, {top} can't be {smaller} than it.", line, digit, top, smaller),
        sight: text!(
            "{line}'s {digit} can only go in {places}.",
            line,
            digit,
            places = places(line, trapped.cells(), "or")
        ),
        upshot: if trapped.includes_top() {
            let greatest = if slope == Slope::Rising { "greatest" } else { "smallest" };
            text!(
                "The signs make {top} the {greatest} of those, so it is {limit}.",
                top = cells_in(line, [top]),
                greatest,
                limit
            )
        } else {
            text!("The signs make {top} {greater} than each of those, so it is {limit}.", top, greater, limit)
        },
    }
}

fn naked_set(subset: &Subset) -> Wording {
    let (line, count, cells) = (subset.line, count(subset.digits.len()), cells_in(subset.line, subset.cells()));
    Wording {
        nudge: text!("Look along {line} for {count} cells that share just {count} numbers.", line, count),
        idea: text!("In {line}, {cells} use up {digits} between them.", line, cells, digits = and(subset.digits)),
        sight: text!("In {line}, {cells} can only be {digits}.", line, cells, digits = or(subset.digits)),
        upshot: text!("That uses up those numbers for the {noun}.", noun = noun(line)),
    }
}

fn hidden_set(subset: &Subset, lost: Digits) -> Wording {
    let (line, count, digits) = (subset.line, count(subset.digits.len()), and(subset.digits));
    let places = places(line, subset.cells(), "and");
    Wording {
        nudge: text!("Look along {line} for {count} numbers that share just {count} cells.", line, count),
        idea: text!("{line} needs {places} for its {digits}, so nothing else fits there.", line, places, digits),
        sight: text!("{line}'s {digits} can only go in {places}.", line, digits, places),
        upshot: text!("That leaves no room there for {lost}.", lost = or(lost)),
    }
}

fn squeeze(squeeze: &Squeeze) -> Wording {
    let (route, digit, forced, line) = (squeeze.chain.route, squeeze.chain.limit, squeeze.forced, squeeze.line());
    let (victim, from) = (cells_in(line, [squeeze.victim]), places(line, [route.from], "or"));
    Wording {
        nudge: text!("Look along {line} for a cell with two options, and a sign that could take both away.", line),
        idea: text!(
            "In {line}, {digit} in {from} would squeeze both options out of {victim}.",
            line,
            digit = a(digit),
            from,
            victim
        ),
        sight: text!(
            "In {line}, {victim} needs {pair}.",
            line,
            victim,
            pair = list(squeeze.pair().iter().map(a), "or")
        ),
        upshot: text!(
            "So {cell} can't be {digit}, or {onward} would have to take the {forced} too.",
            cell = cells_in(line, [route.from]),
            digit,
            onward = onward(route),
            forced,
        ),
    }
}

fn fish(fish: &Fish) -> Wording {
    let (digit, count) = (fish.digit, count(fish.confined.len()));
    let (confined, covering) = (lines(fish.confined_lines(), "and"), lines(fish.covering_lines(), "and"));
    let noun = fish.covering_lines().next().map_or("", noun);
    Wording {
        nudge: text!(
            "Compare {confined}. One number is kept to the same {count} {noun}s in each.",
            confined,
            count,
            noun
        ),
        idea: text!("{confined} use up the {digit}s of {covering}.", confined, digit, covering),
        sight: text!("{confined} can only have their {digit}s in {covering}.", confined, digit, covering),
        upshot: text!(
            "That uses up the {digit}s of those {noun}s, so no other cell there can be {digit}.",
            digit,
            noun
        ),
    }
}

fn wing(wing: &Wing) -> Wording {
    let Wing { pivot, tips: [across, down], links: [one, other], digit } = *wing;
    let (target, pair) = (wing.target(), or(wing.links.into_iter().collect()));
    Wording {
        nudge: text!("Look where the marked lines cross. Three of the four corners have two options each."),
        idea: text!("Whichever number {pivot} takes, {target} loses its {digit}.", pivot, target, digit),
        sight: text!(
            "{pivot} is {pair}. {one} there leaves only {digit} for {across}, and {other} does the same for {down}.",
            pivot,
            pair,
            one = a(one),
            other = a(other),
            digit,
            across,
            down,
        ),
        upshot: text!("{target} is in line with both, so it can't be {digit}.", target, digit),
    }
}
