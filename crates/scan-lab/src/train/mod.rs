//! Makes the reader's weights from a seed.

mod examples;
mod learner;

use std::path::Path;
use std::{fs, io};

use futoshiki_scan::training::{CELL_LAYERS, GAP_LAYERS, ImagePatch, LayerShape, Network};

use self::examples::{Example, Examples};
use self::learner::Learner;
use crate::{DataSplit, Materials, SeededRng};

const BATCH: usize = 64;
const PEAK_LEARNING_RATE: f32 = 0.003;
/// The share of the steps over which the learning rate climbs. It then falls to nothing.
const WARM_UP: f32 = 0.05;
/// An example whose last loss was below this counts as learnt.
const LEARNT_LOSS: f32 = 0.01;
/// The chance that a learnt example is in the next round. Skipping most leaves more steps for the hard ones.
const REPEAT_CHANCE: f32 = 0.25;
const GAP_EPOCHS: f32 = 1.2;
const CELL_EPOCHS: f32 = 5.0;

/// Makes a random variation of an example, and gives the class that it then has.
type Vary = fn(&Example, &mut SeededRng) -> (ImagePatch, usize);

/// Trains both networks on this many simulated pictures, and writes them into the folder `weights`.
pub fn train(materials: &Path, weights: &Path, pictures: usize, seed: u64) -> io::Result<()> {
    let rng = &mut SeededRng::new(seed);
    let training = Examples::simulate(pictures, &Materials::load(materials, DataSplit::Training)?, rng);
    let testing = Examples::simulate(pictures / 30, &Materials::load(materials, DataSplit::Testing)?, rng);

    let gaps = fit(&GAP_LAYERS, &training.gaps, GAP_EPOCHS, Example::vary_gap, rng).to_bytes();
    let right = accuracy(&Network::from_bytes(&GAP_LAYERS, &gaps), &testing.gaps, Example::vary_gap, rng);
    println!("Gaps: {right:.2}% right in unseen fonts");
    fs::write(weights.join("gaps.bin"), gaps)?;

    let cells = fit(&CELL_LAYERS, &training.cells, CELL_EPOCHS, Example::vary_cell, rng).to_bytes();
    let right = accuracy(&Network::from_bytes(&CELL_LAYERS, &cells), &testing.cells, Example::vary_cell, rng);
    println!("Cells: {right:.2}% right in unseen fonts and handwriting");
    fs::write(weights.join("cells.bin"), cells)
}

/// Trains a network in rounds over the examples, for as many steps as this number of full epochs would take.
fn fit(shapes: &[LayerShape], examples: &[Example], epochs: f32, vary: Vary, rng: &mut SeededRng) -> Network {
    let mut learner = Learner::new(shapes, rng);
    let mut losses = vec![f32::MAX; examples.len()];
    let mut round: Vec<usize> = Vec::new();
    let steps = (epochs * examples.len() as f32) as usize / BATCH;
    for step in 0..steps {
        while round.len() < BATCH {
            round.extend((0..examples.len()).filter(|&i| losses[i] > LEARNT_LOSS || rng.chance(REPEAT_CHANCE)));
            rng.shuffle(&mut round);
            println!("Step {step} of {steps}: a round of {} examples", round.len());
        }
        let batch = round.split_off(round.len() - BATCH);
        let (patches, classes): (Vec<_>, Vec<_>) = batch.iter().map(|&i| vary(&examples[i], rng)).unzip();
        let done = step as f32 / steps as f32;
        let rate = PEAK_LEARNING_RATE * (done / WARM_UP).min(1.0 - done);
        let ink = patches.into_iter().flat_map(|patch| patch.ink).collect();
        for (i, loss) in batch.into_iter().zip(learner.learn(ink, &classes, rate)) {
            losses[i] = loss;
        }
    }
    learner.network()
}

/// The percentage of the examples that the network gets right.
fn accuracy(network: &Network, examples: &[Example], vary: Vary, rng: &mut SeededRng) -> f32 {
    let is_right = |example: &&Example| {
        let (patch, class) = vary(example, rng);
        let chances = network.classify(&patch);
        chances.iter().all(|&chance| chance <= chances[class])
    };
    100.0 * examples.iter().filter(is_right).count() as f32 / examples.len() as f32
}
