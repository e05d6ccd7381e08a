//! The step that places a number, as scenes.

use super::tell::{Lead, held_by_lines};
use super::{Scene, Step, catalogue};
use crate::hint::Placement;
use crate::logic::single::Single;
use crate::logic::{Grounds, Reason};
use crate::{Cell, Digits, Line, Position};

pub fn tell(position: &Position, placement: &Placement) -> Step {
    let Single { cell, digit, line } = placement.single;
    let scenes = match line {
        Some(line) => only_place(position, placement, line),
        None => only_number(position, placement),
    };
    Step { technique: placement.single.technique(), place: Some((cell, digit)), remove: Vec::new(), scenes }
}

/// For a hint whose steps before the single are all routine.
pub fn lead(placement: &Placement, step: &Step, trims: &[Step]) -> Lead {
    let single = placement.single;
    let spotlight = |scene: Scene| match single.line {
        Some(line) => scene.along([line]),
        None => scene.about([single.cell]),
    };
    let nudge = spotlight(Scene::saying(catalogue::single_nudge(single, !trims.is_empty())));
    let idea = if trims.is_empty() {
        let idea = Scene::saying(catalogue::single_idea(single)).about([single.cell]);
        step.scenes.iter().cloned().fold(idea, |idea, scene| {
            idea.on(Grounds { cells: scene.cells, lines: scene.lines, signs: scene.signs }).striking(scene.ruled_out)
        })
    } else {
        let scenes = trims.iter().chain([step]).flat_map(|step| &step.scenes);
        let signs = scenes.flat_map(|scene| scene.signs.clone()).collect();
        spotlight(Scene::saying(catalogue::trimmed_single_idea(single))).on(Grounds { signs, ..Grounds::default() })
    };
    Lead { nudge, idea }
}

fn only_number(position: &Position, placement: &Placement) -> Vec<Scene> {
    let Single { cell, digit, .. } = placement.single;
    let rivals = position.size().digits() - Digits::only(digit);
    let about = |text, struck: Digits| Scene::saying(text).about([cell]).striking([(cell, struck)]);
    if let Some(line) = placement.full_line(position) {
        return vec![about(catalogue::last_in_line(line, cell, digit), rivals).on(holders(position, line, rivals))];
    }
    let noted = placement.noted.first().map_or(Digits::NONE, |&(_, digits)| digits);
    let by_signs = placement.chains.iter().fold(Digits::NONE, |all, chain| all | chain.excluded()) & rivals;
    let taken = rivals - noted - by_signs;
    let held = held_by_lines(position, cell, taken);
    let seen = |scene: Scene| {
        cell.lines()
            .into_iter()
            .zip(held)
            .fold(scene, |scene, (line, digits)| scene.on(holders(position, line, digits)))
    };
    if placement.chains.is_empty() && !noted.is_empty() {
        return vec![seen(about(catalogue::left_by_notes(cell, digit, noted, held), rivals))];
    }
    if let [chain] = placement.chains[..]
        && by_signs == rivals
    {
        return vec![about(catalogue::cell_is_forced(chain), rivals).on(chain.grounds(position.puzzle()))];
    }
    let mut scenes = Vec::new();
    for &chain in &placement.chains {
        let text = catalogue::cell_is_limited(chain, scenes.is_empty());
        scenes.push(about(text, chain.excluded() & rivals).on(chain.grounds(position.puzzle())));
    }
    if !taken.is_empty() {
        scenes.push(seen(about(catalogue::sees_digits(cell, held, scenes.is_empty()), taken)));
    }
    conclude(scenes, about(catalogue::number_left(digit, noted), noted))
}

fn only_place(position: &Position, placement: &Placement, line: Line) -> Vec<Scene> {
    let Single { cell, digit, .. } = placement.single;
    let along = |text, shut: &[Cell]| {
        Scene::saying(text).along([line]).striking(shut.iter().map(|&cell| (cell, Digits::only(digit))))
    };
    let mut reasons = Vec::new();
    let crossed: Vec<Cell> = placement.crossed(position, line).collect();
    if !crossed.is_empty() {
        let cells = crossed.iter().flat_map(|&cell| holders(position, line.crossing(cell), Digits::only(digit)).cells);
        let grounds = Grounds { cells: cells.collect(), ..Grounds::default() };
        reasons.push(along(catalogue::crossing_lines_have_it(line, digit, &crossed), &crossed).on(grounds));
    }
    for alike in placement.alike_chains() {
        let cells: Vec<Cell> = alike.iter().map(|chain| chain.route.to).collect();
        let scene = along(catalogue::chains_shut_it_out(line, digit, &cells, alike[0], reasons.is_empty()), &cells);
        reasons.push(alike.iter().fold(scene, |scene, chain| scene.on(chain.grounds(position.puzzle()))));
    }
    let noted: Vec<Cell> = placement.noted.iter().map(|&(cell, _)| cell).collect();
    if reasons.is_empty() {
        let text = match noted[..] {
            [] => catalogue::last_in_line(line, cell, digit),
            _ => catalogue::placed_by_notes(line, cell, digit, &noted),
        };
        return vec![along(text, &noted).about([cell])];
    }
    conclude(reasons, along(catalogue::place_left(line, cell, &noted), &noted).about([cell]))
}

/// The conclusion shares the last scene, by which time every rival is drawn struck out.
fn conclude(mut scenes: Vec<Scene>, conclusion: Scene) -> Vec<Scene> {
    let struck: Vec<_> = scenes.iter().flat_map(|scene| scene.ruled_out.clone()).collect();
    let last = scenes.pop().unwrap_or_default().then(conclusion).striking(struck);
    scenes.push(last);
    scenes
}

/// The cells of a line that hold these digits.
fn holders(position: &Position, line: Line, digits: Digits) -> Grounds {
    let holds = |cell: &Cell| position.digit(*cell).is_some_and(|digit| digits.contains(digit));
    let lines = if digits.is_empty() { Vec::new() } else { vec![line] };
    Grounds { cells: line.cells(position.size()).filter(holds).collect(), lines, signs: Vec::new() }
}
