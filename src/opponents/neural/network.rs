//! A multilayer perceptron with two hidden layers of rectified linear units.

use libm::expf;

pub const INPUTS: usize = 8;
/// Up, stay and down. Their logits are the first outputs.
pub const ACTIONS: usize = 3;
/// The output that estimates the reward to come. Only training uses it.
pub const VALUE: usize = ACTIONS;
/// The output whose sigmoid is the chance of winning the point.
pub const WIN: usize = VALUE + 1;
pub const OUTPUTS: usize = WIN + 1;
pub const MAX_WIDTH: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// The units in each hidden layer.
    pub width: usize,
    /// Layer by layer: a row for each unit that feeds the layer, and then a row of biases.
    pub weights: Vec<f32>,
}

/// Every unit's value after a forward pass.
#[derive(Default)]
pub struct Activations {
    /// The inputs, the two hidden layers, and the outputs.
    pub layers: [[f32; MAX_WIDTH]; 4],
}

/// Where one layer's weights are.
#[derive(Clone, Copy)]
pub struct Layer {
    pub inputs: usize,
    pub outputs: usize,
    start: usize,
}

impl Layer {
    /// The weights that lead on from one input. Row `inputs` is the biases.
    pub fn row(&self, input: usize) -> std::ops::Range<usize> {
        let start = self.start + input * self.outputs;
        start..start + self.outputs
    }

    pub fn biases(&self) -> std::ops::Range<usize> {
        self.row(self.inputs)
    }
}

impl Network {
    pub fn layers(width: usize) -> [Layer; 3] {
        let first = Layer { inputs: INPUTS, outputs: width, start: 0 };
        let second = Layer { inputs: width, outputs: width, start: first.biases().end };
        let third = Layer { inputs: width, outputs: OUTPUTS, start: second.biases().end };
        [first, second, third]
    }

    pub fn weight_count(width: usize) -> usize {
        Network::layers(width)[2].biases().end
    }

    /// The forward pass.
    pub fn forward(&self, inputs: &[f32; INPUTS]) -> Activations {
        let mut units = Activations::default();
        units.layers[0][..INPUTS].copy_from_slice(inputs);
        for (depth, layer) in Network::layers(self.width).iter().enumerate() {
            let (before, after) = units.layers.split_at_mut(depth + 1);
            let sums = &mut after[0][..layer.outputs];
            add_scaled(sums, 1.0, &self.weights[layer.biases()]);
            for (input, &value) in before[depth][..layer.inputs].iter().enumerate() {
                add_scaled(sums, value, &self.weights[layer.row(input)]);
            }
            let is_hidden = depth < 2;
            if is_hidden {
                for sum in sums {
                    *sum = relu(*sum);
                }
            }
        }
        units
    }
}

/// The rectifier: a unit passes on its sum only if that is above 0.
fn relu(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// Adds `scale` times each value of a row to the matching sum.
pub fn add_scaled(sums: &mut [f32], scale: f32, row: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

impl Activations {
    pub fn outputs(&self) -> &[f32] {
        &self.layers[3][..OUTPUTS]
    }

    pub fn best_action(&self) -> usize {
        let logits = self.outputs();
        let mut best = 0;
        for action in 1..ACTIONS {
            if logits[action] > logits[best] {
                best = action;
            }
        }
        best
    }

    /// Each action's probability: the softmax of the logits.
    pub fn policy(&self) -> [f32; ACTIONS] {
        let logits = self.outputs();
        let best = self.best_action();
        let odds: [f32; ACTIONS] =
            std::array::from_fn(|action| expf(logits[action] - logits[best]));
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    pub fn win_chance(&self) -> f32 {
        1.0 / (1.0 + expf(-self.outputs()[WIN]))
    }
}
