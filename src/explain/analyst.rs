//! Works out how one flight ended, and why, by playing the record again from a checkpoint.

use super::budget::{Budget, cost_of_tick};
use super::{Approach, Hindrance, Miss};
use crate::play::{Snapshot, Timeline};
use crate::sim::court::ticks;
use crate::sim::{Command, Event, EventKind, Sides};

/// It starts at least this long before the flight, so that it sees what caused any stun.
const LEAD_IN: u32 = ticks(1.0);

/// How a flight ended.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    Returned,
    Missed(Miss),
}

pub struct Analyst {
    /// It is `None` until the flight has ended on the record.
    pub verdict: Option<Verdict>,
    /// The tick at which the flight began.
    start: u32,
    approach: Option<Approach>,
    /// Its own copy of the match.
    snapshot: Snapshot,
    /// What will hinder each side in the next tick.
    hindrances: Sides<Option<Hindrance>>,
}

impl Analyst {
    pub fn new(start: u32, timeline: &Timeline) -> Analyst {
        let snapshot = timeline.checkpoint_before(start.saturating_sub(LEAD_IN)).clone();
        // A match that starts from a position is in flight already.
        let approach = (snapshot.world.tick == start).then(|| Approach::begin(&snapshot.world));
        Analyst { verdict: None, start, approach, snapshot, hindrances: Sides::default() }
    }

    /// Plays on until there is a verdict, or the record or the budget has run out.
    pub fn work(&mut self, timeline: &mut Timeline, budget: &mut Budget) {
        let cost = cost_of_tick(self.snapshot.has_pixel_agent());
        let mut events = Vec::new();
        while self.verdict.is_none()
            && self.snapshot.world.tick < timeline.length()
            && budget.spend(cost)
        {
            events.clear();
            let commands =
                self.snapshot.replay(&timeline.recording, &mut timeline.camera, &mut events);
            self.note(&commands, &events);
        }
    }

    /// Takes in the tick that its copy has just played.
    fn note(&mut self, commands: &Sides<Command>, events: &[Event]) {
        let world = &self.snapshot.world;
        if let Some(approach) = &mut self.approach {
            let side = approach.side;
            let opponent = self.snapshot.opponent(side);
            approach.note(world, commands, self.hindrances[side], opponent);
            if world.ball.missed {
                self.verdict = Some(Verdict::Missed(Miss::of(world, approach, opponent)));
            } else if self.snapshot.history.approach_start != Some(self.start) {
                self.verdict = Some(Verdict::Returned);
            }
            let bounces = events.iter().filter(|event| event.kind == EventKind::Wall);
            approach.bounces += bounces.count() as u32;
        }
        self.hindrances =
            Sides::each(|side| Hindrance::of(world, side, events, self.hindrances[side]));
        if world.tick == self.start {
            self.approach = Some(Approach::begin(world));
        }
    }
}
