//! The game of Jake Gordon's JavaScript Pong tutorial.

use crate::sim::court::{BALL_RADIUS, BOTTOM, HEIGHT, PADDLE_HEIGHT, TOP, WALL, WIDTH};
use crate::sim::rules::{Rules, Serve, Strike};
use crate::sim::{Ball, Rng, Side};

const SECONDS_WALL_TO_WALL: f64 = 2.0;
const SECONDS_FOR_A_SERVE_TO_CROSS: f64 = 4.0;
const SERVE_SPEED: f64 = (WIDTH - 2.0 * BALL_RADIUS) / SECONDS_FOR_A_SERVE_TO_CROSS;
const SPIN_WITH_THE_BALL: f64 = 0.5;
const SPIN_AGAINST_THE_BALL: f64 = 1.5;

pub static RULES: Rules = Rules {
    name: "classic",
    points: 9,
    paddle_speed: (HEIGHT - 2.0 * WALL - PADDLE_HEIGHT) / SECONDS_WALL_TO_WALL,
    acceleration: 8.0,
    unevenness: 0.0,
    solo: false,
    power: false,
    serve,
    strike,
};

fn serve(scorer: Option<Side>, rng: &mut Rng) -> Serve {
    let server = scorer.unwrap_or(Side::Left);
    let y = rng.between(TOP, BOTTOM);
    let dx = -server.outward() * SERVE_SPEED;
    let dy = rng.random_sign() * SERVE_SPEED;
    Serve { ball: Ball::new(server.inset(BALL_RADIUS), y, dx, dy), server: Some(server) }
}

fn strike(ball: &mut Ball, strike: Strike) {
    if strike.push * ball.dy > 0.0 {
        ball.dy *= SPIN_WITH_THE_BALL;
    } else if strike.push * ball.dy < 0.0 {
        ball.dy *= SPIN_AGAINST_THE_BALL;
    }
}
