//! Shows where a line can have a number, in the same way that `facts` shows what a cell can be.

use futoshiki_messages::{Argument, message};

use super::Narrator;
use super::names::any_line;
use crate::grid::CellSet;
use crate::{Cell, Digits, Line};

/// A fact that only prepares a pattern lists no more than this many cells that earlier scenes ruled out.
const MOST_RECALLED: usize = 2;

/// The empty cells of a line, by what there is to say about one number in each.
#[derive(Clone, Copy, Default, PartialEq)]
struct LineCauses {
    /// It can go in these.
    places: CellSet,
    /// An earlier scene ruled it out of these.
    seen: CellSet,
    /// The line that crosses at each of these has it already.
    crossed: CellSet,
    /// An earlier idea ruled it out of these.
    noted: CellSet,
}

impl LineCauses {
    /// Whether there is a cause that no scene has named yet.
    fn is_news(self) -> bool {
        !self.crossed.is_empty() || !self.noted.is_empty()
    }
}

impl Narrator<'_> {
    /// Shows where the line can have the number, which must be among the `allowed` cells.
    pub fn show_places(&mut self, line: Line, digit: u8, allowed: CellSet) {
        if self.prepare_places(line, digit, allowed) {
            self.say_places(line, Digits::only(digit), |narrator, places| narrator.names.any_along(line, places));
            self.end_scene();
        }
    }

    /// Like [`Self::show_places`], for a pattern that goes by rows and columns and needs no letters.
    pub fn show_places_by_number(&mut self, line: Line, digit: u8, allowed: CellSet) {
        if self.prepare_places(line, digit, allowed) {
            self.say_places(line, Digits::only(digit), |_, places| {
                any_line(places.map(|cell| line.crossing(cell))).into()
            });
            self.end_scene();
        }
    }

    /// Like [`Self::show_places`], for each of several numbers.
    pub fn show_places_of_all(&mut self, line: Line, digits: Digits, allowed: CellSet) {
        let others = line.cells(self.position.size()).filter(|&cell| !allowed.contains(cell));
        self.tell_chains_against(&others.map(|cell| (cell, digits)).collect::<Vec<_>>());
        let mut rest = digits;
        while !rest.is_empty() {
            // Numbers that have just the same causes share a scene.
            let causes = self.causes_along(line, rest.lowest());
            let alike: Digits = rest.iter().filter(|&digit| self.causes_along(line, digit) == causes).collect();
            if causes.is_news() {
                self.say_places(line, alike, |narrator, places| narrator.names.any_along(line, places));
                self.end_scene();
            }
            rest -= alike;
        }
    }

    /// Shows that the line has no other place for the number, and places it.
    pub fn place_in_line(&mut self, line: Line, cell: Cell, digit: u8) {
        self.prepare_places(line, digit, CellSet::from_iter([cell]));
        self.say_places(line, Digits::only(digit), |narrator, places| narrator.names.any_along(line, places));
        self.place(cell, digit);
    }

    /// Tells the chains that keep the number in the allowed cells, and says whether any cause is left to name.
    fn prepare_places(&mut self, line: Line, digit: u8, allowed: CellSet) -> bool {
        let (cells, only) = (line.cells(self.position.size()), Digits::only(digit));
        let others = cells.filter(|&cell| !allowed.contains(cell));
        self.tell_chains_against(&others.map(|cell| (cell, only)).collect::<Vec<_>>());
        self.causes_along(line, digit).is_news()
    }

    fn causes_along(&self, line: Line, digit: u8) -> LineCauses {
        let mut causes = LineCauses::default();
        for cell in line.cells(self.position.size()).filter(|&cell| self.position.digit(cell).is_none()) {
            let group = if self.options(cell).contains(digit) {
                &mut causes.places
            } else if self.known.explained[cell].contains(digit) {
                &mut causes.seen
            } else if self.position.held(line.crossing(cell)).contains(digit) {
                &mut causes.crossed
            } else {
                &mut causes.noted
            };
            group.insert(cell);
        }
        causes
    }

    /// Says where the line can have the numbers, which must all have the same causes.
    fn say_places(&mut self, line: Line, numbers: Digits, name_places: impl Fn(&Self, CellSet) -> Argument) {
        let causes @ LineCauses { places, seen, crossed, noted } = self.causes_along(line, numbers.lowest());
        let (digit, digits) = (numbers.lowest(), || super::all_of(numbers.iter()));
        if !crossed.is_empty() {
            let (lines, count) = (any_line(crossed.map(|cell| line.crossing(cell))), crossed.count());
            self.say(if numbers.has_several() {
                message!("fact-crossing-lines-have-all", line = line.name(), lines, count, digits = digits())
            } else {
                message!("fact-crossing-lines-have", line = line.name(), lines, count, digit)
            });
        }
        if !noted.is_empty() {
            let (source, cells) = (self.notes_source(), self.names.all_along_in_passing(line, noted));
            self.say(if crossed.is_empty() {
                message!("fact-noted-in-line", source, line = line.name(), digits = digits(), cells)
            } else {
                message!("fact-noted-too", source, cells)
            });
        }
        for digit in numbers.iter() {
            crossed.for_each(|cell| self.strike_as_held(cell, digit, line.crossing(cell)));
            noted.for_each(|cell| self.strike_as_noted(cell, digit));
        }
        seen.for_each(|cell| self.needed[cell] |= numbers);
        self.light_line(line);
        places.for_each(|cell| self.target(cell));
        self.stress(places, numbers);
        let (digits, count) = (digits(), places.count());
        if causes.is_news() && count > 1 && seen.count() > MOST_RECALLED {
            seen.for_each(|cell| self.light_cell(cell));
            return self.say(message!("fact-places-after-many", places = name_places(self, places)));
        }
        let seen = (!seen.is_empty()).then(|| self.names.all_along_in_passing(line, seen));
        let places = name_places(self, places);
        self.say(match (causes.is_news(), seen) {
            (true, None) => message!("fact-places", digits, count, places),
            (true, Some(seen)) => message!("fact-places-after", digits, seen, count, places),
            (false, Some(seen)) => message!("fact-place-after-signs", line = line.name(), digit, seen, places),
            (false, None) => message!("fact-last-place", line = line.name(), digit, places),
        });
    }
}
