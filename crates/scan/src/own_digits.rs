//! Tells a player's typed digits from the clues, by their ink.
//!
//! The printed digits are sorted into groups that look alike. One group is the clues: those on discs, or else the
//! nearest to plain black or white. The solver is asked where the look leaves room for doubt.

use futoshiki::{Cell, Size};

use crate::geometry::{best_by, median};
use crate::ink::Ink;

/// Two digits are in one group if their inks are nearer than this, or a chain of such digits joins them.
const ALIKE: f32 = 0.65;
/// Digits are paler than the signs if their strength is less by this.
const PALER: f32 = 0.2;
/// Clues are bold if the logarithm of their strokes' width is greater by this than that of a player's digits.
const BOLDER: f32 = 0.2;

/// A digit in type, which may be a clue or a player's own.
#[derive(Clone, Copy)]
pub struct TypedDigit {
    pub cell: Cell,
    pub digit: u8,
    pub ink: Ink,
    /// The logarithm of its strokes' width.
    pub weight: f32,
}

impl TypedDigit {
    fn repeats(&self, other: &Self) -> bool {
        self.digit == other.digit && share_a_line(self.cell, other.cell)
    }
}

/// Whether two different cells are in one row or one column.
pub fn share_a_line(cell: Cell, other: Cell) -> bool {
    (cell.row() == other.row()) != (cell.column() == other.column())
}

/// Which of a grid's printed digits are not clues.
#[derive(Default)]
pub struct OwnDigits {
    pub cells: Vec<Cell>,
    /// The digits, a player's or not, that may be the other kind.
    pub doubts: Vec<Cell>,
}

/// Digits that look alike.
struct InkGroup {
    cells: Vec<Cell>,
    ink: Ink,
    /// Whether they are light where the signs are dark, or the other way round, as clues on discs are.
    is_reversed: bool,
}

impl InkGroup {
    fn all(digits: &[TypedDigit], signs: Option<Ink>) -> Vec<Self> {
        let mut groups: Vec<Vec<TypedDigit>> = Vec::new();
        for &digit in digits {
            let is_near = |group: &Vec<TypedDigit>| group.iter().any(|other| digit.ink.distance(other.ink) < ALIKE);
            let (near, far): (Vec<_>, Vec<_>) = groups.into_iter().partition(is_near);
            groups = far;
            groups.push(near.into_iter().flatten().chain([digit]).collect());
        }
        let summary = |group: Vec<TypedDigit>| {
            let (cells, inks): (Vec<_>, Vec<_>) = group.into_iter().map(|digit| (digit.cell, digit.ink)).unzip();
            let ink = Ink::median_of(&inks);
            Self { cells, ink, is_reversed: signs.is_some_and(|signs| signs.is_light != ink.is_light) }
        };
        groups.into_iter().map(summary).collect()
    }

    /// A score that is higher the more its digits look like clues.
    fn likeness_to_clues(&self, signs: Option<Ink>) -> f32 {
        let bonus = match (self.is_reversed, signs) {
            (true, _) if self.cells.len() > 1 => 10.0,
            // One digit in reverse is as likely to be under the cursor as on a disc.
            (true, _) => -0.5,
            // A colour that the signs share is likely to be the whole puzzle's.
            (false, Some(signs)) if self.ink.tint_distance(signs) < ALIKE => -self.ink.colourfulness() / 4.0,
            (false, _) => -self.ink.colourfulness(),
        };
        self.ink.strength + bonus
    }

    fn is_coloured(&self) -> bool {
        self.ink.colourfulness() > 1.0
    }

    /// Whether anyone would take its digits for a player's, beside these clues.
    fn stands_out_from(&self, clues: &Self) -> bool {
        if self.is_reversed != clues.is_reversed {
            return clues.is_reversed;
        }
        self.ink.tint_distance(clues.ink) > 1.0 && self.ink.colourfulness() > clues.ink.colourfulness() + 0.5
    }
}

fn cells_of<'a>(groups: impl IntoIterator<Item = &'a InkGroup>) -> Vec<Cell> {
    groups.into_iter().flat_map(|group| group.cells.iter().copied()).collect()
}

impl OwnDigits {
    /// `signs` has the ink of each of the grid's signs. `is_proper_without` says whether the puzzle has exactly one
    /// solution once the digits in some cells are taken out.
    pub fn among(
        digits: &[TypedDigit],
        signs: &[Ink],
        size: Size,
        is_proper_without: impl Fn(&[Cell]) -> bool,
    ) -> Self {
        let gain = Ink::gain_for(digits.iter().map(|digit| digit.ink).chain(signs.iter().copied()));
        let digits: Vec<_> =
            digits.iter().map(|&digit| TypedDigit { ink: digit.ink.strengthened(gain), ..digit }).collect();
        let signs = (!signs.is_empty()).then(|| Ink::median_of(signs).strengthened(gain));
        Self::by_ink(InkGroup::all(&digits, signs), signs, size, is_proper_without).without_clashing_clues(&digits)
    }

    fn by_ink(
        mut groups: Vec<InkGroup>,
        signs: Option<Ink>,
        size: Size,
        is_proper_without: impl Fn(&[Cell]) -> bool,
    ) -> Self {
        let all = cells_of(&groups);
        let Some(first) = best_by(0..groups.len(), |&i| groups[i].likeness_to_clues(signs)) else {
            return Self::default();
        };
        let clues = groups.swap_remove(first);

        // A puzzle may have no digits for clues, and then every digit is in the player's colour.
        let is_accent = clues.is_coloured() && signs.is_some_and(|signs| clues.ink.tint_distance(signs) > 1.0);
        if is_accent && !clues.is_reversed && groups.iter().all(InkGroup::is_coloured) && is_proper_without(&all) {
            let smallest = groups.iter().chain([&clues]).min_by_key(|group| group.cells.len());
            let few = smallest.filter(|group| !groups.is_empty() || group.cells.len() <= size.into());
            return Self { cells: all, doubts: cells_of(few) };
        }

        // Digits of any colour are suspect if the signs alone make the puzzle, unless they are its whole solution.
        if groups.is_empty() && all.len() < size.area() && is_proper_without(&all) {
            let is_pale = signs.is_some_and(|signs| signs.strength - clues.ink.strength > PALER);
            return Self { cells: if is_pale && !clues.is_reversed { all } else { Vec::new() }, doubts: clues.cells };
        }

        // Clues are usually few, so a smaller group that makes a proper puzzle by itself may be the clues after all.
        let all_but = |group: &InkGroup| -> Vec<Cell> {
            all.iter().copied().filter(|cell| !group.cells.contains(cell)).collect()
        };
        let suffices = |group: &InkGroup| is_proper_without(&all_but(group));
        let clues_suffice = !groups.is_empty() && suffices(&clues);
        let rival = groups.iter().find(|group| group.cells.len() < clues.cells.len() && suffices(group));
        if let Some(rival) = rival.filter(|_| !clues_suffice) {
            return Self { cells: all_but(rival), doubts: rival.cells.clone() };
        }

        let (plain, unclear): (Vec<&InkGroup>, Vec<&InkGroup>) =
            groups.iter().partition(|group| group.stands_out_from(&clues));
        // A lone digit with no colour may be a clue whose disc was missed.
        let lone = cells_of(plain.iter().copied().filter(|group| group.cells.len() == 1 && !group.is_coloured()));
        let (mut cells, unclear) = (cells_of(plain), cells_of(unclear));
        // Glare or a highlight can change the look of one clue, but hardly of several in the same way.
        if clues_suffice && unclear.len() > 1 {
            cells.extend(&unclear);
        }
        let mut doubts = if unclear.len() <= clues.cells.len() { unclear } else { clues.cells };
        doubts.extend(cells_of(rival).into_iter().chain(lone));
        Self { cells, doubts }
    }

    /// An app may turn a clue red when a player's digit repeats it. If clues are bold, its weight still tells it apart.
    fn without_clashing_clues(mut self, digits: &[TypedDigit]) -> Self {
        let (own, clues): (Vec<&TypedDigit>, Vec<_>) =
            digits.iter().partition(|digit| self.cells.contains(&digit.cell));
        if clues.is_empty() {
            return self;
        }
        let clue_weight = median(clues.iter().map(|clue| clue.weight));
        let is_clue = |digit: &TypedDigit| {
            let is_bolder_twin = |other: &&TypedDigit| digit.repeats(other) && digit.weight > other.weight + BOLDER;
            digit.weight > clue_weight - BOLDER && own.iter().any(is_bolder_twin)
        };
        let clashing: Vec<Cell> = own.iter().filter(|digit| is_clue(digit)).map(|digit| digit.cell).collect();
        self.cells.retain(|cell| !clashing.contains(cell));
        self.doubts.extend(clashing);
        self
    }
}
