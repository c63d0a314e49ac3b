//! One side's stamina, health and items, and the effects that are on it.

use crate::sim::court::{TICK, lerp, sign, ticks};
use crate::sim::event::EventLog;
use crate::sim::hash::Hasher;
use crate::sim::{Command, EventKind, Item, Side};

/// The maximum of both stamina and health.
pub const MAX_GAUGE: f64 = 100.0;
const SPRINT_DRAIN_PER_SECOND: f64 = 55.0;
const REFILL_PER_SECOND: f64 = 14.0;

// Multiples of walking speed.
pub const SPRINT_PACE: f64 = 1.7;
const FATIGUE_PACE: f64 = 0.5;
const BOOSTED_PACE: f64 = 1.5;
const GLUED_PACE: f64 = 0.45;
const SLIDING_PACE: f64 = 1.2;

// Multiples of a paddle's length.
const LENGTH_AT_NO_HEALTH: f64 = 0.5;
const WIDE_LENGTH: f64 = 1.6;
/// Length changes smoothly, so that a growing paddle never jumps over the ball.
const GROWTH_PER_SECOND: f64 = 3.0;

/// A timed effect on one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Fatigue,
    Stun,
    Slide,
    Shield,
    Speed,
    Wide,
    /// Blocks any further stun or slide, so that they cannot be chained.
    Immunity,
}

impl Effect {
    /// How many ticks it lasts.
    pub const fn duration(self) -> u32 {
        match self {
            Effect::Fatigue => ticks(2.0),
            Effect::Stun => ticks(0.7),
            Effect::Slide => ticks(0.8),
            Effect::Shield => ticks(3.0),
            Effect::Speed => ticks(7.0),
            Effect::Wide => ticks(9.0),
            Effect::Immunity => ticks(1.3),
        }
    }
}

#[derive(Clone, Copy)]
pub struct PlayerStats {
    pub stamina: f64,
    pub health: f64,
    pub items: [Option<Item>; 2],
    /// The paddle's length, as a multiple of the usual.
    pub length: f64,
    pub smash_ready: bool,
    pub glued: bool,
    pub sprinting: bool,
    /// The way that it last moved, which is the way that it slides.
    slide: f64,
    /// How many ticks it has played.
    age: u32,
    /// The age at which each `Effect` wears off.
    effect_ends: [u32; 7],
}

impl Default for PlayerStats {
    fn default() -> Self {
        PlayerStats {
            stamina: MAX_GAUGE,
            health: MAX_GAUGE,
            items: [None; 2],
            length: 1.0,
            smash_ready: false,
            glued: false,
            sprinting: false,
            slide: 1.0,
            age: 0,
            effect_ends: [0; 7],
        }
    }
}

impl PlayerStats {
    pub fn has(&self, effect: Effect) -> bool {
        self.age < self.effect_ends[effect as usize]
    }

    /// The share of an effect's time that is left, from 1 down to 0.
    pub fn share_left(&self, effect: Effect) -> f64 {
        let ticks_left = self.effect_ends[effect as usize].saturating_sub(self.age);
        f64::from(ticks_left) / f64::from(effect.duration())
    }

    pub fn is_shielded(&self) -> bool {
        self.has(Effect::Shield)
    }

    pub fn is_helpless(&self) -> bool {
        self.has(Effect::Stun) || self.has(Effect::Slide)
    }

    /// Full speed just now, as a multiple of walking speed.
    pub fn pace(&self, sprint: bool) -> f64 {
        let factor = |applies: bool, pace: f64| if applies { pace } else { 1.0 };
        let legs =
            if self.has(Effect::Fatigue) { FATIGUE_PACE } else { factor(sprint, SPRINT_PACE) };
        legs * self.boost() * factor(self.glued, GLUED_PACE)
    }

    /// What the speed item multiplies its pace by just now.
    pub fn boost(&self) -> f64 {
        if self.has(Effect::Speed) { BOOSTED_PACE } else { 1.0 }
    }

    /// Spends one tick on a command. Returns the paddle's velocity, in walking speeds.
    pub(in crate::sim) fn stride(
        &mut self,
        side: Side,
        command: Command,
        log: &mut EventLog,
    ) -> f64 {
        let in_control = !self.is_helpless() && command.movement != 0;
        self.sprinting = in_control && command.sprint && !self.has(Effect::Fatigue);
        let velocity = if in_control {
            self.slide = sign(command.share());
            command.share() * self.pace(self.sprinting)
        } else if self.has(Effect::Slide) {
            self.slide * SLIDING_PACE
        } else {
            0.0
        };

        let fit = lerp(LENGTH_AT_NO_HEALTH, 1.0, self.health / MAX_GAUGE);
        let due = if self.has(Effect::Wide) { fit * WIDE_LENGTH } else { fit };
        let growth = GROWTH_PER_SECOND * TICK;
        self.length = due.clamp(self.length - growth, self.length + growth);
        self.age += 1;

        let change = if self.sprinting { -SPRINT_DRAIN_PER_SECOND } else { REFILL_PER_SECOND };
        self.stamina = (self.stamina + change * TICK).clamp(0.0, MAX_GAUGE);
        if self.stamina == 0.0 {
            self.start(Effect::Fatigue);
            log.add(EventKind::Fatigue, side);
        }
        velocity
    }

    pub(super) fn start(&mut self, effect: Effect) {
        self.effect_ends[effect as usize] = self.age + effect.duration();
    }

    /// Starts a stun or a slide, unless one has only just been suffered.
    pub(super) fn lose_control(&mut self, effect: Effect) {
        if !self.has(Effect::Immunity) {
            self.start(effect);
            self.start(Effect::Immunity);
        }
    }

    pub(super) fn refresh(&mut self) {
        self.stamina = MAX_GAUGE;
        self.effect_ends[Effect::Fatigue as usize] = self.age;
    }

    pub(super) fn hurt(&mut self, side: Side, damage: f64, log: &mut EventLog) {
        if !self.is_shielded() {
            self.health = (self.health - damage).clamp(0.0, MAX_GAUGE);
            log.add(EventKind::Damage, side);
        }
    }

    pub(super) fn hash(&self, hasher: &mut Hasher) {
        // `sprinting` is set afresh in each tick before it is read.
        let Self {
            stamina,
            health,
            items,
            length,
            smash_ready,
            glued,
            sprinting: _,
            slide,
            age,
            effect_ends,
        } = *self;
        hasher.add(&[stamina, health, length, slide]);
        hasher.add_counts(&[smash_ready.into(), glued.into()]);
        hasher.add_counts(&items.map(|held| held.map_or(0, |item| item as u32 + 1)));
        hasher.add_counts(&effect_ends.map(|end| end.saturating_sub(age)));
    }
}
