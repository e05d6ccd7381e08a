//! A what-if, told move by move.

use super::Scene;
use super::words::{self, capital};
use crate::logic::wave::{Contradiction, Effect};
use crate::logic::what_if::WhatIf;
use crate::puzzle::Options;
use crate::{Cell, Digits, Position};

pub fn tell(position: &Position, what_if: &WhatIf) -> Vec<Scene> {
    let WhatIf { cell, digit, .. } = *what_if;
    let start = position.all_options();
    let mut teller = Teller { position, start, options: start, scenes: Vec::new() };
    teller.options[cell] = Digits::only(digit);
    teller.say(Scene { text: format!("What if {cell} were {digit}?"), targets: vec![cell], ..Scene::default() });
    let mut moves = what_if.moves.clone();
    while !moves.is_empty() {
        match moves.remove(0) {
            Effect::Taken { holder, cell, digit } => {
                // One digit striking several cells is one move.
                let mut struck = vec![cell];
                moves.retain(|later| match *later {
                    Effect::Taken { holder: same, cell, .. } if same == holder => {
                        struck.push(cell);
                        false
                    }
                    _ => true,
                });
                teller.strike(holder, digit, struck);
            }
            effect => teller.narrow(effect),
        }
    }
    let therefore = format!("So {cell} can't be {digit}.");
    teller.say(match what_if.contradiction {
        Contradiction::NoDigit(empty) => {
            let text = format!("That would leave no number at all for {empty}. {therefore}");
            Scene { text, targets: vec![cell], cells: vec![empty], ..Scene::default() }
        }
        Contradiction::NoPlace(line, lost) => {
            let text = format!("That would leave no place for {} in {line}. {therefore}", words::a(lost));
            Scene { text, targets: vec![cell], lines: vec![line], ..Scene::default() }
        }
    });
    teller.scenes
}

struct Teller<'a> {
    position: &'a Position,
    start: Options,
    /// The options that the moves so far would leave.
    options: Options,
    scenes: Vec<Scene>,
}

impl Teller<'_> {
    fn say(&mut self, scene: Scene) {
        let changed = self.position.size().cells().filter(|&cell| self.options[cell] != self.start[cell]);
        self.scenes.push(Scene { supposed: changed.map(|cell| (cell, self.options[cell])).collect(), ..scene });
    }

    fn strike(&mut self, holder: Cell, digit: u8, mut struck: Vec<Cell>) {
        struck.retain(|&cell| self.options[cell].contains(digit));
        if struck.is_empty() {
            return;
        }
        struck.iter().for_each(|&cell| self.options[cell] -= Digits::only(digit));
        let mut text =
            format!("With {} in {holder}, there could be none in {}", words::a(digit), words::cells(&struck, "or"));
        if let [cell] = struck[..] {
            text +=
                &self.options[cell].single().map(|left| format!(", which would have to be {left}")).unwrap_or_default();
        } else {
            for &cell in &struck {
                text.extend(
                    self.options[cell].single().map(|left| format!(". {} would have to be {left}", capital(&cell))),
                );
            }
        }
        let lines = struck.iter().map(|&cell| holder.line_with(cell)).collect();
        self.say(Scene { text: text + ".", targets: struck, cells: vec![holder], lines, ..Scene::default() });
    }

    fn narrow(&mut self, effect: Effect) {
        let (cell, excluded) = effect.conclusion();
        let lost = self.options[cell] & excluded;
        if lost.is_empty() {
            return;
        }
        self.options[cell] -= excluded;
        let mut scene = Scene { targets: vec![cell], ..Scene::default() };
        if let Effect::Sign(bound) = effect {
            let source = match self.options[bound.from].single() {
                Some(digit) => words::neighbour(cell, bound.from, Some(digit)),
                None => format!(
                    "{}, which would be {} {}",
                    words::neighbour(cell, bound.from, None),
                    words::at_least(bound.slope),
                    bound.limit
                ),
            };
            let outcome = match self.options[cell].single() {
                Some(left) => format!("would have to be {left}"),
                None => format!("couldn't be {}", words::digits(lost, "or")),
            };
            scene.text =
                format!("{} is {} than {source}, so it {outcome}.", capital(&cell), words::comparative(bound.slope));
            (scene.cells, scene.signs) = (vec![bound.from], vec![bound.sign()]);
        } else if let Effect::OnlyPlace(single) = effect {
            scene.lines.extend(single.line);
            scene.text = format!(
                "The only place left for {} in {} would be {}.",
                words::a(single.digit),
                scene.lines[0],
                scene.lines[0].crossing(cell)
            );
        }
        self.say(scene);
    }
}
