//! A match as its set-up, its seed and both sides' commands. docs/replays.md gives the format.

mod file;
mod track;

pub use file::{MOST_BYTES, check_size, decode, encode};
pub use track::Cursor;

use crate::sim::court::ticks;
use crate::sim::{Command, Sides};
use track::Track;

const MOST_TICKS: u32 = ticks(3.0 * 60.0 * 60.0);
/// Room in a file for its header, its set-up, its checksum, and each side's last two runs.
const OVERHEAD: usize = 512;

#[derive(Clone, Default)]
pub struct Tape {
    tracks: Sides<Track>,
    pub ticks: u32,
}

impl Tape {
    /// Adds commands that were held for this many ticks. It takes nothing once it has reached a
    /// limit of the format.
    pub fn record(&mut self, commands: &Sides<Command>, ticks: u32) {
        let Sides { left, right } = &mut self.tracks;
        if self.ticks < MOST_TICKS && left.size() + right.size() + OVERHEAD <= MOST_BYTES {
            left.change(commands.left, self.ticks);
            right.change(commands.right, self.ticks);
            self.ticks = MOST_TICKS.min(self.ticks + ticks);
        }
    }

    pub fn read(&self, cursors: &mut Sides<Cursor>, tick: u32) -> Sides<Command> {
        Sides::each(|side| self.tracks[side].read(&mut cursors[side], tick))
    }
}

#[cfg(test)]
mod tests;
