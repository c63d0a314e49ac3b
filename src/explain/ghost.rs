//! Another opponent, which is given the same ball from the same place.

use super::budget::Budget;
use super::odds::Tally;
use super::rollout::{Rollout, Scratch};
use crate::sim::Side;

pub struct Ghost {
    pub side: Side,
    pub tally: Tally,
    /// The y of its paddle at each tick of the flight, with the match's own luck.
    pub trail: Vec<f64>,
    /// It is `None` once the ball has arrived.
    rollout: Option<Rollout>,
}

impl Ghost {
    pub fn new(start: Rollout) -> Ghost {
        let side = start.receiver;
        let trail = vec![start.world.paddles[side].y];
        Ghost { side, tally: Tally::for_odds(start.clone()), trail, rollout: Some(start) }
    }

    pub fn work(&mut self, budget: &mut Budget, scratch: &mut Scratch) {
        while let Some(rollout) = &mut self.rollout
            && budget.spend(rollout.cost_of_tick())
        {
            let outcome = rollout.play(&mut Budget::of(1), scratch);
            self.trail.push(rollout.world.paddles[self.side].y);
            if outcome.is_some() {
                self.rollout = None;
            }
        }
        self.tally.work(budget, scratch);
    }

    /// Where it stands when the ball arrives, if that has been worked out.
    pub fn last_place(&self) -> Option<f64> {
        self.trail.last().copied().filter(|_| self.rollout.is_none())
    }
}
