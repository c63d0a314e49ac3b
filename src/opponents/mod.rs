//! The computer's players. Each takes a read-only view (or only pixels), gives a command, and
//! can say what it is thinking. None of them can change the world or draw.

mod adaptive;
mod agent;
mod attention;
mod champion;
mod follower;
mod linear;
pub mod neural;
mod opponent;
mod profile;
mod roster;
mod tactician;
mod thinking;
pub mod vision;

pub use agent::{Agent, PixelAgent, StateAgent};
pub use opponent::Opponent;
pub use profile::{Difficulty, Profile, Setup};
pub use roster::{find, roster};
pub use thinking::{Figure, Prediction, Thinking};

#[cfg(test)]
mod tests;
