//! Which game an address leads to.

use futoshiki::{Date, ProperPuzzle, Puzzle, PuzzleSource, Size, fingerprint};

use super::open_game::OpenGame;
use super::saved::{CURRENT, PUZZLE_KEY_PREFIX, SaveId, SavedGame};
use super::{GameScreen, GameView, HardestTechnique};
use crate::bookmarks::Bookmarks;
use crate::environment::Environment;
use crate::storage::base_name;

/// This many prepared puzzles are kept, so that going back to a recent game does not wait for the generator.
const MOST_PUZZLES_KEPT: usize = 4;

/// The games that were lately open in this tab.
pub(crate) struct RecentGames {
    bookmarks: Bookmarks<SaveId, GameView>,
    /// Their puzzles, latest first.
    puzzles: Vec<ProperPuzzle>,
}

impl RecentGames {
    pub fn new(env: &Environment) -> Self {
        Self { bookmarks: Bookmarks::load(env, "games"), puzzles: Vec::new() }
    }

    /// The game that this tab was on, or else the last one opened anywhere, unless it is finished.
    pub fn puzzle_to_resume(&self, env: &mut Environment) -> Option<Puzzle> {
        let own = self
            .bookmarks
            .ids()
            .find_map(|id| if let SaveId::Puzzle(puzzle) = id { Some(Puzzle::clone(puzzle)) } else { None });
        let is_open =
            |puzzle: &Puzzle, env: &mut Environment| !saved(env, puzzle).is_some_and(|saved| saved.is_finished());
        own.or_else(|| env.storage.load(&CURRENT)).filter(|puzzle| is_open(puzzle, env))
    }

    /// The puzzle that this source would give, if it is among the recent ones.
    pub fn puzzle_from(&self, source: &PuzzleSource) -> Option<ProperPuzzle> {
        let is_from = |proper: &&ProperPuzzle| match source {
            PuzzleSource::Seeded { .. } => false,
            PuzzleSource::Daily(date) => proper.daily == Some(*date),
            PuzzleSource::Given { puzzle, .. } => proper.puzzle == **puzzle,
        };
        self.puzzles.iter().find(is_from).cloned()
    }

    pub fn start(&mut self, env: &mut Environment, source: &PuzzleSource, proper: ProperPuzzle) -> GameScreen {
        self.puzzles.retain(|kept| kept.puzzle != proper.puzzle);
        self.puzzles.insert(0, proper.clone());
        self.puzzles.truncate(MOST_PUZZLES_KEPT);

        let may_be_daily = !matches!(source, PuzzleSource::Given { latest_daily: None, .. });
        let id = proper.daily.filter(|_| may_be_daily).map_or_else(|| SaveId::of(&proper.puzzle), SaveId::Daily);
        let left_behind = id.date().is_none().then(|| make_current(env, &proper.puzzle)).flatten();
        let first_empty = proper.puzzle.size().cells().find(|&cell| proper.puzzle.given(cell).is_none());
        let view = self.bookmarks.get(&id).filter(|view| proper.puzzle.size().contains(view.cursor));
        let view = view.unwrap_or_else(|| GameView { cursor: first_empty.unwrap_or_default(), ..GameView::default() });
        let mut screen = GameScreen {
            open: OpenGame::open(env, id, proper),
            view,
            left_behind,
            has_newer_daily: false,
            hardest: HardestTechnique::Unknown,
        };
        screen.sync(env);
        screen
    }

    pub fn bookmark(&mut self, env: &Environment, screen: &GameScreen) {
        self.bookmarks.set(env, screen.open.id.clone(), screen.view.clone());
    }
}

impl GameScreen {
    pub(crate) fn give_way_to_a_new_puzzle(&mut self, env: &mut Environment) {
        if self.open.id.date().is_none() {
            self.open.forget_if_untouched(env);
        }
    }
}

/// The fingerprint of each stored game of this size.
pub fn fingerprints_of_games(env: &Environment, size: Size) -> Vec<u32> {
    let names = env.storage.names(&format!("{PUZZLE_KEY_PREFIX}{}:", size.get()));
    names.iter().map(|name| fingerprint(&base_name(name)[PUZZLE_KEY_PREFIX.len()..])).collect()
}

/// A link to a daily's puzzle opens that daily, unless it has been played as a game of its own.
pub fn linked_source(env: &mut Environment, puzzle: Puzzle) -> PuzzleSource {
    let is_own_game = saved(env, &puzzle).is_some_and(|saved| !saved.is_untouched());
    PuzzleSource::Given { latest_daily: (!is_own_game).then(|| latest_daily(env)), puzzle: puzzle.into() }
}

/// A day that has been opened stays open, however far west its player travels.
pub fn is_daily_open(env: &mut Environment, date: Date) -> bool {
    date <= latest_daily(env) || env.storage.load(&SaveId::Daily(date).key()).is_some()
}

/// The latest daily that can be opened is tomorrow's, as a friend's link may come from a time zone where that has begun.
fn latest_daily(env: &Environment) -> Date {
    env.now.today.plus_days(1).unwrap_or(env.now.today)
}

/// Makes this the puzzle that `#/play` resumes. Returns the one that it replaces, if that is under way.
fn make_current(env: &mut Environment, puzzle: &Puzzle) -> Option<Puzzle> {
    let last = env.storage.load(&CURRENT);
    env.storage.save(&CURRENT, puzzle);
    last.filter(|last| last != puzzle && saved(env, last).is_some_and(|saved| saved.is_under_way()))
}

fn saved(env: &mut Environment, puzzle: &Puzzle) -> Option<SavedGame> {
    env.storage.load(&SaveId::of(puzzle).key())
}
