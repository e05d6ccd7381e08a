//! The strategy guide, easiest first. Each example is answered by the engine's own hint.

pub struct Lesson {
    /// The anchor. For a technique that hints name, its id.
    pub id: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    /// A game id.
    pub example: &'static str,
    /// The row and column, from 0, that the reader is asked for.
    pub asked: (u8, u8),
    /// Whether the idea needs each cell's options on show.
    pub uses_notes: bool,
}

pub const LESSONS: [Lesson; 12] = [
    Lesson {
        id: "small-end",
        title: "The small end is never the largest",
        text: "A sign points at a cell that is smaller than something, so that cell can't hold the largest number. In a 4×4, ask where each row's 4 can go.",
        example: "4:0,0RL,0,1,0,0,0,0,0,0,0,0,0,0,0,0",
        asked: (0, 1),
        uses_notes: false,
    },
    Lesson {
        id: "big-end",
        title: "The big end is never 1",
        text: "The cell at a sign's open end is greater than something, so it can't be 1. Ask the same of columns as of rows.",
        example: "4:0,0D,0,0,0,0,0,0,0,0U,0,0,0,3,0,0",
        asked: (1, 1),
        uses_notes: false,
    },
    Lesson {
        id: "only-number",
        title: "Count what is left",
        text: "In a nearly full row, count off the numbers that are there. Then count those in the cell's column too. If only one number is left, it goes in.",
        example: "4:0,2,0,1,0,0UR,0,0,0,0,4R,0,2,3R,1,4",
        asked: (0, 2),
        uses_notes: false,
    },
    Lesson {
        id: "only-place",
        title: "The only place",
        text: "Turn the question round. Take a number that a row or column still needs, and cross off each cell where it can't go. If one cell is left, that is its place.",
        example: "4:0,0D,3,0,4U,0,0,0,0,0,0,0,0,0U,0U,3",
        asked: (1, 1),
        uses_notes: false,
    },
    Lesson {
        id: "sign",
        title: "A sign passes a limit on",
        text: "You don't need a cell's number to use its sign. If the larger cell is at most 3, the smaller is at most 2. If the smaller is at least 2, the larger is at least 3. Small notes of what each cell can still be make this easy to see.",
        example: "4:2,0,4L,0,1,4,0D,0U,3,0,0,4,4,0U,0,0",
        asked: (0, 3),
        uses_notes: true,
    },
    Lesson {
        id: "chain",
        title: "Chains of signs",
        text: "Signs that run the same way squeeze every cell along them, even round corners. In a rising chain of k cells on an N×N grid, the first is at most N − k + 1 and the last at least k. A limit at either end tightens the whole chain.",
        example: "5:0,0,4,0,0,0U,0,0,0,4,1,3,5R,4R,2,0D,0R,2,0L,1,0,0,0,0L,0L",
        asked: (4, 2),
        uses_notes: true,
    },
    Lesson {
        id: "peak",
        title: "Peaks and valleys",
        text: "A peak is greater than both of its neighbours in a row or column. Those two must differ, so they can't both be 1, and the peak is at least 3. A valley is smaller than both, and works the same way from the top.",
        example: "4:0,0D,0D,0,4,0,0,2,0,0U,0,0,0R,0,0,0",
        asked: (1, 1),
        uses_notes: true,
    },
    Lesson {
        id: "locked-digit",
        title: "A number locked under a sign",
        text: "When a number has just two places in a row or column and a sign joins them, one of them holds it. So the smaller cell is that number or less, and the larger is that number or more. Look at the 3 in column 2.",
        example: "4:0,0,3,2,0D,0D,1,0L,0,0,0,0,3R,0,0,0",
        asked: (1, 0),
        uses_notes: true,
    },
    Lesson {
        id: "naked-set",
        title: "Naked sets",
        text: "Two cells of a row or column that can only be the same two numbers use both up, so no other cell there can have them. It works for three cells and three numbers, and for four. Look down column 1.",
        example: "5:0D,1,3,0L,2,0,0,0,1,0,0R,3D,0D,2U,1,0,2,0,3U,0,0,0,0,0U,0",
        asked: (3, 0),
        uses_notes: true,
    },
    Lesson {
        id: "hidden-set",
        title: "Hidden sets",
        text: "Two numbers that can only go in the same two cells of a row or column fill those cells, and push every other number out. Again it works for three and for four. Look for the 4 and 5 in column 5.",
        example: "5:0,5L,1,4R,0,5,0,4,0,0,0,0L,0,0,0,0,0R,0,0D,0,4,0,5,0R,0",
        asked: (3, 0),
        uses_notes: true,
    },
    Lesson {
        id: "fish",
        title: "Fish, or the X-wing",
        text: "If two columns can only have a number in the same two rows, they use it up for both rows, so it goes nowhere else in them. Rows and columns can swap parts, and three or four of each work too. Follow the 2 in columns 1 and 3.",
        example: "5:0,0,0,0,0,5D,0D,0L,1,0U,4D,0,5R,3,0,3,0,1,0,0U,0,0,0L,0,0",
        asked: (3, 3),
        uses_notes: true,
    },
    Lesson {
        id: "what-if",
        title: "What if",
        text: "When no pattern helps, suppose a number and follow it for a few moves. If that leaves a cell with no number, or a number with no place, what you supposed was wrong. In a game, set a checkpoint first.",
        example: "4:3,0,0R,0,4R,0,1,0,0,0U,0R,0,0,0,3L,4",
        asked: (2, 2),
        uses_notes: true,
    },
];

#[cfg(test)]
mod tests {
    use futoshiki::{Position, Technique};

    use super::*;

    #[test]
    fn each_example_shows_its_technique_and_ends_in_the_cell_asked_for() {
        for lesson in LESSONS {
            let hint = futoshiki::hint(&Position::new(lesson.example.parse().unwrap())).unwrap();
            let last = hint.steps.last().unwrap();
            let (cell, digit) = last.place.unwrap();
            assert_eq!((cell.row(), cell.column()), lesson.asked, "{}", lesson.id);
            let hardest = hint.steps.iter().map(|step| step.technique).max().unwrap();
            match lesson.id {
                "small-end" => assert_eq!((hardest, digit, last.scenes[0].signs.len()), (Technique::OnlyPlace, 4, 2)),
                "big-end" => assert_eq!((hardest, digit, last.scenes[0].signs.len()), (Technique::OnlyPlace, 1, 2)),
                id => assert_eq!(hardest.id(), id),
            }
        }
    }

    #[test]
    fn every_technique_in_a_hint_has_a_lesson() {
        for seed in 0..20 {
            let puzzle = futoshiki::generate(futoshiki::Size::new(7).unwrap(), futoshiki::Level::Expert, seed).unwrap();
            for step in futoshiki::walkthrough(&Position::new(puzzle)).hints.iter().flat_map(|hint| &hint.steps) {
                assert!(LESSONS.iter().any(|lesson| lesson.id == step.technique.id()), "{}", step.technique);
            }
        }
    }
}
