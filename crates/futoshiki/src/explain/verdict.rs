//! Sentences for verdicts, mistakes and diagnoses.

use super::words::{self, capital};
use super::{Ending, Scene};
use crate::{Cell, Clue, Diagnosis, Repair, Side, Sign, Verdict};

/// A clash of more clues than this is most of the puzzle, and shows nothing.
const LARGEST_CLASH_SHOWN: usize = 8;

/// The verdict in a sentence.
pub fn describe_verdict(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::None => "This puzzle has no solution.",
        Verdict::Unique(_) => "Solved. This is the only solution.",
        Verdict::Multiple(_) => "This puzzle has more than one solution.",
    }
}

/// Why the hints stop. It does not say which digits are wrong.
pub fn describe_ending(ending: &Ending) -> String {
    match ending {
        Ending::Solved => "That completes the puzzle.".to_owned(),
        Ending::Open => {
            "That is as far as our reasoning goes. The rest is open: this puzzle has more than one solution.".to_owned()
        }
        Ending::NoSolution => describe_verdict(&Verdict::None).to_owned(),
        Ending::Mistake(cells) if cells.len() == 1 => "One of your numbers is wrong.".to_owned(),
        Ending::Mistake(_) => "Some of your numbers are wrong.".to_owned(),
    }
}

/// Names the cells of an [`Ending::Mistake`].
pub fn describe_wrong_entries(cells: &[Cell]) -> String {
    match cells {
        [cell] => format!("Your number in {cell} is wrong."),
        [_, _] | [_, _, _] => format!("Check your numbers in {}.", words::cells(cells, "and")),
        _ => format!("Check the {} marked numbers.", cells.len()),
    }
}

impl Diagnosis {
    /// What to look at: a small clash, or the open cells. None for a proper puzzle, or while that is unknown.
    pub fn summary(&self) -> Option<Scene> {
        if let Some(clash) = &self.clash {
            let clues: Vec<Clue> = clash.clues().collect();
            return Some(if clues.len() <= LARGEST_CLASH_SHOWN {
                Scene { text: describe_clash(&clues), ..showing(&clues) }
            } else {
                Scene {
                    text: format!(
                        "It takes {} clues together to show that, so the slip is not in plain sight.",
                        clues.len()
                    ),
                    ..Scene::default()
                }
            });
        }
        let text = format!("{} cells are left open. Was a sign or a number missed near them?", self.open.len());
        (!self.open.is_empty()).then(|| Scene { text, cells: self.open.clone(), ..Scene::default() })
    }
}

fn describe_clash(clues: &[Clue]) -> String {
    let named = clues.iter().filter_map(|clue| match clue {
        Clue::Digit(cell, digit) => Some(format!("the {digit} in {cell}")),
        Clue::Sign(_) => None,
    });
    let mut parts: Vec<String> = named.collect();
    match (clues, clues.len() - parts.len()) {
        (&[Clue::Digit(one, digit), Clue::Digit(other, same)], _) if digit == same => {
            return format!("{} has two {digit}s.", capital(&one.line_with(other)));
        }
        ([.., Clue::Sign(sign)], 1) => parts.insert(0, format!("the sign {}", between(*sign))),
        (_, 0) => {}
        (_, signs) => parts.insert(0, format!("{} signs", words::count(signs))),
    }
    format!("These clues can't all be right: {}.", words::list(parts, "and"))
}

fn between(sign: Sign) -> String {
    let line = sign.smaller.line_with(sign.larger);
    format!("in {line} between {}", words::places(line, &[sign.smaller, sign.larger], "and"))
}

/// Where a sign moves to, as a direction if it just slides.
fn new_place(old: Sign, new: Sign) -> String {
    match old.smaller.side_of(new.smaller).filter(|&side| old.larger.side_of(new.larger) == Some(side)) {
        Some(Side::Up) => "one row up".to_owned(),
        Some(Side::Down) => "one row down".to_owned(),
        Some(Side::Left) => "one column to the left".to_owned(),
        Some(Side::Right) => "one column to the right".to_owned(),
        None => format!("{}, pointing at {}", between(new), new.smaller),
    }
}

fn showing(clues: &[Clue]) -> Scene {
    let mut scene = Scene::default();
    for &clue in clues {
        match clue {
            Clue::Digit(cell, _) => scene.targets.push(cell),
            Clue::Sign(sign) => scene.signs.push(sign),
        }
    }
    scene
}

impl Repair {
    /// The repair as something to check against the paper.
    pub fn question(self) -> Scene {
        let text = match (self.remove, self.add) {
            (Clue::Sign(old), Some(Clue::Sign(new))) if new == old.reversed() => {
                format!("Does the sign {} point the other way?", between(old))
            }
            (Clue::Sign(old), Some(Clue::Sign(new))) => {
                format!("Does the sign {} belong {}?", between(old), new_place(old, new))
            }
            (Clue::Sign(old), _) => format!("Is there really a sign {}?", between(old)),
            (Clue::Digit(cell, old), Some(Clue::Digit(same, new))) if cell == same => {
                format!("Should the {old} in {cell} be {}?", words::a(new))
            }
            (Clue::Digit(cell, old), Some(Clue::Digit(other, _))) => {
                format!("Does the {old} in {cell} belong in {other}?")
            }
            (Clue::Digit(cell, old), _) => format!("Is there really {} in {cell}?", words::a(old)),
        };
        Scene { text, cells: self.add.iter().flat_map(|clue| clue.cells()).collect(), ..showing(&[self.remove]) }
    }
}
