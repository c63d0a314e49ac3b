//! The one owner of a match's recording, its snapshots and its place in time.
//!
//! A tick that is on record is replayed from the record. Beyond that, the players give the
//! commands, and `confirm` is the only way into the record. A tick that is merely predicted, as
//! in rollback, belongs on a copy of the world.

use super::checkpoints::Checkpoints;
use super::events::Events;
use super::{Recording, Snapshot, Table};
use crate::Error;
use crate::scene::Camera;
use crate::sim::court::ticks;
use crate::sim::{Command, Phase, Side, Sides, View};

/// A seek reruns a pixel agent for at most this long, which takes about a fifth of a second.
const MAX_PIXEL_TICKS_IN_SEEK: u32 = ticks(80.0);

pub struct Timeline {
    pub now: Snapshot,
    pub recording: Recording,
    pub events: Events,
    pub camera: Camera,
    checkpoints: Checkpoints,
    /// After a scrub, `now` has no opponents. This snapshot has them, and is on its way to `now`.
    lagging: Option<Snapshot>,
}

impl Timeline {
    pub fn new(recording: Recording) -> Self {
        let now = Snapshot::new(&recording);
        let checkpoints = Checkpoints::new(now.clone());
        let events = Events::default();
        Timeline { now, recording, events, camera: Camera::default(), checkpoints, lagging: None }
    }

    /// Another timeline with the same past, in which nothing after this tick has happened.
    pub fn fork(&self) -> Timeline {
        let tick = self.tick();
        let mut events =
            Events { pending: self.events.pending.clone(), points: self.events.points.clone() };
        events.take();
        events.points.retain(|point| point.tick <= tick);
        let mut fork = Timeline {
            now: self.now.clone(),
            recording: self.recording.until(tick),
            events,
            camera: Camera::default(),
            checkpoints: self.checkpoints.until(tick),
            lagging: self.lagging.clone(),
        };
        fork.lagging.iter_mut().for_each(Snapshot::forget_place_in_record);
        fork.catch_up(u32::MAX);
        fork.now.forget_place_in_record();
        fork
    }

    pub fn tick(&self) -> u32 {
        self.now.world.tick
    }

    /// How many ticks are on record.
    pub fn length(&self) -> u32 {
        self.recording.replay.ticks
    }

    /// Whether the next tick is on record.
    pub fn is_replaying(&self) -> bool {
        self.tick() < self.length()
    }

    /// False once the match has outgrown a replay's limits.
    pub fn is_recording(&self) -> bool {
        self.tick() <= self.length()
    }

    /// The latest checkpoint at or before a tick.
    pub fn checkpoint_before(&self, tick: u32) -> &Snapshot {
        self.checkpoints.before(tick)
    }

    /// Whether the opponents are still behind where a scrub left the world.
    pub fn is_catching_up(&self) -> bool {
        self.lagging.is_some()
    }

    /// Plays one tick.
    pub fn advance(&mut self, table: &mut Table) {
        if self.is_replaying() {
            self.now.replay(&self.recording, &mut self.camera, &mut self.events.pending);
            // An item asked for now would otherwise be used much later, at the present.
            for side in Side::BOTH {
                if let Some(input) = table.input(side) {
                    input.take_command(&View::new(&self.now.world, side));
                }
            }
            self.keep_checkpoint();
        } else {
            if self.is_catching_up() {
                self.catch_up(u32::MAX);
            }
            let proposals = self.now.proposals(&mut self.camera);
            self.now.observe(table.kinds());
            let commands = Sides::each(|side| table.command(&self.now, side, proposals[side]));
            self.confirm(&commands, table);
        }
    }

    fn keep_checkpoint(&mut self) {
        if !self.is_catching_up() {
            self.checkpoints.offer(&self.now);
        }
    }

    /// Records and plays a new tick, whose commands are final.
    pub fn confirm(&mut self, commands: &Sides<Command>, table: &Table) {
        self.recording.push(commands);
        self.now.step(commands, table.kinds(), &mut self.events.pending);
        self.keep_checkpoint();
    }

    /// Goes to a tick, or to the end of the record if that comes first. Rerunning a pixel agent
    /// is slow, so after a long jump some of that is left for `catch_up`.
    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        let tick = self.rewind(tick)?;
        if self.now.has_pixel_agent() && tick - self.tick() > MAX_PIXEL_TICKS_IN_SEEK {
            self.replay_until(self.tick() + MAX_PIXEL_TICKS_IN_SEEK);
            self.leave_opponents_behind();
        }
        self.replay_until(tick);
        Ok(())
    }

    /// Like `seek`, but moves only the world, and leaves all of the opponents' work for `catch_up`.
    pub fn scrub(&mut self, tick: u32) -> Result<(), Error> {
        let tick = self.rewind(tick)?;
        self.leave_opponents_behind();
        self.replay_until(tick);
        Ok(())
    }

    fn leave_opponents_behind(&mut self) {
        self.lagging = Some(self.now.clone());
        self.now.opponents = Sides::default();
    }

    /// Reruns the opponents for up to this many ticks, toward where a scrub left the world.
    pub fn catch_up(&mut self, ticks: u32) {
        let Some(lagging) = &mut self.lagging else { return };
        for _ in 0..ticks.min(self.now.world.tick - lagging.world.tick) {
            lagging.replay(&self.recording, &mut self.camera, &mut Vec::new());
            self.checkpoints.offer(lagging);
        }
        let has_arrived = |lagging: &mut Snapshot| lagging.world.tick == self.now.world.tick;
        if let Some(arrived) = self.lagging.take_if(has_arrived) {
            self.now = arrived;
        }
    }

    /// Makes `now` the nearest whole snapshot at or before a tick. Returns the tick to play to.
    fn rewind(&mut self, tick: u32) -> Result<u32, Error> {
        if !self.is_recording() {
            let message = "This match is longer than its recording, so it cannot be rewound.";
            return Err(Error::new(message).with_code("unrecorded"));
        }
        let tick = tick.min(self.length());
        // Events that were not collected belong to the time that is being left.
        self.events.take();
        if let Some(lagging) = self.lagging.take() {
            self.now = lagging;
        }
        let checkpoint = self.checkpoints.before(tick);
        if !(checkpoint.world.tick..=tick).contains(&self.now.world.tick) {
            self.now = checkpoint.clone();
        }
        Ok(tick)
    }

    fn replay_until(&mut self, tick: u32) {
        while self.tick() < tick && self.now.world.phase != Phase::Over {
            self.now.replay(&self.recording, &mut self.camera, &mut self.events.pending);
            // What happens on the way is not news.
            self.events.take();
            self.keep_checkpoint();
        }
    }
}
