//! Turns an argument into a hint.

use super::text::{Text, push_phrase, starts_sentence};
use super::{Hint, Phrase, Scene, Step, catalogue, pattern, signs, single, what_if};
use crate::hint::Argument;
use crate::logic::Deduction;
use crate::{Cell, Digits, Position, Solution, Technique};

/// There is no I, which would look like a 1 on the board and read as a word in a sentence.
const LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// What leads a hint.
pub struct Lead {
    pub nudge: Scene,
    pub idea: Scene,
}

pub fn argument(start: &Position, argument: &Argument) -> Hint {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    // The hardest step so far that is more than routine.
    let mut key: Option<(usize, Lead)> = None;
    let mut done = 0;
    while let (earlier, rest @ [first, ..]) = argument.deductions.split_at(done) {
        let (step, told) = match first {
            Deduction::Sign(_) | Deduction::Chain(_) => signs::tell(&position, earlier, rest),
            _ => {
                let (step, lead) = tell_idea(&position, first);
                if key.as_ref().is_none_or(|(index, _)| is_harder(&step, &steps[*index])) {
                    key = Some((steps.len(), lead));
                }
                (step, 1)
            }
        };
        step.apply(&mut position);
        steps.push(step);
        done += told;
    }
    if let Some(placement) = &argument.placement {
        let step = single::tell(&position, placement);
        key.get_or_insert_with(|| (steps.len(), single::lead(placement, &step, &steps)));
        steps.push(step);
    }
    let (key, lead) = key.expect("an argument ends in an idea or a number");
    with_names(Hint { nudge: lead.nudge, idea: lead.idea, steps, key, names: Vec::new() })
}

fn is_harder(step: &Step, other: &Step) -> bool {
    (step.technique, step.scenes.len()) > (other.technique, other.scenes.len())
}

fn tell_idea(position: &Position, deduction: &Deduction) -> (Step, Lead) {
    let remove = removals(position, std::slice::from_ref(deduction));
    let (scenes, lead) = match deduction {
        Deduction::WhatIf(what_if) => what_if::tell(position, what_if),
        _ => pattern::tell(position, deduction, &remove),
    };
    (Step { technique: deduction.technique(), place: None, remove, scenes }, lead)
}

/// The options that the deductions take from the position.
pub fn removals(position: &Position, deductions: &[Deduction]) -> Vec<(Cell, Digits)> {
    let (size, before) = (position.size(), position.all_options());
    let mut after = before;
    for deduction in deductions {
        deduction.reason().apply(size, &mut after);
    }
    size.cells().map(|cell| (cell, before[cell] - after[cell])).filter(|(_, lost)| !lost.is_empty()).collect()
}

/// Which of the digits to cite from the cell's row, and which from its column. One line is cited if it has them all.
pub fn held_by_lines(position: &Position, cell: Cell, digits: Digits) -> [Digits; 2] {
    let [row, column] = cell.lines().map(|line| position.held(line) & digits);
    if column == digits { [Digits::NONE, column] } else { [row, column - row] }
}

/// A digit from the solution, for the cell with the fewest options. None if the grid is full.
pub fn reveal(position: &Position, solution: &Solution) -> Option<Hint> {
    let empty = position.size().cells().filter(|&cell| position.digit(cell).is_none());
    let cell = empty.min_by_key(|&cell| position.options(cell).len())?;
    let digit = solution.digit(cell);
    let scene = |text: Text| Scene::saying(text).about([cell]);
    let scenes = vec![scene(catalogue::reveal(cell, digit))];
    Some(with_names(Hint {
        nudge: scene(catalogue::reveal_nudge()),
        idea: scene(catalogue::reveal_idea(cell)),
        steps: vec![Step { technique: Technique::Reveal, place: Some((cell, digit)), remove: Vec::new(), scenes }],
        key: 0,
        names: Vec::new(),
    }))
}

/// Gives each cell a letter. Any that come after the last letter are spelled out.
pub fn with_names(mut hint: Hint) -> Hint {
    let scenes = hint.steps.iter_mut().flat_map(|step| &mut step.scenes);
    for scene in [&mut hint.nudge, &mut hint.idea].into_iter().chain(scenes) {
        for phrase in std::mem::take(&mut scene.phrases) {
            let phrase = match phrase {
                Phrase::Cell(cell) if !give_name(&mut hint.names, cell) => spelled_out(cell, &scene.phrases),
                phrase => phrase,
            };
            push_phrase(&mut scene.phrases, phrase);
        }
    }
    hint
}

/// Whether the cell has a name, now or already.
fn give_name(names: &mut Vec<(Cell, char)>, cell: Cell) -> bool {
    if names.iter().any(|&(named, _)| named == cell) {
        return true;
    }
    LETTERS.chars().nth(names.len()).map(|letter| names.push((cell, letter))).is_some()
}

fn spelled_out(cell: Cell, before: &[Phrase]) -> Phrase {
    let mut name = Text::from(cell);
    if before.last().is_none_or(|last| matches!(last, Phrase::Words(words) if starts_sentence(words))) {
        name.capitalise();
    }
    Phrase::Words(name.alone)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn cells_after_the_last_letter_are_spelled_out() {
        let phrases = Size::MAX.cells().take(27).flat_map(|cell| [Phrase::Cell(cell), Phrase::Words(". ".to_owned())]);
        let idea = Scene { phrases: phrases.collect(), ..Scene::default() };
        let hint = with_names(Hint { nudge: Scene::default(), idea, steps: Vec::new(), key: 0, names: Vec::new() });
        assert_eq!(hint.names.last(), Some(&(Cell::at(2, 6), 'Z')));
        assert_eq!(hint.idea.phrases.last(), Some(&Phrase::Words(". Row 3, column 8. Row 3, column 9. ".to_owned())));
    }
}
