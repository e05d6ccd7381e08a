//! From evidence to a puzzle. A printed puzzle has exactly one solution, which decides between close readings.

use futoshiki::{Cell, Clue, Position, Puzzle, Sign, Size, Solution, Verdict};

use crate::geometry::best_by;
use crate::ink::Ink;
use crate::layout::gaps;
use crate::look::{CellMark, GapMark, Marks};
use crate::network::Content;

/// A rival less likely than this is not in the picture, and mending a puzzle with it would be inventing a clue.
const LEAST_CHANCE: f32 = 0.01;
/// Below this chance a reading is doubted, even if the solver bears it out.
const LIKELY: f32 = 0.8;
/// Below this it is doubted if its rival would make a proper puzzle too.
const CERTAIN: f32 = 0.97;
/// The same where there is handwriting: a right answer taken for a clue would leave the puzzle proper.
const CERTAIN_AMID_HANDWRITING: f32 = 0.997;
/// A rival less likely than this is forgotten.
const NEGLIGIBLE: f32 = (1.0 - CERTAIN_AMID_HANDWRITING) / 2.0;
/// Amid handwriting, a digit that the puzzle does not need is no clue if it has this chance of being written.
const PERHAPS_WRITTEN: f32 = 0.01;
/// The rival readings that are tried together, and how unlikely they may be together.
const MOST_RIVALS: usize = 7;
const LEAST_JOINT_ODDS: f32 = 0.001;
/// How much likelier a person is to write the right digit than any one other.
const RIGHT_ANSWER_ODDS: f32 = 8.0;
/// A person's digit is left out unless it is this much likelier than everything else together.
const LEGIBLE_ODDS: f32 = 3.0;

/// A puzzle as it was read.
pub struct Reading {
    pub position: Position,
    pub doubts: Vec<[Cell; 2]>,
    pub is_proper: bool,
}

/// One way to read a cell or gap.
#[derive(Clone, Copy)]
struct Guess {
    clue: Option<Clue>,
    chance: f32,
}

/// A cell or gap. Its first guess is the one in use, and the rest follow from the likeliest down.
#[derive(Clone)]
struct Slot {
    cells: [Cell; 2],
    guesses: Vec<Guess>,
}

impl Slot {
    fn new(cells: [Cell; 2], guesses: impl IntoIterator<Item = Guess>) -> Self {
        let mut guesses: Vec<Guess> = guesses.into_iter().collect();
        guesses.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        guesses.truncate(guesses.partition_point(|guess| guess.chance >= NEGLIGIBLE).max(1));
        Self { cells, guesses }
    }

    fn of_cell(cell: Cell, mark: &CellMark, size: Size) -> Self {
        // The grid is upright by now, so a digit that only might be turned is not.
        let upright = (1.0 - mark.chance(Content::Turned)).max(0.3);
        let none = (mark.chance(Content::Blank) + mark.chance_of_any(Content::Written)) / upright;
        let clue = |digit| Guess {
            clue: Some(Clue::Digit(cell, digit)),
            chance: mark.chance(Content::Printed(digit)) / upright,
        };
        Self::new([cell; 2], size.digits().iter().map(clue).chain([Guess { clue: None, chance: none }]))
    }

    fn of_gap([first, second]: [Cell; 2], mark: &GapMark) -> Self {
        let less = Sign { smaller: first, larger: second };
        let clues = [None, Some(Clue::Sign(less)), Some(Clue::Sign(less.reversed()))];
        Self::new([first, second], clues.into_iter().zip(mark.chances).map(|(clue, chance)| Guess { clue, chance }))
    }
}

/// A slot's index, and that of a guess to use in place of its first.
type Swap = (usize, usize);

struct Slots {
    size: Size,
    /// The cells row by row, then the gaps.
    slots: Vec<Slot>,
}

impl Slots {
    fn puzzle(&self, swaps: &[Swap]) -> Puzzle {
        let mut puzzle = Puzzle::empty(self.size);
        for (i, slot) in self.slots.iter().enumerate() {
            let guess = swaps.iter().find(|swap| swap.0 == i).map_or(0, |swap| swap.1);
            if let Some(clue) = slot.guesses[guess].clue {
                puzzle.set(clue).expect("guesses are of clues that fit the board");
            }
        }
        puzzle
    }

    fn solution(&self, swaps: &[Swap]) -> Option<Solution> {
        match futoshiki::solve(&self.puzzle(swaps)) {
            Verdict::Unique(solution) => Some(solution),
            Verdict::None | Verdict::Multiple(_) => None,
        }
    }

    fn odds(&self, swaps: &[Swap]) -> f32 {
        swaps.iter().map(|&(i, guess)| self.slots[i].guesses[guess].chance / self.slots[i].guesses[0].chance).product()
    }

    fn rivals(&self, slot: usize) -> impl Iterator<Item = Swap> {
        (1..self.slots[slot].guesses.len()).map(move |guess| (slot, guess))
    }

    /// The likeliest changes, perhaps none, that make a proper puzzle.
    fn mend(&self) -> Option<(Vec<Swap>, Solution)> {
        let mut rivals: Vec<Swap> = (0..self.slots.len()).flat_map(|slot| self.rivals(slot)).collect();
        rivals.retain(|&(slot, guess)| self.slots[slot].guesses[guess].chance >= LEAST_CHANCE);
        rivals.sort_by(|&a, &b| self.odds(&[b]).total_cmp(&self.odds(&[a])));
        let mut choices: Vec<Vec<Swap>> = vec![Vec::new()];
        for &rival in rivals.iter().take(MOST_RIVALS) {
            let open = choices.iter().filter(|swaps| swaps.iter().all(|swap| swap.0 != rival.0));
            let longer: Vec<Vec<Swap>> = open.map(|swaps| [swaps, &[rival][..]].concat()).collect();
            choices.extend(longer.into_iter().filter(|swaps| self.odds(swaps) >= LEAST_JOINT_ODDS));
        }
        choices.sort_by(|a, b| self.odds(b).total_cmp(&self.odds(a)));
        choices.into_iter().find_map(|swaps| self.solution(&swaps).map(|solution| (swaps, solution)))
    }

    fn is_doubtful(&self, slot: usize, is_proper: bool, has_handwriting: bool) -> bool {
        let certain = if has_handwriting && slot < self.size.area() { CERTAIN_AMID_HANDWRITING } else { CERTAIN };
        let chance = self.slots[slot].guesses[0].chance;
        let has_rival = || self.rivals(slot).any(|rival| self.solution(&[rival]).is_some());
        chance < LIKELY || if is_proper { chance < certain && has_rival() } else { chance < CERTAIN }
    }

    /// Takes coloured digits for a player's own, if the rest are a proper puzzle without them.
    fn set_aside_typing(&mut self, marks: &Marks) {
        let signs: Vec<Ink> = marks.gaps.iter().filter(|gap| gap.chances[0] < 0.5).map(|gap| gap.ink).collect();
        let print = Ink::usual(&signs);
        let mut slots = self.slots.clone();
        for (slot, mark) in slots.iter_mut().zip(&marks.cells) {
            if slot.guesses[0].clue.is_some() && mark.ink.differs_from(Ink::BLACK) && mark.ink.differs_from(print) {
                slot.guesses = vec![Guess { clue: None, chance: 1.0 }];
            }
        }
        let without = Self { size: self.size, slots };
        if without.puzzle(&[]) != self.puzzle(&[]) && without.solution(&[]).is_some() {
            *self = without;
        }
    }

    /// Takes a digit that may be in a neat hand for the person's own, if the puzzle is proper without it.
    fn set_aside_neat_writing(&mut self, marks: &Marks) {
        for (slot, mark) in marks.cells.iter().enumerate() {
            let blank = self.rivals(slot).find(|&(_, guess)| self.slots[slot].guesses[guess].clue.is_none());
            if let Some(swap) = blank
                && mark.chance_of_any(Content::Written) > PERHAPS_WRITTEN
                && self.solution(&[swap]).is_some()
            {
                self.apply(swap);
            }
        }
    }

    /// The new guess has a chance of under a half, so it will be doubted.
    fn apply(&mut self, (slot, guess): Swap) {
        self.slots[slot].guesses.swap(0, guess);
    }
}

pub fn choose(marks: &Marks) -> Reading {
    let size = marks.size;
    let cells = size.cells().zip(&marks.cells).map(|(cell, mark)| Slot::of_cell(cell, mark, size));
    let signs = gaps(size).zip(&marks.gaps).map(|(gap, mark)| Slot::of_gap(gap, mark));
    let mut slots = Slots { size, slots: cells.chain(signs).collect() };
    slots.set_aside_typing(marks);

    let (swaps, solution) = slots.mend().unzip();
    for swap in swaps.unwrap_or_default() {
        slots.apply(swap);
    }
    let is_proper = solution.is_some();
    let has_handwriting = marks.cells.iter().any(|mark| mark.chance_of_any(Content::Written) > 0.5);
    if is_proper && has_handwriting {
        slots.set_aside_neat_writing(marks);
    }
    let doubted = (0..slots.slots.len()).filter(|&slot| slots.is_doubtful(slot, is_proper, has_handwriting));
    let mut doubts: Vec<[Cell; 2]> = doubted.map(|slot| slots.slots[slot].cells).collect();

    let mut position = Position::new(slots.puzzle(&[]));
    for (cell, mark) in size.cells().zip(&marks.cells) {
        if position.digit(cell).is_none() {
            let entry = Entry::read(mark, size, solution.as_ref().map(|solution| solution.digit(cell)));
            position.enter(cell, entry.digit);
            doubts.extend(entry.is_doubtful.then_some([cell; 2]));
        }
    }
    Reading { position, doubts, is_proper }
}

/// What a person put in a cell that has no clue.
struct Entry {
    digit: Option<u8>,
    is_doubtful: bool,
}

impl Entry {
    fn read(mark: &CellMark, size: Size, answer: Option<u8>) -> Self {
        let seen = |digit: u8| mark.chance(Content::Written(digit)) + mark.chance(Content::Printed(digit));
        let weighed = |digit: u8| seen(digit) * if Some(digit) == answer { RIGHT_ANSWER_ODDS } else { 1.0 };
        let digit = best_by(size.digits().iter(), |&digit| weighed(digit)).unwrap_or(1);
        let others = size.digits().iter().filter(|&other| other != digit);
        let rest = mark.chance(Content::Blank) + mark.chance(Content::Turned) / 10.0;
        let is_legible = mark.chance(Content::Blank) < 0.5
            && weighed(digit) > LEGIBLE_ODDS * (others.clone().map(weighed).sum::<f32>() + rest);
        let share = seen(digit) / (seen(digit) + others.map(seen).sum::<f32>() + rest);
        // Telling someone that they have gone wrong takes more than agreeing with them.
        let bar = if Some(digit) == answer { LIKELY } else { CERTAIN };
        Self {
            digit: is_legible.then_some(digit),
            is_doubtful: share < bar && (is_legible || mark.chance(Content::Blank) < LIKELY),
        }
    }
}
