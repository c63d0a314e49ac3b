//! Each different return that a side could make, and its chance of scoring.

use super::odds::chance_of_return;
use super::rollout::{Rollout, Scratch, Stroke};
use crate::sim::modes::AIMS;
use crate::sim::{Paddle, View};

/// One way to return the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Return {
    /// Where the ball meets the paddle, from −1 at its top to 1 at its bottom.
    pub offset: f64,
    /// The way that the paddle is moving: −1 (up), 0 or 1.
    pub push: f64,
    /// The ball's speed to the right as it leaves.
    pub dx: f64,
    /// Its speed down.
    pub dy: f64,
    /// The chance that the other side misses it, from 0 to 1.
    pub chance: f64,
}

/// The ball is on its way to the side across from the rollout's receiver. They are in order of `dy`.
pub fn returns(start: &Rollout, scratch: &mut Scratch) -> Vec<Return> {
    let weigh =
        |(shot, rollout)| Return { chance: 1.0 - chance_of_return(rollout, scratch), ..shot };
    let mut found: Vec<Return> = each_return(start).into_iter().map(weigh).collect();
    found.sort_by(|a, b| a.dy.total_cmp(&b.dy));
    found
}

/// The same before their chances are known, each with the rollout that will tell.
pub fn each_return(start: &Rollout) -> Vec<(Return, Rollout)> {
    let side = start.receiver.other();
    let view = View::new(&start.world, side);
    let paddle = view.paddle();
    let Some(arrival) = start.world.arrival(&mut |_| {}) else { return Vec::new() };
    let mut found: Vec<(Return, Rollout)> = Vec::new();
    // The plainest way to make each return comes first, and is the one that is kept.
    for push in [0.0, -1.0, 1.0] {
        for aim in [0.0].into_iter().chain(AIMS) {
            // A wall may keep the paddle from standing where it would like.
            let stance = Paddle::near(arrival.ball.y - aim * paddle.reach(), paddle.height).y;
            let is_blocked = stance != arrival.ball.y - aim * paddle.reach();
            let offset = if is_blocked { (arrival.ball.y - stance) / paddle.reach() } else { aim };
            let ball = view.imagine_return(&arrival, offset, push);
            if found.iter().any(|(other, _)| other.dy == ball.dy) {
                continue;
            }
            let rollout = start.after(Stroke { side, stance, push });
            let dx = ball.dx * view.smash_factor();
            found.push((Return { offset, push, dx, dy: ball.dy, chance: 0.0 }, rollout));
        }
    }
    found
}
