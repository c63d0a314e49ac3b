//! Which item the tactician uses, and when.

use crate::opponents::{Figure, Note, Thinking, Value};
use crate::sim::Item::{self, *};
use crate::sim::court::{point, ticks};
use crate::sim::power::{BOTTLE_RADIUS, PlayerStats};
use crate::sim::{Rng, Slot, View};
use Condition::*;
use Situation::*;

const CHECK_EVERY: u32 = ticks(0.5);
/// Seconds to wait after a use.
const SHORTEST_WAIT: f64 = 1.0;
const LONGEST_WAIT: f64 = 1.5;
/// How far from a face the ball counts as near it.
const NEAR: f64 = 260.0;

const DEFENSIVE: &[Item] = &[Wide, Banana, Glue, Bomb];

/// It takes the first rule that fits.
static RULES: [Rule; 10] = [
    rule(AnyRally, &[Lightning], Always, "any rally"),
    rule(BallComing, &[Shield], Always, "ball coming"),
    rule(BallComing, &[Speed], Always, "ball coming"),
    rule(BallComing, &[Heal], HealthUnder(20.0), "health under 20 %"),
    rule(BallComing, &[Energy], StaminaUnder(30.0), "stamina under 30 %"),
    rule(BallComing, DEFENSIVE, BallNearMe, "ball near"),
    rule(BallGoing, &[Smash], BallNearThem, "ball near the other end"),
    rule(BallGoing, &[Bottle], BottleWouldHit, "clear shot"),
    rule(BetweenPoints, &[Heal], HealthUnder(50.0), "health under 50 %"),
    rule(BetweenPoints, &[Energy], StaminaUnder(50.0), "stamina under 50 %"),
];

struct Rule {
    situation: Situation,
    items: &'static [Item],
    condition: Condition,
    /// The rule in words, for its thinking.
    reason: &'static str,
}

const fn rule(
    situation: Situation,
    items: &'static [Item],
    condition: Condition,
    reason: &'static str,
) -> Rule {
    Rule { situation, items, condition, reason }
}

enum Situation {
    AnyRally,
    BallComing,
    BallGoing,
    BetweenPoints,
}

enum Condition {
    Always,
    HealthUnder(f64),
    StaminaUnder(f64),
    BallNearMe,
    BallNearThem,
    BottleWouldHit,
}

impl Rule {
    fn fits(&self, view: &View, me: &PlayerStats) -> bool {
        let in_situation = match self.situation {
            AnyRally => view.in_rally(),
            BallComing => view.ball_is_coming(),
            BallGoing => view.across().ball_is_coming(),
            BetweenPoints => !view.in_rally(),
        };
        let meets_condition = match self.condition {
            Always => true,
            HealthUnder(limit) => me.health < limit,
            StaminaUnder(limit) => me.stamina < limit,
            BallNearMe => view.ball_distance() < NEAR,
            BallNearThem => view.across().ball_distance() < NEAR,
            BottleWouldHit => bottle_would_hit(view),
        };
        in_situation && meets_condition
    }
}

/// Whether a circle the size of a bottle, sent straight ahead, meets the other paddle.
fn bottle_would_hit(view: &View) -> bool {
    let theirs = view.across().paddle();
    (theirs.y - view.paddle().y).abs() <= theirs.height / 2.0 + BOTTLE_RADIUS
}

#[derive(Clone, Default)]
pub struct ItemPlan {
    next_check: u32,
    last_used: Option<(Item, &'static str)>,
}

impl ItemPlan {
    pub fn decide(&mut self, view: &View, me: &PlayerStats, rng: &mut Rng) -> Option<Slot> {
        if view.tick() < self.next_check {
            return None;
        }
        self.next_check = view.tick() + CHECK_EVERY;
        for rule in RULES.iter().filter(|rule| rule.fits(view, me)) {
            for slot in Slot::BOTH {
                if let Some(item) = me.items[slot as usize]
                    && rule.items.contains(&item)
                {
                    self.last_used = Some((item, rule.reason));
                    self.next_check = view.tick() + ticks(rng.between(SHORTEST_WAIT, LONGEST_WAIT));
                    return Some(slot);
                }
            }
        }
        None
    }

    pub fn explain(&self, view: &View, me: &PlayerStats, thinking: &mut Thinking) {
        if me.items.contains(&Some(Bottle)) {
            let from = point(view.side.face(), view.paddle().y);
            let to = point(view.side.other().face(), view.paddle().y);
            if bottle_would_hit(view) {
                thinking.detail("bottle would hit", Figure::Plan(from, to));
            } else {
                thinking.detail("bottle would miss", Figure::Option(from, to));
            }
        }
        if let Some((item, reason)) = self.last_used {
            let values = vec![Value::Words(item.name()), Value::Words(reason)];
            thinking.notes.push(Note { text: "It last used {0}, by the rule “{1}”.", values });
        }
    }
}
