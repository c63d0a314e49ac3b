//! Real time to whole ticks.

use crate::Error;
use crate::sim::court::TICKS_PER_SECOND;

/// The most seconds that one step plays. The rest is dropped, so that nobody loses a point in it.
const MAX_STEP: f64 = 0.25;
const MAX_SPEED: f64 = 100.0;
/// A share of a tick that is forgiven. Otherwise 144 steps of 1/144 s could come to a hair under 120 ticks.
const ROUNDING: f64 = 1e-6;

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that has passed but has not been played.
    carry: f64,
    between_ticks: bool,
}

impl Clock {
    pub fn ticks_due(&mut self, seconds: f64, speed: f64) -> Result<u32, Error> {
        if !(seconds >= 0.0 && seconds.is_finite()) {
            return Err(Error::new("seconds must be a finite number, 0 or more"));
        }
        if !(speed > 0.0 && speed <= MAX_SPEED) {
            return Err(Error::new("speed must be a number above 0, up to 100"));
        }
        self.carry += seconds.min(MAX_STEP) * speed * TICKS_PER_SECOND;
        let due = (self.carry + ROUNDING) as u32;
        self.carry -= f64::from(due);
        // Otherwise a step too short for a tick would move the picture back from the tick that it snapped to.
        self.between_ticks |= due > 0;
        Ok(due)
    }

    /// Makes the picture show the latest tick exactly, not a moment before it.
    pub fn snap_to_tick(&mut self) {
        self.between_ticks = false;
    }

    /// How far to draw from the tick before to the latest one.
    pub fn share(&self) -> f64 {
        if self.between_ticks { self.carry.max(0.0) } else { 1.0 }
    }
}
