//! Measures how often the reader is right, by size, by kind of picture and by style.

use futoshiki::Size;

use crate::simulate::{Medium, Theme};
use crate::{Materials, SeededRng, Trial, TrialOutcome};

/// The styles that get a row of screenshots each.
const THEMES: [(Theme, &str); 6] = [
    (Theme::Italic, "Italic"),
    (Theme::Discs, "Clues on discs"),
    (Theme::RoundCells, "Round cells"),
    (Theme::LightOnDark, "Light on dark"),
    (Theme::Hairlines, "Hairlines"),
    (Theme::OwnApp, "This app's look"),
];

/// What came of one picture.
struct TrialSummary {
    size: Size,
    medium: Medium,
    outcome: TrialOutcome,
    /// How many digits were handwritten.
    written: usize,
    /// How many of those were read correctly, as the person's own.
    legible: usize,
}

impl TrialSummary {
    fn of(trial: &Trial) -> Self {
        let (result, medium) = (trial.read(), trial.conditions.medium);
        let written: Vec<_> = trial.truth.entries().filter(|_| medium != Medium::Screen).collect();
        let read = result.iter().flat_map(|scan| scan.position.entries());
        let legible = read.filter(|entry| written.contains(entry)).count();
        Self { size: trial.truth.size(), medium, outcome: trial.outcome(&result), written: written.len(), legible }
    }
}

/// Prints a table of outcomes, for this many pictures of each size, and then of each style.
pub fn accuracy(materials: &Materials, pictures: usize, seed: u64) {
    println!(
        "| Kind | Pictures | Exact | Exact and sure | Wrong, not sure | Refused | Wrong and sure | Handwriting read |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: | --: |");
    let (mut rng, mut summaries) = (SeededRng::new(seed), Vec::new());
    for size in Size::all() {
        summaries.extend((0..pictures).map(|_| TrialSummary::of(&Trial::random(size, materials, rng.seed()))));
        print_row(&size.to_string(), &summaries, |summary| summary.size == size);
    }
    for size in Size::all() {
        print_row(&format!("Photos, {size}"), &summaries, |summary| {
            summary.size == size && summary.medium == Medium::Photo
        });
    }
    print_row("Screenshots", &summaries, |summary| summary.medium == Medium::Screen);
    print_row("Photos", &summaries, |summary| summary.medium == Medium::Photo);
    print_row("Paper, clean", &summaries, |summary| summary.medium != Medium::Screen && summary.written == 0);
    print_row("Paper, written in", &summaries, |summary| summary.written > 0);
    print_row("All", &summaries, |_| true);
    for (theme, name) in THEMES {
        let sizes: Vec<Size> = Size::all().collect();
        let trials =
            sizes.iter().cycle().take(pictures).map(|&size| Trial::screenshot(size, theme, materials, rng.seed()));
        print_row(name, &trials.map(|trial| TrialSummary::of(&trial)).collect::<Vec<_>>(), |_| true);
    }
}

fn print_row(name: &str, summaries: &[TrialSummary], belongs: impl Fn(&TrialSummary) -> bool) {
    let summaries = || summaries.iter().filter(|summary| belongs(summary));
    let count = |outcome| summaries().filter(|summary| summary.outcome == outcome).count();
    let all = summaries().count();
    println!(
        "| {name} | {all} | {} | {} | {} | {} | {} | {} |",
        percent(count(TrialOutcome::Sure) + count(TrialOutcome::Exact), all),
        percent(count(TrialOutcome::Sure), all),
        count(TrialOutcome::Doubted),
        count(TrialOutcome::Refused),
        count(TrialOutcome::Misread),
        percent(summaries().map(|summary| summary.legible).sum(), summaries().map(|summary| summary.written).sum()),
    );
}

fn percent(part: usize, whole: usize) -> String {
    if whole == 0 { String::new() } else { format!("{:.1}%", 100.0 * part as f64 / whole as f64) }
}
