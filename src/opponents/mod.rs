//! The computer's players. Each takes a read-only view (or only pixels), gives a command, and
//! can say what it is thinking. None of them can change the world or draw.

mod agent;
mod attention;
mod face;
mod note;
mod opponent;
mod parameter;
mod profile;
mod remarks;
mod thinking;

pub use agent::{Agent, PixelAgent, StateAgent};
pub use face::{FACE_SIZE, Head, Mood};
pub use note::{Note, Value};
pub use opponent::Opponent;
pub use parameter::{Parameter, Unit};
pub use profile::{Difficulty, Profile, Setup};
pub use remarks::{LONG_RALLY, Remarks};
pub use thinking::{Bar, Figure, Mark, Prediction, Thinking, Thought};

mod adaptive;
mod champion;
mod follower;
mod linear;
pub mod neural;
mod tactician;
pub mod vision;

/// The one list of opponents, which feeds the options, the menus and the arena.
static ROSTER: &[Profile] = &[
    adaptive::PROFILE,
    linear::PROFILE,
    follower::PROFILE,
    vision::PROFILE,
    vision::FOLLOW_PROFILE,
    tactician::PROFILE,
    champion::PROFILE,
    neural::PROFILE,
];

/// Every computer opponent.
pub fn roster() -> &'static [Profile] {
    ROSTER
}

pub fn find(name: &str) -> Option<&'static Profile> {
    ROSTER.iter().find(|profile| profile.name == name)
}

#[cfg(test)]
mod tests;
