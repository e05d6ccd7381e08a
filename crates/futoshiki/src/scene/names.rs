//! What sentences call cells, lines, chains and ranges of numbers, beside the board and away from it.

use std::cell::RefCell;
use std::cmp::Reverse;

use futoshiki_messages::{Argument, Message, message};

use crate::grid::CellSet;
use crate::logic::SignDirection;
use crate::logic::chain::SignPath;
use crate::{Cell, Digits, Idea, Line, Position, Size};

/// Names the cells of one idea.
///
/// An idea is told twice. The first telling only counts which cells come up, so that the second can give the letters
/// to those that come up most.
pub(crate) struct Names<'a> {
    position: &'a Position,
    /// The cells that may have a letter.
    chosen: CellSet,
    /// Whether the idea is so small that its one cell is just "this cell".
    says_this_cell: bool,
    mentions: RefCell<Mentions>,
}

#[derive(Default)]
struct Mentions {
    letters: Vec<(Cell, char)>,
    /// A cell is here once for each time that a sentence has to name it.
    needed: Vec<Cell>,
    /// The cells of each chain, which is hard to count along unless all of them have letters.
    chains: Vec<CellSet>,
    /// Each group reads better if all of it has letters, but can do without.
    wanted: Vec<CellSet>,
}

impl<'a> Names<'a> {
    /// The names for the first telling, which has no letters.
    pub fn counting(position: &'a Position) -> Self {
        Self { position, chosen: CellSet::default(), says_this_cell: false, mentions: RefCell::default() }
    }

    /// The names for the second telling. `is_tiny` says that the first took one scene and no sign.
    pub fn chosen_from(counted: Self, is_tiny: bool) -> Self {
        let Mentions { needed, chains, wanted, .. } = counted.mentions.into_inner();
        let mut cells: Vec<Cell> = needed.iter().copied().collect::<CellSet>().collect();
        cells.sort_by_key(|cell| Reverse(needed.iter().filter(|other| *other == cell).count()));
        let mut chosen: CellSet = cells.into_iter().take(Idea::MOST_LETTERS).collect();
        for group in chains.into_iter().chain(wanted) {
            let with_group: CellSet = chosen.chain(group).collect();
            if with_group.count() <= Idea::MOST_LETTERS {
                chosen = with_group;
            }
        }
        let says_this_cell = is_tiny && chosen.count() == 1;
        Self { position: counted.position, chosen, says_this_cell, mentions: RefCell::default() }
    }

    /// The letters given out so far, in order.
    pub fn letters(&self) -> Vec<(Cell, char)> {
        self.mentions.borrow().letters.clone()
    }

    /// "A", or "row 2, column 4".
    pub fn cell(&self, cell: Cell) -> Argument {
        self.mentions.borrow_mut().needed.push(cell);
        if self.says_this_cell { this_cell(cell) } else { Argument::pictured(self.label(cell), cell.name()) }
    }

    /// "A", or a few words such as "it", for a cell that has just been named.
    pub fn again(&self, cell: Cell, words: Message) -> Argument {
        if self.chosen.contains(cell) && !self.says_this_cell {
            Argument::pictured(self.label(cell), words)
        } else {
            words.into()
        }
    }

    /// "A and B", or "columns 1 and 4 of row 2". The cells share a line.
    pub fn all(&self, cells: impl IntoIterator<Item = Cell>) -> Argument {
        let cells: CellSet = cells.into_iter().collect();
        let mut rest = cells;
        let (Some(first), Some(second)) = (rest.next(), rest.next()) else {
            return Argument::all_of(cells.map(|cell| self.cell(cell)));
        };
        self.mentions.borrow_mut().needed.extend(cells);
        self.listed(cells, cells_of_line(first.line_with(second), cells))
    }

    /// "A and B", or "columns 1 and 4", in a sentence that names the line.
    pub fn all_along(&self, line: Line, cells: CellSet) -> Argument {
        self.mentions.borrow_mut().needed.extend(cells);
        if self.says_this_cell {
            return Argument::all_of(cells.map(this_cell));
        }
        self.listed(cells, all_lines(cells.map(|cell| line.crossing(cell))))
    }

    /// "A and B", or "columns 1 and 4 of row 2", for cells that get letters only if there are some to spare.
    pub fn all_in_passing(&self, line: Line, cells: CellSet) -> Argument {
        self.mentions.borrow_mut().wanted.push(cells);
        self.listed(cells, cells_of_line(line, cells))
    }

    /// Like [`Self::all_in_passing`], where the sentence before has named the line.
    pub fn along_in_passing(&self, line: Line, cells: CellSet) -> Argument {
        self.mentions.borrow_mut().wanted.push(cells);
        self.listed(cells, all_lines(cells.map(|cell| line.crossing(cell))))
    }

    /// "the marked cells", or "columns 1 and 4 of row 2", for the targets of a scene that need no letters.
    pub fn marked(&self, line: Line, cells: CellSet) -> Argument {
        Argument::pictured(message!("name-marked-cells"), cells_of_line(line, cells))
    }

    /// "A < B < 4": a chain from its end back to its start. Only a signpost can name it.
    pub fn chain_back(&self, path: SignPath) -> Argument {
        self.spelled_back(path).unwrap_or_else(|| message!("name-lit-chain", count = path.steps + 1).into())
    }

    /// Like [`Self::chain_back`], to stand in brackets.
    pub fn signs_back(&self, path: SignPath) -> Argument {
        self.spelled_back(path).unwrap_or_else(|| message!("name-lit-signs").into())
    }

    fn spelled_back(&self, path: SignPath) -> Option<Argument> {
        let cells = path.cells(self.position.puzzle()).into_iter().rev().collect();
        self.spelled_out(path.direction.reversed(), &[cells])
    }

    /// "A > B > C and A > D": the signs that lead from one cell to some others.
    pub fn signs_from(&self, from: Cell, direction: SignDirection, ends: CellSet) -> Argument {
        let puzzle = self.position.puzzle();
        let mut paths = SignPath::all_from(puzzle, from, direction);
        paths.retain(|path| ends.contains(path.to));
        let passed: CellSet = paths.iter().flat_map(|path| path.cells(puzzle).into_iter().rev().skip(1)).collect();
        paths.retain(|path| !passed.contains(path.to));
        let paths = Vec::from_iter(paths.iter().map(|path| path.cells(puzzle)));
        let beside_board = self.spelled_out(direction, &paths).unwrap_or_else(|| message!("name-lit-signs").into());
        Argument::pictured(beside_board, message!("name-signs-between"))
    }

    /// The paths as inequalities, if every empty cell on them has a letter.
    fn spelled_out(&self, direction: SignDirection, paths: &[Vec<Cell>]) -> Option<Argument> {
        let empty: CellSet = paths.concat().into_iter().filter(|&cell| self.position.digit(cell).is_none()).collect();
        self.mentions.borrow_mut().chains.push(empty);
        let term = |&cell: &Cell| self.position.digit(cell).map_or_else(|| self.label(cell), Argument::from);
        let join = |rest, last| message!("name-inequality", direction = direction.id(), rest, last).into();
        let spell = |path: &Vec<Cell>| path.iter().map(term).reduce(join);
        self.all_have_letters(empty).then(|| Argument::all_of(paths.iter().filter_map(spell)))
    }

    /// A list that mixed letters with rows and columns would be unreadable, so it has letters for all or for none.
    fn listed(&self, cells: CellSet, alone: Message) -> Argument {
        if !self.all_have_letters(cells) {
            return alone.into();
        }
        let mut letters: Vec<char> = cells.map(|cell| self.letter(cell)).collect();
        letters.sort_unstable();
        Argument::pictured(Argument::all_of(letters.into_iter().map(Argument::Letter)), alone)
    }

    fn all_have_letters(&self, mut cells: CellSet) -> bool {
        cells.all(|cell| self.chosen.contains(cell))
    }

    fn label(&self, cell: Cell) -> Argument {
        if self.chosen.contains(cell) { Argument::Letter(self.letter(cell)) } else { cell.name().into() }
    }

    /// A cell takes the next letter when it is first named.
    fn letter(&self, cell: Cell) -> char {
        let letters = &mut self.mentions.borrow_mut().letters;
        letters.iter().find(|(named, _)| *named == cell).map(|&(_, letter)| letter).unwrap_or_else(|| {
            let letter = char::from(b'A' + letters.len() as u8);
            letters.push((cell, letter));
            letter
        })
    }
}

/// "this cell", or "row 2, column 4".
pub(crate) fn this_cell(cell: Cell) -> Argument {
    Argument::pictured(message!("name-this-cell"), cell.name())
}

/// "1, 2 and 3".
pub(crate) fn all_of(digits: impl IntoIterator<Item = u8>) -> Argument {
    Argument::all_of(digits)
}

/// "1, 2 or 3".
pub(crate) fn one_of(digits: impl IntoIterator<Item = u8>) -> Argument {
    Argument::one_of(digits)
}

/// "the 4", or "the 4 and 5".
pub(super) fn the(digits: Digits) -> Message {
    message!("name-number", digits = all_of(digits.iter()))
}

/// "a 2 and a 5", or "1, 2, 4 and 5" where the articles would get in the way.
pub(super) fn a_digit_each(digits: Digits) -> Argument {
    if digits.len() > 2 {
        return all_of(digits.iter());
    }
    Argument::all_of(digits.iter().map(|digit| -> Message { message!("a-digit", digit) }))
}

/// "columns 1 and 4 of row 2".
fn cells_of_line(line: Line, cells: CellSet) -> Message {
    message!("name-cells-of-line", line = line.name(), places = all_lines(cells.map(|cell| line.crossing(cell))))
}

/// "rows 1 and 4". The lines are all rows, or all columns.
pub(crate) fn all_lines(lines: impl Iterator<Item = Line> + Clone) -> Message {
    let (count, kind) = (lines.clone().count(), kind_of(lines.clone()));
    message!("name-all-lines", kind, count, numbers = all_of(lines.map(|line| line.index() + 1)))
}

/// "row 1 or 4". The lines are all rows, or all columns.
pub(crate) fn any_line(lines: impl Iterator<Item = Line> + Clone) -> Message {
    message!("name-any-line", kind = kind_of(lines.clone()), numbers = one_of(lines.map(|line| line.index() + 1)))
}

/// The id by which a message chooses between rows and columns.
fn kind_of(mut lines: impl Iterator<Item = Line>) -> &'static str {
    if matches!(lines.next(), Some(Line::Column(_))) { "column" } else { "row" }
}

/// "at least 3", or just "5" where no greater number is left. Inside a what-if the limit may be off the board.
pub(crate) fn range(size: Size, direction: SignDirection, limit: u8) -> Message {
    let last = direction.reversed().first(size.digits());
    match direction {
        _ if limit == last => message!("name-exactly", digit = limit),
        SignDirection::Rising if limit > last => message!("name-more-than", digit = last),
        SignDirection::Falling if limit < last => message!("name-less-than", digit = last),
        SignDirection::Rising => message!("name-at-least", digit = limit),
        SignDirection::Falling => message!("name-at-most", digit = limit),
    }
}
