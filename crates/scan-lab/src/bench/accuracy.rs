//! Outcomes by size and by kind of picture.

use futoshiki::Size;

use crate::simulate::Medium;
use crate::{Materials, Outcome, SeededRng, Trial};

/// What came of one picture.
struct Record {
    size: Size,
    medium: Medium,
    outcome: Outcome,
    /// How many digits were handwritten, and how many of those were read as the person's own.
    written: usize,
    legible: usize,
}

impl Record {
    fn of(trial: &Trial) -> Self {
        let (result, medium) = (trial.read(), trial.conditions.medium);
        let written: Vec<_> = trial.truth.entries().filter(|_| medium != Medium::Screen).collect();
        let read = result.iter().flat_map(|scan| scan.position.entries());
        let legible = read.filter(|entry| written.contains(entry)).count();
        Self { size: trial.truth.size(), medium, outcome: trial.outcome(&result), written: written.len(), legible }
    }
}

/// Prints a table of outcomes, for this many pictures of each size.
pub fn accuracy(materials: &Materials, pictures: usize, seed: u64) {
    println!(
        "| Kind | Pictures | Exact | Exact and sure | Wrong, not sure | Refused | Wrong and sure | Handwriting read |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: | --: |");
    let (mut rng, mut records) = (SeededRng::new(seed), Vec::new());
    for size in Size::all() {
        records.extend((0..pictures).map(|_| Record::of(&Trial::random(size, materials, rng.seed()))));
        print_row(&size.to_string(), &records, |record| record.size == size);
    }
    print_row("Screenshots", &records, |record| record.medium == Medium::Screen);
    print_row("Paper, clean", &records, |record| record.medium != Medium::Screen && record.written == 0);
    print_row("Paper, written in", &records, |record| record.written > 0);
    print_row("All", &records, |_| true);
}

fn print_row(name: &str, records: &[Record], belongs: impl Fn(&Record) -> bool) {
    let records = || records.iter().filter(|record| belongs(record));
    let count = |outcome| records().filter(|record| record.outcome == outcome).count();
    let all = records().count();
    println!(
        "| {name} | {all} | {} | {} | {} | {} | {} | {} |",
        percent(count(Outcome::Sure) + count(Outcome::Exact), all),
        percent(count(Outcome::Sure), all),
        count(Outcome::Doubted),
        count(Outcome::Refused),
        count(Outcome::Misread),
        percent(records().map(|record| record.legible).sum(), records().map(|record| record.written).sum()),
    );
}

fn percent(part: usize, whole: usize) -> String {
    if whole == 0 { String::new() } else { format!("{:.1}%", 100.0 * part as f64 / whole as f64) }
}
