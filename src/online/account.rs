//! A device's account of the last ticks that it has confirmed. After an interruption the two
//! devices swap these, and the one that is behind plays the ticks that it lacks.

use super::wire::Fault;
use crate::sim::court::ticks;
use crate::sim::{Command, Sides, Slot};
use std::collections::VecDeque;

/// This reaches back beyond what a device that has crashed last saved.
const MAX_TICKS: usize = ticks(2.0) as usize;

#[derive(Default)]
pub struct Account {
    first_tick: u32,
    commands: VecDeque<Sides<Command>>,
}

impl Account {
    /// Adds the next tick, and forgets the oldest if there is no room for it.
    pub fn push(&mut self, commands: Sides<Command>) {
        self.commands.push_back(commands);
        if self.commands.len() > MAX_TICKS {
            self.commands.pop_front();
            self.first_tick += 1;
        }
    }

    pub fn ticks(&self) -> std::ops::Range<u32> {
        self.first_tick..self.first_tick + self.commands.len() as u32
    }

    pub fn commands_at(&self, tick: u32) -> Option<Sides<Command>> {
        let index = tick.checked_sub(self.first_tick)?;
        self.commands.get(index as usize).copied()
    }

    /// The first tick in four bytes, and then each tick's left and right commands in three bytes each.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = self.first_tick.to_le_bytes().to_vec();
        for commands in &self.commands {
            bytes.extend(encode_command(commands.left));
            bytes.extend(encode_command(commands.right));
        }
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<Account, Fault> {
        let (header, body) = bytes.split_first_chunk().ok_or(Fault::Malformed)?;
        let first_tick = u32::from_le_bytes(*header);
        let (rows, rest) = body.as_chunks::<6>();
        if !rest.is_empty() || rows.len() > MAX_TICKS || first_tick > u32::MAX / 2 {
            return Err(Fault::Malformed);
        }
        let mut commands = VecDeque::new();
        for row in rows {
            let left = decode_command(row[0], row[1], row[2])?;
            let right = decode_command(row[3], row[4], row[5])?;
            commands.push_back(Sides { left, right });
        }
        Ok(Account { first_tick, commands })
    }
}

fn encode_command(command: Command) -> [u8; 3] {
    let slot = command.use_item.map_or(0, |slot| 1 + slot as u8);
    [command.movement as u8, command.sprint.into(), slot]
}

fn decode_command(movement: u8, sprint: u8, slot: u8) -> Result<Command, Fault> {
    let use_item = match slot {
        0 => None,
        1 => Some(Slot::First),
        2 => Some(Slot::Second),
        _ => return Err(Fault::Malformed),
    };
    // −128 would be faster than full speed.
    if movement as i8 == i8::MIN {
        return Err(Fault::Malformed);
    }
    Ok(Command { movement: movement as i8, sprint: sprint != 0, use_item })
}
