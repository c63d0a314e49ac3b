//! The world and its rules: one command per side in, one tick later, events out.
//! Nothing here knows about clocks, browsers or who is playing.

mod ball;
mod chance;
mod command;
pub mod court;
mod event;
mod fingerprint;
mod forecast;
pub mod modes;
mod paddle;
mod physics;
pub mod power;
mod view;
mod world;

pub use ball::Ball;
pub use chance::Chance;
pub use command::{Command, Slot};
pub use court::{Point, Side, Sides};
pub use event::{Event, EventKind};
pub use forecast::{Arrival, Landing};
pub use modes::Mode;
pub use paddle::Paddle;
pub use view::View;
pub use world::{Phase, World};

#[cfg(test)]
mod physics_tests;
#[cfg(test)]
mod world_tests;
