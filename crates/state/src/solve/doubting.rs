//! Hint and Next step doubt the copy before they place or blame anything.

use futoshiki::SolutionCount;

use super::{Answer, HelpKind, Mode, Showing, SolveNotice, SolveScreen};
use crate::environment::Environment;

impl SolveScreen {
    pub(super) fn go_on_anyway(&mut self, env: &mut Environment) {
        if let Some(kind) = self.answer().and_then(Answer::can_go_on_with) {
            self.change_hints_taken(|taken, _| taken.goes_on_anyway = true);
            self.ask_for(env, kind);
        }
    }

    /// Shows the diagnosis in place of a hint or the steps, if the copy does not have exactly one solution.
    pub(super) fn doubt_the_copy(&mut self) {
        let is_in_doubt = match self.present_count() {
            Some(SolutionCount::None) => true,
            Some(SolutionCount::Several) => !self.hints_taken().is_some_and(|taken| taken.goes_on_anyway),
            Some(SolutionCount::One) | None => false,
        };
        let kind = match (&self.view.showing, &self.view.help) {
            (Showing::Steps(_), _) => HelpKind::NextStep,
            (Showing::Editor, Some(help)) if help.is_hint() => HelpKind::Hint,
            _ => return,
        };
        if self.has_failed_to_count() {
            self.put_answer_away(SolveNotice::NoWorker);
        } else if is_in_doubt {
            (self.view.showing, self.view.help) = (Showing::Answer(Answer::in_place_of(kind)), None);
            (self.view.mode, self.view.to_check) = (Mode::for_position(self.position()), Vec::new());
        }
    }
}
