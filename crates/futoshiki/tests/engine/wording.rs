//! What hints say. `UPDATE_EXPECT=1 cargo test -p futoshiki wording` rewrites the snapshots.

use std::collections::HashSet;
use std::sync::LazyLock;

use expect_test::expect_file;
use futoshiki::{
    Digits, Hint, HintScene, Idea, Ideas, Lesson, Level, NoteRole, Phrase, Position, Scene, Technique, Topic, example,
    exercise, generate, hint, lessons, text, walkthrough,
};
use futoshiki_messages::{Catalogue, Span};

use crate::support::size;

fn first_hint(lesson: Lesson) -> Hint {
    hint(&Position::new(lesson.example.parse().unwrap())).unwrap()
}

fn scenes(hint: &Hint) -> impl Iterator<Item = &Scene> {
    [&hint.nudge, &hint.idea].into_iter().chain(hint.steps.iter().flat_map(|step| &step.scenes))
}

fn rungs(idea: &Idea) -> impl Iterator<Item = &HintScene> {
    [&idea.where_to_look, &idea.what].into_iter().chain(&idea.why)
}

fn alone(scene: &HintScene) -> String {
    scene.sentences.iter().map(|sentence| sentence.in_english()).collect::<Vec<_>>().join(" ")
}

fn beside_board(scene: &HintScene) -> String {
    let word = |span| match span {
        Span::Words(words) => words.replace('\u{a0}', " "),
        Span::Letter(letter) => letter.to_string(),
    };
    let sentence = |message| Catalogue::english().format_beside_board(message).into_iter().map(word).collect();
    scene.sentences.iter().map(sentence).collect::<Vec<String>>().join(" ")
}

/// The board, and then each scene in both readings, with the numbers that it strikes out.
fn transcript(title: &str, position: &Position, idea: &Idea) -> String {
    let board = text::draw(position.puzzle(), |cell| position.digit(cell));
    let mut lines = vec![format!("# {title} {:?}", idea.letters), board];
    for (label, scene) in ["where", "what "].into_iter().chain(std::iter::repeat("why  ")).zip(rungs(idea)) {
        lines.push(format!("{label}  {}", beside_board(scene)));
        lines.extend(Some(alone(scene)).filter(|it| *it != beside_board(scene)).map(|it| format!("       {it}")));
        let struck = scene.notes.iter().filter_map(|notes| {
            let new: Digits = notes.struck.iter().filter(|it| it.role == NoteRole::New).map(|it| it.digit).collect();
            (!new.is_empty()).then_some((notes.cell, new))
        });
        lines.extend(
            Some(Vec::from_iter(struck)).filter(|it| !it.is_empty()).map(|it| format!("       strikes {it:?}")),
        );
    }
    lines.join("\n") + "\n\n"
}

fn puzzle_for(seed: u64) -> Position {
    let level = [Level::Medium, Level::Hard, Level::Expert, Level::Expert, Level::Expert][seed as usize % 5];
    Position::new(generate(size(4 + seed as usize % 4), level, seed).unwrap())
}

static MANY_HINTS: LazyLock<Vec<Hint>> =
    LazyLock::new(|| (0..150).flat_map(|seed| walkthrough(&puzzle_for(seed)).hints).collect());

#[test]
fn each_technique_reads_as_its_snapshot() {
    let read = |topic: Topic| example(topic).map(|(position, idea)| transcript(topic.id(), &position, &idea)).unwrap();
    expect_file!["../snapshots/lessons.txt"].assert_eq(&Topic::all().map(read).collect::<String>());
}

#[test]
fn long_arguments_read_as_their_snapshot() {
    let longest = |seed: u64| {
        let mut position = Position::new(generate(size(6), Level::Expert, seed).unwrap());
        let ideas: Vec<Idea> = Ideas::new(&position).collect();
        let longest = (0..ideas.len()).max_by_key(|&index| ideas[index].why.len()).unwrap();
        ideas[..longest].iter().for_each(|idea| idea.apply(&mut position));
        transcript(&format!("seed {seed}"), &position, &ideas[longest])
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

/// These messages choose their words by id, so one that is forgotten would silently take the last variant.
#[test]
fn every_technique_and_lesson_has_words_of_its_own() {
    let names: HashSet<String> = Technique::ALL.iter().map(|technique| technique.name().in_english()).collect();
    assert_eq!(names.len(), Technique::ALL.len());
    let words = |topic: Topic| [topic.title(), topic.text(), exercise(topic, 0).unwrap().question];
    let words: HashSet<String> = Topic::all().flat_map(words).map(|message| message.in_english()).collect();
    assert_eq!(words.len(), 3 * Topic::all().count());
}

#[test]
fn every_scene_is_a_few_whole_sentences_in_both_readings() {
    for idea in (0..150).flat_map(|seed| Ideas::new(&puzzle_for(seed))) {
        for text in rungs(&idea).flat_map(|scene| [alone(scene), beside_board(scene)]) {
            let sentences: Vec<&str> = text.split_inclusive(['.', '?']).map(str::trim_start).collect();
            assert!((1..=3).contains(&sentences.len()), "{text}");
            for sentence in sentences {
                assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with(['.', '?']), "{text}");
                assert!(sentence.split(' ').count() <= 30, "{text}");
            }
            // The signs of an empty list, of a missing argument, or of a limit that no board has.
            assert!(!["  ", " ,", " .", ",.", "$", " 0", " 10"].iter().any(|flaw| text.contains(flaw)), "{text}");
        }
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
