//! Holds a match's events until they are collected, and remembers its points.

use crate::sim::{Event, EventKind};

#[derive(Default)]
pub struct Events {
    /// What has happened since the last `take`. A seek empties it, so none is ever stale.
    pub pending: Vec<Event>,
    /// Every point so far, once each however often it is replayed.
    pub points: Vec<Event>,
}

impl Events {
    /// Hands out the pending events, which are then gone.
    pub fn take(&mut self) -> Vec<Event> {
        for event in self.pending.iter().filter(|event| event.kind == EventKind::Point) {
            if self.points.last().is_none_or(|last| last.tick < event.tick) {
                self.points.push(*event);
            }
        }
        std::mem::take(&mut self.pending)
    }
}
