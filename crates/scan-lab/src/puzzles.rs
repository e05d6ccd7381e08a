//! Random contents for simulated grids.

use futoshiki::{Clue, Gap, Level, Position, Puzzle, Sign, Size, Solution, Verdict};
use futoshiki_scan::training::{CellContent, GapContent};

use crate::SeededRng;
use crate::simulate::GridContents;

/// A puzzle with exactly one solution. Some are Easy, which is hardest on the reader: they have clues to spare, whose
/// loss the solver cannot notice.
pub fn proper(size: Size, rng: &mut SeededRng) -> Puzzle {
    let level = *rng.pick(&[Level::Easy, Level::Medium]);
    futoshiki::generate(size, level, rng.seed()).unwrap_or_else(|_| {
        // The generator makes no 3×3, so one is made here by removing clues from a full grid.
        let mut puzzle = solved(size, rng);
        let mut clues: Vec<Clue> = puzzle.clues().collect();
        rng.shuffle(&mut clues);
        for clue in clues {
            let mut fewer = puzzle.clone();
            fewer.remove(clue);
            if fewer.signs().count() > 0 && solution(&fewer).is_some() {
                puzzle = fewer;
            }
        }
        puzzle
    })
}

fn solution(puzzle: &Puzzle) -> Option<Solution> {
    match futoshiki::solve(puzzle) {
        Verdict::Unique(solution) => Some(solution),
        _ => None,
    }
}

/// A proper puzzle with about this share of its other cells filled in, a few of them wrongly.
pub fn played(size: Size, share: f32, rng: &mut SeededRng) -> Position {
    let mut position = Position::new(proper(size, rng));
    let solution = solution(position.puzzle()).expect("a proper puzzle has a solution");
    for cell in size.cells() {
        if rng.chance(share) {
            position.enter(cell, Some(if rng.chance(0.03) { rng.digit(size.get()) } else { solution.digit(cell) }));
        }
    }
    position
}

/// A grid with every digit printed.
pub fn solved(size: Size, rng: &mut SeededRng) -> Puzzle {
    let [rows, columns] = [(); 2].map(|()| {
        let mut order: Vec<u8> = (0..size.get()).collect();
        rng.shuffle(&mut order);
        order
    });
    let digit =
        |cell: futoshiki::Cell| (rows[usize::from(cell.row())] + columns[usize::from(cell.column())]) % size.get() + 1;
    let sign = |[a, b]: [_; 2]| {
        if digit(a) < digit(b) { Sign { smaller: a, larger: b } } else { Sign { smaller: b, larger: a } }
    };
    let signs = Gap::all(size)
        .enumerate()
        .filter(|&(i, _)| i == 0 || rng.chance(0.3))
        .map(|(_, gap)| Clue::Sign(sign(gap.cells())));
    let mut puzzle = Puzzle::empty(size);
    for clue in size.cells().map(|cell| Clue::Digit(cell, digit(cell))).chain(signs) {
        puzzle.set(clue).expect("the clue is on the board");
    }
    puzzle
}

/// Random digits up to 9 and random signs, which need not make a puzzle. A cell is printed with the chance `printed`,
/// and otherwise handwritten with the chance `written`.
pub fn scattered(size: Size, printed: f32, written: f32, rng: &mut SeededRng) -> GridContents {
    let content = |_| match rng.digit(9) {
        digit if rng.chance(printed) => CellContent::Printed(digit),
        digit if rng.chance(written) => CellContent::Written(digit),
        _ => CellContent::Blank,
    };
    let cells = size.cells().map(content).collect();
    let sign =
        |_| if rng.chance(0.45) { *rng.pick(&[GapContent::Less, GapContent::Greater]) } else { GapContent::Blank };
    GridContents { size, cells, signs: Gap::all(size).map(sign).collect() }
}
