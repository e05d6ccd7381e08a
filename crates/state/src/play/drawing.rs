//! What the board shows during a game.

use futoshiki::{Game, Position, Puzzle};

use super::{Advice, GameScreen, HintStage};
use crate::board::{BoardLook, GapState, Ink, Shade};
use crate::settings::Settings;

impl GameScreen {
    pub fn board(&self, settings: Settings) -> BoardLook {
        let Some(game) = self.open.game() else {
            return BoardLook::of_clues(self.puzzle()).filled(&self.open.proper.solution);
        };
        if self.view.is_paused {
            return BoardLook::of_clues(&Puzzle::empty(self.puzzle().size()));
        }
        let mut board = as_played(game, settings);
        match &self.view.advice {
            Advice::Hint { stage: HintStage::Why(walk), hint: Some(hint) } => {
                // Its number is not in until the player says so.
                board =
                    walk.board(hint, &game.noted_position(), Ink::Supposed, &|position| as_reasoned(game, position));
            }
            Advice::Hint { stage: HintStage::WhereToLook, hint: Some(hint) } => board.point_out(&hint.nudge, hint),
            Advice::Mistake { shows_which: true } => {
                let mistakes = self.open.mistakes();
                board.mark_wrong(&[mistakes.digits, mistakes.notes].concat());
                board.has_rulers = true;
            }
            Advice::Mistake { shows_which: false } | Advice::Hint { hint: None, .. } => {}
            Advice::None | Advice::Notice(_) => self.show_selection(&mut board),
        }
        board
    }

    fn show_selection(&self, board: &mut BoardLook) {
        let (size, cursor) = (board.size, self.view.cursor);
        let digit = self.view.held.or(board.cell(cursor).writing.digit);
        let same: Vec<_> =
            size.cells().filter(|&cell| digit.is_some() && board.cell(cell).writing.digit == digit).collect();
        board.shade(cursor.peers(size), Shade::InLine);
        board.shade(same, Shade::SameDigit);
        board.lit = digit;
        for cell in self.selection() {
            board.select(cell);
        }
    }
}

fn as_played(game: &Game, settings: Settings) -> BoardLook {
    let position = game.position();
    let mut board = BoardLook::of(&position);
    for cell in position.size().cells().filter(|&cell| !game.notes(cell).is_empty()) {
        board.change(cell, |look| look.writing.notes = game.notes(cell));
    }
    board.mark_signs(game.puzzle().signs().filter(|&sign| position.obeys(sign) == Some(true)), GapState::Satisfied);
    if settings.mark_conflicts {
        board.mark_conflicts(&position);
    }
    board
}

/// A reason rests on full notes and never on partial ones, so those step aside.
fn as_reasoned(game: &Game, position: &Position) -> BoardLook {
    let mut board = BoardLook::of(position);
    for cell in position.size().cells().filter(|&cell| game.has_full_notes(cell)) {
        board.change(cell, |look| look.writing.notes = position.options(cell));
    }
    board
}
