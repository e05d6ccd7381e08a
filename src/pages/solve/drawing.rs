//! What the Solve page's board shows.

use futoshiki::{Diagnosis, Position, Verdict, Walkthrough};

use super::desk::{Desk, Showing};
use crate::components::picture::{Ink, Picture};
use crate::components::reason;

pub fn picture(desk: Desk) -> Picture {
    let position = desk.position.get();
    let mut picture = Picture::of(&position);
    desk.showing.with(|showing| match showing {
        Showing::Editor | Showing::Failure(_) => {
            picture.mark_conflicts(&position);
            picture.change(desk.cursor.get(), |look| look.is_selected = true);
        }
        Showing::Solution(solution) => picture.fill(solution),
        Showing::Broken(diagnosis) => picture = broken(desk, &Position::new(position.puzzle().clone()), diagnosis),
        Showing::Mistake(cells) if desk.turned.get() => picture.mark_wrong(cells),
        Showing::Mistake(_) => {}
        Showing::Steps(walkthrough) => picture = steps(desk, &position, walkthrough),
    });
    picture
}

fn broken(desk: Desk, clues: &Position, diagnosis: &Diagnosis) -> Picture {
    let mut picture = Picture::of(clues);
    if let Some(repair) = desk.detail.get().and_then(|index| diagnosis.repairs.get(index)) {
        picture.show(&repair.question());
        return picture;
    }
    if let Verdict::Multiple(solutions) = &diagnosis.verdict {
        let shown = usize::from(desk.turned.get());
        picture.fill(&solutions[shown]);
        for cell in solutions[0].differences(&solutions[1]) {
            picture.change(cell, |look| look.rival = Some(solutions[1 - shown].digit(cell)));
        }
    }
    diagnosis.summary().iter().for_each(|summary| picture.show(summary));
    picture.mark_conflicts(clues);
    picture
}

fn steps(desk: Desk, start: &Position, walkthrough: &Walkthrough) -> Picture {
    let draw = |position: &Position| {
        let mut picture = Picture::of(position);
        let found = position.entries().filter(|&(cell, _)| start.digit(cell).is_none());
        found.for_each(|(cell, _)| picture.change(cell, |look| look.ink = Ink::Found));
        picture
    };
    let (step, mut position) = (desk.step.get(), start.clone());
    walkthrough.hints.iter().take(step).flat_map(|hint| &hint.steps).for_each(|step| step.apply(&mut position));
    match walkthrough.hints.get(step) {
        Some(hint) => reason::picture(&position, hint, desk.detail.get(), &draw),
        None => draw(&position),
    }
}
