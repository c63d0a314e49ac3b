//! When the tactician sprints, and when it stops.

use crate::opponents::{Mark, Prediction, Thinking};
use crate::sim::court::point;
use crate::sim::power::{Effect, Power};
use crate::sim::{Chance, View};
use crate::words::whole;

const CHANCE_OF_OVERDOING_IT: f64 = 0.1;
/// Stamina, out of 100.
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
    Winded,
}

impl SprintPlan {
    /// `target` is `None` once it has arrived, or the point has ended.
    pub fn decide(
        &mut self,
        view: &View,
        power: &Power,
        target: Option<f64>,
        chance: &mut Chance,
    ) -> bool {
        let (me, paddle) = (&power.athletes[view.side], view.paddle());
        let tired = |floor: f64| me.stamina <= floor || me.has(Effect::Fatigue);
        *self = match (*self, target) {
            (_, None) => SprintPlan::Walking,
            (SprintPlan::Sprinting { floor }, _) if tired(floor) => SprintPlan::Winded,
            (SprintPlan::Walking, Some(y)) => {
                let urgent =
                    (y - paddle.y).abs() > paddle.height || power.smashed_at == Some(view.side);
                if urgent && !tired(HIGHEST_FLOOR) {
                    SprintPlan::draw(chance)
                } else {
                    SprintPlan::Walking
                }
            }
            (plan, _) => plan,
        };
        matches!(self, SprintPlan::Sprinting { .. })
    }

    fn draw(chance: &mut Chance) -> SprintPlan {
        let overdoes_it = chance.happens(CHANCE_OF_OVERDOING_IT);
        SprintPlan::Sprinting {
            floor: if overdoes_it { 0.0 } else { chance.between(LOWEST_FLOOR, HIGHEST_FLOOR) },
        }
    }

    pub fn think_aloud(&self, view: &View, aim: Option<Prediction>, thinking: &mut Thinking) {
        if let (SprintPlan::Sprinting { floor }, Some(aim)) = (*self, aim) {
            let beside = view.side.inset(44.0);
            thinking.mark(Mark::Arrow(point(beside, view.paddle().y), point(beside, aim.guess)));
            thinking.caption = if floor == 0.0 {
                "sprinting flat out".into()
            } else {
                format!("sprinting to {} % stamina", whole(floor))
            };
        }
    }
}
