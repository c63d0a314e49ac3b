//! The inputs that this device has sent, for ticks that are not on its record yet. The other
//! device may have confirmed those ticks, and what it says of them is checked against these.

use super::prediction::TICKS_PER_FRAME;
use super::wire::{Packed, unpack};
use crate::sim::court::ticks;
use crate::sim::{Command, View};
use std::collections::VecDeque;

/// A device saves its match at least this often in play, so a crash loses no more than this.
const MAX_UNSAVED_TICKS: u32 = ticks(1.0);

#[derive(Default)]
pub struct Sent {
    /// The tick at which the first input takes effect.
    first_tick: u32,
    /// One for each frame.
    inputs: VecDeque<Packed>,
    /// For how many ticks after these it may have sent inputs that were lost in a crash.
    unsaved_ticks: u32,
}

impl Sent {
    pub fn new(first_tick: u32) -> Sent {
        Sent { first_tick, ..Sent::default() }
    }

    pub fn push(&mut self, input: Packed) {
        self.inputs.push_back(input);
    }

    pub fn forget_before(&mut self, tick: u32) {
        while self.first_tick + TICKS_PER_FRAME as u32 <= tick && self.inputs.pop_front().is_some()
        {
            self.first_tick += TICKS_PER_FRAME as u32;
        }
    }

    /// Whether this device can have given a command at a tick. `view` is its side's, before that tick.
    pub fn allows(&self, command: Command, tick: u32, view: &View) -> bool {
        let Some(elapsed) = tick.checked_sub(self.first_tick) else { return false };
        let Some(&packed) = self.inputs.get(elapsed as usize / TICKS_PER_FRAME) else {
            let known_ticks = (self.inputs.len() * TICKS_PER_FRAME) as u32;
            return elapsed < known_ticks + self.unsaved_ticks;
        };
        let mut input = unpack(packed);
        // An item is used in the first tick of its frame.
        if !elapsed.is_multiple_of(TICKS_PER_FRAME as u32) {
            input = input.using(None);
        }
        input.take_command(view) == command
    }

    /// A byte that is 1 if more may have been sent since, and then three bytes for each input.
    pub fn encode(&self, is_in_play: bool) -> Vec<u8> {
        let mut bytes = vec![u8::from(is_in_play || self.unsaved_ticks > 0)];
        for (flags, amount) in &self.inputs {
            bytes.push(*flags);
            bytes.extend(amount.to_le_bytes());
        }
        bytes
    }

    /// `first_tick` is the end of the record that was saved with it. With no bytes, nothing is known.
    pub fn decode(bytes: &[u8], first_tick: u32) -> Sent {
        let (&may_be_stale, body) = bytes.split_first().unwrap_or((&1, &[]));
        let (rows, _) = body.as_chunks();
        let inputs =
            rows.iter().map(|&[flags, low, high]| (flags, i16::from_le_bytes([low, high])));
        let unsaved_ticks = if may_be_stale == 0 { 0 } else { MAX_UNSAVED_TICKS };
        Sent { first_tick, inputs: inputs.collect(), unsaved_ticks }
    }
}
