//! A match as plain data.

use super::Game;
use crate::opponents::Prediction;
use crate::sim::power::Item;
use crate::sim::{Ball, Landing, Phase, Side, Sides};

/// A match at one tick. Lengths are court units (640 × 480, y down), and positions are centres.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct State {
    /// Ticks played, at 120 a second.
    pub tick: u32,
    /// What decides every chance in the match.
    pub seed: u32,
    /// Whether the ball waits, flies, or is done with.
    pub phase: Phase,
    /// Points; in `solo`, the left side's returns.
    pub score: Sides<u32>,
    /// Who won. `solo` has no winner.
    pub winner: Option<Side>,
    /// The ball.
    pub ball: Ball,
    /// The paddles. `solo` has no right one.
    pub paddles: Sides<Option<PaddleState>>,
    /// Where the ball will reach the next paddle's face, if no chance or item intervenes.
    pub landing: Option<Landing>,
    /// What each opponent expects of a ball that is coming its way.
    pub predictions: Sides<Option<Prediction>>,
    /// Of the world alone, not of who plays it.
    pub hash: String,
    /// False once a live match has outgrown a replay's limits.
    pub recording: bool,
}

/// One side's paddle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PaddleState {
    /// Its centre.
    pub y: f64,
    /// Its length; 0 once a very long rally has worn it away.
    pub height: f64,
    /// In `power` only.
    pub resources: Option<Resources>,
}

/// What a side has to spend in `power`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Resources {
    /// 0 to 100.
    pub stamina: f64,
    /// 0 to 100.
    pub health: f64,
    /// What is in each slot.
    pub items: [Option<Item>; 2],
}

impl Game {
    /// The whole state. It looks ahead and hashes, so for every tick of a long run prefer
    /// [`Game::ball`] and [`Game::paddle`].
    pub fn state(&self) -> State {
        let world = &self.now.world;
        let arrival = world.arrival(&mut |_| {});
        State {
            tick: world.tick,
            seed: self.seed,
            phase: world.phase,
            score: world.score,
            winner: world.winner,
            ball: world.ball,
            paddles: Sides::each(|side| self.paddle(side)),
            landing: arrival.map(|arrival| Landing { side: arrival.side, y: arrival.ball.y }),
            predictions: Sides::each(|side| self.now.seats[side].prediction(world, side)),
            hash: format!("{:016x}", world.hash()),
            recording: self.is_recording(),
        }
    }

    /// The ball, as in [`Game::state`].
    pub fn ball(&self) -> Ball {
        self.now.world.ball
    }

    /// One side's paddle, as in [`Game::state`].
    pub fn paddle(&self, side: Side) -> Option<PaddleState> {
        let world = &self.now.world;
        let resources = world.power.as_ref().map(|power| {
            let athlete = &power.athletes[side];
            Resources { stamina: athlete.stamina, health: athlete.health, items: athlete.items }
        });
        world.paddle(side).map(|paddle| PaddleState {
            y: paddle.y,
            height: paddle.height,
            resources,
        })
    }

    pub(crate) fn ticks_played(&self) -> u32 {
        self.now.world.tick
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.now.world.tick <= self.tape.ticks
    }
}
