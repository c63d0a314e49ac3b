//! Finds the moment at which the ball last set off, by playing the record up to it.

use super::budget::{Budget, cost_of_tick};
use crate::play::{Snapshot, Timeline};

/// The ball's way from a serve or a paddle toward the other side.
pub struct Flight {
    /// The tick at which it began.
    pub start: u32,
    /// It is on its way to that tick, or there.
    pub snapshot: Snapshot,
}

impl Flight {
    /// It goes on from an `earlier` flight, if that is nearer than any checkpoint.
    pub fn new(start: u32, timeline: &Timeline, earlier: Option<Flight>) -> Flight {
        let checkpoint = timeline.checkpoint_before(start);
        let is_nearer =
            |snapshot: &Snapshot| (checkpoint.world.tick..=start).contains(&snapshot.world.tick);
        let snapshot = earlier.map(|flight| flight.snapshot).filter(is_nearer);
        Flight { start, snapshot: snapshot.unwrap_or_else(|| checkpoint.clone()) }
    }

    pub fn work(&mut self, timeline: &mut Timeline, budget: &mut Budget) {
        let cost = cost_of_tick(self.snapshot.has_pixel_agent());
        while self.snapshot.world.tick < self.start && budget.spend(cost) {
            self.snapshot.replay(&timeline.recording, &mut timeline.camera, &mut Vec::new());
        }
    }
}
