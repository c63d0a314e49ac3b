//! One device's half of an online match.
//!
//! Play goes in legs. Each starts with a countdown from a record that both devices hold, and ends
//! at any interruption. The devices then swap replays, and the one that is behind adopts the rest.
//! So a pause, a reload and a new network are all one thing.

use super::easing::Easing;
use super::prediction::{COUNTDOWN_FRAMES, FRAMES_PER_SECOND, TICKS_PER_FRAME};
use super::rollback::{MAX_LEAD_FRAMES, Rollback};
use super::wire::Fault;
use crate::options::Debug;
use crate::play::{Clock, Controller, Recording};
use crate::present::{Look, Picture, Subject};
use crate::replay::Replay;
use crate::scene::Pose;
use crate::sim::{Command, Side, Sides, World};
use crate::{Error, Game};

/// A leg ends after this long with no frame confirmed.
const MAX_SILENT_FRAMES: usize = 3 * FRAMES_PER_SECOND;

pub(super) struct Leg {
    /// It leads each packet, so that a straggler from an earlier leg is known for one.
    number: u8,
    pub rollback: Rollback,
    easing: Easing,
    clock: Clock,
    /// Frames of real time, the countdown and any waiting included.
    frames: u32,
    silent_frames: usize,
}

pub struct Netplay {
    side: Side,
    pub(super) leg: Option<Leg>,
}

impl Netplay {
    /// Leaves `side` of a match between two people to this device, and gives the other away.
    pub fn new(game: &mut Game, side: Side) -> Netplay {
        let friend = &mut game.controllers[side.other()];
        *friend = Controller::Remote(friend.player().name);
        Netplay { side, leg: None }
    }

    pub fn begin_leg(&mut self, game: &Game, number: u8) -> Result<(), Error> {
        let world = &game.timeline.now.world;
        let (rollback, easing) = (Rollback::new(world.clone(), self.side)?, Easing::new(world));
        let clock = Clock::default();
        self.leg = Some(Leg { number, rollback, easing, clock, frames: 0, silent_frames: 0 });
        Ok(())
    }

    /// What was only predicted is forgotten.
    pub fn end_leg(&mut self) {
        self.leg = None;
    }

    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Error> {
        let (number, message) = packet.split_first().ok_or(Fault::Rubbish)?;
        match &mut self.leg {
            Some(leg) if leg.number == *number => Ok(leg.rollback.receive(message)?),
            _ => Ok(()),
        }
    }

    pub fn take_packets(&mut self) -> Vec<Vec<u8>> {
        let Some(Leg { number, rollback, .. }) = &mut self.leg else { return Vec::new() };
        rollback.take_packets().iter().map(|message| [&[*number], &message[..]].concat()).collect()
    }

    /// Plays the frames that fall due in this much real time.
    pub fn step(&mut self, game: &mut Game, seconds: f64) -> Result<(), Error> {
        let Some(leg) = &mut self.leg else { return Ok(()) };
        let frames = leg.clock.ticks_due(seconds, 1.0 / TICKS_PER_FRAME as f64)?;
        leg.rollback.poll(seconds)?;
        for _ in 0..frames {
            leg.play_frame(game, self.side)?;
        }
        Ok(())
    }

    /// Frames of real time since the leg began.
    pub fn frames(&self) -> u32 {
        self.leg.as_ref().map_or(0, |leg| leg.frames)
    }

    /// The number to show, or 0 if there is no countdown.
    pub fn countdown(&self) -> usize {
        let played = self.leg.as_ref().map_or(usize::MAX, |leg| leg.rollback.prediction.frames());
        COUNTDOWN_FRAMES.saturating_sub(played).div_ceil(FRAMES_PER_SECOND)
    }

    /// In milliseconds.
    pub fn round_trip(&self) -> Option<u32> {
        self.leg.as_ref()?.rollback.round_trip()
    }

    /// Between legs, checks the other device's replay against this one's, and plays whatever it
    /// has beyond. It may be only a few frames ahead, unless this device has just been reloaded.
    pub fn adopt(&self, game: &mut Game, replay: &[u8], is_reloaded: bool) -> Result<(), Error> {
        let theirs = Recording::from(Replay::decode(replay).or(Err(Fault::Rubbish))?);
        let (length, their_length) = (game.timeline.length(), theirs.replay.ticks);
        let max_lead = (MAX_LEAD_FRAMES * TICKS_PER_FRAME) as u32;
        if their_length > length + max_lead && !is_reloaded {
            return Err(Fault::Rubbish.into());
        }
        let (mut our_place, mut their_place) = Default::default();
        for tick in 0..their_length {
            let commands = theirs.commands(&mut their_place, tick);
            if tick >= length {
                confirm(game, &commands);
            } else if commands != game.timeline.recording.commands(&mut our_place, tick) {
                return Err(Fault::Desync.into());
            }
        }
        Ok(())
    }

    /// The prediction, under the confirmed score. The true path would spoil the match, so no
    /// overlay is drawn.
    pub fn draw(&self, game: &mut Game, picture: &mut Picture, look: Look) {
        let now = &game.timeline.now;
        let mut world = self.leg.as_ref().map_or(&now.world, |it| it.predicted()).clone();
        world.score = now.world.score;
        let pose = match &self.leg {
            Some(leg) => leg.easing.pose(leg.clock.share()),
            None => Pose::of(&world),
        };
        let (history, overlays, thinkers) = (&now.observer, Debug::default(), Vec::new());
        let subject = Subject { world: &world, pose, history, overlays, near: self.side, thinkers };
        picture.draw(&subject, look, &mut game.timeline.camera);
    }
}

impl Leg {
    fn predicted(&self) -> &World {
        &self.rollback.prediction.world
    }

    fn play_frame(&mut self, game: &mut Game, side: Side) -> Result<(), Fault> {
        self.frames += 1;
        let Some(input) = game.controllers[side].input() else { return Ok(()) };
        let played = self.rollback.prediction.frames();
        let confirmed = self.rollback.advance(input)?;
        confirmed.iter().flatten().flatten().for_each(|commands| confirm(game, commands));
        if self.rollback.prediction.frames() > played {
            self.easing.follow(&self.rollback.prediction, &game.timeline.now.world);
        } else {
            self.easing.hold();
        }
        self.silent_frames = if confirmed.is_empty() { self.silent_frames + 1 } else { 0 };
        if self.silent_frames > MAX_SILENT_FRAMES { Err(Fault::Silent) } else { Ok(()) }
    }
}

fn confirm(game: &mut Game, commands: &Sides<Command>) {
    if !game.is_finished() {
        game.timeline.confirm(commands, &game.controllers);
    }
}
