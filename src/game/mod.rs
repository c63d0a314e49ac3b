//! The facade: one match, from its players through its timeline to its state and picture.

mod board;
#[cfg(test)]
mod board_tests;
mod display;
mod fork;
mod odds;
mod seating;
pub mod state;
mod study;
#[cfg(test)]
mod tests;
mod time;

use crate::contest::{Conduct, Void};
use crate::opponents::Thinking;
use crate::play::{Clock, History, Recording, Table, Timeline};
use crate::replay::{Fault, Replay};
use crate::scene::Pose;
use crate::setup::{OpponentChoice, Overlays, Seat};
use crate::sim::{Ball, Event, LandingMemo, Phase, Side, Sides, World};
use crate::{Error, Options};
use state::{PaddleState, State};
use study::Study;

/// One match, live or recorded.
pub struct Game {
    timeline: Timeline,
    clock: Clock,
    /// Who drives each side at the present, which may be later than the tick on show.
    table: Table,
    /// The file that it was read from, if it is a replay.
    file: Option<Vec<u8>>,
    overlays: Overlays,
    /// What is left of a step that has stopped for the scripts.
    ticks_to_play: u32,
    /// The speed of that step. An `advance` has none.
    speed: Option<f64>,
    conduct: Conduct,
    /// What each side's script says of the tick on show.
    script_thinking: Sides<Option<Thinking>>,
    /// The latest bot or network on each side. It stays after it has left, for looking back.
    latest_scripts: Sides<Option<Seat>>,
    /// Where things stood one tick ago, for drawing between ticks.
    previous: Pose,
    /// Whether nobody steers it, and it ends with its first return or miss.
    is_one_ball: bool,
    /// It ends here, if it has not before.
    last_tick: u32,
    /// The opponents that play each ball as ghosts.
    compared: Vec<OpponentChoice>,
    study: Study,
}

impl Game {
    /// A new match, waiting for its first serve, or at its position.
    pub fn new(options: &Options) -> Game {
        // Any seed makes a fair match, so a system with no entropy to give is no reason to fail.
        let seed = options.seed.unwrap_or_else(|| getrandom::u32().unwrap_or_default());
        Game::of(Recording::new(options.clone(), seed), Sides::each(|side| options.seat(side)))
    }

    /// A recorded match at tick 0. It plays itself back, and stops where the recording does.
    pub fn from_replay(bytes: &[u8]) -> Result<Game, Error> {
        let recording = Recording::from(Replay::decode(bytes)?);
        let seats = Sides::each(|side| recording.seat(side, u32::MAX).clone());
        let mut game = Game { file: Some(bytes.into()), ..Game::of(recording, seats) };
        // One quick pass finds the points, and checks that the commands stop with the match.
        game.timeline.scrub(u32::MAX)?;
        if game.timeline.is_replaying() {
            return Err(Fault::Overrun.into());
        }
        game.seek(0)?;
        Ok(game)
    }

    fn of(recording: Recording, seats: Sides<Seat>) -> Game {
        Game::on(Timeline::new(recording), Table::new(seats))
    }

    fn on(timeline: Timeline, table: Table) -> Game {
        let Options { overlays, position, .. } = timeline.recording.replay.options;
        Game {
            previous: Pose::of(&timeline.now.world),
            timeline,
            clock: Clock::default(),
            latest_scripts: Sides::each(|side| Some(table.seats[side].clone())),
            table,
            file: None,
            overlays,
            ticks_to_play: 0,
            speed: None,
            conduct: Conduct { void: position.and(Some(Void::Position)), ..Conduct::default() },
            script_thinking: Sides::default(),
            is_one_ball: false,
            last_tick: u32::MAX,
            compared: Vec::new(),
            study: Study::default(),
        }
    }

    /// The match so far, as the bytes of a `.pong` file.
    pub fn replay(&self) -> Vec<u8> {
        self.file.clone().unwrap_or_else(|| self.timeline.recording.replay.encode())
    }

    /// The whole state. It looks ahead and hashes, so for every tick of a long run prefer
    /// [`Game::ball`] and [`Game::paddle`].
    pub fn state(&self) -> State {
        let state = self.state_with(&mut LandingMemo::default());
        State { hash: format!("{:016x}", state.hash_bits.unwrap_or_default()), ..state }
    }

    /// The same, with its hash only as a number. Reuse `memo`, so that the landing is not worked out again.
    pub(crate) fn state_with(&self, memo: &mut LandingMemo) -> State {
        State { hash_bits: Some(self.world().hash()), ..self.state_for_script(Some(memo)) }
    }

    /// What a sandboxed bot is given. Without a `memo`, that has no landing and no predictions.
    pub(crate) fn state_for_script(&self, memo: Option<&mut LandingMemo>) -> State {
        let now = &self.timeline.now;
        let mut state = State::of(&now.world);
        state.seed = self.timeline.recording.replay.seed;
        state.recording = self.timeline.is_recording();
        if let Some(memo) = memo {
            state.landing = now.world.landing(memo);
            state.predictions =
                Sides::each(|side| now.opponent_on_show(side)?.prediction(&now.world));
        }
        state
    }

    /// The ball, as in [`Game::state`].
    pub fn ball(&self) -> Ball {
        self.world().ball
    }

    /// One side's paddle, as in [`Game::state`].
    pub fn paddle(&self, side: Side) -> Option<PaddleState> {
        PaddleState::of(self.world(), side)
    }

    pub(crate) fn options(&self) -> &Options {
        &self.timeline.recording.replay.options
    }

    pub(crate) fn world(&self) -> &World {
        &self.timeline.now.world
    }

    pub(crate) fn history(&self) -> &History {
        &self.timeline.now.history
    }

    pub(crate) fn conduct(&self) -> Conduct {
        self.conduct
    }

    /// How many ticks are on record.
    pub(crate) fn length(&self) -> u32 {
        self.timeline.length()
    }

    /// Every point on record.
    pub(crate) fn points(&self) -> &[Event] {
        &self.timeline.events.points
    }

    /// Whether the match is over, or has run out of whatever it is kept to.
    #[inline]
    pub(crate) fn is_finished(&self) -> bool {
        self.world().phase == Phase::Over
            || self.world().tick >= self.last_tick
            || (self.file.is_some() && !self.timeline.is_replaying())
            || (self.is_one_ball && self.is_ball_done())
    }

    #[cfg(test)]
    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    #[cfg(test)]
    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.timeline.now.world
    }
}
