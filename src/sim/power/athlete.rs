//! One side's stamina, health and items, and the effects that are on it.

use super::Item;
use crate::sim::court::{TICK, blend, sign, ticks, within};
use crate::sim::event::Log;
use crate::sim::fingerprint::Fingerprint;
use crate::sim::{Command, EventKind, Side};

/// Of stamina and of health.
pub const FULL: f64 = 100.0;
const SPRINT_DRAIN_PER_SECOND: f64 = 55.0;
const REFILL_PER_SECOND: f64 = 14.0;

// Multiples of walking speed.
const SPRINT_PACE: f64 = 1.7;
const FATIGUE_PACE: f64 = 0.5;
const BOOSTED_PACE: f64 = 1.5;
const GLUED_PACE: f64 = 0.45;
const SLIDING_PACE: f64 = 1.2;

// Multiples of a paddle's length.
const LENGTH_AT_NO_HEALTH: f64 = 0.5;
const WIDE_LENGTH: f64 = 1.6;
/// Length changes smoothly, so that a growing paddle never jumps over the ball.
const GROWTH_PER_SECOND: f64 = 3.0;

/// Something that is on a side for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Fatigue,
    Stun,
    Slide,
    Shield,
    Speed,
    Wide,
    /// Covers each loss of control and a moment after it, so that losses cannot be chained.
    Steady,
}

impl Effect {
    /// In ticks.
    pub const fn duration(self) -> u32 {
        match self {
            Effect::Fatigue => ticks(2.0),
            Effect::Stun => ticks(0.7),
            Effect::Slide => ticks(0.8),
            Effect::Shield => ticks(3.0),
            Effect::Speed => ticks(7.0),
            Effect::Wide => ticks(9.0),
            Effect::Steady => ticks(1.3),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Athlete {
    pub stamina: f64,
    pub health: f64,
    pub items: [Option<Item>; 2],
    /// The paddle's length, as a multiple of the usual.
    pub length: f64,
    pub smash_ready: bool,
    pub glued: bool,
    pub sprinting: bool,
    /// The way that it last moved, which is the way that it slides.
    momentum: f64,
    /// Ticks left of each `Effect`.
    timers: [u32; 7],
}

impl Default for Athlete {
    fn default() -> Self {
        Athlete {
            stamina: FULL,
            health: FULL,
            items: [None; 2],
            length: 1.0,
            smash_ready: false,
            glued: false,
            sprinting: false,
            momentum: 1.0,
            timers: [0; 7],
        }
    }
}

impl Athlete {
    pub fn has(&self, effect: Effect) -> bool {
        self.timers[effect as usize] > 0
    }

    /// From 1 as an effect starts, to 0.
    pub fn share_left(&self, effect: Effect) -> f64 {
        f64::from(self.timers[effect as usize]) / f64::from(effect.duration())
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
        legs * factor(self.has(Effect::Speed), BOOSTED_PACE) * factor(self.glued, GLUED_PACE)
    }

    /// Spends one tick on a command. Returns the paddle's velocity, in walking speeds.
    pub(in crate::sim) fn stride(&mut self, side: Side, command: Command, log: &mut Log) -> f64 {
        let in_control = !self.is_helpless() && command.movement != 0;
        self.sprinting = in_control && command.sprint && !self.has(Effect::Fatigue);
        let velocity = if in_control {
            self.momentum = sign(command.share());
            command.share() * self.pace(self.sprinting)
        } else if self.has(Effect::Slide) {
            self.momentum * SLIDING_PACE
        } else {
            0.0
        };

        let fit = blend(LENGTH_AT_NO_HEALTH, 1.0, self.health / FULL);
        let due = if self.has(Effect::Wide) { fit * WIDE_LENGTH } else { fit };
        let growth = GROWTH_PER_SECOND * TICK;
        self.length = within(due, self.length - growth, self.length + growth);
        for timer in &mut self.timers {
            *timer = timer.saturating_sub(1);
        }

        let change = if self.sprinting { -SPRINT_DRAIN_PER_SECOND } else { REFILL_PER_SECOND };
        self.stamina = within(self.stamina + change * TICK, 0.0, FULL);
        if self.stamina == 0.0 {
            self.start(Effect::Fatigue);
            log.add(EventKind::Fatigue, side);
        }
        velocity
    }

    pub(super) fn start(&mut self, effect: Effect) {
        self.timers[effect as usize] = effect.duration();
    }

    /// Starts a stun or a slide, unless one has only just been suffered.
    pub(super) fn lose_control(&mut self, effect: Effect) {
        if !self.has(Effect::Steady) {
            self.start(effect);
            self.start(Effect::Steady);
        }
    }

    pub(super) fn refresh(&mut self) {
        self.stamina = FULL;
        self.timers[Effect::Fatigue as usize] = 0;
    }

    pub(super) fn hurt(&mut self, side: Side, damage: f64, log: &mut Log) {
        if !self.is_shielded() {
            self.health = within(self.health - damage, 0.0, FULL);
            log.add(EventKind::Damage, side);
        }
    }

    pub(super) fn fingerprint(&self, print: &mut Fingerprint) {
        print.add(&[self.stamina, self.health, self.length, self.momentum]);
        print.add_counts(&[self.smash_ready.into(), self.glued.into()]);
        print.add_counts(&self.items.map(|held| held.map_or(0, |item| item as u32 + 1)));
        print.add_counts(&self.timers);
    }
}
