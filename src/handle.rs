//! The one signal that holds the state, and the carrying out of its side effects.

use futoshiki_state::photo::PhotoAction;
use futoshiki_state::{Action, AppState, Event, SideEffect, Startup, Toast};
use futoshiki_worker::WorkerKind;
use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};
use strum::VariantArray;
use web_sys::{File, HtmlCanvasElement};

use crate::browser::storage::WebStorage;
use crate::browser::worker::JobRunner;
use crate::browser::{self, clock, files, history, pictures};
use crate::sharing;

/// A component's way to read the state and to send it actions.
#[derive(Clone, Copy)]
pub struct AppHandle {
    state: RwSignal<AppState>,
    /// There is a runner for each kind of worker.
    runners: StoredValue<Vec<JobRunner>, LocalStorage>,
    /// The picture that was chosen last, once it has been decoded.
    picture: StoredValue<Option<HtmlCanvasElement>, LocalStorage>,
    /// A count by which to drop a picture whose decoding ends after another has been chosen.
    pictures_chosen: StoredValue<u32>,
}

impl AppHandle {
    /// Starts the state at the present address, for every component below the caller.
    pub fn provide() -> Self {
        let startup = Startup {
            storage: Box::new(WebStorage::Local),
            tab_storage: Box::new(WebStorage::Session),
            now: clock::now(),
            entropy: browser::entropy(),
        };
        let (state, effects) = AppState::start(startup, history::address());
        let app = Self {
            state: RwSignal::new(state),
            runners: StoredValue::new_local(Vec::new()),
            picture: StoredValue::new_local(None),
            pictures_chosen: StoredValue::new(0),
        };
        let runner = |&kind: &WorkerKind| JobRunner::new(kind, move |event| app.send(event));
        app.runners.set_value(WorkerKind::VARIANTS.iter().map(runner).collect());
        provide_context(app);
        app.carry_out(effects);
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Follows part of the state. Whatever reads the memo runs again only when that part changes.
    pub fn watch<T>(self, part: impl Fn(&AppState) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.watch_boxed(Box::new(part))
    }

    /// Part of the state as it is now.
    pub fn peek<T>(self, part: impl FnOnce(&AppState) -> T) -> T {
        part(&self.state.read_untracked())
    }

    pub fn send(self, action: impl Into<Action>) {
        self.apply(action.into());
    }

    pub fn picture(self) -> Option<HtmlCanvasElement> {
        self.picture.get_value()
    }

    pub fn open_picture(self, file: File) {
        self.send(PhotoAction::Chosen);
        let number = self.pictures_chosen.get_value() + 1;
        self.pictures_chosen.set_value(number);
        wasm_bindgen_futures::spawn_local(async move {
            let decoded = pictures::decode(&file).await;
            if number != self.pictures_chosen.get_value() {
                return;
            }
            self.picture.set_value(decoded.clone().ok());
            self.send(PhotoAction::Decoded(decoded.map(|picture| [picture.width(), picture.height()])));
        });
    }

    fn watch_boxed<T>(self, part: Box<dyn Fn(&AppState) -> T + Send + Sync>) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let memo = ArcMemo::new(move |_| part(&self.state.read()));
        // A signal keeps its subscribers even after they are gone, and this one lasts as long as the page.
        let follower = memo.to_any_subscriber();
        on_cleanup(move || follower.clear_sources(&follower));
        memo.into()
    }

    fn apply(self, action: Action) {
        let effects = self.state.write().apply(action, clock::now());
        self.carry_out(effects);
    }

    fn carry_out(self, effects: Vec<SideEffect>) {
        for effect in effects {
            match effect {
                SideEffect::StartJob(job, request) => {
                    let picture = self.picture().filter(|_| request.worker() == WorkerKind::Reader);
                    let pixels = picture.and_then(|picture| pictures::pixels(&picture).ok());
                    if let Some(runner) = self.runners.read_value().iter().find(|it| it.kind == request.worker()) {
                        runner.start(job, &request, pixels);
                    }
                }
                SideEffect::CancelJob(job) => self.runners.read_value().iter().for_each(|runner| runner.cancel(job)),
                SideEffect::PushAddress(address) => history::push(&address),
                SideEffect::ReplaceAddress(address) => history::replace(address),
                SideEffect::Share(what) => sharing::share(what, move |toast| self.send(Action::Toast(toast))),
                SideEffect::Download { name, text } => {
                    if files::download(&name, &text).is_err() {
                        self.send(Action::Toast(Toast::DownloadRefused));
                    }
                }
                // This must not wait for a frame, as iOS prints only from within a tap.
                SideEffect::Print => _ = window().print(),
                SideEffect::Yield => browser::after(0, move || self.send(Event::Yielded)),
            }
        }
    }
}
