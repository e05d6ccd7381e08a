//! Sentences for a sign, or a chain of them, that trims options.

use super::Scene;
use super::words::{self, capital};
use crate::Position;
use crate::logic::sign::Bound;

/// Each bound starts where the one before it ends.
pub fn tell(position: &Position, bounds: &[Bound]) -> Scene {
    let mut scene = Scene::default();
    let mut sentences = Vec::new();
    for (index, &bound) in bounds.iter().enumerate() {
        let lost = words::digits(position.options(bound.to) & bound.excluded(), "or");
        let than = words::comparative(bound.slope);
        let mut sentence = if index == 0 {
            let source = words::neighbour(bound.to, bound.from, position.digit(bound.from));
            scene.cells.push(bound.from);
            format!(
                "{} is {than} than {source}{}, so it can't be {lost}",
                capital(&bound.to),
                range_of_source(position, bound)
            )
        } else {
            format!("Next in the chain, {} is {than} still, so it can't be {lost}", bound.to)
        };
        if let Some(next) = bounds.get(index + 1) {
            sentence += &format!(" and is {} {}", words::at_least(next.slope), next.limit);
        }
        sentences.push(sentence + ".");
        scene.targets.push(bound.to);
        scene.signs.push(bound.sign());
    }
    Scene { text: sentences.join(" "), ..scene }
}

/// Nothing, where the source is placed or could be anything.
fn range_of_source(position: &Position, bound: Bound) -> String {
    let gone = bound.premise() & position.size().digits();
    if position.digit(bound.from).is_some() || gone.is_empty() {
        return String::new();
    }
    let range = format!("{} {}", words::at_least(bound.slope), bound.limit);
    match bound.from.lines().into_iter().find(|&line| (gone - position.held(line)).is_empty()) {
        Some(line) => format!(", which is {range} ({line} already has {})", words::some(gone)),
        None if gone.meets(position.unused(bound.from)) => format!(", which we now know is {range}"),
        None => format!(", which is {range} (its row and column already have {})", words::some(gone)),
    }
}
