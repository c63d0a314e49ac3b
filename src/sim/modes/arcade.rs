//! After the 1972 machine: the paddle acts as if it were curved.

use super::{Rules, Serve, Strike};
use crate::sim::court::{BOTTOM, CENTRE, TOP, sign};
use crate::sim::{Ball, Chance, Side};

/// The vertical speed of a return from each zone of the paddle, top to bottom, in `UNIT`s.
pub const ZONES: [f64; 8] = [-3.0, -2.0, -1.0, 0.0, 0.0, 1.0, 2.0, 3.0];
/// Three of these outrun a paddle, so merely chasing the ball is not enough.
const UNIT: f64 = 180.0;
const SERVE_SPEED: f64 = 260.0;
const SPEED_STEP: f64 = 100.0;
const FIRST_STEP_AT_HIT: u32 = 4;
const HITS_BETWEEN_STEPS: u32 = 8;

pub const RULES: Rules = Rules {
    name: "arcade",
    about: "The paddle acts as if curved: its ends send the ball off steeply.",
    points: 11,
    paddle_speed: 400.0,
    acceleration: 0.0,
    unevenness: 0.0,
    solo: false,
    power: false,
    serve,
    strike,
};

fn serve(scorer: Option<Side>, chance: &mut Chance) -> Serve {
    let toward = scorer.map_or_else(|| chance.either_way(), |side| side.other().outward());
    let y = chance.between(TOP, BOTTOM);
    let ball = Ball::new(CENTRE.x, y, toward * SERVE_SPEED, chance.either_way() * UNIT);
    Serve { ball, server: None }
}

fn strike(ball: &mut Ball, strike: Strike) {
    let zone = ((strike.offset + 1.0) / 2.0 * ZONES.len() as f64) as usize;
    let steps = (strike.hit + HITS_BETWEEN_STEPS - FIRST_STEP_AT_HIT) / HITS_BETWEEN_STEPS;
    ball.dx = sign(ball.dx) * (SERVE_SPEED + SPEED_STEP * f64::from(steps));
    ball.dy = ZONES[zone.min(ZONES.len() - 1)] * UNIT;
}
