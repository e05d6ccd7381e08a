//! The usual backtracking search, for comparison. It propagates the constraints until nothing changes, and then
//! branches on the cell with the fewest options.

use futoshiki::Puzzle;

use crate::times::{Timed, timed};

/// The options of each cell, with the lowest bit for the digit 1.
type Masks = [u16; 81];

struct Constraints {
    side: usize,
    /// The cells of each row and column.
    lines: Vec<Vec<usize>>,
    /// The smaller and the larger cell of each sign.
    signs: Vec<[usize; 2]>,
}

/// Counts the solutions, up to two.
pub fn count(puzzle: &Puzzle) -> Timed<usize> {
    let (size, side) = (puzzle.size(), usize::from(puzzle.size().get()));
    let lines = size
        .lines()
        .map(|line| size.cells().filter(|&cell| line.contains(cell)).map(|cell| cell.index(size)).collect());
    let signs = puzzle.signs().map(|sign| [sign.smaller.index(size), sign.larger.index(size)]);
    let (constraints, mut masks) = (Constraints { side, lines: lines.collect(), signs: signs.collect() }, [0; 81]);
    size.cells().for_each(|cell| {
        masks[cell.index(size)] = puzzle.given(cell).map_or((1 << side) - 1, |digit| 1 << (digit - 1))
    });
    timed(|| constraints.solutions(masks, 2))
}

impl Constraints {
    fn solutions(&self, mut masks: Masks, wanted: usize) -> usize {
        loop {
            match self.propagate(masks) {
                None => return 0,
                Some(narrowed) if narrowed == masks => break,
                Some(narrowed) => masks = narrowed,
            }
        }
        let undecided = (0..self.side * self.side).filter(|&index| masks[index] & (masks[index] - 1) != 0);
        let Some(index) = undecided.min_by_key(|&index| masks[index].count_ones()) else { return 1 };
        let (mut untried, mut found) = (masks[index], 0);
        while untried != 0 && found < wanted {
            masks[index] = untried & untried.wrapping_neg();
            untried -= masks[index];
            found += self.solutions(masks, wanted - found);
        }
        found
    }

    /// Narrows the options by one pass over the lines and signs. It gives None on a contradiction.
    fn propagate(&self, mut masks: Masks) -> Option<Masks> {
        for line in &self.lines {
            let (mut seen, mut repeated, mut fixed) = (0_u16, 0, 0);
            for mask in line.iter().map(|&index| masks[index]) {
                let single = if mask & mask.wrapping_sub(1) == 0 { mask } else { 0 };
                if fixed & single != 0 {
                    return None;
                }
                (seen, repeated, fixed) = (seen | mask, repeated | seen & mask, fixed | single);
            }
            if seen.count_ones() as usize != self.side {
                return None;
            }
            for &index in line {
                if masks[index] & masks[index].wrapping_sub(1) != 0 {
                    let only_here = masks[index] & !repeated;
                    masks[index] = if only_here == 0 { masks[index] & !fixed } else { only_here };
                }
            }
        }
        for &[smaller, larger] in &self.signs {
            // The smaller cell keeps what is below the larger's highest option, and the larger what is above the
            // smaller's lowest.
            masks[smaller] &= (1 << masks[larger].checked_ilog2()?) - 1;
            masks[larger] &=
                masks[smaller].wrapping_neg() ^ masks[smaller] | masks[smaller] & masks[smaller].wrapping_sub(1);
        }
        masks[..self.side * self.side].iter().all(|&mask| mask != 0).then_some(masks)
    }
}
