//! Makes the reader's weights from a seed.

mod examples;
mod learner;

use std::path::Path;
use std::{fs, io};

use futoshiki_scan::training::{CELL_LAYERS, GAP_LAYERS, Network, Patch, Shape};

use self::examples::{Example, Examples};
use self::learner::Learner;
use crate::{Dice, Materials, Purpose};

const BATCH: usize = 64;
const TOP_RATE: f32 = 0.003;
/// The share of the steps over which the rate climbs. It then falls to nothing.
const WARM_UP: f32 = 0.05;

type Vary = fn(&Example, &mut Dice) -> (Patch, usize);

/// Trains both networks on this many simulated pictures, and writes them into the folder `weights`.
pub fn train(materials: &Path, weights: &Path, pictures: usize, seed: u64) -> io::Result<()> {
    let dice = &mut Dice::new(seed);
    let training = Examples::simulate(pictures, &Materials::load(materials, Purpose::Training)?, dice);
    let testing = Examples::simulate(pictures / 30, &Materials::load(materials, Purpose::Testing)?, dice);

    let gaps = fit(&GAP_LAYERS, &training.gaps, 2, Example::vary_gap, dice).to_bytes();
    let right = accuracy(&Network::from_bytes(&GAP_LAYERS, &gaps), &testing.gaps, Example::vary_gap, dice);
    println!("Gaps: {right:.2}% right in unseen fonts");
    fs::write(weights.join("gaps.bin"), gaps)?;

    let cells = fit(&CELL_LAYERS, &training.cells, 5, Example::vary_cell, dice).to_bytes();
    let right = accuracy(&Network::from_bytes(&CELL_LAYERS, &cells), &testing.cells, Example::vary_cell, dice);
    println!("Cells: {right:.2}% right in unseen fonts and handwriting");
    fs::write(weights.join("cells.bin"), cells)
}

fn fit(shapes: &[Shape], examples: &[Example], epochs: usize, vary: Vary, dice: &mut Dice) -> Network {
    let mut learner = Learner::new(shapes, dice);
    let mut order: Vec<&Example> = examples.iter().collect();
    let batches = examples.len() / BATCH;
    for epoch in 0..epochs {
        dice.shuffle(&mut order);
        let mut loss = 0.0;
        for (i, batch) in order.chunks_exact(BATCH).enumerate() {
            let (patches, classes): (Vec<_>, Vec<_>) = batch.iter().map(|example| vary(example, dice)).unzip();
            let done = (epoch * batches + i) as f32 / (epochs * batches) as f32;
            let rate = TOP_RATE * (done / WARM_UP).min(1.0 - done);
            loss += learner.learn(patches.into_iter().flat_map(|patch| patch.ink).collect(), &classes, rate);
        }
        println!("Epoch {} of {epochs}: loss {:.4}", epoch + 1, loss / batches as f32);
    }
    learner.network()
}

/// In percent.
fn accuracy(network: &Network, examples: &[Example], vary: Vary, dice: &mut Dice) -> f32 {
    let is_right = |example: &&Example| {
        let (patch, class) = vary(example, dice);
        let chances = network.classify(&patch);
        chances.iter().all(|&chance| chance <= chances[class])
    };
    100.0 * examples.iter().filter(is_right).count() as f32 / examples.len() as f32
}
