//! Moving a game through time: forward by playing, and either way by seeking.

use super::Game;
use crate::Error;
use crate::play::{TICKS_PER_SCRIPT_CALL, are_scripts_due};
use crate::scene::Pose;
use crate::sim::Event;

/// Opponents that a jump has left behind are rerun for this many ticks for each that is played.
const CATCH_UP_PACE: u32 = 60;

impl Game {
    /// Plays the ticks that fall due in this much real time, at a multiple of normal speed.
    /// Time beyond 0.25 s is dropped.
    pub fn step(&mut self, seconds: f64, speed: f64) -> Result<Vec<Event>, Error> {
        self.plan_step(seconds, speed, u32::MAX)?;
        self.play(u32::MAX);
        Ok(self.take_events())
    }

    /// Plays exactly this many ticks, or to the end of the match. There are 120 in a second.
    pub fn advance(&mut self, ticks: u32) -> Vec<Event> {
        self.plan_advance(ticks);
        self.play(u32::MAX);
        self.take_events()
    }

    /// Works out the ticks that a `step` would play, and leaves them to be played.
    pub(crate) fn plan_step(&mut self, seconds: f64, speed: f64, most: u32) -> Result<(), Error> {
        self.ticks_to_play = self.clock.ticks_due(seconds, speed)?.min(most);
        self.speed = Some(speed);
        Ok(())
    }

    /// The same for an `advance`.
    pub(crate) fn plan_advance(&mut self, ticks: u32) {
        self.clock.snap_to_tick();
        self.ticks_to_play = ticks;
        self.speed = None;
    }

    /// Plays the planned ticks. Returns true if it has stopped early, because the scripts must be
    /// asked for their inputs.
    pub(crate) fn play_until_scripts_are_due(&mut self) -> bool {
        while self.table.has_script() && self.ticks_to_play > 0 && !self.is_finished() {
            // A tick that is on record needs no input.
            if are_scripts_due(self.timeline.tick()) && !self.timeline.is_replaying() {
                return true;
            }
            self.play(1);
        }
        self.play(u32::MAX);
        false
    }

    /// Goes on in the same way, now that the scripts have answered.
    pub(crate) fn play_on(&mut self) -> bool {
        self.play(TICKS_PER_SCRIPT_CALL);
        self.play_until_scripts_are_due()
    }

    /// Plays up to this many of the planned ticks.
    fn play(&mut self, most: u32) {
        let ticks = self.ticks_to_play.min(most);
        self.ticks_to_play -= ticks;
        let newest_tick = self.length().max(self.world().tick);
        for to_go in (0..ticks).rev() {
            if self.is_finished() {
                self.clock.snap_to_tick();
                break;
            }
            if to_go == 0 {
                self.previous = Pose::of(self.world());
            }
            self.timeline.advance(&mut self.table);
        }
        self.timeline.catch_up(ticks.saturating_mul(CATCH_UP_PACE));
        // Looking back over a match changes nothing in it.
        if self.world().tick > newest_tick {
            let world = &self.timeline.now.world;
            self.conduct.note(world, self.speed, self.overlays, self.table.has_intruder());
        }
    }

    /// Records and plays a tick whose commands have been agreed with another device.
    #[cfg(feature = "online")]
    pub(crate) fn confirm(&mut self, commands: &crate::sim::Sides<crate::sim::Command>) {
        self.timeline.confirm(commands, &self.table);
    }

    /// What has happened since this was last called, or since the last seek.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.timeline.events.take()
    }

    /// Goes to a tick, forward or back, or to the end of the recording if that comes first.
    /// A live match that is sent back replays itself until it has caught up.
    ///
    /// After a jump of over 80 s to ticks that have not been played yet, `vision` has no
    /// predictions until further play, or further seeks, have let it catch up.
    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        self.clock.snap_to_tick();
        self.timeline.seek(tick)
    }

    /// Like `seek`, but it moves only the world, and leaves the opponents to `catch_up`.
    pub(crate) fn scrub(&mut self, tick: u32) -> Result<(), Error> {
        self.clock.snap_to_tick();
        self.timeline.scrub(tick)
    }

    /// Whether a scrub has left work for `catch_up`.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.timeline.is_catching_up()
    }

    /// Does a little of that work, so that a page need never wait for all of it.
    pub(crate) fn catch_up(&mut self, max_ticks: u32) {
        self.timeline.catch_up(max_ticks);
    }
}
