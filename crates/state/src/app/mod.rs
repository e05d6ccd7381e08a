//! The whole state, and the one way to change it.

mod dialogs;
mod navigation;
mod photo;
mod storing;
mod worker;

use futoshiki::{Date, Puzzle};
use futoshiki_worker::photo::PhotoRequest;
use futoshiki_worker::{Order, Request};

pub use self::worker::NO_WORKER;

use crate::action::{Action, Address, Effect, Event};
use crate::backup::{self, Import, Refusal};
use crate::bookmarks::Bookmarks;
use crate::device::{Device, Moment, Surroundings};
use crate::dialog::{Dialog, DialogKind};
use crate::jobs::Jobs;
use crate::keys::{Key, KeyPress};
use crate::learn::{LessonPage, Mastery};
use crate::paste::PasteBox;
use crate::photo::Photo;
use crate::play::GamePage;
use crate::play::lobby::Lobby;
use crate::progress::GAMES_AT_A_TIME;
use crate::route::{Page, Route};
use crate::screen::Screen;
use crate::settings::Settings;
use crate::solve::SolvePage;
use crate::storage::Trouble;

const TOAST_SECONDS: u8 = 5;

/// Everything that a person has and is doing, in one tab. Views only ever borrow it.
pub struct AppState {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// It goes on behind other screens, as do the lessons and the paste box.
    pub solve: SolvePage,
    pub lessons: Vec<LessonPage>,
    pub mastery: Mastery,
    pub paste: PasteBox,
    pub photo: Photo,
    pub import: Option<Result<Import, Refusal>>,
    /// A passing message, and the seconds that it has left.
    toast: Option<(String, u8)>,
    /// As the browser has it.
    address: Address,
    /// The addresses of the latest screens.
    places: Bookmarks<String, ()>,
    device: Device,
    lobby: Lobby,
    jobs: Jobs<Request>,
    photo_jobs: Jobs<PhotoRequest>,
    effects: Vec<Effect>,
}

impl AppState {
    pub fn start(surroundings: Surroundings, address: Address) -> (Self, Vec<Effect>) {
        let mut device = Device::new(surroundings);
        let mut state = Self {
            screen: Screen::Solve,
            dialog: None,
            solve: SolvePage::resume(&mut device),
            lessons: futoshiki::lessons().map(LessonPage::new).collect(),
            mastery: Mastery::load(&mut device.store),
            paste: PasteBox::default(),
            photo: Photo::default(),
            import: None,
            places: Bookmarks::load(&device, "places"),
            toast: None,
            address: Address::default(),
            lobby: Lobby::new(&device),
            device,
            jobs: Jobs::new(),
            photo_jobs: Jobs::new(),
            effects: Vec::new(),
        };
        state.visit(address);
        let effects = state.settle();
        (state, effects)
    }

    /// Whatever it changes is saved before it returns.
    pub fn apply(&mut self, action: Action, now: Moment) -> Vec<Effect> {
        self.device.now = now;
        self.save_what_is_owed();
        self.update(action);
        self.settle()
    }

    /// What a key would do now. None leaves it to the browser.
    pub fn action_for(&self, press: &KeyPress) -> Option<Action> {
        if self.dialog.is_some() || (press.is_letter() && !self.device.settings.letter_keys) {
            return None;
        }
        match (&self.screen, press.meaning(matches!(self.screen, Screen::Solve))?) {
            (_, Key::Help) => Some(Action::Open(DialogKind::Keys)),
            (Screen::Solve, key) => self.solve.action_for(key).map(Action::Solve),
            (Screen::Lesson(_), key) => LessonPage::action_for(key).map(Action::Lesson),
            (Screen::Game(_), key) => GamePage::action_for(key).map(Action::Game),
            _ => None,
        }
    }

    pub fn game(&self) -> Option<&GamePage> {
        if let Screen::Game(page) = &self.screen { Some(page) } else { None }
    }

    pub fn lesson(&self) -> Option<&LessonPage> {
        if let Screen::Lesson(index) = self.screen { self.lessons.get(index) } else { None }
    }

    /// The puzzle that the person came to this screen from.
    pub fn way_back(&self) -> Option<Route> {
        Route::parse(self.places.ids().nth(1)?)
            .filter(|route| matches!(route.page, Page::Solve | Page::Play | Page::Daily))
    }

    /// The puzzle on the screen.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.screen {
            Screen::Solve => Some(self.solve.puzzle()),
            Screen::Game(page) => Some(page.puzzle()),
            Screen::FullGrid(puzzle) => Some(puzzle),
            Screen::Dealing(order) => {
                if let Order::Given { puzzle, .. } = &**order {
                    Some(puzzle)
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    /// None at an address that names no page.
    pub fn page(&self) -> Option<Page> {
        self.route().map(|route| route.page)
    }

    pub fn today(&self) -> Date {
        self.device.now.today
    }

    pub fn settings(&self) -> Settings {
        self.device.settings
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.device.store.notice
    }

    /// Whether a reload would lose something, as storage would not take it.
    pub fn has_unsaved_work(&self) -> bool {
        self.device.store.has_unsaved()
    }

    fn update(&mut self, action: Action) {
        let device = &mut self.device;
        match action {
            Action::Browser(event) => self.handle(event),
            Action::Go(route) => self.go(&route),
            Action::Solve(action) => {
                if let Screen::Solve = self.screen {
                    self.solve.apply(device, action);
                }
            }
            Action::Game(action) => self.with_game(|page, device| page.apply(device, action)),
            Action::Lesson(action) => {
                if let Screen::Lesson(index) = self.screen {
                    self.lessons[index].apply(device, action);
                    self.mastery = Mastery::load(&mut device.store);
                }
            }
            Action::Paste(action) => self.use_paste_box(action),
            Action::Photo(action) => self.use_photo(action),
            Action::Print(action) => {
                if let Some(Dialog::Print(setup)) = &mut self.dialog {
                    setup.apply(action);
                }
            }
            Action::SendToPrinter => self.effects.push(Effect::Print),
            Action::Open(kind) => self.open_dialog(kind),
            Action::CloseDialog => self.close_dialog(),
            Action::DismissTrouble => device.store.notice = None,
            Action::SetSwitch(switch, is_on) => {
                device.change_settings(|settings| *settings.switch(switch) = is_on);
                self.with_game(GamePage::sync);
            }
            Action::SetTheme(theme) => device.change_settings(|settings| settings.theme = theme),
            Action::SetSize(size) => device.change_settings(|settings| settings.size = size),
            Action::SetLevel(level) => device.change_settings(|settings| settings.level = level),
            Action::NewPuzzle => self.new_puzzle(None),
            Action::PlayLesson => self.new_puzzle(self.lesson().map(|page| page.lesson.id)),
            Action::AskToDiscard(puzzle) => {
                if let Some(Dialog::NewPuzzle(list)) = &mut self.dialog {
                    list.to_discard = puzzle.map(|puzzle| *puzzle);
                }
            }
            Action::DiscardGame => self.discard_game(),
            Action::ShowMoreGames => self.list_games(GAMES_AT_A_TIME),
            Action::PreviousMonth => self.turn_calendar(-1),
            Action::NextMonth => self.turn_calendar(31),
            Action::Share(what) => {
                let sharing = what.prepare(self.puzzle(), self.game().map(|page| &page.open));
                self.effects.extend(sharing.map(Effect::Share));
            }
            Action::Export => {
                self.with_game(GamePage::save_clock);
                let name = format!("futoshiki-{}.json", self.today());
                self.effects.push(Effect::Download { name, text: backup::export(&mut self.device.store) });
            }
            Action::Import(file) => self.begin_import(file),
            Action::TakeImportedSettings => {
                if let Some(Ok(import)) = &mut self.import {
                    import.take_declined_settings(device);
                }
            }
            Action::Toast(text) => self.show_toast(text),
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            // Browsers report one visit twice.
            Event::Visited(address) if address == self.address => {}
            Event::Visited(address) => self.visit(address),
            Event::SecondPassed { is_visible } => {
                self.toast = self.toast.take().and_then(|(text, seconds)| Some((text, seconds.checked_sub(1)?)));
                if is_visible {
                    self.with_game(GamePage::pass_a_second);
                    self.read_more_games();
                }
            }
            Event::Hidden => self.with_game(GamePage::save_clock),
            Event::StorageChanged(name) => {
                match name {
                    Some(name) => self.device.store.note_change(&name),
                    None => self.device.index.forget(),
                }
                self.sync();
            }
            Event::Replied(job, reply) => self.receive(job, *reply),
            Event::JobFailed(job) => self.job_failed(job),
            Event::PhotoReplied(job, reply) => self.receive_photo(job, Some(reply)),
            Event::PhotoJobFailed(job) => self.receive_photo(job, None),
            Event::Yielded if self.is_importing() => self.proceed_with_import(),
            Event::Yielded => self.read_more_games(),
        }
    }

    fn with_game(&mut self, change: impl FnOnce(&mut GamePage, &mut Device)) {
        if let Screen::Game(page) = &mut self.screen {
            change(page, &mut self.device);
        }
    }

    fn show_toast(&mut self, text: String) {
        self.toast = Some((text, TOAST_SECONDS));
    }

    /// Brings the bookmarks, the address and the worker in line with the state.
    fn settle(&mut self) -> Vec<Effect> {
        match &self.screen {
            Screen::Solve => self.solve.bookmark(&self.device),
            Screen::Game(page) => self.lobby.bookmark(&self.device, page),
            _ => {}
        }
        self.settle_address();
        self.mark_place();
        self.settle_jobs();
        self.settle_photo_job();
        std::mem::take(&mut self.effects)
    }
}
