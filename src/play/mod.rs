//! A match in time: who drives each side, what they did, and how to get back to any tick.

mod checkpoints;
mod clock;
mod controller;
mod events;
mod input;
mod recording;
mod snapshot;
mod timeline;

pub use clock::Clock;
pub use controller::Controller;
pub use input::Input;
pub use recording::Recording;
pub use snapshot::{Observer, Snapshot};
pub use timeline::Timeline;
