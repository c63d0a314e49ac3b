//! A match in time: who drives each side, what they did, and how to get back to any tick.

mod checkpoints;
mod clock;
mod controller;
mod events;
mod history;
mod input;
mod recording;
mod shot;
mod snapshot;
mod story;
mod timeline;

pub use clock::Clock;
pub use controller::Controller;
pub use history::History;
pub use input::Input;
pub use recording::Recording;
pub use shot::{Shot, ShotKind};
pub use snapshot::Snapshot;
pub use story::Story;
pub use timeline::Timeline;
