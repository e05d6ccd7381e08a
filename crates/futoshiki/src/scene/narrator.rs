//! Writes the scenes of one idea, and keeps track of what the reader has been told so far.

use futoshiki_messages::{Message, message};

use super::names::{Names, this_cell};
use super::{CellNotes, HintScene, NoteRole, RuledOutBy, StruckNote, SupposedNumber};
use crate::grid::CellSet;
use crate::logic::chain::Chain;
use crate::logic::{Inference, SignDirection};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position, Sign};

/// A phone has room for about five lines of text.
pub(super) const MOST_SENTENCES: usize = 3;

/// Where the struck notes of a position came from, which decides how a sentence refers to them.
#[derive(Clone, Copy)]
pub(crate) enum NotesFrom {
    Hints,
    /// A drill sets its position up with notes that the reader has not seen argued.
    Drill,
}

/// The scenes of an idea, and which of them tell its routine chains.
pub(crate) struct Narration {
    pub scenes: Vec<HintScene>,
    pub routine: Vec<RoutineMove>,
}

/// Chains that were told together, in some scenes of their own.
pub(crate) struct RoutineMove {
    pub chains: Vec<Chain>,
    pub scenes: std::ops::Range<usize>,
}

/// What the reader has been told about the cells.
#[derive(Clone)]
pub(super) struct Known {
    /// What each cell can still be. A supposed number leaves its row and column only when a sentence says so.
    pub options: Options,
    /// The numbers that some sentence has given a cause against.
    pub explained: Options,
    pub struck: Vec<(Cell, StruckNote)>,
    /// The cells whose options are on show.
    pub in_play: CellSet,
}

pub(crate) struct Narrator<'a> {
    pub position: &'a Position,
    pub names: &'a Names<'a>,
    pub(super) notes_from: NotesFrom,
    /// The routine chains that have yet to be told. Each is told just before the first fact that needs it.
    pub(super) untold: Vec<Chain>,
    pub(super) known: Known,
    /// What was known before the supposition, while one lasts.
    pub(super) before_supposing: Option<Known>,
    pub(super) supposed: Vec<SupposedNumber>,
    /// The scene that is being written.
    pub(super) draft: HintScene,
    /// The numbers that the draft needs to be out.
    pub(super) needed: Options,
    stressed: Options,
    opening: Option<Message>,
    /// The line that the whole idea is about, which stays lit.
    subject: Option<Line>,
    pub(super) narration: Narration,
}

impl<'a> Narrator<'a> {
    /// The chains must be in an order in which they hold.
    pub fn new(position: &'a Position, names: &'a Names<'a>, chains: &[Chain], notes_from: NotesFrom) -> Self {
        let (options, explained) = (position.all_options(), Options::default());
        Self {
            position,
            names,
            notes_from,
            untold: chains.to_vec(),
            known: Known { options, explained, struck: Vec::new(), in_play: CellSet::default() },
            before_supposing: None,
            supposed: Vec::new(),
            draft: HintScene::default(),
            needed: Options::default(),
            stressed: Options::default(),
            opening: None,
            subject: None,
            narration: Narration { scenes: Vec::new(), routine: Vec::new() },
        }
    }

    pub fn finish(mut self) -> Narration {
        self.end_scene();
        self.narration
    }

    /// What the cell can still be, as far as the reader has been told.
    pub fn options(&self, cell: Cell) -> Digits {
        self.known.options[cell]
    }

    pub fn range(&self, direction: SignDirection, limit: u8) -> Message {
        super::range(self.position.size(), direction, limit)
    }

    /// Adds to the scene that is being written.
    pub fn say(&mut self, sentence: Message) {
        self.draft.sentences.push(sentence);
    }

    /// Starts the next scene with a sentence that says what the moves are for, if that scene has room.
    pub fn open_with(&mut self, sentence: Message, subject: Option<Line>) {
        (self.opening, self.subject) = (Some(sentence), subject);
    }

    pub fn forget_opening(&mut self) {
        self.opening = None;
    }

    /// Ends the scene if this many more sentences would not fit in it.
    pub fn make_room(&mut self, sentences: usize) {
        if self.draft.sentences.len() + sentences > MOST_SENTENCES {
            self.end_scene();
        }
    }

    pub fn light_line(&mut self, line: Line) {
        add(&mut self.draft.lines, line);
    }

    pub(super) fn light_sign(&mut self, sign: Sign) {
        add(&mut self.draft.signs, sign);
    }

    pub(super) fn light_cell(&mut self, cell: Cell) {
        add(&mut self.draft.cells, cell);
    }

    /// Lights the cell as one that the scene concludes something about, and puts its options on show.
    pub fn target(&mut self, cell: Cell) {
        add(&mut self.draft.targets, cell);
        self.known.in_play.insert(cell);
    }

    /// Lights the cells, and draws attention to these of their options.
    pub fn stress(&mut self, cells: impl IntoIterator<Item = Cell>, digits: Digits) {
        for cell in cells {
            if self.position.digit(cell).is_none() && self.options(cell).meets(digits) {
                self.stressed[cell] |= digits;
                self.known.in_play.insert(cell);
                self.light_cell(cell);
            }
        }
    }

    /// Marks the struck notes that the inference needs.
    pub fn rest_on_premises(&mut self, inference: &dyn Inference) {
        inference.premises(self.position.size(), &mut |cell, digits| self.needed[cell] |= digits);
    }

    /// Lights all that the inference rests on.
    pub fn rest_on(&mut self, inference: &dyn Inference) {
        self.rest_on_premises(inference);
        let grounds = inference.grounds(self.position.puzzle());
        grounds.lines.into_iter().for_each(|line| self.light_line(line));
        grounds.signs.into_iter().for_each(|sign| self.light_sign(sign));
        grounds.cells.into_iter().for_each(|cell| self.light_cell(cell));
    }

    /// Lights all that the inference rests on, strikes out what it concludes, and ends the scene.
    pub fn conclude(&mut self, inference: &dyn Inference) {
        self.rest_on(inference);
        inference.conclusions(self.position.size(), &mut |cell, digits| self.rule_out(cell, digits));
        self.end_scene();
    }

    /// Strikes out those of the numbers that are still options, on the strength of this scene's sentences.
    pub fn rule_out(&mut self, cell: Cell, digits: Digits) {
        for digit in (digits & self.options(cell)).iter() {
            self.target(cell);
            self.strike(cell, digit, RuledOutBy::Scene, None, message!("note-scene", cell = this_cell(cell), digit));
        }
    }

    pub(super) fn strike(
        &mut self,
        cell: Cell,
        digit: u8,
        cause: RuledOutBy,
        link_from: Option<Cell>,
        sentence: Message,
    ) {
        let (scene, is_supposed) = (self.narration.scenes.len(), self.before_supposing.is_some());
        let note = StruckNote { digit, role: NoteRole::New, cause, scene, is_supposed, link_from, sentence };
        self.known.struck.retain(|(struck, note)| (*struck, note.digit) != (cell, digit));
        self.known.struck.push((cell, note));
        self.known.options[cell] -= Digits::only(digit);
        self.known.explained[cell] |= Digits::only(digit);
        link_from.into_iter().for_each(|from| self.light_cell(from));
    }

    /// Adds the board to the sentences that have been said since the last scene, if there are any.
    pub fn end_scene(&mut self) {
        if self.draft.sentences.is_empty() {
            return;
        }
        self.subject.into_iter().for_each(|line| self.light_line(line));
        let mut scene = std::mem::take(&mut self.draft);
        if let Some(opening) = self.opening.take().filter(|_| scene.sentences.len() < MOST_SENTENCES) {
            scene.sentences.insert(0, opening);
        }
        scene.cells.retain(|cell| !scene.targets.contains(cell));
        scene.letters = self.names.letters();
        scene.notes = self.position.size().cells().filter_map(|cell| self.notes_of(cell)).collect();
        scene.supposed.clone_from(&self.supposed);
        (self.needed, self.stressed) = Default::default();
        self.narration.scenes.push(scene);
    }

    fn notes_of(&self, cell: Cell) -> Option<CellNotes> {
        if self.position.digit(cell).is_some() {
            return None;
        }
        let as_shown = |note: &StruckNote| match note.scene == self.narration.scenes.len() {
            true => note.clone(),
            false => {
                let role = if self.needed[cell].contains(note.digit) { NoteRole::Needed } else { NoteRole::Earlier };
                StruckNote { role, link_from: None, ..note.clone() }
            }
        };
        let of_cell = self.known.struck.iter().filter(|(struck, _)| *struck == cell);
        let mut struck: Vec<StruckNote> = of_cell.map(|(_, note)| as_shown(note)).collect();
        struck.sort_by_key(|note| note.digit);
        let is_supposed = self.supposed.iter().any(|supposed| supposed.cell == cell);
        if is_supposed && struck.iter().all(|note| note.role == NoteRole::Earlier) {
            return None;
        }
        let options = self.known.in_play.contains(cell).then(|| self.options(cell));
        let stressed = self.stressed[cell] & self.options(cell);
        (options.is_some() || !struck.is_empty()).then_some(CellNotes { cell, options, stressed, struck })
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
