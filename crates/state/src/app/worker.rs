//! What the state wants of the worker, and where each reply goes.

use futoshiki_worker::{Deal, NoDeal, Reply, Request};

use super::AppState;
use crate::action::Effect;
use crate::dialog::Dialog;
use crate::jobs::{JobChange, JobId};
use crate::learn::LessonPage;
use crate::screen::{Problem, Screen};
use crate::solve::Remark;

/// For wherever the worker's failure is reported.
pub const NO_WORKER: &str = "The solver could not run. Check your connection, then reload the page.";

impl AppState {
    pub(super) fn settle_jobs(&mut self) {
        let changes = self.jobs.run_only(&self.wanted());
        self.effects.extend(changes.into_iter().map(|change| match change {
            JobChange::Cancel(job) => Effect::CancelJob(job),
            JobChange::Start(job, request) => Effect::StartJob(job, request.into()),
        }));
    }

    fn wanted(&self) -> Vec<Request> {
        let mut wanted: Vec<Request> = match &self.screen {
            Screen::Solve => self.solve.wanted(self.dialog == Some(Dialog::AllSteps)).collect(),
            Screen::Game(page) => page.wanted().into_iter().collect(),
            Screen::Lesson(index) => self.lessons[*index].wanted().into_iter().collect(),
            Screen::ReadingLink(link) => vec![Request::ReadLink(link.clone())],
            Screen::Dealing(order) => vec![Request::Deal(*order.clone())],
            Screen::Learn(_) | Screen::Progress(_) | Screen::FullGrid(_) | Screen::Problem(_) => Vec::new(),
        };
        wanted.extend(self.paste.wanted());
        if let Some(Dialog::Print(setup)) = &self.dialog {
            wanted.extend(setup.wanted());
        }
        wanted
    }

    pub(super) fn receive(&mut self, job: JobId, reply: Reply) {
        if !self.jobs.is_running(job) {
            return;
        }
        if reply.is_last() {
            self.jobs.finish(job);
        }
        match reply {
            Reply::Count(count) => self.solve.receive_count(Some(count)),
            Reply::Diagnose { so_far, is_last } => self.solve.receive_diagnosis(so_far, is_last),
            Reply::Explain(explanation) => self.solve.receive_hints(explanation),
            Reply::Hint(hint) => self.with_game(|page, device| page.receive_hint(device, Some(hint))),
            Reply::Hardest(technique) => self.with_game(|page, _| page.hardest = Some(technique)),
            Reply::Example(example) => self.receive_for_lesson(example, LessonPage::receive_example),
            Reply::Drill(drill) => self.receive_for_lesson(drill, LessonPage::receive_drill),
            Reply::Deal(deal) => {
                if let Screen::Dealing(order) = &self.screen {
                    self.start_game(&order.clone(), deal);
                }
            }
            Reply::Print(deals) => self.receive_sheets(deals),
            Reply::ReadPaste(outcome) => self.paste.receive(outcome),
            Reply::ReadLink(link) => self.open_link(link),
        }
    }

    pub(super) fn job_failed(&mut self, job: JobId) {
        let Some(request) = self.jobs.finish(job) else { return };
        match request {
            Request::Count(_) => self.solve.receive_count(None),
            Request::Diagnose { .. } | Request::Explain { .. } => self.solve.put_answer_away(Remark::NoWorker),
            Request::Hint(_) => self.with_game(|page, device| page.receive_hint(device, None)),
            Request::Hardest(_) => self.with_game(|page, _| page.hardest = Some(None)),
            Request::Example(_) | Request::Drill { .. } | Request::Deal(_) | Request::ReadLink(_) => {
                self.screen = Screen::Problem(Problem::NoWorker);
            }
            Request::Print(_) => {
                self.dialog = None;
                self.show_toast(NO_WORKER.to_owned());
            }
            Request::ReadPaste(_) => self.paste.refuse(NO_WORKER),
        }
    }

    /// None if the worker could not make it.
    fn receive_for_lesson<T>(&mut self, made: Option<T>, receive: fn(&mut LessonPage, T)) {
        match (made, &self.screen) {
            (Some(made), &Screen::Lesson(index)) => receive(&mut self.lessons[index], made),
            (_, _) => self.screen = Screen::Problem(Problem::NotMade("none was found for this lesson".to_owned())),
        }
    }

    fn receive_sheets(&mut self, deals: Vec<Result<Deal, NoDeal>>) {
        if let Some(Dialog::Print(setup)) = &mut self.dialog
            && let Err(cause) = setup.receive(deals)
        {
            self.dialog = None;
            self.show_toast(format!("No puzzle was made: {cause}."));
        }
    }
}
