//! Adam (Kingma and Ba, 2014): gradient descent in which each weight finds its own step size.

/// How slowly the running averages of the gradient, and of its square, forget.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const EPSILON: f32 = 1e-5;

pub struct Adam {
    /// For each weight, the running average of its gradient.
    means: Vec<f32>,
    /// For each weight, the running average of its gradient's square.
    squares: Vec<f32>,
    /// β₁ᵗ and β₂ᵗ. The averages start at 0, and these correct that bias.
    beta_1_power: f32,
    beta_2_power: f32,
}

impl Adam {
    pub fn new(weight_count: usize) -> Adam {
        Adam {
            means: vec![0.0; weight_count],
            squares: vec![0.0; weight_count],
            beta_1_power: 1.0,
            beta_2_power: 1.0,
        }
    }

    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], learning_rate: f32) {
        self.beta_1_power = flush_to_zero(self.beta_1_power * BETA_1);
        self.beta_2_power = flush_to_zero(self.beta_2_power * BETA_2);
        for (index, slope) in gradient.iter().enumerate() {
            let mean = &mut self.means[index];
            let square = &mut self.squares[index];
            *mean = flush_to_zero(BETA_1 * *mean + (1.0 - BETA_1) * slope);
            *square = flush_to_zero(BETA_2 * *square + (1.0 - BETA_2) * slope * slope);
            let unbiased_mean = *mean / (1.0 - self.beta_1_power);
            let unbiased_square = *square / (1.0 - self.beta_2_power);
            weights[index] -= learning_rate * unbiased_mean / (unbiased_square.sqrt() + EPSILON);
        }
    }
}

/// What decays for ever ends up subnormal, and processors are very slow with such numbers.
fn flush_to_zero(number: f32) -> f32 {
    if number.abs() < 1e-30 { 0.0 } else { number }
}
