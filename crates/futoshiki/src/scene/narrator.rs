//! Writes the scenes of one idea, and keeps track of what the reader has been told so far.

use futoshiki_messages::{Argument, Message, message};

use super::names::{Names, this_cell};
use super::{CellNotes, HintScene, NoteRole, RuledOutBy, StruckNote, SupposedNumber};
use crate::grid::CellSet;
use crate::logic::chain::Chain;
use crate::logic::{Inference, SignDirection};
use crate::puzzle::Options;
use crate::{Cell, Digits, Line, Position, Sign};

/// A phone has room for about five lines of text.
const MOST_SENTENCES: usize = 3;

/// The scenes of an idea, and which of them tell its routine chains.
pub(crate) struct Narration {
    pub scenes: Vec<HintScene>,
    pub routine: Vec<RoutineMove>,
}

/// Chains that were told together, in some scenes of their own.
pub(crate) struct RoutineMove {
    pub chains: Vec<Chain>,
    pub scenes: Vec<usize>,
}

pub(crate) struct Narrator<'a> {
    pub position: &'a Position,
    pub names: &'a Names<'a>,
    /// The routine chains that have yet to be told. Each is told just before the first fact that needs it.
    pub(super) untold: Vec<Chain>,
    /// Whether all that those chains rule out is written down, and so has to be shown.
    pub(super) leaves_notes: bool,
    /// Every number that a sentence has given a cause against.
    pub(super) struck: Vec<(Cell, StruckNote)>,
    /// The cells that show all the numbers that no sentence has struck.
    pub(super) in_play: CellSet,
    /// The numbers on show in other cells, as places are being sought for them.
    pub(super) sought: Options,
    pub(super) supposed: Vec<SupposedNumber>,
    /// The chains that follow from the supposition, and wait until places are sought for a number that they rule out.
    pub(super) postponed: Vec<Chain>,
    /// Whether a real chain is being told, which must not lean on any supposition.
    pub(super) is_aside: bool,
    /// The scene that is being written.
    pub(super) draft: HintScene,
    /// The indexes of those of its sentences that only guide the eye.
    signposts: Vec<usize>,
    /// The numbers that the draft needs to be out.
    pub(super) needed: Options,
    pub(super) stressed: Options,
    /// The cell that the last sentence drew a conclusion about, and whether that was to give its number.
    pub(super) last_result: Option<(Cell, bool)>,
    /// The line that the whole idea is about, which stays lit.
    pub(super) subject: Option<Line>,
    pub(super) narration: Narration,
}

impl<'a> Narrator<'a> {
    /// The chains must be in an order in which they hold.
    pub fn new(position: &'a Position, names: &'a Names<'a>, chains: &[Chain], leaves_notes: bool) -> Self {
        Self {
            position,
            names,
            untold: chains.to_vec(),
            leaves_notes,
            struck: Vec::new(),
            in_play: CellSet::default(),
            sought: Options::default(),
            supposed: Vec::new(),
            postponed: Vec::new(),
            is_aside: false,
            draft: HintScene::default(),
            signposts: Vec::new(),
            needed: Options::default(),
            stressed: Options::default(),
            last_result: None,
            subject: None,
            narration: Narration { scenes: Vec::new(), routine: Vec::new() },
        }
    }

    pub fn finish(mut self) -> Narration {
        self.end_scene();
        self.narration
    }

    /// What the cell can still be, as far as the reader has been told.
    pub fn left(&self, cell: Cell) -> Digits {
        let counts = |(struck, note): &&(Cell, StruckNote)| *struck == cell && !(self.is_aside && note.is_supposed);
        let struck: Digits = self.struck.iter().filter(counts).map(|(_, note)| note.digit).collect();
        let supposed = self.supposed.iter().find(|supposed| supposed.cell == cell && !self.is_aside);
        supposed.map_or(self.position.size().digits(), |supposed| supposed.digits) - struck
    }

    /// Those of the numbers [left](Self::left) that the position has not ruled out either.
    pub fn options(&self, cell: Cell) -> Digits {
        self.left(cell) & self.position.options(cell)
    }

    /// The options that the inference has yet to take.
    pub fn losses(&self, inference: &dyn Inference) -> Vec<(Cell, Digits)> {
        let mut losses = Vec::new();
        inference
            .conclusions(self.position.size(), &mut |cell, digits| losses.push((cell, digits & self.options(cell))));
        losses.retain(|(_, digits)| !digits.is_empty());
        losses
    }

    pub fn range(&self, direction: SignDirection, limit: u8) -> Message {
        super::range(self.position.size(), direction, limit)
    }

    /// Adds to the scene that is being written.
    pub fn say(&mut self, sentence: Message) {
        self.draft.sentences.push(sentence);
        self.last_result = None;
    }

    /// Adds a sentence that tells someone at the board where to look next. Away from the board it would only spell
    /// out cells that its neighbours name anyway, so that reading leaves it out.
    pub fn signpost(&mut self, sentence: Message) {
        self.signposts.push(self.draft.sentences.len());
        self.say(sentence);
    }

    /// Opens the argument with one sentence that says what its moves are for.
    pub fn state_aim(&mut self, sentence: Message, subject: Option<Line>) {
        self.say(sentence);
        self.subject = subject;
    }

    /// Opens an argument about this line with a signpost that says where it will lead.
    pub fn foretell(&mut self, sentence: Message, subject: Line) {
        self.signpost(sentence);
        self.subject = Some(subject);
    }

    pub(super) fn has_room(&self, sentences: usize) -> bool {
        self.draft.sentences.len() + sentences <= MOST_SENTENCES
    }

    /// Ends the scene if this many more sentences would not fit in it.
    pub fn make_room(&mut self, sentences: usize) {
        if !self.has_room(sentences) {
            self.end_scene();
        }
    }

    /// Ends the scene if it has made a deduction. Sentences that only lead up to one stay with the next.
    pub fn begin_move(&mut self) {
        let scene = self.narration.scenes.len();
        let has_forced = self.supposed.len() > 1 && self.has_just_supposed();
        if has_forced || self.struck.iter().any(|(_, note)| note.scene == scene) {
            self.end_scene();
        }
    }

    /// Whether the scene that is being written has supposed a number.
    pub(super) fn has_just_supposed(&self) -> bool {
        !self.supposed.is_empty() && self.narration.scenes.last().is_none_or(|last| last.supposed != self.supposed)
    }

    pub(super) fn is_supposing(&self) -> bool {
        !self.supposed.is_empty() && !self.is_aside
    }

    pub fn light_line(&mut self, line: Line) {
        add(&mut self.draft.lines, line);
    }

    pub fn light_cell(&mut self, cell: Cell) {
        add(&mut self.draft.cells, cell);
    }

    /// Lights the cell as one that the scene concludes something about.
    pub fn target(&mut self, cell: Cell) {
        add(&mut self.draft.targets, cell);
    }

    /// Lights the cells, and draws attention to those of these numbers that they have left.
    pub fn stress(&mut self, cells: impl IntoIterator<Item = Cell>, digits: Digits) {
        for cell in cells {
            if self.position.digit(cell).is_none() && self.left(cell).meets(digits) {
                // A number that stands in the cell's row or column would look like a slip.
                let possible = digits & self.position.unused(cell);
                let shown = if possible.meets(self.left(cell)) { possible } else { digits };
                self.stressed[cell] |= shown;
                self.light_cell(cell);
            }
        }
    }

    /// Lights all that the inference rests on, and marks the struck notes that it needs.
    pub fn rest_on(&mut self, inference: &dyn Inference) {
        inference.premises(self.position.size(), &mut |cell, digits| self.needed[cell] |= digits);
        self.light_grounds(inference);
    }

    pub fn light_grounds(&mut self, inference: &dyn Inference) {
        let grounds = inference.grounds(self.position.puzzle());
        grounds.lines.into_iter().for_each(|line| self.light_line(line));
        grounds.signs.into_iter().for_each(|sign: Sign| add(&mut self.draft.signs, sign));
        grounds.cells.into_iter().for_each(|cell| self.light_cell(cell));
    }

    /// Lights all that the inference rests on, strikes out what it concludes, and ends the scene.
    pub fn conclude(&mut self, inference: &dyn Inference) {
        self.rest_on(inference);
        inference.conclusions(self.position.size(), &mut |cell, digits| self.strike_options(cell, digits));
        self.end_scene();
    }

    /// Strikes out those of the numbers that are still options, on the strength of this scene's sentences.
    pub fn strike_options(&mut self, cell: Cell, digits: Digits) {
        self.strike_all_named(cell, digits & self.options(cell));
    }

    /// Strikes out all of the numbers, as a sentence names them, even those that were gone for other causes.
    pub fn strike_all_named(&mut self, cell: Cell, digits: Digits) {
        for digit in (digits & self.left(cell)).iter() {
            self.target(cell);
            self.in_play.remove(cell);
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
        let is_supposed = self.is_supposing() && !matches!(cause, RuledOutBy::Number(_) | RuledOutBy::EarlierIdea);
        let scene = self.narration.scenes.len();
        let note = StruckNote { digit, role: NoteRole::New, cause, scene, is_supposed, link_from, sentence };
        self.struck.retain(|(struck, note)| (*struck, note.digit) != (cell, digit));
        self.struck.push((cell, note));
        link_from.into_iter().for_each(|from| self.light_cell(from));
    }

    /// Adds the board to the sentences that have been said since the last scene, if there are any.
    pub fn end_scene(&mut self) {
        if self.draft.sentences.is_empty() {
            return;
        }
        self.subject.into_iter().for_each(|line| self.light_line(line));
        let mut scene = std::mem::take(&mut self.draft);
        scene.sentences = with_signposts(scene.sentences, &std::mem::take(&mut self.signposts));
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
        let of_cell = self.struck.iter().filter(|(struck, _)| *struck == cell);
        let mut struck: Vec<StruckNote> = of_cell.map(|(_, note)| as_shown(note)).collect();
        struck.sort_by_key(|note| note.digit);
        let is_supposed = self.supposed.iter().any(|supposed| supposed.cell == cell);
        if is_supposed && struck.iter().all(|note| note.role == NoteRole::Earlier) {
            return None;
        }
        let left = self.left(cell) - struck.iter().map(|note| note.digit).collect();
        let stressed = self.stressed[cell] & left;
        let options = match self.in_play.contains(cell) && !struck.is_empty() {
            true => Some(left),
            false => Some(stressed | (self.sought[cell] & left)).filter(|shown| !shown.is_empty()),
        };
        (options.is_some() || !struck.is_empty()).then_some(CellNotes { cell, options, stressed, struck })
    }
}

/// Makes one message of a scene that has signposts, so that each reading can have its own sentences.
fn with_signposts(sentences: Vec<Message>, signposts: &[usize]) -> Vec<Message> {
    let join = |first: Message, second: Message| message!("two-sentences", first, second);
    let claims = sentences.iter().enumerate().filter(|(index, _)| !signposts.contains(index));
    let alone = claims.map(|(_, sentence)| sentence.clone()).reduce(join).filter(|_| !signposts.is_empty());
    match alone.zip(sentences.iter().cloned().reduce(join)) {
        Some((alone, beside_board)) => {
            vec![message!("either-reading", words = Argument::pictured(beside_board, alone))]
        }
        None => sentences,
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
