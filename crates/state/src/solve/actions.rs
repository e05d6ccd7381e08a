//! Everything that can be done on the Solve page.

use futoshiki::{Cell, Position, Puzzle, Repair, Size};

use super::answer::missed_places;
use super::{Answer, Direction, Edit, Focus, GridId, Mode, Remark, Search, Showing, SolvePage, Steps};
use crate::device::Device;
use crate::keys::{Key, Motion};
use crate::walk::WalkAction;

/// Made by `futoshiki generate --size 5 --level hard --seed 4`.
const EXAMPLE: &str = "5:0,0,0,0,2,0UD,0,0,0,0L,0,0,0L,0,0U,0D,0,0D,0,0D,0R,0,0,0,0,";

#[derive(Clone, Debug, PartialEq)]
pub enum SolveAction {
    /// Also puts any answer away.
    Select(Cell),
    /// The answer stays, so that it can be read cell by cell.
    Move(Motion),
    SetMode(Mode),
    Edit(Edit),
    /// Shows what a swipe through these cells would do.
    Swiping(Vec<Cell>),
    Travel(Direction),
    NewBlank(Size),
    /// A new blank grid of the same size.
    Clear,
    OpenExample,
    OpenRecent(GridId),
    Solve,
    Pick(Focus),
    OtherSolution,
    Fix(Repair),
    /// Goes back to editing clues, with this suspect's places still marked.
    AddMissedClue(usize),
    CancelWork,
    NextStep,
    PreviousStep,
    GoToStep(usize),
    Walk(WalkAction),
    ShowWhichAreWrong,
    BackToEditor,
    /// Shows the photo under the board, or hides it.
    ToggleOriginal,
    /// The copy has been checked against its photo.
    DoneChecking,
}

impl SolvePage {
    pub(crate) fn apply(&mut self, device: &mut Device, action: SolveAction) {
        self.sync(device);
        self.remark = None;
        self.swipe.clear();
        match action {
            SolveAction::Select(cell) => {
                self.view.cursor = cell;
                match self.answer().map(Answer::focus) {
                    Some(Focus::Suspect(index)) if self.missed_places(index).as_flattened().contains(&cell) => {
                        self.look_for_missed_clue(index)
                    }
                    _ => self.back_to_editor(),
                }
            }
            SolveAction::Move(motion) => self.view.cursor = motion.from(self.view.cursor, self.position().size()),
            SolveAction::SetMode(mode) => {
                self.view.mode = mode;
                self.back_to_editor();
            }
            SolveAction::Edit(edit) => self.edit(device, &edit),
            SolveAction::Swiping(path) if self.is_editing_clues() => self.swipe = path,
            SolveAction::Travel(direction) if self.can_travel(direction) => self.travel(device, direction),
            SolveAction::Swiping(_) | SolveAction::Travel(_) => {}
            SolveAction::NewBlank(size) => self.open_new(device, Position::new(Puzzle::empty(size)), false),
            SolveAction::Clear => self.apply(device, SolveAction::NewBlank(self.position().size())),
            SolveAction::OpenExample => {
                if let Some(example) = futoshiki::text::read_game_id(EXAMPLE) {
                    self.open_new(device, Position::new(example), false);
                }
            }
            SolveAction::OpenRecent(id) => _ = self.reopen(device, id),
            SolveAction::Solve if self.answer().is_some_and(|answer| answer.search != Search::Cancelled) => {}
            SolveAction::Solve => {
                (self.view.showing, self.view.to_check) = (Showing::Answer(Answer::default()), Vec::new())
            }
            SolveAction::Pick(focus) => self.change_answer(|answer| answer.pick(focus)),
            SolveAction::OtherSolution => self.change_answer(Answer::show_other_solution),
            SolveAction::Fix(repair) => self.fix(device, repair),
            SolveAction::AddMissedClue(index) => self.look_for_missed_clue(index),
            SolveAction::CancelWork if self.answer().is_some_and(|answer| answer.diagnosis.is_some()) => {
                self.change_answer(|answer| answer.search = Search::Cancelled);
            }
            SolveAction::CancelWork | SolveAction::BackToEditor => self.back_to_editor(),
            SolveAction::NextStep if self.steps().is_some() => self.change_steps(|steps| steps.go_to(steps.step + 1)),
            SolveAction::NextStep => self.view.showing = Showing::Steps(Steps::from_step(self.view.last_step)),
            SolveAction::PreviousStep => self.change_steps(|steps| steps.go_to(steps.step.saturating_sub(1))),
            SolveAction::GoToStep(step) => self.change_steps(|steps| steps.go_to(step)),
            SolveAction::Walk(action) => self.change_steps(|steps| steps.walk(action)),
            SolveAction::ToggleOriginal => self.toggle_original(),
            SolveAction::DoneChecking => (self.original, self.view.doubts) = (None, Vec::new()),
            SolveAction::ShowWhichAreWrong => self.change_steps(|steps| steps.shows_which_are_wrong = true),
        }
        self.sync(device);
    }

    pub(crate) fn action_for(&self, key: Key) -> Option<SolveAction> {
        Some(match key {
            Key::Go(motion) | Key::Extend(motion) => SolveAction::Move(motion),
            Key::Digit(digit) => SolveAction::Edit(Edit::Digit(digit)),
            Key::Erase => SolveAction::Edit(Edit::Erase),
            Key::Sign { side, is_less } => SolveAction::Edit(Edit::ToggleSign { side, is_less }),
            Key::Undo => SolveAction::Travel(Direction::Undo),
            Key::Redo => SolveAction::Travel(Direction::Redo),
            Key::SwitchMode => SolveAction::SetMode(self.view.mode.other()),
            Key::Hint => SolveAction::NextStep,
            Key::Solve => SolveAction::Solve,
            Key::Escape => SolveAction::BackToEditor,
            Key::ShiftedDigit(_) | Key::Pause | Key::Help => return None,
        })
    }

    fn edit(&mut self, device: &mut Device, edit: &Edit) {
        if !self.is_editing() {
            return;
        }
        let mode = self.check_off(edit);
        match edit.applied_to(self.position(), mode, self.view.cursor) {
            Some(position) => self.change_to(device, position),
            None => self.remark = Some(Remark::CluesAreLocked),
        }
    }

    fn change_to(&mut self, device: &mut Device, position: Position) {
        self.settle_doubts(&position);
        self.open.change(device, |grid| grid.edit(position));
    }

    /// Takes a repair that is on offer. That is editing clues, so Undo is there for it.
    fn fix(&mut self, device: &mut Device, repair: Repair) {
        let diagnosis = self.answer().and_then(|answer| answer.diagnosis.as_ref());
        if diagnosis.is_some_and(|diagnosis| diagnosis.repairs.contains(&repair)) {
            let repaired = self.position().with_puzzle(repair.applied_to(self.puzzle()));
            self.change_to(device, repaired);
            self.view.mode = Mode::Clues;
        }
    }

    fn missed_places(&self, suspect: usize) -> Vec<[Cell; 2]> {
        let suspects = self.answer().and_then(|answer| answer.diagnosis.as_ref()).map(|diagnosis| diagnosis.suspects());
        suspects.unwrap_or_default().get(suspect).map(missed_places).unwrap_or_default()
    }

    fn look_for_missed_clue(&mut self, suspect: usize) {
        self.view.to_check = self.missed_places(suspect);
        (self.view.mode, self.view.showing) = (Mode::Clues, Showing::Editor);
    }

    fn back_to_editor(&mut self) {
        if let Showing::Steps(steps) = std::mem::take(&mut self.view.showing) {
            self.view.last_step = if steps.is_at_the_end() { 0 } else { steps.step };
        }
    }

    fn change_answer(&mut self, change: impl FnOnce(&mut Answer)) {
        if let Showing::Answer(answer) = &mut self.view.showing {
            change(answer);
        }
    }

    fn change_steps(&mut self, change: impl FnOnce(&mut Steps)) {
        if let Showing::Steps(steps) = &mut self.view.showing {
            change(steps);
        }
    }
}
