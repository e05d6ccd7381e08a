//! `values.json` holds what the first release serialised for each of its public types.

use futoshiki::{
    Cell, Clue, Date, Diagnosis, Digits, Ending, Game, Level, Line, Move, Position, Puzzle, Repair, Sign, Size, Step,
    Technique, Verdict, Walkthrough,
};
use serde_json::Value;

use super::{LEVELS, Serde, TECHNIQUES};

fn released_json(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("values.json")).unwrap()[name].take()
}

/// Reads one value, and checks that it is written back with every field that it had.
fn released<T: Serde>(name: &str) -> T {
    let value: T = serde_json::from_value(released_json(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
    let written = serde_json::to_value(&value).unwrap();
    assert!(keeps(&written, &released_json(name)), "{name} is now written as {written}");
    value
}

/// Equal, but for added fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(field, old)| new.get(field).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

fn cell(row: u8, column: u8) -> Cell {
    Size::MAX.cell(row, column).unwrap()
}

fn puzzle() -> Puzzle {
    "3:0,0L,0L,2,0,0,0,0,0".parse().unwrap()
}

fn solutions(verdict: &Verdict) -> Vec<String> {
    verdict.solutions().iter().map(ToString::to_string).collect()
}

#[test]
fn the_parts_of_a_puzzle() {
    let sign = Sign { smaller: cell(0, 0), larger: cell(0, 1) };
    assert_eq!(released::<Size>("size").get(), 5);
    assert_eq!(released::<Cell>("cell"), cell(2, 1));
    assert_eq!(released::<Digits>("digits"), Digits::from_iter([1, 3, 9]));
    assert_eq!(released::<Vec<Line>>("lines"), [Line::Row(1), Line::Column(2)]);
    assert_eq!(released::<Sign>("sign"), sign);
    assert_eq!(released::<Vec<Clue>>("clues"), [Clue::Digit(cell(1, 0), 2), Clue::Sign(sign)]);
    assert_eq!(released::<Puzzle>("puzzle"), puzzle());
}

#[test]
fn dates_and_names() {
    assert_eq!(released::<Date>("date"), Date::new(2024, 2, 29).unwrap());
    assert_eq!(released::<Vec<Level>>("levels"), LEVELS);
    assert_eq!(released::<Vec<Technique>>("techniques"), TECHNIQUES.map(|(technique, _)| technique));
    assert_eq!(
        released::<Vec<Ending>>("endings"),
        [Ending::Solved, Ending::Open, Ending::NoSolution, Ending::Mistake(vec![cell(2, 1)])]
    );
}

#[test]
fn a_position() {
    let mut position = Position::new(puzzle());
    position.enter(cell(0, 0), Some(1));
    position.rule_out(cell(2, 1), Digits::only(3));
    assert_eq!(released::<Position>("position"), position);
}

#[test]
fn a_game_with_a_checkpoint_and_a_move_undone() {
    let mut game: Game = serde_json::from_value(released_json("game")).unwrap();
    assert_eq!(game.puzzle(), &puzzle());
    assert_eq!((game.moves_done(), game.moves_made(), game.checkpoint()), (2, 3, Some(1)));
    assert_eq!(game.position().entries().collect::<Vec<_>>(), [(cell(0, 0), 1)]);
    assert_eq!(game.notes(cell(2, 1)), Digits::only(3));
    game.go_to(3);
    assert_eq!(game.position().digit(cell(2, 2)), Some(2));
    game.play(&Move::Erase(cell(0, 0)), true);
    assert_eq!(game.position().entries().collect::<Vec<_>>(), [(cell(2, 2), 2)]);
}

#[test]
fn a_game_is_written_back_with_the_five_numbers_of_each_change_first() {
    let game: Game = serde_json::from_value(released_json("game")).unwrap();
    let mut written = serde_json::to_value(game).unwrap();
    for change in written["moves"].as_array_mut().unwrap().iter_mut().flat_map(|each| each.as_array_mut().unwrap()) {
        change.as_array_mut().unwrap().truncate(5);
    }
    assert!(keeps(&written, &released_json("game")), "{written}");
}

#[test]
fn verdicts() {
    let [none, unique, multiple]: [Verdict; 3] = released("verdicts");
    assert_eq!(none, Verdict::None);
    assert_eq!(solutions(&unique), ["123231312"]);
    assert_eq!(solutions(&multiple), ["123231312", "123312231"]);
}

#[test]
fn diagnoses() {
    let clash: Diagnosis = released("clash");
    assert_eq!((clash.verdict, clash.complete), (Verdict::None, true));
    assert_eq!(clash.clash, Some("3:0,0L,0L,1,0,0,0,0,0".parse().unwrap()));
    let misread = Repair { remove: Clue::Digit(cell(1, 0), 1), add: Some(Clue::Digit(cell(1, 0), 2)) };
    let extra = Repair { remove: Clue::Sign(Sign { smaller: cell(0, 1), larger: cell(0, 2) }), add: None };
    assert_eq!((clash.repairs.len(), clash.repairs[1], clash.repairs[5]), (6, misread, extra));

    let open: Diagnosis = released("open");
    assert_eq!(solutions(&open.verdict), ["123231312", "123312231"]);
    assert_eq!(open.clash, None);
    assert_eq!(open.open, [cell(1, 0), cell(1, 1), cell(1, 2), cell(2, 0), cell(2, 1), cell(2, 2)]);
}

#[test]
fn a_walkthrough_of_the_last_cell() {
    let walkthrough: Walkthrough = released("walkthrough");
    assert_eq!((walkthrough.level, walkthrough.ending), (Some(Level::Easy), Ending::Solved));
    let [hint] = &walkthrough.hints[..] else { panic!("not one hint") };
    assert_eq!(hint.nudge.targets, [cell(2, 2)]);
    let [step] = &hint.steps[..] else { panic!("not one step") };
    assert_eq!((step.technique, step.place), (Technique::OnlyNumber, Some((cell(2, 2), 2))));
    assert_eq!(step.text(), "Row 3 has every number except 2, so row 3, column 3 is 2.");
    assert_eq!(step.scenes[0].lines, [Line::Row(2)]);
}

#[test]
fn a_what_if() {
    let step: Step = released("what-if");
    assert_eq!((step.technique, step.place, step.scenes.len()), (Technique::WhatIf, None, 4));
    assert_eq!(step.remove, [(cell(0, 0), Digits::only(3))]);
    let scene = &step.scenes[1];
    assert_eq!((&scene.targets, &scene.cells), (&vec![cell(1, 0)], &vec![cell(0, 0)]));
    assert_eq!(scene.signs, [Sign { smaller: cell(0, 0), larger: cell(1, 0) }]);
    assert_eq!(scene.supposed, [(cell(0, 0), Digits::only(3)), (cell(1, 0), Digits::from_iter([3, 4]))]);
}
