//! What a player has got wrong, and the ways back.

use super::Game;
use super::marks::{BoardMarks, Marks};
use crate::{Cell, Digits, Puzzle, Solution};

/// What a player has got wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    /// Cells with a wrong digit.
    pub digits: Vec<Cell>,
    /// Empty cells from whose full notes the player has struck the right digit.
    pub notes: Vec<Cell>,
}

impl Mistakes {
    /// Wrong digits in these cells, and no wrong notes.
    pub fn of_digits(cells: Vec<Cell>) -> Self {
        Self { digits: cells, notes: Vec::new() }
    }

    /// Whether all is right so far.
    pub fn is_empty(&self) -> bool {
        self.digits.is_empty() && self.notes.is_empty()
    }
}

impl Game {
    /// What is wrong now.
    pub fn mistakes(&self, solution: &Solution) -> Mistakes {
        let wrong = self.board.wrong_cells(&self.puzzle, solution);
        let (digits, notes) = wrong.into_iter().partition(|&cell| self.board[cell].digit.is_some());
        Mistakes { digits, notes }
    }

    /// The most moves, up to the present, after which nothing was wrong.
    pub fn last_sound_move(&self, solution: &Solution) -> usize {
        self.last_move_when(|board| board.wrong_cells(&self.puzzle, solution).is_empty())
    }

    /// How many moves lead back to just before the oldest mistake that still stands.
    pub fn moves_to_rewind(&self, solution: &Solution) -> usize {
        let last_right = |cell: Cell| self.last_move_when(|board| !board[cell].is_wrong(solution.digit(cell)));
        let standing = self.board.wrong_cells(&self.puzzle, solution);
        standing.into_iter().map(|cell| self.done - last_right(cell)).max().unwrap_or(0)
    }

    pub(super) fn rewound(&self, solution: &Solution, tidy: bool) -> BoardMarks {
        let mut board = self.board_at(self.done - self.moves_to_rewind(solution));
        let since_mended = board.wrong_cells(&self.puzzle, solution);
        board.remove_mistakes(&self.puzzle, solution);
        for cell in since_mended.into_iter().filter(|&cell| self.board[cell].digit == Some(solution.digit(cell))) {
            board.place(&self.puzzle, cell, solution.digit(cell), tidy);
        }
        board
    }

    /// The most moves, up to the present, after which this held. It is taken to hold of the empty board.
    fn last_move_when(&self, holds: impl Fn(&BoardMarks) -> bool) -> usize {
        let (mut board, mut last) = (BoardMarks::default(), 0);
        for (moves, edit) in (1..).zip(&self.edits[..self.done]) {
            board.replay(edit);
            if holds(&board) {
                last = moves;
            }
        }
        last
    }
}

impl BoardMarks {
    pub(super) fn remove_mistakes(&mut self, puzzle: &Puzzle, solution: &Solution) {
        for cell in self.wrong_cells(puzzle, solution) {
            let marks = &mut self[cell];
            marks.digit = None;
            marks.jot(marks.struck & Digits::only(solution.digit(cell)));
        }
    }

    fn wrong_cells(&self, puzzle: &Puzzle, solution: &Solution) -> Vec<Cell> {
        puzzle.size().cells().filter(|&cell| self[cell].is_wrong(solution.digit(cell))).collect()
    }
}

impl Marks {
    fn is_wrong(self, right: u8) -> bool {
        self.digit.map_or(self.notes_were_full && self.struck.contains(right), |digit| digit != right)
    }
}
