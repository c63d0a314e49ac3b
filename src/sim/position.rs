//! A moment in a rally, from which a match can start.

use super::court::CENTRE;
use super::{Ball, Sides};
use std::fmt;

/// Where a match starts. Read one from text such as `ball: 60 240 300 450; right: 380`, by `parse`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub(crate) ball: Ball,
    /// The y of each paddle's centre.
    pub(crate) paddles: Sides<f64>,
    pub(crate) score: Sides<u32>,
    /// The returns so far in the rally, which set the ball's speed in `arcade`.
    pub(crate) hits: u32,
}

impl Position {
    /// A slower ball would take minutes to cross.
    pub(crate) const MIN_SPEED_ACROSS: f64 = 20.0;

    /// The most that a score or a count of hits may be.
    pub(crate) const MAX_COUNT: u32 = 9999;

    pub(crate) fn of_ball(ball: Ball) -> Position {
        let paddles = Sides::each(|_| CENTRE.y);
        Position { ball, paddles, score: Sides::default(), hits: 0 }
    }

    /// The same with at most two decimals, which is enough for a person or a link.
    pub(crate) fn rounded(&self) -> Position {
        // Adding zero turns −0 into 0.
        let round = |number: f64| (100.0 * number).round() / 100.0 + 0.0;
        let Ball { x, y, dx, dy, .. } = self.ball;
        Position {
            ball: Ball::new(round(x), round(y), round(dx), round(dy)),
            paddles: Sides::each(|side| round(self.paddles[side])),
            ..*self
        }
    }
}

/// Every number is written in full, so that reading the text gives the same bits.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Position { ball: Ball { x, y, dx, dy, .. }, paddles, score, hits } = self;
        write!(formatter, "ball: {x} {y} {dx} {dy}; ")?;
        write!(formatter, "left: {}; right: {}; ", paddles.left, paddles.right)?;
        write!(formatter, "score: {} {}; hits: {hits}", score.left, score.right)
    }
}
