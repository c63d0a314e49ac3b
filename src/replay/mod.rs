//! A match as its set-up, its seed and both sides' commands. docs/replays.md gives the format.

mod file;
mod track;

pub use file::{MOST_BYTES, check_size, decode, encode};
pub use track::Cursor;

use crate::sim::court::ticks;
use crate::sim::{Command, Side, Sides};
use track::Track;

const MOST_TICKS: u32 = ticks(3.0 * 60.0 * 60.0);
/// Room in a file for its header, its set-up, its checksum, and each side's last two runs.
const OVERHEAD: usize = 512;

#[derive(Clone, Default)]
pub struct Tape {
    tracks: Sides<Track>,
    pub ticks: u32,
    is_full: bool,
}

impl Tape {
    /// Takes nothing once it has reached a limit of the format.
    #[inline(always)]
    pub fn record(&mut self, commands: &Sides<Command>) {
        if self.ticks < MOST_TICKS && !self.is_full {
            if commands.left != self.tracks.left.latest
                || commands.right != self.tracks.right.latest
            {
                self.change(commands);
            }
            self.ticks += 1;
        }
    }

    #[inline(never)]
    fn change(&mut self, commands: &Sides<Command>) {
        for side in Side::BOTH {
            self.tracks[side].change(commands[side], self.ticks);
        }
        self.is_full = self.tracks.left.size() + self.tracks.right.size() + OVERHEAD > MOST_BYTES;
    }

    pub fn read(&self, cursors: &mut Sides<Cursor>, tick: u32) -> Sides<Command> {
        Sides::each(|side| self.tracks[side].read(&mut cursors[side], tick))
    }
}

#[cfg(test)]
mod tests;
