//! Squash, after Peter Prevos's Pong in R.

use crate::sim::court::{HEIGHT, WIDTH};
use crate::sim::rules::{Rules, Serve, Strike};
use crate::sim::{Ball, Rng, Side};

const SLOWEST_SERVE: f64 = 160.0;
const FASTEST_SERVE: f64 = 320.0;
/// The ball keeps getting faster, so that every run ends.
const SPEED_UP_PER_RETURN: f64 = 1.02;

pub static RULES: Rules = Rules {
    name: "solo",
    // Never reached: only a miss ends a run.
    points: u32::MAX,
    paddle_speed: 480.0,
    acceleration: 0.0,
    unevenness: 0.1,
    solo: true,
    power: false,
    serve,
    strike,
};

fn serve(_scorer: Option<Side>, rng: &mut Rng) -> Serve {
    let x = WIDTH * rng.between(1.0, 5.0) / 6.0;
    let y = HEIGHT * rng.between(1.0, 5.0) / 6.0;
    let dx = rng.between(SLOWEST_SERVE, FASTEST_SERVE);
    let dy = rng.between(SLOWEST_SERVE, FASTEST_SERVE) * rng.random_sign();
    Serve { ball: Ball::new(x, y, dx, dy), server: None }
}

fn strike(ball: &mut Ball, _strike: Strike) {
    ball.dx *= SPEED_UP_PER_RETURN;
    ball.dy *= SPEED_UP_PER_RETURN;
}

/// A ball from a position can be so slow or so flat that its run would never end. This makes it as
/// fast as the slowest serve, both across and down.
pub fn bring_up_to_pace(ball: &mut Ball) {
    ball.dx = ball.dx.abs().max(SLOWEST_SERVE).copysign(ball.dx);
    ball.dy = ball.dy.abs().max(SLOWEST_SERVE).copysign(ball.dy);
}
