//! What a mode may vary. Everything else is the one physics.

use super::{Ball, Rng, Side};

pub struct Rules {
    pub name: &'static str,
    /// The score that wins, unless the options give another.
    pub points: u32,
    /// A paddle's full speed, in units a second.
    pub paddle_speed: f64,
    /// What each component of the ball's speed gains in a second.
    pub acceleration: f64,
    /// Each bounce scales the reflected component by a random 1 ± this.
    pub unevenness: f64,
    /// A wall stands in for the right paddle, each return scores, and one miss ends the run.
    pub solo: bool,
    /// Stamina, health and items are in play.
    pub power: bool,
    /// The next serve, given who scored last.
    pub serve: fn(Option<Side>, &mut Rng) -> Serve,
    /// Shapes a return. The ball has already been reflected.
    pub strike: fn(&mut Ball, Strike),
}

impl Rules {
    pub fn has_paddle(&self, side: Side) -> bool {
        side == Side::Left || !self.solo
    }

    /// The side whose paddle a ball with this speed across reaches next.
    pub fn receiver_of(&self, dx: f64) -> Side {
        if dx < 0.0 || self.solo { Side::Left } else { Side::Right }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Serve {
    pub ball: Ball,
    pub server: Option<Side>,
}

/// How a paddle's face met the ball.
#[derive(Clone, Copy)]
pub struct Strike {
    /// −1 at the paddle's top to 1 at its bottom.
    pub offset: f64,
    /// The way that the paddle was told to go: −1, 0 or 1.
    pub push: f64,
    /// Which return of the rally this is, from 1.
    pub hit: u32,
}
