//! Gets a puzzle ready to play or print.

use futoshiki::{Date, GenerateError, Level, Puzzle, Size, Solution, Verdict};
use serde::{Deserialize, Serialize};

/// How many days back a linked puzzle is compared with the dailies.
const DAILIES_RECOGNISED: i32 = 370;
const TRIES_AT_A_NEW_PUZZLE: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    pub size: Size,
    pub level: Level,
}

impl Kind {
    /// A 3×3 can be solved, but is not generated.
    pub fn sizes() -> impl Iterator<Item = Size> {
        Size::all().skip(1)
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.size, self.level)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a message is made, sent and dropped")]
pub enum Order {
    /// Just what the seed gives.
    Seeded {
        kind: Kind,
        seed: u64,
    },
    /// A good one to play, and none with a [`fingerprint`] in `had`.
    Fresh {
        kind: Kind,
        seed: u64,
        had: Vec<u32>,
    },
    /// One that needs the idea of the lesson with this id.
    Needing {
        lesson: String,
        seed: u64,
    },
    Daily(Date),
    /// A puzzle from elsewhere, which may be a daily up to this date.
    Given {
        puzzle: Puzzle,
        latest_daily: Option<Date>,
    },
}

/// A proper puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub level: Level,
    /// The day whose daily it is.
    pub daily: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NoDeal {
    Improper {
        puzzle: Box<Puzzle>,
        verdict: Box<Verdict>,
    },
    /// With the cause.
    NotMade(String),
}

impl From<GenerateError> for NoDeal {
    fn from(error: GenerateError) -> Self {
        Self::NotMade(error.to_string())
    }
}

/// FNV-1a. The codes of printed sets depend on it, so it never changes.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

pub fn deal(order: Order) -> Result<Deal, NoDeal> {
    match order {
        Order::Seeded { kind, seed } => solved(futoshiki::generate(kind.size, kind.level, seed)?, kind.level, None),
        Order::Fresh { kind, seed, had } => {
            let has_had = |puzzle: &Puzzle| had.contains(&fingerprint(&puzzle.to_string()));
            solved(futoshiki::pick(kind.size, kind.level, seed, &has_had)?, kind.level, None)
        }
        Order::Needing { lesson, seed } => {
            let puzzle =
                futoshiki::puzzle_needing(&lesson, seed).ok_or(NoDeal::NotMade("none needed that idea".to_owned()))?;
            deal(Order::Given { puzzle, latest_daily: None })
        }
        Order::Daily(date) => solved(futoshiki::daily(date)?, futoshiki::daily_kind(date).1, Some(date)),
        Order::Given { puzzle, latest_daily } => {
            let level = futoshiki::grade(&puzzle).unwrap_or(Level::Beyond);
            let daily = latest_daily.and_then(|latest| date_of(&puzzle, level, latest));
            solved(puzzle, level, daily)
        }
    }
}

/// A seed that repeats an earlier puzzle of the set gives way to another. Printed codes depend on which.
pub fn set(orders: Vec<Order>) -> Vec<Result<Deal, NoDeal>> {
    let mut deals: Vec<Result<Deal, NoDeal>> = Vec::new();
    for order in orders {
        let dealt = match order {
            Order::Seeded { kind, seed } => {
                let mut tries =
                    (0..TRIES_AT_A_NEW_PUZZLE).map(|again| deal(Order::Seeded { kind, seed: seed + (again << 32) }));
                tries.find(|dealt| dealt.is_err() || !deals.contains(dealt))
            }
            _ => None,
        };
        deals.push(dealt.unwrap_or_else(|| deal(order)));
    }
    deals
}

fn solved(puzzle: Puzzle, level: Level, daily: Option<Date>) -> Result<Deal, NoDeal> {
    match futoshiki::solve(&puzzle) {
        Verdict::Unique(solution) => Ok(Deal { puzzle, solution, level, daily }),
        verdict => Err(NoDeal::Improper { puzzle: puzzle.into(), verdict: verdict.into() }),
    }
}

fn date_of(puzzle: &Puzzle, level: Level, latest: Date) -> Option<Date> {
    (0..DAILIES_RECOGNISED)
        .filter_map(|days| latest.plus_days(-days))
        .filter(|&date| futoshiki::daily_kind(date) == (puzzle.size(), level))
        .find(|&date| futoshiki::daily(date).is_ok_and(|daily| daily == *puzzle))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_holds_no_puzzle_twice() {
        let order = Order::Seeded { kind: Kind { size: Size::new(4).unwrap(), level: Level::Hard }, seed: 1 };
        let deals = set(vec![order.clone(); 3]);
        assert_eq!(deals[0], deal(order));
        assert!(deals[1] != deals[0] && deals[2] != deals[0] && deals[2] != deals[1]);
    }
}
