//! A return, from the paddle that made it to the one that missed it, and the kind of shot it was.
//! Each rung of the ladder names one kind, which its opponent is bad at.

use crate::sim::court::{CENTRE, HEIGHT};
use crate::sim::{Ball, World};

/// A ball is far from a paddle if it lands this far from where that stood.
const FAR: f64 = HEIGHT / 3.0;
/// A ball is in a corner if it lands this far from the middle.
const CORNER: f64 = HEIGHT / 4.0;

/// A way of making a ball hard to return. One shot can be of several kinds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShotKind {
    /// It leaves the paddle at over 45°.
    Steep,
    /// It meets the walls at least twice.
    TwoBounces,
    /// It lands a third of the court or more from where the receiver stood.
    Far,
    /// It lands in the top or bottom quarter of the court.
    Corner,
    /// It meets a wall.
    Bounce,
    /// It meets no wall.
    Flat,
}

impl ShotKind {
    /// Every kind.
    pub const ALL: [ShotKind; 6] = [
        ShotKind::Steep,
        ShotKind::TwoBounces,
        ShotKind::Far,
        ShotKind::Corner,
        ShotKind::Bounce,
        ShotKind::Flat,
    ];

    /// What the ladder calls it.
    pub fn name(self) -> &'static str {
        match self {
            ShotKind::Steep => "steep",
            ShotKind::TwoBounces => "bounces",
            ShotKind::Far => "far",
            ShotKind::Corner => "corner",
            ShotKind::Bounce => "bounce",
            ShotKind::Flat => "flat",
        }
    }
}

/// The facts of one return.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The ball as it left the paddle.
    pub ball: Ball,
    /// Where the other paddle stood at that moment.
    pub receiver_y: f64,
    /// How often it has met a wall.
    pub bounces: u32,
    /// Where it reached the other side.
    pub landing: f64,
}

impl Shot {
    /// What the ball in flight will do from here.
    pub(crate) fn foreseen(world: &World) -> Shot {
        let mut bounces = 0;
        let arrival = world.arrival(&mut |_| bounces += 1);
        Shot {
            ball: world.ball,
            receiver_y: world.paddles[world.receiver()].y,
            bounces,
            landing: arrival.map_or(world.ball.y, |arrival| arrival.ball.y),
        }
    }

    /// Whether it is of this kind.
    pub fn is(&self, kind: ShotKind) -> bool {
        match kind {
            ShotKind::Steep => self.ball.dy.abs() > self.ball.dx.abs(),
            ShotKind::TwoBounces => self.bounces >= 2,
            ShotKind::Far => (self.landing - self.receiver_y).abs() >= FAR,
            ShotKind::Corner => (self.landing - CENTRE.y).abs() >= CORNER,
            ShotKind::Bounce => self.bounces > 0,
            ShotKind::Flat => self.bounces == 0,
        }
    }
}
