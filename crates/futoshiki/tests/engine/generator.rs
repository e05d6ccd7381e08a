use futoshiki::{
    Date, GenerateError, Level, Position, Size, Technique, daily, daily_kind, generate, grade, walkthrough,
};

use crate::support::*;

#[test]
fn every_kind_is_proper_and_of_its_level_and_looks_printed() {
    for size in Size::all().skip(1) {
        for level in Level::PLAYABLE {
            for seed in 0..4 {
                let puzzle = generate(size, level, seed).unwrap();
                assert_eq!(grade(&puzzle), Some(level), "{puzzle}");
                let signs = puzzle.signs().count();
                assert!(
                    signs >= usize::from(size.get()) && (puzzle.clues().count() - signs) * 3 <= size.area(),
                    "{puzzle}"
                );
                let steps = walkthrough(&Position::new(puzzle.clone())).hints.into_iter().flat_map(|hint| hint.steps);
                let hardest = steps.map(|step| step.technique).max().unwrap();
                let allowed = match level {
                    Level::Easy | Level::Medium => Technique::OnlyNumber..=Technique::Chain,
                    Level::Hard => Technique::Peak..=Technique::Fork,
                    _ => Technique::Peak..=Technique::WhatIf,
                };
                assert!(allowed.contains(&hardest), "{puzzle} is {level} but uses {hardest}");
            }
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    assert_eq!(generate(size(3), Level::Easy, 0), Err(GenerateError::TooSmall));
    assert_eq!(generate(size(5), Level::Beyond, 0), Err(GenerateError::Beyond));
}

#[test]
fn the_week_climbs_from_monday() {
    let kinds = (21..28)
        .map(|day| daily_kind(Date::new(2026, 12, day).unwrap()))
        .map(|(size, level)| format!("{size} {level}"));
    assert_eq!(
        kinds.collect::<Vec<_>>(),
        ["4×4 Easy", "5×5 Easy", "5×5 Medium", "5×5 Hard", "6×6 Medium", "6×6 Hard", "6×6 Expert"]
    );
}

/// If this fails, a change has altered released dailies. Mend the change, never the digest.
#[test]
fn ten_years_of_dailies_never_change() {
    let first = Date::new(2026, 1, 1).unwrap();
    let ids = (0..3653).flat_map(|days| daily(first.plus_days(days).unwrap()).unwrap().to_string().into_bytes());
    let fnv1a =
        ids.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!(fnv1a, 11_128_268_119_128_177_827);
}
