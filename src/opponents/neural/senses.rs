//! All that the network is told, and all that it can do.

use super::network::INPUTS;
use crate::sim::court::{CENTRE, PADDLE_HEIGHT};
use crate::sim::{Command, View};

/// It decides ten times a second, and holds each move until the next.
pub const TICKS_PER_DECISION: u32 = 12;

pub const INPUT_NAMES: [&str; INPUTS] =
    ["ball x", "ball y", "ball dx", "ball dy", "slope", "gap", "their y", "my pace"];
pub const ACTION_NAMES: [&str; 3] = ["up", "stay", "down"];

/// A speed that counts as 1, in units a second.
const BRISK: f64 = 300.0;

/// No ball in play crosses more slowly.
const SLOW: f64 = 100.0;

/// Positions and speeds, scaled to about −1 to 1, and mirrored so that both sides look alike.
pub fn observe(view: &View) -> [f32; INPUTS] {
    let ball = view.ball();
    let toward_me = view.side.outward();
    let height = |y: f64| (y - CENTRE.y) / CENTRE.y;
    [
        toward_me * (ball.x - CENTRE.x) / CENTRE.x,
        height(ball.y),
        toward_me * ball.dx / BRISK,
        ball.dy / BRISK,
        ball.dy / ball.dx.abs().max(SLOW),
        (ball.y - view.paddle().y) / (2.0 * PADDLE_HEIGHT),
        height(view.across().paddle().y),
        view.speed(false) / BRISK - 1.0,
    ]
    .map(|input| input as f32)
}

pub fn command_for(action: usize) -> Command {
    Command::moving(action as f64 - 1.0)
}
