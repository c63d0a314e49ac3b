//! The world as this device believes it to be, some frames beyond the last confirmed one.

use crate::Input;
use crate::scene::Pose;
use crate::sim::court::TICKS_PER_SECOND;
use crate::sim::{Command, Sides, View, World};
use std::collections::VecDeque;

/// The network carries one input for this many ticks, which makes 60 frames a second.
pub const TICKS_PER_FRAME: usize = 2;
pub const FRAMES_PER_SECOND: usize = TICKS_PER_SECOND as usize / TICKS_PER_FRAME;
/// The world stands still in these. They cross the network like any others, so that both devices
/// are in step by the time that it moves.
pub const COUNTDOWN_FRAMES: usize = 3 * FRAMES_PER_SECOND;

/// A frame of the countdown has none.
pub type FrameCommands = Option<[Sides<Command>; TICKS_PER_FRAME]>;

pub struct Prediction {
    pub world: World,
    /// Where things stood a frame ago, as the latest corrections have it.
    pub previous: Pose,
    confirmed_frames: usize,
    /// The commands of each frame since.
    unconfirmed: VecDeque<FrameCommands>,
}

impl Prediction {
    pub fn new(world: World) -> Prediction {
        let previous = Pose::of(&world);
        Prediction { world, previous, confirmed_frames: 0, unconfirmed: VecDeque::new() }
    }

    /// How many frames have been played.
    pub fn frames(&self) -> usize {
        self.confirmed_frames + self.unconfirmed.len()
    }

    pub fn play_frame(&mut self, mut inputs: Sides<Input>) {
        self.previous = Pose::of(&self.world);
        let is_counting_down = self.frames() < COUNTDOWN_FRAMES;
        let world = &mut self.world;
        let play_tick = |_| {
            let commands = Sides::each(|side| inputs[side].take_command(&View::new(world, side)));
            // These may never have happened. The timeline gives the real ones.
            world.step(&commands, &mut Vec::new());
            commands
        };
        let commands = if is_counting_down { None } else { Some(std::array::from_fn(play_tick)) };
        self.unconfirmed.push_back(commands);
    }

    /// Goes back to the world as it was before `frame`.
    pub fn roll_back(&mut self, frame: usize, world: World) {
        self.unconfirmed.truncate(frame.saturating_sub(self.confirmed_frames));
        self.world = world;
    }

    /// Gives up the commands of those among the first `frames` that it still holds.
    pub fn confirm(&mut self, frames: usize) -> Vec<FrameCommands> {
        let count = frames.min(self.frames()).saturating_sub(self.confirmed_frames);
        self.confirmed_frames += count;
        self.unconfirmed.drain(..count).collect()
    }
}
