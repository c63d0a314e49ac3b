//! Step 5: pressing up or down, for a paddle whose ways it has to learn.
//!
//! A paddle may answer its keys late, and glide on after them. So it keeps a model for each
//! pairing of a delay and a glide, trusts the one that best explains how the paddle has moved,
//! and steers by where that model says the paddle will come to rest.

use super::Area;
use crate::sim::court::{lerp, sign};

/// The longest delay that it models, in frames.
const DELAYS: usize = 16;
/// The share of its speed that a paddle keeps from one frame to the next.
const GLIDES: [f64; 5] = [0.0, 0.5, 0.72, 0.84, 0.92];
/// How much of the evidence is kept from one frame to the next.
const MEMORY: f64 = 0.998;

#[derive(Clone, Copy, Default)]
struct Model {
    /// The speed that it expects in this frame, as a share of full speed.
    expected: f64,
    /// The sums of a least-squares fit of the paddle's moves to those expectations.
    agreement: f64,
    energy: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Steering {
    /// By glide, then by delay. With no glide, the expectations are just the keys, newest first.
    models: [[Model; DELAYS]; GLIDES.len()],
    last_y: Option<f64>,
    /// Pixels a frame at full speed; 0 until it has seen the paddle move.
    speed: f64,
    /// The frames by which the paddle trails its keys.
    lag: f64,
    /// How far the keys pressed so far will still take the paddle.
    travel_to_come: f64,
}

impl Steering {
    /// Scores every model by how the paddle has just moved, and adopts the best.
    pub fn observe(&mut self, paddle: Area, field: Area) {
        let y = paddle.centre().y;
        let moved = y - self.last_y.unwrap_or(y);
        self.last_y = Some(y);
        let against_a_wall =
            moved == 0.0 && (y - field.centre().y).abs() > field.height() / 2.0 - paddle.height();
        let is_evidence = !against_a_wall && moved.abs() < field.height() / 6.0;

        let mut best = (0, 0);
        let mut most_explained = 0.0;
        for (glide, models) in self.models.iter_mut().enumerate() {
            for (delay, model) in models.iter_mut().enumerate() {
                if is_evidence && (moved != 0.0 || model.expected != 0.0) {
                    model.agreement = model.agreement * MEMORY + model.expected * moved;
                    model.energy = model.energy * MEMORY + model.expected * model.expected;
                }
                let explained = model.agreement * model.agreement / model.energy;
                if model.agreement > 0.0 && model.energy > 0.5 && explained > most_explained {
                    best = (glide, delay);
                    most_explained = explained;
                }
            }
        }
        let (glide, delay) = best;
        let model = self.models[glide][delay];
        let glide_frames = GLIDES[glide] / (1.0 - GLIDES[glide]);
        let unanswered: f64 = self.models[0][..delay].iter().map(|key| key.expected).sum();
        self.speed = if most_explained > 0.0 { model.agreement / model.energy } else { 0.0 };
        self.lag = delay as f64 + glide_frames;
        self.travel_to_come = self.speed * (unanswered + model.expected * glide_frames);
    }

    /// Notes what was pressed in this frame.
    pub fn remember(&mut self, press: f64) {
        for (models, glide) in self.models.iter_mut().zip(GLIDES) {
            for delay in (1..DELAYS).rev() {
                models[delay].expected = models[delay - 1].expected;
            }
            let expected = lerp(press, models[0].expected, glide);
            models[0].expected = if expected.abs() < 0.01 { 0.0 } else { expected };
        }
    }

    /// What to press, to come to rest at `y`: −1, 0 or 1.
    pub fn toward(&self, y: f64, paddle: Area) -> f64 {
        let gap = y - paddle.centre().y - self.travel_to_come;
        if gap.abs() > self.dead_zone(paddle) { sign(gap) } else { 0.0 }
    }

    /// How near to its target it rests. Under half a step, it would hop back and forth over it.
    fn dead_zone(&self, paddle: Area) -> f64 {
        (0.6 * self.speed + 0.5).max(paddle.height() / 20.0)
    }

    /// How far from its target the paddle may end up.
    pub fn tolerance(&self, paddle: Area) -> f64 {
        self.dead_zone(paddle) + 0.3 * self.speed * self.lag
    }

    pub fn can_cover(&self, distance: f64, frames: f64) -> bool {
        distance.abs() <= self.speed * (frames.max(0.0) + 2.0)
    }
}
