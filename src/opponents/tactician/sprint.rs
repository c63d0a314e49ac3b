//! When the tactician sprints, and when it stops.

use crate::opponents::{Figure, Mood, Prediction, Thinking};
use crate::sim::court::point;
use crate::sim::power::{Effect, PlayerStats, Power};
use crate::sim::{Rng, View};

const CHANCE_OF_OVERDOING_IT: f64 = 0.1;
/// It stops sprinting at a random stamina between these two, out of 100.
const LOWEST_FLOOR: f64 = 5.0;
const HIGHEST_FLOOR: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SprintPlan {
    Walking,
    /// Until its stamina is down to `floor`. A floor of 0 runs on to fatigue.
    Sprinting {
        floor: f64,
    },
    /// It reached its floor, and walks the rest of the way. Starting afresh at once would
    /// repeat the draw until it overdid it.
    Recovering,
}

impl SprintPlan {
    /// `target` is `None` once it has arrived, or the point has ended.
    pub fn decide(
        &mut self,
        view: &View,
        power: &Power,
        target: Option<f64>,
        rng: &mut Rng,
    ) -> bool {
        let me = &power.stats[view.side];
        let paddle = view.paddle();
        let tired = |floor: f64| me.stamina <= floor || me.has(Effect::Fatigue);
        *self = match (*self, target) {
            (_, None) => SprintPlan::Walking,
            (SprintPlan::Sprinting { floor }, _) if tired(floor) => SprintPlan::Recovering,
            (SprintPlan::Walking, Some(y)) => {
                let urgent =
                    (y - paddle.y).abs() > paddle.height || power.smashed_at == Some(view.side);
                if urgent && !tired(HIGHEST_FLOOR) {
                    SprintPlan::begin(rng)
                } else {
                    SprintPlan::Walking
                }
            }
            (plan, _) => plan,
        };
        matches!(self, SprintPlan::Sprinting { .. })
    }

    /// Starts a sprint, with a floor that is chosen at random.
    fn begin(rng: &mut Rng) -> SprintPlan {
        let overdoes_it = rng.happens(CHANCE_OF_OVERDOING_IT);
        SprintPlan::Sprinting {
            floor: if overdoes_it { 0.0 } else { rng.between(LOWEST_FLOOR, HIGHEST_FLOOR) },
        }
    }

    pub fn explain(
        &self,
        view: &View,
        me: &PlayerStats,
        aim: Option<Prediction>,
        thinking: &mut Thinking,
    ) {
        if let (SprintPlan::Sprinting { floor }, Some(aim)) = (*self, aim) {
            let beside = view.side.inset(44.0);
            let arrow = Figure::Arrow(point(beside, view.paddle().y), point(beside, aim.guess));
            thinking.mark("it sprints", arrow);
            thinking.say("Too far to walk. Sprinting!");
            thinking.note("It will sprint until its stamina is down to {0} %.", &[floor]);
        } else if *self == SprintPlan::Recovering || me.has(Effect::Fatigue) {
            thinking.feel(Mood::Tired, "Out of breath. I have to walk.");
        }
    }
}
