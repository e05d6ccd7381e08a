//! Hints as data: the sequence of ideas, and the answers to "why not?".

use futoshiki::{
    Conclusion, Digits, Ending, Idea, Ideas, Level, Position, Puzzle, RuledOutBy, Technique, Verdict, WhyNot, generate,
    idea, solve, why_not,
};

use crate::support::size;

fn because(answer: Result<WhyNot, Ending>) -> Vec<Idea> {
    match answer {
        Ok(WhyNot::Because(ideas)) => ideas,
        other => panic!("no argument: {other:?}"),
    }
}

#[test]
fn asking_afresh_after_each_idea_gives_the_same_sequence() {
    for seed in 0..24 {
        let puzzle = generate(size(4 + seed as usize % 3), Level::PLAYABLE[seed as usize % 4], seed).unwrap();
        let mut position = Position::new(puzzle);
        for expected in Ideas::new(&position) {
            assert_eq!(idea(&position).as_ref(), Ok(&expected), "seed {seed}");
            let sent: Idea = postcard::from_bytes(&postcard::to_allocvec(&expected).unwrap()).unwrap();
            assert_eq!(sent, expected);
            sent.apply(&mut position);
        }
        assert_eq!(idea(&position), Err(Ending::Solved));
    }
}

#[test]
fn an_easy_puzzle_needs_no_notes() {
    for seed in 0..18 {
        let position = Position::new(generate(size(4 + seed as usize % 6), Level::Easy, seed).unwrap());
        assert!(Ideas::new(&position).all(|idea| idea.place().is_some() && idea.removals().count() == 0));
    }
}

#[test]
fn the_next_number_is_the_ideas_up_to_its_placement() {
    let position = Position::new(generate(size(5), Level::Expert, 1).unwrap());
    let (all, mut source) = (Vec::from_iter(Ideas::new(&position)), Ideas::new(&position));
    for number in all.split_inclusive(|idea| idea.place().is_some()) {
        assert_eq!(source.next_number().unwrap(), number);
    }
    assert_eq!(source.next_number(), Err(Ending::Solved));
}

#[test]
fn a_long_argument_offers_the_right_number() {
    let puzzle: Puzzle =
        include_str!("../../../bench/data/9x9-recursive.txt").lines().next().unwrap()[2..].parse().unwrap();
    let Verdict::Unique(solution) = solve(&puzzle) else { panic!("not a proper puzzle") };
    let shortcut = Ideas::new(&Position::new(puzzle)).find_map(|idea| idea.shortcut).unwrap();
    assert_eq!(solution.digit(shortcut.cell), shortcut.digit);
}

#[test]
fn why_not_is_honest_where_there_is_no_argument() {
    let cell = |row, column| size(9).cell(row, column).unwrap();
    let mut position = Position::new(".<.<.\n2 . .\n. . .".parse().unwrap());
    assert_eq!(why_not(&position, cell(0, 0), 1), Ok(WhyNot::Right));
    assert_eq!(why_not(&position, cell(1, 0), 3), Ok(WhyNot::Filled(2)));
    assert_eq!(why_not(&position, cell(0, 3), 1), Ok(WhyNot::OffBoard));
    assert_eq!(why_not(&position, cell(0, 0), 4), Ok(WhyNot::OffBoard));
    position.enter(cell(2, 1), Some(3));
    assert_eq!(why_not(&position, cell(0, 0), 2), Err(Ending::Mistake(vec![cell(2, 1)])));
    assert_eq!(why_not(&Position::new(Puzzle::empty(size(3))), cell(0, 0), 2), Ok(WhyNot::Possible));
    assert_eq!(why_not(&Position::new("1 1 .\n. . .\n. . .".parse().unwrap()), cell(2, 2), 2), Err(Ending::NoSolution));

    let position = Position::new(generate(size(7), Level::Expert, 0).unwrap());
    assert!(size(7).cells().any(|cell| why_not(&position, cell, 4) == Ok(WhyNot::NoShortReason)));
}

#[test]
fn why_not_names_a_repeat_in_one_scene() {
    let (position, cell) = (Position::new(".<.<.\n2 . .\n. . .".parse().unwrap()), size(3).cell(1, 2).unwrap());
    let [idea] = &because(why_not(&position, cell, 2))[..] else { panic!("one idea was expected") };
    let sentences: Vec<String> = idea.why.iter().flat_map(|scene| &scene.sentences).map(|it| it.in_english()).collect();
    assert_eq!(sentences, ["Row 2 already has a 2, so row 2, column 3 can't be 2."]);
    assert_eq!(idea.conclusion, Conclusion::RuleOut(vec![(cell, Digits::only(2))]));
}

#[test]
fn a_struck_note_is_argued_again_without_the_notes_that_rest_on_it() {
    // The first idea keeps one cell to 1 or 2, and the second makes a pair of it.
    let mut position = Position::new("5:0R,0,0L,0,0,0,0,0R,0,0,0,0R,0U,0,0L,0,0,1,0,0,0U,0L,0U,0,0,".parse().unwrap());
    let ideas: Vec<Idea> = Ideas::new(&position).take(2).collect();
    assert_eq!([ideas[0].technique, ideas[1].technique], [Technique::TrappedDigit, Technique::NakedSet]);
    ideas.iter().for_each(|idea| idea.apply(&mut position));
    let again = because(why_not(&position, size(5).cell(2, 3).unwrap(), 3));
    let notes = again.iter().flat_map(|idea| &idea.why).flat_map(|scene| &scene.notes);
    for notes in notes.filter(|notes| notes.struck.iter().any(|note| note.cause == RuledOutBy::EarlierIdea)) {
        assert_ne!(notes.cell.column(), 3, "the pair's column rests on the note that was asked about");
    }
    assert_eq!(again.len(), 1);
}

#[test]
fn why_not_has_a_reason_for_whatever_the_next_hint_rules_out() {
    let id = "6:0D,0R,0R,0,0,0,0D,0,6,3R,0,0,0,0,0,0,0,4,0,0R,0R,0,0U,0,0,0,0,0,0U,0,0,0R,0R,0,0L,0U,";
    let position = Position::new(id.parse().unwrap());
    let hint = futoshiki::idea(&position).unwrap();
    assert!(hint.shortcut.is_some());
    for (cell, digits) in hint.removals() {
        let answer = futoshiki::why_not(&position, cell, digits.iter().next().unwrap()).unwrap();
        assert!(matches!(answer, futoshiki::WhyNot::Because(_)), "{cell:?}");
    }
}
