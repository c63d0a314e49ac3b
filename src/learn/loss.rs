//! PPO's loss for one sample, and its gradient with respect to the network's outputs.

use crate::opponents::neural::network::{ACTIONS, Activations, INPUTS, OUTPUTS, VALUE, WIN};
use libm::logf;

/// ε. One update gains nothing by changing an action's probability by more than this share.
const CLIP: f32 = 0.2;
const VALUE_WEIGHT: f32 = 0.5;
const WIN_WEIGHT: f32 = 0.5;
/// A reward for staying undecided, which keeps it exploring.
const ENTROPY_WEIGHT: f32 = 0.01;

/// One decision, and what hindsight says of it.
pub struct Sample {
    pub inputs: [f32; INPUTS],
    pub action: usize,
    /// The action's probability when it was taken.
    pub old_probability: f32,
    pub advantage: f32,
    pub value_target: f32,
    pub win_target: f32,
}

/// The floor keeps the logarithm of an impossible action finite.
fn logarithms(policy: &[f32; ACTIONS]) -> [f32; ACTIONS] {
    policy.map(|probability| logf(probability + 1e-20))
}

fn entropy(policy: &[f32; ACTIONS], logarithms: &[f32; ACTIONS]) -> f32 {
    -policy.iter().zip(logarithms).map(|(probability, log)| probability * log).sum::<f32>()
}

/// What training makes smaller. It needs only the gradient, which the tests check against this.
#[cfg(test)]
pub fn loss(units: &Activations, sample: &Sample) -> f32 {
    let (policy, win) = (units.policy(), units.win_chance());
    let ratio = policy[sample.action] / sample.old_probability;
    let clipped_ratio =
        crate::sim::court::clamp(ratio.into(), (1.0 - CLIP).into(), (1.0 + CLIP).into());
    let surrogate = (ratio * sample.advantage).min(clipped_ratio as f32 * sample.advantage);
    let value_error = units.outputs()[VALUE] - sample.value_target;
    let cross_entropy =
        -sample.win_target * logf(win) - (1.0 - sample.win_target) * logf(1.0 - win);
    -surrogate - ENTROPY_WEIGHT * entropy(&policy, &logarithms(&policy))
        + VALUE_WEIGHT * value_error * value_error / 2.0
        + WIN_WEIGHT * cross_entropy
}

pub fn output_gradient(units: &Activations, sample: &Sample) -> [f32; OUTPUTS] {
    let policy = units.policy();
    let logs = logarithms(&policy);
    let entropy = entropy(&policy, &logs);

    // The clipped surrogate objective is flat once the policy has moved far enough the right way.
    let ratio = policy[sample.action] / sample.old_probability;
    let is_clipped = if sample.advantage > 0.0 { ratio > 1.0 + CLIP } else { ratio < 1.0 - CLIP };
    let pull = if is_clipped { 0.0 } else { ratio * sample.advantage };

    let mut gradient = [0.0; OUTPUTS];
    for action in 0..ACTIONS {
        let taken = f32::from(action == sample.action);
        gradient[action] = -pull * (taken - policy[action])
            + ENTROPY_WEIGHT * policy[action] * (logs[action] + entropy);
    }
    gradient[VALUE] = VALUE_WEIGHT * (units.outputs()[VALUE] - sample.value_target);
    gradient[WIN] = WIN_WEIGHT * (units.win_chance() - sample.win_target);
    gradient
}
