//! Writes a puzzle down with a random mix of people's habits, and of the damage that apps do to pasted text.

use futoshiki::{Cell, Puzzle, Side};
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Arrangement {
    /// Cells are this many characters apart.
    Columns(usize),
    /// A gap is wide only where a sign needs the room.
    Uneven,
    /// It is lined up by eye, in a font whose symbols are two columns wide.
    DoubleWidth,
    /// The lines of signs have one character a column.
    Packed,
    /// It has borders, with this string on either side of the dash over each cell.
    Ruled(&'static str),
    /// It is a table with this delimiter.
    Fields(&'static str),
    Markdown {
        is_padded: bool,
        has_header: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    None,
    IndentsStripped,
    SpacesSqueezed,
    /// Indents are typed as tabs of this width.
    Tabs(usize),
    /// This comment is added to the line with this index, or to the last line.
    Comment(usize, &'static str),
}

#[derive(Clone, Debug)]
pub struct Habits {
    arrangement: Arrangement,
    pub blank: &'static str,
    filler: &'static str,
    /// The four signs, in the order `<`, `>`, `^`, `v`.
    signs: [&'static str; 4],
    first_row_label: Option<char>,
    first_column_label: Option<char>,
    /// What follows each digit in a table, such as `.0`.
    decimals: &'static str,
    /// The index of the line in a table before which an empty line is put.
    stray_line: Option<usize>,
    space: &'static str,
    trims: bool,
    frame: &'static str,
    prefix: &'static str,
    above: &'static str,
    below: &'static str,
    newline: &'static str,
    pub damage: Damage,
}

const ARRANGEMENTS: &[Arrangement] = &[
    Arrangement::Columns(2),
    Arrangement::Columns(4),
    Arrangement::Columns(6),
    Arrangement::Uneven,
    Arrangement::DoubleWidth,
    Arrangement::Packed,
    Arrangement::Ruled("-"),
    Arrangement::Ruled(" "),
    Arrangement::Fields("\t"),
    Arrangement::Fields(","),
    Arrangement::Fields(";"),
    Arrangement::Fields(", "),
    Arrangement::Markdown { is_padded: true, has_header: false },
    Arrangement::Markdown { is_padded: false, has_header: false },
    Arrangement::Markdown { is_padded: false, has_header: true },
];

const SIGNS: &[[&str; 4]] = &[
    ["<", ">", "^", "v"],
    ["<", ">", "A", "V"],
    ["<", ">", "∧", "∨"],
    ["<", ">", "Λ", "V"],
    ["<", ">", "˄", "˅"],
    ["＜", "＞", "＾", "ｖ"],
    ["<", ">", "<", ">"],
];

const ABOVE: &[&str] =
    &["", "", "Futoshiki no. 412, 3 May 2027\n\n", "```\n", "2027-05-03\n", "\u{feff}", "# Hard\n", "Puzzle\n======\n"];

fn damages() -> impl Strategy<Value = Damage> {
    let comments = select(&["  <--", " <- here", "   (stuck here)", " # hm", "  ← 3?"][..]);
    prop_oneof![
        6 => Just(Damage::None),
        1 => Just(Damage::IndentsStripped),
        1 => Just(Damage::SpacesSqueezed),
        1 => select(&[4, 8][..]).prop_map(Damage::Tabs),
        1 => (0..9_usize, comments).prop_map(|(line, comment)| Damage::Comment(line, comment)),
    ]
}

prop_compose! {
    pub fn habits()(
        arrangement in select(ARRANGEMENTS),
        blank in select(&[".", "_", "0", "x", "-", "*", "?", "·", "□", "⬜", " ", " ", " "][..]),
        filler in select(&[" ", " ", " ", " ", " ", " ", "-", "|", ".", "_", "0"][..]),
        signs in select(SIGNS),
        labels in prop::array::uniform2(prop::option::weighted(0.15, select(&['1', 'A', 'a'][..]))),
        decimals in select(&["", "", ".0"][..]),
        stray_line in prop::option::weighted(0.2, 1..5_usize),
        space in select(&[" ", " ", "\u{a0}"][..]),
        trims in any::<bool>(),
        frame in select(&["", "", "", "|", "│"][..]),
        prefix in select(&["", "", "", "", "    ", "> ", "# ", "// ", "-- "][..]),
        above in select(ABOVE),
        below in select(&["", "\n", "\n```\n", "\n\n-- \nSent from my phone\n", "\n\nThanks!"][..]),
        newline in select(&["\n", "\r\n"][..]),
        damage in damages(),
    ) -> Habits {
        let [first_row_label, first_column_label] = labels;
        Habits {
            arrangement, blank, filler, signs, first_row_label, first_column_label, decimals, stray_line, space, trims,
            frame, prefix, above, below, newline, damage,
        }
        .made_consistent()
    }
}

impl Habits {
    /// Drops the habits that nobody could combine with this layout.
    fn made_consistent(mut self) -> Self {
        if self.blank == " "
            && matches!(self.arrangement, Arrangement::Packed | Arrangement::Uneven | Arrangement::DoubleWidth)
        {
            self.blank = "□";
        }
        self.filler = match (self.arrangement, self.filler) {
            _ if self.blank == " " => " ",
            (Arrangement::Packed, " " | "|") => "-",
            (Arrangement::Ruled(_) | Arrangement::Uneven | Arrangement::DoubleWidth, _)
            | (Arrangement::Markdown { .. }, "|") => " ",
            (_, filler) => filler,
        };
        match self.arrangement {
            Arrangement::Fields(_) => self.frame = "",
            Arrangement::Markdown { .. } => (self.frame, self.stray_line) = ("", None),
            Arrangement::Ruled(_) | Arrangement::DoubleWidth => {
                (self.frame, self.decimals, self.stray_line) = ("", "", None)
            }
            _ => (self.decimals, self.stray_line) = ("", None),
        }
        if self.arrangement == (Arrangement::Markdown { is_padded: false, has_header: false })
            || self.arrangement == Arrangement::DoubleWidth
        {
            self.first_column_label = None;
        }
        if matches!(self.damage, Damage::IndentsStripped | Damage::SpacesSqueezed) && self.prefix == "    " {
            self.prefix = "";
        }
        // With no indents and every gap filled, nobody could tell labels from cells.
        if self.damage == Damage::IndentsStripped && self.filler != " " {
            self.first_row_label = None;
        }
        self
    }

    pub fn write(&self, puzzle: &Puzzle) -> String {
        let symbols = self.symbols(puzzle);
        let mut lines = match self.arrangement {
            Arrangement::Fields(_) | Arrangement::Markdown { .. } => self.table(symbols),
            _ => self.drawing(&symbols),
        };
        if self.trims {
            lines = lines.iter().map(|line| line.trim_end_matches(' ').to_owned()).collect();
        }
        self.apply_damage(&mut lines);
        let finish = |line: &String| {
            let line = format!("{}{line}", self.prefix);
            if self.trims { line.trim_end_matches(' ') } else { &line }.replace(' ', self.space)
        };
        let grid = lines.iter().map(finish).collect::<Vec<_>>().join("\n");
        format!("{}{grid}{}", self.above, self.below).replace('\n', self.newline)
    }

    /// The string for each cell, gap and corner, row by row.
    fn symbols(&self, puzzle: &Puzzle) -> Vec<Vec<String>> {
        let (across, down) = match (self.arrangement, self.filler) {
            (Arrangement::Ruled(_), _) | (_, "|") => ("|", "-"),
            (_, filler) => (filler, filler),
        };
        let sign = |cell: Cell, side: Side| {
            let sign = puzzle.sign(cell, side)?;
            Some(self.signs[2 * usize::from(side == Side::Down) + usize::from(sign.larger == cell)])
        };
        let symbol = |row: u8, column: u8| {
            let cell = puzzle.size().cell(row / 2, column / 2).unwrap();
            match (row % 2, column % 2) {
                (0, 0) => puzzle.given(cell).map_or(self.blank.to_owned(), |digit| format!("{digit}{}", self.decimals)),
                (0, _) => sign(cell, Side::Right).unwrap_or(across).to_owned(),
                (_, 0) => sign(cell, Side::Down).unwrap_or(down).to_owned(),
                _ => down.to_owned(),
            }
        };
        let width = 2 * puzzle.size().get() - 1;
        (0..width).map(|row| (0..width).map(|column| symbol(row, column)).collect()).collect()
    }

    /// The labels of one edge, counting up from `first`, with `between` for each gap.
    fn labels(first: Option<char>, width: usize, between: &str) -> Option<Vec<String>> {
        let first = first?;
        let label = |place: usize| char::from(first as u8 + place as u8 / 2).to_string();
        Some((0..width).map(|place| if place % 2 == 0 { label(place) } else { between.to_owned() }).collect())
    }

    fn table(&self, mut rows: Vec<Vec<String>>) -> Vec<String> {
        let width = rows.len();
        let header = Self::labels(self.first_column_label, width, "");
        let has_header = header.is_some() || matches!(self.arrangement, Arrangement::Markdown { has_header: true, .. });
        if has_header {
            rows.insert(0, header.unwrap_or(vec![String::new(); width]));
        }
        if let Some(labels) = Self::labels(self.first_row_label, width, "") {
            for (row, label) in rows.iter_mut().rev().zip(labels.into_iter().rev().chain([String::new()])) {
                row.insert(0, label);
            }
        }
        let join = |row: &Vec<String>| {
            let fields = row.iter().map(|field| field.trim());
            match self.arrangement {
                Arrangement::Fields(delimiter) => fields.collect::<Vec<_>>().join(delimiter),
                Arrangement::Markdown { is_padded: true, .. } => {
                    fields.fold("|".to_owned(), |line, it| format!("{line} {it:3} |"))
                }
                _ => fields.fold("|".to_owned(), |line, field| format!("{line} {field} |")),
            }
        };
        let mut lines: Vec<String> = rows.iter().map(join).collect();
        if matches!(self.arrangement, Arrangement::Markdown { .. }) {
            lines.insert(1, "|---".repeat(rows[0].len()) + "|");
        }
        if let Some(index) = self.stray_line {
            lines.insert(index, String::new());
        }
        lines
    }

    fn drawing(&self, symbols: &[Vec<String>]) -> Vec<String> {
        let has_sign = |column: usize| symbols.iter().step_by(2).any(|row| row[column] != " ");
        let draw = |is_cells: bool, row: &[String]| -> String {
            let piece = |(column, symbol): (usize, &String)| match (self.arrangement, column % 2 == 1) {
                (Arrangement::Columns(width), true) => format!("{symbol:^0$}", width - 1),
                (Arrangement::Uneven, true) => format!("{symbol:^0$}", if has_sign(column) { 3 } else { 2 }),
                (Arrangement::DoubleWidth, _) if symbol.chars().all(|symbol| symbol <= '\u{ff}') => {
                    format!("{symbol} ")
                }
                (Arrangement::Packed, true) if !is_cells => String::new(),
                (Arrangement::Ruled(_), true) if !is_cells => "+".to_owned(),
                (Arrangement::Ruled(beside), false) => format!("{0}{symbol}{0}", if is_cells { " " } else { beside }),
                _ => symbol.clone(),
            };
            let frame = match self.arrangement {
                Arrangement::Ruled(_) => ["+", "|"][usize::from(is_cells)],
                _ => self.frame,
            };
            format!("{frame}{}{frame}", row.iter().enumerate().map(piece).collect::<String>())
        };
        let labels = Self::labels(self.first_row_label, symbols.len(), " ");
        let margin = |row: usize| labels.as_ref().map_or(String::new(), |labels| format!("{}  ", labels[row]));
        let mut lines: Vec<String> =
            symbols.iter().enumerate().map(|(y, row)| margin(y) + &draw(y % 2 == 0, row)).collect();
        if matches!(self.arrangement, Arrangement::Ruled(_)) {
            let border = margin(1) + &draw(false, &vec!["-".to_owned(); symbols.len()]);
            lines.insert(0, border.clone());
            lines.push(border);
        }
        if let Some(header) = Self::labels(self.first_column_label, symbols.len(), " ") {
            lines.insert(0, margin(1) + &draw(true, &header).replace(['|', '│'], " "));
        }
        lines
    }

    fn apply_damage(&self, lines: &mut [String]) {
        let last = lines.len() - 1;
        for (index, line) in lines.iter_mut().enumerate() {
            let indent = line.len() - line.trim_start_matches(' ').len();
            match self.damage {
                Damage::IndentsStripped => *line = line.trim_start().to_owned(),
                Damage::SpacesSqueezed => {
                    while line.contains("  ") {
                        *line = line.replace("  ", " ");
                    }
                }
                Damage::Tabs(width) if self.prefix.is_empty() && !self.is_table() => {
                    *line = "\t".repeat(indent / width) + &line[indent - indent % width..];
                }
                Damage::Comment(beside, comment) if index == beside.min(last) => *line += comment,
                _ => {}
            }
        }
    }

    /// Whether the columns of its signs depend on the font.
    pub fn has_wide_characters(&self) -> bool {
        !self.is_table()
            && (self.arrangement == Arrangement::DoubleWidth || self.blank == "⬜" || self.signs[0] == "＜")
    }

    fn is_table(&self) -> bool {
        matches!(self.arrangement, Arrangement::Fields(_) | Arrangement::Markdown { .. })
    }
}
