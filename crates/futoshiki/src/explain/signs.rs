//! Routine trims by signs and chains, as scenes.

use super::tell::{held_by_lines, removals};
use super::{Scene, Step, catalogue};
use crate::logic::chain::Chain;
use crate::logic::{Deduction, MOST_SIGNS, Reason};
use crate::{Cell, Digits, Line, Position, Technique};

/// Where a chain's limit comes from.
#[derive(Clone, Copy)]
pub enum Source {
    /// It is only the end of the range.
    Bare,
    /// The first cell holds that digit.
    Placed,
    /// The first cell sees the digits that gave the chain before it the same limit.
    Likewise,
    /// The first cell's options show it.
    Options {
        /// Whether the scene before has just given that cell a limit.
        just_trimmed: bool,
        /// The digits next to the limit that are out only because the cell's row, or else its column, has them.
        held: [Digits; 2],
    },
    /// Notes or earlier steps give the first cell a looser limit, and its row or column tightens it.
    Tightened {
        /// The digits beyond the looser limit.
        gone: Digits,
        /// Those between the two limits, in its row and in its column.
        held: [Digits; 2],
    },
}

/// Tells as many of the deductions after the `earlier` as make one step, and says how many that is.
pub fn tell(position: &Position, earlier: &[Deduction], deductions: &[Deduction]) -> (Step, usize) {
    let mut signs = 0;
    let chains = deductions.iter().map_while(Deduction::as_chain).take_while(|chain| {
        signs += usize::from(chain.route.steps);
        signs <= MOST_SIGNS
    });
    let chains: Vec<Chain> = chains.collect();
    let (told, scenes, is_chain) = match alike(position, &chains) {
        together @ [first, _, ..] => (together, vec![tell_together(position, together)], first.route.steps > 1),
        _ => {
            let linked = links(position, &chains);
            let is_chain = linked.iter().any(|chain| chain.route.steps > 1)
                || linked.windows(2).any(|pair| carries_on(pair[0], pair[1]));
            (linked, tell_links(position, earlier, linked), is_chain)
        }
    };
    let technique = if is_chain { Technique::Chain } else { Technique::Sign };
    (Step { technique, place: None, remove: removals(position, &deductions[..told.len()]), scenes }, told.len())
}

/// The first chains that one sentence can cover: of one shape, plain to see, and just two unless they share a line.
fn alike<'a>(position: &Position, chains: &'a [Chain]) -> &'a [Chain] {
    let is_alike = |chain: &&Chain| chain.is_plain_to_see(position) && chain.shape() == chains[0].shape();
    let alike = &chains[..chains.iter().take_while(is_alike).count()];
    let in_line = |line: Line| alike.iter().take_while(|chain| line.contains(chain.route.to)).count();
    let [in_row, in_column] = chains[0].route.to.lines().map(in_line);
    &alike[..in_row.max(in_column).max(2).min(alike.len())]
}

/// The first chains, while each starts where the one before it ends, or repeats its reasoning.
fn links<'a>(position: &Position, chains: &'a [Chain]) -> &'a [Chain] {
    let follows = |pair: &&[Chain]| carries_on(pair[0], pair[1]) || is_likewise(position, pair[0], pair[1]);
    &chains[..1 + chains.windows(2).take_while(follows).count()]
}

fn carries_on(before: Chain, chain: Chain) -> bool {
    before.route.to == chain.route.from && before.route.slope == chain.route.slope
}

/// Whether both chains start at empty cells that the same placed digits give the same limit.
fn is_likewise(position: &Position, before: Chain, chain: Chain) -> bool {
    let is_held = |chain: Chain| {
        !chain.is_plain_to_see(position)
            && !position.unused(chain.route.from).meets(chain.route.slope.before(chain.limit))
    };
    (before.route.slope, before.limit) == (chain.route.slope, chain.limit) && is_held(before) && is_held(chain)
}

fn tell_together(position: &Position, chains: &[Chain]) -> Scene {
    let cells: Vec<Cell> = chains.iter().map(|chain| chain.route.to).collect();
    let line = cells[0].lines().into_iter().find(|line| line.contains(cells[1]));
    let text = catalogue::alike_chains(line, &cells, chains[0], position.size());
    chains.iter().fold(Scene::saying(text), |scene, &chain| trimming(scene, position, chain))
}

fn tell_links(start: &Position, earlier: &[Deduction], chains: &[Chain]) -> Vec<Scene> {
    let (mut position, mut scenes) = (start.clone(), Vec::new());
    let mut before = None;
    for &chain in chains {
        let source = match before.replace(chain) {
            Some(before) if !carries_on(before, chain) => Source::Likewise,
            before => source(&position, earlier, chain, before.is_some()),
        };
        let text = catalogue::chain(chain, source, position.size());
        scenes.push(trimming(Scene::saying(text), &position, chain));
        position.rule_out(chain.route.to, chain.excluded());
    }
    scenes
}

fn trimming(scene: Scene, position: &Position, chain: Chain) -> Scene {
    let to = chain.route.to;
    scene.on(chain.grounds(position.puzzle())).about([to]).striking([(to, position.options(to) & chain.excluded())])
}

fn source(position: &Position, earlier: &[Deduction], chain: Chain, just_trimmed: bool) -> Source {
    let (from, back) = (chain.route.from, chain.route.slope.reversed());
    if position.digit(from).is_some() {
        return Source::Placed;
    }
    if chain.is_bare {
        return Source::Bare;
    }
    let starts_alike =
        |other: Chain| (other.route.from, other.route.slope, other.limit) == (from, chain.route.slope, chain.limit);
    if !just_trimmed && earlier.iter().filter_map(Deduction::as_chain).any(starts_alike) {
        return Source::Options { just_trimmed, held: [Digits::NONE; 2] };
    }
    let gone = chain.route.slope.before(chain.limit) & position.size().digits();
    let noted = gone & position.ruled_out(from);
    let gap = if noted.is_empty() { gone } else { gone & back.before(back.first(noted)) };
    let held = held_by_lines(position, from, gap);
    if just_trimmed || noted.is_empty() || gap.is_empty() {
        Source::Options { just_trimmed, held }
    } else {
        Source::Tightened { gone: gone - gap, held }
    }
}
