//! Output for programs. Cells, rows and columns count from 0.

use std::collections::BTreeSet;
use std::io::{self, Write};

use futoshiki::{Clue, Diagnosis, Ending, Level, Line, Puzzle, Size, Step, Verdict, Walkthrough};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Out;
use crate::reading::Reading;

/// A puzzle's own fields, then the answer's, then any doubts about how it was read.
#[derive(Serialize)]
struct Object<'a, T> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    warnings: &'a [String],
}

pub fn print(out: &mut Out, puzzle: &Puzzle, warnings: &[String], answer: impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Object { puzzle, answer, warnings })?;
    out.write_all(b"\n")
}

fn name(verdict: &Verdict) -> &'static str {
    ["none", "unique", "multiple"][verdict.solutions().len()]
}

pub fn verdict(out: &mut Out, reading: &Reading, verdict: &Verdict) -> io::Result<()> {
    #[derive(Serialize)]
    struct Answer {
        verdict: &'static str,
        solutions: Vec<String>,
    }
    let solutions = verdict.solutions().iter().map(ToString::to_string).collect();
    print(out, &reading.puzzle, &reading.warnings, Answer { verdict: name(verdict), solutions })
}

pub fn made(out: &mut Out, puzzle: &Puzzle, level: Level) -> io::Result<()> {
    print(out, puzzle, &[], json!({ "level": level }))
}

pub fn steps(out: &mut Out, reading: &Reading, walkthrough: &Walkthrough) -> io::Result<()> {
    let Reading { puzzle, warnings, .. } = reading;
    let steps: Vec<Value> =
        walkthrough.hints.iter().flat_map(|hint| &hint.steps).map(|each| step(each, puzzle.size())).collect();
    let verdict = match (&walkthrough.ending, walkthrough.level) {
        (Ending::NoSolution, _) => "none",
        (_, Some(_)) => "unique",
        (_, None) => "multiple",
    };
    print(out, puzzle, warnings, json!({ "verdict": verdict, "level": walkthrough.level, "steps": steps }))
}

fn step(step: &Step, size: Size) -> Value {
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

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> BTreeSet<T> {
    items.collect()
}

pub fn diagnosis(out: &mut Out, reading: &Reading, diagnosis: &Diagnosis) -> io::Result<()> {
    let Reading { puzzle, warnings, .. } = reading;
    let repairs: Vec<String> = diagnosis.repairs.iter().map(|repair| repair.applied_to(puzzle).to_string()).collect();
    let mut answer = json!({ "verdict": name(&diagnosis.verdict), "repairs": repairs, "complete": diagnosis.complete });
    if diagnosis.verdict == Verdict::None {
        answer["clash"] = json!(diagnosis.clash.as_ref().map(Puzzle::to_string));
    } else {
        answer["open"] = diagnosis.open.iter().map(|cell| cell.index(puzzle.size())).collect();
        let with = |&clue: &Clue| {
            let mut mended = puzzle.clone();
            mended.set(clue).is_ok().then(|| mended.to_string())
        };
        answer["additions"] = diagnosis.additions.iter().filter_map(with).collect();
        answer["sparse"] = json!(diagnosis.is_sparse);
    }
    print(out, puzzle, warnings, answer)
}
