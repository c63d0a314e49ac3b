//! Evenly spaced snapshots, from which a seek plays forward.

use super::Snapshot;
use crate::sim::court::ticks;

/// Past this many, every other one is dropped, so their memory is bounded however long the match.
const MAX_CHECKPOINTS: usize = 48;
const INITIAL_SPACING: u32 = ticks(8.0);

pub struct Checkpoints {
    /// One for each multiple of `spacing`, as far as the match has been played.
    snapshots: Vec<Snapshot>,
    spacing: u32,
}

impl Checkpoints {
    pub fn new(start: Snapshot) -> Self {
        Checkpoints { snapshots: vec![start], spacing: INITIAL_SPACING }
    }

    /// Keeps a copy of the snapshot, if it is the next one due.
    #[inline]
    pub fn offer(&mut self, snapshot: &Snapshot) {
        if snapshot.world.tick == self.snapshots.len() as u32 * self.spacing {
            self.snapshots.push(snapshot.clone());
            if self.snapshots.len() > MAX_CHECKPOINTS {
                self.spacing *= 2;
                self.snapshots.retain(|kept| kept.world.tick.is_multiple_of(self.spacing));
            }
        }
    }

    /// Those up to a tick, for a match that goes another way from there.
    pub fn until(&self, tick: u32) -> Checkpoints {
        let kept = self.snapshots.iter().take_while(|snapshot| snapshot.world.tick <= tick);
        let mut snapshots: Vec<Snapshot> = kept.cloned().collect();
        snapshots.iter_mut().for_each(Snapshot::forget_place_in_record);
        Checkpoints { snapshots, spacing: self.spacing }
    }

    /// The latest one at or before a tick.
    pub fn before(&self, tick: u32) -> &Snapshot {
        &self.snapshots[((tick / self.spacing) as usize).min(self.snapshots.len() - 1)]
    }
}
