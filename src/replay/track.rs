//! One side's commands, run-length encoded. They are kept in memory as they are on disk.
//!
//! A run is a movement byte, then a LEB128 number: `ticks << 3 | item slot << 1 | sprint`.

use crate::sim::{Command, Slot};

const SLOTS: [Option<Slot>; 3] = [None, Some(Slot::First), Some(Slot::Second)];

#[derive(Clone, Default)]
pub struct Track {
    closed: Vec<u8>,
    /// The command of the run that is still growing, and the tick at which that began.
    latest: Command,
    since: u32,
}

/// A place in a track. It only moves forward; start a new one to go back.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    offset: usize,
    command: Command,
    until: u32,
}

impl Track {
    /// The track in these bytes, if they are whole runs that add up to `ticks`.
    pub fn from_bytes(bytes: &[u8], ticks: u32) -> Option<Track> {
        let mut offset = 0;
        let mut to_go = ticks;
        while offset < bytes.len() {
            let (_, length) = read_run(bytes, &mut offset)?;
            to_go = to_go.checked_sub(length)?;
        }
        (to_go == 0).then(|| Track { closed: bytes.to_vec(), latest: Command::STAY, since: ticks })
    }

    #[inline]
    pub fn push(&mut self, command: Command, tick: u32) {
        if command != self.latest {
            write_run(&mut self.closed, self.latest, tick - self.since);
            self.latest = command;
            self.since = tick;
        }
    }

    /// The command that was given at `tick`.
    pub fn read(&self, cursor: &mut Cursor, tick: u32) -> Command {
        while tick >= cursor.until {
            let Some((command, ticks)) = read_run(&self.closed, &mut cursor.offset) else {
                return self.latest;
            };
            cursor.command = command;
            cursor.until += ticks;
        }
        cursor.command
    }

    /// The commands that come before a tick.
    pub fn until(&self, tick: u32) -> Track {
        let mut part = Track::default();
        let mut cursor = Cursor::default();
        for earlier in 0..tick {
            part.push(self.read(&mut cursor, earlier), earlier);
        }
        part
    }

    /// Its size in bytes, not counting the run that is still growing.
    pub fn size(&self) -> usize {
        self.closed.len()
    }

    pub fn to_bytes(&self, ticks: u32) -> Vec<u8> {
        let mut bytes = self.closed.clone();
        write_run(&mut bytes, self.latest, ticks - self.since);
        bytes
    }
}

fn write_run(bytes: &mut Vec<u8>, command: Command, ticks: u32) {
    if ticks == 0 {
        return;
    }
    bytes.push(command.movement as u8);
    let slot = command.use_item.map_or(0, |slot| slot as u32 + 1);
    let mut number = ticks << 3 | slot << 1 | u32::from(command.sprint);
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// The command and length of the run at `offset`, which is moved past it. `None` if it is malformed.
fn read_run(bytes: &[u8], offset: &mut usize) -> Option<(Command, u32)> {
    let mut next = || {
        let byte = *bytes.get(*offset)?;
        *offset += 1;
        Some(byte)
    };
    let movement = next()? as i8;
    if movement == i8::MIN {
        return None;
    }
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = next()?;
        number |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            let use_item = *SLOTS.get((number >> 1 & 3) as usize)?;
            let command = Command { movement, sprint: number & 1 == 1, use_item };
            let ticks = number >> 3;
            return (ticks > 0).then_some((command, ticks));
        }
    }
    None
}
