//! Verdicts and diagnoses, for people.

use std::io::{self, Write};

use futoshiki::text::draw;
use futoshiki::{Diagnosis, Finding, Puzzle, Suspect, Target, Verdict};
use futoshiki_messages::{Message, message};

use crate::loaded::LoadedPuzzle;
use crate::output::{Out, say, words};

pub fn draw_clues(puzzle: &Puzzle) -> String {
    draw(puzzle, |cell| puzzle.given(cell))
}

pub fn verdict(out: &mut Out, LoadedPuzzle { puzzle, .. }: &LoadedPuzzle, verdict: &Verdict) -> io::Result<()> {
    let headline = match verdict {
        Verdict::None => message!("cli-no-solution", verdict = verdict.message()),
        Verdict::Unique(_) => verdict.message(),
        Verdict::Multiple(_) => message!("cli-several-solutions", verdict = verdict.message()),
    };
    say(out, &headline)?;
    for (index, solution) in verdict.solutions().iter().enumerate() {
        if index > 0 {
            start_paragraph(out, &message!("cli-other-solution"))?;
        }
        write!(out, "\n{}", draw(puzzle, |cell| Some(solution.digit(cell))))?;
    }
    Ok(())
}

pub fn diagnosis(out: &mut Out, LoadedPuzzle { puzzle, .. }: &LoadedPuzzle, diagnosis: &Diagnosis) -> io::Result<()> {
    if let Verdict::Unique(_) = diagnosis.verdict {
        return say(out, &message!("cli-nothing-wrong"));
    }
    say(out, &diagnosis.verdict.message())?;
    if let Some(finding) = diagnosis.finding() {
        print_finding(out, puzzle, diagnosis, &finding)?;
    }
    let suspects = diagnosis.suspects();
    if !suspects.is_empty() {
        start_paragraph(out, &message!("cli-suspects"))?;
    }
    for suspect in &suspects {
        print_suspect(out, puzzle, suspect)?;
    }
    if !diagnosis.complete {
        start_paragraph(out, &message!("cli-search-cut-short"))?;
    } else if suspects.is_empty() && !diagnosis.is_sparse {
        start_paragraph(out, &message!("cli-no-single-repair"))?;
    }
    Ok(())
}

fn start_paragraph(out: &mut Out, message: &Message) -> io::Result<()> {
    writeln!(out)?;
    say(out, message)
}

/// Prints the finding, and draws the clashing clues or the open cells if it points at any.
fn print_finding(out: &mut Out, puzzle: &Puzzle, diagnosis: &Diagnosis, finding: &Finding) -> io::Result<()> {
    say(out, &finding.message)?;
    match (&diagnosis.clash, diagnosis.verdict.solutions().first()) {
        (Some(clash), _) if !finding.clues.is_empty() => write!(out, "\n{}", draw_clues(clash)),
        (None, Some(solution)) if !finding.cells.is_empty() => {
            let settled = |cell| (!finding.cells.contains(&cell)).then(|| solution.digit(cell));
            say(out, &message!("cli-open-cells"))?;
            write!(out, "\n{}", draw(puzzle, settled))
        }
        _ => Ok(()),
    }
}

/// Prints the question, and under it the mended puzzle or the places where a clue may have been missed.
fn print_suspect(out: &mut Out, puzzle: &Puzzle, suspect: &Suspect) -> io::Result<()> {
    writeln!(out, "- {}", words(&suspect.finding().message))?;
    if let Suspect::Slip(repair) = suspect {
        return writeln!(out, "  {}", repair.applied_to(puzzle));
    }
    match &suspect.missed_at()[..] {
        // The question has already named a lone place.
        [_] => Ok(()),
        places => places.iter().try_for_each(|&place| writeln!(out, "  {}", words(&name_of(place)))),
    }
}

fn name_of(place: Target) -> Message {
    match place {
        Target::Cell(cell) => cell.name(),
        Target::Gap(gap) => {
            let [first, second] = gap.cells();
            message!("cli-between-cells", first = first.name(), second = second.name())
        }
    }
}
