//! A replay as it is written and read, a tick at a time.

use crate::Options;
use crate::replay::{Cursor, Handover, MAX_BYTES, MAX_TICKS, Replay};
use crate::setup::Seat;
use crate::sim::{Command, Side, Sides};

/// Room in a file for its header, its first players, its checksum, and each side's last two runs.
const OVERHEAD: usize = 4096;

#[derive(Clone)]
pub struct Recording {
    pub replay: Replay,
    /// The bytes that later handovers add to the file, at most.
    handover_bytes: usize,
}

impl Recording {
    pub fn new(options: Options, seed: u32) -> Recording {
        let handovers =
            Sides::each(|side| vec![Handover { tick: 0, seat: options.seat(side).for_record() }]);
        Replay { options, seed, ticks: 0, tracks: Sides::default(), handovers }.into()
    }

    /// False once it has reached a limit of the format, after which it takes nothing more.
    fn has_room(&self) -> bool {
        let Replay { tracks: Sides { left, right }, ticks, .. } = &self.replay;
        *ticks < MAX_TICKS
            && left.size() + right.size() + self.handover_bytes + OVERHEAD <= MAX_BYTES
    }

    /// Adds one tick.
    pub fn push(&mut self, commands: &Sides<Command>) {
        if self.has_room() {
            self.replay.tracks.left.push(commands.left, self.replay.ticks);
            self.replay.tracks.right.push(commands.right, self.replay.ticks);
            self.replay.ticks += 1;
        }
    }

    /// Notes who gives a side's commands from the next new tick on.
    pub fn hand_over(&mut self, side: Side, seat: &Seat) {
        let tick = self.replay.ticks;
        let has_room = self.has_room();
        let handovers = &mut self.replay.handovers[side];
        // A player who is replaced before giving a command never played.
        handovers.pop_if(|last| last.tick == tick && has_room);
        if has_room && handovers.last().is_none_or(|last| !last.seat.is_like(seat)) {
            let handover = Handover { tick, seat: seat.for_record() };
            self.handover_bytes += handover.to_line(side).len();
            handovers.push(handover);
        }
    }

    /// The part of it that comes before a tick.
    pub fn until(&self, tick: u32) -> Recording {
        let mut part = self.clone();
        if tick < self.replay.ticks {
            part.replay.ticks = tick;
            part.replay.tracks = Sides::each(|side| self.replay.tracks[side].until(tick));
        }
        for side in Side::BOTH {
            part.replay.handovers[side].retain(|handover| handover.tick <= tick);
        }
        part
    }

    pub fn commands(&self, cursors: &mut Sides<Cursor>, tick: u32) -> Sides<Command> {
        Sides::each(|side| self.replay.tracks[side].read(&mut cursors[side], tick))
    }

    /// Who gave a side's command at a tick.
    pub fn seat(&self, side: Side, tick: u32) -> &Seat {
        let handovers = &self.replay.handovers[side];
        &handovers[handovers.partition_point(|handover| handover.tick <= tick) - 1].seat
    }
}

impl From<Replay> for Recording {
    fn from(replay: Replay) -> Recording {
        Recording { replay, handover_bytes: 0 }
    }
}
