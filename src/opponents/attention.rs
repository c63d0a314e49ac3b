//! What a numbered difficulty does to any opponent: it is late to notice the ball.
//!
//! The court is cut into stretches. As the ball enters each, the opponent may notice it, and
//! until then its paddle stands still. The chance of staying unaware for long falls off
//! geometrically, so each level cuts its misses by about the same factor.

use super::{Figure, Mood, Thinking};
use crate::sim::court::{BOTTOM, TOP, WIDTH, point};
use crate::sim::{Rng, View};

const STRETCHES: u32 = 10;
/// The chance of noticing the ball in one stretch at level 1, and what each level adds to it.
const FIRST_CHANCE: f64 = 0.07;
const CHANCE_PER_LEVEL: f64 = 0.018;

#[derive(Clone)]
pub struct Attention {
    chance: f64,
    pub rng: Rng,
    /// How near the coming ball must get before it is noticed.
    range: Option<f64>,
    pub is_unaware: bool,
}

impl Attention {
    pub fn new(level: u32, rng: Rng) -> Attention {
        let chance = FIRST_CHANCE + CHANCE_PER_LEVEL * f64::from(level.saturating_sub(1));
        Attention { chance, rng, range: None, is_unaware: false }
    }

    pub fn forget_ball(&mut self) {
        self.range = None;
        self.is_unaware = false;
    }

    /// Called once a tick.
    pub fn update(&mut self, view: &View) {
        if !view.ball_is_coming() {
            return self.forget_ball();
        }
        let range = *self.range.get_or_insert_with(|| {
            let missed = (0..STRETCHES).take_while(|_| !self.rng.happens(self.chance)).count();
            WIDTH * (1.0 - missed as f64 / f64::from(STRETCHES))
        });
        self.is_unaware = view.ball_distance() > range;
    }

    pub fn explain(&self, view: &View, thinking: &mut Thinking) {
        if let Some(range) = self.range.filter(|_| self.is_unaware) {
            let x = view.side.face() - view.side.outward() * range;
            // It acts on none of what it has worked out, so none of that is shown.
            thinking.marks.clear();
            thinking.details.clear();
            thinking.notes.clear();
            thinking.mark("it wakes here", Figure::Threshold(point(x, TOP), point(x, BOTTOM)));
            thinking.feel(Mood::Tired, "Dozing until the ball gets nearer.");
        }
    }
}
