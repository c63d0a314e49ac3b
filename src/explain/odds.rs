//! The chance that a ball is returned, as the share of many rollouts in which it is.

use super::rollout::{Rollout, Scratch};
use crate::sim::{Rng, Side};

/// One standard error is then at most 3.5 points.
const SAMPLES: u32 = 200;
/// Pixels are so slow to draw and read that 200 would take over a second. One standard error is at most 10 points.
const SAMPLES_WITH_CAMERA: u32 = 25;

/// The chance that a side returns the ball in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The side that the ball reaches next.
    pub side: Side,
    /// From 0 to 1.
    pub chance: f64,
}

/// The chance of a return, from as many samples as the odds take.
pub fn chance_of_return(start: &Rollout, scratch: &mut Scratch) -> f64 {
    let samples = if start.has_camera() { SAMPLES_WITH_CAMERA } else { SAMPLES };
    share_returned(start, samples, scratch)
}

/// If chance plays no part in the first rollout, that one is the answer.
pub fn share_returned(start: &Rollout, samples: u32, scratch: &mut Scratch) -> f64 {
    // The match's own seed plays no part, so nothing of its future can leak. Nor does the ball's
    // speed, so that neighbouring cells of a map get the same luck, and differ only by what matters.
    let ball = start.world.ball;
    let mut source = Rng::from_seed(ball.x.to_bits() ^ ball.y.to_bits().rotate_left(32));
    let mut returned = 0;
    for sample in 0..samples {
        let mut rollout = start.sample(&mut source, scratch);
        returned += u32::from(rollout.play(scratch));
        if sample == 0 && !rollout.has_used_chance() {
            return returned.into();
        }
    }
    f64::from(returned) / f64::from(samples)
}
