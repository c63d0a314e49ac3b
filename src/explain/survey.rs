//! Goes through a whole match for its key moments, and for how it stood at each flight.

use super::budget::{Budget, cost_of_tick};
use super::odds::Tally;
use super::rollout::{Rollout, Scratch};
use super::shots::{Return, each_return};
use crate::play::{Recording, Snapshot};
use crate::scene::Camera;
use crate::sim::court::TICK;
use crate::sim::{Side, View};

/// One standard error is at most 9 points, which is enough to tell likely from unlikely.
const SAMPLES: u32 = 32;
const SAMPLES_WITH_CAMERA: u32 = 5;
/// A chance under the first is unlikely, and one over the second is likely.
pub const UNLIKELY: f64 = 0.35;
pub const LIKELY: f64 = 0.65;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    /// The side let the ball past.
    Miss,
    /// It returned a ball that it was unlikely to.
    Save,
    /// It made a return that came back, where this one would probably have scored.
    BetterShot(Return),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyMoment {
    pub tick: u32,
    pub side: Side,
    pub turn: Turn,
}

/// Gives the rollout of a moment for a receiver, if that is a player who can be copied.
pub type MakeRollout<'a> = &'a dyn Fn(&Snapshot, Side) -> Option<Rollout>;

pub struct Survey {
    /// In order of time.
    pub moments: Vec<KeyMoment>,
    /// At each tick where it changes: the left side's lead, counting the ball in flight as a part of a point.
    pub leads: Vec<(u32, f64)>,
    snapshot: Snapshot,
    camera: Camera,
    /// The moment just before the ball last reached a paddle.
    before_contact: Option<Snapshot>,
    flight: Option<SurveyedFlight>,
    /// The other returns that could have begun the flight which has just ended, still to be tallied.
    alternatives: Vec<(KeyMoment, Tally)>,
}

struct SurveyedFlight {
    start: u32,
    tally: Tally,
    /// The moment just before the return that began it. A serve has none.
    before_return: Option<Snapshot>,
}

fn tally_of(rollout: Rollout) -> Tally {
    let samples = if rollout.has_camera() { SAMPLES_WITH_CAMERA } else { SAMPLES };
    Tally::new(rollout, samples)
}

impl Survey {
    pub fn new(start: Snapshot) -> Survey {
        Survey {
            moments: Vec::new(),
            leads: vec![(0, lead_at(&start))],
            snapshot: start,
            camera: Camera::default(),
            before_contact: None,
            flight: None,
            alternatives: Vec::new(),
        }
    }

    /// How far it has got.
    pub fn tick(&self) -> u32 {
        self.snapshot.world.tick
    }

    pub fn work(
        &mut self,
        recording: &Recording,
        make_rollout: MakeRollout,
        budget: &mut Budget,
        scratch: &mut Scratch,
    ) {
        let cost = cost_of_tick(self.snapshot.has_pixel_agent());
        loop {
            self.weigh_alternatives(budget, scratch);
            self.weigh_flight(budget, scratch);
            if self.tick() >= recording.replay.ticks || !budget.spend(cost) {
                return;
            }
            self.play_tick(recording, make_rollout);
        }
    }

    fn weigh_flight(&mut self, budget: &mut Budget, scratch: &mut Scratch) {
        let Some(flight) = self.flight.as_mut().filter(|flight| flight.tally.odds().is_none())
        else {
            return;
        };
        flight.tally.work(budget, scratch);
        if let Some(odds) = flight.tally.odds() {
            let threat = odds.side.outward() * (1.0 - odds.chance);
            self.leads.push((flight.start, lead_at(&self.snapshot) + threat));
        }
    }

    /// The first that would probably have scored is kept, and the rest are dropped.
    fn weigh_alternatives(&mut self, budget: &mut Budget, scratch: &mut Scratch) {
        while let Some((moment, tally)) = self.alternatives.last_mut() {
            tally.work(budget, scratch);
            let Some(odds) = tally.odds() else { return };
            if let Turn::BetterShot(shot) = &mut moment.turn {
                shot.chance = 1.0 - odds.chance;
            }
            if 1.0 - odds.chance > LIKELY {
                self.moments.push(*moment);
                self.alternatives.clear();
            }
            self.alternatives.pop();
        }
    }

    fn play_tick(&mut self, recording: &Recording, make_rollout: MakeRollout) {
        let world = &self.snapshot.world;
        let side = world.ball.bound_for();
        let was_missed = world.ball.missed;
        let lead = lead_at(&self.snapshot);
        let step = world.ball.dx.abs() * TICK;
        if !was_missed && View::new(world, side).ball_distance() <= 2.0 * step {
            self.before_contact = Some(self.snapshot.clone());
        }
        self.snapshot.replay(recording, &mut self.camera, &mut Vec::new());

        let tick = self.tick();
        if self.snapshot.world.ball.missed && !was_missed {
            // One tick earlier, the guess and the true path are both still drawn.
            self.moments.push(KeyMoment { tick: tick - 1, side, turn: Turn::Miss });
            self.flight = None;
            self.before_contact = None;
        } else if self.snapshot.history.approach_start == Some(tick) {
            self.judge_returned_flight(make_rollout);
            self.begin_flight(make_rollout);
        } else if lead_at(&self.snapshot) != lead {
            self.leads.push((tick, lead_at(&self.snapshot)));
        }
    }

    fn begin_flight(&mut self, make_rollout: MakeRollout) {
        let start = self.tick();
        let before_return = self.before_contact.take();
        let rollout = make_rollout(&self.snapshot, self.snapshot.world.receiver());
        self.flight =
            rollout.map(|it| SurveyedFlight { start, tally: tally_of(it), before_return });
        if self.flight.is_none() {
            self.leads.push((start, lead_at(&self.snapshot)));
        }
    }

    fn judge_returned_flight(&mut self, make_rollout: MakeRollout) {
        let Some(SurveyedFlight { start, tally, before_return }) = self.flight.take() else {
            return;
        };
        let Some(odds) = tally.odds() else { return };
        if odds.chance < UNLIKELY {
            self.moments.push(KeyMoment { tick: start, side: odds.side, turn: Turn::Save });
        }
        // Against some opponents nearly every return could be bettered, and one lesson a rally is enough.
        let rally_start = self.snapshot.history.story.rallies.last().map_or(0, |rally| rally.start);
        let has_lesson = self.moments.last().is_some_and(|moment| moment.tick >= rally_start);
        if odds.chance > LIKELY
            && !has_lesson
            && let Some(rollout) = before_return.and_then(|it| make_rollout(&it, odds.side))
        {
            let side = odds.side.other();
            let alternative = |(shot, rollout)| {
                (KeyMoment { tick: start, side, turn: Turn::BetterShot(shot) }, tally_of(rollout))
            };
            self.alternatives = each_return(&rollout).into_iter().map(alternative).collect();
        }
    }
}

fn lead_at(snapshot: &Snapshot) -> f64 {
    let score = snapshot.world.score;
    f64::from(score.left) - f64::from(score.right)
}
