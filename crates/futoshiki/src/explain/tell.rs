//! Turns the plan of an idea into its three rungs.

use futoshiki_messages::{Message, message};

use super::steps::proof_steps;
use super::{Conclusion, Idea, Shortcut};
use crate::hint::{LastMove, Plan};
use crate::scene::{Names, Narration, Narrator, all_of, one_of, range};
use crate::techniques::{Explained, Nudge};
use crate::{Cell, CellNotes, Digits, HintScene, NoteRole, RuledOutBy, StruckNote};

pub(crate) fn tell(plan: &Plan) -> Idea {
    let (position, conclusion) = (&plan.position, conclusion_of(plan));
    let counting = Names::counting(position);
    what_sentences(plan, &conclusion, &counting);
    let is_tiny = matches!(&why(plan, &counting).scenes[..], [only] if only.signs.is_empty());
    let names = Names::chosen_from(counting, is_tiny);

    let mut what = HintScene { sentences: what_sentences(plan, &conclusion, &names), ..HintScene::default() };
    what.letters = names.letters();
    let narration = why(plan, &names);
    show_conclusion(&mut what, &conclusion, &narration);
    let Nudge { sentence, lines } = plan.last.explained().nudge(position, &narration.scenes);
    Idea {
        technique: plan.technique(),
        lesson: plan.lesson(),
        where_to_look: HintScene { sentences: vec![sentence], lines, ..HintScene::default() },
        what,
        conclusion,
        letters: names.letters(),
        shortcut: plan.shortcut.map(|(cell, digit)| Shortcut { cell, digit }),
        effort: plan.effort,
        steps: proof_steps(plan, &narration),
        why: narration.scenes,
    }
}

fn why(plan: &Plan, names: &Names<'_>) -> Narration {
    let mut narrator = Narrator::new(&plan.position, names, &plan.chains, plan.leaves_notes);
    plan.last.explained().why(&mut narrator);
    narrator.finish()
}

fn conclusion_of(plan: &Plan) -> Conclusion {
    match plan.last {
        LastMove::Repeat(repeat) => Conclusion::RuleOut(vec![(repeat.cell, Digits::only(repeat.digit))]),
        _ => plan.place().map_or_else(|| Conclusion::RuleOut(plan.last_removals()), |(c, d)| Conclusion::Place(c, d)),
    }
}

fn what_sentences(plan: &Plan, conclusion: &Conclusion, names: &Names<'_>) -> Vec<Message> {
    let explained = plan.last.explained();
    let losses = match conclusion {
        Conclusion::Place(..) => &[][..],
        Conclusion::RuleOut(losses) => losses,
    };
    let of_cell = |&(cell, digits): &(Cell, Digits)| match explained.limit_on(cell) {
        Some((direction, limit)) => {
            let range = range(plan.position.size(), direction, limit);
            message!("what-limit", cell = names.cell(cell), range, digits = all_of(digits.iter()))
        }
        None => message!("what-rule-out", cell = names.cell(cell), digits = one_of(digits.iter())),
    };
    explained.what(names, losses).map_or_else(|| losses.iter().map(of_cell).collect(), |sentence| vec![sentence])
}

/// The second rung shows what changes, and none of the grounds.
fn show_conclusion(what: &mut HintScene, conclusion: &Conclusion, narration: &Narration) {
    let losses = match conclusion {
        &Conclusion::Place(cell, digit) => return (what.targets, what.place) = (vec![cell], Some((cell, digit))),
        Conclusion::RuleOut(losses) => losses,
    };
    let final_notes = narration.scenes.last().into_iter().flat_map(|scene| &scene.notes);
    for &(cell, digits) in losses {
        let struck = final_notes.clone().filter(|notes| notes.cell == cell).flat_map(|notes| &notes.struck);
        let unlinked = |note: &StruckNote| StruckNote { role: NoteRole::New, link_from: None, ..note.clone() };
        let is_concluded = |note: &&StruckNote| digits.contains(note.digit) || note.cause == RuledOutBy::Scene;
        let struck = struck.filter(is_concluded).map(unlinked).collect();
        what.targets.push(cell);
        what.notes.push(CellNotes { cell, options: None, stressed: Digits::NONE, struck });
    }
}

impl LastMove {
    fn explained(&self) -> &dyn Explained {
        match self {
            Self::Place(single) => single,
            Self::RuleOut(deduction) => deduction.explained(),
            Self::Reveal(reveal) => reveal,
            Self::Repeat(repeat) => repeat,
        }
    }
}
