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

/// What training makes smaller.
pub struct Loss {
    pub value: f32,
    /// How it changes with each of the network's outputs.
    pub gradient: [f32; OUTPUTS],
}

/// The floor keeps the logarithm of an impossible event finite.
fn log(probability: f32) -> f32 {
    logf(probability + 1e-20)
}

pub fn loss(units: &Activations, sample: &Sample) -> Loss {
    let policy = units.policy();
    let log_policy = policy.map(log);
    let win_chance = units.win_chance();

    // The clipped surrogate objective: make good actions likelier, but not by much at a time.
    let ratio = policy[sample.action] / sample.old_probability;
    let surrogate = ratio * sample.advantage;
    let clipped_surrogate = ratio.clamp(1.0 - CLIP, 1.0 + CLIP) * sample.advantage;
    let policy_loss = -surrogate.min(clipped_surrogate);

    let entropy = -(0..ACTIONS).map(|action| policy[action] * log_policy[action]).sum::<f32>();

    // The critic's squared error, and the cross-entropy of the chance that it gives to winning.
    let value_error = units.outputs()[VALUE] - sample.value_target;
    let value_loss = value_error * value_error / 2.0;
    let win_loss =
        -sample.win_target * log(win_chance) - (1.0 - sample.win_target) * log(1.0 - win_chance);

    let value =
        policy_loss - ENTROPY_WEIGHT * entropy + VALUE_WEIGHT * value_loss + WIN_WEIGHT * win_loss;

    // The same terms, differentiated. The objective is flat once the policy has moved far enough.
    let is_clipped = if sample.advantage > 0.0 { ratio > 1.0 + CLIP } else { ratio < 1.0 - CLIP };
    let pull = if is_clipped { 0.0 } else { surrogate };
    let mut gradient = [0.0; OUTPUTS];
    for action in 0..ACTIONS {
        let was_taken = f32::from(action == sample.action);
        gradient[action] = -pull * (was_taken - policy[action])
            + ENTROPY_WEIGHT * policy[action] * (log_policy[action] + entropy);
    }
    gradient[VALUE] = VALUE_WEIGHT * value_error;
    gradient[WIN] = WIN_WEIGHT * (win_chance - sample.win_target);

    Loss { value, gradient }
}
