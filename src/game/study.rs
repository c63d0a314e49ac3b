//! The answers that the picture shows. They are worked out a little at a time, between frames.

use super::Game;
use crate::explain::{Budget, Flight, Odds, Scratch, Tally};
use crate::setup::Overlay;
use crate::sim::court::ticks;

/// In play, the odds are worked out again after this long.
const TICKS_BETWEEN_ODDS: u32 = ticks(0.25);

#[derive(Default)]
pub struct Study {
    scratch: Scratch,
    flight: Option<Flight>,
    /// The questions about that flight. They are put once its start has been reached.
    opening: Option<Opening>,
    /// The tick whose odds were last asked for, and their tally, if it has any.
    present: Option<(u32, Option<Tally>)>,
    /// The latest that have been found for this flight.
    odds: Option<Odds>,
}

/// What is asked of a flight as it begins.
struct Opening {
    odds: Option<Tally>,
}

impl Game {
    /// Does up to this many ticks of work. Returns whether there may be more to do. While the match
    /// `is_still`, each answer is for the very tick on show.
    pub(crate) fn study(&mut self, ticks: u32, is_still: bool) -> bool {
        let mut budget = Budget::of(ticks);
        let mut study = std::mem::take(&mut self.study);
        // Until the opponents have caught up after a scrub, there is nobody to ask.
        if !self.timeline.is_catching_up() {
            self.follow_flight(&mut study);
            self.study_opening(&mut study, &mut budget);
            if self.overlays.has(Overlay::Odds) {
                self.study_present(&mut study, &mut budget, is_still);
            }
        }
        self.study = study;
        budget.is_spent()
    }

    /// Whether an overlay is on that needs that work.
    pub(crate) fn shows_answers(&self) -> bool {
        self.overlays.has(Overlay::Odds)
    }

    /// Drops what was known of any other flight than the one on show.
    fn follow_flight(&self, study: &mut Study) {
        let start = self.history().approach_start;
        if study.flight.as_ref().map(|flight| flight.start) == start {
            return;
        }
        let earlier = study.flight.take();
        study.flight = start.map(|start| Flight::new(start, &self.timeline, earlier));
        study.opening = None;
        study.present = None;
        study.odds = None;
    }

    fn study_opening(&mut self, study: &mut Study, budget: &mut Budget) {
        let Some(flight) = study.flight.as_mut().filter(|_| self.timeline.is_recording()) else {
            return;
        };
        if !flight.work(&mut self.timeline, budget) {
            return;
        }
        let opening = study.opening.get_or_insert_with(|| {
            let rollout = self.rollout_from(&flight.snapshot, flight.snapshot.world.receiver());
            Opening { odds: rollout.map(Tally::for_odds) }
        });
        if let Some(tally) = &mut opening.odds {
            tally.work(budget, &mut study.scratch);
        }
    }

    fn study_present(&self, study: &mut Study, budget: &mut Budget, is_still: bool) {
        let tick = self.world().tick;
        let is_due = study.present.as_ref().is_none_or(|(asked_at, tally)| {
            let is_answered = tally.as_ref().is_none_or(|tally| tally.odds().is_some());
            let is_old = tick.abs_diff(*asked_at) >= TICKS_BETWEEN_ODDS;
            if is_still { tick != *asked_at } else { is_answered && is_old }
        });
        if is_due {
            let rollout = self.rollout(self.world().receiver());
            study.present = Some((tick, rollout.map(Tally::for_odds)));
        }
        if let Some((_, Some(tally))) = &mut study.present {
            tally.work(budget, &mut study.scratch);
            study.odds = tally.odds().or(study.odds);
        }
    }

    /// The odds as they stood when the ball set off, for the flight that was last studied.
    pub(crate) fn opening_odds(&self) -> Option<Odds> {
        self.study.opening.as_ref()?.odds.as_ref()?.odds()
    }

    /// What the `odds` overlay shows.
    pub(super) fn live_odds(&self) -> Option<Odds> {
        let is_current = self.study.flight.as_ref()?.start == self.history().approach_start?;
        let is_in_flight = self.ball().dx != 0.0 && !self.ball().missed;
        self.study.odds.filter(|_| is_current && is_in_flight && self.overlays.has(Overlay::Odds))
    }
}
