//! The facade: one match, from its controllers through its timeline to its state and picture.

mod display;
pub mod state;
#[cfg(test)]
mod tests;

use crate::checksum::checksum;
use crate::explain::Analyst;
use crate::game::state::{PaddleState, State};
use crate::opponents::Thinking;
use crate::opponents::neural::network::Network;
use crate::play::{Clock, Controller, Input, Recording, Timeline};
use crate::replay::{Fault, Player, Replay};
use crate::scene::Pose;
use crate::setup::tidy_name;
use crate::sim::{Ball, Event, LandingMemo, Phase, Side, Sides};
use crate::{Error, Options};
use std::sync::Arc;

const DEFAULT_SCRIPT_NAME: &str = "Bot";
const DEFAULT_NETWORK_NAME: &str = "Network";
/// Opponents that a jump has left behind are rerun for this many ticks for each that is played.
const CATCH_UP_PACE: u32 = 60;

/// What is known of a bot or a network beyond its name, which is all that the record has.
#[derive(Clone)]
pub(crate) struct Guest {
    pub name: String,
    /// The checksum of its file, from which its face is made.
    pub checksum: u32,
    pub network: Option<Arc<Network>>,
}

/// One match, live or recorded.
pub struct Game {
    pub(crate) timeline: Timeline,
    pub(crate) clock: Clock,
    /// Who drives each side at the present, which may be later than the tick on show.
    pub(crate) controllers: Sides<Controller>,
    /// What each side's script says of the tick on show.
    pub(crate) script_thinking: Sides<Option<Thinking>>,
    /// The latest bot or network on each side. It stays after it has left, for looking back.
    pub(crate) guests: Sides<Option<Guest>>,
    /// Where things stood one tick ago, for drawing between ticks.
    pub(crate) previous: Pose,
    /// It is made only when an analysis is asked for.
    analyst: Option<Analyst>,
    /// An analysis has been asked for, and is not finished.
    is_analysing: bool,
}

impl Game {
    /// A new match, waiting for its first serve.
    pub fn new(options: &Options) -> Game {
        // Any seed makes a fair match, so a system with no entropy to give is no reason to fail.
        let seed = options.seed.unwrap_or_else(|| getrandom::u32().unwrap_or_default());
        let controllers = Sides::each(|side| Controller::new(options, side));
        let players = Sides::each(|side| controllers[side].player());
        Game::of(Recording::new(options.clone(), seed, players), controllers)
    }

    /// A recorded match at tick 0. It plays itself back, and stops where the recording does.
    pub fn from_replay(bytes: &[u8]) -> Result<Game, Error> {
        let recording = Recording::from(Replay::decode(bytes)?);
        let controllers =
            Sides::each(|side| Controller::Recording(recording.player(side, u32::MAX).clone()));
        let mut game = Game::of(recording, controllers);
        // One quick pass finds the points, and checks that the commands stop with the match.
        game.timeline.scrub(u32::MAX)?;
        if game.timeline.is_replaying() {
            return Err(Fault::Overrun.into());
        }
        game.seek(0)?;
        Ok(game)
    }

    fn of(recording: Recording, controllers: Sides<Controller>) -> Game {
        let timeline = Timeline::new(recording);
        Game {
            previous: Pose::of(&timeline.now.world),
            timeline,
            clock: Clock::default(),
            controllers,
            script_thinking: Sides::default(),
            guests: Sides::default(),
            analyst: None,
            is_analysing: false,
        }
    }

    /// The match so far, as the bytes of a `.pong` file.
    pub fn replay(&self) -> Vec<u8> {
        self.timeline.recording.replay.encode()
    }

    pub(crate) fn options(&self) -> &Options {
        &self.timeline.recording.replay.options
    }

    /// Who drives a side at the tick on show.
    pub(crate) fn player(&self, side: Side) -> Player {
        if self.timeline.is_replaying() || self.is_finished() {
            let latest_move = self.timeline.tick().saturating_sub(1);
            return self.timeline.recording.player(side, latest_move).clone();
        }
        self.controllers[side].player()
    }

    /// Replaces what a person's side is asking for. A `use_item` is kept until a tick takes it.
    pub fn input(&mut self, side: Side, input: Input) -> Result<(), Error> {
        self.check_is_live(side)?;
        if let Some(held) = self.controllers[side].input() {
            return held.replace(input);
        }
        let name = self.controllers[side].player().name;
        let side = side.name();
        Err(Error::new(&format!(
            "the {side} side is played by {name}: only a human's side takes input"
        )))
    }

    /// Gives a side to a script of this name, which then steers by `input`; or takes it back.
    pub(crate) fn set_script(&mut self, side: Side, name: Option<String>) -> Result<(), Error> {
        self.check_is_live(side)?;
        self.controllers[side] = match name {
            Some(name) => {
                self.guests[side] = None;
                let name = self.guest_name(side, &name, DEFAULT_SCRIPT_NAME);
                Controller::Script(name, Input::default())
            }
            None => Controller::new(self.options(), side),
        };
        self.timeline.recording.hand_over(side, self.controllers[side].player());
        Ok(())
    }

    /// The name that a bot or a network asks for, or else its side's name, or else the default.
    fn guest_name(&self, side: Side, asked_for: &str, default: &str) -> String {
        let names = [tidy_name(asked_for), self.options().names[side].clone()];
        names.into_iter().find(|name| !name.is_empty()).unwrap_or(default.into())
    }

    /// Gives a side to the network in a `.pongnet` file. An empty name stands for the default.
    pub fn set_network(&mut self, side: Side, bytes: &[u8], name: &str) -> Result<(), Error> {
        self.check_is_live(side)?;
        let network = Arc::new(Network::decode(bytes)?);
        let name = self.guest_name(side, name, DEFAULT_NETWORK_NAME);
        let earlier = self.controllers[side].player();
        self.controllers[side] = Controller::Network(name.clone(), network);
        // A network that is being trained is replaced again and again under one name.
        if self.controllers[side].player() != earlier {
            self.timeline.recording.hand_over(side, self.controllers[side].player());
        }
        self.introduce(side, name, bytes);
        Ok(())
    }

    /// Gives the file of the bot or network of this name, for its face and for a network's thinking.
    pub(crate) fn introduce(&mut self, side: Side, name: String, file: &[u8]) {
        let network = Network::decode(file).ok().map(Arc::new);
        self.guests[side] = Some(Guest { name, checksum: file_checksum(file), network });
    }

    fn check_is_live(&self, side: Side) -> Result<(), Error> {
        match self.controllers[side] {
            Controller::Recording(_) => {
                Err(Error::new("a replay takes no input: it plays its recorded commands"))
            }
            _ if self.options().mode.rules().has_paddle(side) => Ok(()),
            _ => Err(Error::bad("side", "left in solo", side.name())),
        }
    }

    /// Plays the ticks that fall due in this much real time, at a multiple of normal speed.
    /// Time beyond 0.25 s is dropped.
    pub fn step(&mut self, seconds: f64, speed: f64) -> Result<Vec<Event>, Error> {
        let ticks = self.clock.ticks_due(seconds, speed)?;
        self.run(ticks);
        Ok(self.timeline.events.take())
    }

    /// Plays exactly this many ticks, or to the end of the match. There are 120 in a second.
    pub fn advance(&mut self, ticks: u32) -> Vec<Event> {
        self.clock.snap_to_tick();
        self.run(ticks);
        self.timeline.events.take()
    }

    pub(crate) fn run(&mut self, ticks: u32) {
        for to_go in (0..ticks).rev() {
            if self.is_finished() {
                self.clock.snap_to_tick();
                return;
            }
            if to_go == 0 {
                self.previous = Pose::of(&self.timeline.now.world);
            }
            self.timeline.advance(&mut self.controllers);
        }
        self.timeline.catch_up(ticks.saturating_mul(CATCH_UP_PACE));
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

    /// Works on the analysis of the tick on show, by replaying at most `max_ticks`.
    pub(crate) fn analyse(&mut self, max_ticks: u32) {
        // It needs the record, and checkpoints with the opponents in them.
        if !self.timeline.is_recording() || self.timeline.is_catching_up() {
            self.analyst = None;
            self.is_analysing = false;
            return;
        }
        let mut analyst = Analyst::for_timeline(&self.timeline, self.analyst.take());
        self.is_analysing = !analyst.catch_up(&mut self.timeline, max_ticks);
        self.analyst = Some(analyst);
    }

    /// What the latest call of `analyse` found, if it finished.
    pub(crate) fn analysis(&self) -> Option<&Analyst> {
        self.analyst.as_ref().filter(|_| !self.is_analysing)
    }

    /// Whether a scrub or an analysis has left work for `catch_up`.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.timeline.is_catching_up() || self.is_analysing
    }

    /// Does a little of that work, so that a page need never wait for all of it.
    pub(crate) fn catch_up(&mut self, max_ticks: u32) {
        if self.timeline.is_catching_up() {
            self.timeline.catch_up(max_ticks);
        } else if self.is_analysing {
            self.analyse(max_ticks);
        }
    }

    /// Whether the match is over, or its replay has run out.
    pub(crate) fn is_finished(&self) -> bool {
        let is_recorded = matches!(self.controllers.left, Controller::Recording(_));
        self.timeline.now.world.phase == Phase::Over
            || (is_recorded && !self.timeline.is_replaying())
    }

    /// The whole state. It looks ahead and hashes, so for every tick of a long run prefer
    /// [`Game::ball`] and [`Game::paddle`].
    pub fn state(&self) -> State {
        let state = State::of(&self.timeline, &mut LandingMemo::default());
        State { hash: format!("{:016x}", state.hash_bits), ..state }
    }

    /// The ball, as in [`Game::state`].
    pub fn ball(&self) -> Ball {
        self.timeline.now.world.ball
    }

    /// One side's paddle, as in [`Game::state`].
    pub fn paddle(&self, side: Side) -> Option<PaddleState> {
        PaddleState::of(&self.timeline.now.world, side)
    }

    /// The side that a quarter turn puts at the bottom. It does not change in mid-match.
    pub(crate) fn near_side(&self) -> Side {
        let is_local_person = |side: Side| {
            let is_remote = matches!(self.controllers[side], Controller::Remote(_));
            self.options().player(side).profile.is_none() && !is_remote
        };
        let has_right_paddle = !self.options().mode.rules().solo;
        if has_right_paddle && is_local_person(Side::Right) && !is_local_person(Side::Left) {
            Side::Right
        } else {
            Side::Left
        }
    }
}

/// A network's file ends in its own checksum, so the checksum of the whole is the same for every one.
pub(crate) fn file_checksum(file: &[u8]) -> u32 {
    checksum(&file[..file.len().saturating_sub(1)])
}
