//! Adam (Kingma and Ba, 2014): gradient descent in which each weight finds its own step size.

/// β₁ and β₂: how slowly the two running averages forget.
const DECAYS: [f32; 2] = [0.9, 0.999];
const EPSILON: f32 = 1e-5;

pub struct Adam {
    /// For each weight, the running averages of its gradient and of that gradient's square.
    moments: Vec<[f32; 2]>,
    /// β₁ᵗ and β₂ᵗ. The averages start at 0, and these correct that bias.
    decayed: [f32; 2],
}

impl Adam {
    pub fn new(weights: usize) -> Adam {
        Adam { moments: vec![[0.0; 2]; weights], decayed: [1.0; 2] }
    }

    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], learning_rate: f32) {
        self.decayed = [0, 1].map(|moment| flush(self.decayed[moment] * DECAYS[moment]));
        for ((weight, slope), [mean, square]) in
            weights.iter_mut().zip(gradient).zip(&mut self.moments)
        {
            *mean = flush(DECAYS[0] * *mean + (1.0 - DECAYS[0]) * slope);
            *square = flush(DECAYS[1] * *square + (1.0 - DECAYS[1]) * slope * slope);
            let (mean, square) =
                (*mean / (1.0 - self.decayed[0]), *square / (1.0 - self.decayed[1]));
            *weight -= learning_rate * mean / (square.sqrt() + EPSILON);
        }
    }
}

/// What decays for ever ends up subnormal, and processors are very slow with such numbers.
fn flush(number: f32) -> f32 {
    if number.abs() < 1e-30 { 0.0 } else { number }
}
