//! Measures how long a diagnosis takes, and how high in its list of suspects the true slip comes.

use std::collections::BTreeMap;

use futoshiki::{Cell, Clue, Level, Puzzle, Repair, Side, Sign, Size, Suspect, Target, Verdict, diagnose};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::times::{Timed, Timings, timed};
use crate::{Corpus, ORDINARY, STALLS};

/// Each line is a puzzle from Unequal's generator, and a copy of it that one slip has broken.
const MISTYPED: &str = include_str!("../data/mistyped.txt");
const SEEDS_OF_EACH_SIZE_AND_LEVEL: u64 = 8;

pub fn report() {
    println!("\nDiagnosing ({})", Timings::HEADING);
    for set @ Corpus { name, .. } in &STALLS {
        let runs: Vec<_> = set.puzzles().map(|grid| timed(|| diagnose(&grid, |_| {}))).collect();
        let times: Timings = runs.iter().map(|run| run.seconds).collect();
        let partial = runs.iter().filter(|run| !run.result.complete).count();
        println!("  {name:14} {times}  {partial} of {} partial", runs.len());
    }
    ranks("mistyped", &mistyped());
    ranks("simulated on our puzzles", &simulated(generated()));
    let unequal = ORDINARY.iter().flat_map(Corpus::puzzles);
    ranks("simulated on Unequal's puzzles", &simulated(unequal));
}

/// A puzzle on paper, and a typed copy of it with one slip.
struct Miscopy {
    paper: Puzzle,
    copy: Puzzle,
}

impl Miscopy {
    /// The clue that only the copy has, and the one that only the paper has.
    fn difference(&self) -> (Option<Clue>, Option<Clue>) {
        let only = |one: &Puzzle, other: &Puzzle| one.clues().find(|&clue| other.clues().all(|own| own != clue));
        (only(&self.copy, &self.paper), only(&self.paper, &self.copy))
    }

    fn kind(&self) -> &'static str {
        match self.difference() {
            (None, Some(Clue::Sign(_))) => "sign missed",
            (None, _) => "digit missed",
            (Some(Clue::Sign(_)), None) => "stray sign",
            (Some(Clue::Digit(..)), None) => "stray digit",
            (Some(Clue::Sign(typed)), Some(meant)) if meant == Clue::Sign(typed.reversed()) => "sign reversed",
            (Some(Clue::Sign(_)), Some(_)) => "sign moved",
            (Some(typed), Some(meant)) if typed.cells() == meant.cells() => "digit changed",
            (Some(Clue::Digit(..)), Some(_)) => "digit moved",
        }
    }

    fn is_explained_by(&self, suspect: &Suspect) -> bool {
        match (suspect, self.difference()) {
            (Suspect::Slip(repair), (Some(remove), add)) => *repair == Repair { remove, add },
            (Suspect::MissedDigit(cells), (None, Some(Clue::Digit(cell, _)))) => cells.contains(&cell),
            (_, (None, Some(Clue::Sign(sign)))) => suspect.missed_at().contains(&Target::Gap(sign.gap())),
            _ => false,
        }
    }
}

/// Prints where the true slip comes among the suspects, for each kind of slip.
fn ranks(name: &str, cases: &[Miscopy]) {
    let mut by_kind = BTreeMap::<&str, Vec<usize>>::new();
    let (mut gaps, mut cells, mut seconds) = (Vec::new(), Vec::new(), Vec::new());
    for miscopy in cases {
        let Timed { result: suspects, seconds: time } = timed(|| diagnose(&miscopy.copy, |_| {}).suspects());
        let Some(index) = suspects.iter().position(|suspect| miscopy.is_explained_by(suspect)) else {
            panic!("the slip in {} was not found", miscopy.copy)
        };
        match &suspects[index] {
            Suspect::MissedSign(marked) => gaps.push(marked.len()),
            Suspect::MissedDigit(marked) => cells.push(marked.len()),
            Suspect::Slip(_) => {}
        }
        by_kind.entry(miscopy.kind()).or_default().push(index + 1);
        seconds.push(time);
    }
    println!("\nThe true slip's rank, {name} (cases, median, worst, share first, share in the top three)");
    for (kind, ranks) in by_kind {
        let share = |top: usize| 100 * ranks.iter().filter(|&&rank| rank <= top).count() / ranks.len();
        println!("  {kind:14} {} {:5}% {:5}%", summary(&ranks), share(1), share(3));
    }
    for (places, counts) in [("gaps marked", gaps), ("cells marked", cells)] {
        if !counts.is_empty() {
            println!("  {places:14} {}", summary(&counts));
        }
    }
    println!("  {:14} {}  ({})", "time", Timings::from_iter(seconds), Timings::HEADING);
}

/// Three columns of a table: the number of values, their median and the largest.
fn summary(values: &[usize]) -> String {
    let mut values = values.to_vec();
    values.sort_unstable();
    format!("{:5} {:5} {:5}", values.len(), values[values.len() / 2], values[values.len() - 1])
}

fn mistyped() -> Vec<Miscopy> {
    let read = |id: &str| id.parse().expect("a game id");
    let pairs = MISTYPED.lines().map(|line| line.split_once(' ').expect("two game ids"));
    pairs.map(|(paper, copy)| Miscopy { paper: read(paper), copy: read(copy) }).collect()
}

fn generated() -> impl Iterator<Item = Puzzle> {
    let kinds = Size::all().skip(1).flat_map(|size| Level::PLAYABLE.map(|level| (size, level)));
    kinds.flat_map(|(size, level)| {
        (0..SEEDS_OF_EACH_SIZE_AND_LEVEL).map(move |seed| futoshiki::generate(size, level, seed).expect("a puzzle"))
    })
}

/// Makes one slip of each kind in each puzzle. A slip that leaves exactly one solution is dropped, as nobody would
/// notice it.
fn simulated(puzzles: impl Iterator<Item = Puzzle>) -> Vec<Miscopy> {
    let (mut random, mut cases) = (Pcg32::seed_from_u64(1), Vec::new());
    for paper in puzzles {
        for copy in miscopies(&paper, &mut random) {
            if !matches!(futoshiki::solve(&copy), Verdict::Unique(_)) {
                cases.push(Miscopy { paper: paper.clone(), copy });
            }
        }
    }
    cases
}

/// Copies of the puzzle with a sign missed, reversed or moved; a digit missed, changed or moved; and a stray sign or
/// digit.
fn miscopies(paper: &Puzzle, random: &mut Pcg32) -> Vec<Puzzle> {
    let size = paper.size();
    let (digits, signs): (Vec<Clue>, Vec<Clue>) = paper.clues().partition(|clue| matches!(clue, Clue::Digit(..)));
    let blanks: Vec<Cell> = size.cells().filter(|&cell| paper.given(cell).is_none()).collect();
    let sides = size.cells().flat_map(|cell| Side::ALL.map(|side| (cell, side)));
    let absent_signs: Vec<Sign> = sides
        .filter(|&(cell, side)| paper.sign(cell, side).is_none())
        .filter_map(|(smaller, side)| Some(Sign { smaller, larger: smaller.neighbour(side, size)? }))
        .collect();
    let exchanged = |remove: Clue, add: Option<Clue>| Repair { remove, add }.applied_to(paper);
    let with = |stray: Clue| exchanged(stray, Some(stray));

    let mut copies = Vec::new();
    if let Some(&clue @ Clue::Sign(sign)) = signs.choose(random) {
        copies.push(exchanged(clue, None));
        copies.push(exchanged(clue, Some(Clue::Sign(sign.reversed()))));
        let is_slid = |to: &&Sign| {
            sign.smaller.side_of(to.smaller).is_some_and(|side| sign.larger.side_of(to.larger) == Some(side))
        };
        let slid: Vec<&Sign> = absent_signs.iter().filter(is_slid).collect();
        copies.extend(slid.choose(random).map(|&&to| exchanged(clue, Some(Clue::Sign(to)))));
    }
    if let Some(&clue @ Clue::Digit(cell, digit)) = digits.choose(random) {
        copies.push(exchanged(clue, None));
        let other = (digit + random.random_range(0..size.get() - 1)) % size.get() + 1;
        copies.push(exchanged(clue, Some(Clue::Digit(cell, other))));
        let beside: Vec<&Cell> = blanks.iter().filter(|blank| blank.side_of(cell).is_some()).collect();
        copies.extend(beside.choose(random).map(|&&to| exchanged(clue, Some(Clue::Digit(to, digit)))));
    }
    copies.extend(absent_signs.choose(random).map(|&sign| with(Clue::Sign(sign))));
    copies.extend(blanks.choose(random).map(|&cell| with(Clue::Digit(cell, random.random_range(1..=size.get())))));
    copies
}
