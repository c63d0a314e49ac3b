//! `power`: `arcade`'s bounce with sprinting, health and items, after the Goblin Rules Football
//! development blog. The world calls in here at a few points; no other mode knows of items.

mod athlete;
mod hazard;
mod item;

pub use athlete::{Athlete, Effect, FULL};
pub use hazard::{BOTTLE_RADIUS, Hazard, Stage};
pub use item::Item;

use super::court::{BALL_RADIUS, Point, point, ticks};
use super::event::Log;
use super::fingerprint::Fingerprint;
use super::modes::{ARCADE, Rules};
use super::{Ball, Chance, Command, EventKind, Paddle, Side, Sides};

pub static RULES: Rules = Rules {
    name: "power",
    about: "Sprint, collect items with the ball, and use them on the other side.",
    points: 7,
    paddle_speed: 260.0,
    power: true,
    ..ARCADE
};

/// Half of a pickup's side.
pub const PICKUP_RADIUS: f64 = 17.0;
const PICKUP_EVERY: u32 = ticks(1.5);
const PICKUP_LASTS: u32 = ticks(14.0);
const MOST_PICKUPS: usize = 4;
/// The corners of mid-court, clear of the scores and the gauges.
const PICKUP_AREA: [Point; 2] = [point(190.0, 125.0), point(450.0, 400.0)];
const SMASH_SPEED_UP: f64 = 1.8;
const SMASH_DAMAGE: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Pickup {
    pub item: Item,
    pub at: Point,
    ticks_left: u32,
}

impl Pickup {
    pub fn share_left(&self) -> f64 {
        f64::from(self.ticks_left) / f64::from(PICKUP_LASTS)
    }

    fn is_within(&self, distance: f64, of: Point) -> bool {
        (self.at.x - of.x).abs() <= distance && (self.at.y - of.y).abs() <= distance
    }
}

#[derive(Clone, Default)]
pub struct Power {
    pub athletes: Sides<Athlete>,
    pub pickups: Vec<Pickup>,
    pub hazards: Vec<Hazard>,
    /// The side that a smashed ball will damage.
    pub smashed_at: Option<Side>,
    last_hitter: Option<Side>,
    ticks_since_stocking: u32,
}

impl Power {
    /// The items' share of a tick, after the paddles and the ball have moved.
    pub(super) fn step(
        &mut self,
        commands: &Sides<Command>,
        ball: &Ball,
        paddles: &Sides<Paddle>,
        stocking: bool,
        chance: &mut Chance,
        log: &mut Log,
    ) {
        for side in Side::BOTH {
            let athlete = &mut self.athletes[side];
            athlete.glued = false;
            let slot = commands[side].use_item;
            if let Some(item) = slot.and_then(|slot| athlete.items[slot as usize].take()) {
                log.add(EventKind::Use(item), side);
                self.apply(item, side, paddles, chance);
            }
        }
        self.hazards.retain_mut(|hazard| {
            hazard.step(&paddles[hazard.victim], &mut self.athletes[hazard.victim], log)
        });
        // A shield has sent the smash back.
        self.smashed_at.take_if(|side| *side != ball.bound_for());
        self.collect(ball, log);
        if stocking {
            self.stock(chance);
        }
    }

    fn apply(&mut self, item: Item, side: Side, paddles: &Sides<Paddle>, chance: &mut Chance) {
        let user = &mut self.athletes[side];
        match item {
            Item::Shield => user.start(Effect::Shield),
            Item::Speed => user.start(Effect::Speed),
            Item::Wide => user.start(Effect::Wide),
            Item::Energy => user.refresh(),
            Item::Heal => user.health = FULL,
            Item::Smash => user.smash_ready = true,
            Item::Lightning => self.athletes[side.other()].lose_control(Effect::Stun),
            Item::Banana | Item::Glue | Item::Bomb | Item::Bottle => {
                self.hazards.push(Hazard::throw(item, side, paddles, chance));
            }
        }
    }

    /// The ball collects what it touches for whoever hit it last, if they have a slot free.
    fn collect(&mut self, ball: &Ball, log: &mut Log) {
        self.pickups.retain_mut(|pickup| {
            if let Some(side) = self.last_hitter
                && pickup.is_within(PICKUP_RADIUS + BALL_RADIUS, ball.at())
                && let Some(free) = self.athletes[side].items.iter_mut().find(|held| held.is_none())
            {
                *free = Some(pickup.item);
                log.add(EventKind::Pickup(pickup.item), side);
                return false;
            }
            pickup.ticks_left -= 1;
            pickup.ticks_left > 0
        });
    }

    fn stock(&mut self, chance: &mut Chance) {
        self.ticks_since_stocking += 1;
        if self.ticks_since_stocking < PICKUP_EVERY || self.pickups.len() == MOST_PICKUPS {
            return;
        }
        let [from, to] = PICKUP_AREA;
        let at = point(chance.between(from.x, to.x), chance.between(from.y, to.y));
        // A place that is taken is drawn again next tick.
        if !self.pickups.iter().any(|other| other.is_within(3.0 * PICKUP_RADIUS, at)) {
            let items = Item::all();
            let item = items[chance.between(0.0, items.len() as f64) as usize];
            self.pickups.push(Pickup { item, at, ticks_left: PICKUP_LASTS });
            self.ticks_since_stocking = 0;
        }
    }

    /// `side` has just returned the ball.
    pub(super) fn strike(&mut self, side: Side, ball: &mut Ball, log: &mut Log) {
        self.last_hitter = Some(side);
        let athlete = &mut self.athletes[side];
        if self.smashed_at.take().is_some() {
            athlete.hurt(side, SMASH_DAMAGE, log);
        }
        if std::mem::take(&mut athlete.smash_ready) {
            ball.dx *= SMASH_SPEED_UP;
            self.smashed_at = Some(side.other());
        }
    }

    /// A point has ended. Health, items, effects, pickups and hazards all carry over.
    pub(super) fn clear_court(&mut self) {
        (self.last_hitter, self.smashed_at) = (None, None);
    }

    pub(super) fn fingerprint(&self, print: &mut Fingerprint) {
        let code = |side: Option<Side>| side.map_or(0, |side| side as u32 + 1);
        print.add_counts(&[
            code(self.last_hitter),
            code(self.smashed_at),
            self.ticks_since_stocking,
        ]);
        for side in Side::BOTH {
            self.athletes[side].fingerprint(print);
        }
        for pickup in &self.pickups {
            print.add(&[pickup.at.x, pickup.at.y]);
            print.add_counts(&[pickup.item as u32, pickup.ticks_left]);
        }
        for hazard in &self.hazards {
            print.add(&[hazard.y, hazard.thrown_from]);
            print.add_counts(&[hazard.item as u32, hazard.victim as u32, hazard.age]);
        }
    }
}

#[cfg(test)]
mod tests;
