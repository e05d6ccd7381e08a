//! Reading a hint: its key idea first, then one move at a time, with the words and the board on the same move.

use futoshiki::{Cell, Digits, Hint, Phrase, Position, Scene, Step, Technique};
use serde::{Deserialize, Serialize};

use crate::board::{BoardLook, Ink};

/// The reader's place in a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    /// Among the moves that are not folded away. None is the key idea.
    at: Option<usize>,
    shows_trims: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WalkAction {
    Forward,
    Back,
    /// Unfolds the routine sign trims, or folds them again, and starts from the first move.
    ToggleTrims,
}

/// What the panel shows of a hint.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// That of the move on show, or of the key idea.
    pub technique: Technique,
    pub sentences: Vec<Sentence>,
    /// From 1. None while the key idea is on show.
    pub move_number: Option<usize>,
    /// How many moves there are to walk through. None if the one that there is is on show.
    pub moves: Option<usize>,
    /// How many routine moves can be folded away, and whether they are on show.
    pub trims: usize,
    pub shows_trims: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    /// For a screen reader. It stands alone.
    pub spoken: String,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Words(String),
    /// The letter that a cell wears on the board.
    Name(char),
}

#[derive(Clone, Copy)]
struct Move<'a> {
    /// How many steps come before its own.
    index: usize,
    step: &'a Step,
    scene: &'a Scene,
}

impl Sentence {
    pub fn of(scene: &Scene, hint: &Hint) -> Self {
        let part = |phrase: &Phrase| match phrase {
            Phrase::Words(words) => Part::Words(words.clone()),
            Phrase::Cell(cell) => name_of(*cell, hint).map_or_else(|| Part::Words(cell.to_string()), Part::Name),
        };
        Self { spoken: scene.text.clone(), parts: scene.phrases.iter().map(part).collect() }
    }
}

impl Walk {
    pub(crate) fn apply(&mut self, hint: &Hint, action: WalkAction) {
        let last = self.moves(hint).len().saturating_sub(1);
        match action {
            WalkAction::Forward => self.at = Some(self.at.map_or(0, |at| last.min(at + 1))),
            WalkAction::Back => self.at = self.at.and_then(|at| at.checked_sub(1)),
            WalkAction::ToggleTrims => *self = Self { at: Some(0), shows_trims: !self.shows_trims },
        }
    }

    pub fn reason(self, hint: &Hint) -> Reason {
        let (all, shown) = (all_moves(hint).count(), self.shown(hint));
        let scenes = match shown {
            Some(shown) => vec![shown.scene.clone()],
            // The idea of a single step names its number already.
            None => [Some(hint.idea.clone()), hint.outcome().filter(|_| hint.steps.len() > 1)]
                .into_iter()
                .flatten()
                .collect(),
        };
        let step = shown.map(|shown| shown.step).or(hint.steps.get(hint.key));
        Reason {
            technique: step.map_or(Technique::Reveal, |step| step.technique),
            sentences: scenes.iter().map(|scene| Sentence::of(scene, hint)).collect(),
            move_number: self.at.filter(|_| all > 1 && shown.is_some()).map(|at| at + 1),
            moves: (all > 1).then(|| self.moves(hint).len()),
            trims: all - Self::default().moves(hint).len(),
            shows_trims: self.shows_trims,
        }
    }

    /// `draw` pictures a position. The number that the hint places goes in with this ink, on the move that places it.
    pub(crate) fn board(
        self,
        hint: &Hint,
        start: &Position,
        ink: Ink,
        draw: &dyn Fn(&Position) -> BoardLook,
    ) -> BoardLook {
        let Some(key) = hint.steps.get(hint.key) else { return draw(start) };
        let shown = self.shown(hint);
        let Move { index, step, scene } = shown.unwrap_or(Move { index: hint.key, step: key, scene: &hint.idea });
        let mut before = start.clone();
        for earlier in &hint.steps[..index] {
            earlier.apply(&mut before);
        }
        let mut board = draw(&before);
        board.point_out(scene, hint);
        // A step that rules options out argues from options, so its cells show theirs.
        if step.place.is_none() {
            show_options(&mut board, step, scene, &before);
        }
        strike(&mut board, scene);

        let outcome = hint.outcome().filter(|_| shown.is_none());
        if let Some(outcome) = &outcome {
            board.point_out(outcome, hint);
        }
        let is_last = all_moves(hint).last().is_some_and(|last| std::ptr::eq(last.scene, scene));
        if let Some((cell, digit)) =
            hint.steps.last().and_then(|last| last.place).filter(|_| is_last || outcome.is_some())
        {
            board.change(cell, |look| (look.writing.digit, look.ink) = (Some(digit), ink));
        }
        board
    }

    /// None while the key idea is on show. A hint of one move has no need to lead up to it.
    fn shown(self, hint: &Hint) -> Option<Move<'_>> {
        let at = if all_moves(hint).count() == 1 { Some(0) } else { self.at };
        self.moves(hint).get(at?).copied()
    }

    /// Trims are folded only under a bigger idea. Where they lead straight to a number, they are the argument.
    fn moves(self, hint: &Hint) -> Vec<Move<'_>> {
        let has_bigger_idea = hint.steps.get(hint.key).is_some_and(|key| key.place.is_none() && !key.is_routine());
        let folds_trims = has_bigger_idea && !self.shows_trims;
        all_moves(hint).filter(|each| !(folds_trims && each.step.is_routine())).collect()
    }
}

impl BoardLook {
    /// Highlights the scene, and puts its letter on each cell that it names.
    pub(crate) fn point_out(&mut self, scene: &Scene, hint: &Hint) {
        self.highlight(scene);
        for phrase in &scene.phrases {
            if let Phrase::Cell(cell) = *phrase {
                self.change(cell, |look| look.name = name_of(cell, hint));
            }
        }
    }
}

fn all_moves(hint: &Hint) -> impl Iterator<Item = Move<'_>> {
    hint.steps
        .iter()
        .enumerate()
        .flat_map(|(index, step)| step.scenes.iter().map(move |scene| Move { index, step, scene }))
}

fn name_of(cell: Cell, hint: &Hint) -> Option<char> {
    hint.names.iter().find(|&&(named, _)| named == cell).map(|&(_, name)| name)
}

/// Inside a what-if, the board runs no further ahead than the words: only cells that have come up show what they hold.
fn show_options(board: &mut BoardLook, step: &Step, scene: &Scene, before: &Position) {
    let earlier = || step.scenes.iter().take_while(|&earlier| !std::ptr::eq(earlier, scene));
    let is_cited = |scene: &Scene, cell: Cell| scene.cells.contains(&cell) || scene.targets.contains(&cell);
    for cell in board.size.cells() {
        let supposed = scene.supposed.iter().find(|&&(other, _)| other == cell).map(|&(_, options)| options);
        let has_come_up = is_cited(scene, cell) || (supposed.is_some() && earlier().any(|scene| is_cited(scene, cell)));
        if has_come_up || scene.lines.iter().any(|line| line.contains(cell)) {
            board.change(cell, |look| look.writing.notes = supposed.unwrap_or(before.options(cell)));
        }
        let shows_a_loss = !scene.targets.contains(&cell) && scene.ruled_out.iter().any(|&(struck, _)| struck == cell);
        if let Some(digit) = supposed.and_then(Digits::single).filter(|_| has_come_up && !shows_a_loss) {
            board.change(cell, |look| (look.writing.digit, look.ink) = (Some(digit), Ink::Supposed));
        }
    }
}

fn strike(board: &mut BoardLook, scene: &Scene) {
    for &(cell, digits) in &scene.ruled_out {
        board.change(cell, |look| (look.writing.notes, look.writing.struck) = (look.writing.notes | digits, digits));
    }
}
