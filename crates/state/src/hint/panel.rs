//! What the panel under the board says and offers while help is open.

use futoshiki::{Cell, Digits, HintScene, Position, RuledOutBy, Topic};
use futoshiki_messages::Message;

use super::walk::Transcript;
use super::{Help, Ladder, Rung};

#[derive(Clone, Debug, PartialEq)]
pub struct HelpPanel {
    pub heading: Heading,
    /// The lesson that teaches the idea on show.
    pub lesson: Option<Topic>,
    /// What to read, where there is no transcript.
    pub sentences: Vec<Message>,
    pub transcript: Option<Transcript>,
    pub causes: Option<CellCauses>,
    pub offer: Option<Offer>,
    /// None while the engine is at work.
    pub onward: Option<Onward>,
    pub can_go_back: bool,
    /// Whether the keypad asks "Why not?" of its number.
    pub takes_questions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Where,
    What,
    Why,
    /// The person is to pick a cell and a number.
    ChooseQuestion,
    WhyNot(Cell, u8),
}

/// What the panel's main button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Onward {
    What,
    Why,
    NextMove,
    Place,
    CrossOut,
    /// Ends a question that was asked within a hint.
    BackToHint,
    /// Ends a question that was asked by itself.
    Done,
}

/// A way to skip the reasons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Place,
    CrossOut,
    /// The argument is long, so the number that it leads to is offered in its place.
    TakeNumber,
}

/// Why the notes of a tapped cell are struck out.
#[derive(Clone, Debug, PartialEq)]
pub struct CellCauses {
    pub cell: Cell,
    /// There is one for each note that the argument on show has struck.
    pub sentences: Vec<Message>,
    /// The notes that were struck before that argument. Each can be told again.
    pub struck_earlier: Digits,
}

impl CellCauses {
    /// None if the cell has no struck note. Without a scene, there are only those of earlier hints.
    pub(crate) fn of(cell: Cell, position: &Position, scene: Option<&HintScene>) -> Option<Self> {
        let notes = scene.into_iter().flat_map(|scene| &scene.notes).filter(|notes| notes.cell == cell);
        let struck = notes.flat_map(|notes| &notes.struck).filter(|note| note.cause != RuledOutBy::EarlierIdea);
        let sentences: Vec<Message> = struck.map(|note| note.sentence.clone()).collect();
        let struck_earlier = crate::board::struck_by_hints(position, cell);
        (!sentences.is_empty() || !struck_earlier.is_empty()).then_some(Self { cell, sentences, struck_earlier })
    }
}

impl Help {
    pub fn panel(&self) -> HelpPanel {
        let reading = self.reading();
        let (heading, sentences) = self.opening();
        let idea = if self.question.is_some() { reading.and_then(|(it, walk)| it.idea_at(walk)) } else { self.idea() };
        let causes =
            self.tapped.filter(|_| !self.takes_questions() || reading.is_some()).and_then(|cell| {
                match reading.and_then(|(argument, walk)| argument.scene_at(walk)) {
                    Some((position, scene)) => CellCauses::of(cell, &position, Some(&scene)),
                    None => CellCauses::of(cell, &self.from, None),
                }
            });
        let transcript = reading.map(|(argument, walk)| argument.transcript(walk));
        HelpPanel {
            can_go_back: match heading {
                Heading::What | Heading::Why => true,
                Heading::Where | Heading::ChooseQuestion => false,
                Heading::WhyNot(..) => transcript.as_ref().is_some_and(|transcript| transcript.at > 0),
            },
            takes_questions: self.takes_questions(),
            heading,
            lesson: idea.and_then(|idea| idea.lesson),
            sentences,
            transcript,
            causes,
            offer: self.offer(),
            onward: self.onward(),
        }
    }

    pub(super) fn onward(&self) -> Option<Onward> {
        if self.wanted().next().is_some() {
            return None;
        }
        Some(match (&self.question, &self.ladder) {
            _ if self.reading().is_some_and(|(argument, walk)| !argument.is_at_the_end(walk)) => Onward::NextMove,
            (_, None) => Onward::Done,
            (Some(_), Some(_)) => Onward::BackToHint,
            (None, Some(ladder)) => match ladder.rung {
                Rung::Where => Onward::What,
                Rung::What => Onward::Why,
                Rung::Why(_) if self.idea()?.place().is_some() => Onward::Place,
                Rung::Why(_) => Onward::CrossOut,
            },
        })
    }

    pub(super) fn offer(&self) -> Option<Offer> {
        let (ladder, idea) = (self.ladder.as_ref().filter(|_| self.question.is_none())?, self.idea()?);
        match ladder.rung {
            Rung::Where => idea.shortcut.map(|_| Offer::TakeNumber),
            Rung::What if idea.place().is_some() => Some(Offer::Place),
            Rung::What => Some(Offer::CrossOut),
            Rung::Why(_) => None,
        }
    }

    /// The heading, and the sentences that stand under it.
    fn opening(&self) -> (Heading, Vec<Message>) {
        match (&self.question, &self.ladder) {
            (Some(question), _) => {
                let heading = question.subject().map(|(cell, digit)| Heading::WhyNot(cell, digit));
                (heading.unwrap_or(Heading::ChooseQuestion), Vec::from_iter(question.plain_answer()))
            }
            (None, Some(Ladder { rung, idea: Some(idea) })) => match rung {
                Rung::Where => (Heading::Where, idea.where_to_look.sentences.clone()),
                Rung::What => (Heading::What, idea.what.sentences.clone()),
                Rung::Why(_) => (Heading::Why, Vec::new()),
            },
            (None, _) => (Heading::Where, Vec::new()),
        }
    }
}
