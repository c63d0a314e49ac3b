//! How a match has been played, which decides whether it counts, and for what.

use crate::setup::{Overlay, Overlays};
use crate::sim::{SERVE_WAIT, World};

/// Why a match does not count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Void {
    /// It was played at this multiple of the normal speed.
    Speed(f64),
    /// A bot or a network took over a side.
    Bot,
    /// It began in the middle, from a position or as a fork.
    Position,
}

#[derive(Clone, Copy, Default)]
pub struct Conduct {
    /// It is `None` while the match counts.
    pub void: Option<Void>,
    pub used_overlay: bool,
    pub used_landing_guide: bool,
}

impl Conduct {
    /// Takes in some ticks that have been played for the first time. They have no `speed` if they were
    /// stepped through, when nobody can steer.
    pub fn note(
        &mut self,
        world: &World,
        speed: Option<f64>,
        overlays: Overlays,
        has_intruder: bool,
    ) {
        // Solo scores are compared with each other, so they must all be set at one speed.
        let is_unfair = |&speed: &f64| speed < 1.0 || (speed > 1.0 && world.rules.solo);
        let fault =
            if has_intruder { Some(Void::Bot) } else { speed.filter(is_unfair).map(Void::Speed) };
        self.void = self.void.or(fault);
        // Before the first serve, an overlay has nothing to show.
        if speed.is_some() && world.tick > SERVE_WAIT {
            let answers = [Overlay::Inspector, Overlay::Misses, Overlay::Unfolded];
            self.used_overlay |= overlays.shows_thinking();
            self.used_overlay |= answers.into_iter().any(|overlay| overlays.has(overlay));
            self.used_landing_guide |= overlays.has(Overlay::Landing);
        }
    }
}
