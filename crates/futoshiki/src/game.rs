//! A puzzle in play: moves, undo and a checkpoint.

use serde::{Deserialize, Serialize};

use crate::grid::Grid;
use crate::{Cell, Digits, Hint, Position, Puzzle, Solution};

/// Something that a player does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Move {
    /// Writes a digit.
    Place(Cell, u8),
    /// Erases the cell's digit, or else its notes.
    Erase(Cell),
    /// Jots a note in an empty cell, or strikes it out.
    ToggleNote(Cell, u8),
    /// Notes every digit that its row and column leave free in each empty cell.
    FillNotes,
    /// Takes a hint's number, and what it ruled out on the way.
    Accept(Hint),
    /// Empties the board. Like any move, it can be undone.
    Restart,
}

/// What the player has in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Marks {
    digit: Option<u8>,
    notes: Digits,
    /// The notes once held every free digit, so what they lack was struck out, not just left unwritten.
    notes_were_full: bool,
    /// Kept apart from the notes: only this is ever the premise of a hint.
    ruled_out: Digits,
}

/// A move as it is saved: the new marks of each cell that it changed. Replaying it needs no rules.
type Edit = Vec<(Cell, u8, Digits, u8, Digits)>;

/// What a player has got wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    /// Cells with a wrong digit.
    pub digits: Vec<Cell>,
    /// Empty cells whose full notes have lost the right digit.
    pub notes: Vec<Cell>,
}

impl Mistakes {
    /// Whether all is right so far.
    pub fn is_empty(&self) -> bool {
        self.digits.is_empty() && self.notes.is_empty()
    }
}

/// A puzzle and every move made in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Game {
    puzzle: Puzzle,
    edits: Vec<Edit>,
    /// How many edits are in force; the rest can be redone.
    done: usize,
    checkpoint: Option<usize>,
    marks: Grid<Marks>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, edits: Vec::new(), done: 0, checkpoint: None, marks: Grid::default() }
    }

    /// The clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The digits, and what hints have ruled out. The player's notes are no part of it.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.puzzle.clone());
        for cell in self.puzzle.size().cells() {
            position.enter(cell, self.marks[cell].digit);
            position.rule_out(cell, self.marks[cell].ruled_out);
        }
        position
    }

    /// What the player has jotted in the cell.
    pub fn notes(&self, cell: Cell) -> Digits {
        self.marks[cell].notes
    }

    /// Makes a move, if it changes anything. With `tidy`, a placed digit leaves the notes of its row and column.
    pub fn play(&mut self, action: &Move, tidy: bool) {
        let marks = self.marks_after(action, tidy);
        let changed = self.puzzle.size().cells().filter(|&cell| marks[cell] != self.marks[cell]);
        let save = |cell: Cell, marks: Marks| {
            (cell, marks.digit.unwrap_or(0), marks.notes, u8::from(marks.notes_were_full), marks.ruled_out)
        };
        let edit: Edit = changed.map(|cell| save(cell, marks[cell])).collect();
        if !edit.is_empty() {
            self.edits.truncate(self.done);
            self.checkpoint = self.checkpoint.filter(|&checkpoint| checkpoint <= self.done);
            self.edits.push(edit);
            self.go_to(self.done + 1);
        }
    }

    /// How many moves are in force.
    pub fn moves_done(&self) -> usize {
        self.done
    }

    /// How many moves there are, counting those that can be redone.
    pub fn moves_made(&self) -> usize {
        self.edits.len()
    }

    /// Undoes or redoes until this many moves are in force.
    pub fn go_to(&mut self, moves: usize) {
        self.done = moves.min(self.edits.len());
        self.marks = Grid::default();
        self.edits[..self.done].iter().for_each(|edit| replay(edit, &mut self.marks));
    }

    /// The number of moves at the checkpoint, for [`Self::go_to`].
    pub fn checkpoint(&self) -> Option<usize> {
        self.checkpoint
    }

    /// Marks the present position as the one to come back to.
    pub fn set_checkpoint(&mut self) {
        self.checkpoint = Some(self.done);
    }

    /// What is wrong now.
    pub fn mistakes(&self, solution: &Solution) -> Mistakes {
        self.mistakes_in(&self.marks, solution)
    }

    /// The most moves, up to the present, after which nothing was wrong.
    pub fn last_sound_move(&self, solution: &Solution) -> usize {
        let (mut marks, mut last_sound) = (Grid::default(), 0);
        for (index, edit) in self.edits[..self.done].iter().enumerate() {
            replay(edit, &mut marks);
            if self.mistakes_in(&marks, solution).is_empty() {
                last_sound = index + 1;
            }
        }
        last_sound
    }

    fn mistakes_in(&self, marks: &Grid<Marks>, solution: &Solution) -> Mistakes {
        let mut mistakes = Mistakes::default();
        for cell in self.puzzle.size().cells() {
            match marks[cell] {
                Marks { digit: Some(digit), .. } if digit != solution.digit(cell) => mistakes.digits.push(cell),
                Marks { digit: None, notes_were_full: true, notes, .. } if !notes.contains(solution.digit(cell)) => {
                    mistakes.notes.push(cell)
                }
                _ => {}
            }
        }
        mistakes
    }

    fn marks_after(&self, action: &Move, tidy: bool) -> Grid<Marks> {
        let (size, position, mut marks) = (self.puzzle.size(), self.position(), self.marks);
        let is_open = |cell: Cell| size.contains(cell) && self.puzzle.given(cell).is_none();
        let place = |marks: &mut Grid<Marks>, cell: Cell, digit: u8| {
            if is_open(cell) && size.digits().contains(digit) {
                marks[cell].digit = Some(digit);
                cell.peers(size).filter(|_| tidy).for_each(|peer| marks[peer].notes -= Digits::only(digit));
            }
        };
        match *action {
            Move::Place(cell, digit) => place(&mut marks, cell, digit),
            Move::Erase(cell) if marks[cell].digit.is_some() => marks[cell].digit = None,
            Move::Erase(cell) => marks[cell].notes = Digits::NONE,
            Move::ToggleNote(cell, digit) if is_open(cell) && marks[cell].digit.is_none() => {
                let (notes, note) = (marks[cell].notes, Digits::only(digit) & size.digits());
                marks[cell].notes = (notes | note) - (notes & note);
                marks[cell].notes_were_full |= (position.options(cell) - marks[cell].notes).is_empty();
            }
            Move::ToggleNote(..) => {}
            Move::FillNotes => {
                for cell in size.cells().filter(|&cell| position.digit(cell).is_none()) {
                    (marks[cell].notes, marks[cell].notes_were_full) = (position.options(cell), true);
                }
            }
            Move::Accept(ref hint) => {
                for step in &hint.steps {
                    for &(cell, digits) in &step.remove {
                        marks[cell].ruled_out |= digits;
                        marks[cell].notes -= digits;
                    }
                    step.place.into_iter().for_each(|(cell, digit)| place(&mut marks, cell, digit));
                }
            }
            Move::Restart => marks = Grid::default(),
        }
        size.cells().for_each(|cell| marks[cell].notes_were_full &= !marks[cell].notes.is_empty());
        marks
    }
}

fn replay(edit: &Edit, marks: &mut Grid<Marks>) {
    for &(cell, digit, notes, full, ruled_out) in edit {
        marks[cell] = Marks { digit: (digit != 0).then_some(digit), notes, notes_were_full: full != 0, ruled_out };
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    puzzle: Puzzle,
    moves: Vec<Edit>,
    done: usize,
    checkpoint: Option<usize>,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        Self { puzzle: game.puzzle, moves: game.edits, done: game.done, checkpoint: game.checkpoint }
    }
}

impl TryFrom<Saved> for Game {
    type Error = &'static str;

    fn try_from(Saved { puzzle, moves, done, checkpoint }: Saved) -> Result<Self, Self::Error> {
        let size = puzzle.size();
        if !moves
            .iter()
            .flatten()
            .all(|&(cell, digit, ..)| size.contains(cell) && puzzle.given(cell).is_none() && digit <= size.get())
        {
            return Err("a saved move does not fit its puzzle");
        }
        if done.max(checkpoint.unwrap_or(0)) > moves.len() {
            return Err("a saved game points past its last move");
        }
        let mut game = Self { edits: moves, checkpoint, ..Self::new(puzzle) };
        game.go_to(done);
        Ok(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cell, digits, puzzle};

    /// Its solution is 123 / 231 / 312.
    fn game(moves: &[Move]) -> (Game, Solution) {
        let mut game = Game::new(puzzle([".<.<.", "2 . .", ". . ."]));
        moves.iter().for_each(|action| game.play(action, true));
        let solution = crate::solve(game.puzzle()).solutions()[0].clone();
        (game, solution)
    }

    #[test]
    fn partial_notes_are_no_mistake_but_striking_from_full_ones_is() {
        let (jotted, solution) = game(&[Move::ToggleNote(cell(1, 2), 3)]);
        assert!(jotted.mistakes(&solution).is_empty());
        assert_eq!(jotted.position().options(cell(1, 2)), digits("123"));
        let (struck, _) = game(&[Move::FillNotes, Move::ToggleNote(cell(1, 2), 2)]);
        assert_eq!(struck.mistakes(&solution).notes, [cell(1, 2)]);
    }

    #[test]
    fn rewinding_keeps_a_mistake_that_was_mended() {
        let place = |row, column, digit| Move::Place(cell(row, column), digit);
        let (game, solution) = game(&[place(1, 1, 3), place(1, 1, 1), place(3, 3, 1), place(1, 2, 2)]);
        assert_eq!(game.last_sound_move(&solution), 2);
    }

    #[test]
    fn undo_restores_tidied_notes_and_survives_saving() {
        let (mut game, _) = game(&[Move::FillNotes, Move::Place(cell(1, 1), 1)]);
        assert_eq!(game.notes(cell(1, 2)), digits("23"));
        game.go_to(1);
        let reloaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        assert_eq!((reloaded.notes(cell(1, 2)), reloaded.moves_made()), (digits("123"), 2));
    }

    #[test]
    fn clues_cannot_be_changed() {
        let (game, _) = game(&[Move::Place(cell(2, 1), 3), Move::Erase(cell(2, 1)), Move::ToggleNote(cell(2, 1), 1)]);
        assert_eq!(game.moves_made(), 0);
    }

    #[test]
    fn a_checkpoint_on_an_abandoned_line_is_dropped() {
        let (mut game, _) = game(&[Move::FillNotes]);
        game.set_checkpoint();
        game.go_to(0);
        game.play(&Move::Place(cell(1, 1), 1), false);
        assert_eq!(game.checkpoint(), None);
    }
}
