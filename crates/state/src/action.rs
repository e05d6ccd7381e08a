//! What goes into the state, and what comes out.

use futoshiki::{Level, Puzzle, Size};
use futoshiki_worker::photo::{PhotoReply, PhotoRequest};
use futoshiki_worker::{Reply, Request};

use crate::dialog::DialogKind;
use crate::jobs::JobId;
use crate::learn::LessonAction;
use crate::paste::PasteAction;
use crate::photo::PhotoAction;
use crate::play::GameAction;
use crate::print::PrintAction;
use crate::route::Route;
use crate::settings::{Switch, Theme};
use crate::share::{ShareKind, Sharing};
use crate::solve::{GridId, SolveAction};

/// An entry in the browser's history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// From the `#` on.
    pub hash: String,
    /// The grid that the entry was on. It may since have changed from the puzzle in `hash`.
    pub grid: Option<GridId>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Browser(Event),
    Go(Route),
    Solve(SolveAction),
    Game(GameAction),
    Lesson(LessonAction),
    /// Deals a puzzle that needs the open lesson's idea.
    PlayLesson,
    Paste(PasteAction),
    Photo(PhotoAction),
    Print(PrintAction),
    Open(DialogKind),
    CloseDialog,
    DismissTrouble,
    SetSwitch(Switch, bool),
    SetTheme(Theme),
    /// Of the next puzzle.
    SetSize(Size),
    SetLevel(Level),
    NewPuzzle,
    /// None keeps the game after all.
    AskToDiscard(Option<Box<Puzzle>>),
    DiscardGame,
    /// Lengthens the list of unfinished or past games.
    ShowMoreGames,
    /// The previewed sheets.
    SendToPrinter,
    PreviousMonth,
    NextMonth,
    Share(ShareKind),
    Export,
    /// A file, or None if the browser could not read it.
    Import(Option<Vec<u8>>),
    TakeImportedSettings,
    Toast(String),
}

/// What happens without the person doing anything on the page.
#[derive(Clone, Debug)]
pub enum Event {
    /// A link, Back or Forward.
    Visited(Address),
    SecondPassed {
        is_visible: bool,
    },
    /// The page is out of sight, and may never run again.
    Hidden,
    /// By another tab, with the name if that is known.
    StorageChanged(Option<String>),
    Replied(JobId, Box<Reply>),
    JobFailed(JobId),
    PhotoReplied(JobId, PhotoReply),
    PhotoJobFailed(JobId),
    /// The answer to [`Effect::Yield`].
    Yielded,
}

impl From<Event> for Action {
    fn from(event: Event) -> Self {
        Self::Browser(event)
    }
}

impl From<SolveAction> for Action {
    fn from(action: SolveAction) -> Self {
        Self::Solve(action)
    }
}

impl From<GameAction> for Action {
    fn from(action: GameAction) -> Self {
        Self::Game(action)
    }
}

impl From<LessonAction> for Action {
    fn from(action: LessonAction) -> Self {
        Self::Lesson(action)
    }
}

impl From<PasteAction> for Action {
    fn from(action: PasteAction) -> Self {
        Self::Paste(action)
    }
}

impl From<PhotoAction> for Action {
    fn from(action: PhotoAction) -> Self {
        Self::Photo(action)
    }
}

impl From<PrintAction> for Action {
    fn from(action: PrintAction) -> Self {
        Self::Print(action)
    }
}

/// What the browser is to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    StartJob(JobId, Box<Request>),
    CancelJob(JobId),
    /// On the picture that was last decoded.
    StartPhotoJob(JobId, PhotoRequest),
    CancelPhotoJob(JobId),
    /// Adds to the history.
    PushAddress(Address),
    ReplaceAddress(Address),
    Share(Sharing),
    Download {
        name: String,
        text: String,
    },
    Print,
    /// Lets the page draw, then sends [`Event::Yielded`].
    Yield,
}
