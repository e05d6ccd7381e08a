//! Routine trims by signs and chains, as scenes.

use super::tell::removals;
use super::{Scene, Step, catalogue};
use crate::logic::chain::Chain;
use crate::logic::{Deduction, MOST_SIGNS, Reason};
use crate::{Cell, Digits, Position, Technique};

/// Where a chain's limit comes from.
#[derive(Clone, Copy)]
pub enum Source {
    /// It is only the end of the range.
    Bare,
    /// The first cell holds that digit.
    Placed,
    /// The first cell's options show it.
    Options {
        /// Whether the scene before has just given that cell a limit.
        just_trimmed: bool,
        /// The digits next to the limit that are out only because the cell's row, or else its column, has them.
        held: [Digits; 2],
    },
}

/// Tells as many of the first deductions as make one step, and says how many that is.
pub fn tell(position: &Position, deductions: &[Deduction]) -> (Step, usize) {
    let chains: Vec<Chain> = deductions.iter().map_while(Deduction::as_chain).collect();
    let (together, linked) = (bare_signs_in_one_line(&chains), links(&chains));
    let (told, scenes) = if together.len() > 1 {
        (together, vec![tell_together(position, together)])
    } else {
        (linked, tell_links(position, linked))
    };
    let is_chain = together.len() < 2 && told.iter().map(|chain| chain.route.steps).sum::<u8>() > 1;
    let technique = if is_chain { Technique::Chain } else { Technique::Sign };
    (Step { technique, place: None, remove: removals(position, &deductions[..told.len()]), scenes }, told.len())
}

/// The first chains, while each only shuts the same end of the range out of a cell of one line.
fn bare_signs_in_one_line(chains: &[Chain]) -> &[Chain] {
    let first = chains[0].route;
    let runs = first.to.lines().map(|line| {
        let alike = |chain: &&Chain| chain.is_one_bare_sign() && chain.route.slope == first.slope;
        chains.iter().take_while(alike).take_while(|chain| line.contains(chain.route.to)).count()
    });
    &chains[..runs[0].max(runs[1])]
}

/// The first chains, while each starts where the one before it ends.
fn links(chains: &[Chain]) -> &[Chain] {
    let (mut count, mut signs) = (1, usize::from(chains[0].route.steps));
    for pair in chains.windows(2) {
        let (before, next) = (pair[0].route, pair[1].route);
        signs += usize::from(next.steps);
        if before.to != next.from || before.slope != next.slope || signs > MOST_SIGNS {
            break;
        }
        count += 1;
    }
    &chains[..count]
}

fn tell_together(position: &Position, chains: &[Chain]) -> Scene {
    let cells: Vec<Cell> = chains.iter().map(|chain| chain.route.to).collect();
    let text = catalogue::bare_signs(cells[0].line_with(cells[1]), &cells, chains[0]);
    chains.iter().fold(Scene::saying(text), |scene, &chain| trimming(scene, position, chain))
}

fn tell_links(start: &Position, chains: &[Chain]) -> Vec<Scene> {
    let (mut position, mut scenes) = (start.clone(), Vec::new());
    for &chain in chains {
        let text = catalogue::chain(chain, source(&position, chain, !scenes.is_empty()), position.size());
        scenes.push(trimming(Scene::saying(text), &position, chain));
        position.rule_out(chain.route.to, chain.excluded());
    }
    scenes
}

fn trimming(scene: Scene, position: &Position, chain: Chain) -> Scene {
    let to = chain.route.to;
    scene.on(chain.grounds(position.puzzle())).about([to]).striking([(to, position.options(to) & chain.excluded())])
}

fn source(position: &Position, chain: Chain, just_trimmed: bool) -> Source {
    let (from, back) = (chain.route.from, chain.route.slope.reversed());
    if position.digit(from).is_some() {
        return Source::Placed;
    }
    if chain.is_bare {
        return Source::Bare;
    }
    let gone = chain.route.slope.before(chain.limit) & position.size().digits();
    let noted = gone & position.ruled_out(from);
    let gap = if noted.is_empty() { gone } else { gone & back.before(back.first(noted)) };
    let [row, column] = from.lines().map(|line| position.held(line) & gap);
    Source::Options { just_trimmed, held: if column == gap { [Digits::NONE, column] } else { [row, column - row] } }
}
