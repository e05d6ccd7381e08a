//! Makes a puzzle of the networks' chances, and decides what to doubt.
//!
//! A printed puzzle is proper: it has exactly one solution. So where the likeliest clues do not make a proper puzzle,
//! their rivals are tried. A rival is a less likely hypothesis about the same cell or gap.

use futoshiki::{Cell, Clue, Gap, Position, Puzzle, Sign, Size, Solution, Target, Verdict};

use crate::classify::{CellEvidence, GapEvidence, GridEvidence};
use crate::geometry::best_by;
use crate::ink::Ink;
use crate::network::{CellContent, GapContent};
use crate::own_digits::{OwnDigits, TypedDigit, share_a_line};

/// A rival less likely than this is never used to correct a puzzle, as that would be inventing a clue.
const LEAST_CHANCE: f32 = 0.01;
/// A hypothesis less likely than this is doubted, even if it makes the puzzle proper.
const LIKELY: f32 = 0.8;
/// A hypothesis less likely than this is doubted if a rival would make a proper puzzle too, or if none does.
const CERTAIN: f32 = 0.97;
/// This replaces [`CERTAIN`] for the cells of a grid with handwriting. It is stricter, because the solver cannot notice
/// a person's right answer being taken for a clue.
const CERTAIN_AMID_HANDWRITING: f32 = 0.997;
/// A rival less likely than this is forgotten.
const NEGLIGIBLE: f32 = (1.0 - CERTAIN_AMID_HANDWRITING) / 2.0;
/// In a grid with handwriting, a digit that the puzzle does not need is dropped if it has this chance of being written.
const PERHAPS_WRITTEN: f32 = 0.1;
/// A digit that is less neat than this is not taken back as a clue.
const UNTIDIEST_RESTORED: f32 = -1.0;
/// Only this many of the likeliest rivals are tried, since every combination of them may have to be solved.
const MOST_RIVALS: usize = 7;
/// A combination of rivals is not tried if its odds against the likeliest hypotheses are below this.
const LEAST_JOINT_ODDS: f32 = 0.001;
/// How much likelier a person is to write the right digit than any one other.
const RIGHT_ANSWER_ODDS: f32 = 8.0;
/// A person's digit is left out unless it is this much likelier than everything else together.
const LEGIBLE_ODDS: f32 = 3.0;

/// The puzzle that the evidence best supports.
pub struct ChosenPuzzle {
    pub position: Position,
    pub doubts: Vec<Target>,
    pub is_proper: bool,
}

/// One thing that a cell or gap may hold.
#[derive(Clone, Copy)]
struct Hypothesis {
    clue: Option<Clue>,
    chance: f32,
}

/// A cell or gap, and what it may hold. Its first hypothesis is the chosen one, and the others are its rivals.
#[derive(Clone)]
struct Slot {
    target: Target,
    hypotheses: Vec<Hypothesis>,
}

impl Slot {
    fn new(target: Target, hypotheses: impl IntoIterator<Item = Hypothesis>) -> Self {
        let mut hypotheses: Vec<Hypothesis> = hypotheses.into_iter().collect();
        hypotheses.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        hypotheses.truncate(hypotheses.partition_point(|hypothesis| hypothesis.chance >= NEGLIGIBLE).max(1));
        Self { target, hypotheses }
    }

    fn of_cell(cell: Cell, evidence: &CellEvidence, size: Size) -> Self {
        // The grid has been turned upright, so the chance of a turned digit is shared among the other classes.
        let upright = (1.0 - evidence.chance(CellContent::Turned)).max(0.3);
        let none = (evidence.chance(CellContent::Blank) + evidence.chance_of_any(CellContent::Written)) / upright;
        let clue = |digit| Hypothesis {
            clue: Some(Clue::Digit(cell, digit)),
            chance: evidence.chance(CellContent::Printed(digit)) / upright,
        };
        Self::new(Target::Cell(cell), size.digits().iter().map(clue).chain([Hypothesis { clue: None, chance: none }]))
    }

    fn of_gap(gap: Gap, evidence: &GapEvidence) -> Self {
        let [first, second] = gap.cells();
        let less = Sign { smaller: first, larger: second };
        let clue = |content| match content {
            GapContent::Blank => None,
            GapContent::Less => Some(Clue::Sign(less)),
            GapContent::Greater => Some(Clue::Sign(less.reversed())),
        };
        Self::new(
            Target::Gap(gap),
            GapContent::ALL.map(|content| Hypothesis { clue: clue(content), chance: evidence.chance(content) }),
        )
    }

    fn chosen(&self) -> Hypothesis {
        self.hypotheses[0]
    }
}

/// The use of another hypothesis in one slot, in place of the chosen one. Both fields are indices.
#[derive(Clone, Copy)]
struct Swap {
    slot: usize,
    hypothesis: usize,
}

/// Changes that make a proper puzzle, and its solution.
struct Correction {
    swaps: Vec<Swap>,
    solution: Solution,
}

/// A slot for every cell and gap of a grid.
struct Slots {
    size: Size,
    /// The cells come first, row by row, and then the gaps.
    slots: Vec<Slot>,
}

impl Slots {
    /// The puzzle that the chosen hypotheses make, after these swaps.
    fn puzzle(&self, swaps: &[Swap]) -> Puzzle {
        let mut puzzle = Puzzle::empty(self.size);
        for (i, slot) in self.slots.iter().enumerate() {
            let hypothesis = swaps.iter().find(|swap| swap.slot == i).map_or(0, |swap| swap.hypothesis);
            if let Some(clue) = slot.hypotheses[hypothesis].clue {
                puzzle.set(clue).expect("hypotheses are of clues that fit the board");
            }
        }
        puzzle
    }

    /// The solution after these swaps, if there is exactly one.
    fn solution(&self, swaps: &[Swap]) -> Option<Solution> {
        match futoshiki::solve(&self.puzzle(swaps)) {
            Verdict::Unique(solution) => Some(solution),
            Verdict::None | Verdict::Multiple(_) => None,
        }
    }

    fn swapped_in(&self, swap: Swap) -> Hypothesis {
        self.slots[swap.slot].hypotheses[swap.hypothesis]
    }

    /// How likely the swaps are, relative to the chosen hypotheses.
    fn odds(&self, swaps: &[Swap]) -> f32 {
        swaps.iter().map(|&swap| self.swapped_in(swap).chance / self.slots[swap.slot].chosen().chance).product()
    }

    fn rivals(&self, slot: usize) -> impl Iterator<Item = Swap> {
        (1..self.slots[slot].hypotheses.len()).map(move |hypothesis| Swap { slot, hypothesis })
    }

    /// The likeliest swaps that make a proper puzzle. There are no swaps if it is proper already.
    fn correction(&self) -> Option<Correction> {
        let mut rivals: Vec<Swap> = (0..self.slots.len()).flat_map(|slot| self.rivals(slot)).collect();
        rivals.retain(|&rival| self.swapped_in(rival).chance >= LEAST_CHANCE);
        rivals.sort_by(|&a, &b| self.odds(&[b]).total_cmp(&self.odds(&[a])));
        let mut choices: Vec<Vec<Swap>> = vec![Vec::new()];
        for &rival in rivals.iter().take(MOST_RIVALS) {
            let open = choices.iter().filter(|swaps| swaps.iter().all(|swap| swap.slot != rival.slot));
            let longer: Vec<Vec<Swap>> = open.map(|swaps| [swaps, &[rival][..]].concat()).collect();
            choices.extend(longer.into_iter().filter(|swaps| self.odds(swaps) >= LEAST_JOINT_ODDS));
        }
        choices.sort_by(|a, b| self.odds(b).total_cmp(&self.odds(a)));
        choices.into_iter().find_map(|swaps| self.solution(&swaps).map(|solution| Correction { swaps, solution }))
    }

    fn is_doubtful(&self, slot: usize, is_proper: bool, has_handwriting: bool) -> bool {
        let is_cell = matches!(self.slots[slot].target, Target::Cell(_));
        let certain = if has_handwriting && is_cell { CERTAIN_AMID_HANDWRITING } else { CERTAIN };
        let chance = self.slots[slot].chosen().chance;
        let has_rival = || self.rivals(slot).any(|rival| self.solution(&[rival]).is_some());
        chance < LIKELY || if is_proper { chance < certain && has_rival() } else { chance < CERTAIN }
    }

    /// The same slots with no clue in these cells.
    fn without(&self, cells: &[Cell]) -> Self {
        let mut slots = self.slots.clone();
        for cell in cells {
            slots[cell.index(self.size)].hypotheses = vec![Hypothesis { clue: None, chance: 1.0 }];
        }
        Self { size: self.size, slots }
    }

    /// The printed digits that are a player's own in an app.
    fn own_digits(&self, grid_evidence: &GridEvidence) -> OwnDigits {
        let typed = |(slot, evidence): (&Slot, &CellEvidence)| {
            let Some(Clue::Digit(cell, digit)) = slot.chosen().clue else { return None };
            Some(TypedDigit { cell, digit, ink: evidence.ink, weight: evidence.glyph?.weight })
        };
        let digits: Vec<TypedDigit> = self.slots.iter().zip(&grid_evidence.cells).filter_map(typed).collect();
        let signs: Vec<Ink> =
            grid_evidence.gaps.iter().filter(|gap| gap.chance(GapContent::Blank) < 0.5).map(|gap| gap.ink).collect();
        OwnDigits::among(&digits, &signs, self.size, |cells| self.without(cells).solution(&[]).is_some())
    }

    /// Takes a digit that may be neat handwriting for the person's own, if the puzzle is proper without it.
    fn drop_neat_handwriting(&mut self, grid_evidence: &GridEvidence) {
        for (slot, evidence) in grid_evidence.cells.iter().enumerate() {
            let blank = self.rivals(slot).find(|&rival| self.swapped_in(rival).clue.is_none());
            if let Some(swap) = blank
                && evidence.chance_of_any(CellContent::Written) > PERHAPS_WRITTEN
                && self.solution(&[swap]).is_some()
            {
                self.apply(swap);
            }
        }
    }

    /// Takes back digits that look printed but were too uneven for clues, if that makes the puzzle proper. The neatest
    /// come first, and each will be doubted.
    fn restore_uneven_print(&mut self, grid_evidence: &GridEvidence, own_digits: &[Cell]) -> Option<Solution> {
        let size = self.size;
        let mut uneven: Vec<(Cell, &CellEvidence)> = size.cells().zip(&grid_evidence.cells).collect();
        uneven.retain(|(cell, evidence)| {
            let is_dropped = self.slots[cell.index(size)].chosen().clue.is_none() && !own_digits.contains(cell);
            is_dropped && evidence.chance(CellContent::Blank) < 0.5 && evidence.neatness > UNTIDIEST_RESTORED
        });
        uneven.sort_by(|(_, a), (_, b)| b.neatness.total_cmp(&a.neatness));
        let mut restored = Self { size, slots: self.slots.clone() };
        for (cell, evidence) in uneven {
            let digit = best_by(size.digits().iter(), |&digit| evidence.chance(CellContent::Printed(digit)))?;
            let hypothesis = Hypothesis { clue: Some(Clue::Digit(cell, digit)), chance: 0.5 };
            restored.slots[cell.index(size)].hypotheses = vec![hypothesis];
            if let Some(solution) = restored.solution(&[]) {
                *self = restored;
                return Some(solution);
            }
        }
        None
    }

    /// Makes a rival the chosen hypothesis. Its chance is under a half, so it will be doubted.
    fn apply(&mut self, Swap { slot, hypothesis }: Swap) {
        self.slots[slot].hypotheses.swap(0, hypothesis);
    }
}

pub fn choose(grid_evidence: &GridEvidence) -> ChosenPuzzle {
    let size = grid_evidence.size;
    let cells = size.cells().zip(&grid_evidence.cells).map(|(cell, evidence)| Slot::of_cell(cell, evidence, size));
    let signs = Gap::all(size).zip(&grid_evidence.gaps).map(|(gap, evidence)| Slot::of_gap(gap, evidence));
    let slots = Slots { size, slots: cells.chain(signs).collect() };
    let own_digits = slots.own_digits(grid_evidence);
    let mut slots = slots.without(&own_digits.cells);

    let solution = slots.correction().map(|Correction { swaps, solution }| {
        swaps.into_iter().for_each(|swap| slots.apply(swap));
        solution
    });
    let solution = solution.or_else(|| slots.restore_uneven_print(grid_evidence, &own_digits.cells));
    let is_proper = solution.is_some();
    let has_handwriting = grid_evidence.cells.iter().any(|evidence| evidence.chance_of_any(CellContent::Written) > 0.5);
    if is_proper && has_handwriting {
        slots.drop_neat_handwriting(grid_evidence);
    }
    let doubted = (0..slots.slots.len()).filter(|&slot| slots.is_doubtful(slot, is_proper, has_handwriting));
    let mut doubts: Vec<Target> = doubted.map(|slot| slots.slots[slot].target).collect();

    let mut position = Position::new(slots.puzzle(&[]));
    for (cell, evidence) in size.cells().zip(&grid_evidence.cells) {
        if position.digit(cell).is_none() {
            let entry = PlayerDigit::read(evidence, size, solution.as_ref().map(|solution| solution.digit(cell)));
            position.enter(cell, entry.digit);
            doubts.extend(entry.is_doubtful.then_some(Target::Cell(cell)));
        }
    }
    doubts.extend(own_digits.doubts.into_iter().chain(repeated(&position)).map(Target::Cell));
    ChosenPuzzle { position, doubts, is_proper }
}

/// The cells whose digit is seen again in their row or column. A clue is not blamed for a person's own digit.
fn repeated(position: &Position) -> impl Iterator<Item = Cell> {
    let is_clue = |cell| position.puzzle().given(cell).is_some();
    let repeats = move |cell: Cell, other: Cell| {
        share_a_line(cell, other) && position.digit(cell) == position.digit(other) && (is_clue(other) || !is_clue(cell))
    };
    let filled = || position.size().cells().filter(|&cell| position.digit(cell).is_some());
    filled().filter(move |&cell| filled().any(|other| repeats(cell, other)))
}

/// What a person put in a cell that has no clue.
struct PlayerDigit {
    digit: Option<u8>,
    is_doubtful: bool,
}

impl PlayerDigit {
    /// `answer` is the cell's digit in the solution, which a person is likelier to have written than any other.
    fn read(evidence: &CellEvidence, size: Size, answer: Option<u8>) -> Self {
        let seen =
            |digit: u8| evidence.chance(CellContent::Written(digit)) + evidence.chance(CellContent::Printed(digit));
        let weighed = |digit: u8| seen(digit) * if Some(digit) == answer { RIGHT_ANSWER_ODDS } else { 1.0 };
        let digit = best_by(size.digits().iter(), |&digit| weighed(digit)).unwrap_or(1);
        let others = size.digits().iter().filter(|&other| other != digit);
        let rest = evidence.chance(CellContent::Blank) + evidence.chance(CellContent::Turned) / 10.0;
        let is_legible = evidence.chance(CellContent::Blank) < 0.5
            && weighed(digit) > LEGIBLE_ODDS * (others.clone().map(weighed).sum::<f32>() + rest);
        let share = seen(digit) / (seen(digit) + others.map(seen).sum::<f32>() + rest);
        // A wrong digit needs more certainty than a right one, as the app will tell the person that it is a mistake.
        // Handwriting is misread about as often as it is wrong, so there no certainty is enough.
        let is_wrong = answer.is_some_and(|answer| answer != digit);
        let is_written = evidence.chance_of_any(CellContent::Written) > 0.5;
        let is_unclear = share < if Some(digit) == answer { LIKELY } else { CERTAIN } || is_wrong && is_written;
        Self {
            digit: is_legible.then_some(digit),
            is_doubtful: is_unclear && (is_legible || evidence.chance(CellContent::Blank) < LIKELY),
        }
    }
}
