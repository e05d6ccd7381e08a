//! Two small convolutional networks: one for what a cell holds, one for a gap.

use std::ops::Range;

use crate::patch::{CELL_SIDE, GAP_SIDE, Patch};

/// What a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing, or only notes.
    Blank,
    /// An upright digit in type.
    Printed(u8),
    /// An upright digit in handwriting.
    Written(u8),
    /// A digit on its side or upside down.
    Turned,
}

impl Content {
    /// Which of the cell network's outputs stands for it.
    pub const fn class(self) -> usize {
        match self {
            Self::Blank => 0,
            Self::Printed(digit) => digit as usize,
            Self::Written(digit) => 9 + digit as usize,
            Self::Turned => 19,
        }
    }
}

/// The cell network, with an output for each [`Content`].
pub const CELL_LAYERS: [Shape; 6] =
    stack(CELL_SIDE, [[4, 2, 16], [3, 2, 32], [3, 2, 48], [3, 1, 48], [4, 4, 96], [1, 1, Content::Turned.class() + 1]]);

/// The gap network. Its outputs are no sign, `<` and `>`.
pub const GAP_LAYERS: [Shape; 5] = stack(GAP_SIDE, [[4, 2, 16], [3, 2, 16], [3, 2, 32], [3, 3, 48], [1, 1, 3]]);

/// Chains layers that are given as kernel, stride and outputs.
const fn stack<const N: usize>(side: usize, layers: [[usize; 3]; N]) -> [Shape; N] {
    let mut last = Shape { side, inputs: 1, kernel: 1, stride: 1, outputs: 1 };
    let mut shapes = [last; N];
    let mut i = 0;
    while i < N {
        let [kernel, stride, outputs] = layers[i];
        last = Shape { side: last.side_after(), inputs: last.outputs, kernel, stride, outputs };
        shapes[i] = last;
        i += 1;
    }
    shapes
}

/// A convolution over a square, stored row by row with each pixel's channels together.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Pixels along the input.
    pub side: usize,
    /// Channels in.
    pub inputs: usize,
    /// Pixels along the window. A window as large as the input makes a dense layer.
    pub kernel: usize,
    /// Pixels between windows.
    pub stride: usize,
    /// Channels out.
    pub outputs: usize,
}

impl Shape {
    /// Pixels along the output.
    pub const fn side_after(&self) -> usize {
        self.side / self.stride
    }

    /// Values in a window.
    pub const fn window(&self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// For each row of an output pixel's window: its part of the input, and where in the window that starts.
    pub fn rows(&self, pixel: usize) -> impl Iterator<Item = (Range<usize>, usize)> {
        let Self { side, inputs, kernel, stride, .. } = *self;
        let padding = (kernel - stride) / 2;
        let (left, top) = (pixel % self.side_after() * stride, pixel / self.side_after() * stride);
        let inside = move |start: usize| start.saturating_sub(padding)..(start + kernel - padding).min(side);
        let Range { start, end } = inside(left);
        inside(top).map(move |y| {
            let in_window = (y + padding - top) * kernel + start + padding - left;
            ((y * side + start) * inputs..(y * side + end) * inputs, in_window * inputs)
        })
    }
}

/// A convolution with its weights.
pub struct Layer {
    /// What it takes and gives.
    pub shape: Shape,
    /// For each value in the window, its weight in each output.
    pub weights: Vec<f32>,
    /// One for each output.
    pub biases: Vec<f32>,
}

impl Layer {
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let outputs = self.shape.outputs;
        let mut output = self.biases.repeat(self.shape.side_after().pow(2));
        for (pixel, sums) in output.chunks_exact_mut(outputs).enumerate() {
            for (part, start) in self.shape.rows(pixel) {
                let terms = input[part].iter().zip(self.weights[start * outputs..].chunks_exact(outputs));
                for (value, weights) in terms.filter(|&(&value, _)| value != 0.0) {
                    for (sum, weight) in sums.iter_mut().zip(weights) {
                        *sum += value * weight;
                    }
                }
            }
        }
        output
    }
}

/// Layers with a rectifier between each and the next.
pub struct Network(pub Vec<Layer>);

impl Network {
    pub(crate) fn for_cells() -> Self {
        Self::from_bytes(&CELL_LAYERS, include_bytes!("../weights/cells.bin"))
    }

    pub(crate) fn for_gaps() -> Self {
        Self::from_bytes(&GAP_LAYERS, include_bytes!("../weights/gaps.bin"))
    }

    /// Reads what [`Self::to_bytes`] wrote for these shapes.
    pub fn from_bytes(shapes: &[Shape], mut bytes: &[u8]) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("the weights are as long as the layers need");
        let floats =
            |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect::<Vec<_>>();
        let layer = |&shape: &Shape| {
            let (biases, units) = (floats(take(4 * shape.outputs)), floats(take(4 * shape.outputs)));
            let steps = take(shape.window() * shape.outputs).iter().map(|&byte| f32::from(byte as i8));
            Layer { shape, weights: steps.zip(units.iter().cycle()).map(|(step, unit)| step * unit).collect(), biases }
        };
        Self(shapes.iter().map(layer).collect())
    }

    /// Each layer's biases, a unit for each output, then its weights as one byte each in those units.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Layer { shape, weights, biases } in &self.0 {
            let largest = |output| weights[output..].iter().step_by(shape.outputs).fold(1e-6, |a, b| b.abs().max(a));
            let units: Vec<f32> = (0..shape.outputs).map(|output| largest(output) / 63.0).collect();
            bytes.extend(biases.iter().chain(&units).flat_map(|value| value.to_le_bytes()));
            bytes.extend(weights.iter().zip(units.iter().cycle()).map(|(w, unit)| (w / unit).round() as i8 as u8));
        }
        bytes
    }

    /// How likely each class is.
    pub fn classify(&self, patch: &Patch) -> Vec<f32> {
        let mut values = self.0[0].apply(&patch.ink);
        for layer in &self.0[1..] {
            for value in &mut values {
                *value = value.max(0.0);
            }
            values = layer.apply(&values);
        }
        softmax(&mut values);
        values
    }
}

/// Turns scores into chances that add up to 1.
pub fn softmax(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in scores.iter_mut() {
        *score = libm::expf((*score - highest).max(-30.0));
    }
    let total: f32 = scores.iter().sum();
    for score in scores {
        *score /= total;
    }
}
