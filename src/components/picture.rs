//! What a board shows, as plain data, so that each cell can tell whether it has changed.

use futoshiki::{Cell, Digits, Position, Scene, Side, Sign, Size, Solution, Step};

/// Where a digit came from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ink {
    #[default]
    Clue,
    Entered,
    Found,
    Supposed,
}

/// Why a cell stands out, weakest first.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Shade {
    #[default]
    None,
    InLine,
    SameDigit,
    Cited,
    Target,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SignState {
    #[default]
    Plain,
    Satisfied,
    Broken,
    Cited,
}

#[derive(Clone, Copy, PartialEq)]
pub struct SignLook {
    /// Whether the cell that it is seen from is the smaller.
    pub is_less: bool,
    pub state: SignState,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<u8>,
    pub ink: Ink,
    /// The digit in the other of two solutions.
    pub rival: Option<u8>,
    pub notes: Digits,
    /// Notes that the step on show rules out.
    pub struck: Digits,
    pub notes_are_jotted: bool,
    pub shade: Shade,
    pub is_selected: bool,
    pub is_repeated: bool,
    pub is_wrong: bool,
    /// By [`Side`].
    pub signs: [Option<SignLook>; 4],
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub size: Size,
    cells: Vec<CellLook>,
}

impl Picture {
    /// Digits and signs, and the remaining options wherever reasoning has ruled some out.
    pub fn of(position: &Position) -> Self {
        let puzzle = position.puzzle();
        let look = |cell: Cell| CellLook {
            digit: position.digit(cell),
            ink: if puzzle.given(cell).is_some() { Ink::Clue } else { Ink::Entered },
            notes: if position.ruled_out(cell).meets(position.unused(cell)) {
                position.options(cell)
            } else {
                Digits::NONE
            },
            signs: Side::ALL.map(|side| {
                Some(SignLook { is_less: puzzle.sign(cell, side)?.smaller == cell, state: SignState::Plain })
            }),
            ..CellLook::default()
        };
        Self { size: position.size(), cells: position.size().cells().map(look).collect() }
    }

    /// Blank for a cell that is off the board, as happens for a moment when the size changes.
    pub fn cell(&self, cell: Cell) -> CellLook {
        self.cells.get(cell.index(self.size)).filter(|_| self.size.contains(cell)).copied().unwrap_or_default()
    }

    pub fn change(&mut self, cell: Cell, change: impl FnOnce(&mut CellLook)) {
        if let Some(look) = self.cells.get_mut(cell.index(self.size)).filter(|_| self.size.contains(cell)) {
            change(look);
        }
    }

    pub fn shade(&mut self, cell: Cell, shade: Shade) {
        self.change(cell, |look| look.shade = if shade > look.shade { shade } else { look.shade });
    }

    pub fn mark_sign(&mut self, sign: Sign, state: SignState) {
        for (cell, other) in [(sign.smaller, sign.larger), (sign.larger, sign.smaller)] {
            let Some(side) = cell.side_of(other) else { return };
            self.change(cell, |look| look.signs[side as usize].iter_mut().for_each(|sign| sign.state = state));
        }
    }

    pub fn mark_conflicts(&mut self, position: &Position) {
        let conflicts = position.conflicts();
        conflicts.repeats.into_iter().for_each(|cell| self.change(cell, |look| look.is_repeated = true));
        conflicts.signs.into_iter().for_each(|sign| self.mark_sign(sign, SignState::Broken));
    }

    pub fn mark_wrong(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.change(cell, |look| look.is_wrong = true));
    }

    /// Fills every cell but the clues, and marks entries that were something else.
    pub fn fill(&mut self, solution: &Solution) {
        for cell in self.size.cells() {
            self.change(cell, |look| {
                let digit = Some(solution.digit(cell));
                if look.digit != digit {
                    (look.is_wrong, look.digit, look.ink) = (look.digit.is_some(), digit, Ink::Found);
                }
            });
        }
    }

    /// Highlights what the scene rests on.
    pub fn show(&mut self, scene: &Scene) {
        for cell in self.size.cells().filter(|&cell| scene.lines.iter().any(|line| line.contains(cell))) {
            self.shade(cell, Shade::InLine);
        }
        scene.cells.iter().for_each(|&cell| self.shade(cell, Shade::Cited));
        scene.targets.iter().for_each(|&cell| self.shade(cell, Shade::Target));
        scene.signs.iter().for_each(|&sign| self.mark_sign(sign, SignState::Cited));
    }

    /// One scene of a step, drawn over the position that the step starts from.
    pub fn show_step(&mut self, before: &Position, step: &Step, scene: &Scene) {
        self.show(scene);
        if let Some((cell, digit)) = step.place {
            return self.change(cell, |look| (look.digit, look.ink) = (Some(digit), Ink::Found));
        }
        // A step that rules options out argues from options, so its cells show theirs.
        let in_lines = self.size.cells().filter(|&cell| scene.lines.iter().any(|line| line.contains(cell)));
        for cell in in_lines.chain(scene.cells.iter().chain(&scene.targets).copied()) {
            self.change(cell, |look| (look.notes, look.notes_are_jotted) = (before.options(cell), false));
        }
        for &(cell, options) in &scene.supposed {
            let lost = before.options(cell) - options;
            self.change(cell, |look| {
                (look.notes, look.struck, look.notes_are_jotted) = (options | lost, lost, false);
                (look.digit, look.ink) = (options.single(), Ink::Supposed);
            });
        }
        if scene.supposed.is_empty() {
            step.remove.iter().for_each(|&(cell, digits)| self.change(cell, |look| look.struck = digits));
        }
    }
}
