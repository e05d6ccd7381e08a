//! The output of `futoshiki steps`, for people and as JSON.

use std::collections::BTreeSet;
use std::io::{self, Write};

use futoshiki::text::draw;
use futoshiki::{Ending, Line, Position, Size, Step, Walkthrough};
use futoshiki_messages::message;
use serde_json::{Value, json};

use crate::loaded::LoadedPuzzle;
use crate::output::{Out, words};
use crate::{json, plain};

pub fn print_plain(out: &mut Out, loaded: &LoadedPuzzle, walkthrough: &Walkthrough) -> io::Result<()> {
    let puzzle = &loaded.puzzle;
    if walkthrough.ending == Ending::NoSolution {
        return plain::diagnosis(out, loaded, &loaded.diagnose());
    }
    if let Some(level) = walkthrough.level {
        writeln!(out, "{}\n", words(&message!("cli-level", level = level.name())))?;
    }
    writeln!(out, "{}", plain::draw_clues(puzzle))?;
    let mut position = Position::new(puzzle.clone());
    for (number, hint) in (1..).zip(&walkthrough.hints) {
        // A hint opens with its main idea, unless that would only repeat its last step.
        let idea = (hint.key + 1 < hint.steps.len()).then(|| hint.idea.text.clone());
        for (index, text) in idea.into_iter().chain(hint.steps.iter().map(Step::text)).enumerate() {
            let label = if index == 0 { format!("{number}.") } else { String::new() };
            writeln!(out, "{label:>3} {text}")?;
        }
        for step in &hint.steps {
            step.apply(&mut position);
        }
    }
    write!(out, "\n{}\n\n{}", words(&walkthrough.ending.message()), draw(puzzle, |cell| position.digit(cell)))
}

pub fn print_json(out: &mut Out, loaded: &LoadedPuzzle, walkthrough: &Walkthrough) -> io::Result<()> {
    let LoadedPuzzle { puzzle, warnings, .. } = loaded;
    let steps: Vec<Value> =
        walkthrough.hints.iter().flat_map(|hint| &hint.steps).map(|step| step_json(step, puzzle.size())).collect();
    let verdict = match (&walkthrough.ending, walkthrough.level) {
        (Ending::NoSolution, _) => "none",
        (_, Some(_)) => "unique",
        (_, None) => "multiple",
    };
    json::print(out, puzzle, warnings, json!({ "verdict": verdict, "level": walkthrough.level, "steps": steps }))
}

fn step_json(step: &Step, size: Size) -> Value {
    let lines = || step.scenes.iter().flat_map(|scene| scene.lines.iter().copied());
    let signs = step
        .scenes
        .iter()
        .flat_map(|scene| &scene.signs)
        .map(|sign| [sign.smaller.index(size), sign.larger.index(size)]);
    let remove =
        step.remove.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell.index(size), digit)));
    json!({
        "technique": step.technique.id(),
        "text": step.text(),
        "place": step.place.map(|(cell, digit)| (cell.index(size), digit)),
        "remove": distinct(remove),
        "rows": distinct(lines().filter_map(|line| if let Line::Row(row) = line { Some(row) } else { None })),
        "columns": distinct(lines().filter_map(|line| if let Line::Column(column) = line { Some(column) } else { None })),
        "signs": distinct(signs),
    })
}

/// The items in order, each once.
fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> BTreeSet<T> {
    items.collect()
}
