//! A match as plain data.

use crate::opponents::Prediction;
use crate::sim::power::{Hazard, Pickup};
use crate::sim::{Ball, Item, Landing, Phase, Point, Side, Sides, World};

/// A match at one tick. Lengths are court units (640 × 480, y down), and positions are centres.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct State {
    /// Ticks played, at 120 a second.
    pub tick: u32,
    /// The seed of every random choice in the match.
    pub seed: u32,
    /// Whether the ball is waiting to be served or is in a rally, or the match is over.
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
    /// In `power`: the items that wait to be hit by the ball.
    pub pickups: Option<Vec<Placed>>,
    /// In `power`: what has been thrown, in the air or on the ground.
    pub hazards: Option<Vec<Placed>>,
    /// A hash of the world alone, not of who plays it.
    pub hash: String,
    /// The same as a number. `hash` stays empty until `Game::state` formats it, which is slow.
    pub(crate) hash_bits: Option<u64>,
    /// False once a live match has outgrown a replay's limits.
    pub recording: bool,
}

impl State {
    /// The part that the world has ready, with no look ahead and no hash.
    pub(crate) fn of(world: &World) -> State {
        let power = world.power.as_deref();
        let place_pickup = |pickup: &Pickup| Placed::new(pickup.item, pickup.at);
        let place_hazard = |hazard: &Hazard| Placed::new(hazard.item, hazard.at());
        State {
            tick: world.tick,
            seed: 0,
            phase: world.phase,
            score: world.score,
            winner: world.winner,
            ball: world.ball,
            paddles: Sides::each(|side| PaddleState::of(world, side)),
            landing: None,
            predictions: Sides::default(),
            pickups: power.map(|power| power.pickups.iter().map(place_pickup).collect()),
            hazards: power.map(|power| power.hazards.iter().map(place_hazard).collect()),
            hash: String::new(),
            hash_bits: None,
            recording: false,
        }
    }
}

/// An item on the court.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placed {
    /// Which it is.
    pub item: Item,
    /// Its centre, across the court.
    pub x: f64,
    /// Its centre, down the court.
    pub y: f64,
}

impl Placed {
    fn new(item: Item, Point { x, y }: Point) -> Placed {
        Placed { item, x, y }
    }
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

impl PaddleState {
    pub(crate) fn of(world: &World, side: Side) -> Option<PaddleState> {
        let stats = world.power.as_ref().map(|power| &power.stats[side]);
        let resources = stats.map(|stats| Resources {
            stamina: stats.stamina,
            health: stats.health,
            items: stats.items,
        });
        world.paddle(side).map(|paddle| PaddleState {
            y: paddle.y,
            height: paddle.height,
            resources,
        })
    }
}
