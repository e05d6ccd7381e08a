//! Sentences for the named patterns.

use super::grammar::*;
use crate::explain::pattern::Wording;
use crate::explain::text::{Text, text};
use crate::logic::fish::Fish;
use crate::logic::fork::Fork;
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
    Some(match deduction {
        Deduction::Sign(_) | Deduction::Chain(_) | Deduction::WhatIf(_) => return None,
        Deduction::Peak(found) => peak(found, size),
        Deduction::LockedDigit(found) => locked(found, remove),
        Deduction::NakedSet(found) => naked_set(found),
        Deduction::HiddenSet(found) => hidden_set(found),
        Deduction::WidePeak(found) => wide_peak(found, size),
        Deduction::TrappedDigit(found) => trapped(found, size),
        Deduction::Squeeze(found) => squeeze(found),
        Deduction::Fork(found) => fork(found),
        Deduction::Fish(found) => fish(found),
        Deduction::Wing(found) => wing(found),
    })
}

/// Cells of one line, whose best options are these, put a limit on the cell beyond them all.
fn must_differ(best: Digits, slope: Slope, top: Cell, size: Size) -> Text {
    text!(
        "They must differ, so they are {least} {best}, making {top} {limit}.",
        least = least(slope),
        best = and(best),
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
                "In {line}, signs make {top} {greater} than {others}.",
                line,
                top = cells_in(line, [top]),
                greater,
                others = Text::either(text!("those in {places}", places = places(line, peak.cells(), "and")), cells)
            )
        } else {
            Text::either(
                text!("Signs make {top} {greater} than {cells} of {line}.", top, greater, cells, line),
                text!("Signs make {top} {greater} than {cells}, which are all in {line}.", top, greater, cells, line),
            )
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
                larger = Text::either("the greater".into(), end(larger, "greater")),
                digit,
            ),
        },
    }
}

fn trapped(trapped: &Trapped, size: Size) -> Wording {
    let Trapped { line, top, slope, .. } = *trapped;
    let (digits, limit) = (and(trapped.digits), at_least(slope, trapped.limit(), size));
    let greatest = match (trapped.inside.len(), slope) {
        (2, _) => greater(slope),
        (_, Slope::Rising) => "greatest",
        (_, Slope::Falling) => "smallest",
    };
    let capped = if trapped.includes_top() {
        let top = Text::cell(top, text!("{crossing}'s cell", crossing = line.crossing(top)));
        text!("Signs make {top} the {greatest}, so it is {limit}.", top, greatest, limit)
    } else {
        text!("Signs make {top} {greater} than each, so it is {limit}.", top, greater = greater(slope), limit)
    };
    let (all, inside) = (line.cells_at(trapped.places), places(line, trapped.cells_inside(), "or"));
    if trapped.digits.has_several() {
        Wording {
            nudge: text!("Look along {line} for two numbers that have little room outside some signs.", line),
            idea: text!("{line}'s {digits} can't both escape the signs that lead to {top}.", line, digits, top),
            sight: text!("{line}'s {digits} can only go in {places}.", line, digits, places = places(line, all, "and")),
            upshot: text!("So one of them is in {inside}. {capped}", inside, capped),
        }
    } else {
        Wording {
            nudge: text!("Look along {line} for a number whose places are all tied by signs to one cell.", line),
            idea: text!(
                "Wherever {line}'s {digits} goes, {top} can be no {smaller}.",
                line,
                digits,
                top,
                smaller = greater(slope.reversed())
            ),
            sight: text!("{line}'s {digits} can only go in {inside}.", line, digits, inside),
            upshot: capped,
        }
    }
}

fn naked_set(subset: &Subset) -> Wording {
    let (line, count, cells) = (subset.line, count(subset.digits.len()), cells_in(subset.line, subset.cells()));
    Wording {
        nudge: text!("Look along {line} for {count} cells that share just {count} numbers.", line, count),
        idea: text!("In {line}, {cells} use up {digits} between them.", line, cells, digits = and(subset.digits)),
        sight: text!(
            "In {line}, {places} can only hold {digits}.",
            line,
            places = places(line, subset.cells(), "and"),
            digits = and(subset.digits)
        ),
        upshot: text!("That uses up those numbers for the {noun}.", noun = noun(line)),
    }
}

fn hidden_set(subset: &Subset) -> Wording {
    let (line, count, digits) = (subset.line, count(subset.digits.len()), and(subset.digits));
    let places = places(line, subset.cells(), "and");
    Wording {
        nudge: text!("Look along {line} for {count} numbers that share just {count} cells.", line, count),
        idea: text!("{line} needs {places} for its {digits}, so nothing else fits there.", line, places, digits),
        sight: text!("{line}'s {digits} can only go in {places}.", line, digits, places),
        upshot: text!("So nothing else fits there."),
    }
}

fn squeeze(squeeze: &Squeeze) -> Wording {
    let (route, digit, line) = (squeeze.chain.route, squeeze.chain.limit, squeeze.line());
    let (from, onward, forced) = (route.from, onward(route), or(squeeze.forced));
    let upshot = Text::either(
        text!("So {from} can't be {digit}, or {onward} would take the {forced} too.", from, digit, onward, forced),
        text!(
            "If {from} took the {digit}, {onward} would take the {forced}, leaving {left} for {victims}. So {from} can't be {digit}.",
            from,
            digit,
            onward,
            forced,
            left = if squeeze.victims.has_several() { "just one number" } else { "nothing" },
            victims = list(squeeze.victims(), "and"),
        ),
    );
    if let [victim] = squeeze.victims().collect::<Vec<_>>()[..] {
        return Wording {
            nudge: text!("Look along {line} for a cell with two options, and a sign that could take both away.", line),
            idea: text!(
                "Putting {digit} in {from} would squeeze both options out of {victim}.",
                digit = a(digit),
                from,
                victim
            ),
            sight: text!("{victim} needs {pair}.", victim, pair = list(squeeze.pool.iter().map(a), "or")),
            upshot,
        };
    }
    let victims = cells_in(line, squeeze.victims());
    Wording {
        nudge: text!("Look along {line} for two cells that share three options, and a sign that could take two.", line),
        idea: text!(
            "Putting {digit} in {from} would leave two cells of {line} just one number to share.",
            digit = a(digit),
            from,
            line
        ),
        sight: text!("In {line}, {victims} need two of {pool}.", line, victims, pool = and(squeeze.pool)),
        upshot,
    }
}

fn fork(fork: &Fork) -> Wording {
    let Fork { chain, forced, line, other } = *fork;
    let (digit, first, second) = (chain.limit, places(line, [chain.route.from], "or"), places(line, [other], "or"));
    Wording {
        nudge: text!("Look along {line} for a number with two places, one of them at a sign.", line),
        idea: text!(
            "Wherever {line}'s {digit} goes, it keeps the {forced} out of {second}.",
            line,
            digit,
            forced,
            second
        ),
        sight: text!(
            "{line}'s {digit} goes in {second}, or else in {first}, where {onward} would take the {forced}.",
            line,
            digit,
            second,
            first,
            onward = onward(chain.route),
            forced,
        ),
        upshot: text!("Either way, {other} can't be {forced}.", other, forced),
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
        sight: text!("{confined} can only have their {digit}s in {covering}, one in each.", confined, digit, covering),
        upshot: text!("So no other cell in those {noun}s can be {digit}.", digit, noun),
    }
}

fn wing(wing: &Wing) -> Wording {
    let Wing { pivot, tips: [across, down], links: [one, other], digit } = *wing;
    let (target, pair) = (wing.target(), or(wing.links.into_iter().collect()));
    let [rows, columns] = [0, 1].map(|way| lines([pivot.lines()[way], target.lines()[way]], "and"));
    Wording {
        nudge: text!(
            "Look where {rows} cross {columns}. Three of those four cells have two options each.",
            rows,
            columns
        ),
        idea: text!("Whichever number {pivot} takes, {target} loses its {digit}.", pivot, target, digit),
        sight: text!(
            "{pivot} is {pair}. Putting {one} there leaves only {digit} for {across}, and {other} does the same for {down}.",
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
