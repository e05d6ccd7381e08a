//! Sentences for the step that places a number.

use super::words::{self, capital};
use super::{Scene, Step, Technique};
use crate::hint::{Argument, Exclusion};
use crate::logic::Slope;
use crate::logic::chain::Chain;
use crate::logic::single::Single;
use crate::{Cell, Digits, Line, Position};

pub fn nudge(single: Single, before: &[Step]) -> Scene {
    let mut scene = match single.line {
        Some(line) => Scene {
            text: format!("Look at {line}. One number has only one place to go."),
            lines: vec![line],
            ..Scene::default()
        },
        None => Scene {
            text: format!("Look at {}. Only one number fits.", single.cell),
            targets: vec![single.cell],
            ..Scene::default()
        },
    };
    scene.text += match before.iter().map(|step| step.technique).max() {
        None => "",
        Some(Technique::Sign | Technique::Chain) => " Follow the signs first.",
        Some(Technique::WhatIf) => " It takes a what-if to see that.",
        Some(_) => " It takes notes and a pattern to see that.",
    };
    scene
}

pub fn tell(position: &Position, argument: &Argument) -> Scene {
    let mut scene = Scene { targets: vec![argument.single.cell], ..Scene::default() };
    let sentences = match argument.single.line {
        Some(line) => only_place(position, argument, line, &mut scene),
        None => only_number(position, argument, &mut scene),
    };
    Scene { text: sentences.join(" "), ..scene }
}

fn only_number(position: &Position, argument: &Argument, scene: &mut Scene) -> Vec<String> {
    let Single { cell, digit, .. } = argument.single;
    let rivals = position.size().digits() - Digits::only(digit);
    if let Some(line) = cell.lines().into_iter().find(|&line| position.held(line) == rivals) {
        scene.lines.push(line);
        return vec![format!("{} has every number except {digit}, so {cell} is {digit}.", capital(&line))];
    }
    let (mut in_row, mut in_column, mut noted) = (Digits::NONE, Digits::NONE, Digits::NONE);
    let mut chains: Vec<(&Chain, Digits)> = Vec::new();
    for rival in rivals.iter() {
        match argument.exclusion(position, cell, rival) {
            Exclusion::Taken(line) => {
                *(if matches!(line, Line::Row(_)) { &mut in_row } else { &mut in_column }) |= Digits::only(rival);
                scene.cells.extend(holder(position, line, rival));
            }
            Exclusion::Chain(chain) => match chains.iter_mut().find(|(known, _)| *known == chain) {
                Some((_, excluded)) => *excluded |= Digits::only(rival),
                None => chains.push((chain, Digits::only(rival))),
            },
            Exclusion::Noted => noted |= Digits::only(rival),
        }
    }
    let mut sentences = vec![format!("Look at {cell}.")];
    let seen = cell.lines().into_iter().zip([in_row, in_column]).filter(|(_, digits)| !digits.is_empty());
    scene.lines.extend(seen.clone().map(|(line, _)| line));
    let has: Vec<String> =
        seen.map(|(line, digits)| format!("its {} already has {}", words::noun(line), words::some(digits))).collect();
    if !has.is_empty() {
        sentences.push(capital(&format!("{}.", has.join(", and "))));
    }
    for (chain, excluded) in chains {
        sentences.push(format!("It {}, so it can't be {}.", describe(chain, scene), words::digits(excluded, "or")));
    }
    if !noted.is_empty() {
        sentences.push(format!("We have already ruled out {}.", words::digits(noted, "and")));
    }
    sentences.push(format!("That leaves only {digit}."));
    sentences
}

fn only_place(position: &Position, argument: &Argument, line: Line, scene: &mut Scene) -> Vec<String> {
    let Single { cell, digit, .. } = argument.single;
    scene.lines.push(line);
    let (mut crossed, mut noted, mut chains) = (Vec::new(), Vec::new(), Vec::new());
    for other in line.cells(position.size()).filter(|&other| other != cell && position.digit(other).is_none()) {
        match argument.exclusion(position, other, digit) {
            Exclusion::Taken(crossing) => {
                crossed.push(other);
                scene.cells.extend(holder(position, crossing, digit));
            }
            Exclusion::Chain(chain) => chains.push(chain),
            Exclusion::Noted => noted.push(other),
        }
    }
    let mut sentences = vec![format!("{} still needs {}.", capital(&line), words::a(digit))];
    if !crossed.is_empty() {
        let have = if crossed.len() > 1 { "have" } else { "has" };
        sentences.push(format!("{} already {have} one.", capital(&words::places(line, &crossed, "and"))));
    }
    let (simple, mut others): (Vec<&Chain>, Vec<&Chain>) =
        chains.into_iter().partition(|chain| chain.cells.len() == 2 && chain.anchor.is_none());
    if let [first, _, ..] = simple[..] {
        simple.iter().for_each(|chain| cite(chain, scene));
        let places = words::places(line, &simple.iter().map(|chain| chain.cells[0]).collect::<Vec<_>>(), "or");
        let than = words::comparative(first.slope.reversed());
        sentences.push(format!("It can't go in {places}, as each of those cells is {than} than a neighbour."));
    } else {
        others.splice(..0, simple);
    }
    for chain in others {
        let place = line.crossing(chain.cells[0]);
        sentences.push(format!("It can't go in {place}, as that cell {}.", describe(chain, scene)));
    }
    if !noted.is_empty() {
        sentences.push(format!("We have already ruled it out of {}.", words::places(line, &noted, "and")));
        scene.cells.extend(noted);
    }
    sentences.push(format!("So it goes in {cell}."));
    sentences
}

/// What follows "it" or "that cell", for the chain's first cell.
fn describe(chain: &Chain, scene: &mut Scene) -> String {
    cite(chain, scene);
    let than = words::comparative(chain.slope.reversed());
    if let [cell, other] = chain.cells[..] {
        return format!("is {than} than {}", words::neighbour(cell, other, chain.anchor));
    }
    let (end, way) = if chain.slope == Slope::Rising { ("bottom", "climbs") } else { ("top", "falls") };
    let length = words::count(chain.cells.len());
    let anchored = chain.anchor.map(|digit| format!(" that {way} to {}", words::a(digit))).unwrap_or_default();
    format!(
        "is the {end} of a chain of {length} cells{anchored}, which makes it {} {}",
        words::at_least(chain.slope.reversed()),
        chain.limit
    )
}

fn cite(chain: &Chain, scene: &mut Scene) {
    scene.signs.extend(chain.signs());
    scene.cells.extend(&chain.cells);
}

fn holder(position: &Position, line: Line, digit: u8) -> Option<Cell> {
    line.cells(position.size()).find(|&cell| position.digit(cell) == Some(digit))
}
