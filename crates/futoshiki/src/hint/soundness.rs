//! Every inference is held against a solver that knows only what the inference states.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::search::easiest_proofs;
use crate::logic::{Grounds, Inference};
use crate::puzzle::Options;
use crate::techniques::{self, Deduction};
use crate::{Cell, Clue, Digits, Level, Position, Puzzle, Side, Sign, Size, Technique, Verdict};

/// Whether the cells can be filled from the options so that just these lines and signs are obeyed.
pub(crate) fn can_be_filled(size: Size, grounds: &Grounds, mut options: Options) -> bool {
    loop {
        let before = options;
        for &Sign { smaller, larger } in &grounds.signs {
            options[smaller] = before[smaller]
                .iter()
                .filter(|&digit| before[larger].iter().any(|other| digit < other))
                .collect::<Digits>()
                & options[smaller];
            options[larger] = before[larger]
                .iter()
                .filter(|&digit| before[smaller].iter().any(|other| digit > other))
                .collect::<Digits>()
                & options[larger];
        }
        for (line, digit) in grounds.lines.iter().flat_map(|line| size.digits().iter().map(move |digit| (line, digit)))
        {
            let (only, places) = (Digits::only(digit), line.cells(size).filter(|&cell| before[cell].contains(digit)));
            match (places.clone().collect::<Vec<_>>().as_slice(), places.clone().find(|&cell| before[cell] == only)) {
                ([], _) => return false,
                (&[cell], _) => options[cell] &= only,
                (_, Some(holder)) => {
                    for cell in places.filter(|&cell| cell != holder) {
                        options[cell] -= only;
                    }
                }
                _ => {}
            }
        }
        if size.cells().any(|cell| options[cell].is_empty()) {
            return false;
        }
        if options == before {
            break;
        }
    }
    let open = grounds.lines.iter().flat_map(|line| line.cells(size)).filter(|&cell| options[cell].len() > 1);
    open.min_by_key(|&cell| options[cell].len()).is_none_or(|cell| {
        options[cell].iter().any(|digit| can_be_filled(size, grounds, keeping(options, cell, Digits::only(digit))))
    })
}

pub(crate) fn keeping(mut options: Options, cell: Cell, digits: Digits) -> Options {
    options[cell] &= digits;
    options
}

/// The premises must be true of the options, and with no givens at all they must force the conclusions.
fn assert_sound(puzzle: &Puzzle, options: &Options, deduction: &Deduction) {
    let (size, inference) = (puzzle.size(), deduction.inference());
    let mut stated = Puzzle::empty(size).options();
    inference.premises(size, &mut |cell, digits| {
        assert!(!options[cell].meets(digits), "{puzzle}: a false premise in {deduction:?}");
        stated[cell] -= digits;
    });
    let grounds = match deduction {
        Deduction::WhatIf(what_if) => {
            let signs = what_if.moves.iter().flat_map(|next| next.grounds(puzzle).signs).collect();
            Grounds { cells: Vec::new(), lines: size.lines().collect(), signs }
        }
        _ => inference.grounds(puzzle),
    };
    assert!(grounds.signs.iter().all(|&sign| puzzle.signs().any(|real| real == sign)), "{puzzle}: {deduction:?}");
    inference.conclusions(size, &mut |cell, digits| {
        assert!(!can_be_filled(size, &grounds, keeping(stated, cell, digits)), "{puzzle}: {deduction:?}");
    });
}

/// Signs and options picked at random around a solution, so that every pattern turns up.
fn any_state() -> impl Strategy<Value = (Puzzle, Options)> {
    let cells =
        prop::collection::vec((any::<u16>(), any::<u16>(), prop::bool::weighted(0.4), prop::bool::weighted(0.4)), 36);
    (4..=6usize, 0..50u64, any::<bool>(), cells).prop_map(|(side, seed, is_sparse, cells)| {
        let size = Size::new(side).unwrap();
        let Verdict::Unique(solution) = crate::solve(&crate::generate(size, Level::Easy, seed).unwrap()) else {
            panic!("generated puzzles are proper")
        };
        let (mut puzzle, mut options) = (Puzzle::empty(size), Options::default());
        for (cell, (some, others, right, down)) in size.cells().zip(cells) {
            let extra = Digits::from(if is_sparse { some & others } else { some });
            options[cell] = (extra & size.digits()) | Digits::only(solution.digit(cell));
            for (side, has_sign) in [(Side::Right, right), (Side::Down, down)] {
                if let Some(larger) = cell.neighbour(side, size).filter(|_| has_sign) {
                    let sign = Sign { smaller: cell, larger };
                    let is_right = solution.digit(cell) < solution.digit(larger);
                    puzzle.insert(Clue::Sign(if is_right { sign } else { sign.reversed() }));
                }
            }
        }
        (puzzle, options)
    })
}

#[test]
fn the_premises_of_every_pattern_imply_its_conclusions() {
    let config = Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let seen = std::cell::RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(config).run(&any_state(), |(puzzle, options)| {
        techniques::find_all(Level::Beyond, &puzzle, &options, &mut |deduction| {
            assert_sound(&puzzle, &options, &deduction);
            seen.borrow_mut().insert(deduction.technique());
        });
        Ok(())
    });
    outcome.unwrap();
    let unseen: Vec<_> =
        Technique::ALL.iter().copied().filter(|technique| !seen.borrow().contains(technique)).collect();
    assert_eq!(unseen, [Technique::OnlyNumber, Technique::OnlyPlace, Technique::WhatIf, Technique::Reveal]);
}

/// The options of a board that has only the numbers and struck notes that the step names or lights.
fn options_from_causes(position: &Position, step: &crate::ProofStep) -> Options {
    let (size, mut stated) = (position.size(), Position::new(Puzzle::empty(position.size())));
    let ends = step.signs.iter().flat_map(|sign| [sign.smaller, sign.larger]);
    for cell in step.lines.iter().flat_map(|line| line.cells(size)).chain(ends).chain(step.because_of_digits.clone()) {
        stated.enter(cell, position.digit(cell));
    }
    for &(cell, digits) in &step.because_of_removed {
        assert_eq!(digits - position.ruled_out(cell), Digits::NONE, "a note that is not struck yet in {step:?}");
        stated.rule_out(cell, digits);
    }
    stated.all_options()
}

#[test]
fn every_argument_is_sound_and_every_step_follows_from_what_it_shows() {
    let mut what_ifs = 0;
    for seed in 0..120 {
        let puzzle = crate::generate(Size::new(5 + seed as usize % 2).unwrap(), Level::Expert, seed).unwrap();
        let mut position = Position::new(puzzle.clone());
        for idea in crate::Ideas::new(&position) {
            for argument in easiest_proofs(&position, Level::Expert) {
                let mut options = position.all_options();
                for deduction in &argument.deductions {
                    assert_sound(&puzzle, &options, deduction);
                    deduction.inference().apply(puzzle.size(), &mut options);
                    what_ifs += usize::from(deduction.technique() == Technique::WhatIf);
                }
            }
            for step in &idea.steps {
                let shown = Grounds { cells: Vec::new(), lines: step.lines.clone(), signs: step.signs.clone() };
                let rivals = step.place.map(|(cell, digit)| (cell, Digits::ALL - Digits::only(digit)));
                for &(cell, digits) in step.remove.iter().chain(&rivals) {
                    let denied = keeping(options_from_causes(&position, step), cell, digits);
                    assert!(!can_be_filled(puzzle.size(), &shown, denied), "{puzzle}: {step:?}");
                }
                step.remove.iter().for_each(|&(cell, digits)| position.rule_out(cell, digits));
            }
            idea.apply(&mut position);
        }
    }
    assert!(what_ifs > 100, "only {what_ifs} what-ifs were tried");
}

#[test]
fn the_solver_finds_fillings_where_there_are_some() {
    let (size, sign) = (Size::MIN, Sign { smaller: Cell::at(0, 0), larger: Cell::at(0, 1) });
    let grounds = Grounds { cells: Vec::new(), lines: size.lines().collect(), signs: vec![sign] };
    let fits = |digit| {
        can_be_filled(size, &grounds, keeping(Puzzle::empty(size).options(), sign.smaller, Digits::only(digit)))
    };
    assert_eq!([1, 2, 3].map(fits), [true, true, false]);
}
