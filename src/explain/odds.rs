//! The chance that a ball is returned, as the share of many rollouts in which it is.

use super::budget::Budget;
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

/// Counts the rollouts of one moment. It can be worked on a little at a time, so that no frame is late.
pub struct Tally {
    start: Rollout,
    source: Rng,
    samples: u32,
    played: u32,
    returned: u32,
    under_way: Option<Rollout>,
}

impl Tally {
    pub fn new(start: Rollout, samples: u32) -> Tally {
        // The match's own seed plays no part, so nothing of its future can leak. Nor does the ball's
        // speed, so that neighbouring cells of a map get the same luck, and differ only by what matters.
        let ball = start.world.ball;
        let source = Rng::from_seed(ball.x.to_bits() ^ ball.y.to_bits().rotate_left(32));
        Tally { start, source, samples, played: 0, returned: 0, under_way: None }
    }

    /// With as many samples as the odds take.
    pub fn for_odds(start: Rollout) -> Tally {
        let samples = if start.has_camera() { SAMPLES_WITH_CAMERA } else { SAMPLES };
        Tally::new(start, samples)
    }

    /// Plays samples until there are enough, or the budget has run out.
    pub fn work(&mut self, budget: &mut Budget, scratch: &mut Scratch) {
        while self.played < self.samples {
            let rollout = self.under_way.get_or_insert_with(|| self.start.sample(&mut self.source));
            let Some(is_returned) = rollout.play(budget, scratch) else { return };
            // If chance plays no part in the first rollout, that one is the answer.
            if self.played == 0 && !rollout.has_used_chance() {
                self.samples = 1;
            }
            self.under_way = None;
            self.played += 1;
            self.returned += u32::from(is_returned);
        }
    }

    /// `None` until every sample has been played.
    pub fn odds(&self) -> Option<Odds> {
        let odds = Odds { side: self.start.receiver, chance: self.share_returned() };
        (self.played == self.samples).then_some(odds)
    }

    /// Plays every sample now, and returns the chance of a return.
    pub fn finish(mut self, scratch: &mut Scratch) -> f64 {
        let mut budget = Budget::UNLIMITED;
        self.work(&mut budget, scratch);
        self.share_returned()
    }

    fn share_returned(&self) -> f64 {
        f64::from(self.returned) / f64::from(self.played.max(1))
    }
}

/// The chance of a return, from as many samples as the odds take.
pub fn chance_of_return(start: Rollout, scratch: &mut Scratch) -> f64 {
    Tally::for_odds(start).finish(scratch)
}
