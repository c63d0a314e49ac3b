//! The world and its rules: one command per side in, one tick later, events out.
//! Nothing here knows about clocks, browsers or who is playing.

mod ball;
mod command;
pub mod court;
mod event;
mod forecast;
mod hash;
mod item;
pub mod modes;
mod paddle;
mod physics;
mod position;
pub mod power;
mod rng;
mod rules;
mod view;
mod world;

pub use ball::Ball;
pub use command::{Command, Slot};
pub use court::{Point, Side, Sides};
pub use event::{Event, EventKind};
pub use forecast::{Arrival, Landing, LandingMemo};
pub use item::Item;
pub use modes::Mode;
pub use paddle::Paddle;
pub use position::Position;
pub use rng::Rng;
pub use view::View;
pub use world::{Phase, SERVE_WAIT, World};

#[cfg(test)]
mod physics_tests;
#[cfg(test)]
mod world_tests;
