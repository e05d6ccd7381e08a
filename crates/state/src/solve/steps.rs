//! Next step: the numbers of a grid one by one, each with its reasons, worked out just ahead of the reader.

use std::sync::Arc;

use futoshiki::{Cell, Ending, Idea, Level, Position, Topic};
use futoshiki_messages::Message;
use futoshiki_worker::EngineRequest;
use futoshiki_worker::engine::Explanation;
use serde::{Deserialize, Serialize};

use crate::board::{BoardLook, Ink};
use crate::hint::{CellCauses, Reasoning, Transcript, Walk, WalkAction};

/// The most steps in one job, so that a long list fills in as it is worked out.
const BATCH: usize = 8;

/// Only the reader's place is saved. The steps follow from the grid.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Steps {
    /// The index of the step on show. One past the last is the ending.
    pub step: usize,
    /// The reader's place among the step's moves. Without one, the step is shown whole.
    #[serde(default)]
    place: Option<Walk>,
    /// The cell whose struck notes the person has tapped.
    #[serde(default)]
    tapped: Option<Cell>,
    /// The ideas of each step that is known so far. The last idea of a step places its number.
    #[serde(skip)]
    known: Vec<Arc<[Idea]>>,
    #[serde(skip)]
    level: Option<Level>,
    #[serde(skip)]
    ending: Option<Ending>,
}

/// What the panel says while steps are read.
#[derive(Clone, Debug, PartialEq)]
pub enum StepsReport {
    Working,
    Step(StepReport),
    Ended { ending: Ending, level: Option<Level> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepReport {
    /// The step's number, from 1.
    pub number: usize,
    /// How many steps there are and the puzzle's level, which are known if it has one solution.
    pub whole: Option<(usize, Level)>,
    /// The number that the step places.
    pub placed: Option<(Cell, u8)>,
    pub lesson: Option<Topic>,
    pub is_long: bool,
    /// Whether the reader is going through the moves one at a time.
    pub is_walking: bool,
    /// While the step is shown whole: what each idea before its last one concludes, with the index of its first move.
    pub earlier_ideas: Vec<(usize, Vec<Message>)>,
    /// While the step is shown whole, this has just the moves of its last idea.
    pub transcript: Transcript,
    pub causes: Option<CellCauses>,
}

impl Steps {
    pub(super) fn from_step(step: usize) -> Self {
        Self { step, ..Self::default() }
    }

    /// The ideas of each step that is known so far.
    pub fn known(&self) -> &[Arc<[Idea]>] {
        &self.known
    }

    /// Why the steps stop. It is known once they all are.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn is_at_the_end(&self) -> bool {
        self.ending.is_some() && self.step >= self.known.len()
    }

    pub(super) fn report(&self, start: &Position) -> StepsReport {
        match (self.known.get(self.step), &self.ending) {
            (Some(ideas), _) => StepsReport::Step(self.step_report(start, ideas)),
            (None, Some(ending)) => StepsReport::Ended { ending: ending.clone(), level: self.level },
            (None, None) => StepsReport::Working,
        }
    }

    pub(super) fn go_to(&mut self, step: usize) {
        // Presses that come before the first step is there would skip it unread.
        let last = if self.known.is_empty() { self.step } else { self.known.len() };
        if step.min(last) != self.step {
            (self.step, self.place, self.tapped) = (step.min(last), None, None);
        }
    }

    pub(super) fn walk(&mut self, start: &Position, action: WalkAction) {
        if let Some(ideas) = self.known.get(self.step) {
            let argument = Reasoning::new(start, ideas);
            // A tap on a move that is on show must not take the later ones out of view.
            let is_on_show = matches!(action, WalkAction::To(index) if index >= moves_before_last_idea(ideas));
            let from = self.place.or(is_on_show.then(|| argument.end()));
            (self.place, self.tapped) = (argument.walk(from, action), None);
        }
    }

    /// Shows why the cell's notes are struck out, and returns whether it has any.
    pub(super) fn tap(&mut self, start: &Position, cell: Cell) -> bool {
        self.tapped = Some(cell);
        matches!(self.report(start), StepsReport::Step(StepReport { causes: Some(_), .. }))
    }

    pub(super) fn wanted(&self, start: &Position, wants_all: bool) -> Option<EngineRequest> {
        let missing = if wants_all { BATCH } else { (self.step + 2).saturating_sub(self.known.len()) };
        // The first step comes alone, so that it waits for no other.
        let most = if self.known.is_empty() { self.step + 1 } else { missing }.min(BATCH);
        let from = || self.position_before(self.known.len(), start);
        (self.ending.is_none() && most > 0).then(|| EngineRequest::Explain { from: from(), most })
    }

    pub(super) fn receive(&mut self, Explanation { level, steps, ending }: Explanation) {
        self.known.extend(steps.into_iter().map(Arc::from));
        (self.level, self.ending) = (level, ending);
        if self.ending.is_some() {
            self.step = self.step.min(self.known.len());
        }
    }

    pub(super) fn board(&self, start: &Position) -> BoardLook {
        let before = self.position_before(self.step, start);
        let argument = self.known.get(self.step).map(|ideas| Reasoning::new(&before, ideas));
        match argument.and_then(|argument| argument.scene_at(self.place.unwrap_or(argument.end()))) {
            Some((position, scene)) => {
                let mut board = with_found_digits(&position, start);
                board.show_scene(&scene, Ink::Found, self.tapped);
                board
            }
            None => with_found_digits(&before, start),
        }
    }

    /// The position with the numbers and struck notes of every step before this one.
    pub(super) fn position_before(&self, step: usize, start: &Position) -> Position {
        let mut position = start.clone();
        for idea in self.known.iter().take(step).flat_map(|ideas| ideas.iter()) {
            idea.apply(&mut position);
        }
        position
    }

    fn step_report(&self, start: &Position, ideas: &[Idea]) -> StepReport {
        let before = self.position_before(self.step, start);
        let argument = Reasoning::new(&before, ideas);
        let walk = self.place.unwrap_or(argument.end());
        let (mut transcript, mut earlier_ideas) = (argument.transcript(walk), Vec::new());
        if self.place.is_none() {
            let mut first_move = 0;
            for idea in &ideas[..ideas.len().saturating_sub(1)] {
                earlier_ideas.push((first_move, idea.what.sentences.clone()));
                first_move += idea.why.len();
            }
            transcript.moves.drain(..first_move);
        }
        let empty_cells = start.size().cells().filter(|&cell| start.digit(cell).is_none()).count();
        let scene = argument.scene_at(walk);
        StepReport {
            number: self.step + 1,
            whole: self.level.map(|level| (empty_cells, level)),
            placed: ideas.last().and_then(Idea::place),
            lesson: argument.idea_at(walk).and_then(|idea| idea.lesson),
            is_long: ideas.iter().any(|idea| idea.shortcut.is_some()),
            is_walking: self.place.is_some(),
            earlier_ideas,
            transcript,
            causes: self.tapped.zip(scene).and_then(|(cell, (at, scene))| CellCauses::of(cell, &at, Some(&scene))),
        }
    }
}

fn moves_before_last_idea(ideas: &[Idea]) -> usize {
    ideas.iter().rev().skip(1).map(|idea| idea.why.len()).sum()
}

/// The board of a position, on which the digits that `start` lacks are in the solver's ink.
pub(super) fn with_found_digits(position: &Position, start: &Position) -> BoardLook {
    let mut board = BoardLook::of(position);
    for (cell, _) in position.entries().filter(|&(cell, _)| start.digit(cell).is_none()) {
        board.change(cell, |look| look.ink = Ink::Found);
    }
    board
}
