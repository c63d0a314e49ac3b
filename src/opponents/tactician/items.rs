//! Which item the tactician uses, and when.

use crate::opponents::{Figure, Thinking};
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
#[rustfmt::skip]
static RULES: [Rule; 10] = [
    Rule(AnyRally,      &[Lightning], Always,             "any rally"),
    Rule(BallComing,    &[Shield],    Always,             "ball coming"),
    Rule(BallComing,    &[Speed],     Always,             "ball coming"),
    Rule(BallComing,    &[Heal],      HealthUnder(20.0),  "health under 20 %"),
    Rule(BallComing,    &[Energy],    StaminaUnder(30.0), "stamina under 30 %"),
    Rule(BallComing,    DEFENSIVE,    BallNearMe,         "ball near"),
    Rule(BallGoing,     &[Smash],     BallNearThem,       "ball near the other end"),
    Rule(BallGoing,     &[Bottle],    CastMeetsThem,      "clear shot"),
    Rule(BetweenPoints, &[Heal],      HealthUnder(50.0),  "health under 50 %"),
    Rule(BetweenPoints, &[Energy],    StaminaUnder(50.0), "stamina under 50 %"),
];

/// When, which items, on what condition, and the reason in words.
struct Rule(Situation, &'static [Item], Condition, &'static str);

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
    CastMeetsThem,
}

impl Rule {
    fn fits(&self, view: &View, me: &PlayerStats) -> bool {
        let in_situation = match self.0 {
            AnyRally => view.in_rally(),
            BallComing => view.ball_is_coming(),
            BallGoing => view.across().ball_is_coming(),
            BetweenPoints => !view.in_rally(),
        };
        in_situation
            && match self.2 {
                Always => true,
                HealthUnder(limit) => me.health < limit,
                StaminaUnder(limit) => me.stamina < limit,
                BallNearMe => view.ball_distance() < NEAR,
                BallNearThem => view.across().ball_distance() < NEAR,
                CastMeetsThem => cast_meets_them(view),
            }
    }
}

/// Whether a circle the size of a bottle, sent straight ahead, meets the other paddle.
fn cast_meets_them(view: &View) -> bool {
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
                if let Some(item) = me.items[slot as usize].filter(|item| rule.1.contains(item)) {
                    self.last_used = Some((item, rule.3));
                    self.next_check = view.tick() + ticks(rng.between(SHORTEST_WAIT, LONGEST_WAIT));
                    return Some(slot);
                }
            }
        }
        None
    }

    pub fn explain(&self, view: &View, me: &PlayerStats, thinking: &mut Thinking) {
        if me.items.contains(&Some(Bottle)) {
            let [from, to] =
                [view.side, view.side.other()].map(|side| point(side.face(), view.paddle().y));
            if cast_meets_them(view) {
                thinking.mark("Bottle would hit", Figure::Plan(from, to));
            } else {
                thinking.mark("Bottle would miss", Figure::Option(from, to));
            }
        }
        if let Some((item, reason)) = self.last_used {
            thinking.caption = format!("{}\n{}: {reason}", thinking.caption, item.name());
        }
    }
}
