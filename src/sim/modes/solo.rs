//! Squash, after Peter Prevos's Pong in R.

use super::{Rules, Serve, Strike};
use crate::sim::court::{HEIGHT, WIDTH};
use crate::sim::{Ball, Chance, Side};

const SLOWEST_SERVE: f64 = 160.0;
const FASTEST_SERVE: f64 = 320.0;
/// What makes every run end.
const SPEED_UP_PER_RETURN: f64 = 1.02;

pub static RULES: Rules = Rules {
    name: "solo",
    about: "Squash against three uneven walls, until you miss.",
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

fn serve(_scorer: Option<Side>, chance: &mut Chance) -> Serve {
    let x = WIDTH * chance.between(1.0, 5.0) / 6.0;
    let y = HEIGHT * chance.between(1.0, 5.0) / 6.0;
    let dx = chance.between(SLOWEST_SERVE, FASTEST_SERVE);
    let dy = chance.between(SLOWEST_SERVE, FASTEST_SERVE) * chance.either_way();
    Serve { ball: Ball::new(x, y, dx, dy), server: None }
}

fn strike(ball: &mut Ball, _strike: Strike) {
    ball.dx *= SPEED_UP_PER_RETURN;
    ball.dy *= SPEED_UP_PER_RETURN;
}
