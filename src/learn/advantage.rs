//! Generalised advantage estimation (GAE): how much better each step went than was expected.

/// At 0 an advantage trusts the critic after one step; at 1 it waits for what really happened.
const LAMBDA: f32 = 0.95;

#[derive(Clone, Copy)]
pub struct Step {
    /// What the critic expected from here on.
    pub value: f32,
    pub reward: f32,
    /// Whether the episode ended with this step.
    pub is_last: bool,
}

/// `next_value` is what the critic expects after the last step, and `discount` is γ.
pub fn advantages(steps: &[Step], mut next_value: f32, discount: f32) -> Vec<f32> {
    let mut advantages = vec![0.0; steps.len()];
    let mut advantage = 0.0;
    for (index, step) in steps.iter().enumerate().rev() {
        let future = if step.is_last { 0.0 } else { discount };
        let temporal_difference = step.reward + future * next_value - step.value;
        advantage = temporal_difference + future * LAMBDA * advantage;
        advantages[index] = advantage;
        next_value = step.value;
    }
    advantages
}
