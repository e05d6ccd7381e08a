//! Trains a stack of convolutions by backpropagation, with the AdamW optimiser.

use std::mem;

use futoshiki_scan::training::{Layer, LayerShape, Network, softmax};
use ndarray::{Array, Array1, Array2, Axis, Dimension, Zip};

use crate::SeededRng;

const WEIGHT_DECAY: f32 = 0.02;

/// A network in training.
pub struct Learner {
    layers: Vec<Convolution>,
    steps: i32,
}

/// What one pass forward and back through the network finds for a batch.
struct Backpropagation {
    /// The cross-entropy loss of each patch.
    losses: Vec<f32>,
    /// The gradients of the sum of the losses, from the first layer to the last.
    gradients: Vec<LayerGradients>,
}

struct LayerGradients {
    weights: Array2<f32>,
    biases: Array1<f32>,
}

impl Learner {
    /// Starts with random weights, scaled to each layer's window as in He initialisation.
    pub fn new(shapes: &[LayerShape], rng: &mut SeededRng) -> Self {
        let layer = |&shape: &LayerShape| {
            let reach = 3.0 * (2.0 / shape.window() as f32).sqrt();
            let weights = Array2::from_shape_simple_fn((shape.window(), shape.outputs), || rng.near_zero(reach));
            Convolution {
                shape,
                weights: Parameters::new(weights),
                biases: Parameters::new(Array1::zeros(shape.outputs)),
            }
        };
        Self { layers: shapes.iter().map(layer).collect(), steps: 0 }
    }

    /// Takes one step on a batch of patches, laid end to end. It gives the loss that each had before the step.
    pub fn learn(&mut self, patches: Vec<f32>, classes: &[usize], rate: f32) -> Vec<f32> {
        let Backpropagation { losses, gradients } = self.backpropagate(patches, classes);
        self.steps += 1;
        for (layer, gradients) in self.layers.iter_mut().zip(gradients) {
            layer.weights.descend(&gradients.weights, rate, self.steps);
            layer.biases.descend(&gradients.biases, rate, self.steps);
        }
        losses
    }

    fn backpropagate(&self, mut values: Vec<f32>, classes: &[usize]) -> Backpropagation {
        let mut windows = Vec::new();
        for (i, layer) in self.layers.iter().enumerate() {
            windows.push(layer.unfold(&values));
            let mut sums = windows[i].dot(&layer.weights.values) + &layer.biases.values;
            if i + 1 < self.layers.len() {
                sums.mapv_inplace(|sum| sum.max(0.0));
            }
            values = sums.into_raw_vec_and_offset().0;
        }

        // The gradient of the cross-entropy for each score is its chance, less 1 for the right class.
        let mut losses = Vec::new();
        let outputs = values.len() / classes.len();
        for (scores, &class) in values.chunks_mut(outputs).zip(classes) {
            softmax(scores);
            losses.push(-scores[class].ln());
            scores[class] -= 1.0;
        }

        let (mut from_above, mut gradients) = (values, Vec::new());
        for (i, (layer, windows)) in self.layers.iter().zip(&windows).enumerate().rev() {
            let of_outputs = Array2::from_shape_vec((windows.nrows(), layer.shape.outputs), mem::take(&mut from_above))
                .expect("there is a gradient for each output");
            if i > 0 {
                from_above = layer.fold(&of_outputs.dot(&layer.weights.values.t()), windows);
            }
            gradients
                .push(LayerGradients { weights: windows.t().dot(&of_outputs), biases: of_outputs.sum_axis(Axis(0)) });
        }
        gradients.reverse();
        Backpropagation { losses, gradients }
    }

    pub fn network(&self) -> Network {
        let layer = |layer: &Convolution| Layer {
            shape: layer.shape,
            weights: layer.weights.values.iter().copied().collect(),
            biases: layer.biases.values.to_vec(),
        };
        Network(self.layers.iter().map(layer).collect())
    }
}

struct Convolution {
    shape: LayerShape,
    weights: Parameters<ndarray::Ix2>,
    biases: Parameters<ndarray::Ix1>,
}

impl Convolution {
    fn input_length(&self) -> usize {
        self.shape.side.pow(2) * self.shape.inputs
    }

    /// Copies every window of every input into a row of its own, so that convolving is one product of matrices.
    fn unfold(&self, inputs: &[f32]) -> Array2<f32> {
        let (pixels, window) = (self.shape.output_side().pow(2), self.shape.window());
        let rows = inputs.len() / self.input_length() * pixels;
        let mut windows = vec![0.0; rows * window];
        let parts = self.parts();
        for (input, unfolded) in inputs.chunks(self.input_length()).zip(windows.chunks_mut(pixels * window)) {
            for (part, start) in &parts {
                unfolded[*start..][..part.len()].copy_from_slice(&input[part.clone()]);
            }
        }
        Array2::from_shape_vec((rows, window), windows).expect("the rows are whole")
    }

    /// Sums the gradients of the windows back onto the inputs that they were copied from. An input that the ReLU set to
    /// zero gets none.
    fn fold(&self, gradients: &Array2<f32>, windows: &Array2<f32>) -> Vec<f32> {
        let length = self.shape.output_side().pow(2) * self.shape.window();
        let [gradients, windows] = [gradients, windows].map(|rows| rows.as_slice().expect("rows are stored in order"));
        let mut inputs = vec![0.0; gradients.len() / length * self.input_length()];
        let parts = self.parts();
        for (i, input) in inputs.chunks_mut(self.input_length()).enumerate() {
            for (part, start) in &parts {
                let terms = gradients[i * length + start..].iter().zip(&windows[i * length + start..]);
                for (sum, (&gradient, &value)) in input[part.clone()].iter_mut().zip(terms) {
                    *sum += if value > 0.0 { gradient } else { 0.0 };
                }
            }
        }
        inputs
    }

    /// Each range of one input that is copied, and the index among that input's windows that it is copied to.
    fn parts(&self) -> Vec<(std::ops::Range<usize>, usize)> {
        let shape = self.shape;
        let of_pixel =
            |pixel| shape.window_rows(pixel).map(move |(part, start)| (part, pixel * shape.window() + start));
        (0..shape.output_side().pow(2)).flat_map(of_pixel).collect()
    }
}

/// A layer's weights or biases, with the optimiser's state for each.
struct Parameters<D: Dimension> {
    values: Array<f32, D>,
    /// The running mean of the gradients.
    means: Array<f32, D>,
    /// The running mean of their squares.
    squares: Array<f32, D>,
}

impl<D: Dimension> Parameters<D> {
    fn new(values: Array<f32, D>) -> Self {
        Self { means: Array::zeros(values.raw_dim()), squares: Array::zeros(values.raw_dim()), values }
    }

    /// Takes one step of AdamW. `step` counts from 1, and corrects for the running means having started at zero.
    fn descend(&mut self, gradients: &Array<f32, D>, rate: f32, step: i32) {
        let step_size = rate * (1.0 - 0.99f32.powi(step)).sqrt() / (1.0 - 0.9f32.powi(step));
        let all = Zip::from(&mut self.values).and(&mut self.means).and(&mut self.squares).and(gradients);
        all.for_each(|value, mean, square, &gradient| {
            // The tiny terms keep idle weights out of the subnormal numbers, which are very slow.
            *mean = 0.9 * *mean + 0.1 * gradient + 1e-20;
            *square = 0.99 * *square + 0.01 * gradient * gradient + 1e-14;
            *value -= step_size * *mean / square.sqrt() + rate * WEIGHT_DECAY * *value;
        });
    }
}

#[cfg(test)]
mod tests {
    use futoshiki_scan::training::ImagePatch;

    use super::*;

    /// A small network with each kind of layer that the real ones have: strided, padded, dense and 1×1.
    const SHAPES: [LayerShape; 5] = [
        LayerShape { side: 8, inputs: 1, kernel: 4, stride: 2, outputs: 3 },
        LayerShape { side: 4, inputs: 3, kernel: 3, stride: 2, outputs: 4 },
        LayerShape { side: 2, inputs: 4, kernel: 3, stride: 1, outputs: 4 },
        LayerShape { side: 2, inputs: 4, kernel: 2, stride: 2, outputs: 6 },
        LayerShape { side: 1, inputs: 6, kernel: 1, stride: 1, outputs: 3 },
    ];
    const CLASSES: [usize; 3] = [2, 0, 1];
    /// A smaller step drowns in rounding, and a larger one crosses the bend of a ReLU.
    const STEP: f32 = 1e-3;
    const TOLERANCE: f32 = 2e-3;

    /// The loss comes from the reader's own forward pass, so the test also holds that the two agree.
    fn total_loss(network: &Network, patches: &[ImagePatch]) -> f32 {
        patches.iter().zip(CLASSES).map(|(patch, class)| -network.classify(patch)[class].ln()).sum()
    }

    #[test]
    fn every_gradient_matches_a_finite_difference() {
        // With some seeds a unit lies within one step of the bend of its ReLU, where a difference is not a gradient.
        let rng = &mut SeededRng::new(2);
        let mut learner = Learner::new(&SHAPES, rng);
        for layer in &mut learner.layers {
            layer.biases.values.mapv_inplace(|_| rng.within(0.05..0.3));
        }
        let patches = CLASSES.map(|_| ImagePatch { side: 8, ink: (0..64).map(|_| rng.within(-1.0..1.0)).collect() });
        let pass = learner.backpropagate(patches.iter().flat_map(|patch| patch.ink.clone()).collect(), &CLASSES);
        assert!((pass.losses.iter().sum::<f32>() - total_loss(&learner.network(), &patches)).abs() < 1e-4);

        for (layer, gradients) in pass.gradients.iter().enumerate() {
            let check = |name: &str, gradients: Vec<f32>, parameters: fn(&mut Layer) -> &mut Vec<f32>| {
                // A layer whose units were all off would pass with every gradient at zero.
                assert!(gradients.iter().any(|gradient| gradient.abs() > 20.0 * TOLERANCE), "layer {layer} {name}");
                for (index, gradient) in gradients.into_iter().enumerate() {
                    let loss_after = |change: f32| {
                        let mut network = learner.network();
                        parameters(&mut network.0[layer])[index] += change;
                        total_loss(&network, &patches)
                    };
                    let measured = (loss_after(STEP) - loss_after(-STEP)) / (2.0 * STEP);
                    assert!(
                        (gradient - measured).abs() < TOLERANCE,
                        "layer {layer} {name} {index}: {gradient} != {measured}"
                    );
                }
            };
            check("weights", gradients.weights.iter().copied().collect(), |layer| &mut layer.weights);
            check("biases", gradients.biases.to_vec(), |layer| &mut layer.biases);
        }
    }
}
