//! Words in two readings at once: one that stands alone, and one for beside the board.

use super::catalogue::capitalise;
use super::{Phrase, Scene};
use crate::logic::Grounds;
use crate::{Cell, Digits, Line};

#[derive(Clone, Debug, Default)]
pub struct Text {
    pub alone: String,
    pub beside_board: Vec<Phrase>,
}

/// Fills the `{slots}` of a template. A slot that is missing, or spare, does not compile.
macro_rules! text {
    ($template:literal $(, $slot:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = || format!(concat!($template) $(, $slot = "")*);
        Text::fill($template, &[$((stringify!($slot), Text::from(text!(@value $slot $($value)?)))),*])
    }};
    (@value $slot:ident) => { $slot.clone() };
    (@value $slot:ident $value:expr) => { $value };
}
pub(super) use text;

impl Text {
    /// A cell, which goes by these words where there is no board.
    pub fn cell(cell: Cell, alone: impl Into<Self>) -> Self {
        Self { alone: alone.into().alone, beside_board: vec![Phrase::Cell(cell)] }
    }

    /// One thing said in two ways.
    pub fn either(alone: Self, beside_board: Self) -> Self {
        Self { alone: alone.alone, beside_board: beside_board.beside_board }
    }

    /// A template that ends as a sentence does gets a capital at the start of each.
    pub fn fill(template: &str, slots: &[(&str, Self)]) -> Self {
        let (mut text, is_sentence) = (Self::default(), template.ends_with(['.', '?']));
        for (index, piece) in template.split(['{', '}']).enumerate() {
            let slot = slots.iter().find(|(name, _)| index % 2 == 1 && *name == piece);
            let mut piece = slot.map_or_else(|| piece.into(), |(_, slot)| slot.clone());
            if is_sentence && starts_sentence(&text.alone) {
                piece.capitalise();
            }
            text.append(piece);
        }
        text
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut text = Self::default();
        for part in parts {
            if !text.alone.is_empty() {
                text.append(separator.into());
            }
            text.append(part);
        }
        text
    }

    pub fn capitalise(&mut self) {
        capitalise(&mut self.alone);
        if let Some(Phrase::Words(words)) = self.beside_board.first_mut() {
            capitalise(words);
        }
    }

    fn append(&mut self, other: Self) {
        self.alone += &other.alone;
        for phrase in other.beside_board {
            push_phrase(&mut self.beside_board, phrase);
        }
    }
}

/// Adds a phrase, running words into those before them.
pub fn push_phrase(phrases: &mut Vec<Phrase>, phrase: Phrase) {
    match (phrases.last_mut(), phrase) {
        (_, Phrase::Words(words)) if words.is_empty() => {}
        (Some(Phrase::Words(before)), Phrase::Words(words)) => *before += &words,
        (_, phrase) => phrases.push(phrase),
    }
}

/// Whether what follows these words starts a sentence.
pub fn starts_sentence(before: &str) -> bool {
    before.is_empty() || before.ends_with(". ") || before.ends_with("? ")
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self { beside_board: vec![Phrase::Words(words.clone())], alone: words }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<u8> for Text {
    fn from(digit: u8) -> Self {
        digit.to_string().into()
    }
}

impl Scene {
    pub(super) fn saying(text: Text) -> Self {
        Self { text: text.alone, phrases: text.beside_board, ..Self::default() }
    }

    /// Adds to what it rests on.
    pub(super) fn on(mut self, grounds: Grounds) -> Self {
        extend_distinct(&mut self.cells, grounds.cells);
        extend_distinct(&mut self.lines, grounds.lines);
        extend_distinct(&mut self.signs, grounds.signs);
        self
    }

    /// Adds to the rows and columns that it rests on.
    pub(super) fn along(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        extend_distinct(&mut self.lines, lines);
        self
    }

    pub(super) fn about(mut self, targets: impl IntoIterator<Item = Cell>) -> Self {
        extend_distinct(&mut self.targets, targets);
        self
    }

    pub(super) fn striking(mut self, digits: impl IntoIterator<Item = (Cell, Digits)>) -> Self {
        for (cell, digits) in digits.into_iter().filter(|(_, digits)| !digits.is_empty()) {
            match self.ruled_out.iter_mut().find(|(struck, _)| *struck == cell) {
                Some((_, struck)) => *struck |= digits,
                None => self.ruled_out.push((cell, digits)),
            }
        }
        self
    }

    /// Both scenes as one.
    pub(super) fn then(mut self, next: Self) -> Self {
        let words = |scene: &Self| Text { alone: scene.text.clone(), beside_board: scene.phrases.clone() };
        let both = Text::join([words(&self), words(&next)], " ");
        (self.text, self.phrases, self.supposed) = (both.alone, both.beside_board, next.supposed);
        self.on(Grounds { cells: next.cells, lines: next.lines, signs: next.signs })
            .about(next.targets)
            .striking(next.ruled_out)
    }
}

fn extend_distinct<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
