//! What hints say. `UPDATE_EXPECT=1 cargo test -p futoshiki wording` rewrites the snapshots.

use std::sync::LazyLock;

use expect_test::expect_file;
use futoshiki::{
    Hint, Hints, Lesson, Level, Phrase, Position, Puzzle, Scene, Technique, generate, hint, lessons, walkthrough,
};

use crate::support::size;

fn first_hint(lesson: Lesson) -> Hint {
    hint(&Position::new(lesson.example.parse().unwrap())).unwrap()
}

fn scenes(hint: &Hint) -> impl Iterator<Item = &Scene> {
    [&hint.nudge, &hint.idea].into_iter().chain(hint.steps.iter().flat_map(|step| &step.scenes))
}

fn beside_board(hint: &Hint, scene: &Scene) -> String {
    let word = |phrase: &Phrase| match phrase {
        Phrase::Words(words) => words.clone(),
        Phrase::Cell(cell) => hint.names.iter().find(|(named, _)| named == cell).expect("a name").1.to_string(),
    };
    scene.phrases.iter().map(word).collect()
}

/// The nudge, the idea and each move, in both readings, with the digits that are struck out.
fn transcript(title: &str, hint: &Hint) -> String {
    let mut lines = vec![format!("# {title} {:?}", hint.names)];
    let labels = ["look", "idea"].into_iter().chain(std::iter::repeat("move"));
    for (label, scene) in labels.zip(scenes(hint)) {
        lines.push(format!("{label}  {}", scene.text));
        lines.extend(
            Some(beside_board(hint, scene)).filter(|short| *short != scene.text).map(|short| format!("      {short}")),
        );
        if !scene.ruled_out.is_empty() {
            lines.push(format!("      strikes {:?}", scene.ruled_out));
        }
    }
    lines.join("\n") + "\n\n"
}

static MANY_HINTS: LazyLock<Vec<Hint>> = LazyLock::new(|| {
    let hints = |seed: u64| {
        let level = [Level::Medium, Level::Hard, Level::Expert, Level::Expert, Level::Expert][seed as usize % 5];
        walkthrough(&Position::new(generate(size(4 + seed as usize % 4), level, seed).unwrap())).hints
    };
    (0..150).flat_map(hints).collect()
});

/// The text of each scene of the puzzle's nth hint, from 1.
fn moves(puzzle: Puzzle, number: usize) -> Vec<String> {
    let mut hints = Hints::new(&Position::new(puzzle));
    let hint = (0..number).map(|_| hints.next_hint().unwrap()).last().unwrap();
    hint.steps.into_iter().flat_map(|step| step.scenes).map(|scene| scene.text).collect()
}

#[test]
fn each_technique_reads_as_its_snapshot() {
    let all: String = lessons().map(|lesson| transcript(lesson.id, &first_hint(lesson))).collect();
    expect_file!["../snapshots/lessons.txt"].assert_eq(&all);
}

#[test]
fn long_arguments_read_as_their_snapshot() {
    let longest = |seed: u64| {
        let hints = walkthrough(&Position::new(generate(size(6), Level::Expert, seed).unwrap())).hints;
        transcript(&format!("seed {seed}"), hints.iter().max_by_key(|hint| scenes(hint).count()).unwrap())
    };
    expect_file!["../snapshots/long-hints.txt"].assert_eq(&(0..8).map(longest).collect::<String>());
}

#[test]
fn each_example_shows_its_technique() {
    for lesson in lessons() {
        let hint = first_hint(lesson);
        let last = hint.steps.last().unwrap();
        let (_, digit) = last.place.unwrap();
        let hardest = hint.steps.iter().map(|step| step.technique).max().unwrap();
        match lesson.id {
            "small-end" => assert_eq!((hardest, digit, last.scenes[0].signs.len()), (Technique::OnlyPlace, 4, 2)),
            "big-end" => assert_eq!((hardest, digit, last.scenes[0].signs.len()), (Technique::OnlyPlace, 1, 2)),
            id => assert_eq!(hardest.id(), id),
        }
    }
}

#[test]
fn every_technique_has_a_lesson_and_the_easiest_come_first() {
    let mut techniques: Vec<_> = Technique::ALL.iter().filter(|&&technique| technique != Technique::Reveal).collect();
    techniques.sort();
    let ids = ["small-end", "big-end"].into_iter().chain(techniques.iter().map(|technique| technique.id()));
    assert_eq!(lessons().map(|lesson| lesson.id).collect::<Vec<_>>(), ids.collect::<Vec<_>>());
}

#[test]
fn every_scene_is_a_few_whole_sentences_in_both_readings() {
    for hint in MANY_HINTS.iter() {
        for text in scenes(hint).flat_map(|scene| [scene.text.clone(), beside_board(hint, scene)]) {
            let sentences: Vec<&str> = text.split_inclusive(['.', '?']).map(str::trim_start).collect();
            assert!((1..=3).contains(&sentences.len()), "{text}");
            for sentence in sentences {
                assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with(['.', '?']), "{text}");
                assert!(sentence.split(' ').count() <= 30, "{text}");
            }
            // The signs of an empty list, or of a limit that no board has.
            assert!(!["  ", " ,", " .", ",.", " 0", " 10"].iter().any(|flaw| text.contains(flaw)), "{text}");
        }
        assert_eq!(hint.idea.text.matches('.').count(), 1, "{}", hint.idea.text);
    }
}

#[test]
fn cells_are_lettered_in_order_of_first_mention() {
    for hint in MANY_HINTS.iter() {
        let mut mentioned = Vec::new();
        for phrase in scenes(hint).flat_map(|scene| &scene.phrases) {
            if let Phrase::Cell(cell) = *phrase
                && !mentioned.contains(&cell)
            {
                mentioned.push(cell);
            }
        }
        assert_eq!(hint.names, mentioned.into_iter().zip(('A'..).filter(|&letter| letter != 'I')).collect::<Vec<_>>());
    }
}

#[test]
fn the_key_step_is_the_hardest_and_every_removal_is_drawn() {
    for hint in MANY_HINTS.iter() {
        let hardest = hint.steps.iter().filter(|step| !step.is_routine()).map(|step| step.technique).max();
        assert_eq!(Some(hint.steps[hint.key].technique), hardest);
        for step in &hint.steps {
            for &(cell, digits) in &step.remove {
                let drawn = step.scenes.iter().flat_map(|scene| &scene.ruled_out).filter(|(struck, _)| *struck == cell);
                let undrawn = drawn.fold(digits, |undrawn, &(_, struck)| undrawn - struck);
                assert!(undrawn.is_empty(), "{}", step.text());
            }
        }
    }
}

#[test]
fn a_digit_that_a_sign_is_said_to_touch_is_really_there() {
    let mut cited = 0;
    for seed in 0..40 {
        let mut position = Position::new(generate(size(6), Level::Expert, seed).unwrap());
        for step in walkthrough(&position).hints.iter().flat_map(|hint| &hint.steps) {
            for scene in step.scenes.iter().filter(|_| step.is_routine()) {
                for digit in (1..=6).filter(|digit| scene.text.contains(&format!("than the {digit} "))) {
                    assert!(scene.cells.iter().any(|&cell| position.digit(cell) == Some(digit)), "{}", scene.text);
                    cited += 1;
                }
            }
            step.apply(&mut position);
        }
    }
    assert!(cited > 0);
}

#[test]
fn a_limit_that_rests_on_earlier_steps_says_so_and_a_what_if_does_not_repeat_it() {
    let moves = moves(generate(size(9), Level::Expert, 3).unwrap(), 7);
    let about_the_cell: Vec<_> = moves.iter().filter(|text| text.to_lowercase().contains("row 8, column 1 ")).collect();
    assert_eq!(
        about_the_cell,
        [
            "With 7 to 9 ruled out, row 8, column 1 is at most 5, as its row has a 6. So the smaller cell below is at most 4."
        ]
    );
}
