//! Things thrown at the other side: bananas, glue, bombs and bottles.

use super::{Effect, PlayerStats};
use crate::sim::court::{HEIGHT, PADDLE_WIDTH, Point, WALL, lerp, point, ticks};
use crate::sim::event::EventLog;
use crate::sim::{Item, Paddle, Rng, Side, Sides};

/// Nothing harms while it flies, and its landing place is shown: that is the fair warning.
const LOB_FLIGHT: u32 = ticks(0.7);
const BOTTLE_FLIGHT: u32 = ticks(1.0);
const LIES_FOR: u32 = ticks(7.0);
const FUSE: u32 = ticks(1.1);
/// How long a blast is shown.
const BLAST: u32 = ticks(0.35);

pub const BOTTLE_RADIUS: f64 = 12.0;
const BANANA_RADIUS: f64 = 10.0;
const GLUE_RADIUS: f64 = 55.0;
const BLAST_RADIUS: f64 = 75.0;
/// A banana or glue lands between these distances from the paddle, toward the middle.
const NEAREST_LOB: f64 = 50.0;
const FURTHEST_LOB: f64 = 130.0;

const BOMB_DAMAGE: f64 = 45.0;
const BOTTLE_DAMAGE: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Hazard {
    pub item: Item,
    pub victim: Side,
    /// Where it lands, in the victim's lane.
    pub y: f64,
    pub(super) thrown_from: f64,
    pub(super) age: u32,
}

/// Each stage comes with the share of it that has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Flying(f64),
    Lying(f64),
    Blast(f64),
}

impl Hazard {
    pub(super) fn throw(item: Item, by: Side, paddles: &Sides<Paddle>, rng: &mut Rng) -> Self {
        let thrown_from = paddles[by].y;
        let target = paddles[by.other()].y;
        let y = match item {
            Item::Bottle => thrown_from,
            Item::Bomb => target,
            _ => {
                let inward = if target < HEIGHT / 2.0 { 1.0 } else { -1.0 };
                target + inward * rng.between(NEAREST_LOB, FURTHEST_LOB)
            }
        };
        Hazard { item, victim: by.other(), y: y.clamp(WALL, HEIGHT - WALL), thrown_from, age: 0 }
    }

    /// How far along the lane it reaches, each way.
    pub fn radius(&self) -> f64 {
        match self.item {
            Item::Bottle => BOTTLE_RADIUS,
            Item::Glue => GLUE_RADIUS,
            Item::Bomb => BLAST_RADIUS,
            _ => BANANA_RADIUS,
        }
    }

    /// Ticks in the air, then ticks on the ground.
    fn schedule(&self) -> (u32, u32) {
        match self.item {
            Item::Bottle => (BOTTLE_FLIGHT, 0),
            Item::Bomb => (LOB_FLIGHT, FUSE),
            _ => (LOB_FLIGHT, LIES_FOR),
        }
    }

    pub fn stage(&self) -> Stage {
        let (flight, rest) = self.schedule();
        let share = |since: u32, span: u32| f64::from(self.age - since) / f64::from(span);
        if self.age < flight {
            Stage::Flying(share(0, flight))
        } else if self.age < flight + rest {
            Stage::Lying(share(flight, rest))
        } else {
            Stage::Blast(share(flight + rest, BLAST))
        }
    }

    pub fn at(&self) -> Point {
        let share = if let Stage::Flying(share) = self.stage() { share } else { 1.0 };
        let from = self.victim.other().inset(PADDLE_WIDTH);
        let to = self.victim.inset(PADDLE_WIDTH);
        point(lerp(from, to, share), lerp(self.thrown_from, self.y, share))
    }

    /// Plays one tick against the victim. Returns whether it is still there.
    pub(super) fn step(
        &mut self,
        paddle: &Paddle,
        victim: &mut PlayerStats,
        log: &mut EventLog,
    ) -> bool {
        self.age += 1;
        let (flight, rest) = self.schedule();
        let spent = flight + rest;
        let touching =
            self.age >= flight && (paddle.y - self.y).abs() <= paddle.height / 2.0 + self.radius();
        match self.item {
            Item::Glue => victim.glued |= touching,
            Item::Banana if touching => {
                victim.lose_control(Effect::Slide);
                return false;
            }
            Item::Bottle if touching && !victim.is_shielded() => {
                victim.hurt(self.victim, BOTTLE_DAMAGE, log);
                victim.lose_control(Effect::Stun);
            }
            Item::Bomb => {
                if touching && self.age == spent {
                    victim.hurt(self.victim, BOMB_DAMAGE, log);
                }
                return self.age < spent + BLAST;
            }
            _ => {}
        }
        self.age < spent
    }
}
