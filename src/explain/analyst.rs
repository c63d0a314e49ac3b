//! Works out the latest approach and miss, by playing the match again from a checkpoint.

use super::{Approach, Hindrance, Miss};
use crate::play::{Snapshot, Timeline};
use crate::sim::court::ticks;
use crate::sim::{Command, Event, EventKind, Sides};

/// It starts at least this long before an approach, so that it sees what caused any stun.
const LEAD_IN: u32 = ticks(1.0);

pub struct Analyst {
    pub approach: Option<Approach>,
    /// The miss that ended that approach, if one did.
    pub miss: Option<Miss>,
    /// Its own copy of the match, which is on its way to the tick on show.
    snapshot: Snapshot,
    first_tick: u32,
    /// What will hinder each side in the next tick.
    hindrances: Sides<Option<Hindrance>>,
}

impl Analyst {
    /// An analyst for the tick on show. It is the `earlier` one, if that has a head start.
    pub fn for_timeline(timeline: &Timeline, earlier: Option<Analyst>) -> Analyst {
        let approach_start = timeline.now.history.approach_start.unwrap_or(0);
        let checkpoint = timeline.checkpoint_before(approach_start.saturating_sub(LEAD_IN));
        let first_tick = checkpoint.world.tick;
        let has_head_start = |analyst: &Analyst| {
            analyst.first_tick <= first_tick
                && (first_tick..=timeline.tick()).contains(&analyst.snapshot.world.tick)
        };
        earlier.filter(has_head_start).unwrap_or_else(|| Analyst {
            // A match that starts from a position is in an approach already.
            approach: (checkpoint.history.approach_start == Some(first_tick))
                .then(|| Approach::begin(&checkpoint.world)),
            miss: None,
            snapshot: checkpoint.clone(),
            first_tick,
            hindrances: Sides::default(),
        })
    }

    /// Plays up to `max_ticks` toward the tick on show. Returns whether it has arrived.
    pub fn catch_up(&mut self, timeline: &mut Timeline, max_ticks: u32) -> bool {
        let ticks_behind = timeline.tick() - self.snapshot.world.tick;
        let mut events = Vec::new();
        for _ in 0..ticks_behind.min(max_ticks) {
            events.clear();
            let commands =
                self.snapshot.replay(&timeline.recording, &mut timeline.camera, &mut events);
            self.note(&commands, &events);
        }
        ticks_behind <= max_ticks
    }

    /// Takes in the tick that its copy has just played.
    fn note(&mut self, commands: &Sides<Command>, events: &[Event]) {
        let world = &self.snapshot.world;
        if let Some(approach) = &mut self.approach
            && self.miss.is_none()
        {
            let side = approach.side;
            let opponent = self.snapshot.opponent(side);
            approach.note(world, commands, self.hindrances[side], opponent);
            if world.ball.missed {
                self.miss = Some(Miss::of(world, approach, opponent));
            }
            let bounces = events.iter().filter(|event| event.kind == EventKind::Wall);
            approach.bounces += bounces.count() as u32;
        }
        self.hindrances =
            Sides::each(|side| Hindrance::of(world, side, events, self.hindrances[side]));
        if self.snapshot.history.approach_start == Some(world.tick) {
            self.approach = Some(Approach::begin(world));
            self.miss = None;
        }
    }
}
