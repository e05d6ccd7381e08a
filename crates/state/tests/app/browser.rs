//! A browser without a screen: storage, a clock, tabs with their history, and a worker that answers at once.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};

use futoshiki_state::share::Sharing;
use futoshiki_state::{Action, Address, AppState, Backend, Effect, Event, JobId, Moment, Surroundings, Trouble};
use futoshiki_worker::photo::PhotoRequest;

#[derive(Clone, Default)]
pub struct Storage(Arc<Mutex<Contents>>);

#[derive(Clone, Default)]
pub struct Contents {
    pub texts: BTreeMap<String, String>,
    /// In characters.
    pub quota: Option<usize>,
    pub is_blocked: bool,
}

impl Contents {
    pub fn used(&self) -> usize {
        self.texts.iter().map(|(name, text)| name.len() + text.len()).sum()
    }
}

impl Storage {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    /// Leaves room for so many more characters.
    pub fn fill(&self, room: usize) {
        let mut contents = self.contents();
        contents.quota = Some(contents.used() + room);
    }
}

impl Backend for Storage {
    fn get(&self, name: &str) -> Result<Option<String>, Trouble> {
        let contents = self.contents();
        if contents.is_blocked { Err(Trouble::Blocked) } else { Ok(contents.texts.get(name).cloned()) }
    }

    fn set(&self, name: &str, text: &str) -> Result<(), Trouble> {
        let mut contents = self.contents();
        let freed = contents.texts.get(name).map_or(0, |old| name.len() + old.len());
        if contents.is_blocked {
            return Err(Trouble::Blocked);
        }
        if contents.quota.is_some_and(|quota| contents.used() - freed + name.len() + text.len() > quota) {
            return Err(Trouble::Full);
        }
        contents.texts.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.contents().texts.remove(name);
    }

    fn names(&self, start: &str) -> Vec<String> {
        self.contents().texts.keys().filter(|name| name.starts_with(start)).cloned().collect()
    }
}

#[derive(Clone)]
pub struct Browser {
    pub storage: Storage,
    now: Rc<Cell<Moment>>,
    entropy: Rc<Cell<u64>>,
}

impl Browser {
    /// On a Monday, whose daily is the smallest.
    pub fn new() -> Self {
        Self::seeded(1)
    }

    pub fn seeded(seed: u64) -> Self {
        let now = Moment { milliseconds: 1_797_811_200_000, today: "2026-12-21".parse().unwrap() };
        Self { storage: Storage::default(), now: Rc::new(now.into()), entropy: Rc::new((seed << 24).into()) }
    }

    /// Another browser that has stored the same, and has room to spare.
    pub fn copy(&self) -> Self {
        let copy = Self::seeded(99);
        copy.storage.contents().texts = self.storage.contents().texts.clone();
        copy.now.set(self.now.get());
        copy
    }

    pub fn set_date(&self, date: &str) {
        self.now.set(Moment { today: date.parse().unwrap(), ..self.now.get() });
    }

    pub fn pass_midnight(&self) {
        self.set_date(&self.now.get().today.plus_days(1).unwrap().to_string());
    }

    pub fn open(&self, hash: &str) -> Tab {
        self.load(Storage::default(), vec![Address { hash: hash.to_owned(), grid: None }], 0)
    }

    fn load(&self, own_storage: Storage, history: Vec<Address>, at: usize) -> Tab {
        self.entropy.set(self.entropy.get() + 10_000);
        let surroundings = Surroundings {
            storage: Box::new(self.storage.clone()),
            tab_storage: Box::new(own_storage.clone()),
            now: self.tick(),
            entropy: self.entropy.get(),
        };
        let (state, effects) = AppState::start(surroundings, history[at].clone());
        let browser = self.clone();
        let mut tab = Tab {
            state,
            browser,
            own_storage,
            history,
            at,
            shared: None,
            downloaded: None,
            pauses: 0,
            photo_job: None,
        };
        tab.carry_out(effects);
        tab
    }

    fn tick(&self) -> Moment {
        self.now.set(Moment { milliseconds: self.now.get().milliseconds + 10, ..self.now.get() });
        self.now.get()
    }
}

pub struct Tab {
    pub state: AppState,
    pub browser: Browser,
    pub shared: Option<Sharing>,
    pub downloaded: Option<String>,
    /// How often the page has been let draw in the middle of long work.
    pub pauses: usize,
    /// The last one started. A test answers it.
    pub photo_job: Option<(JobId, PhotoRequest)>,
    own_storage: Storage,
    history: Vec<Address>,
    at: usize,
}

impl Tab {
    pub fn send(&mut self, action: impl Into<Action>) {
        let effects = self.state.apply(action.into(), self.browser.tick());
        self.carry_out(effects);
    }

    pub fn hash(&self) -> &str {
        &self.history[self.at].hash
    }

    /// As a link, or the address bar, does.
    pub fn follow(&mut self, hash: &str) {
        let address = Address { hash: hash.to_owned(), grid: None };
        if hash == self.hash() {
            self.history[self.at] = address;
        } else {
            self.push(address);
        }
        self.go_to(self.at);
    }

    pub fn back(&mut self) {
        self.go_to(self.at.saturating_sub(1));
    }

    pub fn forward(&mut self) {
        self.go_to((self.at + 1).min(self.history.len() - 1));
    }

    pub fn reload(&mut self) {
        self.send(Event::Hidden);
        *self = self.browser.load(self.own_storage.clone(), self.history.clone(), self.at);
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.send(Event::SecondPassed { is_visible: true });
        }
    }

    pub fn hear_of_other_tabs(&mut self) {
        self.send(Event::StorageChanged(None));
    }

    fn go_to(&mut self, at: usize) {
        self.at = at;
        self.send(Event::Visited(self.history[at].clone()));
    }

    fn push(&mut self, address: Address) {
        self.at += 1;
        self.history.splice(self.at.., [address]);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut events = VecDeque::new();
        for effect in effects {
            match effect {
                Effect::StartJob(job, request) => {
                    futoshiki_worker::answer(*request, &mut |reply| {
                        events.push_back(Event::Replied(job, reply.into()))
                    });
                }
                Effect::PushAddress(address) => self.push(address),
                Effect::ReplaceAddress(address) => self.history[self.at] = address,
                Effect::Share(sharing) => self.shared = Some(sharing),
                Effect::Download { text, .. } => self.downloaded = Some(text),
                Effect::Yield => {
                    self.pauses += 1;
                    events.push_back(Event::Yielded);
                }
                Effect::StartPhotoJob(job, request) => self.photo_job = Some((job, request)),
                Effect::CancelJob(_) | Effect::CancelPhotoJob(_) | Effect::Print => {}
            }
        }
        for event in events {
            self.send(event);
        }
    }
}
