//! The CaDiCaL SAT solver, for comparison. The encoding has one variable for each cell and digit.

use futoshiki::{Cell, Puzzle};

use crate::times::{Timed, timed};

/// Counts the solutions, up to two. Only the solving is timed, and not the encoding.
pub fn count(puzzle: &Puzzle) -> Timed<usize> {
    let (size, mut solver) = (puzzle.size(), cadical::Solver::<cadical::Timeout>::new());
    let holds = |cell: Cell, digit: u8| (cell.index(size) * usize::from(size.get())) as i32 + i32::from(digit);
    let digits = || 1..=size.get();
    let mut exactly_one = |choices: Vec<i32>| {
        for (index, &first) in choices.iter().enumerate() {
            choices[..index].iter().for_each(|&second| solver.add_clause([-first, -second]));
        }
        solver.add_clause(choices);
    };
    for cell in size.cells() {
        exactly_one(digits().map(|digit| holds(cell, digit)).collect());
        puzzle.given(cell).into_iter().for_each(|digit| exactly_one(vec![holds(cell, digit)]));
    }
    for line in size.lines() {
        digits().for_each(|digit| {
            exactly_one(size.cells().filter(|&cell| line.contains(cell)).map(|cell| holds(cell, digit)).collect())
        });
    }
    for (sign, digit) in puzzle.signs().flat_map(|sign| digits().map(move |digit| (sign, digit))) {
        solver.add_clause(
            (digit + 1..=size.get()).map(|above| holds(sign.larger, above)).chain([-holds(sign.smaller, digit)]),
        );
        solver.add_clause((1..digit).map(|below| holds(sign.smaller, below)).chain([-holds(sign.larger, digit)]));
    }
    timed(|| {
        if solver.solve() != Some(true) {
            return 0;
        }
        // A clause that forbids the first solution makes the solver look for a second.
        let variables = size.cells().flat_map(|cell| digits().map(move |digit| holds(cell, digit)));
        let another: Vec<i32> =
            variables.filter(|&variable| solver.value(variable) == Some(true)).map(|variable| -variable).collect();
        solver.add_clause(another);
        1 + usize::from(solver.solve() == Some(true))
    })
}
