//! Backpropagation with Adam, for a stack of convolutions.

use futoshiki_scan::training::{Layer, Network, Shape, softmax};
use ndarray::{Array, Array1, Array2, Axis, Dimension, Zip};

use crate::SeededRng;

const WEIGHT_DECAY: f32 = 0.02;

/// A network in training.
pub struct Learner {
    layers: Vec<Convolution>,
    steps: i32,
}

impl Learner {
    pub fn new(shapes: &[Shape], rng: &mut SeededRng) -> Self {
        let layer = |&shape: &Shape| {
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

    /// Takes one step on a batch of patches, laid end to end. Returns each patch's loss before it.
    pub fn learn(&mut self, mut values: Vec<f32>, classes: &[usize], rate: f32) -> Vec<f32> {
        let mut windows = Vec::new();
        for (i, layer) in self.layers.iter().enumerate() {
            windows.push(layer.unfold(&values));
            let mut sums = windows[i].dot(&layer.weights.values) + &layer.biases.values;
            if i + 1 < self.layers.len() {
                sums.mapv_inplace(|sum| sum.max(0.0));
            }
            values = sums.into_raw_vec_and_offset().0;
        }

        let mut losses = Vec::new();
        let outputs = values.len() / classes.len();
        for (scores, &class) in values.chunks_mut(outputs).zip(classes) {
            softmax(scores);
            losses.push(-scores[class].ln());
            scores[class] -= 1.0;
        }

        self.steps += 1;
        for (i, (layer, windows)) in self.layers.iter_mut().zip(&windows).enumerate().rev() {
            let slopes = Array2::from_shape_vec((windows.nrows(), layer.shape.outputs), std::mem::take(&mut values))
                .expect("there is a slope for each output");
            if i > 0 {
                values = layer.fold(&slopes.dot(&layer.weights.values.t()), windows);
            }
            layer.weights.descend(&windows.t().dot(&slopes), rate, self.steps);
            layer.biases.descend(&slopes.sum_axis(Axis(0)), rate, self.steps);
        }
        losses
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
    shape: Shape,
    weights: Parameters<ndarray::Ix2>,
    biases: Parameters<ndarray::Ix1>,
}

impl Convolution {
    fn input_length(&self) -> usize {
        self.shape.side.pow(2) * self.shape.inputs
    }

    /// Every window of every input as a row, so that convolving is one product of matrices.
    fn unfold(&self, inputs: &[f32]) -> Array2<f32> {
        let (pixels, window) = (self.shape.side_after().pow(2), self.shape.window());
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

    /// Gathers the windows' slopes back onto the inputs, wherever the rectifier let those through.
    fn fold(&self, slopes: &Array2<f32>, windows: &Array2<f32>) -> Vec<f32> {
        let length = self.shape.side_after().pow(2) * self.shape.window();
        let [slopes, windows] = [slopes, windows].map(|rows| rows.as_slice().expect("rows are stored in order"));
        let mut inputs = vec![0.0; slopes.len() / length * self.input_length()];
        let parts = self.parts();
        for (i, input) in inputs.chunks_mut(self.input_length()).enumerate() {
            for (part, start) in &parts {
                let terms = slopes[i * length + start..].iter().zip(&windows[i * length + start..]);
                for (sum, (&slope, &value)) in input[part.clone()].iter_mut().zip(terms) {
                    *sum += if value > 0.0 { slope } else { 0.0 };
                }
            }
        }
        inputs
    }

    /// Each stretch of one input, and where it starts among that input's windows.
    fn parts(&self) -> Vec<(std::ops::Range<usize>, usize)> {
        let shape = self.shape;
        let of_pixel = |pixel| shape.rows(pixel).map(move |(part, start)| (part, pixel * shape.window() + start));
        (0..shape.side_after().pow(2)).flat_map(of_pixel).collect()
    }
}

struct Parameters<D: Dimension> {
    values: Array<f32, D>,
    /// Running means of the slopes and of their squares.
    means: Array<f32, D>,
    squares: Array<f32, D>,
}

impl<D: Dimension> Parameters<D> {
    fn new(values: Array<f32, D>) -> Self {
        Self { means: Array::zeros(values.raw_dim()), squares: Array::zeros(values.raw_dim()), values }
    }

    fn descend(&mut self, slopes: &Array<f32, D>, rate: f32, step: i32) {
        let stride = rate * (1.0 - 0.99f32.powi(step)).sqrt() / (1.0 - 0.9f32.powi(step));
        let all = Zip::from(&mut self.values).and(&mut self.means).and(&mut self.squares).and(slopes);
        all.for_each(|value, mean, square, &slope| {
            // The tiny terms keep idle weights out of the subnormal numbers, which are very slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.99 * *square + 0.01 * slope * slope + 1e-14;
            *value -= stride * *mean / square.sqrt() + rate * WEIGHT_DECAY * *value;
        });
    }
}
