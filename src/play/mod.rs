//! A match in time: who drives each side, what they did, and how to get back to any tick.

mod checkpoints;
mod clock;
mod events;
mod history;
mod input;
mod recording;
mod shot;
mod snapshot;
mod story;
mod table;
mod timeline;

pub use clock::Clock;
pub use history::{History, Touch};
pub use input::Input;
pub use recording::Recording;
pub use shot::{Shot, ShotKind};
pub use snapshot::Snapshot;
pub use story::Story;
pub use table::{TICKS_PER_SCRIPT_CALL, Table, are_scripts_due};
pub use timeline::Timeline;
