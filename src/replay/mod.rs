//! A match as its set-up, its seed and both sides' commands. docs/replays.md gives the format.

mod file;
mod track;

pub use file::{MOST_BYTES, check_size, decode, encode};
pub use track::Cursor;

use crate::sim::court::ticks;
use crate::sim::{Command, Sides};
use track::Track;

const MOST_TICKS: u32 = ticks(3.0 * 60.0 * 60.0);
/// Room in a file for its header, its set-up, its checksum and one more tick's runs.
const OVERHEAD: usize = 512;

#[derive(Clone, Default)]
pub struct Tape {
    tracks: Sides<Track>,
    pub ticks: u32,
}

impl Tape {
    /// It has reached a limit of the format, and takes no more.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.ticks == MOST_TICKS
            || self.tracks.left.size() + self.tracks.right.size() + OVERHEAD > MOST_BYTES
    }

    #[inline(always)]
    pub fn record(&mut self, commands: Sides<Command>) {
        if !self.is_full() {
            self.tracks.left.push(commands.left);
            self.tracks.right.push(commands.right);
            self.ticks += 1;
        }
    }

    pub fn read(&self, cursors: &mut Sides<Cursor>, tick: u32) -> Sides<Command> {
        Sides::each(|side| self.tracks[side].read(&mut cursors[side], tick))
    }
}

#[cfg(test)]
mod tests;
