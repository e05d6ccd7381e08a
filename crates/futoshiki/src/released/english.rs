//! Puts ideas into English, as one released [`Hint`].

use futoshiki_messages::{Argument, Catalogue, Message, Span};

use crate::{Cell, Digits, Hint, HintScene, Idea, NoteRole, Phrase, ProofStep, Scene, Step};

/// There is no I, which would look like a 1 on the board and read as a word in a sentence.
const LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// The hint whose key is the hardest of the ideas that is more than routine. There must be at least one idea.
pub(super) fn hint_of(ideas: &[Idea]) -> Hint {
    let weight = |&index: &usize| (!ideas[index].technique.is_routine(), ideas[index].technique, ideas[index].effort);
    hint_led_by(ideas, (0..ideas.len()).max_by_key(weight).unwrap_or_default())
}

/// The hint whose nudge, idea and key step come from the idea with this index.
pub(super) fn hint_led_by(ideas: &[Idea], key: usize) -> Hint {
    let mut hint = Hint {
        nudge: scene_of(&ideas[key].where_to_look),
        idea: scene_of(&ideas[key].what),
        steps: ideas.iter().flat_map(|idea| idea.steps.iter().map(|step| step_of(idea, step))).collect(),
        key: ideas[..=key].iter().map(|idea| idea.steps.len()).sum::<usize>() - 1,
        names: Vec::new(),
    };
    // Each idea starts again from A, so the cells are lettered afresh for the whole hint.
    let scenes = hint.steps.iter_mut().flat_map(|step| &mut step.scenes);
    for phrase in [&mut hint.nudge, &mut hint.idea].into_iter().chain(scenes).flat_map(|scene| &mut scene.phrases) {
        if let Phrase::Cell(cell) = *phrase
            && hint.names.iter().all(|&(named, _)| named != cell)
        {
            match LETTERS.chars().nth(hint.names.len()) {
                Some(letter) => hint.names.push((cell, letter)),
                None => *phrase = Phrase::Words(cell.to_string()),
            }
        }
    }
    hint
}

/// A scene of one sentence, which names one cell.
pub(super) fn scene_about(cell: Cell, sentence: impl Fn(Argument) -> Message) -> Scene {
    let sentences = vec![sentence(Argument::pictured(Argument::Letter('A'), cell.name()))];
    scene_of(&HintScene { sentences, targets: vec![cell], letters: vec![(cell, 'A')], ..HintScene::default() })
}

pub(super) fn sentences(messages: &[Message]) -> String {
    messages.iter().map(Message::in_english).collect::<Vec<_>>().join(" ")
}

fn step_of(idea: &Idea, step: &ProofStep) -> Step {
    let scenes = step.scenes.iter().map(|&index| scene_of(&idea.why[index])).collect();
    Step { technique: step.technique, place: step.place, remove: step.remove.clone(), scenes }
}

fn scene_of(scene: &HintScene) -> Scene {
    let struck = scene.notes.iter().map(|notes| {
        let new = notes.struck.iter().filter(|note| note.role == NoteRole::New);
        (notes.cell, new.map(|note| note.digit).collect::<Digits>())
    });
    let mut supposed: Vec<_> = scene.supposed.iter().map(|supposed| (supposed.cell, supposed.digits)).collect();
    let trimmed = scene.notes.iter().filter(|notes| notes.struck.iter().any(|note| note.is_supposed));
    for notes in trimmed.filter(|notes| scene.supposed.iter().all(|supposed| supposed.cell != notes.cell)) {
        supposed.extend(notes.options.map(|options| (notes.cell, options)));
    }
    Scene {
        text: sentences(&scene.sentences),
        targets: scene.targets.clone(),
        cells: scene.cells.clone(),
        lines: scene.lines.clone(),
        signs: scene.signs.clone(),
        supposed,
        phrases: phrases_of(scene),
        ruled_out: struck.filter(|(_, digits)| !digits.is_empty()).collect(),
    }
}

fn phrases_of(scene: &HintScene) -> Vec<Phrase> {
    let spans = scene.sentences.iter().map(|sentence| Catalogue::english().format_beside_board(sentence));
    let mut phrases = Vec::new();
    for span in spans.collect::<Vec<_>>().join(&Span::Words(" ".to_owned())) {
        match (span, phrases.last_mut()) {
            (Span::Words(words), Some(Phrase::Words(before))) => *before += &words,
            (Span::Words(words), _) => phrases.push(Phrase::Words(words)),
            (Span::Letter(letter), _) => {
                let named = scene.letters.iter().find(|&&(_, other)| other == letter);
                phrases.extend(named.map(|&(cell, _)| Phrase::Cell(cell)));
            }
        }
    }
    phrases
}
