//! Writes a puzzle down with a random mix of people's habits, and of what befalls a text on its way.

use futoshiki::{Cell, Puzzle, Side};
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Columns(usize),
    /// Wide only where a sign needs room.
    Uneven,
    /// Lined up by eye in a font whose symbols are two columns wide.
    DoubleWidth,
    /// One character a column in the sign rows.
    Packed,
    /// With this on either side of the dash in each border.
    Ruled(&'static str),
    Fields(&'static str),
    Markdown {
        is_padded: bool,
        has_header: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    None,
    IndentsStripped,
    SpacesSqueezed,
    /// Indents are typed as tabs of this width.
    Tabs(usize),
    /// Beside the line with this index, or the last.
    Remark(usize, &'static str),
}

#[derive(Clone, Debug)]
pub struct Habits {
    layout: Layout,
    pub blank: &'static str,
    filler: &'static str,
    signs: [&'static str; 4],
    /// The first label of the rows, and of the columns.
    labels: [Option<char>; 2],
    /// In a table, what follows each digit.
    decimals: &'static str,
    /// In a table, the line that an empty one comes before.
    stray_line: Option<usize>,
    space: &'static str,
    trims: bool,
    frame: &'static str,
    prefix: &'static str,
    above: &'static str,
    below: &'static str,
    newline: &'static str,
    pub mishap: Mishap,
}

const LAYOUTS: &[Layout] = &[
    Layout::Columns(2),
    Layout::Columns(4),
    Layout::Columns(6),
    Layout::Uneven,
    Layout::DoubleWidth,
    Layout::Packed,
    Layout::Ruled("-"),
    Layout::Ruled(" "),
    Layout::Fields("\t"),
    Layout::Fields(","),
    Layout::Fields(";"),
    Layout::Fields(", "),
    Layout::Markdown { is_padded: true, has_header: false },
    Layout::Markdown { is_padded: false, has_header: false },
    Layout::Markdown { is_padded: false, has_header: true },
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

fn mishaps() -> impl Strategy<Value = Mishap> {
    let remarks = select(&["  <--", " <- here", "   (stuck here)", " # hm", "  ← 3?"][..]);
    prop_oneof![
        6 => Just(Mishap::None),
        1 => Just(Mishap::IndentsStripped),
        1 => Just(Mishap::SpacesSqueezed),
        1 => select(&[4, 8][..]).prop_map(Mishap::Tabs),
        1 => (0..9_usize, remarks).prop_map(|(line, remark)| Mishap::Remark(line, remark)),
    ]
}

prop_compose! {
    pub fn habits()(
        layout in select(LAYOUTS),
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
        mishap in mishaps(),
    ) -> Habits {
        Habits {
            layout, blank, filler, signs, labels, decimals, stray_line, space, trims, frame, prefix, above, below,
            newline, mishap,
        }
        .made_consistent()
    }
}

impl Habits {
    /// Drops the habits that nobody could combine with this layout.
    fn made_consistent(mut self) -> Self {
        if self.blank == " " && matches!(self.layout, Layout::Packed | Layout::Uneven | Layout::DoubleWidth) {
            self.blank = "□";
        }
        self.filler = match (self.layout, self.filler) {
            _ if self.blank == " " => " ",
            (Layout::Packed, " " | "|") => "-",
            (Layout::Ruled(_) | Layout::Uneven | Layout::DoubleWidth, _) | (Layout::Markdown { .. }, "|") => " ",
            (_, filler) => filler,
        };
        match self.layout {
            Layout::Fields(_) => self.frame = "",
            Layout::Markdown { .. } => (self.frame, self.stray_line) = ("", None),
            Layout::Ruled(_) | Layout::DoubleWidth => (self.frame, self.decimals, self.stray_line) = ("", "", None),
            _ => (self.decimals, self.stray_line) = ("", None),
        }
        if self.layout == (Layout::Markdown { is_padded: false, has_header: false })
            || self.layout == Layout::DoubleWidth
        {
            self.labels[1] = None;
        }
        if matches!(self.mishap, Mishap::IndentsStripped | Mishap::SpacesSqueezed) && self.prefix == "    " {
            self.prefix = "";
        }
        // With no indents and every gap filled, nobody could tell labels from cells.
        if self.mishap == Mishap::IndentsStripped && self.filler != " " {
            self.labels[0] = None;
        }
        self
    }

    pub fn write(&self, puzzle: &Puzzle) -> String {
        let marks = self.marks(puzzle);
        let mut lines = match self.layout {
            Layout::Fields(_) | Layout::Markdown { .. } => self.table(marks),
            _ => self.drawing(&marks),
        };
        if self.trims {
            lines = lines.iter().map(|line| line.trim_end_matches(' ').to_owned()).collect();
        }
        self.befall(&mut lines);
        let finish = |line: &String| {
            let line = format!("{}{line}", self.prefix);
            if self.trims { line.trim_end_matches(' ') } else { &line }.replace(' ', self.space)
        };
        let grid = lines.iter().map(finish).collect::<Vec<_>>().join("\n");
        format!("{}{grid}{}", self.above, self.below).replace('\n', self.newline)
    }

    /// A mark for each cell, gap and corner.
    fn marks(&self, puzzle: &Puzzle) -> Vec<Vec<String>> {
        let (across, down) = match (self.layout, self.filler) {
            (Layout::Ruled(_), _) | (_, "|") => ("|", "-"),
            (_, filler) => (filler, filler),
        };
        let sign = |cell: Cell, side: Side| {
            let sign = puzzle.sign(cell, side)?;
            Some(self.signs[2 * usize::from(side == Side::Down) + usize::from(sign.larger == cell)])
        };
        let mark = |row: u8, column: u8| {
            let cell = puzzle.size().cell(row / 2, column / 2).unwrap();
            match (row % 2, column % 2) {
                (0, 0) => puzzle.given(cell).map_or(self.blank.to_owned(), |digit| format!("{digit}{}", self.decimals)),
                (0, _) => sign(cell, Side::Right).unwrap_or(across).to_owned(),
                (_, 0) => sign(cell, Side::Down).unwrap_or(down).to_owned(),
                _ => down.to_owned(),
            }
        };
        let width = 2 * puzzle.size().get() - 1;
        (0..width).map(|row| (0..width).map(|column| mark(row, column)).collect()).collect()
    }

    /// The labels of one edge, with `between` for each gap.
    fn labels(&self, edge: usize, width: usize, between: &str) -> Option<Vec<String>> {
        let first = self.labels[edge]?;
        let label = |place: usize| char::from(first as u8 + place as u8 / 2).to_string();
        Some((0..width).map(|place| if place % 2 == 0 { label(place) } else { between.to_owned() }).collect())
    }

    fn table(&self, mut rows: Vec<Vec<String>>) -> Vec<String> {
        let width = rows.len();
        let header = self.labels(1, width, "");
        let has_header = header.is_some() || matches!(self.layout, Layout::Markdown { has_header: true, .. });
        if has_header {
            rows.insert(0, header.unwrap_or(vec![String::new(); width]));
        }
        if let Some(labels) = self.labels(0, width, "") {
            for (row, label) in rows.iter_mut().rev().zip(labels.into_iter().rev().chain([String::new()])) {
                row.insert(0, label);
            }
        }
        let join = |row: &Vec<String>| {
            let fields = row.iter().map(|field| field.trim());
            match self.layout {
                Layout::Fields(delimiter) => fields.collect::<Vec<_>>().join(delimiter),
                Layout::Markdown { is_padded: true, .. } => {
                    fields.fold("|".to_owned(), |line, it| format!("{line} {it:3} |"))
                }
                _ => fields.fold("|".to_owned(), |line, field| format!("{line} {field} |")),
            }
        };
        let mut lines: Vec<String> = rows.iter().map(join).collect();
        if matches!(self.layout, Layout::Markdown { .. }) {
            lines.insert(1, "|---".repeat(rows[0].len()) + "|");
        }
        if let Some(index) = self.stray_line {
            lines.insert(index, String::new());
        }
        lines
    }

    fn drawing(&self, marks: &[Vec<String>]) -> Vec<String> {
        let has_sign = |column: usize| marks.iter().step_by(2).any(|row| row[column] != " ");
        let draw = |is_cells: bool, row: &[String]| -> String {
            let piece = |(column, mark): (usize, &String)| match (self.layout, column % 2 == 1) {
                (Layout::Columns(width), true) => format!("{mark:^0$}", width - 1),
                (Layout::Uneven, true) => format!("{mark:^0$}", if has_sign(column) { 3 } else { 2 }),
                (Layout::DoubleWidth, _) if mark.chars().all(|mark| mark <= '\u{ff}') => format!("{mark} "),
                (Layout::Packed, true) if !is_cells => String::new(),
                (Layout::Ruled(_), true) if !is_cells => "+".to_owned(),
                (Layout::Ruled(beside), false) => format!("{0}{mark}{0}", if is_cells { " " } else { beside }),
                _ => mark.clone(),
            };
            let frame = match self.layout {
                Layout::Ruled(_) => ["+", "|"][usize::from(is_cells)],
                _ => self.frame,
            };
            format!("{frame}{}{frame}", row.iter().enumerate().map(piece).collect::<String>())
        };
        let labels = self.labels(0, marks.len(), " ");
        let margin = |row: usize| labels.as_ref().map_or(String::new(), |labels| format!("{}  ", labels[row]));
        let mut lines: Vec<String> =
            marks.iter().enumerate().map(|(y, row)| margin(y) + &draw(y % 2 == 0, row)).collect();
        if matches!(self.layout, Layout::Ruled(_)) {
            let border = margin(1) + &draw(false, &vec!["-".to_owned(); marks.len()]);
            lines.insert(0, border.clone());
            lines.push(border);
        }
        if let Some(header) = self.labels(1, marks.len(), " ") {
            lines.insert(0, margin(1) + &draw(true, &header).replace(['|', '│'], " "));
        }
        lines
    }

    fn befall(&self, lines: &mut [String]) {
        let last = lines.len() - 1;
        for (index, line) in lines.iter_mut().enumerate() {
            let indent = line.len() - line.trim_start_matches(' ').len();
            match self.mishap {
                Mishap::IndentsStripped => *line = line.trim_start().to_owned(),
                Mishap::SpacesSqueezed => {
                    while line.contains("  ") {
                        *line = line.replace("  ", " ");
                    }
                }
                Mishap::Tabs(width) if self.prefix.is_empty() && !self.is_table() => {
                    *line = "\t".repeat(indent / width) + &line[indent - indent % width..];
                }
                Mishap::Remark(beside, remark) if index == beside.min(last) => *line += remark,
                _ => {}
            }
        }
    }

    /// Whether where its signs seem to be depends on the font.
    pub fn has_wide_marks(&self) -> bool {
        !self.is_table() && (self.layout == Layout::DoubleWidth || self.blank == "⬜" || self.signs[0] == "＜")
    }

    fn is_table(&self) -> bool {
        matches!(self.layout, Layout::Fields(_) | Layout::Markdown { .. })
    }
}
