//! Seeking: go back to a bookmark, and play forward from the tape.

use super::{Game, Moment};
use crate::Error;
use crate::scene::Pose;
use crate::sim::Sides;
use crate::sim::court::ticks;

/// When there are this many, every other one goes. So they take bounded memory however long
/// the match, and stepping back stays quick even with `vision` to rerun.
const MOST_BOOKMARKS: usize = 48;
const FIRST_SPACING: u32 = ticks(8.0);

pub struct Bookmarks {
    /// The moment at each multiple of `spacing`, as far as the match has been played.
    moments: Vec<Moment>,
    spacing: u32,
    /// The tick at which another is due.
    pub next: u32,
}

impl Bookmarks {
    pub fn new(start: &Moment) -> Bookmarks {
        Bookmarks { moments: vec![start.clone()], spacing: FIRST_SPACING, next: FIRST_SPACING }
    }

    pub fn offer(&mut self, now: &Moment) {
        if now.world.tick != self.next {
            return;
        }
        self.moments.push(now.clone());
        if self.moments.len() > MOST_BOOKMARKS {
            self.spacing *= 2;
            self.moments.retain(|moment| moment.world.tick.is_multiple_of(self.spacing));
        }
        self.next = self.moments.len() as u32 * self.spacing;
    }

    fn before(&self, tick: u32) -> &Moment {
        &self.moments[((tick / self.spacing) as usize).min(self.moments.len() - 1)]
    }
}

impl Game {
    /// Goes to a tick, forward or back, or to the end of the recording if that comes first.
    /// A live match that is sent back replays itself until it has caught up.
    pub fn seek(&mut self, tick: u32) -> Result<(), Error> {
        if self.now.world.tick > self.tape.ticks {
            return Err(Error::new(
                "This match is longer than its recording, so it cannot be rewound.",
            ));
        }
        let tick = tick.min(self.tape.ticks);
        let bookmark = self.bookmarks.before(tick);
        if !(bookmark.world.tick..=tick).contains(&self.now.world.tick) {
            self.now = bookmark.clone();
            self.before = Pose::of(&self.now.world);
            self.cursors = Sides::default();
        }
        // A second at a time, so that the events of a long way do not pile up.
        while self.now.world.tick < tick {
            self.run((tick - self.now.world.tick).min(ticks(1.0)));
        }
        self.settle();
        Ok(())
    }
}
