//! The one signal that holds the state, and the carrying out of its effects.

use futoshiki_state::photo::PhotoAction;
use futoshiki_state::share::{ShareKind, Sharing};
use futoshiki_state::{Action, AppState, Effect, Event, Surroundings};
use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};
use web_sys::{File, HtmlCanvasElement};

use crate::browser::storage::WebStorage;
use crate::browser::worker::{JobRunner, Module};
use crate::browser::{self, clock, files, history, pictures, share};

#[derive(Clone, Copy)]
pub struct Store {
    state: RwSignal<AppState>,
    engine: StoredValue<JobRunner, LocalStorage>,
    reader: StoredValue<JobRunner, LocalStorage>,
    /// The last one that was chosen.
    picture: StoredValue<Option<HtmlCanvasElement>, LocalStorage>,
    pictures_chosen: StoredValue<u32>,
}

impl Store {
    /// Starts the state at the present address, for every component below the caller.
    pub fn provide() -> Self {
        let surroundings = Surroundings {
            storage: Box::new(WebStorage::Local),
            tab_storage: Box::new(WebStorage::Session),
            now: clock::now(),
            entropy: browser::entropy(),
        };
        let (state, effects) = AppState::start(surroundings, history::address());
        // The runners report to the store that holds them.
        let itself = StoredValue::new(None::<Self>);
        let report = move |event: Event| _ = itself.get_value().map(|store| store.send(event));
        let [engine, reader] =
            [Module::Engine, Module::Reader].map(|module| StoredValue::new_local(JobRunner::new(module, report)));
        let store = Self {
            state: RwSignal::new(state),
            engine,
            reader,
            picture: StoredValue::new_local(None),
            pictures_chosen: StoredValue::new(0),
        };
        itself.set_value(Some(store));
        provide_context(store);
        store.carry_out(effects);
        store
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Part of the state, whose followers run only when that part changes.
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
        // A signal holds on to followers that have gone, and this one lasts as long as the page.
        let follower = memo.to_any_subscriber();
        on_cleanup(move || follower.clear_sources(&follower));
        memo.into()
    }

    fn apply(self, action: Action) {
        let effects = self.state.write().apply(action, clock::now());
        self.carry_out(effects);
    }

    fn carry_out(self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::StartJob(job, request) => self.engine.read_value().start(job, &request, None),
                Effect::CancelJob(job) => self.engine.read_value().cancel(job),
                Effect::StartPhotoJob(job, request) => {
                    let pixels = self.picture().and_then(|picture| pictures::pixels(&picture).ok());
                    self.reader.read_value().start(job, &request, pixels);
                }
                Effect::CancelPhotoJob(job) => self.reader.read_value().cancel(job),
                Effect::PushAddress(address) => history::push(&address),
                Effect::ReplaceAddress(address) => history::replace(address),
                Effect::Share(sharing) => self.share(sharing),
                Effect::Download { name, text } => {
                    if files::download(&name, &text).is_err() {
                        self.send(Action::Toast("The browser would not save the file.".to_owned()));
                    }
                }
                // At once, as iOS prints only from within a tap.
                Effect::Print => _ = window().print(),
                Effect::Yield => browser::after(0, move || self.send(Event::Yielded)),
            }
        }
    }

    fn share(self, Sharing { what, text, link }: Sharing) {
        let text = text + &link.map(|route| history::absolute(&route)).unwrap_or_default();
        let say = move |copied: &str| {
            let toast = Action::Toast(copied.to_owned());
            move || self.send(toast)
        };
        match what {
            ShareKind::LinkToPlay | ShareKind::LinkToSolve => share::share(text, say("Link copied.")),
            ShareKind::DailyResult => share::share(text, say("Result copied.")),
            ShareKind::Text => share::copy(text, say("Puzzle copied as text.")),
            ShareKind::ProblemReport => {
                let details = format!("{text}\nBuild {}", browser::stamped("build"));
                let address = browser::stamped("report-url");
                let host = window().location().host().unwrap_or_default();
                let next = if address.is_empty() {
                    format!("Send them to whoever runs {host}")
                } else {
                    "Paste them into your report".to_owned()
                };
                share::copy(details, say(&format!("The puzzle's link and the build id are copied. {next}.")));
                browser::open_window(&address);
            }
        }
    }
}
