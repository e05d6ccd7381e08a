//! Hint, Next step and "Why not?" on the Solve page.

use futoshiki::{Digits, Ending, Idea, Position, WhyNot};
use futoshiki_worker::engine::Explanation;
use serde::{Deserialize, Serialize};

use super::{Answer, Mistake, Mode, Showing, SolveNotice, SolveScreen, Steps, StepsReport};
use crate::environment::Environment;
use crate::hint::{CellCauses, Help, HelpAction, HelpOutcome};

/// What the person pressed to get help.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HelpKind {
    Hint,
    NextStep,
}

impl SolveScreen {
    pub fn help(&self) -> Option<&Help> {
        self.view.help.as_ref()
    }

    /// Whether a press of Hint or Next step would lead anywhere but to what is on show.
    pub fn can_ask_for_help(&self) -> bool {
        match &self.view.showing {
            Showing::Editor => true,
            Showing::Answer(answer) => answer.in_place_of.is_none(),
            Showing::Steps(steps) => !steps.is_at_the_end(),
            Showing::Mistake(_) => false,
        }
    }

    pub fn steps_report(&self) -> Option<StepsReport> {
        Some(self.steps()?.report(&self.noted_position()))
    }

    /// The notes that hints have struck out of the selected cell, if there are any.
    pub fn struck_at_cursor(&self) -> Option<CellCauses> {
        CellCauses::of(self.view.cursor, &self.noted_position(), None)
    }

    /// Starts a hint or the steps. They wait for the count of solutions, which may put a diagnosis in their place.
    pub(super) fn ask_for(&mut self, env: &mut Environment, kind: HelpKind) {
        // A count that failed is tried again, or the copy would go unchecked.
        self.counted.take_if(|counted| counted.count.is_none());
        match kind {
            HelpKind::Hint => {
                self.keep_steps_so_far(env);
                (self.view.showing, self.view.mode) = (Showing::Editor, Mode::OwnNumbers);
                self.view.help = Some(Help::hint(self.noted_position()));
            }
            HelpKind::NextStep => {
                (self.view.showing, self.view.help) = (Showing::Steps(Steps::from_step(self.view.last_step)), None);
            }
        }
        self.doubt_the_copy();
    }

    pub(super) fn use_help(&mut self, env: &mut Environment, action: HelpAction) {
        if self.view.help.is_none() && matches!(action, HelpAction::ToggleQuestion | HelpAction::Retell(..)) {
            self.view.help = Some(Help::about(self.position_in_question()));
        }
        let Some(help) = &mut self.view.help else { return };
        match help.apply(action) {
            HelpOutcome::StaysOpen => {}
            HelpOutcome::Names(cell) => self.view.cursor = cell,
            HelpOutcome::Closes => self.view.help = None,
            HelpOutcome::Writes { remove, place } => {
                let mut position = self.noted_position();
                remove.into_iter().for_each(|(cell, digits)| position.rule_out(cell, digits));
                if let Some((cell, digit)) = place {
                    position.enter(cell, Some(digit));
                    self.view.cursor = cell;
                }
                self.keep(env, &position);
            }
        }
    }

    /// Decides what becomes of help that was open when the person entered or erased a number.
    pub(super) fn follow_own_move(&mut self, env: &mut Environment, help: Help) {
        self.sync(env);
        if let Some(made) = help.move_made(self.position(), |_| Digits::NONE) {
            self.notice = Some(SolveNotice::MoveMade(made));
            return;
        }
        self.view.help = help.after_other_move(self.position());
        if self.view.help.is_none() {
            self.notice = Some(SolveNotice::HelpClosed);
        }
    }

    pub(crate) fn receive_idea(&mut self, reply: Result<Idea, Ending>) {
        match (reply, &mut self.view.help) {
            (Ok(idea), Some(help)) => help.receive_idea(idea),
            (Ok(_), None) => {}
            (Err(ending), _) => self.end_help(ending),
        }
    }

    pub(crate) fn receive_why_not(&mut self, answer: Result<WhyNot, Ending>) {
        if let Some(help) = &mut self.view.help {
            help.receive_answer(answer);
        }
    }

    pub(crate) fn receive_steps(&mut self, explanation: Explanation) {
        match (&explanation.ending, &mut self.view.showing) {
            (Some(ending @ (Ending::NoSolution | Ending::Mistake(_))), _) => self.end_help(ending.clone()),
            (_, Showing::Steps(steps)) => steps.receive(explanation),
            (_, _) => {}
        }
    }

    /// Shows why there is no hint or step to give.
    fn end_help(&mut self, ending: Ending) {
        self.view.help = None;
        match ending {
            Ending::NoSolution => self.view.showing = Showing::Answer(Answer::default()),
            Ending::Mistake(cells) => self.view.showing = Showing::Mistake(Mistake::new(cells)),
            Ending::Solved | Ending::Open => self.notice = Some(SolveNotice::NoMoreHints(ending)),
        }
    }

    /// The position that a question is about, which is that of the board on show.
    fn position_in_question(&self) -> Position {
        let noted = self.noted_position();
        match &self.view.showing {
            // A note may have been struck by an earlier idea of this very step, and asking from before it finds that.
            Showing::Steps(steps) => steps.position_before(steps.step, &noted),
            // The person's wrong numbers are crossed out on the answer, so no reason may rest on them.
            Showing::Answer(answer) => answer.without_wrong_entries(&noted),
            Showing::Editor | Showing::Mistake(_) => noted,
        }
    }
}
