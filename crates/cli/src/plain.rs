//! Output for people.

use std::io::{self, Write};

use futoshiki::text::draw;
use futoshiki::{
    Diagnosis, Ending, Level, Position, Puzzle, Step, Suspect, Verdict, Walkthrough, describe_ending, describe_verdict,
};

use crate::Out;
use crate::reading::Reading;

pub fn clues(puzzle: &Puzzle) -> String {
    draw(puzzle, |cell| puzzle.given(cell))
}

pub fn verdict(out: &mut Out, Reading { puzzle, .. }: &Reading, verdict: &Verdict) -> io::Result<()> {
    let more = match verdict {
        Verdict::None => " `futoshiki diagnose` looks for the slip.",
        Verdict::Unique(_) => "",
        Verdict::Multiple(_) => " Here are two.",
    };
    writeln!(out, "{}{more}", describe_verdict(verdict))?;
    for (index, solution) in verdict.solutions().iter().enumerate() {
        let between = if index > 0 { "\nOr:\n" } else { "" };
        write!(out, "{between}\n{}", draw(puzzle, |cell| Some(solution.digit(cell))))?;
    }
    Ok(())
}

pub fn made(out: &mut Out, puzzle: &Puzzle, level: Level, origin: &str) -> io::Result<()> {
    write!(out, "# {} {level}, {origin}\n{}", puzzle.size(), clues(puzzle))
}

pub fn steps(out: &mut Out, reading: &Reading, walkthrough: &Walkthrough) -> io::Result<()> {
    let puzzle = &reading.puzzle;
    if walkthrough.ending == Ending::NoSolution {
        return diagnosis(out, reading, &reading.diagnose());
    }
    if let Some(level) = walkthrough.level {
        writeln!(out, "Level: {level}\n")?;
    }
    writeln!(out, "{}", clues(puzzle))?;
    let mut position = Position::new(puzzle.clone());
    for (number, hint) in (1..).zip(&walkthrough.hints) {
        // Where the last step is the key one, it is its own summary.
        let idea = (hint.key + 1 < hint.steps.len()).then(|| hint.idea.text.clone());
        for (index, text) in idea.into_iter().chain(hint.steps.iter().map(Step::text)).enumerate() {
            let label = if index == 0 { format!("{number}.") } else { String::new() };
            writeln!(out, "{label:>3} {text}")?;
        }
        for step in &hint.steps {
            step.apply(&mut position);
        }
    }
    write!(out, "\n{}\n\n{}", describe_ending(&walkthrough.ending), draw(puzzle, |cell| position.digit(cell)))
}

pub fn diagnosis(out: &mut Out, Reading { puzzle, .. }: &Reading, diagnosis: &Diagnosis) -> io::Result<()> {
    if let Verdict::Unique(_) = diagnosis.verdict {
        return writeln!(out, "Nothing is wrong: this puzzle has exactly one solution.");
    }
    writeln!(out, "{}", describe_verdict(&diagnosis.verdict))?;
    if let Some(summary) = diagnosis.summary() {
        writeln!(out, "{}", summary.text)?;
        match &diagnosis.clash {
            Some(clash) if !summary.targets.is_empty() || !summary.signs.is_empty() => {
                write!(out, "\n{}", clues(clash))?
            }
            Some(_) => {}
            None if diagnosis.is_sparse => {}
            None => {
                let settled = |cell| {
                    Some(diagnosis.verdict.solutions().first()?.digit(cell)).filter(|_| !diagnosis.open.contains(&cell))
                };
                write!(out, "The dots are the open cells:\n\n{}", draw(puzzle, settled))?;
            }
        }
    }
    let suspects = diagnosis.suspects();
    if !suspects.is_empty() {
        writeln!(out, "\nCheck these against your paper, likeliest first:")?;
    }
    for each in &suspects {
        suspect(out, puzzle, each)?;
    }
    if !diagnosis.complete {
        writeln!(out, "\nThe search reached its limit, so it may have missed the slip.")?;
    } else if suspects.is_empty() && !diagnosis.is_sparse {
        writeln!(out, "\nNo single change to a clue leaves exactly one solution.")?;
    }
    Ok(())
}

/// The question, then the places that a board would mark, or the mended puzzle.
fn suspect(out: &mut Out, puzzle: &Puzzle, suspect: &Suspect) -> io::Result<()> {
    writeln!(out, "- {}", suspect.question().text)?;
    match suspect {
        Suspect::MissedSign(gaps) if gaps.len() > 1 => {
            gaps.iter().try_for_each(|[first, second]| writeln!(out, "  between {first} and {second}"))
        }
        Suspect::MissedDigit(cells) if cells.len() > 1 => cells.iter().try_for_each(|cell| writeln!(out, "  {cell}")),
        // The question names a lone place itself.
        Suspect::MissedSign(_) | Suspect::MissedDigit(_) => Ok(()),
        Suspect::Slip(repair) => writeln!(out, "  {}", repair.applied_to(puzzle)),
    }
}
