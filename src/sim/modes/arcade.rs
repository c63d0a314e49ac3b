//! After the 1972 machine: the paddle acts as if it were curved.

use crate::sim::court::{BOTTOM, CENTRE, TOP, sign};
use crate::sim::rules::{Rules, Serve, Strike};
use crate::sim::{Ball, Rng, Side};

/// The vertical speed of a return from each zone of the paddle, top to bottom, in `UNIT`s.
pub const ZONES: [f64; 8] = [-3.0, -2.0, -1.0, 0.0, 0.0, 1.0, 2.0, 3.0];
/// The middle of each zone, from −1 at the paddle's top to 1 at its bottom. The innermost come first,
/// so that of two ways to one return, the safer is found first.
pub const AIMS: [f64; ZONES.len()] = [0.125, -0.125, 0.375, -0.375, 0.625, -0.625, 0.875, -0.875];
/// A step of vertical speed. The steepest return outruns a paddle, so chasing is not enough.
const UNIT: f64 = 180.0;
const SERVE_SPEED: f64 = 260.0;
const SPEED_STEP: f64 = 100.0;
const FIRST_STEP_AT_HIT: u32 = 4;
const HITS_BETWEEN_STEPS: u32 = 8;

pub const RULES: Rules = Rules {
    name: "arcade",
    points: 11,
    paddle_speed: 400.0,
    acceleration: 0.0,
    unevenness: 0.0,
    solo: false,
    power: false,
    serve,
    strike,
};

fn serve(scorer: Option<Side>, rng: &mut Rng) -> Serve {
    let toward = scorer.map_or_else(|| rng.random_sign(), |side| side.other().outward());
    let y = rng.between(TOP, BOTTOM);
    let ball = Ball::new(CENTRE.x, y, toward * SERVE_SPEED, rng.random_sign() * UNIT);
    Serve { ball, server: None }
}

fn strike(ball: &mut Ball, strike: Strike) {
    let zone = ((strike.offset + 1.0) / 2.0 * ZONES.len() as f64) as usize;
    let steps = (strike.hit + HITS_BETWEEN_STEPS - FIRST_STEP_AT_HIT) / HITS_BETWEEN_STEPS;
    ball.dx = sign(ball.dx) * (SERVE_SPEED + SPEED_STEP * f64::from(steps));
    ball.dy = ZONES[zone.min(ZONES.len() - 1)] * UNIT;
}
