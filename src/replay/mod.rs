//! A match as bytes: its set-up, who played, and both sides' commands. docs/formats.md gives
//! the format.

mod fault;
mod file;
mod player;
mod track;

pub use fault::Fault;
pub use file::{MAX_BYTES, MAX_TICKS, Replay};
pub use player::Handover;
pub use track::{Cursor, Track};

#[cfg(test)]
mod tests;
