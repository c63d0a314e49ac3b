//! `power`: `arcade`'s bounce with sprinting, health and items, after the Goblin Rules Football
//! development blog. The world calls in here at a few points; no other mode knows of items.

mod hazard;
mod stats;

pub use hazard::{BOTTLE_RADIUS, Hazard, Stage};
pub use stats::{Effect, MAX_GAUGE, PlayerStats, SPRINT_PACE};

use super::court::{BALL_RADIUS, Point, point, ticks};
use super::event::EventLog;
use super::hash::Hasher;
use super::{Ball, Command, EventKind, Item, Paddle, Rng, Side, Sides};

/// Half of a pickup's side.
pub const PICKUP_RADIUS: f64 = 17.0;
const PICKUP_EVERY: u32 = ticks(1.5);
const PICKUP_LASTS: u32 = ticks(14.0);
const MAX_PICKUPS: usize = 4;
/// The corners of mid-court, clear of the scores and the gauges.
const PICKUP_AREA: [Point; 2] = [point(190.0, 125.0), point(450.0, 400.0)];
pub const SMASH_SPEED_UP: f64 = 1.8;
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
    pub stats: Sides<PlayerStats>,
    pub pickups: Vec<Pickup>,
    pub hazards: Vec<Hazard>,
    /// The side that a smashed ball will damage.
    pub smashed_at: Option<Side>,
    last_hitter: Option<Side>,
    ticks_since_spawn: u32,
}

impl Power {
    /// The items' share of a tick, after the paddles and the ball have moved.
    pub(super) fn step(
        &mut self,
        commands: &Sides<Command>,
        ball: &Ball,
        paddles: &Sides<Paddle>,
        spawning: bool,
        rng: &mut Rng,
        log: &mut EventLog,
    ) {
        for side in Side::BOTH {
            let stats = &mut self.stats[side];
            stats.glued = false;
            let slot = commands[side].use_item;
            if let Some(item) = slot.and_then(|slot| stats.items[slot as usize].take()) {
                log.add(EventKind::Use(item), side);
                self.apply(item, side, paddles, rng);
            }
        }
        self.hazards.retain_mut(|hazard| {
            hazard.step(&paddles[hazard.victim], &mut self.stats[hazard.victim], log)
        });
        // A shield has sent the smash back.
        self.smashed_at.take_if(|side| *side != ball.bound_for());
        self.collect(ball, log);
        if spawning {
            self.spawn_pickup(rng);
        }
    }

    fn apply(&mut self, item: Item, side: Side, paddles: &Sides<Paddle>, rng: &mut Rng) {
        let user = &mut self.stats[side];
        match item {
            Item::Shield => user.start(Effect::Shield),
            Item::Speed => user.start(Effect::Speed),
            Item::Wide => user.start(Effect::Wide),
            Item::Energy => user.refresh(),
            Item::Heal => user.health = MAX_GAUGE,
            Item::Smash => user.smash_ready = true,
            Item::Lightning => self.stats[side.other()].lose_control(Effect::Stun),
            Item::Banana | Item::Glue | Item::Bomb | Item::Bottle => {
                self.hazards.push(Hazard::throw(item, side, paddles, rng));
            }
        }
    }

    /// The ball collects what it touches for whoever hit it last, if they have a slot free.
    fn collect(&mut self, ball: &Ball, log: &mut EventLog) {
        self.pickups.retain_mut(|pickup| {
            if let Some(side) = self.last_hitter
                && pickup.is_within(PICKUP_RADIUS + BALL_RADIUS, ball.at())
                && let Some(free) = self.stats[side].items.iter_mut().find(|held| held.is_none())
            {
                *free = Some(pickup.item);
                log.add(EventKind::Pickup(pickup.item), side);
                return false;
            }
            pickup.ticks_left -= 1;
            pickup.ticks_left > 0
        });
    }

    fn spawn_pickup(&mut self, rng: &mut Rng) {
        self.ticks_since_spawn += 1;
        if self.ticks_since_spawn < PICKUP_EVERY || self.pickups.len() == MAX_PICKUPS {
            return;
        }
        let [from, to] = PICKUP_AREA;
        let at = point(rng.between(from.x, to.x), rng.between(from.y, to.y));
        // A place that is taken is drawn again next tick.
        if !self.pickups.iter().any(|other| other.is_within(3.0 * PICKUP_RADIUS, at)) {
            let item = Item::ALL[rng.between(0.0, Item::ALL.len() as f64) as usize];
            self.pickups.push(Pickup { item, at, ticks_left: PICKUP_LASTS });
            self.ticks_since_spawn = 0;
        }
    }

    /// `side` has just returned the ball.
    pub(super) fn strike(&mut self, side: Side, ball: &mut Ball, log: &mut EventLog) {
        self.last_hitter = Some(side);
        let stats = &mut self.stats[side];
        if self.smashed_at.take().is_some() {
            stats.hurt(side, SMASH_DAMAGE, log);
        }
        if std::mem::take(&mut stats.smash_ready) {
            ball.dx *= SMASH_SPEED_UP;
            self.smashed_at = Some(side.other());
        }
    }

    /// A point has ended. Health, items, effects, pickups and hazards all carry over.
    pub(super) fn clear_court(&mut self) {
        self.last_hitter = None;
        self.smashed_at = None;
    }

    pub(super) fn hash(&self, hasher: &mut Hasher) {
        let Power { stats, pickups, hazards, smashed_at, last_hitter, ticks_since_spawn } = self;
        let code = |side: &Option<Side>| side.map_or(0, |side| side as u32 + 1);
        hasher.add_counts(&[code(last_hitter), code(smashed_at), *ticks_since_spawn]);
        for side in Side::BOTH {
            stats[side].hash(hasher);
        }
        for &Pickup { item, at, ticks_left } in pickups {
            hasher.add(&[at.x, at.y]);
            hasher.add_counts(&[item as u32, ticks_left]);
        }
        for &Hazard { item, victim, y, thrown_from, age } in hazards {
            hasher.add(&[y, thrown_from]);
            hasher.add_counts(&[item as u32, victim as u32, age]);
        }
    }
}

#[cfg(test)]
mod tests;
