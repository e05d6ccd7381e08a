//! Reading an argument one move at a time, with the words and the board on the same move.

use futoshiki::{HintScene, Idea, Position};
use futoshiki_messages::Message;
use serde::{Deserialize, Serialize};

/// The reader's place in an argument. Moves are counted from 0, through all of its ideas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    /// The move that the board shows.
    at: usize,
    /// The furthest move that has been read. Going back leaves it in the transcript.
    reached: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WalkAction {
    Forward,
    Back,
    To(usize),
}

/// The moves of an argument that have been read so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub moves: Vec<TranscriptMove>,
    /// The index of the move that the board shows.
    pub at: usize,
    /// How many moves the whole argument has.
    pub total: usize,
    /// How many ideas it has.
    pub ideas: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TranscriptMove {
    /// Its place among all the moves of the argument.
    pub index: usize,
    /// The index of its idea. Each idea gives out its own letters, so only those of the idea on show are on the board.
    pub idea: usize,
    pub sentences: Vec<Message>,
}

/// Ideas in a row, each starting from what those before it leave.
#[derive(Clone, Copy)]
pub(crate) struct Reasoning<'a> {
    start: &'a Position,
    ideas: &'a [Idea],
}

impl<'a> Reasoning<'a> {
    pub fn new(start: &'a Position, ideas: &'a [Idea]) -> Self {
        Self { start, ideas }
    }

    /// The place after an action. None stands for whatever is shown before the first move.
    pub fn walk(self, from: Option<Walk>, action: WalkAction) -> Option<Walk> {
        let at = match action {
            WalkAction::Forward => from.map_or(0, |walk| walk.at + 1),
            WalkAction::Back => from?.at.checked_sub(1)?,
            WalkAction::To(index) => index,
        };
        let at = at.min(self.last_move());
        Some(Walk { at, reached: from.map_or(at, |walk| walk.reached.max(at)) })
    }

    /// The place of someone who has read every move.
    pub fn end(self) -> Walk {
        Walk { at: self.last_move(), reached: self.last_move() }
    }

    pub fn is_at_the_end(self, walk: Walk) -> bool {
        walk.at >= self.last_move()
    }

    pub fn transcript(self, walk: Walk) -> Transcript {
        let read = self.moves().take(walk.reached + 1).enumerate();
        let moves =
            read.map(|(index, (idea, scene))| TranscriptMove { index, idea, sentences: scene.sentences.clone() });
        let at = walk.at.min(self.last_move());
        Transcript { moves: moves.collect(), at, total: self.last_move() + 1, ideas: self.ideas.len() }
    }

    /// The idea that the move on show belongs to.
    pub fn idea_at(self, walk: Walk) -> Option<&'a Idea> {
        self.move_at(walk).map(|(idea, _)| &self.ideas[idea])
    }

    /// The move on show, and the position that its idea starts from. The move has every letter of the transcript.
    pub fn scene_at(self, walk: Walk) -> Option<(Position, HintScene)> {
        let (idea, scene) = self.move_at(walk)?;
        let mut position = self.start.clone();
        self.ideas[..idea].iter().for_each(|earlier| earlier.apply(&mut position));
        let (_, furthest) = self.moves().take(walk.reached + 1).filter(|&(other, _)| other == idea).last()?;
        let mut scene = scene.clone();
        scene.letters.clone_from(&furthest.letters);
        Some((position, scene))
    }

    fn move_at(self, walk: Walk) -> Option<(usize, &'a HintScene)> {
        self.moves().nth(walk.at.min(self.last_move()))
    }

    fn last_move(self) -> usize {
        self.moves().count().saturating_sub(1)
    }

    /// Each move, with the index of its idea.
    fn moves(self) -> impl Iterator<Item = (usize, &'a HintScene)> {
        self.ideas.iter().enumerate().flat_map(|(index, idea)| idea.why.iter().map(move |scene| (index, scene)))
    }
}
