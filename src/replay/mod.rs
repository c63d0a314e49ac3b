//! A match as bytes: its set-up, who played, and both sides' commands. docs/replays.md gives
//! the format.

mod file;
mod player;
mod track;

pub use file::{Fault, MAX_BYTES, MAX_TICKS, Replay, VERSION};
pub use player::{Handover, Kind, Player};
pub use track::{Cursor, Track};

#[cfg(test)]
mod tests;
