//! The answers that the picture and the board show. They are worked out a little at a time, between frames.

use super::Game;
use crate::explain::{Analyst, Budget, Fan, Flight, Ghost, Odds, Scratch, Survey, Tally, Verdict};
use crate::play::Snapshot;
use crate::setup::Overlay;
use crate::sim::court::ticks;
use crate::sim::{View, World};

/// In play, the odds are worked out again after this long.
const TICKS_BETWEEN_ODDS: u32 = ticks(0.25);

/// A ball that is nearer than this to its paddle has as good as arrived, and leaves no room for handles.
const MIN_DISTANCE_IN_QUESTION: f64 = 60.0;

#[derive(Default)]
pub struct Study {
    scratch: Scratch,
    flight: Option<Flight>,
    /// The questions about that flight. They are put once its start has been reached.
    opening: Option<Opening>,
    analyst: Option<Analyst>,
    /// The tick whose odds were last asked for, and their tally, if it has any.
    present: Option<(u32, Option<Tally>)>,
    /// The latest that have been found for this flight.
    odds: Option<Odds>,
    fan: Option<Fan>,
    survey: Option<Survey>,
}

/// What is asked of a flight as it begins.
struct Opening {
    odds: Option<Tally>,
    /// One for each compared opponent, unless there is no ball for it to play.
    ghosts: Vec<Ghost>,
}

impl Study {
    pub fn forget_opening(&mut self) {
        self.opening = None;
    }
}

impl Game {
    /// Does up to this many ticks of work, the most urgent first. Returns whether there may be more
    /// to do. While the match `is_still`, each answer is for the very tick on show.
    pub(crate) fn study(&mut self, ticks: u32, is_still: bool) -> bool {
        self.note_board();
        // Until the opponents have caught up after a scrub, there is nobody to ask.
        if self.timeline.is_catching_up() {
            return false;
        }
        let budget = &mut Budget::of(ticks);
        let mut study = std::mem::take(&mut self.study);
        let is_on_board = self.overlays.has(Overlay::Inspector) && self.timeline.is_recording();
        self.follow_flight(&mut study, budget);
        if self.overlays.has(Overlay::Misses) {
            self.study_fan(&mut study, budget, is_still, Fan::work_until_seen);
        }
        if self.overlays.has(Overlay::Odds) {
            self.study_present(&mut study, budget, is_still);
        }
        self.study_opening(&mut study, budget);
        if is_on_board {
            self.study_verdict(&mut study, budget);
        }
        if self.overlays.has(Overlay::Misses) {
            self.study_fan(&mut study, budget, is_still, Fan::work);
        }
        if is_on_board && is_still && !self.is_one_ball {
            self.study_match(&mut study, budget);
        }
        self.study = study;
        budget.is_spent()
    }

    /// Whether the picture or the board needs that work.
    pub(crate) fn shows_answers(&self) -> bool {
        let overlays = [Overlay::Odds, Overlay::Misses, Overlay::Unfolded, Overlay::Inspector];
        overlays.into_iter().any(|overlay| self.overlays.has(overlay)) || !self.compared.is_empty()
    }

    /// The tick at which the flight on show began. A game of one ball keeps to its first.
    pub(crate) fn flight_start(&self) -> Option<u32> {
        if self.is_one_ball { Some(0) } else { self.history().approach_start }
    }

    /// The moment that the board's questions are about: the tick on show while that stands still with a
    /// ball that has some way to go, and otherwise the flight's start.
    pub(super) fn moment_in_question(&self, is_still: bool) -> Option<&Snapshot> {
        self.moment_in(&self.study, is_still)
    }

    fn moment_in<'a>(&'a self, study: &'a Study, is_still: bool) -> Option<&'a Snapshot> {
        if self.is_one_ball {
            return Some(self.timeline.checkpoint_before(0));
        }
        let world = self.world();
        let distance = View::new(world, world.receiver()).ball_distance();
        if is_still && world.is_in_flight() && distance > MIN_DISTANCE_IN_QUESTION {
            return Some(&self.timeline.now);
        }
        let snapshot = &study.flight.as_ref()?.snapshot;
        (Some(snapshot.world.tick) == self.flight_start()).then_some(snapshot)
    }

    /// Drops what was known of any other flight than the one on show, and goes to that one's start.
    fn follow_flight(&mut self, study: &mut Study, budget: &mut Budget) {
        let start = self.flight_start();
        if study.flight.as_ref().map(|flight| flight.start) != start {
            let earlier = study.flight.take();
            study.flight = start.map(|start| Flight::new(start, &self.timeline, earlier));
            study.opening = None;
            study.analyst = None;
            study.present = None;
            study.odds = None;
        }
        if let Some(flight) = study.flight.as_mut().filter(|_| self.timeline.is_recording()) {
            flight.work(&mut self.timeline, budget);
        }
    }

    fn study_opening(&self, study: &mut Study, budget: &mut Budget) {
        let Some(Flight { start, snapshot }) = &study.flight else { return };
        if snapshot.world.tick != *start {
            return;
        }
        let opening = study.opening.get_or_insert_with(|| {
            let rollout = self.rollout_from(snapshot, snapshot.world.receiver());
            let ghosts = self.compared.iter().filter_map(|it| self.ghost_rollout(snapshot, it));
            Opening { odds: rollout.map(Tally::for_odds), ghosts: ghosts.map(Ghost::new).collect() }
        });
        for ghost in &mut opening.ghosts {
            ghost.work(budget, &mut study.scratch);
        }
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

    fn study_verdict(&mut self, study: &mut Study, budget: &mut Budget) {
        let Some(start) = self.flight_start() else { return };
        let analyst = study.analyst.get_or_insert_with(|| Analyst::new(start, &self.timeline));
        analyst.work(&mut self.timeline, budget);
    }

    fn study_fan(
        &self,
        study: &mut Study,
        budget: &mut Budget,
        is_still: bool,
        work: fn(&mut Fan, &mut Budget, &mut Scratch),
    ) {
        let Some(moment) = self.moment_in(study, is_still) else { return };
        if study.fan.as_ref().is_none_or(|fan| fan.tick != moment.world.tick) {
            // If the ball is going to a person, the question is how to send it back.
            let receiver = moment.world.receiver();
            let rollout = self.rollout_from(moment, receiver);
            let rollout = rollout.or_else(|| self.rollout_from(moment, receiver.other()));
            study.fan = rollout.map(Fan::new);
        }
        if let Some(fan) = &mut study.fan {
            work(fan, budget, &mut study.scratch);
        }
    }

    fn study_match(&self, study: &mut Study, budget: &mut Budget) {
        let begin = || Survey::new(self.timeline.checkpoint_before(0).clone());
        let make_rollout = |moment: &Snapshot, receiver| self.rollout_from(moment, receiver);
        let survey = study.survey.get_or_insert_with(begin);
        survey.work(&self.timeline.recording, &make_rollout, budget, &mut study.scratch);
    }

    /// The world as the flight on show began, once that is known.
    pub(super) fn flight_origin(&self) -> Option<&World> {
        self.moment_in_question(false).map(|moment| &moment.world)
    }

    /// The study, if it has caught up with the flight on show.
    fn current_study(&self) -> Option<&Study> {
        let start = self.study.flight.as_ref()?.start;
        (Some(start) == self.flight_start()).then_some(&self.study)
    }

    /// The odds as they stood when the ball set off, for the flight that was last studied.
    pub(crate) fn opening_odds(&self) -> Option<Odds> {
        self.study.opening.as_ref()?.odds.as_ref()?.odds()
    }

    /// What the `odds` overlay shows.
    pub(super) fn live_odds(&self) -> Option<Odds> {
        let world = self.world();
        let odds = self.current_study()?.odds.filter(|odds| odds.side == world.receiver());
        odds.filter(|_| world.is_in_flight() && self.overlays.has(Overlay::Odds))
    }

    pub(crate) fn ghosts(&self) -> &[Ghost] {
        let opening = self.current_study().and_then(|study| study.opening.as_ref());
        opening.map_or(&[], |opening| &opening.ghosts)
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.current_study()?.analyst.as_ref()?.verdict
    }

    pub(crate) fn fan(&self, is_still: bool) -> Option<&Fan> {
        let tick = self.moment_in_question(is_still)?.world.tick;
        self.study.fan.as_ref().filter(|fan| fan.tick == tick && self.overlays.has(Overlay::Misses))
    }

    pub(crate) fn survey(&self) -> Option<&Survey> {
        self.study.survey.as_ref()
    }
}
