//! Work that a game does only when it is asked, and a little at a time.

use super::Game;
use crate::explain::Analyst;

impl Game {
    /// Works on the analysis of the tick on show, by replaying at most `max_ticks`.
    pub(crate) fn analyse(&mut self, max_ticks: u32) {
        // It needs the record, and checkpoints with the opponents in them.
        if !self.timeline.is_recording() || self.timeline.is_catching_up() {
            self.analyst = None;
            self.is_analysing = false;
            return;
        }
        let mut analyst = Analyst::for_timeline(&self.timeline, self.analyst.take());
        self.is_analysing = !analyst.catch_up(&mut self.timeline, max_ticks);
        self.analyst = Some(analyst);
    }

    /// What the latest call of `analyse` found, if it finished.
    pub(crate) fn analysis(&self) -> Option<&Analyst> {
        self.analyst.as_ref().filter(|_| !self.is_analysing)
    }

    /// Whether a scrub or an analysis has left work for `catch_up`.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.timeline.is_catching_up() || self.is_analysing
    }

    /// Does a little of that work, so that a page need never wait for all of it.
    pub(crate) fn catch_up(&mut self, max_ticks: u32) {
        if self.timeline.is_catching_up() {
            self.timeline.catch_up(max_ticks);
        } else if self.is_analysing {
            self.analyse(max_ticks);
        }
    }
}
