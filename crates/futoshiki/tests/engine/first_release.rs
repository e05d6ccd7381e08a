//! Every public item of the first release, commit 6da48dd. Programs written against it must still compile, so mend
//! the engine rather than this file.

mod json;

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use futoshiki::text::{self, ReadError};
use futoshiki::{
    Cell, Clue, Conflicts, Date, DateError, Diagnosis, Digits, Ending, Game, GenerateError, Hint, Level, Line,
    Mistakes, Move, Position, Puzzle, PuzzleError, Repair, Scene, Side, Sign, Size, Solution, Step, Technique, Verdict,
    Walkthrough,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What every public type had.
trait Plain: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

trait Serde: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Serde for T {}

macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Plain + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(Size: Copy + Ord + Hash + Serde + Display + TryFrom<usize, Error = PuzzleError>);
implements!(Cell: Copy + Ord + Hash + Serde + Display + Default + TryFrom<u8, Error = PuzzleError>);
implements!(Side: Copy + Eq);
implements!(Line: Copy + Ord + Serde + Display);
implements!(Digits: Copy + Eq + Hash + Serde + Default + From<u16> + FromIterator<u8>);
implements!(Digits: BitAnd<Output = Digits> + BitOr<Output = Digits> + Sub<Output = Digits>);
implements!(Digits: BitAndAssign + BitOrAssign + SubAssign);
implements!(Sign: Copy + Ord + Serde);
implements!(Clue, Repair: Copy + Eq + Serde);
implements!(Puzzle: Eq + Hash + Serde + Display + FromStr<Err = ReadError>);
implements!(Solution: Eq + Serde + Display);
implements!(Position, Verdict, Diagnosis, Ending: Eq + Serde);
implements!(Conflicts, Mistakes: Eq + Default);
implements!(Level: Copy + Ord + Hash + Serde + Display + FromStr<Err = &'static str>);
implements!(Technique: Copy + Ord + Hash + Serde + Display);
implements!(Scene: Serde + Default);
implements!(Step, Hint, Walkthrough, Game: Serde);
implements!(Move: Sized);
implements!(Date: Copy + Ord + Hash + Serde + Display + FromStr<Err = DateError> + TryFrom<String, Error = DateError>);
implements!(PuzzleError, DateError, GenerateError: Copy + Eq + Error);
implements!(ReadError: Eq + Error);
implements!(usize: From<Size>);
implements!(String: From<Date>);

type Progress = Box<dyn FnMut(&Diagnosis)>;
type DigitAt = Box<dyn Fn(Cell) -> Option<u8>>;

const _: fn(&Puzzle) -> Verdict = futoshiki::solve;
const _: fn(&Puzzle) -> Option<Level> = futoshiki::grade;
const _: fn(&Puzzle, Progress) -> Diagnosis = futoshiki::diagnose;
const _: fn(Size, Level, u64) -> Result<Puzzle, GenerateError> = futoshiki::generate;
const _: fn(Date) -> Result<Puzzle, GenerateError> = futoshiki::daily;
const _: fn(Date) -> (Size, Level) = futoshiki::daily_kind;
const _: fn(&Position) -> Result<Hint, Ending> = futoshiki::hint;
const _: fn(&Position) -> Walkthrough = futoshiki::walkthrough;
const _: fn(&Verdict) -> &'static str = futoshiki::describe_verdict;
const _: fn(&Ending) -> String = futoshiki::describe_ending;
const _: fn(&[Cell]) -> String = futoshiki::describe_wrong_entries;

const _: fn(&str) -> Result<Puzzle, ReadError> = text::read;
const _: fn(&[u8]) -> Result<Puzzle, ReadError> = text::read_bytes;
const _: fn(&[u8]) -> Result<Cow<'_, str>, ReadError> = text::decode;
const _: fn(&Puzzle, DigitAt) -> String = text::draw;
const _: fn() -> ReadError = ReadError::too_long;

const _: fn(usize) -> Result<Size, PuzzleError> = Size::new;
const _: fn(Size) -> u8 = Size::get;
const _: fn(Size) -> usize = Size::area;
const _: fn(Size) -> Digits = Size::digits;
const _: fn(Size, u8, u8) -> Option<Cell> = Size::cell;
const _: fn(Size, usize) -> Option<Cell> = Size::nth_cell;
const _: fn(Size, Cell) -> bool = Size::contains;

const _: fn(Cell) -> u8 = Cell::row;
const _: fn(Cell) -> u8 = Cell::column;
const _: fn(Cell, Size) -> usize = Cell::index;
const _: fn(Cell) -> [Line; 2] = Cell::lines;
const _: fn(Cell, Side, Size) -> Option<Cell> = Cell::neighbour;
const _: fn(Cell, Cell) -> Option<Side> = Cell::side_of;
const _: fn(Side) -> Side = Side::opposite;
const _: fn(Line, Cell) -> bool = Line::contains;

const _: fn(u8) -> Digits = Digits::only;
const _: fn(u8) -> Digits = Digits::up_to;
const _: fn(u8) -> Digits = Digits::at_least;
const _: fn(Digits, u8) -> bool = Digits::contains;
const _: fn(Digits, Digits) -> bool = Digits::meets;
const _: fn(Digits) -> bool = Digits::is_empty;
const _: fn(Digits) -> usize = Digits::len;
const _: fn(Digits) -> Option<u8> = Digits::single;

const _: fn(Sign) -> Sign = Sign::reversed;
const _: fn(Clue) -> [Cell; 2] = Clue::cells;
const _: fn(Size) -> Puzzle = Puzzle::empty;
const _: fn(&Puzzle) -> Size = Puzzle::size;
const _: fn(&Puzzle, Cell) -> Option<u8> = Puzzle::given;
const _: fn(&Puzzle, Cell, Side) -> Option<Sign> = Puzzle::sign;
const _: fn(&mut Puzzle, Clue) -> Result<(), PuzzleError> = Puzzle::set;
const _: fn(&mut Puzzle, Clue) = Puzzle::remove;

const _: fn(Puzzle) -> Position = Position::new;
const _: fn(&Position) -> &Puzzle = Position::puzzle;
const _: fn(&Position) -> Size = Position::size;
const _: fn(&Position, Puzzle) -> Position = Position::with_puzzle;
const _: fn(&Position, Cell) -> Option<u8> = Position::digit;
const _: fn(&mut Position, Cell, Option<u8>) = Position::enter;
const _: fn(&mut Position, Cell, Digits) = Position::rule_out;
const _: fn(&Position, Cell) -> Digits = Position::ruled_out;
const _: fn(&Position, Cell) -> Digits = Position::unused;
const _: fn(&Position, Cell) -> Digits = Position::options;
const _: fn(&Position, Sign) -> Option<bool> = Position::obeys;
const _: fn(&Position) -> Conflicts = Position::conflicts;
const _: fn(&Position) -> bool = Position::is_full;
const _: fn(&Position) -> bool = Position::is_solved;
const _: fn(&Position) -> Puzzle = Position::as_puzzle;

const _: fn(&Solution, Cell) -> u8 = Solution::digit;
const _: fn(&Solution, &Solution) -> Vec<Cell> = Solution::differences;
const _: fn(&Verdict) -> &[Solution] = Verdict::solutions;
const _: fn(&Diagnosis) -> Option<Scene> = Diagnosis::summary;
const _: fn(Repair, &Puzzle) -> Puzzle = Repair::applied_to;
const _: fn(Repair) -> Scene = Repair::question;
const _: fn(&Step) -> String = Step::text;
const _: fn(&Step, &mut Position) = Step::apply;
const _: fn(Technique) -> &'static str = Technique::id;

const _: fn(Puzzle) -> Game = Game::new;
const _: fn(&Game) -> &Puzzle = Game::puzzle;
const _: fn(&Game) -> Position = Game::position;
const _: fn(&Game, Cell) -> Digits = Game::notes;
const _: fn(&mut Game, &Move, bool) = Game::play;
const _: fn(&Game) -> usize = Game::moves_done;
const _: fn(&Game) -> usize = Game::moves_made;
const _: fn(&mut Game, usize) = Game::go_to;
const _: fn(&Game) -> Option<usize> = Game::checkpoint;
const _: fn(&mut Game) = Game::set_checkpoint;
const _: fn(&Game, &Solution) -> Mistakes = Game::mistakes;
const _: fn(&Game, &Solution) -> usize = Game::last_sound_move;
const _: fn(&Mistakes) -> bool = Mistakes::is_empty;

const _: fn(u32, u32, u32) -> Result<Date, DateError> = Date::new;
const _: [fn(Date) -> u32; 4] = [Date::year, Date::month, Date::day, Date::weekday];
const _: fn(Date, i32) -> Option<Date> = Date::plus_days;
const _: fn(Date) -> Date = Date::first_of_month;

/// An iterator's type has no name, so its signature is held by a function that passes it on.
macro_rules! returns {
    ($function:path, ($($argument:ident: $type:ty),*) -> $iterator:ty) => {
        const _: () = {
            fn pass_on($($argument: $type),*) -> $iterator {
                $function($($argument),*)
            }
            _ = pass_on;
        };
    };
}

returns!(Size::all, () -> impl DoubleEndedIterator<Item = Size> + Send);
returns!(Size::cells, (size: Size) -> impl Iterator<Item = Cell> + Clone + Send);
returns!(Size::lines, (size: Size) -> impl Iterator<Item = Line> + Send);
returns!(Cell::peers, (cell: Cell, size: Size) -> impl Iterator<Item = Cell> + Send);
returns!(Digits::iter, (digits: Digits) -> impl Iterator<Item = u8> + Clone + Send);
returns!(Puzzle::signs, (puzzle: &Puzzle) -> impl Iterator<Item = Sign> + Send);
returns!(Puzzle::clues, (puzzle: &Puzzle) -> impl Iterator<Item = Clue> + Send);
returns!(Position::entries, (position: &Position) -> impl Iterator<Item = (Cell, u8)> + Send);

const _: () = {
    const fn call_each_const_fn(size: Size, cell: Cell, digits: Digits) {
        _ = (Size::new(3), size.get(), size.area(), size.digits(), Puzzle::empty(size));
        _ = (cell.row(), cell.column(), cell.index(size), cell.lines(), Side::Up.opposite());
        _ = (Digits::only(1), Digits::up_to(1), Digits::at_least(1));
        _ = (digits.contains(1), digits.meets(digits), digits.is_empty(), digits.len(), digits.single());
    }
    _ = call_each_const_fn;
};

// These could be built from outside, so they can gain no field.
const _: fn(Cell, Cell) -> Sign = |smaller, larger| Sign { smaller, larger };
const _: fn(Clue, Option<Clue>) -> Repair = |remove, add| Repair { remove, add };
const _: fn(Vec<Cell>, Vec<Sign>) -> Conflicts = |repeats, signs| Conflicts { repeats, signs };
const _: fn(Vec<Cell>, Vec<Cell>) -> Mistakes = |digits, notes| Mistakes { digits, notes };

macro_rules! has_fields {
    ($struct:ty { $($field:ident: $type:ty),+ }) => {
        $(const _: fn($struct) -> $type = |value| value.$field;)+
    };
}

has_fields!(Diagnosis { verdict: Verdict, clash: Option<Puzzle>, open: Vec<Cell> });
has_fields!(Diagnosis { repairs: Vec<Repair>, complete: bool });
has_fields!(Scene { text: String, targets: Vec<Cell>, cells: Vec<Cell>, lines: Vec<Line>, signs: Vec<Sign> });
has_fields!(Scene { supposed: Vec<(Cell, Digits)> });
has_fields!(Step { technique: Technique, place: Option<(Cell, u8)>, remove: Vec<(Cell, Digits)>, scenes: Vec<Scene> });
has_fields!(Hint { nudge: Scene, steps: Vec<Step> });
has_fields!(Walkthrough { level: Option<Level>, hints: Vec<Hint>, ending: Ending });
has_fields!(ReadError { line: usize, column: Option<usize>, cause: String, sample: Option<&'static str> });

// These could be matched without a wildcard, so they can gain no variant.
const _: fn(Side) = |(Side::Up | Side::Right | Side::Down | Side::Left)| ();
const _: fn(Line) = |(Line::Row(_) | Line::Column(_))| ();
const _: fn(Clue) = |(Clue::Digit(..) | Clue::Sign(_))| ();
const _: fn(Verdict) = |(Verdict::None | Verdict::Unique(_) | Verdict::Multiple(_))| ();
const _: fn(Level) = |(Level::Easy | Level::Medium | Level::Hard | Level::Expert | Level::Beyond)| ();
const _: fn(Ending) = |(Ending::Solved | Ending::Open | Ending::NoSolution | Ending::Mistake(_))| ();
const _: fn(DateError) = |(DateError::Format | DateError::NoSuchDay)| ();

const _: [fn(u8) -> Line; 2] = [Line::Row, Line::Column];
const _: fn(Cell, u8) -> Clue = Clue::Digit;
const _: fn(Sign) -> Clue = Clue::Sign;
const _: fn(Solution) -> Verdict = Verdict::Unique;
const _: fn([Solution; 2]) -> Verdict = Verdict::Multiple;
const _: fn(Vec<Cell>) -> Ending = Ending::Mistake;

const _: [fn(Cell, u8) -> Move; 2] = [Move::Place, Move::ToggleNote];
const _: fn(Cell) -> Move = Move::Erase;
const _: fn(Hint) -> Move = Move::Accept;
const _: [Move; 2] = [Move::FillNotes, Move::Restart];

const _: fn(usize) -> PuzzleError = PuzzleError::Size;
const _: fn(u8, Size) -> PuzzleError = PuzzleError::Digit;
const _: [fn(Sign) -> PuzzleError; 2] = [PuzzleError::NotNeighbours, PuzzleError::BothWays];
const _: fn(Size) -> PuzzleError = PuzzleError::Givens;
const _: PuzzleError = PuzzleError::OffBoard;
const _: [GenerateError; 3] = [GenerateError::TooSmall, GenerateError::Beyond, GenerateError::GaveUp];

const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Beyond];

const TECHNIQUES: [(Technique, &str); 11] = [
    (Technique::OnlyNumber, "only-number"),
    (Technique::OnlyPlace, "only-place"),
    (Technique::Sign, "sign"),
    (Technique::Chain, "chain"),
    (Technique::Peak, "peak"),
    (Technique::LockedDigit, "locked-digit"),
    (Technique::NakedSet, "naked-set"),
    (Technique::HiddenSet, "hidden-set"),
    (Technique::Fish, "fish"),
    (Technique::WhatIf, "what-if"),
    (Technique::Reveal, "reveal"),
];

#[test]
fn constants_keep_their_values() {
    assert_eq!([Size::MIN, Size::MAX].map(Size::get), [3, 9]);
    assert_eq!([Digits::NONE, Digits::ALL], [(1..1).collect(), (1..=9).collect()]);
    assert_eq!(Side::ALL, [Side::Up, Side::Right, Side::Down, Side::Left]);
    assert_eq!(Level::PLAYABLE, [Level::Easy, Level::Medium, Level::Hard, Level::Expert]);
    assert_eq!(Ok(Date::MIN), Date::new(1, 1, 1));
    assert_eq!(text::MOST_BYTES, 65_536_usize);
}

#[test]
fn variants_keep_their_numbers_order_and_ids() {
    assert_eq!(Side::ALL.map(|side| side as u8), [0, 1, 2, 3]);
    assert_eq!(LEVELS.map(|level| level as u8), [0, 1, 2, 3, 4]);
    assert!(LEVELS.is_sorted());
    for (number, (technique, id)) in (0..).zip(TECHNIQUES) {
        assert_eq!((technique as u8, technique.id()), (number, id));
    }
    assert!(TECHNIQUES.is_sorted_by_key(|(technique, _)| technique));
}

#[test]
fn what_was_printed_to_be_parsed_keeps_its_form() {
    fn assert_round_trip<T: FromStr<Err: Debug> + Display>(text: &str) {
        assert_eq!(text.parse::<T>().unwrap().to_string(), text);
    }
    assert_round_trip::<Puzzle>("3:0,0L,0L,2,0,0,0,0,0,");
    assert_round_trip::<Date>("2024-02-29");
    for name in ["Easy", "Medium", "Hard", "Expert"] {
        assert_round_trip::<Level>(name);
    }
}
