//! Sentences for the named patterns.

use super::Scene;
use super::words::{self, capital};
use crate::logic::Slope;
use crate::logic::fish::Fish;
use crate::logic::locked::Locked;
use crate::logic::peak::Peak;
use crate::logic::subset::Subset;
use crate::{Cell, Digits, Line};

type Removals = [(Cell, Digits)];

fn targets(remove: &Removals) -> Vec<Cell> {
    remove.iter().map(|&(cell, _)| cell).collect()
}

fn lost(remove: &Removals) -> Digits {
    remove.iter().flat_map(|(_, digits)| digits.iter()).collect()
}

pub fn peak(peak: &Peak, remove: &Removals) -> Scene {
    let line = peak.middle.line_with(peak.sides[0]);
    let around = if matches!(line, Line::Row(_)) { "on both sides of it" } else { "above and below it" };
    let text = format!(
        "{} is {} than the cells {around}. Those two must differ, so at their {} they are {} and {}. So {} can't be {}.",
        capital(&peak.middle),
        words::comparative(peak.slope),
        if peak.slope == Slope::Rising { "smallest" } else { "greatest" },
        peak.best[0],
        peak.best[1],
        peak.middle,
        words::digits(lost(remove), "or"),
    );
    let signs = peak.sides.map(|side| peak.slope.sign(side, peak.middle)).into();
    Scene { text, targets: vec![peak.middle], cells: peak.sides.into(), lines: vec![line], signs, ..Scene::default() }
}

pub fn locked(locked: &Locked, remove: &Removals) -> Scene {
    let Locked { sign, digit } = *locked;
    let cells = vec![sign.smaller, sign.larger];
    let places = words::places(locked.line(), &cells, "or");
    let mut text =
        format!("In {}, the {digit} can only go in {places}, and a sign joins those two cells.", locked.line());
    for &(cell, digits) in remove {
        let than = words::comparative(if cell == sign.larger { Slope::Rising } else { Slope::Falling });
        text += &format!(
            " {} is either the {digit} or {than} than it, so it can't be {}.",
            capital(&cell),
            words::digits(digits, "or")
        );
    }
    Scene { text, targets: targets(remove), cells, lines: vec![locked.line()], signs: vec![sign], ..Scene::default() }
}

pub fn subset(subset: &Subset, remove: &Removals) -> Scene {
    let Subset { line, digits, .. } = *subset;
    let cells: Vec<Cell> = subset.cells().collect();
    let (places, count) = (words::places(line, &cells, "and"), words::count(cells.len()));
    let lost = words::digits(lost(remove), "or");
    let text = if subset.hidden {
        let digits = words::digits(digits, "and");
        format!(
            "In {line}, the numbers {digits} can only go in {places}. They fill those {count} cells, which leaves no room there for {lost}."
        )
    } else {
        let digits = words::digits(digits, "or");
        format!(
            "In {line}, the cells in {places} can only be {digits}. Between them they use up those {count} numbers, so no other cell in the {} can be {lost}.",
            words::noun(line)
        )
    };
    Scene { text, targets: targets(remove), cells, lines: vec![line], ..Scene::default() }
}

pub fn fish(fish: &Fish, remove: &Removals) -> Scene {
    let (confined, covering): (Vec<Line>, Vec<Line>) =
        (fish.confined_lines().collect(), fish.covering_lines().collect());
    let text = format!(
        "{} each need {}, and can only have it in {}. That uses up the {}s of those {} {}s, so no other cell in them can be {}.",
        capital(&words::lines(&confined, "and")),
        words::a(fish.digit),
        words::lines(&covering, "or"),
        fish.digit,
        words::count(covering.len()),
        words::noun(covering[0]),
        fish.digit,
    );
    Scene {
        text,
        targets: targets(remove),
        cells: fish.corners().collect(),
        lines: [confined, covering].concat(),
        ..Scene::default()
    }
}
