//! The usual search on bit masks, as a peer: sweep until nothing changes, then branch where options are fewest.

use futoshiki::Puzzle;

use crate::times::timed;

type Masks = [u16; 81];

struct Rules {
    side: usize,
    lines: Vec<Vec<usize>>,
    signs: Vec<[usize; 2]>,
}

/// The number of solutions, up to two, and the seconds that finding them took.
pub fn count(puzzle: &Puzzle) -> (usize, f64) {
    let (size, side) = (puzzle.size(), usize::from(puzzle.size().get()));
    let lines = size
        .lines()
        .map(|line| size.cells().filter(|&cell| line.contains(cell)).map(|cell| cell.index(size)).collect());
    let signs = puzzle.signs().map(|sign| [sign.smaller.index(size), sign.larger.index(size)]);
    let (rules, mut masks) = (Rules { side, lines: lines.collect(), signs: signs.collect() }, [0; 81]);
    size.cells().for_each(|cell| {
        masks[cell.index(size)] = puzzle.given(cell).map_or((1 << side) - 1, |digit| 1 << (digit - 1))
    });
    timed(|| rules.solutions(masks, 2))
}

impl Rules {
    fn solutions(&self, mut masks: Masks, wanted: usize) -> usize {
        loop {
            match self.sweep(masks) {
                None => return 0,
                Some(swept) if swept == masks => break,
                Some(swept) => masks = swept,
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

    fn sweep(&self, mut masks: Masks) -> Option<Masks> {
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
            masks[smaller] &= (1 << masks[larger].checked_ilog2()?) - 1;
            masks[larger] &=
                masks[smaller].wrapping_neg() ^ masks[smaller] | masks[smaller] & masks[smaller].wrapping_sub(1);
        }
        masks[..self.side * self.side].iter().all(|&mask| mask != 0).then_some(masks)
    }
}
