//! Hints and diagnoses as sentences. All such wording lives here, so that it can be translated.

mod pattern;
mod signs;
mod single;
mod technique;
mod verdict;
mod what_if;
mod words;

use serde::{Deserialize, Serialize};

pub use self::technique::Technique;
pub use self::verdict::{describe_ending, describe_verdict, describe_wrong_entries};

use crate::hint::{Argument, next_argument, wrong_entries};
use crate::logic::Deduction;
use crate::{Cell, Digits, Level, Line, Position, Sign, Solution, Verdict};

/// A sentence or two, and what the board should show meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// What to read.
    pub text: String,
    /// The cells that it concludes something about.
    pub targets: Vec<Cell>,
    /// The other cells that it rests on.
    pub cells: Vec<Cell>,
    /// The rows and columns that it rests on.
    pub lines: Vec<Line>,
    /// The signs that it rests on.
    pub signs: Vec<Sign>,
    /// Inside a what-if, the options that cells would have by now.
    pub supposed: Vec<(Cell, Digits)>,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The digit that it places, which also leaves the rest of its row and column.
    pub place: Option<(Cell, u8)>,
    /// The options that it rules out.
    pub remove: Vec<(Cell, Digits)>,
    /// One scene, or one for each move of a what-if.
    pub scenes: Vec<Scene>,
}

impl Step {
    /// The whole reason.
    pub fn text(&self) -> String {
        self.scenes.iter().map(|scene| scene.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Adds the step's conclusion to a position.
    pub fn apply(&self, position: &mut Position) {
        self.remove.iter().for_each(|&(cell, digits)| position.rule_out(cell, digits));
        if let Some((cell, digit)) = self.place {
            position.enter(cell, Some(digit));
        }
    }
}

/// One number, and just the deductions that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// Where to look, with nothing given away.
    pub nudge: Scene,
    /// In order. The last one places the number.
    pub steps: Vec<Step>,
}

/// Why there is no further hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The grid is full and right.
    Solved,
    /// There are several solutions, and logic has nothing more to add.
    Open,
    /// The clues contradict each other.
    NoSolution,
    /// These entered digits are wrong.
    Mistake(Vec<Cell>),
}

/// Every hint from a position on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Walkthrough {
    /// The puzzle's level, if it has exactly one solution.
    pub level: Option<Level>,
    /// One for each number, in order.
    pub hints: Vec<Hint>,
    /// How things stand after them.
    pub ending: Ending,
}

/// The next number and the reasons for it. It depends on the position alone.
pub fn hint(position: &Position) -> Result<Hint, Ending> {
    let verdict = crate::solve(position.puzzle());
    next_hint(&checked(position, &verdict)?, &verdict)
}

/// Hint after hint, as far as they go.
pub fn walkthrough(position: &Position) -> Walkthrough {
    let verdict = crate::solve(position.puzzle());
    let level = matches!(verdict, Verdict::Unique(_)).then(|| crate::grade::lowest_level(position.puzzle()));
    let mut hints = Vec::new();
    let mut follow = || -> Result<std::convert::Infallible, Ending> {
        let mut position = checked(position, &verdict)?;
        loop {
            let hint = next_hint(&position, &verdict)?;
            hint.steps.iter().for_each(|step| step.apply(&mut position));
            hints.push(hint);
        }
    };
    let Err(ending) = follow();
    Walkthrough { level, hints, ending }
}

/// The position, if it leads to a solution. Notes that shut every solution out are set aside.
fn checked(position: &Position, verdict: &Verdict) -> Result<Position, Ending> {
    if *verdict == Verdict::None {
        return Err(Ending::NoSolution);
    }
    if crate::search::has_solution(position.puzzle(), position.all_options()) {
        return Ok(position.clone());
    }
    let wrong = wrong_entries(position);
    if wrong.is_empty() { Ok(position.with_puzzle(position.puzzle().clone())) } else { Err(Ending::Mistake(wrong)) }
}

fn next_hint(position: &Position, verdict: &Verdict) -> Result<Hint, Ending> {
    if position.is_full() {
        return Err(Ending::Solved);
    }
    match (next_argument(position), verdict) {
        (Some(argument), _) => Ok(tell(position, &argument)),
        (None, Verdict::Unique(solution)) => reveal(position, solution).ok_or(Ending::Solved),
        (None, _) => Err(Ending::Open),
    }
}

fn tell(start: &Position, argument: &Argument) -> Hint {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    let continues_chain = |a: &Deduction, b: &Deduction| match (a, b) {
        (Deduction::Sign(a), Deduction::Sign(b)) => a.to == b.from && a.slope == b.slope,
        _ => false,
    };
    for run in argument.deductions.chunk_by(continues_chain) {
        let step = tell_run(&position, run);
        step.apply(&mut position);
        steps.push(step);
    }
    let Argument { single, .. } = argument;
    let technique = if single.line.is_some() { Technique::OnlyPlace } else { Technique::OnlyNumber };
    let nudge = single::nudge(*single, &steps);
    let scenes = vec![single::tell(&position, argument)];
    steps.push(Step { technique, place: Some((single.cell, single.digit)), remove: Vec::new(), scenes });
    Hint { nudge, steps }
}

/// One deduction, or the signs of one chain.
fn tell_run(position: &Position, run: &[Deduction]) -> Step {
    let (size, before) = (position.size(), position.all_options());
    let (mut after, mut bounds) = (before, Vec::new());
    for deduction in run {
        if let Deduction::Sign(bound) = deduction {
            let bound = bound.renewed(&after);
            after[bound.to] -= bound.excluded();
            bounds.push(bound);
        } else {
            deduction.apply(size, &mut after);
        }
    }
    let remove: Vec<_> =
        size.cells().map(|cell| (cell, before[cell] - after[cell])).filter(|(_, lost)| !lost.is_empty()).collect();
    let (technique, scenes) = match &run[0] {
        Deduction::Sign(_) if run.len() > 1 => (Technique::Chain, vec![signs::tell(position, &bounds)]),
        Deduction::Sign(_) => (Technique::Sign, vec![signs::tell(position, &bounds)]),
        Deduction::Peak(peak) => (Technique::Peak, vec![pattern::peak(peak, &remove)]),
        Deduction::Locked(locked) => (Technique::LockedDigit, vec![pattern::locked(locked, &remove)]),
        Deduction::Subset(subset) if subset.hidden => (Technique::HiddenSet, vec![pattern::subset(subset, &remove)]),
        Deduction::Subset(subset) => (Technique::NakedSet, vec![pattern::subset(subset, &remove)]),
        Deduction::Fish(fish) => (Technique::Fish, vec![pattern::fish(fish, &remove)]),
        Deduction::WhatIf(what_if) => (Technique::WhatIf, what_if::tell(position, what_if)),
    };
    Step { technique, place: None, remove, scenes }
}

fn reveal(position: &Position, solution: &Solution) -> Option<Hint> {
    let empty = position.size().cells().filter(|&cell| position.digit(cell).is_none());
    let cell = empty.min_by_key(|&cell| position.options(cell).len())?;
    let scene = |text: String| Scene { text, targets: vec![cell], ..Scene::default() };
    let stuck = "None of our techniques finds a next number here, not even a long what-if.";
    let taken = format!("{stuck} This one is simply taken from the solution: {cell} is {}.", solution.digit(cell));
    let step = Step {
        technique: Technique::Reveal,
        place: Some((cell, solution.digit(cell))),
        remove: Vec::new(),
        scenes: vec![scene(taken)],
    };
    Some(Hint { nudge: scene(format!("{stuck} We can show you one from the solution.")), steps: vec![step] })
}
