//! Holds the scenes that the page shows against a solver that knows only what each scene lights.

use futoshiki_messages::{Catalogue, Span};

use crate::hint::soundness::{can_be_filled, keeping};
use crate::logic::Grounds;
use crate::puzzle::Options;
use crate::{
    Cell, Conclusion, Digits, HintScene, Idea, Ideas, Level, Line, NoteRole, Position, RuledOutBy, Size, Solution,
    StruckNote, Technique, Verdict, WhyNot,
};

/// Every idea of some seeded puzzles, with the position that it starts from.
fn ideas(seeds: std::ops::Range<u64>) -> impl Iterator<Item = (Position, Idea)> {
    seeds.flat_map(|seed| {
        let level = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Expert][seed as usize % 5];
        let mut position =
            Position::new(crate::generate(Size::new(4 + seed as usize % 3).unwrap(), level, seed).unwrap());
        Ideas::new(&position).map(move |idea| {
            let before = position.clone();
            idea.apply(&mut position);
            (before, idea)
        })
    })
}

fn notes(scene: &HintScene) -> impl Iterator<Item = (Cell, &StruckNote)> {
    scene.notes.iter().flat_map(|notes| notes.struck.iter().map(|note| (notes.cell, note)))
}

fn words(scene: &HintScene) -> String {
    scene.sentences.iter().map(|sentence| sentence.in_english()).collect::<Vec<_>>().join(" ")
}

/// Checks each cause that can be seen at a glance, and gives the options that those and the earlier scenes leave.
fn options_before_reasoning(position: &Position, why: &[HintScene], index: usize, context: &str) -> Options {
    let (scene, mut options) = (&why[index], position.as_puzzle().options());
    for (cell, note) in notes(scene) {
        let sees = |holder: Cell| {
            cell.peers(position.size()).any(|peer| peer == holder)
                && (scene.cells.contains(&holder) || scene.targets.contains(&holder))
                && note.link_from == Some(holder)
        };
        let holds = match (note.role, note.cause) {
            (NoteRole::Earlier, _) | (NoteRole::New, RuledOutBy::Sign(_) | RuledOutBy::Scene) => continue,
            (NoteRole::Needed, _) => {
                let is_it = |(other, said): (Cell, &StruckNote)| (other, said.digit) == (cell, note.digit);
                note.scene < index && notes(&why[note.scene]).filter(|(_, said)| said.role == NoteRole::New).any(is_it)
            }
            (_, RuledOutBy::Number(holder)) => sees(holder) && position.digit(holder) == Some(note.digit),
            (_, RuledOutBy::SupposedNumber(holder)) => {
                sees(holder)
                    && scene.supposed.iter().any(|it| (it.cell, it.digits) == (holder, Digits::only(note.digit)))
            }
            (_, RuledOutBy::EarlierIdea) => position.ruled_out(cell).contains(note.digit),
        };
        assert!(holds && (!note.is_supposed || !scene.supposed.is_empty()), "{context}: {cell:?} {note:?}");
        options[cell] -= Digits::only(note.digit);
    }
    options
}

fn assert_scene_follows(position: &Position, why: &[HintScene], index: usize) {
    let (scene, size) = (&why[index], position.size());
    let context = format!("{}, scene {index}: {}", position.as_puzzle(), words(scene));
    let lit = Grounds { cells: Vec::new(), lines: scene.lines.clone(), signs: scene.signs.clone() };
    let denies =
        |options: Options, cell: Cell, digits: Digits| !can_be_filled(size, &lit, keeping(options, cell, digits));
    let mut options = options_before_reasoning(position, why, index, &context);

    // A scene may make a new supposition. Every other supposed number is old, or has to be forced.
    let earlier = index.checked_sub(1).map_or(&[][..], |last| &why[last].supposed);
    let goes_on = earlier
        .first()
        .zip(scene.supposed.first())
        .is_some_and(|(old, new)| old.cell == new.cell && old.digits.meets(new.digits));
    let granted = if goes_on { earlier } else { &scene.supposed[..scene.supposed.len().min(1)] };
    granted.iter().for_each(|supposed| options[supposed.cell] &= supposed.digits);
    let refuted = index
        .checked_sub(1)
        .filter(|&last| why[last].contradiction.is_some())
        .map(|_| why.iter().find_map(|scene| scene.supposed.first()).expect("a contradiction comes of a supposition"));

    let reasoned = notes(scene).filter(|(_, note)| matches!(note.cause, RuledOutBy::Sign(_) | RuledOutBy::Scene));
    let mut after = options;
    for (cell, note) in reasoned.filter(|(_, note)| note.role == NoteRole::New) {
        let is_refuted = refuted.is_some_and(|it| it.cell == cell && it.digits.contains(note.digit));
        assert!(is_refuted || denies(options, cell, Digits::only(note.digit)), "{context}: {cell:?} {note:?}");
        after[cell] -= Digits::only(note.digit);
    }
    for supposed in scene.supposed.iter().filter(|supposed| !granted.contains(supposed)) {
        assert!(denies(after, supposed.cell, Digits::ALL - supposed.digits), "{context}: {supposed:?}");
        after[supposed.cell] &= supposed.digits;
    }
    if let Some((cell, digit)) = scene.place {
        assert!(denies(after, cell, Digits::ALL - Digits::only(digit)), "{context}");
    }
    assert!(scene.contradiction.is_none() || !can_be_filled(size, &lit, after), "{context}");

    let strikes = notes(scene).any(|(_, note)| note.role == NoteRole::New);
    let supposes = !scene.supposed.is_empty() && scene.supposed != earlier;
    // The one exception says that a line's numbers can only go where it stresses them, and that has to follow too.
    let stressed = |cell: Cell| scene.notes.iter().any(|notes| notes.cell == cell && !notes.stressed.is_empty());
    let sought = scene.notes.iter().fold(Digits::NONE, |all, notes| all | notes.stressed);
    let keeps_out = |line: &Line| line.cells(size).all(|cell| stressed(cell) || denies(after, cell, sought));
    let confines = !sought.is_empty() && scene.lines.iter().any(keeps_out);
    assert!(strikes || supposes || confines || scene.place.is_some() || scene.contradiction.is_some(), "{context}");
}

fn assert_letters_are_on_the_board(idea: &Idea) {
    let mut mentioned = Vec::new();
    for scene in [&idea.what].into_iter().chain(&idea.why) {
        for span in scene.sentences.iter().flat_map(|sentence| Catalogue::english().format_beside_board(sentence)) {
            if let Span::Letter(letter) = span
                && !mentioned.contains(&letter)
            {
                mentioned.push(letter);
            }
        }
        let drawn: Vec<char> = scene.letters.iter().map(|&(_, letter)| letter).collect();
        assert_eq!(drawn, mentioned, "{}", words(scene));
        assert!(idea.letters.starts_with(&scene.letters), "{}", words(scene));
    }
    assert_eq!(mentioned, ('A'..).take(idea.letters.len()).collect::<Vec<_>>());
    assert!(mentioned.len() <= Idea::MOST_LETTERS);
}

fn assert_no_rung_gives_away_the_next(idea: &Idea) {
    let (look, what) = (&idea.where_to_look, &idea.what);
    let mut only_lines = HintScene::default();
    (only_lines.sentences, only_lines.lines) = (look.sentences.clone(), look.lines.clone());
    assert_eq!(*look, only_lines);
    let names_a_cell = |cell: &Cell| words(look).to_lowercase().contains(&cell.to_string());
    assert!(!what.targets.iter().any(names_a_cell), "{}", words(look));
    if let (Technique::OnlyNumber, Some((_, digit))) = (idea.technique, idea.place()) {
        let numbers = words(look).matches(char::from(b'0' + digit)).count();
        assert_eq!(numbers, usize::from(look.lines[0].index() + 1 == digit), "{}", words(look));
    }
    assert!(what.lines.is_empty() && what.signs.is_empty() && what.cells.is_empty() && what.supposed.is_empty());
    assert!(notes(what).all(|(_, note)| note.link_from.is_none()));
}

/// Holds what the words say of a lettered cell, such as "B must be at least 3", against the solution, and
/// counts those claims.
fn assert_claims_are_true(idea: &Idea, solution: &Solution) -> usize {
    let mut claims = 0;
    for scene in [&idea.what].into_iter().chain(&idea.why).filter(|scene| scene.supposed.is_empty()) {
        let spans = Vec::from_iter(scene.sentences.iter().flat_map(|it| Catalogue::english().format_beside_board(it)));
        for pair in spans.windows(2) {
            let [Span::Letter(letter), Span::Words(rest)] = pair else { continue };
            let (cell, _) = idea.letters.iter().find(|(_, its)| its == letter).unwrap();
            let Some((verb, _)) = rest.split_once(char::is_numeric) else { continue };
            let is_in_list = |word: &&str| ["", "or"].contains(word) || word.parse::<u8>().is_ok();
            let list = rest[verb.len()..].split([' ', ',', '.']).take_while(is_in_list);
            let (named, digit) =
                (Vec::from_iter(list.filter_map(|word| word.parse::<u8>().ok())), solution.digit(*cell));
            let is_true = match verb.trim() {
                "must be at least" | "is at least" => digit >= named[0],
                "must be at most" | "is at most" => digit <= named[0],
                "must be" | "is" | "can only be" | "could be" => named.contains(&digit),
                "can't be" => !named.contains(&digit),
                _ => continue,
            };
            assert!(is_true, "{letter} is {digit}: {}", words(scene));
            claims += 1;
        }
    }
    claims
}

fn assert_is_whole(position: &Position, idea: &Idea) {
    (0..idea.why.len()).for_each(|index| assert_scene_follows(position, &idea.why, index));
    assert_letters_are_on_the_board(idea);
    assert_no_rung_gives_away_the_next(idea);
    let last = idea.why.last().expect("every idea has a scene");
    assert_eq!(last.place, idea.place());
    assert!(last.supposed.is_empty());
    if let Conclusion::RuleOut(losses) = &idea.conclusion {
        for (cell, digit) in losses.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit))) {
            for scene in [last, &idea.what] {
                assert!(notes(scene).any(|(at, note)| (at, note.digit) == (cell, digit)), "{}", words(last));
            }
        }
    }
    let mut told: Vec<usize> = idea.steps.iter().flat_map(|step| step.scenes.clone()).collect();
    told.sort_unstable();
    assert_eq!(told, Vec::from_iter(0..idea.why.len()), "each scene tells one step");
}

#[test]
fn every_scene_follows_from_what_it_lights_and_what_was_said_before() {
    let mut seen = Vec::new();
    for (position, idea) in ideas(0..250) {
        assert_is_whole(&position, &idea);
        seen.extend(idea.steps.iter().map(|step| step.technique));
    }
    for (position, idea) in crate::Topic::all().filter_map(crate::example) {
        assert_is_whole(&position, &idea);
        seen.push(idea.technique);
    }
    assert_eq!(Vec::from_iter(Technique::ALL.iter().filter(|it| !seen.contains(it))), [&Technique::Reveal]);
}

#[test]
fn what_the_words_say_of_a_cell_is_true() {
    let check = |(position, idea): (Position, Idea)| {
        let Verdict::Unique(solution) = crate::solve(position.puzzle()) else { panic!("not a proper puzzle") };
        assert_claims_are_true(&idea, &solution)
    };
    assert!(ideas(0..100).map(check).sum::<usize>() > 1000);
}

#[test]
fn every_scene_of_an_answer_to_why_not_follows_too() {
    let (mut answers, mut struck) = (0, 0);
    for (start, _) in ideas(0..25).filter(|(position, _)| position.entries().count() % 3 != 0) {
        let size = start.size();
        let tries = size.cells().flat_map(|cell| size.digits().iter().map(move |digit| (cell, digit)));
        for (cell, digit) in tries.step_by(7) {
            let is_struck = start.digit(cell).is_none() && start.ruled_out(cell).contains(digit);
            let WhyNot::Because(ideas) = crate::why_not(&start, cell, digit).unwrap() else {
                assert!(!is_struck, "{}: no reason for the struck {digit} in {cell:?}", start.as_puzzle());
                continue;
            };
            // The note that is asked about is taken off the board, so that no scene can lean on it.
            let mut position = start.without_notes();
            for other in size.cells() {
                let asked = if other == cell { Digits::only(digit) } else { Digits::NONE };
                position.rule_out(other, start.ruled_out(other) - asked);
            }
            for idea in &ideas {
                assert_is_whole(&position, idea);
                idea.apply(&mut position);
            }
            assert!(!position.options(cell).contains(digit));
            (answers, struck) = (answers + 1, struck + usize::from(is_struck));
        }
    }
    assert!(answers > 500 && struck > 20, "only {answers} answers, {struck} of them about struck notes");
}
