//! One device's half of an online match.
//!
//! Play goes in legs. Each starts with a countdown from a record that both devices hold, and ends
//! at any interruption. The devices then swap accounts, and the one that is behind adopts the rest.
//! So a pause, a reload and a new network are all one thing.

use super::account::Account;
use super::easing::Easing;
use super::prediction::{COUNTDOWN_FRAMES, FRAMES_PER_SECOND, TICKS_PER_FRAME};
use super::rollback::Rollback;
use super::sent::Sent;
use super::wire::Fault;
use crate::draw::{Look, Picture, Subject};
use crate::play::{Clock, Recording};
use crate::replay::Replay;
use crate::scene::Pose;
use crate::setup::Overlays;
use crate::sim::{Command, Side, Sides, View, World};
use crate::{Error, Game};
use std::cmp::Ordering;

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
    account: Account,
    sent: Sent,
}

impl Netplay {
    /// Leaves `side` of a match between two people to this device, and gives the other away.
    pub fn new(game: &mut Game, side: Side) -> Netplay {
        game.seat_friend(side.other());
        Netplay { side, leg: None, account: Account::default(), sent: Sent::default() }
    }

    pub fn begin_leg(&mut self, game: &Game, number: u8) -> Result<(), Error> {
        let world = game.world();
        self.sent = Sent::new(world.tick);
        self.leg = Some(Leg {
            number,
            rollback: Rollback::new(world.clone(), self.side)?,
            easing: Easing::new(world),
            clock: Clock::default(),
            frames: 0,
            silent_frames: 0,
        });
        Ok(())
    }

    /// What was only predicted is forgotten.
    pub fn end_leg(&mut self) {
        self.leg = None;
    }

    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Error> {
        let (number, message) = packet.split_first().ok_or(Fault::Malformed)?;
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
            self.play_frame(game)?;
        }
        Ok(())
    }

    fn play_frame(&mut self, game: &mut Game) -> Result<(), Fault> {
        let Some(leg) = &mut self.leg else { return Ok(()) };
        let Some(input) = game.held_input(self.side) else { return Ok(()) };
        leg.frames += 1;
        let played = leg.rollback.prediction.frames();
        let confirmed = leg.rollback.advance(input, &mut self.sent)?;
        // A frame of the countdown has no ticks.
        for ticks in confirmed.iter().flatten() {
            for &commands in ticks {
                confirm(game, &mut self.account, commands);
            }
        }
        self.sent.forget_before(game.world().tick);
        if leg.rollback.prediction.frames() > played {
            leg.easing.follow(&leg.rollback.prediction, game.world());
        } else {
            leg.easing.hold();
        }
        leg.silent_frames = if confirmed.is_empty() { leg.silent_frames + 1 } else { 0 };
        if leg.silent_frames > MAX_SILENT_FRAMES {
            return Err(Fault::Silent);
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

    /// The last ticks that this device has confirmed, for the other to `adopt`.
    pub fn account(&self) -> Vec<u8> {
        self.account.encode()
    }

    /// Between legs, checks the other device's account against this one's, and plays whatever it
    /// has beyond. In those ticks, this side's commands must be the ones that it really sent.
    pub fn adopt(&mut self, game: &mut Game, account: &[u8]) -> Result<(), Error> {
        let theirs = Account::decode(account)?;
        for tick in theirs.ticks() {
            let Some(commands) = theirs.commands_at(tick) else { continue };
            let now = game.world().tick;
            let view = View::new(game.world(), self.side);
            let is_true = match tick.cmp(&now) {
                Ordering::Less => {
                    self.account.commands_at(tick).is_none_or(|ours| ours == commands)
                }
                Ordering::Equal => self.sent.allows(commands[self.side], tick, &view),
                Ordering::Greater => false,
            };
            if !is_true {
                return Err(Fault::Desync.into());
            }
            if tick == now {
                confirm(game, &mut self.account, commands);
                self.sent.forget_before(tick + 1);
            }
        }
        Ok(())
    }

    /// What must be saved beside the replay, for `restore`.
    pub fn sent_inputs(&self) -> Vec<u8> {
        self.sent.encode(self.leg.is_some())
    }

    /// Takes a new game to where this device's own replay and sent inputs left off.
    pub fn restore(&mut self, game: &mut Game, replay: &[u8], sent: &[u8]) -> Result<(), Error> {
        let saved = Recording::from(Replay::decode(replay).or(Err(Fault::Malformed))?);
        let mut cursors = Sides::default();
        for tick in 0..saved.replay.ticks {
            confirm(game, &mut self.account, saved.commands(&mut cursors, tick));
        }
        self.sent = Sent::decode(sent, game.world().tick);
        Ok(())
    }

    /// The prediction, under the confirmed score. The true path would spoil the match, so no
    /// overlay is drawn.
    pub fn draw(&self, game: &Game, picture: &mut Picture, look: &Look) {
        let mut world = self.leg.as_ref().map_or(game.world(), Leg::predicted).clone();
        world.score = game.world().score;
        let pose = match &self.leg {
            Some(leg) => leg.easing.pose(leg.clock.share()),
            None => Pose::of(&world),
        };
        let subject = Subject {
            world: &world,
            pose,
            history: game.history(),
            overlays: Overlays::default(),
            near: self.side,
            thinkers: Vec::new(),
            odds: None,
            origin: None,
            ghosts: Vec::new(),
            fan: None,
            unfolded: None,
            arrow: None,
            has_scores: true,
            shows_true_path: false,
            challenger: None,
            pointers: Default::default(),
            strides: Default::default(),
        };
        picture.draw(&subject, look);
    }
}

impl Leg {
    fn predicted(&self) -> &World {
        &self.rollback.prediction.world
    }
}

/// Puts a tick on the record for good.
fn confirm(game: &mut Game, account: &mut Account, commands: Sides<Command>) {
    if !game.is_finished() {
        game.confirm(&commands);
        account.push(commands);
    }
}
