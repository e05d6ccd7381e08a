//! Two small convolutional networks: one for what a cell holds, one for a gap.

use std::ops::Range;

use crate::patch::{CELL_SIDE, GAP_SIDE, ImagePatch};

/// What a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellContent {
    /// Nothing, or only notes.
    Blank,
    /// An upright digit in type.
    Printed(u8),
    /// An upright digit in handwriting.
    Written(u8),
    /// A digit on its side, upside down or mirrored.
    Turned,
}

impl CellContent {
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

/// What a gap can hold, seen with its upper or left cell on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GapContent {
    /// No sign.
    Blank,
    /// `<`: the first cell is the smaller.
    Less,
    /// `>`: the first cell is the larger.
    Greater,
}

impl GapContent {
    /// Each of them, in the order of the gap network's outputs.
    pub const ALL: [Self; 3] = [Self::Blank, Self::Less, Self::Greater];

    /// Which of the gap network's outputs stands for it.
    pub const fn class(self) -> usize {
        self as usize
    }

    /// What it looks like with left and right swapped.
    pub const fn mirrored(self) -> Self {
        match self {
            Self::Blank => Self::Blank,
            Self::Less => Self::Greater,
            Self::Greater => Self::Less,
        }
    }
}

/// The cell network, with an output for each [`CellContent`].
pub const CELL_LAYERS: [LayerShape; 6] = stack(
    CELL_SIDE,
    [[4, 2, 16], [3, 2, 32], [3, 2, 48], [3, 1, 48], [4, 4, 96], [1, 1, CellContent::Turned.class() + 1]],
);

/// The gap network, with an output for each [`GapContent`].
pub const GAP_LAYERS: [LayerShape; 5] =
    stack(GAP_SIDE, [[4, 2, 16], [3, 2, 16], [3, 2, 32], [3, 3, 48], [1, 1, GapContent::ALL.len()]]);

/// The shapes of layers that each feed the next, starting from one channel with this side. Each layer is given as its
/// kernel, stride and number of outputs.
const fn stack<const N: usize>(side: usize, layers: [[usize; 3]; N]) -> [LayerShape; N] {
    let mut last = LayerShape { side, inputs: 1, kernel: 1, stride: 1, outputs: 1 };
    let mut shapes = [last; N];
    let mut i = 0;
    while i < N {
        let [kernel, stride, outputs] = layers[i];
        last = LayerShape { side: last.output_side(), inputs: last.outputs, kernel, stride, outputs };
        shapes[i] = last;
        i += 1;
    }
    shapes
}

/// The dimensions of a convolution. Its input is a square, stored row by row with each pixel's channels together.
#[derive(Clone, Copy)]
pub struct LayerShape {
    /// The input's width in pixels.
    pub side: usize,
    /// The number of input channels.
    pub inputs: usize,
    /// The window's width in pixels. A window as large as the input makes a dense layer.
    pub kernel: usize,
    /// How many pixels the window moves at a time.
    pub stride: usize,
    /// The number of output channels.
    pub outputs: usize,
}

impl LayerShape {
    /// The output's width in pixels.
    pub const fn output_side(&self) -> usize {
        self.side / self.stride
    }

    /// The number of values in one window.
    pub const fn window(&self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// Each row of an output pixel's window, as a range of the input and the index in the window at which that range
    /// starts. What hangs over the input's edge is left out, which is the same as padding with zeros.
    pub fn window_rows(&self, pixel: usize) -> impl Iterator<Item = (Range<usize>, usize)> {
        let Self { side, inputs, kernel, stride, .. } = *self;
        let padding = (kernel - stride) / 2;
        let (left, top) = (pixel % self.output_side() * stride, pixel / self.output_side() * stride);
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
    /// Its dimensions.
    pub shape: LayerShape,
    /// For each value in the window, its weight in each output.
    pub weights: Vec<f32>,
    /// There is one for each output channel.
    pub biases: Vec<f32>,
}

impl Layer {
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let outputs = self.shape.outputs;
        let mut output = self.biases.repeat(self.shape.output_side().pow(2));
        for (pixel, sums) in output.chunks_exact_mut(outputs).enumerate() {
            for (part, start) in self.shape.window_rows(pixel) {
                // Many values are zero after a ReLU, so skipping them saves time.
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

/// Layers with a ReLU between each and the next.
pub struct Network(pub Vec<Layer>);

impl Network {
    pub(crate) fn for_cells() -> Self {
        Self::from_bytes(&CELL_LAYERS, include_bytes!("../weights/cells.bin"))
    }

    pub(crate) fn for_gaps() -> Self {
        Self::from_bytes(&GAP_LAYERS, include_bytes!("../weights/gaps.bin"))
    }

    /// Reads what [`Self::to_bytes`] wrote for these shapes.
    pub fn from_bytes(shapes: &[LayerShape], mut bytes: &[u8]) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("the weights are as long as the layers need");
        let floats =
            |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect::<Vec<_>>();
        let layer = |&shape: &LayerShape| {
            let (biases, scales) = (floats(take(4 * shape.outputs)), floats(take(4 * shape.outputs)));
            let steps = take(shape.window() * shape.outputs).iter().map(|&byte| f32::from(byte as i8));
            Layer {
                shape,
                weights: steps.zip(scales.iter().cycle()).map(|(step, scale)| step * scale).collect(),
                biases,
            }
        };
        Self(shapes.iter().map(layer).collect())
    }

    /// The network with its weights quantised to a byte each. For each layer in turn come its biases, a scale for each
    /// output channel, and its weights as multiples of those scales.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Layer { shape, weights, biases } in &self.0 {
            let largest = |output| weights[output..].iter().step_by(shape.outputs).fold(1e-6, |a, b| b.abs().max(a));
            let scales: Vec<f32> = (0..shape.outputs).map(|output| largest(output) / 63.0).collect();
            bytes.extend(biases.iter().chain(&scales).flat_map(|value| value.to_le_bytes()));
            bytes.extend(weights.iter().zip(scales.iter().cycle()).map(|(w, scale)| (w / scale).round() as i8 as u8));
        }
        bytes
    }

    /// The chance of each class, for this patch.
    pub fn classify(&self, patch: &ImagePatch) -> Vec<f32> {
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
