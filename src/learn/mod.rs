//! Teaches a network to play, by proximal policy optimisation (PPO; Schulman and others, 2017).
//!
//! Read `trainer.rs` first, which is the whole loop. It gathers experience in `environment.rs`,
//! judges it in `advantage.rs`, finds a gradient in `loss.rs` and `backpropagation.rs`, and steps
//! along that in `adam.rs`. A recipe gives the same bits natively and in every browser.

mod adam;
mod advantage;
mod backpropagation;
mod environment;
mod evaluation;
mod loss;
mod recipe;
mod trainer;

pub use evaluation::{evaluate, policy_map};
pub use recipe::{Recipe, training_mode};
pub use trainer::{Progress, Trainer};

#[cfg(test)]
mod tests;
