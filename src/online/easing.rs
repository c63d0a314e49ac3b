//! Where things are drawn. A correction moves the world at once; the picture follows over a few
//! frames, so that nothing jumps.

use super::prediction::Prediction;
use crate::scene::Pose;
use crate::sim::court::{BALL_RADIUS, BOTTOM, TOP, lerp, point};
use crate::sim::{Paddle, Phase, Point, Side, Sides, World};

/// The share of a correction that is still to be shown after each frame.
const KEPT: f64 = 0.75;

pub struct Easing {
    previous: Pose,
    latest: Pose,
}

impl Easing {
    pub fn new(world: &World) -> Easing {
        Easing { previous: Pose::of(world), latest: Pose::of(world) }
    }

    /// Follows a frame that has just been played.
    pub fn follow(&mut self, prediction: &Prediction, confirmed: &World) {
        let shown = self.latest;
        let was = prediction.previous;
        let world = &prediction.world;
        let ease = |now: f64, shown: f64, was: f64| now + KEPT * (shown - was);
        let paddles = Sides::each(|side| {
            let Paddle { y, height } = world.paddles[side];
            Paddle::near(ease(y, shown.paddles[side].y, was.paddles[side].y), height)
        });
        let scorer = Side::BOTH.into_iter().find(|&side| world.score[side] > confirmed.score[side]);
        let ball = match scorer {
            // The ball stays out until the point is sure, since it may yet have been returned.
            Some(side) => point(side.other().inset(-BALL_RADIUS), shown.ball.y),
            None if world.phase == Phase::Serve => world.ball.at(),
            None => point(
                ease(world.ball.x, shown.ball.x, was.ball.x),
                ease(world.ball.y, shown.ball.y, was.ball.y).clamp(TOP, BOTTOM),
            ),
        };
        self.previous = shown;
        self.latest = Pose { ball, paddles };
        // A ball that is put back for a serve does not travel there.
        if scorer.is_none() && world.phase == Phase::Serve {
            self.previous.ball = ball;
        }
    }

    /// Follows a frame in which the match had to wait.
    pub fn hold(&mut self) {
        self.previous = self.latest;
    }

    /// A `share` of the way from the frame before to the latest one.
    pub fn pose(&self, share: f64) -> Pose {
        let from = self.previous;
        let to = self.latest;
        Pose {
            ball: Point {
                x: lerp(from.ball.x, to.ball.x, share),
                y: lerp(from.ball.y, to.ball.y, share),
            },
            paddles: Sides::each(|side| from.paddles[side].lerp(&to.paddles[side], share)),
        }
    }
}
